//! The scene language: a heap built by one statement a line. `docs/scenes.md` is its reference.
//!
//! Text becomes a [`Program`], a [`Scene`] runs it, and [`edit`] turns a gesture back into text.

pub mod edit;
pub mod highlight;
mod parse;
mod problem;
mod run;
mod symbols;
pub mod syntax;

pub use parse::{MAX_SOURCE, lines, lone_example};
pub use problem::{Problem, Span};
pub use run::{MAX_MEMORY, Scene, Verdict};
pub use syntax::Program;
