//! Cuts a line into words, read the way people really type and paste them.

use std::borrow::Cow;
use std::ops::Range;

use crate::problem::Span;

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
    pub bytes: Range<usize>,
}

impl Token<'_> {
    pub fn is(&self, keyword: &str) -> bool {
        self.text.eq_ignore_ascii_case(keyword)
    }

    pub fn is_any(&self, keywords: &[&str]) -> bool {
        keywords.iter().any(|keyword| self.is(keyword))
    }
}

/// Also the invisible marks that ride along when text is pasted.
pub(crate) fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(character, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}')
}

/// The ASCII behind what a Chinese input method or a word processor put in its place.
fn narrow(character: char) -> char {
    match character {
        '。' => '.',
        '【' => '[',
        '】' => ']',
        '￥' | '¥' => '$',
        '‐'..='―' | '−' | '﹣' => '-',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '！'..='～' => char::from_u32(character as u32 - 0xfee0).unwrap_or(character),
        _ => character,
    }
}

/// A word as the parser reads it.
pub(crate) fn plain(word: &str) -> Cow<'_, str> {
    if word.is_ascii() { word.into() } else { word.chars().map(narrow).collect() }
}

/// The words of a line before its comment. `=` is a word by itself, except in a flag.
pub(crate) fn tokens(text: &str, line: u32) -> impl Iterator<Item = Token<'_>> {
    let code = &text[..comment_start(text)];
    let mut characters = (1..).zip(code.char_indices()).peekable();
    let mut is_flags = None;
    std::iter::from_fn(move || {
        let (column, (start, first)) = characters.find(|&(_, (_, c))| !is_blank(c))?;
        let ends_word = |c: char| is_blank(c) || (narrow(c) == '=' && is_flags != Some(true));
        let mut length = 1;
        while !ends_word(first) && characters.next_if(|&(_, (_, c))| !ends_word(c)).is_some() {
            length += 1;
        }
        let bytes = start..characters.peek().map_or(code.len(), |&(_, (end, _))| end);
        let span = Span { line, column, length };
        let token = Token { text: plain(&code[bytes.clone()]), span, bytes };
        is_flags.get_or_insert(token.is("flags"));
        Some(token)
    })
}

/// The offset of a line's comment, or else its length.
pub(crate) fn comment_start(line: &str) -> usize {
    line.find(|c| narrow(c) == '#').unwrap_or(line.len())
}

/// A caption is free text, in which only a `#` between blanks starts a comment. Returns the
/// caption's offsets in `line`, given that of the end of `say`.
pub(crate) fn caption(line: &str, from: usize) -> Range<usize> {
    let rest = &line[from..];
    let stands_alone = |&(at, hash): &(usize, &str)| {
        rest[..at].ends_with(is_blank)
            && rest[at + hash.len()..].chars().next().is_none_or(is_blank)
    };
    let comment = rest.match_indices(|c| narrow(c) == '#').find(stands_alone);
    let text = comment.map_or(rest, |(at, _)| &rest[..at]);
    let start = from + text.len() - text.trim_start_matches(is_blank).len();
    start..start + text.trim_matches(is_blank).len()
}
