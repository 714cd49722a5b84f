use heaplab_classfile::ClassFile;
use heaplab_classfile::attribute::Info;
use heaplab_classfile::pool_builder::PoolBuilder;
use heaplab_listing::{Focus, MAX_CLASS_BYTES, javap};

use super::*;

#[test]
fn a_file_that_is_cut_short_is_listed_up_to_the_cut() {
    let whole = Listing::of(LAYER.into());
    let cut = whole.rows[find(&whole, "String toString()")].bytes.start + 3;
    let listing = Listing::of(LAYER[..cut].into());
    find(&listing, "invokevirtual String.length()");
    let (offset, said) = (cut - 1, english(&listing.faults[0].message));
    let expected = format!(
        "The class file is damaged at byte {offset} ({offset:#x}), in name_index. It ends too soon."
    );
    assert_eq!(said, expected);
    find(&Listing::of(LAYER[..100].into()), "Utf8 java/lang/Record");
}

#[test]
fn a_bad_opcode_ends_only_its_own_method() {
    let (whole, mut bytes) = (Listing::of(LAYER.into()), LAYER.to_vec());
    let offset = whole.rows[find(&whole, "iadd")].bytes.start;
    bytes[offset] = 0xee;
    let listing = Listing::of(bytes);
    assert_eq!(listing.faults[0].offset, offset);
    assert!(english(&listing.faults[0].message).ends_with("No instruction has the opcode 238."));
    find(&listing, "String toString()");
}

#[test]
fn no_mutation_panics_or_goes_unworded() {
    let mut random = fastrand::Rng::with_seed(4);
    let mut faults = 0;
    for round in 0..3000 {
        let mut bytes = [HEN, LAYER, NEST, RING][round % 4].to_vec();
        for _ in 0..random.usize(1..4) {
            let at = random.usize(..bytes.len());
            match random.u8(..8) {
                0 => bytes.truncate(at + 1),
                1 => bytes.insert(at, random.u8(..)),
                2..5 => bytes[at] = random.u8(..20),
                _ => bytes[at] = random.u8(..),
            }
        }
        let listing = Listing::of(bytes);
        javap::lines(&listing, javap::Options { verbose: true, ..Default::default() });
        listing.faults.iter().for_each(|fault| assert_worded(&fault.message));
        faults += listing.faults.len();
        for _ in 0..4 {
            listing.light(Focus::Row(random.usize(..=listing.rows.len())));
            listing.light(Focus::Byte(random.usize(..=listing.bytes.len())));
        }
    }
    assert!((1000..3000).contains(&faults), "{faults} were damaged");
}

#[test]
fn a_long_text_that_is_named_very_often_stops_the_listing_at_its_limit() {
    let mut class = ClassFile::read(NEST).unwrap();
    let mut pool = PoolBuilder::default();
    let (text, name) = (pool.string("x".repeat(60_000).as_str()), pool.utf8("Code"));
    (class.this_class, class.super_class) = (pool.class("Long"), None);
    (class.fields, class.attributes) = (Vec::new(), Vec::new());
    let mut method = class.methods[0].clone();
    (method.name_index, method.descriptor_index) = (name, name);
    method.attributes.retain(|attribute| matches!(attribute.info, Info::Code(_)));
    method.attributes[0].attribute_name_index = name;
    if let Info::Code(code) = &mut method.attributes[0].info {
        (code.code.0, code.attributes) = ([0x12, text.0 as u8].repeat(30_000), Vec::new());
    }
    (class.methods, class.constant_pool) = (vec![method; 3], pool.finish().unwrap());

    for bytes in [class.write().unwrap(), vec![0; MAX_CLASS_BYTES + 1]] {
        let listing = Listing::of(bytes);
        assert_eq!(listing.faults[0].message.key, "listing.too_long");
        assert!(listing.rows.len() < 30_000);
    }
}
