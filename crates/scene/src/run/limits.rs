//! Keeps a run within its time and its real memory.
//!
//! Both are counted from the machine's own state and never by a clock, so a run stops at the same
//! statement everywhere.

use std::ops::ControlFlow;

use heaplab_heap::event::{Event, Observer};
use heaplab_heap::message::Message;
use heaplab_heap::objects::{Objects, Strength};
use heaplab_timeline::machine::Watcher;

use super::Scene;

/// The real memory that a run may take.
pub const MAX_MEMORY: usize = 1 << 30;
/// Statements run, objects made, and objects and edges that collections visit. This keeps a loop
/// of Full GCs over a large heap from running for hours.
pub(crate) const MAX_WORK: u64 = 500_000_000;

impl Scene {
    pub(super) fn limit_passed(&self) -> Option<Message> {
        if self.work > MAX_WORK {
            return Some(Message::new("scene.limit.work"));
        }
        let memory = || Message::new("scene.limit.memory").with("limit", self.memory_limit >> 20);
        (self.memory() + self.spelt.get() > self.memory_limit).then(memory)
    }

    /// Roughly what a copy of the machine takes. The text of the names is shared.
    pub(super) fn memory(&self) -> usize {
        self.heap.footprint()
            + self.names.footprint()
            + self.slots.footprint()
            + self.queues.len() * 96
            + self.verdict.failures.len() * 400
    }

    /// What a collection reads without reporting an event: null roots and empty queues, and, far
    /// faster, the clean cards and the null fields on dirty ones.
    pub(super) fn unseen_work(&self) -> u64 {
        let cards = self.heap.generations().cards().footprint();
        let scanned = if cards == 0 { 0 } else { cards + self.slots.field_count() };
        (self.slots.root_count() + self.queues.len() + scanned / 16) as u64
    }
}

/// Passes a collection's events on, counting them and noticing what `fill` waits for.
pub(super) struct Meter<'a, W> {
    pub watcher: &'a mut W,
    pub work: &'a mut u64,
    pub cleared_soft: &'a mut bool,
}

impl<W: Watcher> Observer for Meter<'_, W> {
    #[inline]
    fn see(&mut self, event: Event, objects: &Objects) -> ControlFlow<()> {
        *self.work += 1;
        if let Event::Cleared { reference, .. } = event {
            *self.cleared_soft |= objects[reference].strength == Some(Strength::Soft);
        }
        self.watcher.see(event, objects)
    }
}
