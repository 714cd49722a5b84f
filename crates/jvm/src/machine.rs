//! The machine's state, and the loop that takes turns between the program and the collector.

use heaplab_heap::Heap;
use heaplab_heap::event::Observer;
use heaplab_heap::flags::Runtime;
use heaplab_heap::flags::java::Stream;
use heaplab_heap::jdk::Jdk;
use heaplab_heap::log::{Line, Log};

use crate::classes::Classes;
use crate::code::Code;
use crate::dynamic::Dynamic;
use crate::memory::Memory;
use crate::natives::Host;
use crate::start::BootClasses;
use crate::threads::Threads;
use crate::trap::Trap;

#[derive(Clone)]
pub struct Jvm {
    pub(crate) heap: Heap,
    pub(crate) memory: Memory,
    pub(crate) classes: Classes,
    pub(crate) code: Code,
    pub(crate) dynamic: Dynamic,
    pub(crate) threads: Threads,
    pub(crate) host: Host,
    pub(crate) runtime: Runtime,
    pub(crate) library: BootClasses,
    pub(crate) log: Log,
    pub(crate) memory_limit: usize,
    pub(crate) ending: Option<Status>,
    pub(crate) output: Vec<(Stream, Vec<u8>)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Running,
    /// It can do nothing until it is given input, or its input is closed.
    NeedsInput,
    Exited(i32),
    /// Every thread waits for another, or for ever.
    Deadlocked,
    /// It has taken more of the real memory than its limit.
    OutOfRealMemory,
}

impl Jvm {
    /// Does about so much work: a unit is one call, one turn of a loop or one step of a collection.
    /// How a run is cut into slices never changes it.
    pub fn run(&mut self, mut work: u32, observer: &mut impl Observer) -> Status {
        while work > 0 && self.ending.is_none() {
            if self.heap.is_collecting() {
                if self.collect(&mut work, observer).is_break() {
                    break;
                }
            } else if let Some(stall) = self.schedule() {
                return stall;
            } else {
                self.take_turn(&mut work);
                work = work.saturating_sub(1);
            }
        }
        self.ending.unwrap_or(Status::Running)
    }

    fn take_turn(&mut self, work: &mut u32) {
        let mut result = match self.threads.current_mut().raising.take() {
            Some(raise) => self.raise(raise),
            None => self.interpret(work),
        };
        while let Err(trap) = result {
            result = match trap {
                Trap::Call(upcall) => self.call_up(&upcall),
                Trap::Raise(raise) => self.raise(*raise),
                Trap::Throw(exception) => return self.unwind(exception),
                Trap::Collect => return self.note_collection(),
                Trap::Block => return self.suspend(),
                Trap::Yield => return self.threads.end_turn(),
            };
        }
    }

    pub fn heap(&self) -> &Heap {
        &self.heap
    }

    pub(crate) fn jdk(&self) -> Jdk {
        self.heap.config().jdk
    }

    /// Roughly the real memory that the machine takes.
    pub fn footprint(&self) -> usize {
        let own = [self.memory.footprint(), self.classes.footprint(), self.threads.footprint()];
        self.heap.footprint() + own.iter().sum::<usize>() + self.host.footprint()
    }

    /// Stops the run if it could not take so many more bytes of real memory.
    pub(crate) fn check_footprint(&mut self, more: usize) -> Result<(), Trap> {
        if self.footprint().saturating_add(more) <= self.memory_limit {
            return Ok(());
        }
        self.ending = Some(Status::OutOfRealMemory);
        Err(Trap::Block)
    }

    /// What has been printed since the last call, the GC log included.
    pub fn take_output(&mut self) -> Vec<(Stream, Vec<u8>)> {
        std::mem::take(&mut self.output)
    }

    pub(crate) fn print(&mut self, stream: Stream, bytes: &[u8]) {
        match self.output.last_mut() {
            Some((last, text)) if *last == stream => text.extend(bytes),
            _ => self.output.push((stream, bytes.to_vec())),
        }
    }

    pub(crate) fn print_log(&mut self, lines: Vec<Line>) {
        lines.iter().for_each(|line| self.print(Stream::Out, format!("{line}\n").as_bytes()));
    }

    pub(crate) fn halt(&mut self, code: i32) {
        let generations = self.heap.generations();
        let from_is_s0 = generations.from() == heaplab_heap::space::SpaceId::S0;
        let summary = self.log.exit(&generations.usage(), from_is_s0, self.now());
        self.print_log(summary);
        self.ending = Some(Status::Exited(code));
    }

    /// Virtual nanoseconds since the start.
    pub(crate) fn now(&self) -> u64 {
        self.heap.collector().clock()
    }
}
