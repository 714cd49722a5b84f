//! Subtyping and conversions between types that have no inference variables (JLS 4.10 and 5.2).
//!
//! These are the rules of [`crate::infer`], asked with nothing to infer.

use super::Type;
use crate::context::Context;
use crate::infer::{Bounds, Strictness};
use crate::model::Constant;
use crate::tree::Primitive;
use crate::typed::Expression;

impl<'c> Context<'c> {
    pub fn is_same_type(&self, one: Type<'c>, other: Type<'c>) -> bool {
        Bounds::new(self).same(one, other)
    }

    pub fn is_subtype(&self, sub: Type<'c>, sup: Type<'c>) -> bool {
        Bounds::new(self).subtype(sub, sup)
    }

    /// Also allows a raw type where a parameterization of it is wanted.
    pub fn is_unchecked_subtype(&self, sub: Type<'c>, sup: Type<'c>) -> bool {
        Bounds::new(self).unchecked_subtype(sub, sup)
    }

    /// Whether one type argument allows all that another does.
    pub fn contains(&self, outer: Type<'c>, inner: Type<'c>) -> bool {
        Bounds::new(self).contains(outer, inner)
    }

    pub fn is_assignable(&self, from: Type<'c>, to: Type<'c>) -> bool {
        Bounds::new(self).compatible(from, to, Strictness::Loose)
    }

    /// Also lets a constant narrow, as in `byte b = 1`.
    pub fn is_assignable_value(&self, value: &Expression<'c>, to: Type<'c>) -> bool {
        self.is_narrowable(value, to) || self.is_assignable(value.ty, to)
    }

    pub fn is_narrowable(&self, value: &Expression<'c>, to: Type<'c>) -> bool {
        let Some(constant @ Constant::Int(_)) = value.constant() else { return false };
        matches!(to, Type::Primitive(_) | Type::Class(_))
            && self.unboxed(to).is_some_and(|to| {
                matches!(to, Primitive::Byte | Primitive::Short | Primitive::Char)
                    && constant.cast(to) == constant
            })
    }
}
