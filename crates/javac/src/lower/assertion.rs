//! `assert`, which tests a flag that is set when its class is initialized (JLS 14.10).

use super::{Body, Nest, Value};
use crate::Span;
use crate::model::{Class, Constant, Field, Flags};
use crate::tree::Primitive;
use crate::types::Type;

impl<'c> Nest<'_, 'c> {
    /// `if (!$assertionsDisabled && !condition) throw new AssertionError(detail);`
    pub fn assertion(
        &mut self,
        class: Class<'c>,
        span: Span,
        condition: Value<'c>,
        detail: Option<Value<'c>>,
    ) -> Body<'c> {
        let (cx, build) = (self.cx, self.build(span));
        if condition.constant() == Some(Constant::Boolean(true)) {
            return build.block(&[]);
        }
        let detail = detail.map(|detail| match detail.ty.primitive() {
            Some(Primitive::Byte | Primitive::Short) => build.cast(detail, Type::INT),
            Some(_) => detail,
            None => build.as_object(detail),
        });
        let is_enabled = build.not(build.select(None, self.assertion_flag(class)));
        let error = build.instance(cx.known("java/lang/AssertionError"), detail.as_slice());
        build.when(build.and(&[is_enabled, build.not(condition)]), build.throw(error), None)
    }

    /// An interface's fields are all public, so its flag is kept in the helper class.
    fn assertion_flag(&mut self, class: Class<'c>) -> Field<'c> {
        let build = self.build(self.class(class).declaration.span);
        let owner = if class.is_interface() { self.helper() } else { class };
        let flag = self.class_mut(class).assertion_flag;
        let flag = flag.unwrap_or_else(|| {
            build.field(owner, "$assertionsDisabled", Flags::STATIC, Type::BOOLEAN)
        });
        self.class_mut(class).assertion_flag.insert(flag)
    }

    pub(super) fn set_assertion_flag(&self, flag: Field<'c>) -> Body<'c> {
        let build = self.build(flag.span);
        let top = build.class_literal(self.top().class);
        let status = build.library(
            Some(top),
            ("java/lang/Class", "desiredAssertionStatus"),
            &[],
            Type::BOOLEAN,
        );
        build.assign(build.select(None, flag), build.not(status))
    }
}
