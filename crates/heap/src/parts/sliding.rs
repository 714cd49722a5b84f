//! Sliding compaction: pack the live objects at the bottom, keeping their order.
//!
//! HotSpot needs three passes: compute the new addresses, adjust every reference, move. Our
//! references are ids, so the three are one here.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Continue};

use crate::event::{Event, Observer};
use crate::objects::{ObjectId, Objects};
use crate::space::{BumpSpace, SpaceId};
use crate::units::Bytes;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Slide {
    /// Live objects not yet placed, in the order of their spaces and then of their addresses.
    waiting: VecDeque<ObjectId>,
    /// The spaces that may still be packed into. Packing never returns to an earlier one.
    destinations: VecDeque<SpaceId>,
    /// The compaction point: where the next object goes in the first destination.
    point: Bytes,
    /// How much more dead wood may stay in the first space, until a gap is too large for it.
    dead_wood_allowed: Option<Bytes>,
    /// For the cost model.
    pub bytes_moved: Bytes,
}

impl Slide {
    /// The spaces must list live objects only.
    pub fn new(order: &[SpaceId], spaces: &mut [BumpSpace], dead_wood_allowed: Bytes) -> Slide {
        let mut waiting = Vec::new();
        for &space in order {
            waiting.append(&mut spaces[space as usize].objects);
        }
        Slide {
            waiting: waiting.into(),
            destinations: order.iter().copied().collect(),
            point: Bytes::ZERO,
            dead_wood_allowed: Some(dead_wood_allowed),
            bytes_moved: Bytes::ZERO,
        }
    }

    pub fn run(
        &mut self,
        spaces: &mut [BumpSpace],
        objects: &mut Objects,
        observer: &mut impl Observer,
    ) -> ControlFlow<()> {
        while let Some(&destination) = self.destinations.front() {
            let space = &mut spaces[destination as usize];
            if let Some(size) = self.leave_dead_wood(destination, space, objects) {
                observer.see(Event::DeadWood { size }, objects)?;
            }
            let room = space.capacity - self.point;
            match self.waiting.pop_front_if(|next| objects[*next].size() <= room) {
                Some(object) => {
                    let event = self.place(object, destination, space, objects);
                    observer.see(event, objects)?;
                }
                None => {
                    space.top = std::mem::take(&mut self.point);
                    self.destinations.pop_front();
                    self.dead_wood_allowed = None;
                }
            }
        }
        debug_assert!(self.waiting.is_empty(), "an object always fits where it came from");
        Continue(())
    }

    #[inline]
    fn place(
        &mut self,
        object: ObjectId,
        destination: SpaceId,
        space: &mut BumpSpace,
        objects: &mut Objects,
    ) -> Event {
        let header = &mut objects[object];
        let (from, from_address) = (header.space, header.address());
        header.move_to(destination, self.point);
        // The header's age bits were needed for the new address.
        header.age = 0;
        self.point += header.size();
        space.top = space.top.max(self.point);
        space.objects.push(object);
        if (from, from_address) == (destination, header.address()) {
            return Event::Passed;
        }
        self.bytes_moved += header.size();
        Event::Slid { object, from, from_address }
    }

    /// Steps over the gap at the compaction point, if it is small enough. Closing a small gap near
    /// the bottom would move nearly everything above it.
    #[inline]
    fn leave_dead_wood(
        &mut self,
        id: SpaceId,
        space: &BumpSpace,
        objects: &Objects,
    ) -> Option<Bytes> {
        let allowed = self.dead_wood_allowed?;
        let next = self.waiting.front().map(|&next| &objects[next]).filter(|next| next.space == id);
        let gap = next.map_or(space.top, |next| next.address()) - self.point;
        self.dead_wood_allowed = (gap <= allowed).then(|| allowed - gap);
        if gap == Bytes::ZERO || gap > allowed {
            return None;
        }
        self.point += gap;
        Some(gap)
    }
}
