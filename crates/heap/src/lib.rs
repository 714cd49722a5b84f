//! A Java heap with HotSpot's sizes, addresses and rules, whose collections can pause after any
//! object and say what they just did.
//!
//! - [`Heap`] is what a machine allocates from.
//! - [`serial`] is the collector: start reading there.
//! - [`parts`] and [`space`] are what collectors are made of.
//! - [`flags`] and [`log`] are HotSpot's command line and its GC log.

pub mod config;
pub mod event;
pub mod flags;
mod heap;
pub mod jdk;
pub mod log;
pub mod message;
pub mod objects;
pub mod parts;
pub mod report;
pub mod serial;
pub mod sort;
pub mod space;
pub mod units;

pub use heap::{Allocation, Heap, Roots};
