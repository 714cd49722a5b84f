//! The gestures that write statements.

use std::mem::discriminant;

use heaplab_heap::message::Message;
use heaplab_heap::objects::{ObjectId, Strength};
use heaplab_heap::units::Bytes;
use heaplab_timeline::Machine;
use heaplab_timeline::machine::{Name, Place, Position, Slot};
use rustc_hash::FxHashSet;

use super::draft::Draft;
use super::fresh::{Fresh, numbered};
use super::landing::Landing;
use super::{Anchor, Edit, GESTURE_SIZE, declaration, newborn};
use crate::run::Scene;
use crate::syntax::{
    self, Finalizer, Kind, NewObject, Reference, Value, store_line, strength_keyword,
};

type Outcome = Result<Edit, Message>;

pub(super) struct Editor<'a> {
    draft: Draft<'a>,
    shown: &'a Scene,
    landing: Landing<'a>,
}

impl<'a> Editor<'a> {
    pub fn new(draft: Draft<'a>, shown: &'a Scene, position: Position) -> Editor<'a> {
        Editor { landing: Landing::of(&draft, shown, position), draft, shown }
    }

    pub fn create(self) -> Outcome {
        let name = Fresh::of(&self.draft).object();
        self.insert(format!("new {name} {GESTURE_SIZE}"))
    }

    pub fn connect(self, from: &Anchor, to: Option<&str>) -> Outcome {
        let fresh = Fresh::of(&self.draft);
        let name = to.map_or_else(|| fresh.object(), str::to_owned);
        let place = match from {
            Anchor::Root(kind, name) => Place::Root { kind: *kind, name: name.clone() },
            Anchor::NewRoot(kind) => {
                Place::Root { kind: *kind, name: fresh.like(&name.to_ascii_lowercase()).into() }
            }
            Anchor::Object(holder) => {
                Place::Field { holder: holder.clone(), field: self.empty_field(holder)?.into() }
            }
        };
        if to.is_none() {
            return self.insert(store_line(place, format!("new {name} {GESTURE_SIZE}"), None));
        }
        self.survivor(&name)?;
        let is_own_holder = matches!(from, Anchor::Object(holder) if **holder == name);
        match newborn::movable_line(&name, &self.draft, &self.landing).filter(|_| !is_own_holder) {
            Some(bare) => self.fold(bare, place),
            None => self.insert(store_line(place, name, None)),
        }
    }

    /// Moves the `new` on the line `bare`, as it was typed, into a new store.
    fn fold(self, bare: u32, place: Place) -> Outcome {
        let words: String =
            self.draft.words(bare).flat_map(|word| [" ".into(), word.text]).collect();
        let edit = self.insert(format!("{place} ={words}"))?;
        let mut draft = Draft::new(&edit.text, edit.line);
        draft.erase(&[bare]);
        let edit = draft.finish(edit.line);
        Ok(Edit { line: edit.show, ..edit })
    }

    pub fn cut(self, slot: Slot) -> Outcome {
        let place = self.place(slot)?;
        self.insert(format!("{place} = null"))
    }

    pub fn set_strength(self, slot: Slot, strength: Option<Strength>) -> Outcome {
        self.change_reference(slot, |old| {
            let queue = old.and_then(|old| old.queue);
            Ok(strength.map(|strength| Reference { strength, queue }))
        })
    }

    pub fn set_queue(self, slot: Slot, attach: bool) -> Outcome {
        let first = self.shown.queues().next().map_or("Q".into(), |id| self.shown.queue_name(id));
        self.change_reference(slot, |old| {
            let Reference { strength, queue } = old.ok_or(Message::new("scene.strong_queue"))?;
            Ok(Some(Reference { strength, queue: attach.then(|| queue.unwrap_or(first)) }))
        })
    }

    pub fn resize(self, name: &str, size: Bytes) -> Outcome {
        self.change_object(name, |object| object.size = size)
    }

    pub fn set_finalizer(self, name: &str, finalizer: Option<Finalizer<()>>) -> Outcome {
        let root = Fresh::of(&self.draft).like("saved");
        self.change_object(name, |object| {
            object.finalizer = finalizer.map(|new| match (new, object.finalizer.take()) {
                (Finalizer::Plain, _) => Finalizer::Plain,
                (Finalizer::Block, _) => Finalizer::Block,
                (Finalizer::Resurrect(()), Some(old @ Finalizer::Resurrect(_))) => old,
                (Finalizer::Resurrect(()), _) => Finalizer::Resurrect(root.into()),
            });
        })
    }

    pub fn call(self) -> Outcome {
        let name = Fresh::of(&self.draft).like("work");
        self.insert(format!("call {name}"))
    }

    pub fn return_(self) -> Outcome {
        if self.landing.scene.depth() == 1 {
            return Err(Message::new("scene.return_from_main"));
        }
        self.play_or_insert("return", &Kind::Return)
    }

    /// Pressing a button for what the scene does next anyway plays that line, so that a reader who
    /// steps back and changes something sees the same collection again.
    pub fn play_or_insert(self, statement: &str, kind: &Kind) -> Outcome {
        let program = self.shown.program();
        let below = &program.statements[program.index_from(self.landing.after + 1)..];
        let next = below.iter().find(|next| !matches!(next.kind, Kind::Say(_) | Kind::Expect(_)));
        match next.filter(|next| discriminant(&next.kind) == discriminant(kind)) {
            Some(next) if self.landing.mistake().is_none() => {
                Ok(Edit { show: next.span.line, ..self.draft.finish(next.span.line) })
            }
            _ => self.insert(statement.into()),
        }
    }

    pub fn insert(mut self, statement: String) -> Outcome {
        if let Some(line) = self.landing.mistake() {
            return Err(Message::new("gesture.mistake_first").with("line", line));
        }
        let line = self.landing.after + 1;
        self.draft.insert(self.landing.after, statement);
        Ok(Edit { show: line, ..self.draft.finish(line) })
    }

    /// Rewrites the store that made an arrow. If a collection has seen the arrow since, that would
    /// rewrite the past, and in a loop it would change every round. Then a new store is added.
    fn change_reference(
        self,
        slot: Slot,
        change: impl FnOnce(Option<Reference>) -> Result<Option<Reference>, Message>,
    ) -> Outcome {
        let (scene, heap) = (self.shown, self.shown.heap());
        let [gone, nameless] = ["gesture.cleared", "gesture.nameless"].map(Message::new);
        self.name_of(slot)?;
        let (stored, line) = scene.content(slot).ok_or(gone.clone())?;
        let strength = heap.objects()[stored].strength;
        let queue = heap.queues().queue_of(stored).map(|queue| scene.queue_name(queue));
        let old = strength.map(|strength| Reference { strength, queue });
        let new = change(old.clone())?;
        if new == old {
            return Ok(self.draft.finish(line.unwrap_or(self.landing.after)));
        }

        if let Some(line) = line.filter(|&line| !scene.program().is_in_loop(line))
            && let Some(statement) = scene.program().statement_on(line)
            && let Kind::Store { place, reference: old, .. } = &statement.kind
            && (new.is_some() || !self.has_been_read(place, line))
        {
            return self.rewrite_reference(line, old.as_ref(), new.as_ref());
        }
        let target = strength.map_or(Some(stored), |_| heap.objects().referent(stored));
        let name = scene.object_name(heap.objects()[target.ok_or(gone)?].label).ok_or(nameless)?;
        let statement = store_line(self.place(slot)?, self.survivor(&name)?, new.as_ref());
        self.insert(statement)
    }

    /// Whether a `get` has used the Reference that `line` stored, and so needs it to stay one.
    fn has_been_read(&self, place: &syntax::Place, line: u32) -> bool {
        let (program, place) = (self.shown.program(), place.to_string());
        let below = program.statements[program.index_from(line + 1)..].iter();
        below.take_while(|since| since.span.line <= self.landing.after).any(|since| {
            matches!(&since.kind, Kind::Store { value: Value::Get(read), .. } if read.to_string() == place)
        })
    }

    /// Changes the words around a store's value, and leaves the value as it was typed.
    fn rewrite_reference(
        mut self,
        line: u32,
        old: Option<&Reference>,
        new: Option<&Reference>,
    ) -> Outcome {
        let words: Vec<_> = self.draft.words(line).skip_while(|word| !word.is("=")).collect();
        let value_start = words[1 + usize::from(old.is_some())].bytes.start;
        let queue_words = if old.is_some_and(|old| old.queue.is_some()) { 2 } else { 0 };
        let value_end = words[words.len() - 1 - queue_words].bytes.end;
        let before = words[1].bytes.start..value_start;
        let after = value_end..words[words.len() - 1].bytes.end;

        let strength = new.map(|new| format!("{} ", strength_keyword(new.strength)));
        let queue = new.and_then(|new| new.queue.as_ref()).map(|queue| format!(" queue {queue}"));
        let [strength, queue] = [strength, queue].map(Option::unwrap_or_default);
        self.draft.splice(line, &[(before, &strength), (after, &queue)]);
        Ok(self.draft.finish(line))
    }

    /// Rewrites `new NAME …` where it stands. In a loop that changes the object of every round.
    fn change_object(mut self, name: &str, change: impl FnOnce(&mut NewObject)) -> Outcome {
        let old = declaration(name, self.shown).ok_or(Message::new("gesture.nameless"))?;
        let mut object = old.clone();
        change(&mut object);

        let line = old.name.span.line;
        let mut words: Vec<_> = self.draft.words(line).collect();
        if let Some(Kind::Store { reference: Some(Reference { queue: Some(_), .. }), .. }) =
            self.shown.program().statement_on(line).map(|statement| &statement.kind)
        {
            words.truncate(words.len() - 2);
        }
        let keyword = words.partition_point(|word| word.span.column < old.name.span.column) - 1;
        let bytes = words[keyword].bytes.start..words[words.len() - 1].bytes.end;
        self.draft.splice(line, &[(bytes, &object.to_string())]);
        Ok(self.draft.finish(line))
    }

    /// The slot may have been picked some steps ago, and its object collected since.
    fn name_of(&self, slot: Slot) -> Result<Place, Message> {
        let objects = self.shown.heap().objects();
        let is_gone = |id: ObjectId| id.index() >= objects.id_bound() || objects[id].is_freed();
        if slot.holder().is_some_and(is_gone) {
            return Err(Message::new("gesture.cleared"));
        }
        Place::of(slot, self.shown).ok_or(Message::new("gesture.nameless"))
    }

    /// A slot as a new line can name it.
    fn place(&self, slot: Slot) -> Result<Place, Message> {
        let place = self.name_of(slot)?;
        if let Place::Field { holder, .. } = &place {
            self.survivor(holder)?;
        }
        if !self.shown.is_in_scope(slot) || !self.landing.scene.is_in_scope(slot) {
            return Err(Message::new("gesture.outer_frame").with("place", place));
        }
        Ok(place)
    }

    /// The name, if its object will still be there when a new line runs.
    fn survivor<'n>(&self, name: &'n str) -> Result<&'n str, Message> {
        match self.landing.scene.object(name) {
            Some(_) => Ok(name),
            None => Err(Message::new("gesture.collected").with("name", name)),
        }
    }

    /// A field that holds nothing, so that a new arrow never replaces an old one.
    fn empty_field(&self, holder: &str) -> Result<String, Message> {
        let scene = &*self.landing.scene;
        let mut taken: FxHashSet<Name> = FxHashSet::default();
        if let Some(holder) = scene.object(self.survivor(holder)?) {
            let fields = (0..).zip(scene.heap().objects().fields(holder));
            let filled = fields.filter(|(_, value)| value.is_some());
            taken.extend(filled.filter_map(|(field, _)| scene.field_name(holder, field)));
        }
        Ok(numbered("ref").find(|name| !taken.contains(name.as_str())).unwrap_or_default())
    }
}
