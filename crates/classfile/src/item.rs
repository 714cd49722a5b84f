//! The shapes that the format repeats. Each is declared once, so reading and writing agree.

use crate::reader::{self, Reader};
use crate::writer::{self, Writer};

/// Something with a form in a class file.
pub(crate) trait Item: Sized {
    fn read(reader: &mut Reader) -> reader::Result<Self>;
    fn write(&self, writer: &mut Writer) -> writer::Result;
}

macro_rules! big_endian {
    ($($number:ty),*) => {$(
        impl Item for $number {
            fn read(reader: &mut Reader) -> reader::Result<Self> {
                let mut bytes = [0; size_of::<Self>()];
                bytes.copy_from_slice(reader.take(size_of::<Self>())?);
                Ok(Self::from_be_bytes(bytes))
            }

            fn write(&self, writer: &mut Writer) -> writer::Result {
                writer.raw(&self.to_be_bytes())
            }
        }
    )*};
}

big_endian!(u8, u16, u32, u64, i8, i16, i32, i64);

/// Most tables follow a count of two bytes.
impl<T: Item> Item for Vec<T> {
    fn read(reader: &mut Reader) -> reader::Result<Self> {
        let count: u16 = reader.field("count")?;
        reader.entries(count.into())
    }

    fn write(&self, writer: &mut Writer) -> writer::Result {
        writer.count::<u16>(self.len())?;
        writer.entries(self)
    }
}

/// A table that follows a count of one byte, as those of parameters do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ShortList<T>(pub Vec<T>);

impl<T: Item> Item for ShortList<T> {
    fn read(reader: &mut Reader) -> reader::Result<Self> {
        let count: u8 = reader.field("count")?;
        reader.entries(count.into()).map(Self)
    }

    fn write(&self, writer: &mut Writer) -> writer::Result {
        writer.count::<u8>(self.0.len())?;
        writer.entries(&self.0)
    }
}

/// Declares structures whose fields lie in the file in order. `as PLACE` says which attributes
/// have a meaning inside one.
macro_rules! structures {
    ($(
        $(#[$meta:meta])*
        pub struct $name:ident $(as $place:path)? {
            $($(#[$field_meta:meta])* pub $field:ident: $type:ty,)*
        }
    )*) => {$(
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct $name {
            $($(#[$field_meta])* pub $field: $type,)*
        }

        impl $crate::item::Item for $name {
            fn read(reader: &mut $crate::reader::Reader) -> $crate::reader::Result<Self> {
                let outer = reader.place;
                $(reader.place = $place;)?
                let structure = Self { $($field: reader.field(stringify!($field))?,)* };
                reader.place = outer;
                Ok(structure)
            }

            fn write(&self, writer: &mut $crate::writer::Writer) -> $crate::writer::Result {
                $(writer.field(stringify!($field), &self.$field)?;)*
                Ok(())
            }
        }
    )*};
}

/// Declares an enum whose variants stand for bytes.
macro_rules! byte_enum {
    ($(#[$meta:meta])* pub enum $name:ident { $($variant:ident = $byte:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum $name {
            $($variant = $byte,)*
        }

        impl $name {
            pub fn from_byte(byte: u8) -> Option<Self> {
                match byte {
                    $($byte => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

pub(crate) use {byte_enum, structures};
