//! Java programs, from source to what they print.

mod harness;
mod recorded;
