//! Primitive types and their boxes (JLS 4.2, 5.1.2, 5.1.7 and 5.6).

use super::Type;
use crate::context::Context;
use crate::tree::Primitive::{self, *};

impl Primitive {
    pub const ALL: [Primitive; 8] = [Boolean, Byte, Short, Char, Int, Long, Float, Double];

    pub fn descriptor(self) -> char {
        ['Z', 'B', 'S', 'C', 'I', 'J', 'F', 'D'][self as usize]
    }

    pub fn box_name(self) -> &'static str {
        match self {
            Boolean => "java/lang/Boolean",
            Byte => "java/lang/Byte",
            Short => "java/lang/Short",
            Char => "java/lang/Character",
            Int => "java/lang/Integer",
            Long => "java/lang/Long",
            Float => "java/lang/Float",
            Double => "java/lang/Double",
        }
    }

    pub fn is_numeric(self) -> bool {
        self != Boolean
    }

    pub fn is_integral(self) -> bool {
        matches!(self, Byte | Short | Char | Int | Long)
    }

    /// By identity or a widening conversion.
    pub fn widens_to(self, to: Primitive) -> bool {
        self == to || (self != Boolean && to != Char && (self as u8) < to as u8)
    }

    /// The type in which an operator works on operands of these two numeric types.
    pub fn promoted(self, other: Primitive) -> Primitive {
        Self::ALL[(self as usize).max(other as usize).max(Int as usize)]
    }
}

impl<'c> Context<'c> {
    /// A primitive's box, or else the type itself.
    pub fn boxed(&self, ty: Type<'c>) -> Type<'c> {
        ty.primitive().map_or(ty, |primitive| self.known(primitive.box_name()).erased())
    }

    /// The primitive that a value of this type is, or can be unboxed to.
    pub fn unboxed(&self, ty: Type<'c>) -> Option<Primitive> {
        ty.primitive().or_else(|| {
            let class = self.upper(ty).parts()[0].class().filter(|it| it.package == "java/lang")?;
            Primitive::ALL.into_iter().find(|primitive| class.is(primitive.box_name()))
        })
    }
}
