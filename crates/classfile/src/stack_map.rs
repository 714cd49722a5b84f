//! The frames of a `StackMapTable` (JVMS 4.7.4).

use crate::error::{Cause, WriteError};
use crate::index::ClassIndex;
use crate::item::Item;
use crate::layout::Label;
use crate::reader::{self, Reader};
use crate::writer::{self, Writer};

/// The type of a local or an operand. A long or a double is one entry, though it takes two slots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum VerificationType {
    Top,
    Integer,
    Float,
    Double,
    Long,
    Null,
    UninitializedThis,
    Object(ClassIndex),
    /// Made by the `new` at this pc.
    Uninitialized(u16),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StackMapFrame {
    /// The first frame's pc; for the others, one less than the distance from the frame before.
    pub offset_delta: u16,
    pub kind: FrameKind,
}

/// How a frame differs from the one before. A form that has an extended twin is written as that
/// twin if its delta needs it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FrameKind {
    Same,
    SameExtended,
    SameLocals1StackItem(VerificationType),
    SameLocals1StackItemExtended(VerificationType),
    Chop(u8),
    Append(Vec<VerificationType>),
    Full { locals: Vec<VerificationType>, stack: Vec<VerificationType> },
}

/// Chop and append frames count their locals down and up from this type.
const SAME_EXTENDED: u8 = 251;

impl StackMapFrame {
    fn frame_type(&self) -> Result<u8, WriteError> {
        use FrameKind::*;
        Ok(match (&self.kind, self.offset_delta) {
            (Same, delta @ ..64) => delta as u8,
            (SameLocals1StackItem(_), delta @ ..64) => 64 + delta as u8,
            (SameLocals1StackItem(_) | SameLocals1StackItemExtended(_), _) => 247,
            (Chop(count @ 1..=3), _) => SAME_EXTENDED - count,
            (Same | SameExtended, _) => SAME_EXTENDED,
            (Append(new), _) if (1..=3).contains(&new.len()) => SAME_EXTENDED + new.len() as u8,
            (Full { .. }, _) => 255,
            (Chop(_) | Append(_), _) => return Err(WriteError::BadFrame),
        })
    }
}

impl Item for StackMapFrame {
    fn read(reader: &mut Reader) -> reader::Result<Self> {
        use FrameKind::*;
        let assigned = |byte: u8| (!(128..247).contains(&byte)).then_some(byte);
        let frame_type = reader.checked("frame_type", assigned, Cause::UnknownFrameType)?;
        let offset_delta = match frame_type {
            ..128 => u16::from(frame_type % 64),
            _ => reader.field("offset_delta")?,
        };
        let kind = match frame_type {
            ..64 => Same,
            64..128 => SameLocals1StackItem(reader.field("stack")?),
            128..248 => SameLocals1StackItemExtended(reader.field("stack")?),
            248..SAME_EXTENDED => Chop(SAME_EXTENDED - frame_type),
            SAME_EXTENDED => SameExtended,
            252..255 => {
                let count = usize::from(frame_type - SAME_EXTENDED);
                Append(reader.span(Label::Field("locals"), |reader| reader.entries(count))?)
            }
            255 => Full { locals: reader.field("locals")?, stack: reader.field("stack")? },
        };
        Ok(Self { offset_delta, kind })
    }

    fn write(&self, writer: &mut Writer) -> writer::Result {
        use FrameKind::*;
        let frame_type = self.frame_type()?;
        frame_type.write(writer)?;
        if frame_type >= 128 {
            self.offset_delta.write(writer)?;
        }
        match &self.kind {
            Same | SameExtended | Chop(_) => Ok(()),
            SameLocals1StackItem(item) | SameLocals1StackItemExtended(item) => item.write(writer),
            Append(locals) => writer.entries(locals),
            Full { locals, stack } => {
                writer.field("locals", locals)?;
                writer.field("stack", stack)
            }
        }
    }
}

impl Item for VerificationType {
    fn read(reader: &mut Reader) -> reader::Result<Self> {
        let offset = reader.offset;
        Ok(match reader.field("tag")? {
            0 => Self::Top,
            1 => Self::Integer,
            2 => Self::Float,
            3 => Self::Double,
            4 => Self::Long,
            5 => Self::Null,
            6 => Self::UninitializedThis,
            7 => Self::Object(reader.field("cpool_index")?),
            8 => Self::Uninitialized(reader.field("offset")?),
            tag => return Err(reader.error(offset, Cause::UnknownVerificationType(tag))),
        })
    }

    fn write(&self, writer: &mut Writer) -> writer::Result {
        let (tag, operand): (u8, _) = match *self {
            Self::Top => (0, None),
            Self::Integer => (1, None),
            Self::Float => (2, None),
            Self::Double => (3, None),
            Self::Long => (4, None),
            Self::Null => (5, None),
            Self::UninitializedThis => (6, None),
            Self::Object(class) => (7, Some(class.0)),
            Self::Uninitialized(pc) => (8, Some(pc)),
        };
        tag.write(writer)?;
        writer.entries(operand.as_slice())
    }
}
