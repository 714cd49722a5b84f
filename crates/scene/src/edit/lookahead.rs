//! Looks ahead in a scene for no longer than a gesture can wait.

use std::ops::ControlFlow::{self, Break, Continue};

use heaplab_heap::event::{Event, Observer};
use heaplab_heap::objects::Objects;
use heaplab_timeline::Machine;
use heaplab_timeline::machine::{Action, Watcher};

use crate::run::Scene;

/// A gesture is drawn within a frame, so one look ahead gets a few milliseconds of work.
const MAX_WORK: usize = 100_000;

/// Runs until a statement below `line` begins, or time is up. Returns the work done.
pub(super) fn run_through(scene: &mut Scene, line: u32) -> usize {
    Until::run(scene, line).work
}

/// The lines that end in OutOfMemoryError, as far as there is time to look.
pub(super) fn exhausting_lines(mut scene: Scene) -> Vec<u32> {
    Until::run(&mut scene, u32::MAX).exhausting
}

#[derive(Default)]
struct Until {
    line: u32,
    work: usize,
    running: u32,
    exhausting: Vec<u32>,
}

impl Until {
    fn run(scene: &mut Scene, line: u32) -> Until {
        let mut until = Until { line, ..Until::default() };
        let _ = scene.run(&mut until);
        until
    }

    fn spend(&mut self) -> ControlFlow<()> {
        self.work += 1;
        if self.work == MAX_WORK { Break(()) } else { Continue(()) }
    }
}

impl Observer for Until {
    fn see(&mut self, _: Event, _: &Objects) -> ControlFlow<()> {
        self.spend()
    }
}

impl Watcher for Until {
    fn act(&mut self, action: Action) -> ControlFlow<()> {
        match action {
            Action::Began(position) if position.line > self.line => return Break(()),
            Action::Began(position) => self.running = position.line,
            Action::OutOfMemory { .. } => self.exhausting.push(self.running),
            _ => {}
        }
        self.spend()
    }
}
