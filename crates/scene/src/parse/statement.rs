//! The grammar of one statement.

use heaplab_heap::message::Message;
use heaplab_heap::objects::Strength;
use heaplab_timeline::machine::RootKind;
use rustc_hash::FxHashSet;

use super::numbers;
use super::rounds::{uses_round, with_round};
use super::words::{KEYWORDS, Parsed, Token, Words};
use crate::problem::{Problem, Span, did_you_mean, quoted, write_like};
use crate::symbols::Symbols;
use crate::syntax::{Claim, Finalizer, Kind, NewObject, Place, Reference, Region, Value, Word};

const MAX_NAME: usize = 200;

#[rustfmt::skip]
const STATEMENTS: &[&str] = &[
    "jdk", "flags", "local", "static", "const", "jni", "poll", "new", "garbage", "fill", "call",
    "return", "repeat", "end", "gc", "run", "expect", "say", "start", "mark",
];

pub(super) struct Reader<'a, 'b> {
    pub words: Words<'a>,
    pub symbols: &'b Symbols,
    /// Object names so far that are also a keyword in another letter case, such as `Old`.
    pub shadowing: &'b mut FxHashSet<String>,
    pub in_loop: bool,
}

impl Reader<'_, '_> {
    /// Takes the keyword that opens a statement, and notes how such a statement looks.
    pub fn opens(&mut self, keyword: &str, example: &'static str) -> bool {
        let found = self.words.eat(keyword);
        if found {
            self.words.example = example;
        }
        found
    }

    pub fn statement(&mut self) -> Parsed<Kind> {
        Ok(if self.opens("new", "new Cache 256k finalize") {
            Kind::New(self.new_object()?)
        } else if self.opens("expect", "expect List in old") {
            Kind::Expect(self.claim()?)
        } else if self.opens("gc", "gc minor") {
            [Kind::MinorGc, Kind::FullGc][self.words.one_of(&["minor", "full"])?].clone()
        } else if self.opens("garbage", "garbage 10 256k") {
            Kind::Garbage { count: self.words.count()?, size: self.words.object_size()? }
        } else if self.opens("fill", "fill static hog 256k") {
            Kind::Fill { place: self.place()?, size: self.words.object_size()? }
        } else if self.opens("poll", "poll Q") {
            Kind::Poll(self.free_name()?)
        } else if self.opens("call", "call work") {
            let token = self.words.word("scene.wanted.name")?;
            Kind::Call(self.word(token.text.trim_end_matches("()"), token.span)?)
        } else if self.opens("return", "return") {
            Kind::Return
        } else if self.opens("run", "run finalizer") {
            self.words.one_of(&["finalizer"])?;
            Kind::RunFinalizer
        } else if self.at_place() {
            self.store()?
        } else {
            return Err(self.unknown_statement());
        })
    }

    fn unknown_statement(&mut self) -> Box<Problem> {
        let is_store = self.words.peek(1).is_some_and(|token| token.is("="));
        let span = self.words.peek(0).map(|token| token.span).unwrap_or_default();
        let word = self.words.peek(0).map(|token| quoted(&token.text)).unwrap_or_default();
        if is_store {
            let message = Message::new("scene.not_a_place").with("word", &word);
            return Problem::new(span, message, write_like(format!("local {word} = …")));
        }
        let suggestion = match word.starts_with("//") {
            true => Some(Message::new("scene.hint.comment")),
            false => did_you_mean(&word, STATEMENTS.iter().copied()),
        };
        let message = Message::new("scene.unknown_statement").with("word", word);
        Problem::new(span, message, suggestion.unwrap_or(write_like(self.words.example)))
    }

    fn store(&mut self) -> Parsed<Kind> {
        let place = self.place()?;
        self.words.one_of(&["="])?;
        let strengths =
            [("soft", Strength::Soft), ("weak", Strength::Weak), ("phantom", Strength::Phantom)];
        let strength = strengths.into_iter().find(|(word, _)| self.eat_unless_object(word));
        let value = self.value()?;
        let Some((_, strength)) = strength else {
            if let Some(queue) = self.words.peek(0).filter(|token| token.is("queue")) {
                let example = write_like(format!("{place} = weak {value} queue Q"));
                return Err(Problem::new(queue.span, Message::new("scene.strong_queue"), example));
            }
            return Ok(Kind::Store { place, value, reference: None });
        };
        let queue = if self.words.eat("queue") { Some(self.free_name()?.text) } else { None };
        Ok(Kind::Store { place, value, reference: Some(Reference { strength, queue }) })
    }

