//! From Java text or class files to a run, as the `java` command would make it.
//!
//! | File | Job |
//! | --- | --- |
//! | `recognize` | tells Java from a scene |
//! | `comments`, `written` | find the sets of flags in a program's comments |
//! | `entry` | finds the methods that a run can start in |
//! | `choice` | picks one of each, unless the reader must |

pub mod choice;
pub mod comments;
pub mod entry;
mod recognize;
mod written;

pub use recognize::is_java;
pub(crate) use recognize::refuse;
