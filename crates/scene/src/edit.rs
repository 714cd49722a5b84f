//! Gestures as text. Each one inserts a line after the statement shown, or rewrites the line that
//! it changes, so the text is all the state that a scene has.

use heaplab_heap::flags;
use heaplab_heap::jdk::Jdk;
use heaplab_heap::message::Message;
use heaplab_heap::objects::Strength;
use heaplab_heap::units::Bytes;
use heaplab_timeline::Machine;
use heaplab_timeline::machine::{Name, Place, Position, RootKind, Slot};

pub use crate::parse::numbers::size as parse_size;
use crate::parse::{lines, words};
use crate::run::Scene;
use crate::syntax::{Finalizer, Kind, NewObject, Reference, Value, store_line};

/// Large enough that Eden visibly fills.
const GESTURE_SIZE: &str = "256k";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Gesture {
    /// An object that nothing refers to.
    Create,
    /// A strong reference to an object, or to a new one.
    Connect {
        from: Anchor,
        to: Option<Name>,
    },
    /// `None` is strong.
    SetStrength(Slot, Option<Strength>),
    SetQueue(Slot, bool),
    Cut(Slot),
    Resize(Name, Bytes),
    SetFinalizer(Name, Option<Finalizer<()>>),
    Poll(Name),
    Garbage,
    Fill,
    Call,
    Return,
    MinorGc,
    FullGc,
    RunFinalizer,
    SetJdk(Jdk),
    /// Takes the place of any flag that sets the same thing.
    SetFlag(String),
    /// By the name that [`flags::setting`] gives.
    RemoveFlag(&'static str),
}

/// Where a new arrow starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Anchor {
    Root(RootKind, Name),
    NewRoot(RootKind),
    Object(Name),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub text: String,
    /// The line that was written, or found to be there already.
    pub line: u32,
    /// The line of the new text to show afterwards.
    pub show: u32,
}

/// `scene` is `text` run as far as `position`. The error says why the gesture cannot be written.
pub fn apply(
    gesture: &Gesture,
    text: &str,
    scene: &Scene,
    position: Position,
) -> Result<Edit, Message> {
    let editor = Editor { lines: lines(text).collect(), scene, position };
    let insert = |line: &str| editor.insert(line);
    match gesture {
        Gesture::Create => insert(&format!("new {} {GESTURE_SIZE}", editor.fresh_object())),
        Gesture::Connect { from, to } => editor.connect(from, to.as_deref()),
        Gesture::SetStrength(slot, strength) => editor.change_reference(*slot, |old| {
            strength.map(|strength| Reference { strength, queue: old.and_then(|old| old.queue) })
        }),
        Gesture::SetQueue(slot, attach) => editor.change_reference(*slot, |old| {
            let queue = scene.queues().next().map_or("Q".into(), |queue| scene.queue_name(queue));
            old.map(|old| Reference { queue: attach.then_some(queue), ..old })
        }),
        Gesture::Cut(slot) => insert(&format!("{} = null", editor.place_in_scope(*slot)?)),
        Gesture::Resize(name, size) => editor.change_object(name, |object| object.size = *size),
        Gesture::SetFinalizer(name, finalizer) => editor.change_object(name, |object| {
            object.finalizer = finalizer.map(|finalizer| match finalizer {
                Finalizer::Plain => Finalizer::Plain,
                Finalizer::Resurrect(()) => Finalizer::Resurrect(editor.fresh("saved").into()),
                Finalizer::Block => Finalizer::Block,
            });
        }),
        Gesture::Poll(queue) => insert(&format!("poll {queue}")),
        Gesture::Garbage => insert(&format!("garbage 10 {GESTURE_SIZE}")),
        Gesture::Fill => insert(&format!("fill static hog {GESTURE_SIZE}")),
        Gesture::Call => insert(&format!("call {}", editor.fresh("work"))),
        Gesture::Return if scene.frames().len() == 1 => Err(Message::new("scene.return_from_main")),
        Gesture::Return => insert("return"),
        Gesture::MinorGc => editor.next_or_insert("gc minor", |next| matches!(next, Kind::MinorGc)),
        Gesture::FullGc => editor.next_or_insert("gc full", |next| matches!(next, Kind::FullGc)),
        Gesture::RunFinalizer => {
            editor.next_or_insert("run finalizer", |next| matches!(next, Kind::RunFinalizer))
        }
        Gesture::SetJdk(jdk) => Ok(match scene.program().jdk_line {
            Some(line) => editor.rewrite(line, &format!("jdk {jdk}")),
            None => editor.insert_setting(0, &format!("jdk {jdk}")),
        }),
        Gesture::SetFlag(flag) => Ok(editor.replace_flag(flags::setting(flag), Some(flag))),
        Gesture::RemoveFlag(setting) => Ok(editor.replace_flag(Some(setting), None)),
    }
}

