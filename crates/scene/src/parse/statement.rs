//! The grammar of a statement that runs.

use heaplab_heap::message::Message;
use heaplab_heap::objects::Strength;
use rustc_hash::FxHashSet;

use super::numbers;
use super::tokens::{KEYWORDS, Token};
use super::words::{Parsed, Words};
use crate::problem::{Problem, did_you_mean, quoted, write_like};
use crate::symbols::Symbols;
use crate::syntax::{Finalizer, Kind, NewObject, Reference, Value};

#[rustfmt::skip]
const STATEMENTS: &[&str] = &[
    "jdk", "flags", "local", "static", "const", "jni", "poll", "new", "garbage", "fill", "call",
    "return", "repeat", "end", "gc", "run", "expect", "say", "start", "mark", "example",
];

pub(super) struct Reader<'a, 'b> {
    pub words: Words<'a>,
    pub symbols: &'b Symbols,
    /// Object names so far that are also a keyword in another letter case, such as `Old`.
    pub shadowing: &'b mut FxHashSet<String>,
    pub in_loop: bool,
}

impl Reader<'_, '_> {
    pub fn statement(&mut self) -> Parsed<Kind> {
        Ok(if self.words.opens("new", "new Cache 256k finalize") {
            Kind::New(self.new_object()?)
        } else if self.words.opens("expect", "expect List in old") {
            Kind::Expect(self.claim()?)
        } else if self.words.opens("gc", "gc minor") {
            [Kind::MinorGc, Kind::FullGc][self.words.one_of(&["minor", "full"])?].clone()
        } else if self.words.opens("garbage", "garbage 10 256k") {
            Kind::Garbage { count: self.words.count()?, size: self.words.object_size()? }
        } else if self.words.opens("fill", "fill static hog 256k") {
            Kind::Fill { place: self.place()?, size: self.words.object_size()? }
        } else if self.words.opens("poll", "poll Q") {
            Kind::Poll(self.free_name()?)
        } else if self.words.opens("call", "call work") {
            let token = self.words.word("scene.wanted.name")?;
            let name = token.text.strip_suffix("()").filter(|name| !name.is_empty());
            Kind::Call(self.word(name.unwrap_or(&token.text), token.span)?)
        } else if self.words.opens("return", "return") {
            Kind::Return
        } else if self.words.opens("run", "run finalizer") {
            self.words.one_of(&["finalizer"])?;
            Kind::RunFinalizer
        } else if self.words.opens("repeat", "repeat 10") {
            let rounds = u32::try_from(self.words.count()?).unwrap_or(u32::MAX);
            Kind::Repeat { rounds, after: usize::MAX }
        } else if self.words.opens("end", "end") {
            Kind::End
        } else if self.at_store() {
            self.store()?
        } else {
            return Err(self.unknown_statement());
        })
    }

    fn unknown_statement(&self) -> Box<Problem> {
        let first = self.words.peek(0);
        let (span, word) = first.map(|token| (token.span, quoted(&token.text))).unwrap_or_default();
        if self.words.sees(1, &["="]) {
            let message = Message::new("scene.not_a_place").with("word", &word);
            return Problem::new(span, message, write_like(format!("local {word} = …")));
        }
        let suggestion = if word.starts_with("//") {
            Message::new("scene.hint.comment")
        } else if word.starts_with("System.gc(") {
            write_like("gc full")
        } else if word.starts_with("-X") {
            write_like(format!("flags {word}"))
        } else {
            (unglued(&word).map(write_like))
                .or_else(|| did_you_mean(&word, STATEMENTS.iter().copied()))
                .unwrap_or_else(|| write_like(self.words.example))
        };
        Problem::new(span, Message::new("scene.unknown_statement").with("word", word), suggestion)
    }

    /// A word with a dot in it may be a field, but it may also be Java or a flag.
    fn at_store(&self) -> bool {
        let is_foreign = |token: &Token| token.text.contains("()") || token.text.starts_with('-');
        self.at_place()
            && (self.words.sees(1, &["="]) || !self.words.peek(0).is_some_and(is_foreign))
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
        let is_operand = |token: &Token| !token.is("queue") && !token.text.starts_with("//");
        let is_followed = self.words.peek(1).is_some_and(is_operand);
        let is_near = |token: &Token| {
            token.is_any(&keywords) || did_you_mean(&token.text, keywords).is_some()
        };
        if is_followed && self.words.sees(0, &["strong"]) {
            let problem = self.words.expected(Message::new("scene.wanted.value"), &[]);
            return Err(problem.suggesting(Message::new("scene.hint.strong")));
        }
        if is_followed && self.words.peek(0).is_some_and(is_near) {
            return Err(self.words.expected(Message::new("scene.wanted.value"), &keywords));
        }
        let token = self.words.word("scene.wanted.value")?;
        Ok(Value::Named(self.object_name(&token.text, token.span)?))
    }

    fn new_object(&mut self) -> Parsed<NewObject> {
        let token = self.words.word("scene.wanted.name")?;
        let has_unit = token.text.ends_with(|last: char| last.is_ascii_alphabetic());
        if has_unit && numbers::size(&token.text).is_some() && !self.words.at_number() {
            let message = Message::new("scene.size_for_name").with("word", quoted(&token.text));
            let example = write_like(format!("new Cache {}", quoted(&token.text)));
            return Err(Problem::new(token.span, message, example));
        }
        let name = self.object_name(&token.text, token.span)?;
        if token.is_any(KEYWORDS) {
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

    /// Takes a keyword in a spot where an object's name could stand as well.
    fn eat_unless_object(&mut self, keyword: &str) -> bool {
        !self.at_object_like_a_keyword() && self.words.eat(keyword)
    }
}

/// The line with a space after its keyword, if that is all that it lacks, as `jdk17` does.
fn unglued(word: &str) -> Option<String> {
    STATEMENTS.iter().find_map(|keyword| {
        let (head, rest) = word.split_at_checked(keyword.len())?;
        let is_apart = !rest.starts_with(|first: char| first.is_ascii_alphabetic());
        let rest = rest.trim_start_matches(':');
        (head.eq_ignore_ascii_case(keyword) && is_apart && !rest.is_empty())
            .then(|| format!("{keyword} {rest}"))
    })
}