    fn value(&mut self) -> Parsed<Value> {
        if self.eat_unless_object("null") {
            return Ok(Value::Null);
        } else if self.eat_unless_object("new") {
            return Ok(Value::New(self.new_object()?));
        } else if self.eat_unless_object("get") {
            return Ok(Value::Get(self.place()?));
        }
        // A name is a whole value, so more words after one mean that it was meant as a keyword.
        let keywords = ["new", "get", "soft", "weak", "phantom"];
        let is_followed = self.words.peek(1).is_some_and(|token| !token.is("queue"));
        let is_near = |token: &Token| did_you_mean(&token.text, keywords).is_some();
        if is_followed && self.words.peek(0).is_some_and(is_near) {
            return Err(self.words.expected(Message::new("scene.wanted.value"), &keywords));
        }
        let token = self.words.word("scene.wanted.value")?;
        Ok(Value::Named(self.object_name(&token.text, token.span)?))
    }

    fn new_object(&mut self) -> Parsed<NewObject> {
        let token = self.words.word("scene.wanted.name")?;
        let has_unit = token.text.ends_with(char::is_alphabetic);
        if has_unit && numbers::size(&token.text).is_some() && !self.words.at_number() {
            let message = Message::new("scene.size_for_name").with("word", quoted(&token.text));
            let example = write_like(format!("new Cache {}", quoted(&token.text)));
            return Err(Problem::new(token.span, message, example));
        }
        let name = self.object_name(&token.text, token.span)?;
        if KEYWORDS.iter().any(|keyword| token.is(keyword)) {
            self.shadowing.insert(token.text.to_string());
        }
        let size = self.words.object_size()?;
        let finalizer = if !self.words.eat("finalize") {
            None
        } else if self.words.eat("resurrect") {
            // The target is always static, but saying so does no harm.
            if self.words.peek(1).is_some_and(|token| !token.is("queue")) {
                self.words.eat("static");
            }
            Some(Finalizer::Resurrect(self.free_name()?.text))
        } else if self.words.eat("block") {
            Some(Finalizer::Block)
        } else {
            Some(Finalizer::Plain)
        };
        Ok(NewObject { name, size, finalizer })
    }

    fn claim(&mut self) -> Parsed<Claim> {
        if self.words.peek(1).is_some_and(|token| token.is("size")) && self.at_count(2) {
            let queue = self.free_name()?;
            self.words.take();
            return Ok(Claim::QueueSize(queue, self.words.count()?));
        }
        if let Some(region) = Region::KEYWORDS.iter().position(|word| self.eat_unless_object(word))
        {
            self.words.example = "expect eden used 256k";
            let claim = [Claim::Used, Claim::Capacity][self.words.one_of(&["used", "capacity"])?];
            return Ok(claim(Region::ALL[region], self.words.size()?));
        }
        if self.eat_unless_object("threshold") {
            return Ok(Claim::Threshold(self.words.count()?));
        }
        if let Some(kind) = ["minor", "full"].iter().position(|word| self.eat_unless_object(word)) {
            self.words.example = "expect minor count 1";
            self.words.one_of(&["count"])?;
            return Ok([Claim::MinorCount, Claim::FullCount][kind](self.words.count()?));
        }
        if self.eat_unless_object("error") {
            self.words.example = "expect error OutOfMemoryError";
            return Ok(Claim::OutOfMemory(self.words.one_of(&["none", "OutOfMemoryError"])? == 1));
        }
        let is_object =
            self.words.peek(0).is_some_and(|token| self.shadowing.contains(&*token.text));
        if self.at_place() && !is_object {
            self.words.example = "expect List.cache cleared";
            return Ok(Claim::Cleared(
                self.place()?,
                self.words.one_of(&["intact", "cleared"])? == 1,
            ));
        }
        self.claim_about_object()
    }

    fn claim_about_object(&mut self) -> Parsed<Claim> {
        let about_heap = ["used", "capacity", "count"];
        if self.words.peek(1).is_some_and(|token| about_heap.iter().any(|word| token.is(word))) {
            self.words.one_of(&["eden", "survivor", "old", "minor", "full"])?;
        }
        let token = self.words.word("scene.wanted.claim")?;
        let name = self.object_name(&token.text, token.span)?;
        Ok(match self.words.one_of(&["alive", "collected", "in", "age", "finalized", "size"])? {
            0 => Claim::Alive(name, true),
            1 => Claim::Alive(name, false),
            2 => Claim::In(name, Region::ALL[self.words.one_of(&Region::KEYWORDS)?]),
            3 => Claim::Age(name, self.words.count()?),
            4 => Claim::Finalized(name, self.words.count()?),
            _ => Claim::QueueSize(name, self.words.count()?),
        })
    }

