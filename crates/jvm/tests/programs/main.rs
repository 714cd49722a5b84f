//! Java programs, from source to what they print.

mod damaged;
mod harness;
mod machine;
mod raw_memory;
mod recorded;
mod tampering;
