//! The bracketed columns that start each line of unified logging.

use super::selection::{Level, Topic};
use super::{Line, Span, clock, fields};
use crate::message::Message;

/// Long and short names, in the order that they are printed, whatever order they are asked in.
const NAMES: [(&str, &str); 12] = [
    ("time", "t"),
    ("utctime", "utc"),
    ("uptime", "u"),
    ("timemillis", "tm"),
    ("uptimemillis", "um"),
    ("timenanos", "tn"),
    ("uptimenanos", "un"),
    ("hostname", "hn"),
    ("pid", "p"),
    ("tid", "ti"),
    ("level", "l"),
    ("tags", "tg"),
];

/// Which columns are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Decorators([bool; NAMES.len()]);

impl Default for Decorators {
    fn default() -> Decorators {
        Decorators(NAMES.map(|(name, _)| matches!(name, "uptime" | "level" | "tags")))
    }
}

impl Decorators {
    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMES.into_iter().map(|(name, _)| name)
    }

    /// Reads a list such as `time,tags`, or returns the first word that names no decorator.
    pub fn parse(list: &str) -> Result<Decorators, &str> {
        if list.is_empty() {
            return Ok(Decorators::default());
        }
        let mut wanted = [false; NAMES.len()];
        if !list.eq_ignore_ascii_case("none") {
            for word in list.split(',') {
                let is = |name: &str| word.eq_ignore_ascii_case(name);
                let column = NAMES.iter().position(|(long, short)| is(long) || is(short));
                wanted[column.ok_or(word)?] = true;
            }
        }
        Ok(Decorators(wanted))
    }
}

/// The widest text that each column has held.
#[derive(Clone, Debug, Default)]
pub struct Columns([usize; NAMES.len()]);

impl Columns {
    pub fn decorate(&mut self, wanted: Decorators, now: u64, level: Level, topic: Topic) -> Line {
        let mut line = Line::default();
        for (column, name) in Decorators::names().enumerate().filter(|&(i, _)| wanted.0[i]) {
            let Span { text, meaning } = decoration(name, now, level, topic);
            let width = self.0[column].max(text.len());
            self.0[column] = width;
            line.push(Span { text: format!("[{text:width$}]"), meaning });
        }
        if line.spans.is_empty() { line } else { line.then(" ") }
    }
}

fn decoration(name: &str, now: u64, level: Level, topic: Topic) -> Span {
    match name {
        "time" | "utctime" => fields::date(clock::date(now)),
        "uptime" => fields::uptime(format!("{}s", clock::seconds(now, 3)), now),
        "timemillis" | "uptimemillis" => {
            fields::uptime(format!("{}ms", now / clock::MILLISECOND), now)
        }
        "timenanos" | "uptimenanos" => fields::uptime(format!("{now}ns"), now),
        "hostname" => Span::new("heaplab", Message::new("log.hostname")),
        "pid" => Span::new("1", Message::new("log.pid")),
        "tid" => Span::new("2", Message::new("log.tid")),
        "level" => Span::new(level.name(), Message::new("log.level")),
        _ => {
            let meaning =
                Message::new("log.tags").with("selection", topic.tags().replace(',', "+"));
            Span::new(topic.tags(), meaning)
        }
    }
}
