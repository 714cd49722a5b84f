//! The entry point and the flags of the next run: the program's own, until the reader picks others.

use heaplab_api::java::Offer;
use heaplab_api::java::comments::{FlagSet, words};
use heaplab_api::java::entry::EntryPoint;
use heaplab_heap::flags::configure_java;
use heaplab_heap::flags::java::{Fix, JavaConfigured, Notice};
use heaplab_heap::jdk::Jdk;
use heaplab_javac::{CompiledClass, Source};

#[derive(Default)]
pub struct Setup {
    pub offer: Offer,
    /// The ids of the files that `offer` was read from.
    files: Vec<u32>,
    entry: Option<EntryPoint>,
    flags: Option<String>,
}

impl Setup {
    /// The reader's choices outlast an edit, unless it changes the flags in the comments.
    pub fn read(&mut self, files: Vec<u32>, sources: &[Source], classes: &[CompiledClass]) {
        if !files.iter().any(|id| self.files.contains(id)) {
            *self = Setup::default();
        }
        let before = self.sets();
        (self.offer, self.files) = (Offer::of(sources, classes), files);
        if self.sets() != before {
            self.flags = None;
        }
    }

    pub fn entry(&self) -> Option<&EntryPoint> {
        let picked = self.entry.as_ref().filter(|entry| self.offer.entries.contains(entry));
        picked.or(self.offer.default_entry.as_ref())
    }

    /// Another entry point brings its own flags, unless the reader has typed some.
    pub fn enter(&mut self, position: usize) {
        self.entry = self.offer.entries.get(position).cloned();
        if self.sets().contains(&self.line()) {
            self.flags = None;
        }
    }

    /// The sets of flags in the comments, each as a command line.
    pub fn sets(&self) -> Vec<String> {
        self.offer.sets.iter().map(line_of).collect()
    }

    pub fn line(&self) -> String {
        let own = || self.offer.default_flags(self.entry()?).map(line_of);
        self.flags.clone().or_else(own).unwrap_or_default()
    }

    pub fn flags(&self) -> Vec<String> {
        words(&self.line(), 0).into_iter().map(|(flag, _)| flag).collect()
    }

    pub fn set_flags(&mut self, line: String) {
        self.flags = Some(line);
    }

    pub fn configure(&self, jdk: Jdk) -> Result<JavaConfigured, Box<Notice>> {
        configure_java(jdk, &Vec::from_iter(self.flags().iter().map(String::as_str)))
    }

    pub fn fix(&mut self, position: usize, fix: &Fix) {
        let mend = |(index, flag): (usize, String)| match fix {
            _ if index != position => Some(quoted(&flag)),
            Fix::Replace(better) => Some(better.clone()),
            Fix::Drop => None,
        };
        let flags: Vec<_> = self.flags().into_iter().enumerate().filter_map(mend).collect();
        self.flags = Some(flags.join(" "));
    }
}

fn line_of(set: &FlagSet) -> String {
    Vec::from_iter(set.flags.iter().map(|(flag, _)| quoted(flag))).join(" ")
}

/// So that [`words`] reads it back whole.
fn quoted(flag: &str) -> String {
    match flag {
        _ if flag.contains('"') => format!("'{flag}'"),
        _ if flag.contains(|c: char| c.is_whitespace() || c == '\'') => format!("\"{flag}\""),
        _ => flag.to_string(),
    }
}
