//! The unified logging of JDK 9 and later: short lines, each with a level and a set of tags.

use super::decorators::Columns;
use super::fields::{self, Change, megabytes};
use super::selection::{Level, Topic};
use super::{Line, Span, clock, metaspace};
use crate::config::Config;
use crate::jdk::Jdk;
use crate::message::Message;
use crate::report::{
    Cause, FullReport, MinorOutcome, MinorReport, Pause, Summary, Tenuring, Usage,
};

const PHASES: [(&str, &str); 4] = [
    ("Phase 1: Mark live objects", "log.phase_mark"),
    ("Phase 2: Compute new object addresses", "log.phase_compute"),
    ("Phase 3: Adjust pointers", "log.phase_adjust"),
    ("Phase 4: Move objects", "log.phase_move"),
];

pub struct Writer<'a> {
    config: &'a Config,
    columns: &'a mut Columns,
    now: u64,
    /// The collection that is under way, whose number each line starts with.
    collection: Option<u64>,
    lines: Vec<Line>,
}

impl<'a> Writer<'a> {
    pub fn new(config: &'a Config, columns: &'a mut Columns) -> Writer<'a> {
        Writer { config, columns, now: 0, collection: None, lines: Vec::new() }
    }

    pub fn opening(mut self) -> Vec<Line> {
        for warning in &self.config.log.deprecations {
            let line = Span::new(warning, Message::new("log.deprecated"));
            self.write_at(Level::Warning, Topic::Gc, line.into());
        }
        if self.config.jdk >= Jdk::V21 {
            self.skip(Topic::Init);
        }
        self.write(Topic::Gc, Span::new("Using Serial", Message::new("log.using_serial")).into());
        self.skip(Topic::Init);
        self.skip(Topic::Metaspace);
        self.lines
    }

    pub fn pause(mut self, pause: &Pause, unloaded: &[Line]) -> Vec<Line> {
        // Up to JDK 21 the generations are reported once a pause, from its start to its end.
        let reports_once = self.config.jdk <= Jdk::V21 && pause.full.is_some();
        if let Some(minor) = &pause.minor {
            self.minor(pause.cause, minor, reports_once);
        }
        if let Some(full) = &pause.full {
            let earlier = pause.minor.as_ref().filter(|_| reports_once);
            let first = earlier.map_or(&full.summary, |minor| &minor.summary);
            self.full(pause.cause, full, &first.before, unloaded);
        }
        self.lines
    }

    pub fn exit(mut self, summary: Vec<Line>, now: u64) -> Vec<Line> {
        self.now = now;
        let topic = if self.config.jdk <= Jdk::V21 { Topic::HeapExit } else { Topic::Exit };
        for line in summary {
            self.write(topic, line);
        }
        self.lines
    }

    pub fn class_loaded(mut self, body: Line, now: u64) -> Option<Line> {
        self.now = now;
        self.write(Topic::ClassLoad, body);
        self.lines.pop()
    }

    fn minor(&mut self, cause: Cause, minor: &MinorReport, leaves_figures_to_full: bool) {
        let key = match minor.outcome {
            MinorOutcome::Abandoned => "log.minor_abandoned",
            _ => "log.minor",
        };
        let summary = &minor.summary;
        let title = self.start(summary, Span::new("Pause Young", Message::new(key)), cause);
        self.now += summary.took;
        match &minor.outcome {
            MinorOutcome::Done(tenuring) => self.tenuring(tenuring),
            MinorOutcome::PromotionFailed => {
                let failed = Span::new("Promotion failed", Message::new("log.promotion_failed"));
                self.write(Topic::Promotion, failed.into());
            }
            MinorOutcome::Abandoned => {}
        }
        if leaves_figures_to_full {
            self.finish(title, summary, &summary.after);
        } else {
            self.generations(&summary.before, &summary.resized);
            self.finish(title, summary, &summary.resized);
        }
    }

    fn full(&mut self, cause: Cause, full: &FullReport, before: &Usage, mut unloaded: &[Line]) {
        let summary = &full.summary;
        let title = self.start(summary, Span::new("Pause Full", Message::new("log.full")), cause);
        for ((name, key), took) in PHASES.into_iter().zip(full.phases) {
            let phase = Line::from(Span::new(name, Message::new(key)));
            self.announce(Topic::Phases, Topic::PhasesStart, &phase);
            // Classes are unloaded in the first phase, in lines that lack the collection's number.
            let collection = self.collection.take();
            for class in std::mem::take(&mut unloaded) {
                self.write(Topic::ClassUnload, class.clone());
            }
            self.collection = collection;
            self.now += took;
            self.write(Topic::Phases, phase.then(" ").then(duration("log.phase_time", took)));
        }
        self.now = summary.started + summary.took;
        self.generations(before, &summary.resized);
        self.finish(title, summary, &summary.resized);
    }

    /// Returns the title, which the collection's last line repeats.
    fn start(&mut self, summary: &Summary, kind: Span, cause: Cause) -> Line {
        self.now = summary.started;
        self.collection = Some(summary.number);
        let title = Line::from(kind).then(" ").then(fields::cause(self.config.jdk, cause));
        self.announce(Topic::Gc, Topic::Start, &title);
        title
    }

    fn finish(&mut self, title: Line, summary: &Summary, after: &Usage) {
        let change = Change { before: summary.before.heap(), after: after.heap() };
        let line = title.then(" ").then(change.brief("log.heap_change", megabytes));
        self.write(Topic::Gc, line.then(" ").then(duration("log.pause_time", summary.took)));
        let time = clock::seconds(summary.took, 2);
        let times = format!("User={time}s Sys=0.00s Real={time}s");
        self.write(Topic::Cpu, Span::new(times, Message::new("log.cpu")).into());
    }

    fn tenuring(&mut self, tenuring: &Tenuring) {
        let (threshold, max) = (tenuring.threshold, self.config.max_tenuring_threshold);
        self.write_at(Level::Debug, Topic::Age, fields::threshold(tenuring, "max threshold", max));
        let heading = match self.config.jdk {
            Jdk::V25 => "Age table:".to_string(),
            _ => format!("Age table with threshold {threshold} (max threshold {max})"),
        };
        let heading = Span::new(heading, Message::new("log.age_table"));
        self.write_at(Level::Trace, Topic::Age, heading.into());
        for row in fields::age_table(tenuring) {
            self.write_at(Level::Trace, Topic::Age, row);
        }
    }

    fn generations(&mut self, before: &Usage, after: &Usage) {
        let change = |before, after, key| Change { before, after }.with_both_capacities(key);
        let young = Line::from(fields::def_new())
            .then(": ")
            .then(change(before.young(), after.young(), "log.young_change"))
            .then(" Eden: ")
            .then(change(before.eden, after.eden, "log.eden_change"))
            .then(" From: ")
            .then(change(before.from, after.from, "log.from_change"));
        self.write(Topic::Heap, young);
        let old = change(before.old, after.old, "log.old_change");
        self.write(Topic::Heap, Line::from(fields::tenured()).then(": ").then(old));
        self.write(Topic::Metaspace, metaspace::change(before.metaspace, after.metaspace).into());
    }

    /// The start of timed work is logged only if its end will be.
    fn announce(&mut self, end: Topic, start: Topic, title: &Line) {
        if self.config.log.outputs.wanting(Level::Info, end).is_some() {
            self.write(start, title.clone());
        }
    }

    /// Leaves out start-up lines about the machine, but keeps the width that they give the tags.
    fn skip(&mut self, topic: Topic) {
        let kept = self.lines.len();
        self.write(topic, Line::default());
        self.lines.truncate(kept);
    }

    fn write(&mut self, topic: Topic, body: Line) {
        self.write_at(Level::Info, topic, body);
    }

    fn write_at(&mut self, level: Level, topic: Topic, body: Line) {
        let Some(decorators) = self.config.log.outputs.wanting(level, topic) else { return };
        let mut line = self.columns.decorate(decorators, self.now, level, topic);
        if let Some(number) = self.collection {
            let meaning = Message::new("log.number").with("number", number);
            line.push(Span::new(format!("GC({number})"), meaning)).push(" ");
        }
        line.spans.extend(body.spans);
        self.lines.push(line);
    }
}

fn duration(key: &'static str, took: u64) -> Span {
    fields::duration(format!("{}ms", clock::milliseconds(took)), key, took)
}
