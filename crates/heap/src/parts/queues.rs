//! Reference queues, through which a program hears that a referent has died.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use crate::objects::ObjectId;

/// The machine's own number for a queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct QueueId(pub u32);

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Queues {
    /// Each queue is a stack, as `ReferenceQueue` is.
    waiting: BTreeMap<QueueId, Vec<ObjectId>>,
    /// The queue that a Reference will join once it is cleared.
    registered: FxHashMap<ObjectId, QueueId>,
}

impl Queues {
    /// The References in a queue. The last is the next to be polled.
    pub fn contents(&self, queue: QueueId) -> &[ObjectId] {
        self.waiting.get(&queue).map_or(&[], Vec::as_slice)
    }

    pub fn queue_of(&self, reference: ObjectId) -> Option<QueueId> {
        self.registered.get(&reference).copied()
    }

    pub fn enqueued(&self) -> impl Iterator<Item = (QueueId, ObjectId)> {
        self.waiting.iter().flat_map(|(&queue, all)| all.iter().map(move |&one| (queue, one)))
    }

    pub(crate) fn register(&mut self, reference: ObjectId, queue: QueueId) {
        self.registered.insert(reference, queue);
    }

    pub(crate) fn unregister(&mut self, reference: ObjectId) {
        self.registered.remove(&reference);
    }

    pub(crate) fn enqueue(&mut self, reference: ObjectId, queue: QueueId) {
        self.waiting.entry(queue).or_default().push(reference);
    }

    pub(crate) fn poll(&mut self, queue: QueueId) -> Option<ObjectId> {
        self.waiting.get_mut(&queue)?.pop()
    }
}
