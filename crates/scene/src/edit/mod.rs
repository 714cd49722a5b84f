//! Gestures as text. Each one inserts a line after the statement shown, or rewrites the line that
//! it changes, so the text is all the state that a scene has.

mod draft;
mod fresh;
mod landing;
mod lookahead;
mod newborn;
mod replay;
mod settings;
mod statements;

use heaplab_heap::jdk::Jdk;
use heaplab_heap::message::Message;
use heaplab_heap::objects::Strength;
use heaplab_heap::units::Bytes;
use heaplab_timeline::machine::{Name, Position, RootKind, Slot};

pub use crate::parse::numbers::size as parse_size;
use crate::run::Scene;
use crate::syntax::{Finalizer, Kind, NewObject, Value};
use draft::Draft;
use statements::Editor;

/// Large enough that Eden visibly fills.
const GESTURE_SIZE: Bytes = Bytes::kb(256);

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
    /// By the name that [`heaplab_heap::flags::setting`] gives.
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
    /// A line that a new size makes end in OutOfMemoryError.
    out_of_memory: Option<u32>,
}

impl Edit {
    /// What to tell the reader, if the gesture has exhausted the heap or set aside lines that can
    /// no longer run.
    pub fn notice(&self, old_text: &str) -> Option<Message> {
        let [old, new] = [old_text, &self.text].map(|text| Draft::new(text, 0).lines_set_aside());
        let set_aside = (new.len() > old.len()).then(|| {
            Message::new("gesture.set_aside").with("line", new[0]).with("count", new.len())
        });
        let Some(line) = self.out_of_memory else { return set_aside };
        let cause = Message::new("gesture.out_of_memory").with("line", line);
        Some(match set_aside {
            Some(effect) => Message::new("gesture.both")
                .with_phrase("cause", cause)
                .with_phrase("effect", effect),
            None => cause,
        })
    }
}

/// `scene` is `text` run as far as `position`. The error says why the gesture cannot be written.
pub fn apply(
    gesture: &Gesture,
    text: &str,
    scene: &Scene,
    position: Position,
) -> Result<Edit, Message> {
    let draft = Draft::new(text, position.top_line());
    let editor = || Editor::new(draft.clone(), scene, position);
    let edit = match gesture {
        Gesture::Create => editor().create(),
        Gesture::Connect { from, to } => editor().connect(from, to.as_deref()),
        Gesture::SetStrength(slot, strength) => editor().set_strength(*slot, *strength),
        Gesture::SetQueue(slot, attach) => editor().set_queue(*slot, *attach),
        Gesture::Cut(slot) => editor().cut(*slot),
        Gesture::Resize(name, size) => editor().resize(name, *size),
        Gesture::SetFinalizer(name, finalizer) => editor().set_finalizer(name, *finalizer),
        Gesture::Poll(queue) => editor().insert(format!("poll {queue}")),
        Gesture::Garbage => editor().insert(format!("garbage 10 {GESTURE_SIZE}")),
        Gesture::Fill => editor().insert(format!("fill static hog {GESTURE_SIZE}")),
        Gesture::Call => editor().call(),
        Gesture::Return => editor().return_(),
        Gesture::MinorGc => editor().play_or_insert("gc minor", &Kind::MinorGc),
        Gesture::FullGc => editor().play_or_insert("gc full", &Kind::FullGc),
        Gesture::RunFinalizer => editor().play_or_insert("run finalizer", &Kind::RunFinalizer),
        Gesture::SetJdk(jdk) => Ok(settings::set_jdk(draft, *jdk)),
        Gesture::SetFlag(flag) => Ok(settings::set_flag(draft, flag)),
        Gesture::RemoveFlag(setting) => Ok(settings::remove_flag(draft, setting)),
    };
    let mut edit = replay::settle(edit?, text, scene)?;
    if matches!(gesture, Gesture::Resize(..)) {
        edit.out_of_memory = replay::new_exhaustion(&edit, scene);
    }
    Ok(edit)
}

/// What the line that made an object says of it.
pub fn declaration<'a>(name: &str, scene: &'a Scene) -> Option<&'a NewObject> {
    match &scene.program().statement_on(scene.birth_line(name)?)?.kind {
        Kind::New(object) | Kind::Store { value: Value::New(object), .. } => Some(object),
        _ => None,
    }
}
