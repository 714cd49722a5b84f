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
    let mut until = Until { line, work: 0 };
    let _ = scene.run(&mut until);
    until.work
}

struct Until {
    line: u32,
    work: usize,
}

impl Until {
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
            Action::Began(position) if position.line > self.line => Break(()),
            _ => self.spend(),
        }
    }
}
