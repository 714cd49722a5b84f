//! A step: as much of a run as one sentence tells.

use heaplab_heap::event::{Event, Stage};
use heaplab_heap::objects::{Header, ObjectId, Strength};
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
    /// Actions ran since the step before that no step tells, because this one cut in.
    pub skips_actions: bool,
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
    pub references: ReferenceCounts,
    /// The first few that have a name.
    pub named: Vec<ObjectId>,
}

/// How many among some objects are Reference objects, of each strength.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ReferenceCounts([u64; 4]);

impl ReferenceCounts {
    /// The strengths that occur, strongest first.
    pub fn iter(self) -> impl Iterator<Item = (Strength, u64)> {
        let strengths = [Strength::Soft, Strength::Weak, Strength::Final, Strength::Phantom];
        strengths.into_iter().zip(self.0).filter(|&(_, count)| count > 0)
    }

    pub fn total(self) -> u64 {
        self.0.iter().sum()
    }

    pub(crate) fn count(&mut self, header: &Header) {
        if let Some(strength) = header.strength {
            self.0[strength as usize] += 1;
        }
    }
}
