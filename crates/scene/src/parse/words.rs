//! One line as words, read the way people really type them.

use std::borrow::Cow;

use heaplab_heap::message::Message;

use crate::problem::{Problem, Span, did_you_mean, quoted, write_like};

pub(crate) type Parsed<T> = Result<T, Box<Problem>>;

#[rustfmt::skip]
pub(crate) const KEYWORDS: &[&str] = &[
    "jdk", "flags", "local", "static", "const", "jni", "soft", "weak", "phantom", "queue", "poll",
    "new", "null", "get", "finalize", "resurrect", "block", "garbage", "fill", "call", "return",
    "repeat", "end", "gc", "minor", "full", "run", "finalizer", "say", "start", "mark", "expect",
    "alive", "collected", "in", "eden", "survivor", "old", "age", "finalized", "cleared", "intact",
    "size", "used", "capacity", "threshold", "count", "error", "none",
];

#[derive(Clone, Debug)]
pub(crate) struct Token<'a> {
    pub text: Cow<'a, str>,
    pub span: Span,
    /// Where it lies in the line, in bytes.
    pub bytes: std::ops::Range<usize>,
}

impl Token<'_> {
    pub fn is(&self, keyword: &str) -> bool {
        self.text.eq_ignore_ascii_case(keyword)
    }
}

/// Also a byte-order mark and a zero-width space, which ride along when text is pasted.
pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

/// What a Chinese input method types in place of ASCII.
fn narrow(character: char) -> char {
    match character {
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '！'..='～' => char::from_u32(character as u32 - 0xfee0).unwrap_or(character),
        _ => character,
    }
}

/// The words of a line, and the offset of its comment or else its length. `=` is a word by itself,
/// except in a flag.
pub(crate) fn split(text: &str, line: u32) -> (Vec<Token<'_>>, usize) {
    let mut tokens: Vec<Token> = Vec::new();
    let mut characters = (1..).zip(text.char_indices()).peekable();
    while let Some((column, (start, first))) = characters.next() {
        if narrow(first) == '#' {
            return (tokens, start);
        }
        if is_blank(first) {
            continue;
        }
        let splits = tokens.first().is_none_or(|head| !head.is("flags"));
        let ends_word = |c: char| is_blank(c) || narrow(c) == '#' || (splits && narrow(c) == '=');
        let mut length = 1;
        while !ends_word(first) && characters.next_if(|&(_, (_, c))| !ends_word(c)).is_some() {
            length += 1;
        }
        let bytes = start..characters.peek().map_or(text.len(), |&(_, (end, _))| end);
        let word = &text[bytes.clone()];
        let word = if word.is_ascii() { word.into() } else { word.chars().map(narrow).collect() };
        tokens.push(Token { text: word, span: Span { line, column, length }, bytes });
    }
    (tokens, text.len())
}

/// A caption is free text, in which only a `#` between blanks starts a comment. Returns the
/// caption's offsets in `line`, given that of the end of `say`.
pub(crate) fn caption(line: &str, from: usize) -> std::ops::Range<usize> {
    let stands_alone = |&(at, _): &(usize, &str)| {
        line[..from + at].ends_with(is_blank)
            && line[from + at + 1..].chars().next().is_none_or(is_blank)
    };
    let rest = &line[from..];
    let text = rest.match_indices('#').find(stands_alone).map_or(rest, |(at, _)| &rest[..at]);
    let start = from + text.len() - text.trim_start_matches(is_blank).len();
    start..start + text.trim_matches(is_blank).len()
}

/// Walks along the words of one line.
pub(crate) struct Words<'a> {
    tokens: Vec<Token<'a>>,
    next: usize,
    /// A right statement of the kind being read, to suggest when nothing closer is known.
    pub example: &'static str,
}

impl<'a> Words<'a> {
    /// There must be a word.
    pub fn new(tokens: Vec<Token<'a>>) -> Words<'a> {
        Words { tokens, next: 0, example: "local list = new List 256k" }
    }

    pub fn peek(&self, ahead: usize) -> Option<&Token<'a>> {
        self.tokens.get(self.next + ahead)
    }

    pub fn take(&mut self) -> Option<Token<'a>> {
        let token = self.peek(0).cloned();
        self.next += usize::from(token.is_some());
        token
    }

    pub fn eat(&mut self, keyword: &str) -> bool {
        let found = self.peek(0).is_some_and(|token| token.is(keyword));
        self.next += usize::from(found);
        found
    }

    /// Takes any word but `=`. `wanted` is the catalogue's description of what belongs here.
    pub fn word(&mut self, wanted: &'static str) -> Parsed<Token<'a>> {
        let fits = self.peek(0).is_some_and(|token| !token.is("="));
        let token = if fits { self.take() } else { None };
        token.ok_or_else(|| self.expected(Message::new(wanted), &[]))
    }

    /// Takes one of the keywords, and returns its index.
    pub fn one_of(&mut self, keywords: &[&str]) -> Parsed<usize> {
        keywords.iter().position(|keyword| self.eat(keyword)).ok_or_else(|| {
            let words = keywords.iter().map(|keyword| format!("`{keyword}`")).collect::<Vec<_>>();
            let key = if keywords.len() == 1 { "scene.wanted.word" } else { "scene.wanted.one_of" };
            self.expected(Message::new(key).with("words", words.join(", ")), keywords)
        })
    }

    pub fn finish(&self) -> Parsed<()> {
        let Some(extra) = self.peek(0) else { return Ok(()) };
        let message = Message::new("scene.extra").with("word", quoted(&extra.text));
        let suggestion = match extra.text.starts_with("//") {
            true => Some(Message::new("scene.hint.comment")),
            false => did_you_mean(&extra.text, ["finalize", "resurrect", "block", "queue"])
                .filter(|_| !KEYWORDS.contains(&&*extra.text)),
        };
        Err(Problem::new(extra.span, message, suggestion.unwrap_or(write_like(self.example))))
    }

    /// The next word, or the line's end, is not what belongs here.
    pub fn expected(&self, wanted: Message, candidates: &[&str]) -> Box<Problem> {
        let Some(found) = self.peek(0) else {
            let line = self.span();
            let end = Span { column: line.column + line.length, length: 1, ..line };
            let message = Message::new("scene.missing").with_phrase("wanted", wanted);
            return Problem::new(end, message, write_like(self.example));
        };
        let message = Message::new("scene.unexpected").with_phrase("wanted", wanted);
        let suggestion = did_you_mean(&found.text, candidates.iter().copied());
        let suggestion = suggestion.unwrap_or(write_like(self.example));
        Problem::new(found.span, message.with("word", quoted(&found.text)), suggestion)
    }

    /// From the first word to the last.
    pub fn span(&self) -> Span {
        let (first, last) = (self.tokens[0].span, self.tokens[self.tokens.len() - 1].span);
        Span { length: last.column + last.length - first.column, ..first }
    }
}
