pub mod config;
pub mod flags;
pub mod jdk;
pub mod log;
pub mod message;
pub mod report;
pub mod units;
