//! Lists the class files that the `classfile` crate recorded from javac.

mod damage;
mod jars;
mod layout;
mod lighting;
mod meanings;

use heaplab_heap::message::Message;
use heaplab_listing::Listing;
use heaplab_picture::Language;

const HEN: &[u8] = include_bytes!("../../../classfile/tests/recorded/Hen.class");
const LAYER: &[u8] = include_bytes!("../../../classfile/tests/recorded/Hen$Layer.class");
const NEST: &[u8] = include_bytes!("../../../classfile/tests/recorded/Hen$Layer$1.class");
const RING: &[u8] = include_bytes!("../../../classfile/tests/recorded/Hen$Ring.class");

/// The position of the first row whose name and gist together hold this text.
#[track_caller]
fn find(listing: &Listing, text: &str) -> usize {
    let mut rows = listing.rows.iter();
    rows.position(|row| format!("{} {}", row.name, row.gist).contains(text)).expect(text)
}

fn english(message: &Message) -> String {
    Language::English.text(message)
}

#[track_caller]
fn assert_worded(message: &Message) {
    for text in Language::ALL.map(|language| language.text(message)) {
        assert!(!text.contains("%{") && !text.contains("listing."), "{text}");
    }
}
