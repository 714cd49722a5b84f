//! Pauses of each kind. Sizes are in KB.

use heaplab_heap::report::*;
use heaplab_heap::units::Bytes;

/// Eden, one survivor space and old.
type Sizes = [u64; 3];

const SCENE: Sizes = [8192, 1024, 10240];

fn usage(used: Sizes, capacity: Sizes) -> Usage {
    let [eden, from, old] =
        [0, 1, 2].map(|i| Occupancy { used: Bytes::kb(used[i]), capacity: Bytes::kb(capacity[i]) });
    Usage { eden, from, to: Occupancy { used: Bytes::ZERO, ..from }, old, metaspace: Bytes::ZERO }
}

fn minor_report(before: Usage, after: Usage, outcome: MinorOutcome) -> Option<MinorReport> {
    let (started, took) = (141_000_000, 6_754_000);
    let summary = Summary { number: 0, started, took, before, after, resized: after };
    Some(MinorReport { summary, outcome })
}

fn full_report(before: Usage, after: Usage, resized: Usage) -> Option<FullReport> {
    let (started, took) = (147_754_000, 3_215_900);
    let summary = Summary { number: 1, started, took, before, after, resized };
    Some(FullReport { summary, phases: [427_000, 96_000, 177_000, 2_515_900] })
}

fn for_allocation(minor: Option<MinorReport>, full: Option<FullReport>) -> Pause {
    Pause { cause: Cause::AllocationFailure, minor, full, planned_full: false }
}

fn done() -> MinorOutcome {
    let mut ages = [Bytes::ZERO; 16];
    (ages[1], ages[3]) = (Bytes(147_456), Bytes(262_296));
    MinorOutcome::Done(Tenuring { ages, desired_survivor_size: Bytes::kb(512), threshold: 15 })
}

pub fn minor() -> Pause {
    let (before, after) = (usage([8192, 400, 0], SCENE), usage([0, 400, 6144], SCENE));
    for_allocation(minor_report(before, after, done()), None)
}

pub fn abandoned() -> Pause {
    let (before, after) = (usage([6144, 444, 6144], SCENE), usage([4540, 0, 8192], SCENE));
    let minor = minor_report(before, before, MinorOutcome::Abandoned);
    for_allocation(minor, full_report(before, after, after))
}

pub fn failed() -> Pause {
    let [before, between, after] =
        [[7357, 0, 9000], [7357, 255, 9000], [6254, 0, 9000]].map(|used| usage(used, SCENE));
    let minor = minor_report(before, between, MinorOutcome::PromotionFailed);
    for_allocation(minor, full_report(between, after, after))
}

/// Old grows to take what a Minor GC promotes, and both generations grow after the Full GC.
pub fn growing() -> Pause {
    let before = usage([4096, 0, 12732], [5632, 640, 13696]);
    let between = usage([0, 0, 16828], [5632, 640, 17800]);
    let resized = usage([0, 0, 16828], [11264, 1408, 28048]);
    for_allocation(minor_report(before, between, done()), full_report(between, between, resized))
}

pub fn for_pretenured_object() -> Pause {
    let after = usage([0, 0, 254], SCENE);
    for_allocation(None, full_report(usage([356, 0, 9000], SCENE), after, after))
}

pub fn system_gc() -> Pause {
    Pause { cause: Cause::SystemGc, planned_full: true, ..for_pretenured_object() }
}

pub fn at_exit() -> Usage {
    let mut usage = usage([0, 0, 0], SCENE);
    (usage.eden.used, usage.old.used) = (Bytes(0x63c830), Bytes(0x800040));
    usage
}
