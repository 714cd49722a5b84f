//! The memory pools and collectors that `java.lang.management` shows, and their history.

use heaplab_heap::config::Config;
use heaplab_heap::jdk::Jdk;
use heaplab_heap::report::{Occupancy, Pause, Summary, Usage};
use heaplab_heap::units::Bytes;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pool {
    Eden,
    Survivor,
    Tenured,
    Metaspace,
}

/// The collectors of Minor and of Full GCs, and the pools that each works on.
pub const COLLECTORS: [(&str, &[Pool]); 2] = [
    ("Copy", &[Pool::Eden, Pool::Survivor]),
    ("MarkSweepCompact", &[Pool::Eden, Pool::Survivor, Pool::Tenured]),
];

impl Pool {
    /// In the order in which this JDK lists them.
    pub fn all(jdk: Jdk) -> [Pool; 4] {
        match jdk {
            Jdk::V8 => [Pool::Metaspace, Pool::Eden, Pool::Survivor, Pool::Tenured],
            _ => [Pool::Metaspace, Pool::Tenured, Pool::Eden, Pool::Survivor],
        }
    }

    pub fn name(self) -> &'static str {
        ["Eden Space", "Survivor Space", "Tenured Gen", "Metaspace"][self as usize]
    }

    pub fn occupancy(self, usage: &Usage) -> Occupancy {
        let used = usage.metaspace;
        let metaspace = Occupancy { used, capacity: used.round_up(Config::GRAIN) };
        [usage.eden, usage.from, usage.old, metaspace][self as usize]
    }

    /// Its capacity when the generations have these sizes.
    pub fn capacity(self, config: &Config, young: Bytes, old: Bytes) -> Bytes {
        let survivor = config.survivor_capacity(young);
        [young - survivor - survivor, survivor, old, Bytes::ZERO][self as usize]
    }
}

#[derive(Clone, Copy, Default)]
pub struct History {
    /// For each of [`COLLECTORS`].
    pub counts: [u64; 2],
    pub nanos: [u64; 2],
    /// For each pool.
    pub peaks: [Occupancy; 4],
    pub after_collection: [Occupancy; 4],
}

impl History {
    pub fn record(&mut self, pause: &Pause) {
        let (minor, full) = (pause.minor.as_ref(), pause.full.as_ref());
        let summaries = [minor.map(|it| it.summary), full.map(|it| it.summary)];
        for (collector, summary) in summaries.into_iter().enumerate() {
            let Some(Summary { took, before, resized, .. }) = summary else { continue };
            self.counts[collector] += 1;
            self.nanos[collector] += took;
            [before, resized].iter().for_each(|usage| self.note_peaks(usage));
            for &pool in COLLECTORS[collector].1 {
                self.after_collection[pool as usize] = pool.occupancy(&resized);
            }
        }
    }

    /// Use falls only in a collection, so a look before each one misses no peak.
    pub fn note_peaks(&mut self, usage: &Usage) {
        for pool in Pool::all(Jdk::default()) {
            let (peak, now) = (&mut self.peaks[pool as usize], pool.occupancy(usage));
            (peak.used, peak.capacity) = (peak.used.max(now.used), peak.capacity.max(now.capacity));
        }
    }
}
