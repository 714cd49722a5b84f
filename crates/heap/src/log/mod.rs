//! The GC log, in each JDK's format, with the meaning of every field.
//!
//! JDK 8 prints a pause as one line of nested brackets (`classic`). Later JDKs print many short
//! lines, which `-Xlog` selects by their tags (`unified`). Both end with the same `heap_summary`.

mod classes;
mod classic;
mod clock;
mod decorators;
mod fields;
mod heap_summary;
mod line;
mod metaspace;
pub(crate) mod selection;
mod unified;

use crate::config::Config;
use crate::jdk::Jdk;
use crate::report::{Pause, Usage};
pub use classes::{Origin, UnloadedClass};
use decorators::Columns;
pub use line::{Line, Span};
use selection::Outputs;
use unified::Writer;

/// What the logging flags ask for. The default logs nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct LogOptions {
    pub(crate) classic: classic::Options,
    pub(crate) outputs: Outputs,
    /// The warnings with which a later JDK greets the flags of JDK 8.
    pub(crate) deprecations: Vec<String>,
}

/// Has state because HotSpot pads each column to the widest that it has been so far.
#[derive(Clone, Debug)]
pub struct Log {
    config: Config,
    columns: Columns,
}

impl Log {
    pub fn new(config: &Config) -> Log {
        Log { config: config.clone(), columns: Columns::default() }
    }

    /// What is logged before the program starts.
    pub fn opening(&mut self) -> Vec<Line> {
        match self.config.jdk {
            Jdk::V8 => Vec::new(),
            _ => Writer::new(&self.config, &mut self.columns).opening(),
        }
    }

    pub fn pause(&mut self, pause: &Pause) -> Vec<Line> {
        self.pause_with(pause, &[])
    }

    fn pause_with(&mut self, pause: &Pause, unloaded: &[Line]) -> Vec<Line> {
        match self.config.jdk {
            Jdk::V8 => classic::pause(&self.config, pause, unloaded),
            _ => Writer::new(&self.config, &mut self.columns).pause(pause, unloaded),
        }
    }

    /// The heap as the program leaves it. S0 is the survivor space at the lower address.
    pub fn exit(&mut self, usage: &Usage, from_is_s0: bool, now_nanos: u64) -> Vec<Line> {
        let summary = heap_summary::lines(&self.config, usage, from_is_s0);
        match self.config.jdk {
            Jdk::V8 if self.config.log.classic.details => summary,
            Jdk::V8 => Vec::new(),
            _ => Writer::new(&self.config, &mut self.columns).exit(summary, now_nanos),
        }
    }
}
