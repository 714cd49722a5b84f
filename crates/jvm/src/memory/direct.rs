//! Direct memory: what `malloc` gives, outside the heap, where no collector looks.
//!
//! As in an operating system, a block is only addresses, and a page is real once it is written.
//! An address is never given out twice, so a use after free is always caught.

use std::collections::BTreeMap;
use std::ops::Range;

/// The memory of the machine that a program believes it is on.
const CAPACITY: u64 = 8 << 30;
const FIRST_ADDRESS: u64 = 0x7f00_0000_0000;
const ALIGNMENT: u64 = 16;
pub const PAGE: u64 = 4096;

/// Some bytes, and how far into a stretch they start. What no run covers is zero.
pub type Run = (u64, Vec<u8>);

#[derive(Clone, Default)]
pub struct DirectMemory {
    /// The end of each block, by its start.
    blocks: BTreeMap<u64, u64>,
    /// Those that are not all zeros, by their addresses.
    pages: BTreeMap<u64, Box<[u8]>>,
    allocated: u64,
    addresses_used: u64,
}

impl DirectMemory {
    pub fn footprint(&self) -> usize {
        self.blocks.len() * 32 + self.pages.len() * PAGE as usize
    }

    pub fn allocate(&mut self, size: u64) -> Option<u64> {
        if size > CAPACITY - self.allocated || self.addresses_used > 1 << 62 {
            return None;
        }
        let start = FIRST_ADDRESS + self.addresses_used;
        self.addresses_used += size.next_multiple_of(ALIGNMENT) + ALIGNMENT;
        self.allocated += size;
        self.blocks.insert(start, start + size);
        Some(start)
    }

    /// The block that starts at this address.
    pub fn block(&self, start: u64) -> Option<Range<u64>> {
        self.blocks.get(&start).map(|&end| start..end)
    }

    pub fn free(&mut self, block: Range<u64>) {
        self.blocks.remove(&block.start);
        self.allocated -= block.end - block.start;
        self.clear(block);
    }

    /// Whether one block holds all of this. The methods below count on that.
    pub fn holds(&self, stretch: &Range<u64>) -> bool {
        self.blocks.range(..=stretch.start).next_back().is_some_and(|(_, &end)| stretch.end <= end)
    }

    pub fn read(&self, stretch: Range<u64>) -> Vec<Run> {
        let run = |(page, part): (u64, Range<usize>)| {
            (page + part.start as u64 - stretch.start, self.pages[&page][part].to_vec())
        };
        self.real_parts(&stretch).map(run).collect()
    }

    pub fn write(&mut self, mut address: u64, mut bytes: &[u8]) {
        while !bytes.is_empty() {
            let (page, start) = (address - address % PAGE, (address % PAGE) as usize);
            let (part, rest) = bytes.split_at(bytes.len().min(PAGE as usize - start));
            if part.iter().any(|&byte| byte != 0) || self.pages.contains_key(&page) {
                let page = self.pages.entry(page).or_insert_with(|| vec![0; PAGE as usize].into());
                page[start..][..part.len()].copy_from_slice(part);
            }
            (address, bytes) = (page + PAGE, rest);
        }
    }

    pub fn clear(&mut self, stretch: Range<u64>) {
        for (address, part) in Vec::from_iter(self.real_parts(&stretch)) {
            let Some(mut page) = self.pages.remove(&address) else { continue };
            page[part].fill(0);
            if page.iter().any(|&byte| byte != 0) {
                self.pages.insert(address, page);
            }
        }
    }

    /// Each real page that the stretch touches, and which of its bytes.
    fn real_parts(&self, stretch: &Range<u64>) -> impl Iterator<Item = (u64, Range<usize>)> {
        let Range { start, end } = *stretch;
        self.pages.range(start - start % PAGE..end).map(move |(&page, _)| {
            (page, start.saturating_sub(page) as usize..(end - page).min(PAGE) as usize)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_block_behaves_as_a_plain_array_and_takes_nothing_once_freed() {
        let (mut memory, mut random) = (DirectMemory::default(), fastrand::Rng::with_seed(1));
        let mut model = vec![0; 3 * PAGE as usize];
        let [neighbour, start] = [100, 3 * PAGE].map(|size| memory.allocate(size).unwrap());
        for _ in 0..300 {
            let from = random.usize(..model.len());
            let part = from..random.usize(from..=model.len());
            let stretch = start + part.start as u64..start + part.end as u64;
            let mut found = vec![0; part.len()];
            for (at, bytes) in memory.read(stretch.clone()) {
                found[at as usize..][..bytes.len()].copy_from_slice(&bytes);
            }
            assert_eq!(found, model[part.clone()]);
            if random.bool() {
                random.fill(&mut model[part.clone()]);
                memory.write(stretch.start, &model[part]);
            } else {
                model[part].fill(0);
                memory.clear(stretch);
            }
        }
        [neighbour, start].into_iter().for_each(|it| memory.free(memory.block(it).unwrap()));
        assert_eq!(memory.footprint(), 0);
    }
}
