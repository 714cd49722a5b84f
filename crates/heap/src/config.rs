//! What the flags decide, once HotSpot's defaults and rounding have been applied.

use crate::jdk::Jdk;
use crate::log::LogOptions;
use crate::units::Bytes;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    pub jdk: Jdk,
    pub young: Bounds,
    pub old: Bounds,
    pub new_ratio: u64,
    pub survivor_ratio: u64,
    /// Up to 16 after JDK 8. Ages stop at 15, so at 16 no object is ever old enough.
    pub max_tenuring_threshold: u8,
    /// The threshold stays at its maximum, however full the survivor space is.
    pub never_tenure: bool,
    pub target_survivor_ratio: u64,
    /// Zero turns pretenuring off.
    pub pretenure_size_threshold: Bytes,
    pub mark_sweep_dead_ratio: u64,
    pub mark_sweep_always_compact_count: u64,
    pub min_heap_free_ratio: u64,
    pub max_heap_free_ratio: u64,
    pub disable_explicit_gc: bool,
    pub log: LogOptions,
}

/// A generation starts at `initial`, and may be resized between that and `max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub initial: Bytes,
    pub max: Bytes,
}

impl Config {
    /// Generations are multiples of this, and so as a rule are the spaces in them.
    pub const GRAIN: Bytes = Bytes::kb(64);

    /// The capacity of each survivor space in a young generation of this size.
    pub fn survivor_capacity(&self, young: Bytes) -> Bytes {
        // Rounding the survivor spaces down can leave a smaller young with a larger Eden.
        let eden = |young| young - self.survivor_share(young) - self.survivor_share(young);
        let half_excess = Bytes(eden(young).saturating_sub(eden(self.young.max)).0 / 2);
        let grain = self.jdk.rules().eden_excess_grain;
        self.survivor_share(young) + grain.map_or(Bytes::ZERO, |grain| half_excess.round_up(grain))
    }

    fn survivor_share(&self, young: Bytes) -> Bytes {
        let share = Bytes(young.0 / self.survivor_ratio.saturating_add(2));
        share.round_down(Config::GRAIN).max(Config::GRAIN)
    }
}
