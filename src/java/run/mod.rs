//! Running the program: the panel at the right, and the console in it.
//!
//! `setup` is what the next run will use, `process` is the latest run, and `output` is what it
//! printed. `panel` and `screen` draw them.

mod output;
mod panel;
mod process;
mod screen;
mod setup;
#[cfg(test)]
mod tests;

use heaplab_heap::flags::java::Fix;
use heaplab_heap::message::Message;
use heaplab_javac::{CompiledClass, Source};

use super::work::Work;
use super::{Command, Fetch, JavaTab};
use process::{Phase, Process};
use setup::Setup;

#[derive(Default)]
pub struct Runner {
    pub view: View,
    setup: Setup,
    process: Option<Process>,
    /// The fingerprint of the source that `process` was compiled from.
    source: u32,
    /// Why the last press of Run started nothing.
    obstacle: Option<Message>,
}

/// What the panel at the right shows.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum View {
    #[default]
    Classes,
    Console,
}

#[derive(Clone)]
pub enum Action {
    Show(View),
    Start,
    Stop,
    SetFlags(String),
    /// A position among the entry points.
    Enter(usize),
    /// Of the flag at this position.
    Fix(usize, Fix),
    /// The process has moved to another phase.
    Redraw,
}

impl Runner {
    /// Takes a program that has just compiled. Searching it costs time, so a hidden console waits.
    pub fn read(&mut self, work: &Work, classes: &[CompiledClass]) {
        self.obstacle = None;
        if self.view == View::Console {
            let sources = work.files.iter().map(|it| Source { name: &it.name, text: &it.text });
            let files = work.files.iter().map(|file| file.id).collect();
            self.setup.read(files, &Vec::from_iter(sources), classes);
        }
    }

    fn phase(&self) -> Option<Phase> {
        self.process.as_ref().map(Process::phase)
    }
}

impl JavaTab {
    pub(super) fn act(&mut self, action: Action) {
        match action {
            Action::Show(View::Classes) => self.runner.view = View::Classes,
            Action::Show(View::Console) => self.open_console(),
            Action::Start => self.start(),
            Action::Stop => self.runner.process.iter().for_each(Process::stop),
            Action::SetFlags(line) => self.runner.setup.set_flags(line),
            Action::Enter(position) => self.runner.setup.enter(position),
            Action::Fix(position, fix) => {
                self.runner.setup.fix(position, &fix);
                if self.runner.phase() == Some(Phase::Refused) {
                    self.start();
                }
            }
            Action::Redraw => {}
        }
    }

    fn open_console(&mut self) {
        self.runner.view = View::Console;
        self.save_and_compile();
    }

    /// The run before is given up only if there is a new one to take its place.
    fn start(&mut self) {
        self.open_console();
        let Fetch::Ready(library) = self.library.clone() else { return };
        let is_broken = self.refusal.is_some() || self.findings.iter().any(|it| it.is_error);
        let runner = &mut self.runner;
        match runner.setup.entry() {
            _ if is_broken => runner.obstacle = Some(Message::new("run.blocked")),
            None => runner.obstacle = Some(Message::new("launch.no_entry")),
            Some(entry) => {
                let moved = self.commands.reform(|()| Command::Run(Action::Redraw));
                let process = Process::start(&runner.setup, entry, self.jdk, library, moved);
                (runner.process, runner.source) = (Some(process), self.work.fingerprint());
            }
        }
    }
}
