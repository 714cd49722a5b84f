//! A Java virtual machine.

pub mod verify;
