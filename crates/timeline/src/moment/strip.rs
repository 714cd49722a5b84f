//! Each space's contents in address order.

use heaplab_heap::Heap;
use heaplab_heap::report::Occupancy;
use heaplab_heap::sort::sort_by_key;
use heaplab_heap::space::SpaceId;
use heaplab_heap::units::Bytes;

use super::graph::Folding;
use crate::reachability::{Reach, Reachability};

/// Objects too small to see are gathered into this many stretches of their space.
const BINS: u64 = 128;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SpaceView {
    pub id: SpaceId,
    pub occupancy: Occupancy,
    /// In address order. A gap below the top is dead wood, or what a moved object left behind.
    pub blocks: Vec<Block>,
    /// The addresses of dirty cards, at most one for each stretch.
    pub dirty_cards: Vec<Bytes>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Block {
    pub start: Bytes,
    pub end: Bytes,
    /// The birth number, if the block is one object.
    pub birth: Option<u32>,
    /// Its index in the graph, if it is one object with a node of its own.
    pub node: Option<usize>,
    /// For many objects, that of most of their bytes.
    pub reach: Reach,
    pub is_reached: bool,
}

#[derive(Clone, Default)]
struct Bin {
    span: Option<(Bytes, Bytes)>,
    bytes_by_reach: [Bytes; 6],
    is_reached: bool,
}

pub(super) fn of(heap: &Heap, reach: &Reachability, folding: &Folding) -> Vec<SpaceView> {
    let generations = heap.generations();
    let mut spaces = SpaceId::ALL.map(|id| SpaceView {
        id,
        occupancy: generations[id].occupancy(),
        blocks: Vec::new(),
        dirty_cards: Vec::new(),
    });
    let stretches = spaces.each_ref().map(|space| space.occupancy.capacity.0.div_ceil(BINS));
    let mut bins = SpaceId::ALL.map(|_| vec![Bin::default(); BINS as usize]);

    for (object, header) in heap.objects().iter() {
        let (space, start, end) = (header.space as usize, header.address(), header.end());
        let (node, reach) = (folding.single(object), reach.get(object));
        let is_reached = heap.is_reached(object);
        if node.is_some() || header.size().0 >= stretches[space] {
            let birth = Some(header.birth);
            spaces[space].blocks.push(Block { start, end, birth, node, reach, is_reached });
        } else {
            let bin = &mut bins[space][(start.0 / stretches[space]) as usize];
            bin.span =
                Some(bin.span.map_or((start, end), |(low, high)| (low.min(start), high.max(end))));
            bin.bytes_by_reach[reach as usize] += header.size();
            bin.is_reached |= is_reached;
        }
    }
    for (space, bins) in spaces.iter_mut().zip(bins) {
        space.blocks.extend(runs(bins));
        sort_by_key(&mut space.blocks, |block| block.start.0);
    }

    let old = &mut spaces[SpaceId::Old as usize];
    old.dirty_cards = generations.cards().dirty_cards().map(|card| card.start).collect();
    old.dirty_cards.dedup_by_key(|address| address.0 / stretches[SpaceId::Old as usize]);
    spaces.into()
}

/// Joins bins that touch and look alike.
fn runs(bins: Vec<Bin>) -> Vec<Block> {
    let mut runs: Vec<Block> = Vec::new();
    for Bin { span, bytes_by_reach, is_reached } in bins {
        let Some((start, end)) = span else { continue };
        let reach = Reach::ALL.into_iter().max_by_key(|&reach| bytes_by_reach[reach as usize]);
        let reach = reach.unwrap_or(Reach::Garbage);
        match runs.last_mut() {
            Some(run) if (run.end, run.reach, run.is_reached) == (start, reach, is_reached) => {
                run.end = end;
            }
            _ => runs.push(Block { start, end, birth: None, node: None, reach, is_reached }),
        }
    }
    runs
}
