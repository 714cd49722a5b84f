//! What a story asks about the heap as a whole, and the answers that a search of it gives.

use std::cell::{Cell, OnceCell};

use heaplab_heap::event::RootId;
use heaplab_heap::objects::ObjectId;
use rustc_hash::FxHashMap;

use crate::machine::{Machine, Slot};
use crate::reachability::{Reach, Reachability};

pub(crate) trait Survey {
    fn reach(&self, object: ObjectId) -> Reach;

    /// Whether the program could get at `value` before the step stored it into `slot`, which it
    /// could get at.
    fn was_obtainable(&self, value: ObjectId, slot: Slot) -> bool;

    /// The slot that keeps a Reference object.
    fn holder(&self, reference: ObjectId) -> Option<Slot>;
}

/// Searches only when it is asked.
pub(crate) struct Search<'a, M> {
    machine: &'a M,
    known: Option<&'a Reachability>,
    found: OnceCell<Reachability>,
    count: Cell<u32>,
}

impl<'a, M: Machine> Search<'a, M> {
    pub fn new(machine: &'a M, known: Option<&'a Reachability>) -> Self {
        Search { machine, known, found: OnceCell::new(), count: Cell::new(0) }
    }

    /// How many searches it has made.
    pub fn count(&self) -> u32 {
        self.count.get()
    }
}

impl<M: Machine> Survey for Search<'_, M> {
    fn reach(&self, object: ObjectId) -> Reach {
        let search = || {
            self.count.update(|count| count + 1);
            Reachability::of(self.machine.heap(), &self.machine.roots())
        };
        self.known.unwrap_or_else(|| self.found.get_or_init(search)).get(object)
    }

    fn was_obtainable(&self, value: ObjectId, slot: Slot) -> bool {
        self.count.update(|count| count + 1);
        // The heap as it was: without the new edge, and with what the slot held before.
        let mut roots = self.machine.roots();
        roots.extend(self.machine.dropped().iter().map(|&object| (RootId(u32::MAX), object)));
        // Once the value has been met, the rest of the heap does not matter.
        let mut is_met = false;
        let before = Reachability::search(self.machine.heap(), &roots, |via, object| {
            let admits = !is_met && via != Some(slot);
            is_met |= admits && object == value;
            admits
        });
        before.get(value).is_obtainable()
    }

    fn holder(&self, reference: ObjectId) -> Option<Slot> {
        self.count.update(|count| count + 1);
        Holders::of([reference], self.machine).get(reference)
    }
}

/// Which slot keeps each of a few Reference objects.
pub(super) struct Holders(FxHashMap<ObjectId, Option<Slot>>);

impl Holders {
    pub fn of(references: impl IntoIterator<Item = ObjectId>, machine: &impl Machine) -> Holders {
        let mut holders: FxHashMap<_, _> = references.into_iter().map(|id| (id, None)).collect();
        if holders.is_empty() {
            return Holders(holders);
        }
        let objects = machine.heap().objects();
        let roots = machine.roots().into_iter().map(|(root, value)| (Slot::Root(root), value));
        let fields = objects.iter().flat_map(|(holder, _)| {
            let values = (0..).zip(objects.fields(holder));
            values.filter_map(move |(field, &value)| Some((Slot::Field { holder, field }, value?)))
        });
        for (slot, value) in roots.chain(fields) {
            if let Some(holder) = holders.get_mut(&value) {
                holder.get_or_insert(slot);
            }
        }
        Holders(holders)
    }

    pub fn get(&self, reference: ObjectId) -> Option<Slot> {
        *self.0.get(&reference)?
    }
}
