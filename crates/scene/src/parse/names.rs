//! The grammar of names, and of the places that are made of them.

use heaplab_heap::message::Message;
use heaplab_timeline::machine::RootKind;

use super::numbers::digits;
use super::rounds::{masked, uses_round, with_round};
use super::statement::Reader;
use super::tokens::{KEYWORDS, Token};
use super::words::Parsed;
use crate::problem::{Problem, Span, quoted, write_like};
use crate::syntax::{Place, Word};

/// In characters.
const MAX_NAME: usize = 200;

impl Reader<'_, '_> {
    pub(super) fn at_place(&self) -> bool {
        self.at_field() || self.words.sees(0, &RootKind::ALL.map(RootKind::keyword))
    }

    fn at_field(&self) -> bool {
        let is_field = |text: &str| text.contains(['.', '[']) && !text.starts_with("//");
        self.words.peek(0).is_some_and(|token| is_field(&token.text))
    }

    pub(super) fn place(&mut self) -> Parsed<Place> {
        if let Some(kind) = RootKind::ALL.into_iter().find(|kind| self.words.eat(kind.keyword())) {
            return Ok(Place::Root(kind, self.free_name()?));
        }
        if !self.at_field() {
            let kinds = RootKind::ALL.map(RootKind::keyword);
            return Err(self.words.expected(Message::new("scene.wanted.place"), &kinds));
        }
        let Token { text, span, .. } = self.words.word("scene.wanted.place")?;
        let (holder, rest) = text.split_at(text.find(['.', '[']).unwrap_or_default());
        let length = holder.chars().count() as u32;
        let holder = self.object_name(holder, Span { length, ..span })?;

        let span = Span { column: span.column + length, length: span.length - length, ..span };
        let field = match rest.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
            Some(index) => self.element(index, span)?,
            None => (rest.strip_prefix('.'))
                .filter(|field| !field.is_empty() && !field.contains(['.', '[']))
                .map(str::to_owned),
        };
        let field = field.ok_or_else(|| {
            let message = Message::new("scene.bad_field").with("word", quoted(&text));
            Problem::new(span, message, Message::new("scene.hint.field"))
        })?;
        Ok(Place::Field(holder, self.word(&field, span)?))
    }

    /// The one spelling of an element, so that `[03]` and `[3]` are the same field.
    fn element(&self, index: &str, span: Span) -> Parsed<Option<String>> {
        if !uses_round(index) {
            let number = digits(index).and_then(|number| u32::try_from(number).ok());
            return Ok(number.map(|number| format!("[{number}]")));
        }
        self.check_round(index, span)?;
        let first = with_round(index, 1);
        let is_plain = digits(&first).is_some_and(|number| number.to_string() == first);
        Ok(is_plain.then(|| format!("[{index}]")))
    }

    /// The name of a root or a queue, which may be any word.
    pub(super) fn free_name(&mut self) -> Parsed<Word> {
        let token = self.words.word("scene.wanted.name")?;
        self.word(&token.text, token.span)
    }

    pub(super) fn object_name(&self, text: &str, span: Span) -> Parsed<Word> {
        if text.is_empty() {
            let message = Message::new("scene.no_holder");
            return Err(Problem::new(Span { length: 1, ..span }, message, write_like("List.next")));
        }
        if KEYWORDS.contains(&text) {
            let capitalized = text[..1].to_ascii_uppercase() + &text[1..];
            let message = Message::new("scene.keyword_for_name").with("word", text);
            return Err(Problem::new(span, message, write_like(capitalized)));
        }
        check_characters(text, span)?;
        if uses_round(text) {
            self.check_round(text, span)?;
        }
        self.word(text, span)
    }

    /// Every loop has a first round, and no later one gives a smaller number.
    fn check_round(&self, text: &str, span: Span) -> Parsed<()> {
        let first = with_round(text, 1);
        let (message, hint) = if !self.in_loop {
            (Message::new("scene.round_outside_loop"), "scene.hint.repeat")
        } else if first.contains('-') {
            (Message::new("scene.negative_round").with("word", quoted(&first)), "scene.hint.round")
        } else {
            return Ok(());
        };
        Err(Problem::new(span, message, Message::new(hint)))
    }

    pub(super) fn word(&self, text: &str, span: Span) -> Parsed<Word> {
        check_length(text, span)?;
        let symbol = (!self.in_loop || !uses_round(text)).then(|| self.symbols.intern(text));
        let text = symbol.map_or_else(|| text.into(), |symbol| self.symbols.text(symbol));
        Ok(Word { text, span, symbol })
    }

    /// Whether the next word names an object, such as `Old`, though it could be read as a keyword.
    pub(super) fn at_object_like_a_keyword(&self) -> bool {
        self.words.peek(0).is_some_and(|token| self.shadowing.contains(&*token.text))
    }
}

pub(super) fn check_length(text: &str, span: Span) -> Parsed<()> {
    if text.chars().nth(MAX_NAME).is_none() {
        return Ok(());
    }
    let message = Message::new("scene.limit.name").with("limit", MAX_NAME);
    Err(Problem::new(span, message, Message::new("scene.hint.shorten")))
}

fn check_characters(name: &str, span: Span) -> Parsed<()> {
    let masked = masked(name);
    let mut characters = (span.column..).zip(masked.chars());
    let Some((column, bad)) = characters.find(|&(_, c)| !unicode_ident::is_xid_continue(c)) else {
        return Ok(());
    };
    // What cannot be seen is shown by its code.
    let shown = if bad.is_ascii_graphic() { bad.into() } else { bad.escape_debug().to_string() };
    let message = Message::new("scene.bad_character").with("character", shown);
    let hint = if bad == '$' { "scene.hint.round" } else { "scene.hint.name" };
    Err(Problem::new(Span { column, length: 1, ..span }, message, Message::new(hint)))
}
