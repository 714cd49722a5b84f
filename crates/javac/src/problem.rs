//! Mistakes in the source, as data.

use std::fmt::Display;

use heaplab_heap::message::Message;
use heaplab_heap::sort::sort_by_key;

use crate::{MAX_PROBLEMS, Span};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub span: Span,
    pub message: Message,
    /// What most likely puts it right.
    pub fix: Message,
}

#[derive(Default)]
pub(crate) struct Problems(Vec<Problem>);

impl Problems {
    pub fn report(&mut self, span: Span, message: Message, fix: Message) {
        if self.0.len() < MAX_PROBLEMS {
            self.0.push(Problem { span, message, fix });
        }
    }

    pub fn append(&mut self, later: Problems) {
        self.0.extend(later.0);
    }

    pub fn into_sorted(mut self) -> Vec<Problem> {
        sort_by_key(&mut self.0, |problem| problem.span.start.into());
        self.0
    }
}

/// The keys of a message and of its fix, for a problem whose wording has no holes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Fault(pub &'static str, pub &'static str);

/// What is wrong and its likely fix, before it is given a place.
#[derive(Clone, Debug)]
pub(crate) struct Complaint {
    pub message: Message,
    pub fix: Message,
}

impl Complaint {
    pub fn new(
        key: &'static str,
        fix: &'static str,
        holes: &[(&'static str, &dyn Display)],
    ) -> Self {
        let fill = |message: Message, &(name, value): &(_, &dyn Display)| message.with(name, value);
        let message = holes.iter().fold(Message::new(key), fill);
        Complaint { fix: Message { key: fix, arguments: message.arguments.clone() }, message }
    }

    pub fn at(self, span: Span) -> Problem {
        Problem { span, message: self.message, fix: self.fix }
    }
}

/// `complaint!("x", name = value)` is worded by the keys `compile.x` and `compile.x_fix`, and both
/// may use the hole `%{name}`. `complaint!("x" | "y")` takes its fix from `compile.y_fix`.
macro_rules! complaint {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::problem::complaint!($key | $key $(, $name = $value)*)
    };
    ($key:literal | $fix:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::problem::Complaint::new(
            concat!("compile.", $key),
            concat!("compile.", $fix, "_fix"),
            &[$((stringify!($name), &$value)),*],
        )
    };
}
pub(crate) use complaint;

/// As much of `text` as a message should quote.
pub(crate) fn excerpt(text: &str) -> String {
    let shown = text.chars().take_while(|it| !matches!(it, '\r' | '\n' | '`')).take(40);
    let shown: String = shown.collect();
    if shown.len() < text.len() { shown + "…" } else { shown }
}
