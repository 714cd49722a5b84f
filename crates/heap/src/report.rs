//! What a finished pause did, in figures: the source of the GC log and of the chart.

use crate::units::Bytes;

/// One stop of the program: a Minor GC, a Full GC, or the one and then the other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pause {
    pub cause: Cause,
    pub minor: Option<MinorReport>,
    pub full: Option<FullReport>,
    /// The Full GC was meant from the start, and did not come of trying something cheaper.
    /// JDK 8 logs only such a pause as `[Full GC`.
    pub planned_full: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// Also `gc minor`, which is what a full Eden would start.
    AllocationFailure,
    SystemGc,
    /// Metaspace has reached its threshold or its limit.
    Metadata,
    /// The last try before Metaspace's OutOfMemoryError, which clears soft references.
    LastMetadata,
}

/// What every collection reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// Counts collections of both kinds from 0, as `GC(n)` does.
    pub number: u64,
    /// On the virtual clock, in nanoseconds. So are the other times here.
    pub started: u64,
    pub took: u64,
    pub before: Usage,
    /// Taken before the generations are resized.
    pub after: Usage,
    /// Taken after they are.
    pub resized: Usage,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct MinorReport {
    pub summary: Summary,
    pub outcome: MinorOutcome,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MinorOutcome {
    Done(Tenuring),
    PromotionFailed,
    /// The promotion guarantee refused, so nothing was traced.
    Abandoned,
}

/// The age table after a Minor GC, and the threshold that it leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tenuring {
    /// Bytes in the survivor space, by age.
    pub ages: [Bytes; 16],
    pub desired_survivor_size: Bytes,
    pub threshold: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FullReport {
    pub summary: Summary,
    /// Marking, computing addresses, adjusting pointers, moving.
    pub phases: [u64; 4],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub eden: Occupancy,
    pub from: Occupancy,
    pub to: Occupancy,
    pub old: Occupancy,
    /// What the loaded classes take, outside the heap.
    pub metaspace: Bytes,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Occupancy {
    pub used: Bytes,
    pub capacity: Bytes,
}

impl Occupancy {
    pub fn free(self) -> Bytes {
        self.capacity - self.used
    }
}

impl Usage {
    /// As HotSpot counts it: the To space is left out.
    pub fn young(&self) -> Occupancy {
        Occupancy {
            used: self.eden.used + self.from.used,
            capacity: self.eden.capacity + self.from.capacity,
        }
    }

    pub fn heap(&self) -> Occupancy {
        let young = self.young();
        Occupancy { used: young.used + self.old.used, capacity: young.capacity + self.old.capacity }
    }
}
