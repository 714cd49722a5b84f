//! From Java text or class files to a run, as the `java` command would make it.
//!
//! | File | Job |
//! | --- | --- |
//! | `recognize` | tells Java from a scene |
//! | `comments`, `written` | find the sets of flags in a program's comments |
//! | `entry` | finds the methods that a run can start in |
//! | `choice` | picks one of each, unless the reader must |
//! | `offer` | lists both for a reader to pick from |
//! | `launch`, `running` | start the JVM, and run it in slices |
//! | `recorded` | does all of it for one text, and keeps the output |

pub mod choice;
pub mod comments;
pub mod entry;
mod launch;
mod offer;
mod recognize;
mod recorded;
mod running;
mod written;

pub use launch::{JavaOptions, Program, launch, start};
pub use offer::Offer;
pub use recognize::is_java;
pub(crate) use recognize::refuse;
pub use recorded::RecordedRun;
pub use running::{Progress, Running};
