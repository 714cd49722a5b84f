use heaplab_listing::{Focus, has_line};

use super::*;

#[test]
fn a_line_lights_its_instructions_and_their_constants_down_to_the_text() {
    let listing = Listing::of(LAYER.into());
    let lit = listing.light(Focus::Line(27));
    assert!(lit.chosen.contains(&find(&listing, "ldc \"a\"")));
    assert!(!lit.chosen.contains(&find(&listing, "iinc_w")));
    assert!(lit.related.contains(&find(&listing, "Methodref String.length()")));
    assert!(lit.parts.contains(&find(&listing, "Utf8 java/lang/String")));
    assert_eq!([27, 26, 2].map(|line| has_line(LAYER, line)), [true, true, false]);
}

#[test]
fn a_constant_lights_the_instructions_and_lines_that_use_it_however_indirectly() {
    let listing = Listing::of(LAYER.into());
    let lit = listing.light(Focus::Row(find(&listing, "Utf8 length")));
    assert!(lit.related.contains(&find(&listing, "invokevirtual String.length()")));
    assert_eq!(lit.lines, [27].into());
}

#[test]
fn a_byte_lights_its_item_its_instruction_and_its_line() {
    let listing = Listing::of(LAYER.into());
    let row = find(&listing, "iinc_w");
    let bytes = listing.rows[row].bytes.clone();
    assert_eq!(LAYER[bytes.clone()], [0xc4, 0x84, 0, 1, 0x03, 0xe8]);
    let lit = listing.light(Focus::Byte(bytes.start + 3));
    assert_eq!((lit.chosen, lit.lines), ([row].into(), [20].into()));
    assert_eq!(lit.item.map(|item| item.bytes), Some(bytes));

    let version = listing.item_at(7).unwrap();
    assert_eq!(version.path, "major_version");
    assert_eq!(english(&version.meaning), "Major version 69 needs JDK 25 or later.");
}

#[test]
fn a_jump_lights_where_it_goes() {
    let listing = Listing::of(LAYER.into());
    let jump = find(&listing, "ifle");
    let targets = listing.light(Focus::Row(jump)).related;
    let labels: Vec<_> = targets.iter().map(|&row| &listing.rows[row].label).collect();
    assert_eq!(labels, [&listing.rows[jump].operands]);
}
