//! A line of the log, cut into fields that can be explained.

use std::fmt;

use crate::message::Message;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub spans: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    /// Punctuation has none.
    pub meaning: Option<Message>,
}

impl Span {
    pub(super) fn new(text: impl Into<String>, meaning: Message) -> Span {
        Span { text: text.into(), meaning: Some(meaning) }
    }
}

impl From<&str> for Span {
    fn from(text: &str) -> Span {
        Span { text: text.to_string(), meaning: None }
    }
}

impl From<Span> for Line {
    fn from(span: Span) -> Line {
        Line { spans: vec![span] }
    }
}

impl Line {
    pub(super) fn push(&mut self, span: impl Into<Span>) -> &mut Line {
        self.spans.push(span.into());
        self
    }

    pub(super) fn then(mut self, span: impl Into<Span>) -> Line {
        self.push(span);
        self
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.spans.iter().try_for_each(|span| f.write_str(&span.text))
    }
}
