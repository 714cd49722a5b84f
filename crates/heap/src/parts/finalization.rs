//! The life of a Finalizer: registered, then in the F-Queue, then running, then let go.
//!
//! An object is registered once, at birth, which is why it can resurrect itself only once.

use std::collections::BTreeSet;

use crate::objects::ObjectId;

/// Holds Finalizers, the hidden References, and not the objects that they stand for.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Finalization {
    registered: BTreeSet<ObjectId>,
    /// A stack: what a later collection added runs first.
    f_queue: Vec<ObjectId>,
    running: Option<ObjectId>,
}

impl Finalization {
    /// Those whose object no collection has yet found unreachable.
    pub fn registered(&self) -> impl Iterator<Item = ObjectId> {
        self.registered.iter().copied()
    }

    /// The last is the next to run.
    pub fn f_queue(&self) -> &[ObjectId] {
        &self.f_queue
    }

    /// The one whose `finalize()` has been called and has not returned.
    pub fn running(&self) -> Option<ObjectId> {
        self.running
    }

    /// Those that now hold their object strongly: in the F-Queue, or running.
    pub fn pending(&self) -> impl Iterator<Item = ObjectId> {
        self.f_queue.iter().copied().chain(self.running)
    }

    pub(crate) fn is_registered(&self, finalizer: ObjectId) -> bool {
        self.registered.contains(&finalizer)
    }

    pub(crate) fn register(&mut self, finalizer: ObjectId) {
        self.registered.insert(finalizer);
    }

    pub(crate) fn enqueue(&mut self, finalizer: ObjectId) {
        self.registered.remove(&finalizer);
        self.f_queue.push(finalizer);
    }

    /// There is one Finalizer thread, so a `finalize()` that never returns holds up all the rest.
    pub(crate) fn begin(&mut self) -> Option<ObjectId> {
        if self.running.is_some() {
            return None;
        }
        self.running = self.f_queue.pop();
        self.running
    }

    pub(crate) fn end(&mut self) -> Option<ObjectId> {
        self.running.take()
    }
}
