//! Java programs, from source to what they print.

mod damaged;
mod harness;
mod machine;
mod recorded;
mod tampering;
