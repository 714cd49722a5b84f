//! Which object each name labels. A name keeps nothing alive.

use heaplab_heap::message::Message;
use heaplab_heap::objects::{ObjectId, Objects};
use heaplab_timeline::machine::{self, Name};

use super::Scene;
use crate::parse::rounds::with_round;
use crate::problem::{Problem, did_you_mean, write_like};
use crate::symbols::Symbol;
use crate::syntax::{Finalizer, Place, Word};

/// The label of every object that has no name. A named object's label is its symbol.
pub(super) const NAMELESS: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Named {
    pub line: u32,
    /// The name without its closing digits: `Node` for `Node17`.
    pub family: Symbol,
    /// Its id and birth number, unless its allocation failed.
    pub born: Option<(ObjectId, u32)>,
    pub finalizer: Option<Finalizer<Symbol>>,
    pub finalized: bool,
}

impl Named {
    /// The object, unless it has been collected.
    pub fn object(&self, objects: &Objects) -> Option<ObjectId> {
        self.born
            .filter(|&(object, birth)| objects[object].birth == birth)
            .map(|(object, _)| object)
    }
}

/// Indexed by symbol.
#[derive(Clone, Default)]
pub(super) struct Names(Vec<Option<Named>>);

impl Names {
    pub fn get(&self, name: Symbol) -> Option<&Named> {
        self.0.get(name.0 as usize)?.as_ref()
    }

    pub fn update(&mut self, name: Symbol, change: impl FnOnce(&mut Named)) {
        self.0[name.0 as usize].as_mut().map(change);
    }

    pub fn footprint(&self) -> usize {
        self.0.len() * size_of::<Option<Named>>()
    }
}

impl Scene {
    /// The symbol that a word stands for in this round.
    pub(super) fn resolve(&self, word: &Word) -> Symbol {
        word.symbol.unwrap_or_else(|| self.resolve_text(&word.text))
    }

    pub(super) fn resolve_text(&self, text: &str) -> Symbol {
        match self.loops.last() {
            Some(round) => self.intern(&with_round(text, round.number)),
            None => self.intern(text),
        }
    }

    fn intern(&self, text: &str) -> Symbol {
        let symbol = self.program.symbols.intern(text);
        self.spelt.set(self.spelt.get().max(self.program.symbols.footprint_up_to(symbol)));
        symbol
    }

    /// A word as it reads in this round.
    pub(super) fn spell(&self, word: &Word) -> Name {
        self.program.symbols.text(self.resolve(word))
    }

    pub(super) fn spell_place(&self, place: &Place) -> machine::Place {
        match place {
            Place::Root(kind, name) => machine::Place::Root { kind: *kind, name: self.spell(name) },
            Place::Field(holder, field) => {
                machine::Place::Field { holder: self.spell(holder), field: self.spell(field) }
            }
        }
    }

    pub(super) fn declare(
        &mut self,
        word: &Word,
        finalizer: Option<Finalizer<Symbol>>,
    ) -> Result<Symbol, Box<Problem>> {
        let name = self.resolve(word);
        let text = self.program.symbols.text(name);
        if let Some(&Named { line, .. }) = self.names.get(name) {
            let message = Message::new("scene.name_twice").with("name", &text).with("line", line);
            return Err(Problem::new(word.span, message, self.other_name(word, line)));
        }
        let family = self.intern(text.trim_end_matches(|c: char| c.is_ascii_digit() || c == '_'));
        let all = &mut self.names.0;
        all.resize(all.len().max(name.0 as usize + 1), None);
        all[name.0 as usize] =
            Some(Named { line: word.span.line, family, born: None, finalizer, finalized: false });
        Ok(name)
    }

    /// What to write in place of a name that `earlier_line` has used.
    fn other_name(&self, word: &Word, earlier_line: u32) -> Message {
        let text = &word.text;
        match self.loops.len() {
            0 => {
                let mut numbered = (2..).map(|number| format!("{text}{number}"));
                write_like(
                    numbered.find(|name| self.birth_line(name).is_none()).unwrap_or_default(),
                )
            }
            2.. if earlier_line == word.span.line => Message::new("scene.hint.inner_round"),
            _ if word.symbol.is_some() => write_like(format!("{text}$i")),
            _ => write_like(format!("Other{text}")),
        }
    }

    pub(super) fn named(&self, word: &Word) -> Result<&Named, Box<Problem>> {
        let name = self.resolve(word);
        self.names.get(name).ok_or_else(|| {
            let text = self.program.symbols.text(name);
            let symbols = (0..).map(Symbol).zip(&self.names.0).filter(|(_, named)| named.is_some());
            let known: Vec<_> =
                symbols.take(10_000).map(|(s, _)| self.program.symbols.text(s)).collect();
            let suggestion = match self.slots.root_called(name) {
                Some(kind) => Message::new("scene.hint.is_root")
                    .with("place", format!("{} {text}", kind.keyword())),
                None => did_you_mean(&text, known.iter().map(|name| &**name).chain(["null"]))
                    .unwrap_or_else(|| Message::new("scene.hint.create").with("name", &text)),
            };
            Problem::new(
                word.span,
                Message::new("scene.unknown_name").with("name", text),
                suggestion,
            )
        })
    }

    /// The object that a statement names, which is then held alive until the statement ends.
    pub(super) fn hold(&mut self, word: &Word) -> Result<ObjectId, Box<Problem>> {
        let named = self.named(word)?;
        let Some(object) = named.object(self.heap.objects()) else {
            let name = self.spell(word);
            let (key, hint) = match named.born {
                Some(_) => ("scene.collected", "scene.hint.keep_alive"),
                None => ("scene.never_born", "scene.hint.make_room"),
            };
            let [message, hint] = [key, hint].map(|key| Message::new(key).with("name", &name));
            return Err(Problem::new(word.span, message, hint));
        };
        Ok(self.keep(object))
    }

    pub(super) fn keep(&mut self, object: ObjectId) -> ObjectId {
        if !self.flight.held.contains(&object) {
            self.flight.held.push(object);
        }
        object
    }
}
