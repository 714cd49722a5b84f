//! What the command and the JavaScript API both do with a text.
//!
//! [`check`] and [`run`] return values. The command uses the parts beneath them, and hands in a
//! [`Terminal`](console::Terminal) so that output is written as it comes. [`java`] starts a
//! Java program for both.

mod capture;
mod check;
pub mod compile;
pub mod console;
pub mod diagnostics;
pub mod java;
mod run;
pub mod status;
mod text;

pub use capture::Capture;
pub use check::{Checked, Failure, check};
pub use run::{Prose, Ran, RunOptions, Transcript, narrate, run};
pub use text::{Text, resolve, scene_of};
