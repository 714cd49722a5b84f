//! A parsed scene, and how its statements are written back as text.

use std::fmt;

use heaplab_heap::config::Config;
use heaplab_heap::objects::Strength;
use heaplab_heap::units::Bytes;
use heaplab_timeline::machine::{Name, RootKind};

use crate::parse::tokens::plain;
use crate::problem::Problem;
pub use crate::problem::Span;
use crate::symbols::{Symbol, Symbols};

pub const DEFAULT_SIZE: Bytes = Bytes(32);

#[derive(Debug)]
pub struct Program {
    pub config: Config,
    /// Those before the first mistake.
    pub statements: Vec<Statement>,
    pub mistake: Option<Problem>,
    /// On flags that are accepted but change nothing here.
    pub remarks: Vec<Problem>,
    pub flags: Vec<(String, Span)>,
    pub jdk_line: Option<u32>,
    pub start_line: Option<u32>,
    pub marks: Vec<(String, u32)>,
    /// `jdk` and `flags` belong above this line.
    pub(crate) first_allocation: Option<u32>,
    pub(crate) symbols: Symbols,
}

#[derive(Clone, Debug)]
pub struct Statement {
    pub span: Span,
    pub kind: Kind,
}

#[derive(Clone, Debug)]
pub enum Kind {
    Store {
        place: Place,
        value: Value,
        reference: Option<Reference>,
    },
    New(NewObject),
    Garbage {
        count: u64,
        size: Bytes,
    },
    Fill {
        place: Place,
        size: Bytes,
    },
    Poll(Word),
    Call(Word),
    Return,
    /// `after` is the index of the statement that follows its `end`.
    Repeat {
        rounds: u32,
        after: usize,
    },
    End,
    MinorGc,
    FullGc,
    RunFinalizer,
    Expect(Claim),
    Say(Name),
}

/// A name as written. In a loop it may hold `$i`, and then it has no symbol until it runs.
#[derive(Clone, Debug)]
pub struct Word {
    pub text: Name,
    pub span: Span,
    pub(crate) symbol: Option<Symbol>,
}

#[derive(Clone, Debug)]
pub enum Place {
    Root(RootKind, Word),
    /// An element is a field with a name such as `[3]`.
    Field(Word, Word),
}

#[derive(Clone, Debug)]
pub enum Value {
    Null,
    Named(Word),
    New(NewObject),
    Get(Place),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reference {
    pub strength: Strength,
    pub queue: Option<Name>,
}

#[derive(Clone, Debug)]
pub struct NewObject {
    pub name: Word,
    pub size: Bytes,
    pub finalizer: Option<Finalizer<Name>>,
}

/// What an object's `finalize()` does. `R` names a static field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finalizer<R> {
    Plain,
    Resurrect(R),
    Block,
}

#[derive(Clone, Debug)]
pub enum Claim {
    Alive(Word, bool),
    In(Word, Region),
    Age(Word, u64),
    Finalized(Word, u64),
    Cleared(Place, bool),
    QueueSize(Word, u64),
    Used(Region, Bytes),
    Capacity(Region, Bytes),
    Threshold(u64),
    MinorCount(u64),
    FullCount(u64),
    OutOfMemory(bool),
}

/// A space as a claim names it, which does not tell the two survivor spaces apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Region {
    Eden,
    Survivor,
    Old,
}

impl Region {
    pub const KEYWORDS: [&str; 3] = ["eden", "survivor", "old"];
    pub const ALL: [Region; 3] = [Region::Eden, Region::Survivor, Region::Old];
}

pub fn strength_keyword(strength: Strength) -> &'static str {
    ["soft", "weak", "final", "phantom"][strength as usize]
}

impl Program {
    /// The line that a reader begins on, if the author chose one. A caption right below `start`
    /// is the first thing to show.
    pub fn opening_line(&self) -> Option<u32> {
        self.start_line.map(|line| self.with_caption(line))
    }

    pub fn mark_line(&self, name: &str) -> Option<u32> {
        let name = plain(name);
        self.marks.iter().find(|(mark, _)| *mark == name).map(|&(_, line)| line)
    }

    pub fn statement_on(&self, line: u32) -> Option<&Statement> {
        self.statements.get(self.index_from(line)).filter(|found| found.span.line == line)
    }

    /// The index of the first statement on or below a line.
    pub(crate) fn index_from(&self, line: u32) -> usize {
        self.statements.partition_point(|statement| statement.span.line < line)
    }

    pub(crate) fn is_in_loop(&self, line: u32) -> bool {
        let index = self.index_from(line);
        let encloses = |kind: &Kind| matches!(*kind, Kind::Repeat { after, .. } if after > index);
        self.statements[..index].iter().any(|statement| encloses(&statement.kind))
    }

    fn with_caption(&self, line: u32) -> u32 {
        let next = self.statements.get(self.index_from(line));
        next.filter(|next| matches!(next.kind, Kind::Say(_))).map_or(line, |next| next.span.line)
    }
}

impl Place {
    pub fn span(&self) -> Span {
        match self {
            Place::Root(_, name) | Place::Field(name, _) => name.span,
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        use heaplab_timeline::machine::Place as Plain;
        match self {
            Place::Root(kind, name) => Plain::Root { kind: *kind, name: name.text.clone() }.fmt(f),
            Place::Field(holder, field) => {
                Plain::Field { holder: holder.text.clone(), field: field.text.clone() }.fmt(f)
            }
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Null => write!(f, "null"),
            Value::Named(name) => write!(f, "{}", name.text),
            Value::New(object) => object.fmt(f),
            Value::Get(place) => write!(f, "get {place}"),
        }
    }
}

impl fmt::Display for NewObject {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "new {} {}", self.name.text, self.size)?;
        match &self.finalizer {
            None => Ok(()),
            Some(Finalizer::Plain) => write!(f, " finalize"),
            Some(Finalizer::Resurrect(root)) => write!(f, " finalize resurrect {root}"),
            Some(Finalizer::Block) => write!(f, " finalize block"),
        }
    }
}

/// The line that stores a value in a place, perhaps by way of a Reference.
pub fn store_line(
    place: impl fmt::Display,
    value: impl fmt::Display,
    reference: Option<&Reference>,
) -> String {
    let Some(Reference { strength, queue }) = reference else {
        return format!("{place} = {value}");
    };
    let queue = queue.as_ref().map(|queue| format!(" queue {queue}")).unwrap_or_default();
    format!("{place} = {} {value}{queue}", strength_keyword(*strength))
}
