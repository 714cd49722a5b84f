//! Something wrong at a place in a scene: a mistake, a limit, a false claim or a remark on a flag.

use heaplab_heap::message::{Message, nearest};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub span: Span,
    pub message: Message,
    pub suggestion: Option<Message>,
}

/// Lines and columns count from 1, and columns and lengths are in characters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub line: u32,
    pub column: u32,
    pub length: u32,
}

impl Problem {
    pub(crate) fn new(span: Span, message: Message, suggestion: Message) -> Box<Problem> {
        Box::new(Problem { span, message, suggestion: Some(suggestion) })
    }

    pub(crate) fn suggesting(mut self: Box<Self>, suggestion: Message) -> Box<Problem> {
        self.suggestion = Some(suggestion);
        self
    }
}

/// Words that people reach for, and the keyword for each. Spelling alone would take `major` for
/// `minor`.
#[rustfmt::skip]
const SYNONYMS: &[(&str, &str)] = &[
    ("major", "full"), ("old", "full"), ("young", "minor"), ("young", "eden"), ("tenured", "old"),
    ("s0", "survivor"), ("s1", "survivor"), ("from", "survivor"), ("dead", "collected"),
    ("freed", "collected"), ("oom", "OutOfMemoryError"), ("loop", "repeat"), ("for", "repeat"),
    ("var", "local"), ("let", "local"), ("global", "static"), ("assert", "expect"), ("nil", "null"),
];

/// Never suggests the word itself, which must be wrong for another reason.
pub(crate) fn did_you_mean<'a>(
    word: &str,
    candidates: impl IntoIterator<Item = &'a str> + Clone,
) -> Option<Message> {
    let synonyms = SYNONYMS.iter().filter(|(synonym, _)| synonym.eq_ignore_ascii_case(word));
    let mut keywords = synonyms.map(|&(_, keyword)| keyword);
    let meant = keywords
        .find(|&keyword| candidates.clone().into_iter().any(|candidate| candidate == keyword))
        .or_else(|| nearest(word, candidates))
        .filter(|&meant| meant != word)?;
    Some(Message::new("scene.hint.did_you_mean").with("word", meant))
}

pub(crate) fn write_like(example: impl ToString) -> Message {
    Message::new("scene.hint.write_like").with("example", example)
}

/// A reader's word, cut short if it would swamp the message.
pub(crate) fn quoted(word: &str) -> String {
    match word.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &word[..end]),
        None => word.to_owned(),
    }
}
