//! Where an object is born, and what HotSpot tries before it gives up.

use super::pause::Request;
use super::{Serial, cost, resizing};
use crate::heap::Allocation;
use crate::objects::{Objects, Shape};
use crate::space::SpaceId::{self, Eden, Old};
use crate::units::Bytes;

/// Why an object was born where it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placement {
    Eden,
    /// In old, being at least `PretenureSizeThreshold`.
    Pretenured,
    /// In old, since not even an empty Eden could hold it.
    LargerThanEden,
    /// In old or in the survivor space, since collecting leaves Eden too full.
    EdenFull,
}

/// How far the allocation that is waiting has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Attempt {
    First,
    AfterCollection,
    AfterLastResort,
}

impl Serial {
    #[inline]
    pub(crate) fn allocate(&mut self, shape: Shape, objects: &mut Objects) -> Allocation {
        debug_assert!(!self.is_collecting(), "the program is stopped during a collection");
        let size = shape.size;
        if let Some(space) = self.try_young(size).or_else(|| self.try_old(size)) {
            // What resumes may make smaller objects first, and must not lose its place.
            if size >= self.wanted {
                self.attempt = Attempt::First;
            }
            self.clock += cost::allocation(size);
            let object = objects.create(shape, space, self.generations[space].top);
            self.generations[space].bump(object, size);
            return Allocation::Done(object, self.placement(size, space));
        }
        self.wanted = size;
        match self.attempt {
            Attempt::First => {
                self.attempt = Attempt::AfterCollection;
                self.request(Request::Minor { wanted: Some(size) });
            }
            Attempt::AfterCollection => {
                self.attempt = Attempt::AfterLastResort;
                self.request(Request::LastResort { wanted: size });
            }
            Attempt::AfterLastResort => {
                self.attempt = Attempt::First;
                return Allocation::OutOfMemory;
            }
        }
        Allocation::Pending
    }

    fn try_young(&self, size: Bytes) -> Option<SpaceId> {
        let fits = |space| !self.is_pretenured(size) && size <= self.generations[space].free();
        if fits(Eden) {
            return Some(Eden);
        }
        Some(self.generations.from).filter(|&from| self.is_desperate() && fits(from))
    }

    /// An ordinary object is worth a collection before it is put in old, where it would linger.
    fn try_old(&mut self, size: Bytes) -> Option<SpaceId> {
        let rules = self.config.jdk.rules();
        let (may_use, may_grow) = match self.attempt {
            Attempt::First => {
                (self.is_pretenured(size) || self.is_larger_than_eden(size) || self.tight, false)
            }
            Attempt::AfterCollection => (true, true),
            Attempt::AfterLastResort => (true, rules.grows_after_last_resort),
        };
        if may_grow {
            resizing::grow_to_fit(&mut self.generations[Old], size, &self.config);
        }
        (may_use && size <= self.generations[Old].free()).then_some(Old)
    }

    fn placement(&self, size: Bytes, space: SpaceId) -> Placement {
        match space {
            Eden => Placement::Eden,
            Old if self.is_pretenured(size) => Placement::Pretenured,
            Old if self.is_larger_than_eden(size) => Placement::LargerThanEden,
            _ => Placement::EdenFull,
        }
    }

    pub(super) fn is_pretenured(&self, size: Bytes) -> bool {
        let threshold = self.config.pretenure_size_threshold.round_down(Bytes::WORD);
        threshold > Bytes::ZERO && size >= threshold
    }

    pub(super) fn is_larger_than_eden(&self, size: Bytes) -> bool {
        size > self.generations[Eden].capacity
    }
}
