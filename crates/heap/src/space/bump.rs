//! A space that allocates by moving one pointer.

use crate::objects::ObjectId;
use crate::report::Occupancy;
use crate::units::Bytes;

/// Everything below `top` is in use, and everything above it is free.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BumpSpace {
    pub(crate) capacity: Bytes,
    pub(crate) top: Bytes,
    /// In address order. During a collection it may still list objects that have left.
    pub(crate) objects: Vec<ObjectId>,
}

impl BumpSpace {
    pub fn occupancy(&self) -> Occupancy {
        Occupancy { used: self.top, capacity: self.capacity }
    }

    pub fn free(&self) -> Bytes {
        self.capacity - self.top
    }

    pub fn is_empty(&self) -> bool {
        self.top == Bytes::ZERO
    }

    /// Gives the object the address at the top. The caller has seen that it fits.
    pub(crate) fn bump(&mut self, object: ObjectId, size: Bytes) -> Bytes {
        debug_assert!(size <= self.free());
        let address = self.top;
        self.top += size;
        self.objects.push(object);
        address
    }

    pub(crate) fn clear(&mut self) {
        self.top = Bytes::ZERO;
        self.objects.clear();
    }
}
