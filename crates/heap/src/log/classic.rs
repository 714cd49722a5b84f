//! JDK 8's format: a bracket opens when work starts, and closes with its figures when it ends.

use std::mem;

use super::fields::{self, Change, kilobytes};
use super::{Line, Span, clock, metaspace};
use crate::config::Config;
use crate::message::Message;
use crate::report::{MinorOutcome, MinorReport, Pause, Summary, Usage};

/// The `-XX:+Print…` switches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub brief: bool,
    pub details: bool,
    pub time_stamps: bool,
    pub date_stamps: bool,
    pub tenuring: bool,
    pub class_loading: bool,
    pub class_unloading: bool,
}

pub fn pause(config: &Config, pause: &Pause, unloaded: &[Line]) -> Vec<Line> {
    let options = config.log.classic;
    let mut writer =
        Writer { config, options, pause, unloaded, lines: Vec::new(), line: Line::default() };
    if options.details {
        writer.detailed();
    } else if options.brief {
        writer.brief();
    } else if let Some(minor) = &pause.minor {
        writer.tenuring(minor);
    }
    writer.unloading();
    writer.lines
}

struct Writer<'a> {
    config: &'a Config,
    options: Options,
    pause: &'a Pause,
    /// The classes that have yet to be reported.
    unloaded: &'a [Line],
    lines: Vec<Line>,
    /// The line that is still open.
    line: Line,
}

impl Writer<'_> {
    /// One bracket for the pause, with one inside it for each generation that was collected.
    fn detailed(&mut self) {
        let pause = self.pause;
        let minor = pause.minor.as_ref().map(|minor| &minor.summary);
        let full = pause.full.as_ref().map(|full| &full.summary);
        let (Some(first), Some(last)) = (minor.or(full), full.or(minor)) else { return };
        let took = (last.started + last.took).saturating_sub(first.started);

        let label = match (minor, full) {
            _ if pause.planned_full => Span::new("Full GC", Message::new("log.full")),
            (_, None) => Span::new("GC", Message::new("log.minor")),
            (None, _) => Span::new("GC", Message::new("log.unplanned_full")),
            _ => Span::new("GC", Message::new("log.minor_then_full")),
        };
        self.open_pause(first.started, label);
        if let Some(minor) = &pause.minor {
            self.young_generation(minor);
        }
        if let Some(full) = full {
            self.open(full.started, fields::tenured());
            self.unloading();
            let change = Change { before: full.before.old, after: full.after.old };
            self.line.push(": ").push(change.brief("log.old_change", kilobytes));
            self.close("log.full_time", full.took);
        }
        self.heap_change(&first.before, &last.after);
        if full.is_some() {
            self.line.push(", ").push(metaspace::classic_change(first.before.metaspace));
        }
        self.close("log.pause_time", took);
        let time = clock::seconds(took, 2);
        let times = format!("[Times: user={time} sys=0.00, real={time} secs]");
        self.line.push(" ").push(Span::new(times, Message::new("log.cpu"))).push(" ");
        self.end_line();
    }

    fn young_generation(&mut self, minor: &MinorReport) {
        let Summary { started, took, before, after, .. } = minor.summary;
        self.open(started, fields::def_new());
        self.tenuring(minor);
        if minor.outcome == MinorOutcome::PromotionFailed {
            let failed = Span::new("(promotion failed)", Message::new("log.promotion_failed"));
            self.line.push(" ").push(failed).push(" ");
        }
        let key = match minor.outcome {
            MinorOutcome::Abandoned => "log.young_untouched",
            _ => "log.young_change",
        };
        let change = Change { before: before.young(), after: after.young() };
        self.line.push(": ").push(change.brief(key, kilobytes));
        self.close("log.minor_time", took);
    }

    /// A line for each collection that did any work, named for what it really was.
    fn brief(&mut self) {
        let pause = self.pause;
        if let Some(minor) = pause.minor.as_ref().filter(|m| m.outcome != MinorOutcome::Abandoned) {
            self.open_pause(minor.summary.started, Span::new("GC", Message::new("log.minor")));
            self.tenuring(minor);
            if minor.outcome != MinorOutcome::PromotionFailed {
                self.heap_change(&minor.summary.before, &minor.summary.after);
            }
            self.close("log.pause_time", minor.summary.took);
            self.end_line();
        }
        if let Some(full) = &pause.full {
            self.open_pause(full.summary.started, Span::new("Full GC", Message::new("log.full")));
            self.unloading();
            self.heap_change(&full.summary.before, &full.summary.after);
            self.close("log.pause_time", full.summary.took);
            self.end_line();
        }
    }

    /// HotSpot prints the table as soon as it has it, in the middle of whatever line is open.
    fn tenuring(&mut self, minor: &MinorReport) {
        if let (true, MinorOutcome::Done(tenuring)) = (self.options.tenuring, &minor.outcome) {
            self.end_line();
            self.lines.push(fields::threshold(tenuring, "max", self.config.max_tenuring_threshold));
            self.lines.extend(fields::age_table(tenuring));
        }
    }

    /// These too break into the open line.
    fn unloading(&mut self) {
        for class in mem::take(&mut self.unloaded) {
            self.line.spans.extend(class.spans.clone());
            self.end_line();
        }
    }

    fn heap_change(&mut self, before: &Usage, after: &Usage) {
        let change = Change { before: before.heap(), after: after.heap() };
        self.line.push(" ").push(change.brief("log.heap_change", kilobytes));
    }

    fn open_pause(&mut self, now: u64, label: Span) {
        self.open(now, label);
        self.line.push(" ").push(fields::cause(self.config.jdk, self.pause.cause)).push(" ");
    }

    fn open(&mut self, now: u64, label: Span) {
        if self.options.date_stamps {
            self.line.push(fields::date(clock::date(now))).push(": ");
        }
        if self.options.time_stamps {
            self.line.push(fields::uptime(clock::seconds(now, 3), now)).push(": ");
        }
        self.line.push("[").push(label);
    }

    fn close(&mut self, key: &'static str, took: u64) {
        let text = format!("{} secs", clock::seconds(took, 7));
        self.line.push(", ").push(fields::duration(text, key, took)).push("]");
    }

    fn end_line(&mut self) {
        self.lines.push(mem::take(&mut self.line));
    }
}
