//! The JDKs that Heaplab models, and the one table of how their collectors differ.

use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Jdk {
    #[default]
    V8 = 8,
    V17 = 17,
    V21 = 21,
    V25 = 25,
}

/// The rules of Serial that are not the same in every JDK.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    /// `-Xmn` is scaled down when it would leave the old generation under its default size.
    pub scales_down_young: bool,
    /// A tight heap lets objects be born in the survivor space, and skips the Minor GC.
    pub tight_heap_is_desperate: bool,
    /// A Minor GC that the promotion guarantee refuses is still logged and counted.
    pub logs_abandoned_minor: bool,
    /// A Full GC follows a successful Minor GC that left old nearly full or was of no use.
    pub full_follows_minor: bool,
    /// The survivor spaces swap roles even when a promotion fails.
    pub swaps_after_failed_promotion: bool,
    /// A failed Minor GC ends with its own resizing, and the Full GC starts from the new sizes.
    pub resizes_after_failed_promotion: bool,
    /// The promotion average learns from Full GCs, and not from failed or refused Minor GCs.
    pub averages_full_gcs: bool,
    /// Old may grow once more for an allocation after the Full GC of last resort.
    pub grows_after_last_resort: bool,
}

impl Jdk {
    pub const ALL: [Jdk; 4] = [Jdk::V8, Jdk::V17, Jdk::V21, Jdk::V25];

    pub fn from_number(number: u64) -> Option<Jdk> {
        Jdk::ALL.into_iter().find(|&jdk| jdk as u64 == number)
    }

    pub fn rules(self) -> Rules {
        let up_to_21 = self <= Jdk::V21;
        Rules {
            scales_down_young: matches!(self, Jdk::V17 | Jdk::V21),
            tight_heap_is_desperate: up_to_21,
            logs_abandoned_minor: up_to_21,
            full_follows_minor: up_to_21,
            swaps_after_failed_promotion: up_to_21,
            resizes_after_failed_promotion: !up_to_21,
            averages_full_gcs: !up_to_21,
            grows_after_last_resort: !up_to_21,
        }
    }
}

impl fmt::Display for Jdk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", *self as u8)
    }
}
