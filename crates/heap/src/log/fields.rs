//! The fields that both formats print, each with its meaning.

use super::{Line, Span, clock};
use crate::jdk::Jdk;
use crate::message::Message;
use crate::report::{Cause, Occupancy, Tenuring};
use crate::units::Bytes;

/// The log rounds every size down.
pub fn kilobytes(size: Bytes) -> String {
    format!("{}K", size.0 >> 10)
}

pub fn megabytes(size: Bytes) -> String {
    format!("{}M", size.0 >> 20)
}

/// What a collection did to one part of the heap.
#[derive(Clone, Copy)]
pub struct Change {
    pub before: Occupancy,
    pub after: Occupancy,
}

impl Change {
    /// `8178K->1024K(9216K)`
    pub fn brief(self, key: &'static str, unit: fn(Bytes) -> String) -> Span {
        let [before, after, capacity] =
            [self.before.used, self.after.used, self.after.capacity].map(unit);
        let text = format!("{before}->{after}({capacity})");
        let meaning = Message::new(key)
            .with("before", before)
            .with("after", after)
            .with("capacity", capacity);
        Span::new(text, meaning)
    }

    /// `8178K(9216K)->1024K(9216K)`
    pub fn with_both_capacities(self, key: &'static str) -> Span {
        let Span { meaning, .. } = self.brief(key, kilobytes);
        let [before, was, after, is] =
            [self.before.used, self.before.capacity, self.after.used, self.after.capacity]
                .map(kilobytes);
        let text = format!("{before}({was})->{after}({is})");
        let meaning = meaning.map(|change| match was == is {
            true => change,
            false => Message::new("log.resized").with_phrase("change", change).with("was", was),
        });
        Span { text, meaning }
    }
}

pub fn cause(jdk: Jdk, cause: Cause) -> Span {
    match cause {
        Cause::AllocationFailure => {
            Span::new("(Allocation Failure)", Message::new("log.allocation_failure"))
        }
        Cause::SystemGc => Span::new("(System.gc())", Message::new("log.system_gc")),
        Cause::Metadata => {
            Span::new("(Metadata GC Threshold)", Message::new("launch.log.metadata"))
        }
        Cause::LastMetadata => {
            let text = if jdk == Jdk::V8 {
                "(Last ditch collection)"
            } else {
                "(Metadata GC Clear Soft References)"
            };
            Span::new(text, Message::new("launch.log.last_metadata"))
        }
    }
}

pub fn def_new() -> Span {
    Span::new("DefNew", Message::new("log.def_new"))
}

pub fn tenured() -> Span {
    Span::new("Tenured", Message::new("log.tenured"))
}

pub fn duration(text: String, key: &'static str, nanos: u64) -> Span {
    Span::new(text, Message::new(key).with("ms", clock::milliseconds(nanos)))
}

pub fn uptime(text: String, nanos: u64) -> Span {
    Span::new(text, Message::new("log.uptime").with("seconds", clock::seconds(nanos, 3)))
}

pub fn date(text: String) -> Span {
    Span::new(text, Message::new("log.date"))
}

/// `limit` is how the format spells the maximum: `max` or `max threshold`.
pub fn threshold(tenuring: &Tenuring, limit: &str, max: u8) -> Line {
    let (desired, threshold) = (tenuring.desired_survivor_size.0, tenuring.threshold);
    let key = match threshold {
        _ if threshold < max => "log.threshold_lowered",
        0 => "log.threshold_zero",
        16 => "log.threshold_never",
        _ => "log.threshold",
    };
    let goal = Message::new("log.desired_survivor_size").with("bytes", desired);
    let outcome = Message::new(key).with("threshold", threshold).with("max", max);
    Line::from(Span::new(format!("Desired survivor size {desired} bytes"), goal))
        .then(", ")
        .then(Span::new(format!("new threshold {threshold} ({limit} {max})"), outcome))
}

/// A line for each age that the survivor space holds.
pub fn age_table(tenuring: &Tenuring) -> Vec<Line> {
    let mut total = 0;
    let held = tenuring.ages.iter().enumerate().filter(|(_, size)| size.0 > 0);
    held.map(|(age, &Bytes(bytes))| {
        total += bytes;
        let own = Message::new("log.age").with("age", age).with("bytes", bytes);
        let sum = Message::new("log.age_total").with("age", age).with("bytes", total);
        Line::from(Span::new(format!("- age {age:3}: {bytes:10} bytes"), own))
            .then(", ")
            .then(Span::new(format!("{total:10} total"), sum))
    })
    .collect()
}
