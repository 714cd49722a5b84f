//! The constant pool (JVMS 4.4).

use crate::error::{Cause, WriteError};
use crate::index::{ClassIndex, Index, MemberIndex, NameAndTypeIndex, Utf8Index};
use crate::item::{Item, byte_enum};
use crate::layout::Label;
use crate::reader::{self, Reader};
use crate::string::{JavaStr, JavaString};
use crate::writer::{self, Writer};

macro_rules! constants {
    ($($(#[$meta:meta])* $tag:literal $name:ident { $($field:ident: $type:ty),* })*) => {
        byte_enum! {
            /// The kind of a constant.
            pub enum Tag { $($name = $tag,)* }
        }

        #[derive(Clone, Debug, PartialEq, Eq, Hash)]
        pub enum Constant {
            $($(#[$meta])* $name { $($field: $type),* },)*
        }

        impl Constant {
            pub fn tag(&self) -> Tag {
                match self {
                    $(Self::$name { .. } => Tag::$name,)*
                }
            }
        }

        impl Item for Constant {
            fn read(reader: &mut Reader) -> reader::Result<Self> {
                Ok(match reader.checked("tag", Tag::from_byte, Cause::UnknownConstantTag)? {
                    $(Tag::$name => Self::$name {
                        $($field: reader.field(stringify!($field))?),*
                    },)*
                })
            }

            fn write(&self, writer: &mut Writer) -> writer::Result {
                (self.tag() as u8).write(writer)?;
                match self {
                    $(Self::$name { $($field),* } => { $($field.write(writer)?;)* })*
                }
                Ok(())
            }
        }
    };
}

constants! {
    1 Utf8 { text: JavaString }
    3 Integer { value: i32 }
    /// Kept as bits, so that each NaN survives and 0.0 differs from -0.0.
    4 Float { bits: u32 }
    5 Long { value: i64 }
    6 Double { bits: u64 }
    7 Class { name_index: Utf8Index }
    8 String { string_index: Utf8Index }
    9 Fieldref { class_index: ClassIndex, name_and_type_index: NameAndTypeIndex }
    10 Methodref { class_index: ClassIndex, name_and_type_index: NameAndTypeIndex }
    11 InterfaceMethodref { class_index: ClassIndex, name_and_type_index: NameAndTypeIndex }
    12 NameAndType { name_index: Utf8Index, descriptor_index: Utf8Index }
    15 MethodHandle { reference_kind: ReferenceKind, reference_index: MemberIndex }
    16 MethodType { descriptor_index: Utf8Index }
    17 Dynamic { bootstrap_method_attr_index: u16, name_and_type_index: NameAndTypeIndex }
    18 InvokeDynamic { bootstrap_method_attr_index: u16, name_and_type_index: NameAndTypeIndex }
    19 Module { name_index: Utf8Index }
    20 Package { name_index: Utf8Index }
}

byte_enum! {
    /// What a method handle does with its member.
    pub enum ReferenceKind {
        GetField = 1,
        GetStatic = 2,
        PutField = 3,
        PutStatic = 4,
        InvokeVirtual = 5,
        InvokeStatic = 6,
        InvokeSpecial = 7,
        NewInvokeSpecial = 8,
        InvokeInterface = 9,
    }
}

impl Item for ReferenceKind {
    fn read(reader: &mut Reader) -> reader::Result<Self> {
        let (offset, byte) = (reader.offset, reader.read()?);
        Self::from_byte(byte).ok_or(reader.error(offset, Cause::UnknownReferenceKind(byte)))
    }

    fn write(&self, writer: &mut Writer) -> writer::Result {
        (*self as u8).write(writer)
    }
}

impl Item for JavaString {
    fn read(reader: &mut Reader) -> reader::Result<Self> {
        let length: u16 = reader.field("length")?;
        reader.span(Label::Field("bytes"), |reader| {
            let (start, bytes) = (reader.offset, reader.take(length.into())?);
            // The decoder also takes standard UTF-8, whose extra bytes the format forbids.
            let forbidden = bytes.iter().position(|byte| matches!(byte, 0 | 0xf0..));
            let fault = match (JavaStr::from_modified_utf8(bytes), forbidden) {
                (Ok(text), None) => return Ok(text.into_owned()),
                (Ok(_), Some(position)) => position,
                (Err(error), _) => error.valid_up_to(),
            };
            Err(reader.error(start + fault, Cause::BadUtf8))
        })
    }

    fn write(&self, writer: &mut Writer) -> writer::Result {
        let bytes = self.to_modified_utf8();
        u16::try_from(bytes.len()).map_err(|_| WriteError::StringTooLong)?.write(writer)?;
        writer.raw(&bytes)
    }
}

/// A field or a method, with its indexes followed to their text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member<'a> {
    pub class: &'a JavaStr,
    pub name: &'a JavaStr,
    pub descriptor: &'a JavaStr,
}

/// A look-up gives `None` if the index names no constant of the kind asked for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ConstantPool {
    /// Starts at index 1. The slot after a long or a double is empty.
    slots: Vec<Option<Constant>>,
}

impl ConstantPool {
    /// The file's `constant_pool_count`, which is one more than the last index.
    pub fn count(&self) -> u16 {
        self.slots.len() as u16 + 1
    }

    pub fn get(&self, index: impl Into<Index>) -> Option<&Constant> {
        self.slots.get(usize::from(index.into().0.checked_sub(1)?))?.as_ref()
    }

    pub fn iter(&self) -> impl Iterator<Item = (Index, &Constant)> {
        (1..self.count()).map(Index).filter_map(|index| Some((index, self.get(index)?)))
    }

    pub fn utf8(&self, index: impl Into<Index>) -> Option<&JavaStr> {
        let Constant::Utf8 { text } = self.get(index)? else { return None };
        Some(text)
    }

    pub fn string(&self, index: impl Into<Index>) -> Option<&JavaStr> {
        let Constant::String { string_index } = *self.get(index)? else { return None };
        self.utf8(string_index)
    }

    pub fn class_name(&self, index: impl Into<Index>) -> Option<&JavaStr> {
        let Constant::Class { name_index } = *self.get(index)? else { return None };
        self.utf8(name_index)
    }

    pub fn name_and_type(&self, index: impl Into<Index>) -> Option<(&JavaStr, &JavaStr)> {
        let Constant::NameAndType { name_index, descriptor_index } = *self.get(index)? else {
            return None;
        };
        self.utf8(name_index).zip(self.utf8(descriptor_index))
    }

    pub fn member(&self, index: impl Into<Index>) -> Option<Member<'_>> {
        let (Constant::Fieldref { class_index, name_and_type_index }
        | Constant::Methodref { class_index, name_and_type_index }
        | Constant::InterfaceMethodref { class_index, name_and_type_index }) = *self.get(index)?
        else {
            return None;
        };
        let (name, descriptor) = self.name_and_type(name_and_type_index)?;
        Some(Member { class: self.class_name(class_index)?, name, descriptor })
    }

    /// Removes the constants from `start` on.
    pub(crate) fn split_off(&mut self, start: u16) -> Vec<Constant> {
        self.slots.drain(usize::from(start) - 1..).flatten().collect()
    }

    /// Appends a constant, unless that would take the pool's count past `limit`.
    pub(crate) fn push(&mut self, constant: Constant, limit: u16) -> Option<Index> {
        let index = self.count();
        let is_wide = matches!(constant.tag(), Tag::Long | Tag::Double);
        index.checked_add(1 + u16::from(is_wide)).filter(|&count| count <= limit)?;
        self.slots.push(Some(constant));
        self.slots.extend(is_wide.then_some(None));
        Some(Index(index))
    }

    /// Reads into an empty pool, which keeps the constants before a fault.
    pub(crate) fn fill(&mut self, reader: &mut Reader) -> reader::Result<()> {
        let (start, count) = (reader.offset, reader.field("count")?);
        let bad_count = reader.error(start, Cause::BadPoolCount(count));
        while self.count() < count {
            let constant = reader.span(Label::Constant(Index(self.count())), Constant::read)?;
            self.push(constant, count).ok_or(bad_count)?;
        }
        if count == 0 { Err(bad_count) } else { Ok(()) }
    }
}

impl Item for ConstantPool {
    fn read(reader: &mut Reader) -> reader::Result<Self> {
        let mut pool = Self::default();
        pool.fill(reader).map(|()| pool)
    }

    fn write(&self, writer: &mut Writer) -> writer::Result {
        self.count().write(writer)?;
        self.slots.iter().flatten().try_for_each(|constant| constant.write(writer))
    }
}
