//! Forgets the objects that a trace did not reach.
//!
//! A moving collector has no such pass: it just writes over the dead. Ours must hand their ids
//! back, and the picture must learn who they were. The cost model charges nothing for it.

use std::ops::ControlFlow::{self, Continue};

use super::Store;
use crate::event::{Event, Observer};
use crate::space::{BumpSpace, SpaceId};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Reclaim {
    spaces_done: usize,
    read: usize,
    kept: usize,
}

impl Reclaim {
    /// Afterwards each of the `condemned` spaces lists exactly the live objects that lie in it.
    pub fn run(
        &mut self,
        condemned: &[SpaceId],
        spaces: &mut [BumpSpace],
        store: &mut Store,
        observer: &mut impl Observer,
    ) -> ControlFlow<()> {
        while let Some(&space) = condemned.get(self.spaces_done) {
            let listed = &mut spaces[space as usize].objects;
            while let Some(&object) = listed.get(self.read) {
                self.read += 1;
                let mut event = Event::Passed;
                if !store.is_reached(object) {
                    store.free(object);
                    event = Event::Freed { object };
                } else if store.objects[object].space == space {
                    listed[self.kept] = object;
                    self.kept += 1;
                }
                observer.see(event, &store.objects)?;
            }
            listed.truncate(self.kept);
            *self = Reclaim { spaces_done: self.spaces_done + 1, ..Reclaim::default() };
        }
        Continue(())
    }
}