    fn at_count(&self, ahead: usize) -> bool {
        self.words.peek(ahead).is_some_and(|token| token.text.parse::<u64>().is_ok())
    }

    fn at_place(&self) -> bool {
        self.words.peek(0).is_some_and(|token| {
            token.text.contains(['.', '[']) && !token.text.starts_with("//")
                || RootKind::ALL.iter().any(|kind| token.is(kind.keyword()))
        })
    }

    fn place(&mut self) -> Parsed<Place> {
        if let Some(kind) = RootKind::ALL.into_iter().find(|kind| self.words.eat(kind.keyword())) {
            return Ok(Place::Root(kind, self.free_name()?));
        }
        let wrong = self.words.peek(0).is_none_or(|token| !token.text.contains(['.', '[']));
        if wrong {
            let kinds = RootKind::ALL.map(RootKind::keyword);
            return Err(self.words.expected(Message::new("scene.wanted.place"), &kinds));
        }
        let Token { text, span, .. } = self.words.word("scene.wanted.place")?;
        let (holder, rest) = text.split_at(text.find(['.', '[']).unwrap_or_default());
        let length = holder.chars().count() as u32;
        let field_span =
            Span { column: span.column + length, length: span.length - length, ..span };
        let holder = self.object_name(holder, Span { length, ..span })?;

        let index = rest.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
        let field = match (rest.strip_prefix('.'), index) {
            (Some(field), _) if !field.is_empty() && !field.contains(['.', '[']) => {
                field.to_owned()
            }
            (_, Some(index)) if self.in_loop && uses_round(index) => rest.to_owned(),
            (_, Some(index)) if let Ok(index) = index.parse::<u32>() => format!("[{index}]"),
            _ => {
                let message = Message::new("scene.bad_field").with("word", quoted(&text));
                return Err(Problem::new(field_span, message, Message::new("scene.hint.field")));
            }
        };
        Ok(Place::Field(holder, self.word(&field, field_span)?))
    }

    /// The name of a root or a queue, which may be any word.
    fn free_name(&mut self) -> Parsed<Word> {
        let token = self.words.word("scene.wanted.name")?;
        self.word(&token.text, token.span)
    }

    fn object_name(&self, text: &str, span: Span) -> Parsed<Word> {
        if uses_round(text) && !self.in_loop {
            let message = Message::new("scene.round_outside_loop");
            return Err(Problem::new(span, message, Message::new("scene.hint.repeat")));
        }
        if text.is_empty() {
            let message = Message::new("scene.no_holder");
            return Err(Problem::new(Span { length: 1, ..span }, message, write_like("List.next")));
        }
        if KEYWORDS.contains(&text) {
            let capitalized = text[..1].to_uppercase() + &text[1..];
            let message = Message::new("scene.keyword_for_name").with("word", text);
            return Err(Problem::new(span, message, write_like(capitalized)));
        }
        let is_bad = |&character: &char| !unicode_ident::is_xid_continue(character);
        let sample = uses_round(text).then(|| with_round(text, u32::MAX));
        if let Some(bad) = sample.as_deref().unwrap_or(text).chars().find(is_bad) {
            let offset = text.chars().position(|character| character == bad).unwrap_or_default();
            let span = Span { column: span.column + offset as u32, length: 1, ..span };
            let message = Message::new("scene.bad_character").with("character", bad.escape_debug());
            return Err(Problem::new(span, message, Message::new("scene.hint.name")));
        }
        self.word(text, span)
    }

    fn word(&self, text: &str, span: Span) -> Parsed<Word> {
        if text.chars().nth(MAX_NAME).is_some() {
            let message = Message::new("scene.limit.name").with("limit", MAX_NAME);
            return Err(Problem::new(span, message, Message::new("scene.hint.shorten")));
        }
        let symbol = (!self.in_loop || !uses_round(text)).then(|| self.symbols.intern(text));
        Ok(Word {
            text: symbol.map_or_else(|| text.into(), |s| self.symbols.text(s)),
            span,
            symbol,
        })
    }

    /// Takes a keyword in a spot where an object's name could stand as well.
    fn eat_unless_object(&mut self, keyword: &str) -> bool {
        let is_object = |token: &Token| token.is(keyword) && self.shadowing.contains(&*token.text);
        !self.words.peek(0).is_some_and(is_object) && self.words.eat(keyword)
    }
}