/// What the line that made an object says of it.
pub fn declaration<'a>(name: &str, scene: &'a Scene) -> Option<&'a NewObject> {
    match &scene.program().statement_on(scene.birth_line(name)?)?.kind {
        Kind::New(object) | Kind::Store { value: Value::New(object), .. } => Some(object),
        _ => None,
    }
}

struct Editor<'a> {
    lines: Vec<&'a str>,
    scene: &'a Scene,
    position: Position,
}

impl Editor<'_> {
    fn connect(&self, from: &Anchor, to: Option<&str>) -> Result<Edit, Message> {
        let name = to.map_or_else(|| self.fresh_object(), str::to_owned);
        let place = match from {
            Anchor::Root(kind, name) => Place::Root { kind: *kind, name: name.clone() },
            Anchor::NewRoot(kind) => {
                let root = self.fresh(&name.to_lowercase());
                Place::Root { kind: *kind, name: root.into() }
            }
            Anchor::Object(holder) => {
                Place::Field { holder: holder.clone(), field: self.fresh_field(holder).into() }
            }
        };
        let value = if to.is_some() { name } else { format!("new {name} {GESTURE_SIZE}") };
        self.insert(&store_line(place, value, None))
    }

    /// Rewrites the store that made an arrow. If a collection has seen the arrow since, that would
    /// rewrite the past, so a new store is added instead.
    fn change_reference(
        &self,
        slot: Slot,
        change: impl FnOnce(Option<Reference>) -> Option<Reference>,
    ) -> Result<Edit, Message> {
        let gone = || Message::new("gesture.cleared");
        let (stored, line) = self.scene.content(slot).ok_or_else(gone)?;
        let heap = self.scene.heap();
        let strength = heap.objects()[stored].strength;
        let queue = heap.queues().queue_of(stored).map(|queue| self.scene.queue_name(queue));
        let reference = change(strength.map(|strength| Reference { strength, queue }));

        let statement = line.filter(|&line| !self.is_in_loop(line));
        if let Some(statement) = statement.and_then(|line| self.scene.program().statement_on(line))
            && let Kind::Store { place, value, .. } = &statement.kind
        {
            return Ok(
                self.rewrite(statement.span.line, &store_line(place, value, reference.as_ref()))
            );
        }
        let target = strength.map_or(Some(stored), |_| heap.objects().referent(stored));
        let label = heap.objects()[target.ok_or_else(gone)?].label;
        let name = self.scene.object_name(label).ok_or(Message::new("gesture.nameless"))?;
        self.insert(&store_line(self.place_in_scope(slot)?, name, reference.as_ref()))
    }

    fn change_object(
        &self,
        name: &str,
        change: impl FnOnce(&mut NewObject),
    ) -> Result<Edit, Message> {
        let mut object =
            declaration(name, self.scene).ok_or(Message::new("gesture.nameless"))?.clone();
        change(&mut object);
        let line = object.name.span.line;
        Ok(match self.scene.program().statement_on(line).map(|statement| &statement.kind) {
            Some(Kind::Store { place, reference, .. }) => {
                self.rewrite(line, &store_line(place, object, reference.as_ref()))
            }
            _ => self.rewrite(line, &object.to_string()),
        })
    }

    /// Puts `new` where the last flag of that setting stood, and drops the others.
    fn replace_flag(&self, setting: Option<&str>, new: Option<&str>) -> Edit {
        let program = self.scene.program();
        let matches = |flag: &str| setting.is_some() && flags::setting(flag) == setting;
        let all = &program.flags;
        let Some(anchor) =
            all.iter().rposition(|(flag, _)| matches(flag)).or(all.len().checked_sub(1))
        else {
            let above = program.jdk_line.unwrap_or(0);
            return match new {
                Some(flag) => self.insert_setting(above, &format!("flags {flag}")),
                None => self.edit(self.lines.join("\n"), self.position.line),
            };
        };
        let mut lines: Vec<String> = self.lines.iter().map(|&line| line.to_owned()).collect();
        let numbered: Vec<_> = all.iter().enumerate().collect();
        for on_line in numbered.chunk_by(|(_, a), (_, b)| a.1.line == b.1.line) {
            let mut words = vec!["flags"];
            for &(index, (flag, _)) in on_line {
                words.extend(Some(flag.as_str()).filter(|flag| !matches(flag)));
                words.extend(new.filter(|_| index == anchor));
            }
            let line = &mut lines[on_line[0].1.1.line as usize - 1];
            *line = with_statement(
                line,
                &if words.len() > 1 { words.join(" ") } else { String::new() },
            );
        }
        self.edit(lines.join("\n"), all[anchor].1.line)
    }

    /// Pressing a button for what the scene does next anyway plays that line, so that a reader who
    /// steps back and changes something sees the same collection again.
    fn next_or_insert(&self, line: &str, is_it: impl Fn(&Kind) -> bool) -> Result<Edit, Message> {
        let program = self.scene.program();
        let following = &program.statements[program.index_from(self.last_line_shown() + 1)..];
        let is_quiet = |kind: &Kind| matches!(kind, Kind::Say(_) | Kind::Expect(_));
        match following.iter().find(|next| !is_quiet(&next.kind)).filter(|next| is_it(&next.kind)) {
            Some(next) => {
                let line = next.span.line;
                Ok(Edit { text: self.lines.join("\n") + "\n", line, show: line })
            }
            None => self.insert(line),
        }
    }

    fn insert(&self, statement: &str) -> Result<Edit, Message> {
        let after = self.last_line_shown();
        if let Some(mistake) =
            self.scene.program().mistake.as_ref().filter(|m| m.span.line <= after)
        {
            return Err(Message::new("gesture.mistake_first").with("line", mistake.span.line));
        }
        let edit = self.insert_setting(after, statement);
        Ok(Edit { show: edit.line, ..edit })
    }

    fn insert_setting(&self, after: u32, statement: &str) -> Edit {
        let mut lines = self.lines.clone();
        lines.insert((after as usize).min(lines.len()), statement);
        let edit = self.edit(lines.join("\n"), after + 1);
        Edit { show: edit.show + u32::from(edit.show > after), ..edit }
    }

    fn rewrite(&self, line: u32, statement: &str) -> Edit {
        let mut lines = self.lines.clone();
        let new = with_statement(lines[line as usize - 1], statement);
        lines[line as usize - 1] = &new;
        self.edit(lines.join("\n"), line)
    }

    fn edit(&self, text: String, line: u32) -> Edit {
        Edit { text: text + "\n", line, show: self.position.top_line() }
    }

    /// The last line that belongs to the statement shown: its loop's `end`, the claims about it,
    /// and any `jdk`, `flags`, `start` or `mark` that comes before the next statement.
    fn last_line_shown(&self) -> u32 {
        let program = self.scene.program();
        let mut next = program.index_from(self.position.top_line() + 1);
        if let Some(head) = program.statement_on(self.position.top_line())
            && let Kind::Repeat { after, .. } = head.kind
        {
            next = after;
        }
        let is_claim = |index: usize| matches!(program.statements[index].kind, Kind::Expect(_));
        while next < program.statements.len() && is_claim(next) {
            next += 1;
        }
        let Some(last) =
            program.statements.get(..next).map(|shown| shown.last().map(|s| s.span.line))
        else {
            // The loop has no end, for there is a mistake in it.
            return self.lines.len() as u32;
        };
        let following = program.statements.get(next).map(|statement| statement.span.line);
        let limit = following.or(program.mistake.as_ref().map(|m| m.span.line)).unwrap_or(u32::MAX);
        let settings = [program.jdk_line, program.flags.last().map(|(_, span)| span.line)];
        let markers = program.marks.iter().map(|&(_, line)| line).chain(program.start_line);
        let lines = markers.filter(|&line| line < limit).chain(settings.into_iter().flatten());
        let opening_comments = self.lines.iter().take_while(|line| line.starts_with('#')).count();
        lines.chain(last).fold(opening_comments as u32, u32::max)
    }

    fn is_in_loop(&self, line: u32) -> bool {
        let program = self.scene.program();
        let index = program.index_from(line);
        let encloses = |kind: &Kind| matches!(*kind, Kind::Repeat { after, .. } if after > index);
        program.statements[..index].iter().any(|statement| encloses(&statement.kind))
    }

    fn place_in_scope(&self, slot: Slot) -> Result<Place, Message> {
        let place = Place::of(slot, self.scene).ok_or(Message::new("gesture.nameless"))?;
        let out_of_scope = || Message::new("gesture.outer_frame").with("place", &place);
        self.scene.is_in_scope(slot).then(|| place.clone()).ok_or_else(out_of_scope)
    }

    fn is_unused(&self, name: &str) -> bool {
        self.scene.program().symbols.find(name).is_none()
    }

    /// `A` to `Z`, and then `A2` and so on. `Q` is left for the queue.
    fn fresh_object(&self) -> String {
        let letters = || ('A'..='Z').filter(|&letter| letter != 'Q');
        let numbered =
            (2..).flat_map(|round| letters().map(move |letter| format!("{letter}{round}")));
        letters()
            .map(String::from)
            .chain(numbered)
            .find(|name| self.is_unused(name))
            .unwrap_or_default()
    }

    fn fresh(&self, stem: &str) -> String {
        numbered(stem).find(|name| self.is_unused(name)).unwrap_or_default()
    }

    /// A field that holds nothing now, so that a new arrow never replaces an old one.
    fn fresh_field(&self, holder: &str) -> String {
        let Some(holder) = self.scene.object(holder) else { return "ref".into() };
        let fields = (0..).zip(self.scene.heap().objects().fields(holder));
        let taken = fields.filter(|(_, value)| value.is_some());
        let taken: Vec<Name> =
            taken.filter_map(|(field, _)| self.scene.field_name(holder, field)).collect();
        numbered("ref").find(|name| taken.iter().all(|field| **field != **name)).unwrap_or_default()
    }
}

fn numbered(stem: &str) -> impl Iterator<Item = String> {
    std::iter::once(stem.to_owned()).chain((2..).map(move |number| format!("{stem}{number}")))
}

/// The line with another statement in it, and its indentation and comment as they were.
fn with_statement(line: &str, statement: &str) -> String {
    let (tokens, _) = words::split(line, 1);
    let start = tokens.first().map_or(0, |token| token.bytes.start);
    let end = tokens.last().map_or(0, |token| token.bytes.end);
    format!("{}{statement}{}", &line[..start], &line[end..])
}
