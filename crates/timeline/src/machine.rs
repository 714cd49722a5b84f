//! What the timeline needs from a program that runs on a heap.

use std::fmt;
use std::ops::ControlFlow;
use std::rc::Rc;

use heaplab_heap::event::{Observer, RootId};
use heaplab_heap::objects::ObjectId;
use heaplab_heap::parts::queues::QueueId;
use heaplab_heap::serial::Placement;
use heaplab_heap::units::Bytes;
use heaplab_heap::{Heap, Roots};

pub type Name = Rc<str>;

/// A clone must run on exactly as the original would, however either is sliced.
pub trait Machine: Clone + Roots {
    /// Runs until the watcher breaks, or until the program is over.
    fn run(&mut self, watcher: &mut impl Watcher) -> ControlFlow<()>;

    fn heap(&self) -> &Heap;

    /// Roughly the real memory that a clone takes.
    fn footprint(&self) -> usize;

    /// The stack, outermost frame first.
    fn frames(&self) -> Vec<Name>;

    /// The last of [`Machine::frames`].
    fn top_frame(&self) -> Name;

    /// Every named root, null or not. Locals come in the order of their frames.
    fn root_slots(&self) -> impl Iterator<Item = RootSlot>;

    /// `None` for what only the running statement holds.
    fn root_name(&self, root: RootId) -> Option<(RootKind, Name)>;

    /// `None` if the root is null or gone.
    fn root_value(&self, root: RootId) -> Option<ObjectId>;

    /// The Finalizer that the last action registered, if it did.
    fn registered(&self) -> Option<ObjectId>;

    /// What the last action let go of: a place's old value, or a popped frame's locals.
    fn dropped(&self) -> &[ObjectId];

    /// Whether objects of this label have a name of their own.
    fn is_named(label: u32) -> bool;

    fn object_name(&self, label: u32) -> Option<Name>;

    /// Objects of one family are folded together when there are too many to read.
    fn family(&self, label: u32) -> u32;

    fn family_name(&self, family: u32) -> Option<Name>;

    /// Such as `next` or `[3]`.
    fn field_name(&self, holder: ObjectId, field: u32) -> Option<Name>;

    fn queues(&self) -> impl Iterator<Item = QueueId>;

    fn queue_name(&self, queue: QueueId) -> Name;

    /// The author's caption on a line that has one.
    fn caption(&self, line: u32) -> Option<Name>;
}

/// Watches a program as well as its collections.
pub trait Watcher: Observer {
    fn act(&mut self, action: Action) -> ControlFlow<()>;
}

impl Watcher for () {
    #[inline]
    fn act(&mut self, _: Action) -> ControlFlow<()> {
        ControlFlow::Continue(())
    }
}

/// What a program did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// A statement begins. All that follows belongs to it.
    Began(Position),
    /// Work that is not worth telling.
    Busy,
    /// A store that is not worth telling: one link of a `fill`.
    Linked,
    /// A statement outside any loop, or a whole loop, is over.
    Settled,
    /// An object that nothing refers to.
    Created {
        object: ObjectId,
        placement: Placement,
    },
    /// `stored` is the value itself, or the Reference object made for it.
    Stored {
        slot: Slot,
        stored: Option<ObjectId>,
        origin: Origin,
    },
    Littered {
        count: u64,
        size: Bytes,
    },
    Filled {
        slot: Slot,
        count: u64,
        size: Bytes,
    },
    OutOfMemory {
        wanted: Bytes,
    },
    Called,
    Returned,
    Polled {
        queue: QueueId,
        reference: Option<ObjectId>,
    },
    Finalized {
        object: ObjectId,
        ending: FinalizeEnding,
    },
    /// The Finalizer thread found nothing that it could run.
    FinalizerIdle,
    /// `System.gc()` under `-XX:+DisableExplicitGC`.
    GcIgnored,
    Said,
}

/// Where a stored value came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Null,
    New(Placement),
    Named,
    Get,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FinalizeEnding {
    Returned,
    Resurrected(RootId),
    Blocked,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    /// From 1. Zero is before the first statement.
    pub line: u32,
    /// The outermost loop around the statement.
    pub within: Option<Loop>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loop {
    pub line: u32,
    pub round: u32,
    pub rounds: u32,
}

impl Position {
    /// The line of the statement, or of the loop that it is in.
    pub fn top_line(self) -> u32 {
        self.within.map_or(self.line, |outer| outer.line)
    }
}

/// Something that holds one reference.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Root(RootId),
    Field { holder: ObjectId, field: u32 },
}

impl Slot {
    pub fn holder(self) -> Option<ObjectId> {
        if let Slot::Field { holder, .. } = self { Some(holder) } else { None }
    }

    /// `None` if the slot is null or gone.
    pub fn value(self, machine: &impl Machine) -> Option<ObjectId> {
        match self {
            Slot::Root(root) => machine.root_value(root),
            Slot::Field { holder, field } => {
                *machine.heap().objects().fields(holder).get(field as usize)?
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum RootKind {
    Local,
    Static,
    Const,
    Jni,
}

impl RootKind {
    pub const ALL: [RootKind; 4] =
        [RootKind::Local, RootKind::Static, RootKind::Const, RootKind::Jni];

    pub fn keyword(self) -> &'static str {
        ["local", "static", "const", "jni"][self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RootSlot {
    pub id: RootId,
    pub kind: RootKind,
    /// For a local, its frame's index on the stack.
    pub frame: usize,
    pub value: Option<ObjectId>,
}

/// A slot by its name, which outlives an edit of the program.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Place {
    Root { kind: RootKind, name: Name },
    Field { holder: Name, field: Name },
}

impl Place {
    pub fn of(slot: Slot, machine: &impl Machine) -> Option<Place> {
        Some(match slot {
            Slot::Root(root) => {
                let (kind, name) = machine.root_name(root)?;
                Place::Root { kind, name }
            }
            Slot::Field { holder, field } => Place::Field {
                holder: machine.object_name(machine.heap().objects()[holder].label)?,
                field: machine.field_name(holder, field)?,
            },
        })
    }
}

/// As a scene spells it.
impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Place::Root { kind, name } => write!(f, "{} {name}", kind.keyword()),
            Place::Field { holder, field } if field.starts_with('[') => {
                write!(f, "{holder}{field}")
            }
            Place::Field { holder, field } => write!(f, "{holder}.{field}"),
        }
    }
}
