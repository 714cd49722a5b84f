//! Words for what is wrong with a class file.

use heaplab_classfile::{Cause, ReadError};
use heaplab_heap::message::Message;

use crate::{Fault, MAX_CLASS_BYTES};

/// `start` is where in the file the bytes that were being read begin.
pub fn of(ReadError { cause, offset, item }: ReadError, start: usize) -> Fault {
    let offset = start + offset;
    let message = (Message::new("listing.fault").with("offset", offset))
        .with("hex", format!("{offset:#x}"))
        .with("item", item)
        .with_phrase("cause", words(cause));
    Fault { offset, message }
}

pub fn too_long(offset: usize) -> Fault {
    Fault { offset, message: Message::new("listing.too_long").with("limit", MAX_CLASS_BYTES >> 20) }
}

fn words(cause: Cause) -> Message {
    let valued = |key, value: u32| Message::new(key).with("value", value);
    match cause {
        Cause::Truncated => Message::new("listing.fault.truncated"),
        Cause::BadMagic(magic) => {
            Message::new("listing.fault.magic").with("value", format!("{magic:08X}"))
        }
        Cause::ExtraBytes => Message::new("listing.fault.extra"),
        Cause::BadPoolCount(count) => valued("listing.fault.pool_count", count.into()),
        Cause::UnknownConstantTag(tag) => valued("listing.fault.constant_tag", tag.into()),
        Cause::BadUtf8 => Message::new("listing.fault.utf8"),
        Cause::UnknownReferenceKind(kind) => valued("listing.fault.reference_kind", kind.into()),
        Cause::NoSuchConstant(index) => valued("listing.fault.no_constant", index.0.into()),
        Cause::WrongConstant { index, found, expected } => {
            let expected: Vec<_> = expected.iter().map(|tag| format!("{tag:?}")).collect();
            valued("listing.fault.wrong_constant", index.0.into())
                .with("found", format!("{found:?}"))
                .with("expected", expected.join(" | "))
        }
        Cause::AttributeTooShort => Message::new("listing.fault.attribute_short"),
        Cause::AttributeTooLong => Message::new("listing.fault.attribute_long"),
        Cause::BadCodeLength(length) => valued("listing.fault.code_length", length),
        Cause::UnknownFrameType(byte) => valued("listing.fault.frame_type", byte.into()),
        Cause::UnknownVerificationType(tag) => valued("listing.fault.type_tag", tag.into()),
        Cause::UnknownElementTag(tag) => valued("listing.fault.element_tag", tag.into()),
        Cause::UnknownOpcode(byte) => valued("listing.fault.opcode", byte.into()),
        Cause::CannotWiden(opcode) => {
            Message::new("listing.fault.widen").with("value", opcode.mnemonic())
        }
        Cause::UnknownArrayType(byte) => valued("listing.fault.array_type", byte.into()),
        Cause::ReservedNotZero => Message::new("listing.fault.reserved"),
        Cause::BadSwitch => Message::new("listing.fault.switch"),
    }
}
