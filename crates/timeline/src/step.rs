//! A step: as much of a run as one sentence tells.

use heaplab_heap::event::{Event, Stage};
use heaplab_heap::objects::ObjectId;
use heaplab_heap::units::Bytes;

use crate::machine::{Action, Position};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    pub index: usize,
    pub position: Position,
    pub phase: Phase,
    /// In a collection, whether it is a Full GC.
    pub is_full: bool,
    pub happening: Happening,
    /// What a step about many objects covers.
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Happening {
    /// Nothing has run yet.
    #[default]
    Start,
    Action(Action),
    /// Several actions of one loop or one statement, ending with `last`.
    Actions {
        count: u64,
        last: Action,
    },
    Event(Event),
    /// Several objects' events in one stage, or all of those that have no name.
    Batch(Stage),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Build,
    Finalize,
    /// A loop, or one statement's long run of collections.
    Repeat,
    Roots,
    Copy,
    Mark,
    References,
    Swap,
    Compact,
}

impl Phase {
    /// Whether marking is over, so that each object's fate is known.
    pub fn follows_tracing(self) -> bool {
        matches!(self, Phase::References | Phase::Swap | Phase::Compact)
    }

    pub fn is_collection(self) -> bool {
        !matches!(self, Phase::Build | Phase::Finalize | Phase::Repeat)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub count: u64,
    pub bytes: Bytes,
    /// How many of them went to old in a Minor GC.
    pub promoted: u64,
    /// How many of them found room nowhere.
    pub stranded: u64,
    /// The first few that have a name.
    pub named: Vec<ObjectId>,
}
