//! A mode for tests, which finds forgotten roots.
//!
//! At seeded allocations the instruction is stopped as if for a collection, the heap is traced, and
//! each object that was not reached is wrecked. A run that still uses one then goes wrong.

use super::PENDING;
use crate::Jvm;
use crate::classes::Cell;
use crate::trap::{Result, Trap};

/// The label of a wrecked object. No class has it.
const POISON: u32 = u32::MAX;

/// What a test may leave out of the roots, to prove that this mode notices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forgotten {
    Nothing,
    Stacks,
}

#[derive(Clone)]
pub struct Stress {
    random: fastrand::Rng,
    /// How many allocations are left before the next trace.
    gap: usize,
    is_due: bool,
    forgotten: Forgotten,
}

impl Jvm {
    #[doc(hidden)]
    pub fn stress(&mut self, seed: u64, forgotten: Forgotten) {
        self.memory.stress = Some(Stress {
            random: fastrand::Rng::with_seed(seed),
            gap: 0,
            is_due: false,
            forgotten,
        });
    }

    #[cold]
    pub(super) fn count_stressed_allocation(&mut self) -> Result<()> {
        let Some(stress) = &mut self.memory.stress else { return Ok(()) };
        stress.is_due = stress.gap == 0;
        stress.gap = stress.gap.saturating_sub(1);
        if stress.is_due { Err(Trap::Collect) } else { Ok(()) }
    }

    /// Says whether the trap that has just come was this mode's, and no real collection's.
    pub(super) fn trace_if_stressed(&mut self) -> bool {
        let size = self.heap.objects().count();
        let Some(stress) = self.memory.stress.as_mut().filter(|it| it.is_due) else { return false };
        // Mostly short, but long enough on average to pay for the trace, and for any instruction.
        let longest = 1 << stress.random.u32(..=(8 * size).ilog2());
        (stress.gap, stress.is_due) = (stress.random.usize(1..=longest), false);
        let forgotten = stress.forgotten;
        let is_reached = self.reached(forgotten);
        let objects = self.heap.objects();
        let dead = objects
            .iter()
            .filter(|(object, header)| !is_reached[object.index()] && header.label != POISON);
        for object in Vec::from_iter(dead.map(|(object, _)| object)) {
            let (class, fields) =
                (self.class_of(object), self.heap.objects()[object].field_count());
            let words = if self.classes[class].component.is_some() {
                u32::from(self.heap.objects()[object].has_words())
            } else {
                self.classes[class].shape.words
            };
            (0..fields)
                .map(Cell::Reference)
                .chain((0..words).map(Cell::Word))
                .for_each(|cell| self.store(object, cell, 0));
            self.heap.relabel(object, POISON);
        }
        true
    }

    /// Whatever any collection could keep counts, so a Reference holds its referent.
    fn reached(&mut self, forgotten: Forgotten) -> Vec<bool> {
        let mut work = self.roots(forgotten != Forgotten::Stacks);
        let (objects, finalization) = (self.heap.objects(), self.heap.finalization());
        work.extend(self.unloadable_objects().chain(self.memory.interned.values().copied()));
        work.extend(
            self.heap
                .queues()
                .contents(PENDING)
                .iter()
                .copied()
                .chain(finalization.pending())
                .chain(finalization.registered()),
        );
        let mut is_reached = vec![false; objects.id_bound()];
        while let Some(object) = work.pop() {
            assert!(objects[object].label != POISON, "an object that was unreachable is in use");
            if !std::mem::replace(&mut is_reached[object.index()], true) {
                work.extend(objects.fields(object).iter().flatten());
            }
        }
        is_reached
    }
}
