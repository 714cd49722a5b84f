//! HotSpot's Serial collector: a copying young generation and a mark-compact old one.
//!
//! | File | Decides |
//! | --- | --- |
//! | `allocation` | where an object is born, and what is tried before OutOfMemoryError |
//! | `pause` | which collections one stop of the program runs |
//! | `minor`, `full` | the two collections |
//! | `tenuring`, `guarantee` | when an object is promoted, and when a Minor GC is safe |
//! | `generations`, `resizing` | the spaces, and their growth from `-Xms` to `-Xmx` |
//! | `cost` | how long it all is said to take |

mod allocation;
mod cost;
mod full;
mod generations;
mod guarantee;
mod minor;
mod pause;
mod resizing;
mod tenuring;

pub use allocation::Placement;
pub use generations::Generations;
pub(crate) use pause::Request;

use crate::config::Config;
use crate::objects::Header;
use crate::report::Pause;
use crate::space::SpaceId;
use crate::units::Bytes;
use allocation::Attempt;
use guarantee::PromotionAverage;
use pause::Stop;
use resizing::Resizing;

#[derive(Clone, Debug, PartialEq)]
pub struct Serial {
    pub(crate) config: Config,
    pub(crate) generations: Generations,
    threshold: u8,
    promotions: PromotionAverage,
    resizing: Resizing,
    /// The last Full GC could not empty Eden, so ordinary allocation rules are relaxed.
    tight: bool,
    attempt: Attempt,
    /// The size of the allocation that is waiting.
    wanted: Bytes,
    stop: Option<Box<Stop>>,
    last_pause: Option<Pause>,
    minor_count: u64,
    full_count: u64,
    /// Virtual nanoseconds.
    clock: u64,
}

impl Serial {
    pub(crate) fn new(config: Config) -> Serial {
        Serial {
            generations: Generations::new(&config),
            threshold: config.max_tenuring_threshold,
            promotions: PromotionAverage::default(),
            resizing: Resizing::default(),
            tight: false,
            attempt: Attempt::First,
            wanted: Bytes::ZERO,
            stop: None,
            last_pause: None,
            minor_count: 0,
            full_count: 0,
            clock: 0,
            config,
        }
    }

    /// Runs after every reference store. It does not look at the value: a test would cost more
    /// than the odd card scanned for nothing.
    #[inline]
    pub(crate) fn write_barrier(&mut self, holder: &Header) {
        if holder.space == SpaceId::Old {
            self.generations.cards.dirty(holder.address());
        }
    }

    /// The tenuring threshold that the next Minor GC will use.
    pub fn threshold(&self) -> u8 {
        self.threshold
    }

    pub fn minor_count(&self) -> u64 {
        self.minor_count
    }

    pub fn full_count(&self) -> u64 {
        self.full_count
    }

    /// Virtual nanoseconds since the start.
    pub fn clock(&self) -> u64 {
        self.clock
    }

    pub(crate) fn pass_time(&mut self, nanos: u64) {
        self.clock = self.clock.saturating_add(nanos);
    }

    pub(crate) fn is_collecting(&self) -> bool {
        self.stop.is_some()
    }

    pub(crate) fn last_pause(&self) -> Option<&Pause> {
        self.last_pause.as_ref()
    }
}
