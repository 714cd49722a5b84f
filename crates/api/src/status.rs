//! The exit codes, which scripts rely on.

use heaplab_scene::Problem;

/// Of several outcomes, the greatest is the command's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Success = 0,
    /// A claim is false, or `java` itself would have exited with 1.
    Failure = 1,
    /// Heaplab could not do what was asked.
    Error = 2,
}

impl Status {
    pub fn of_mistake(mistake: &Problem) -> Status {
        // A flag that only Heaplab refuses has another key.
        if mistake.message.key == "flags.refused" { Status::Failure } else { Status::Error }
    }
}
