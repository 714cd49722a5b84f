//! What a collector reports as it works. Each event carries its reason as data.

use std::ops::ControlFlow;

use crate::objects::{ObjectId, Objects};
use crate::parts::queues::QueueId;
use crate::space::SpaceId;
use crate::units::Bytes;

/// Watches a collection. Answering `Break` suspends it just after the event, and it later goes on
/// from there as if nothing had happened.
pub trait Observer {
    fn see(&mut self, event: Event, objects: &Objects) -> ControlFlow<()>;
}

/// Nobody: the collection runs to its end, and the events are compiled away.
impl Observer for () {
    #[inline]
    fn see(&mut self, _: Event, _: &Objects) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// `wanted` is the allocation that did not fit, if one started it.
    MinorStarted {
        wanted: Option<Bytes>,
        roots: usize,
        dirty_cards: usize,
    },
    FullStarted {
        reason: FullReason,
        roots: usize,
    },
    /// A stage has nothing left to do.
    Finished(Stage),
    /// Tracing came to a live object for the first time.
    Reached {
        object: ObjectId,
        source: Source,
        fate: Fate,
        discovered: bool,
    },
    /// Work that changed nothing, such as an edge to an object already reached.
    Passed,
    /// A discovered Reference's referent turned out to be alive.
    Kept {
        reference: ObjectId,
    },
    Cleared {
        reference: ObjectId,
        referent: ObjectId,
    },
    Enqueued {
        reference: ObjectId,
        queue: QueueId,
    },
    /// An unreachable object joined the F-Queue.
    Finalizable {
        object: ObjectId,
    },
    Freed {
        object: ObjectId,
    },
    Slid {
        object: ObjectId,
        from: SpaceId,
        from_address: Bytes,
    },
    /// Dead objects were left in place, since closing their gap is not worth the moves.
    DeadWood {
        size: Bytes,
    },
    Swapped,
    /// The tenuring threshold changed, because ages up to it hold `crowd` bytes.
    Threshold {
        was: u8,
        crowd: Bytes,
        desired: Bytes,
    },
    Resized {
        young_was: Bytes,
        old_was: Bytes,
    },
    /// The program may run again, and [`Heap::last_pause`](crate::Heap::last_pause) is ready.
    PauseEnded,
}

/// The stages of a collection, in order. Only a Full GC compacts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Roots,
    Trace,
    ClearSoftAndWeak,
    QueueFinalizers,
    TraceFinalizable,
    ClearPhantom,
    Enqueue,
    Reclaim,
    Compact,
}

impl Stage {
    pub fn next(self) -> Stage {
        match self {
            Stage::Roots => Stage::Trace,
            Stage::Trace => Stage::ClearSoftAndWeak,
            Stage::ClearSoftAndWeak => Stage::QueueFinalizers,
            Stage::QueueFinalizers => Stage::TraceFinalizable,
            Stage::TraceFinalizable => Stage::ClearPhantom,
            Stage::ClearPhantom => Stage::Enqueue,
            Stage::Enqueue => Stage::Reclaim,
            Stage::Reclaim | Stage::Compact => Stage::Compact,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FullReason {
    SystemGc,
    /// A pretenured object does not fit in old, which a Minor GC cannot help.
    Pretenured {
        wanted: Bytes,
    },
    /// The last Full GC could not empty Eden.
    Tight,
    /// The promotion guarantee refused a Minor GC.
    Refused {
        old_free: Bytes,
        young_used: Bytes,
        expected: Bytes,
    },
    /// An earlier collection left objects in the To space, so there is nowhere to copy to.
    ToSpaceOccupied,
    PromotionFailed,
    LargerThanEden {
        wanted: Bytes,
    },
    OldNearlyFull,
    OldGrew,
    /// The last try before OutOfMemoryError, which clears soft references.
    LastResort {
        wanted: Bytes,
    },
    /// Metaspace needs classes unloaded. The last try clears soft references.
    Metadata {
        is_last_try: bool,
    },
}

/// The machine's own number for one of its roots.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RootId(pub u32);

/// Where an edge comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    Root(RootId),
    /// A queue keeps the References in it alive.
    Queue(QueueId),
    /// The JVM's own lists of References: every Finalizer that has not finished, and what it has
    /// cleared since the program last ran.
    Finalizers,
    /// A live object's class, or to a Minor GC any class and its constants.
    Class,
    /// The object waits for `finalize()`, or is stuck in it.
    FQueue,
    Field {
        holder: ObjectId,
        field: u32,
    },
    /// A field of an old object on a dirty card, which is a root to a Minor GC.
    Card {
        holder: ObjectId,
        field: u32,
    },
    /// The referent of a Reference that this collection treats as strong.
    Referent {
        reference: ObjectId,
        because: Undiscovered,
    },
}

/// Why a Reference was not discovered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undiscovered {
    /// Soft references are spared until memory runs out.
    Soft,
    InOld,
    JustPromoted,
    /// It was first met on the way from an object that waits for `finalize()`.
    Finalizing,
}

/// What became of an object when it was reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Marked,
    Copied {
        from: SpaceId,
        from_address: Bytes,
    },
    Promoted {
        from: SpaceId,
        from_address: Bytes,
        why: Promotion,
    },
    /// The promotion failed, and the object stays where it is.
    Stranded,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Promotion {
    OldEnough { threshold: u8 },
    NoRoom { survivor_free: Bytes },
}
