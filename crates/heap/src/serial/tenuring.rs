//! When a young object moves to old.

use super::Serial;
use crate::event::{Event, Promotion};
use crate::objects::Header;
use crate::report::Tenuring;
use crate::space::SpaceId;
use crate::units::Bytes;

/// The header has four bits for the age.
pub(super) const MAX_AGE: u8 = 15;

/// Why a live young object must move to old, if it must.
#[inline]
pub(super) fn promotion(object: &Header, threshold: u8, survivor_free: Bytes) -> Option<Promotion> {
    if object.age >= threshold {
        return Some(Promotion::OldEnough { threshold });
    }
    (object.size() > survivor_free).then_some(Promotion::NoRoom { survivor_free })
}

impl Serial {
    /// The dynamic threshold: the first age at which the survivors so far, summed from the
    /// youngest, crowd the survivor space. Promoting those next time keeps room for newcomers.
    pub(super) fn adjust_threshold(&mut self, ages: [Bytes; 16]) -> (Tenuring, Event) {
        let capacity = self.generations[SpaceId::S0].capacity;
        let desired = capacity.percent(self.config.target_survivor_ratio).round_down(Bytes::WORD);
        let up_to = |age: u8| ages.iter().take(usize::from(age) + 1).copied().sum::<Bytes>();
        let max = self.config.max_tenuring_threshold;
        let crowded = (1..max).find(|&age| up_to(age) > desired);
        let threshold = crowded.filter(|_| !self.config.never_tenure).unwrap_or(max);

        let was = std::mem::replace(&mut self.threshold, threshold);
        let event = match was == threshold {
            true => Event::Passed,
            false => Event::Threshold { was, crowd: up_to(threshold), desired },
        };
        (Tenuring { ages, desired_survivor_size: desired, threshold }, event)
    }
}
