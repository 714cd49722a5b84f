//! A Java virtual machine.
