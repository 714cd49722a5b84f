//! A program that has started, which its caller advances a slice at a time.

use heaplab_heap::jdk::Jdk;
use heaplab_heap::message::Message;
use heaplab_jvm::{Jvm, Status};

use super::entry::EntryPoint;
use super::launch::MAX_MEMORY;
use crate::console::Console;

/// A millisecond or two.
const SLICE: u32 = 100_000;

pub struct Running {
    pub(super) jvm: Jvm,
    pub jdk: Jdk,
    pub entry: EntryPoint,
    pub flags: Vec<String>,
    /// Why Heaplab ended the run, if the program did not.
    pub stopped_by: Option<Message>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Running,
    /// It cannot go on until it is given input, or told that there is no more.
    NeedsInput,
    Ended {
        exit_code: u8,
    },
}

impl Running {
    /// Runs one slice, and passes on what it printed.
    pub fn advance(&mut self, console: &mut Console) -> Progress {
        self.advance_by(SLICE, console)
    }

    /// A slice of so much work, in the units of [`Jvm::run`].
    pub fn advance_by(&mut self, work: u32, console: &mut Console) -> Progress {
        let status = self.jvm.run(work, &mut ());
        for (stream, bytes) in self.jvm.take_output() {
            console.pass_on(stream, &bytes);
        }
        let why = match status {
            Status::Running => return Progress::Running,
            Status::NeedsInput => return Progress::NeedsInput,
            // A process's exit code is the lowest byte of what it asks for.
            Status::Exited(code) => return Progress::Ended { exit_code: code as u8 },
            Status::Deadlocked => Message::new("launch.deadlocked"),
            Status::OutOfRealMemory => {
                Message::new("launch.real_memory").with("limit", MAX_MEMORY >> 30)
            }
        };
        Progress::Ended { exit_code: console.refuse(self.stopped_by.insert(why)) as u8 }
    }

    /// No bytes stand for the end of the input, as they do in a read.
    pub fn give_input(&mut self, bytes: &[u8]) {
        match bytes {
            [] => self.jvm.close_input(),
            _ => self.jvm.give_input(bytes),
        }
    }
}
