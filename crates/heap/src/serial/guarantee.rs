//! The promotion guarantee: a Minor GC starts only if old can probably take what it promotes.

use super::Serial;
use crate::event::FullReason;
use crate::units::Bytes;

/// What recent Minor GCs promoted. In single precision, as in HotSpot, so that close calls agree.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct PromotionAverage {
    samples: u32,
    average: f32,
    deviation: f32,
}

impl PromotionAverage {
    pub fn sample(&mut self, promoted: Bytes) {
        self.samples += 1;
        // Early samples weigh more, since there is little history to trust.
        let weight = (100 / self.samples).max(10) as f32;
        let blend = |past: f32, now: f32| (100.0 - weight) * past / 100.0 + weight * now / 100.0;
        let promoted = promoted.0 as f32;
        self.average = blend(self.average, promoted);
        if promoted > 0.0 {
            self.deviation = blend(self.deviation, (promoted - self.average).abs());
        }
    }

    fn padded(&self) -> Bytes {
        Bytes((self.average + 3.0 * self.deviation) as u64)
    }
}

impl Serial {
    /// Why a Minor GC may not start now, if it may not.
    pub(super) fn guarantee_refusal(&self) -> Option<FullReason> {
        let usage = self.generations.usage();
        if usage.to.used > Bytes::ZERO {
            return Some(FullReason::ToSpaceOccupied);
        }
        // Room that old could still grow into counts as free.
        let old_free = self.config.old.max - usage.old.used;
        let (young_used, expected) = (usage.young().used, self.promotions.padded());
        let refusal = FullReason::Refused { old_free, young_used, expected };
        (old_free < young_used.min(expected)).then_some(refusal)
    }
}
