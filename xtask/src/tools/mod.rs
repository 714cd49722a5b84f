//! One module for each tool. Each prefers a suitable copy that the machine already has.

pub mod chromium;
mod install;
pub mod jdk;
pub mod node;
pub mod rust;
pub mod trunk;
