//! One module for each subcommand. An `Err` is a reason why it could not start.

pub mod check;
pub mod compile;
pub mod javap;
pub mod link;
pub mod render;
pub mod run;

use heaplab_heap::jdk::Jdk;

fn jdk(number: &str) -> Result<Jdk, &'static str> {
    heaplab_api::compile::parse_jdk(number).ok_or("use 8, 17, 21 or 25")
}
