//! Indexes into the constant pool. The type of one says what reading checks that it names.

use crate::item::Item;
use crate::pool::Tag::{self, *};
use crate::reader::{self, Reader};
use crate::writer::{self, Writer};

/// The index of a constant of any kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Index(pub u16);

macro_rules! indexes {
    ($($(#[$meta:meta])* $name:ident: $tags:expr;)*) => {$(
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $name(pub u16);

        impl From<$name> for Index {
            fn from(index: $name) -> Self {
                Self(index.0)
            }
        }

        impl Item for $name {
            fn read(reader: &mut Reader) -> reader::Result<Self> {
                const EXPECTED: &[Tag] = &$tags;
                Ok(Self(reader.index(EXPECTED)?.0))
            }

            fn write(&self, writer: &mut Writer) -> writer::Result {
                self.0.write(writer)
            }
        }

        /// Zero stands for none.
        impl Item for Option<$name> {
            fn read(reader: &mut Reader) -> reader::Result<Self> {
                if reader.read::<u16>()? == 0 {
                    return Ok(None);
                }
                reader.offset -= 2;
                reader.read().map(Some)
            }

            fn write(&self, writer: &mut Writer) -> writer::Result {
                self.map_or(0, |index| index.0).write(writer)
            }
        }
    )*};
}

indexes! {
    Utf8Index: [Utf8];
    ClassIndex: [Class];
    NameAndTypeIndex: [NameAndType];
    MethodHandleIndex: [MethodHandle];
    /// Names a field or a method.
    MemberIndex: [Fieldref, Methodref, InterfaceMethodref];
    /// Names the value of a constant variable.
    ValueIndex: [Integer, Float, Long, Double, String];
    /// Names a constant that can be pushed on the operand stack.
    LoadableIndex: [Integer, Float, Long, Double, String, Class, MethodHandle, MethodType, Dynamic];
}

macro_rules! loadable {
    ($($name:ident),*) => {$(
        impl From<$name> for LoadableIndex {
            fn from(index: $name) -> Self {
                Self(index.0)
            }
        }
    )*};
}

loadable!(ClassIndex, MethodHandleIndex, ValueIndex);
