//! A damaged file gets a cause and an offset, and never a panic.

mod common;

use common::*;
use heaplab_classfile::attribute::Info;
use heaplab_classfile::index::Index;
use heaplab_classfile::layout::Label;
use heaplab_classfile::pool::Tag;
use heaplab_classfile::{Cause, ClassFile, ReadError};

/// Overwrites the start of the first item called `name`, and expects the fault to be found there.
fn check(bytes: &[u8], name: &'static str, damage: &[u8], cause: Cause) {
    let (_, layout) = ClassFile::read_with_layout(bytes);
    let span = layout.spans().iter().find(|span| span.label == Label::Field(name)).unwrap();
    let (offset, mut bytes) = (span.bytes.start, bytes.to_vec());
    bytes[offset..][..damage.len()].copy_from_slice(damage);
    assert_eq!(ClassFile::read(&bytes), Err(ReadError { cause, offset, item: name }));
}

#[test]
fn a_fault_is_named_and_placed() {
    check(LAYER, "magic", b"PK\x03\x04", Cause::BadMagic(0x504b_0304));
    check(LAYER, "constant_pool", &[0, 0], Cause::BadPoolCount(0));
    check(LAYER, "tag", &[2], Cause::UnknownConstantTag(2));
    for bad in [&b"\0"[..], b"\x80", b"\xc1\x81", "🐔".as_bytes()] {
        check(LAYER, "bytes", bad, Cause::BadUtf8);
    }
    check(LAYER, "reference_kind", &[10], Cause::UnknownReferenceKind(10));
    check(LAYER, "class_index", &[9, 0], Cause::NoSuchConstant(Index(0x900)));
    let (index, found, expected) = (Index(1), Tag::Methodref, &[Tag::Class][..]);
    check(LAYER, "this_class", &[0, 1], Cause::WrongConstant { index, found, expected });
    check(LAYER, "code_length", &[0xff; 4], Cause::BadCodeLength(u32::MAX));
    check(LAYER, "frame_type", &[128], Cause::UnknownFrameType(128));
    check(RING, "default_value", b"?", Cause::UnknownElementTag(b'?'));
}

#[test]
fn an_attribute_must_fill_its_length_exactly() {
    let bytes = counter().write().unwrap();
    let (_, layout) = ClassFile::read_with_layout(&bytes);
    let path = [Label::Field("attributes"), Label::Entry(0), Label::Field("attribute_length")];
    let low_byte = layout.find(&path).unwrap().bytes.end - 1;
    let fault = |change| {
        let mut bytes = [&bytes[..], &[0]].concat();
        bytes[low_byte] = bytes[low_byte].wrapping_add_signed(change);
        ClassFile::read(&bytes).map_err(|error| (error.cause, error.offset)).unwrap_err()
    };
    assert_eq!(fault(-1), (Cause::AttributeTooShort, bytes.len() - 2));
    assert_eq!(fault(0), (Cause::ExtraBytes, bytes.len()));
    assert_eq!(fault(1), (Cause::AttributeTooLong, bytes.len()));
}

#[test]
fn a_file_cut_anywhere_is_truncated() {
    for bytes in all() {
        for length in 0..bytes.len() {
            let error = ClassFile::read(&bytes[..length]).unwrap_err();
            assert!(error.cause == Cause::Truncated && error.offset <= length, "{error:?}");
        }
    }
}

#[test]
fn a_mutated_file_is_refused_or_written_back_unchanged() {
    let mut random = fastrand::Rng::with_seed(4);
    for original in all() {
        for _ in 0..600 {
            let mut bytes = original.clone();
            for _ in 0..random.usize(1..4) {
                bytes[random.usize(..original.len())] = random.u8(..);
            }
            let (class, layout) = ClassFile::read_with_layout(&bytes);
            assert!(layout.spans().iter().all(|span| span.bytes.end <= bytes.len()));
            match class {
                Ok(class) => assert_eq!(class.write(), Ok(bytes)),
                Err(error) => assert!(error.offset <= bytes.len()),
            }
        }
    }
}

#[test]
fn deeply_nested_values_do_not_overflow_the_stack() {
    let mut class = ClassFile::read(RING).unwrap();
    let default = &mut class.methods[0].attributes[0];
    default.info = Info::Unknown([b"[\0\x01".repeat(100_000), b"[\0\0".into()].concat());
    let bytes = class.write().unwrap();
    let class = ClassFile::read_with_layout(&bytes).0.unwrap();
    assert!(matches!(class.methods[0].attributes[0].info, Info::AnnotationDefault(_)));
    assert_eq!(class.write(), Ok(bytes));
}
