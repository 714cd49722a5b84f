//! One module for each tool. Each prefers a suitable copy that the machine already has.

pub mod chromium;
pub mod firefox;
mod install;
pub mod jdk;
pub mod node;
pub mod rust;
pub mod trunk;
