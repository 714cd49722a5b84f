//! A Java virtual machine, whose objects live on Heaplab's heap.
//!
//! | Module | Job |
//! | --- | --- |
//! | `classes` | Loading, linking, initialization and unloading |
//! | [`verify`] | Format checks and the verifier |
//! | `code` | A method's bytecode, decoded ahead into operations on slots |
//! | `interpreter` | Runs those operations, calls and exceptions |
//! | `memory` | Objects, arrays, strings and roots |
//! | `threads` | Green threads and monitors, on a virtual clock |
//! | `natives`, `dynamic` | The library's native methods, and the code behind `invokedynamic` |
//!
//! Nothing here recurses into Java or blocks: see [`trap`]. So a [`Jvm`] can stop anywhere, and a
//! clone of it runs on exactly as the original would.

mod classes;
mod code;
mod dynamic;
mod interpreter;
mod machine;
mod memory;
mod natives;
mod start;
mod threads;
pub mod trap;
pub mod verify;

pub use heaplab_heap::flags::java::Stream;
pub use machine::{Jvm, Status};
pub use memory::Forgotten;
pub use start::{BootClasses, Launch};
