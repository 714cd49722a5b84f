//! One module for each subcommand. An `Err` is a reason why it could not start.

pub mod check;
pub mod link;
pub mod render;
pub mod run;
