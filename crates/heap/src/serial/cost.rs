//! The cost model. Every time that Heaplab shows comes from here, in virtual nanoseconds.
//!
//! The figures are round numbers of the size that a laptop gives. They are not measurements.

use crate::units::Bytes;

/// Stopping the threads and scanning the JVM's own roots.
const PAUSE: u64 = 200_000;
const PER_EDGE: u64 = 15;
const PER_LIVE_OBJECT: u64 = 5;
const BYTES_PER_NANOSECOND: u64 = 2;

pub(super) const ABANDONED_MINOR: u64 = 12_000;

pub(super) fn allocation(size: Bytes) -> u64 {
    10 + touching(size)
}

pub(super) fn minor(edges: u64, copied: Bytes) -> u64 {
    PAUSE + edges * PER_EDGE + touching(copied)
}

/// Marking, computing addresses, adjusting pointers, moving.
pub(super) fn full(edges: u64, live_objects: u64, moved: Bytes) -> [u64; 4] {
    let (tracing, walking) = (edges * PER_EDGE, live_objects * PER_LIVE_OBJECT);
    [tracing, walking, tracing, walking + touching(moved)].map(|work| PAUSE + work)
}

fn touching(size: Bytes) -> u64 {
    size.0 / BYTES_PER_NANOSECOND
}
