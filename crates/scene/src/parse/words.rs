//! Walks along the words of one line, and says what is wrong when one does not fit.

use heaplab_heap::message::Message;

use super::tokens::{KEYWORDS, Token};
use crate::problem::{Problem, Span, did_you_mean, quoted, write_like};

pub(crate) type Parsed<T> = Result<T, Box<Problem>>;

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

    /// Takes the keyword that opens a statement, and notes how such a statement looks.
    pub fn opens(&mut self, keyword: &str, example: &'static str) -> bool {
        let found = self.eat(keyword);
        if found {
            self.example = example;
        }
        found
    }

    /// Whether the word so far ahead is one of these.
    pub fn sees(&self, ahead: usize, keywords: &[&str]) -> bool {
        self.peek(ahead).is_some_and(|token| token.is_any(keywords))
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
