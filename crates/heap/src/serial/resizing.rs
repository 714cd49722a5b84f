//! Growth from `-Xms` to `-Xmx`, and back. Old follows the live data, and young follows old.

use super::Serial;
use crate::config::Config;
use crate::space::BumpSpace;
use crate::space::SpaceId::{Eden, Old, S0, S1};
use crate::units::Bytes;

const PAGE: Bytes = Bytes::kb(4);
/// `MinHeapDeltaBytes`: a smaller change is not worth asking the operating system for.
const MIN_DELTA: Bytes = Bytes::kb(192);
/// `NewSizeThreadIncrease`, for the one thread that is not a daemon.
const PER_THREAD: Bytes = Bytes(5320);

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Resizing {
    /// The percentage of the excess that the next Full GC may give back: 0, 10, 40, then 100. One
    /// quiet moment should not undo the growth.
    shrink_factor: u64,
}

/// Grows old by the object's whole size, if it does not fit as things are.
#[inline]
pub(super) fn grow_to_fit(old: &mut BumpSpace, size: Bytes, config: &Config) {
    if size > old.free() {
        grow(old, size.max(MIN_DELTA), config);
    }
}

fn grow(old: &mut BumpSpace, by: Bytes, config: &Config) {
    old.capacity += by.round_up(PAGE).min(config.old.max - old.capacity);
}

/// The capacity of which `used` leaves `percent` free. In floating point, as in HotSpot, where a
/// byte lost to rounding can become a page.
fn capacity_with_free(used: Bytes, percent: u64) -> Bytes {
    Bytes((used.0 as f64 / (1.0 - percent as f64 / 100.0)) as u64)
}

impl Serial {
    /// After a Full GC, keeps old's free share between `MinHeapFreeRatio` and `MaxHeapFreeRatio`.
    pub(super) fn resize_old(&mut self, before_promotions: Bytes) {
        let (config, old) = (&self.config, &mut self.generations[Old]);
        let shrink_factor = std::mem::take(&mut self.resizing.shrink_factor);
        let with_free = |percent| capacity_with_free(old.top, percent).max(config.old.initial);
        let least = with_free(config.min_heap_free_ratio);
        let most = with_free(config.max_heap_free_ratio);

        if old.capacity < least {
            if least - old.capacity >= MIN_DELTA {
                grow(old, least - old.capacity, config);
            }
            return;
        }
        let mut excess = Bytes::ZERO;
        if old.capacity > most {
            excess = Bytes((old.capacity - most).0 / 100 * shrink_factor);
            self.resizing.shrink_factor = (shrink_factor * 4).clamp(10, 100);
        }
        // What this pause's promotions added goes back at once, if it proved needless.
        let borrowed = old.capacity.saturating_sub(before_promotions.max(least));
        let excess = excess.max(borrowed);
        if excess >= MIN_DELTA {
            old.capacity -= excess.round_down(PAGE);
        }
    }

    /// Keeps young at old / `NewRatio`. Its boundaries can move only where no object lies.
    pub(super) fn resize_young(&mut self) {
        let (config, generations) = (&self.config, &mut self.generations);
        if !generations[S0].is_empty() || !generations[S1].is_empty() {
            return;
        }
        let share = Bytes(generations[Old].capacity.0 / config.new_ratio.max(1)) + PER_THREAD;
        let desired = share.round_up(Config::GRAIN).min(config.young.max).max(config.young.initial);
        let (young, eden_used) = (generations.young_size(), generations[Eden].top);
        if desired > young || (desired < young && eden_used == Bytes::ZERO) {
            let room = Bytes((desired - eden_used).0 / 2);
            let survivor = config.survivor_capacity(desired);
            // The survivor spaces give way to what Eden still holds.
            let survivor = if survivor <= room { survivor } else { room.round_down(Config::GRAIN) };
            generations.divide_young(desired, survivor);
        }
    }
}
