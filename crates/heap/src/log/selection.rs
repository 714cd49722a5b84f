//! Which lines of unified logging are wanted, and by which output.

pub use super::decorators::Decorators;

/// From the quietest to the most talkative.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Off,
    Error,
    Warning,
    Info,
    Debug,
    Trace,
}

impl Level {
    pub const ALL: [Level; 6] =
        [Level::Off, Level::Error, Level::Warning, Level::Info, Level::Debug, Level::Trace];

    pub fn name(self) -> &'static str {
        ["off", "error", "warning", "info", "debug", "trace"][self as usize]
    }
}

/// A set of tags that Heaplab logs under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Gc,
    Init,
    Start,
    Age,
    Promotion,
    PhasesStart,
    Phases,
    Heap,
    Metaspace,
    Cpu,
    HeapExit,
    Exit,
    ClassLoad,
    ClassUnload,
}

/// In the order of `Topic`.
const TAG_SETS: [&str; 14] = [
    "gc",
    "gc,init",
    "gc,start",
    "gc,age",
    "gc,promotion",
    "gc,phases,start",
    "gc,phases",
    "gc,heap",
    "gc,metaspace",
    "gc,cpu",
    "gc,heap,exit",
    "gc,exit",
    "class,load",
    "class,unload",
];

impl Topic {
    pub fn tags(self) -> &'static str {
        TAG_SETS[self as usize]
    }
}

/// One item of an `-Xlog` list, such as `gc+heap*=debug`.
#[derive(Clone, Debug)]
pub struct Selection {
    pub tags: Vec<&'static str>,
    /// Lines that have more tags than these match too.
    pub wildcard: bool,
    pub level: Level,
}

impl Selection {
    pub fn info(tags: &[&'static str], wildcard: bool) -> Selection {
        Selection { tags: tags.to_vec(), wildcard, level: Level::Info }
    }

    fn matches(&self, tag_set: &str) -> bool {
        self.tags.iter().all(|&wanted| tag_set.split(',').any(|tag| tag == wanted))
            && (self.wildcard || tag_set.split(',').count() == self.tags.len())
    }

    pub fn matches_any_topic(&self) -> bool {
        TAG_SETS.iter().any(|tag_set| self.matches(tag_set))
    }
}

/// Standard output or a file. Heaplab has one log, where all of them end up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output {
    name: String,
    levels: [Level; TAG_SETS.len()],
    pub decorators: Decorators,
}

impl Output {
    /// A later selection overrides an earlier one for the topics that both match.
    pub fn select(&mut self, selection: &Selection) {
        for (level, tag_set) in self.levels.iter_mut().zip(TAG_SETS) {
            if selection.matches(tag_set) {
                *level = selection.level;
            }
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outputs(Vec<Output>);

impl Outputs {
    /// The output of this name, which starts silent if it is new.
    pub fn named(&mut self, name: &str) -> &mut Output {
        let index = self.0.iter().position(|output| output.name == name).unwrap_or_else(|| {
            let (levels, decorators) = ([Level::Off; TAG_SETS.len()], Decorators::default());
            self.0.push(Output { name: name.to_string(), levels, decorators });
            self.0.len() - 1
        });
        &mut self.0[index]
    }

    /// Drops the outputs that are files.
    pub fn drop_files(&mut self) {
        self.0.retain(|output| matches!(&*output.name, "stdout" | "stderr"));
    }

    /// A line is logged once, as the first output that wants it would decorate it.
    pub fn wanting(&self, level: Level, topic: Topic) -> Option<Decorators> {
        let output = self.0.iter().find(|output| output.levels[topic as usize] >= level)?;
        Some(output.decorators)
    }
}
