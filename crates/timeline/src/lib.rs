//! Time travel over a deterministic [`Machine`].
//!
//! A [`Stepper`] cuts a run into steps worth a sentence each. A [`Timeline`] reaches any of them by
//! a checkpoint and replay. A [`Moment`] is one step as plain data, folded to a readable size.

mod chart;
mod history;
pub mod inspect;
pub mod machine;
pub mod moment;
mod narrator;
mod outline;
pub mod reachability;
pub mod step;
mod stepper;

pub use chart::{Chart, Sample};
pub use history::{Goal, MACHINE_MEMORY, Timeline};
pub use machine::Machine;
pub use moment::Moment;
pub use narrator::Narrator;
pub use outline::{Outline, PhaseSpan};
pub use stepper::{Advance, Stepper};
