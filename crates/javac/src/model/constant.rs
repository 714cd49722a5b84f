//! The values of constant expressions (JLS 15.29).

use heaplab_classfile::number::floating_text;

use crate::tree::Primitive;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Constant<'c> {
    Boolean(bool),
    /// Also a `byte`, a `short` or a `char`, as the expression's type says.
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    String(&'c [u16]),
}

impl Constant<'_> {
    /// The value after a cast. Rust's `as` saturates and truncates exactly as Java does.
    pub fn cast(self, to: Primitive) -> Self {
        let (int, long, float, double) = match self {
            Constant::Int(value) => (value, value.into(), value as f32, value.into()),
            Constant::Long(value) => (value as i32, value, value as f32, value as f64),
            Constant::Float(value) => (value as i32, value as i64, value, value.into()),
            Constant::Double(value) => (value as i32, value as i64, value as f32, value),
            Constant::Boolean(_) | Constant::String(_) => return self,
        };
        match to {
            Primitive::Boolean => Constant::Boolean(int != 0),
            Primitive::Byte => Constant::Int((int as i8).into()),
            Primitive::Short => Constant::Int((int as i16).into()),
            Primitive::Char => Constant::Int((int as u16).into()),
            Primitive::Int => Constant::Int(int),
            Primitive::Long => Constant::Long(long),
            Primitive::Float => Constant::Float(float),
            Primitive::Double => Constant::Double(double),
        }
    }

    /// Appends the string conversion (JLS 5.1.11) of a constant, which may be a `char`.
    pub fn append_to(self, text: &mut Vec<u16>, is_char: bool, jdk: u8) {
        let written = match self {
            Constant::String(units) => return text.extend(units),
            Constant::Int(unit) if is_char => return text.push(unit as u16),
            Constant::Boolean(value) => value.to_string(),
            Constant::Int(value) => value.to_string(),
            Constant::Long(value) => value.to_string(),
            Constant::Float(value) => floating_text(value, jdk),
            Constant::Double(value) => floating_text(value, jdk),
        };
        text.extend(written.encode_utf16());
    }
}
