//! The parts that collectors share. None of them knows which collector it serves.
//!
//! A part that does work keeps its own place, and updates it *before* it reports an event. That is
//! why `observer.see(..)?` may leave at any point, and calling again simply goes on.

pub mod finalization;
pub mod queues;
pub(crate) mod reclaiming;
mod references;
pub(crate) mod sliding;
pub(crate) mod tracing;

use crate::objects::{ObjectId, Objects};
use finalization::Finalization;
use queues::Queues;

/// All that the heap holds, apart from where it lies.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Store {
    pub objects: Objects,
    pub queues: Queues,
    pub finalization: Finalization,
    /// The References without a queue that were cleared since the program last ran. They wait on
    /// the pending list for a thread that is stopped too, so a second collection finds them alive.
    pub pending: Vec<ObjectId>,
    /// The number of the latest trace. An object is marked if its header holds this number.
    pub epoch: u32,
}

impl Store {
    #[inline]
    pub fn is_reached(&self, object: ObjectId) -> bool {
        self.objects[object].reached_in == self.epoch
    }

    pub fn free(&mut self, object: ObjectId) {
        if self.objects[object].strength.is_some() {
            self.queues.unregister(object);
        }
        self.objects.free(object);
    }
}
