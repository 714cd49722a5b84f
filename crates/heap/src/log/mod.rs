//! The GC log, in each JDK's format.

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LogOptions {}
