//! Format checking and verification, by example and against real JVMs.

mod assemble;
mod differential;
mod faults;
mod limits;
mod mutate;
mod real;
mod sound_classes;
mod world;
