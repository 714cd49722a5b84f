//! Where each field lies in an object: in Heaplab's cells, and in the bytes that HotSpot would use.

use std::ops::Range;

use heaplab_heap::jdk::Jdk;
use heaplab_heap::objects::Shape;
use heaplab_heap::sort::sort_by_key;
use heaplab_heap::units::Bytes;

use super::{ClassId, Primitive};

/// A mark word and a compressed class pointer.
const HEADER_BYTES: u32 = 12;
const REFERENCE_BYTES: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Reference(u32),
    /// Any primitive of up to 32 bits.
    Word(u32),
    /// A long or a double: this word and the next.
    Pair(u32),
}

#[derive(Clone, Debug)]
pub struct Layout {
    references: u32,
    words: u32,
    end: u32,
    /// What alignment has skipped, and a smaller field may fill.
    gaps: Vec<Range<u32>>,
}

impl Default for Layout {
    fn default() -> Layout {
        Layout { references: 0, words: 0, end: HEADER_BYTES, gaps: Vec::new() }
    }
}

impl Layout {
    /// Adds a class's fields after those of its superclass, and gives the place of each.
    pub fn extend(&mut self, descriptors: &[&str], jdk: Jdk) -> Vec<(Cell, u32)> {
        // JDK 8 never reaches into a superclass's gaps.
        if jdk == Jdk::V8 {
            self.gaps.clear();
            self.end = self.end.next_multiple_of(REFERENCE_BYTES);
        }
        let sizes: Vec<_> =
            descriptors.iter().map(|it| Primitive::of(it).map(Primitive::bytes)).collect();
        let mut places: Vec<_> = sizes.iter().map(|&size| (self.next_cell(size), 0)).collect();
        // The widest primitives go first, and the references last.
        let mut order: Vec<_> = (0..sizes.len()).collect();
        sort_by_key(&mut order, |&index| 8 - u64::from(sizes[index].unwrap_or(0)));
        for index in order {
            places[index].1 = self.next_offset(sizes[index].unwrap_or(REFERENCE_BYTES));
        }
        places
    }

    fn next_cell(&mut self, primitive_bytes: Option<u32>) -> Cell {
        let (count, step, cell): (_, _, fn(u32) -> Cell) = match primitive_bytes {
            None => (&mut self.references, 1, Cell::Reference),
            Some(8) => (&mut self.words, 2, Cell::Pair),
            Some(_) => (&mut self.words, 1, Cell::Word),
        };
        *count += step;
        cell(*count - step)
    }

    fn next_offset(&mut self, size: u32) -> u32 {
        let fits = |gap: &&mut Range<u32>| gap.start.next_multiple_of(size) + size <= gap.end;
        if let Some(gap) = self.gaps.iter_mut().find(fits) {
            let offset = gap.start.next_multiple_of(size);
            gap.start = offset + size;
            return offset;
        }
        let offset = self.end.next_multiple_of(size);
        self.gaps.extend((offset > self.end).then_some(self.end..offset));
        self.end = offset + size;
        offset
    }

    pub fn shape(&self, class: ClassId) -> Shape {
        let size = Bytes(self.end.into()).round_up(Bytes::WORD);
        Shape { size, label: class.0, strength: None, fields: self.references, words: self.words }
    }
}
