//! The card table: which stretches of old may refer to young objects.
//!
//! Without it, a Minor GC would have to read all of old to find those references.

use std::ops::Range;

use crate::units::Bytes;

/// One bit a card. HotSpot spends a byte, so that its barrier is a single store.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CardTable {
    bits: Vec<u64>,
}

impl CardTable {
    pub const CARD: Bytes = Bytes(512);

    pub(crate) fn dirty(&mut self, address: Bytes) {
        let (word, bit) = Self::locate(address);
        if word >= self.bits.len() {
            self.bits.resize(word + 1, 0);
        }
        self.bits[word] |= bit;
    }

    pub fn is_dirty(&self, address: Bytes) -> bool {
        let (word, bit) = Self::locate(address);
        self.bits.get(word).is_some_and(|bits| bits & bit != 0)
    }

    /// The addresses that each dirty card covers, from the bottom up.
    pub fn dirty_cards(&self) -> impl Iterator<Item = Range<Bytes>> {
        let words = (0..).zip(&self.bits).filter(|(_, bits)| **bits != 0);
        words
            .flat_map(|(word, bits)| {
                (0..64).filter(move |bit| bits >> bit & 1 == 1).map(move |bit| word * 64 + bit)
            })
            .map(|card: u64| Bytes(card * Self::CARD.0)..Bytes((card + 1) * Self::CARD.0))
    }

    pub fn footprint(&self) -> usize {
        size_of_val(self.bits.as_slice())
    }

    pub(crate) fn clean_all(&mut self) {
        self.bits.clear();
    }

    fn locate(address: Bytes) -> (usize, u64) {
        let card = address.0 / Self::CARD.0;
        ((card / 64) as usize, 1 << (card % 64))
    }
}
