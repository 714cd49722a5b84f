//! Objects as the JVM uses them.
//!
//! A slot of a frame is a `u64` without a type. An int or a float is in its low half, a reference is
//! its [`ObjectId`]'s bits, and a long or a double fills it and leaves the next slot unused.

mod arrays;
mod collection;
mod direct;
pub mod pools;
pub mod raw;
mod stress;
mod strings;

use std::rc::Rc;

use heaplab_heap::Allocation;
use heaplab_heap::objects::{ObjectId, Shape};
use heaplab_heap::parts::queues::QueueId;
use rustc_hash::FxHashMap;

pub use arrays::HEADER_BYTES as ARRAY_HEADER_BYTES;
pub use stress::Forgotten;

use crate::Jvm;
use crate::classes::{Cell, ClassId};
use crate::trap::{Result, Trap};

/// The collector puts every Reference that it clears here, and the Reference Handler takes it on.
pub const PENDING: QueueId = QueueId(0);

#[derive(Clone, Default)]
pub struct Memory {
    /// Roots for as long as the JVM runs: start-up objects, and what permanent classes hold.
    pub permanent: Vec<ObjectId>,
    /// OutOfMemoryErrors made in advance, for when not even one more would fit.
    pub spare_errors: Vec<ObjectId>,
    /// The string table, which keeps nothing alive.
    interned: FxHashMap<Rc<[u16]>, ObjectId>,
    pub direct: direct::DirectMemory,
    pub history: pools::History,
    large_arrays: arrays::LargeArrays,
    pause: Option<collection::Snapshot>,
    stall: collection::Stall,
    stress: Option<stress::Stress>,
}

impl Memory {
    pub fn footprint(&self) -> usize {
        self.large_arrays.footprint()
            + self.direct.footprint()
            + self.interned.len() * 64
            + size_of_val(&*self.permanent)
    }
}

#[inline]
pub fn slot(reference: impl Into<Option<ObjectId>>) -> u64 {
    ObjectId::to_bits(reference.into()).into()
}

#[inline]
pub fn reference(slot: u64) -> Option<ObjectId> {
    ObjectId::from_bits(slot as u32)
}

impl Jvm {
    #[inline]
    pub(crate) fn allocate(&mut self, shape: Shape) -> Result<ObjectId> {
        if self.memory.stress.is_some() {
            self.count_stressed_allocation()?;
        }
        match self.heap.allocate(shape) {
            Allocation::Done(object, _) => Ok(object),
            Allocation::Pending => Err(Trap::Collect),
            Allocation::OutOfMemory => Err(Trap::out_of_memory("Java heap space")),
        }
    }

    /// A zeroed instance. The class should have been initialized.
    #[inline]
    pub(crate) fn new_object(&mut self, class: ClassId) -> Result<ObjectId> {
        let shape = self.classes[class].shape;
        let object = self.allocate(shape)?;
        if shape.strength.is_some() {
            self.heap.initialize_reference(object, None, Some(PENDING));
        }
        Ok(object)
    }

    #[inline]
    pub(crate) fn class_of(&self, object: ObjectId) -> ClassId {
        ClassId(self.heap.objects()[object].label)
    }

    #[inline]
    pub(crate) fn load(&self, object: ObjectId, cell: Cell) -> u64 {
        let objects = self.heap.objects();
        match cell {
            Cell::Reference(field) => slot(objects.field(object, field)),
            Cell::Word(word) => objects.word(object, word).into(),
            Cell::Pair(word) => {
                u64::from(objects.word(object, word))
                    | u64::from(objects.word(object, word + 1)) << 32
            }
        }
    }

    #[inline]
    pub(crate) fn store(&mut self, object: ObjectId, cell: Cell, value: u64) {
        match cell {
            Cell::Reference(field) => self.heap.store(object, field, reference(value)),
            Cell::Word(word) => self.heap.store_word(object, word, value as u32),
            Cell::Pair(word) => {
                self.heap.store_word(object, word, value as u32);
                self.heap.store_word(object, word + 1, (value >> 32) as u32);
            }
        }
    }

    /// A field of a library class, which the JVM knows by name. The highest of that name is meant,
    /// since a program's subclass may have another.
    fn cell_named(&self, object: ObjectId, name: &str) -> Cell {
        let fields = self
            .classes
            .lineage(self.class_of(object))
            .flat_map(|class| &*self.classes[class].fields);
        let found = fields.filter(|field| *field.name == *name && !field.is_static()).last();
        found.unwrap_or_else(|| panic!("the library has no field {name}")).cell
    }

    pub(crate) fn get_bits(&self, object: ObjectId, field: &str) -> u64 {
        self.load(object, self.cell_named(object, field))
    }

    pub(crate) fn set_bits(&mut self, object: ObjectId, field: &str, value: u64) {
        self.store(object, self.cell_named(object, field), value);
    }

    pub(crate) fn get(&self, object: ObjectId, field: &str) -> Option<ObjectId> {
        reference(self.get_bits(object, field))
    }

    pub(crate) fn set(&mut self, object: ObjectId, field: &str, value: Option<ObjectId>) {
        self.set_bits(object, field, slot(value));
    }

    /// 31 scrambled bits of the object's birth number, so it never changes and needs no storing.
    pub(crate) fn identity_hash(&self, object: ObjectId) -> u32 {
        let mixed =
            u64::from(self.heap.objects()[object].birth).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        ((mixed ^ mixed >> 32).wrapping_mul(0xd6e8_feb8_6659_fd93) >> 33).max(1) as u32
    }

    /// A shallow copy.
    pub(crate) fn copy_object(&mut self, object: ObjectId) -> Result<ObjectId> {
        let class = self.class_of(object);
        if self.classes[class].component.is_some() {
            let length = self.length(object);
            let copy = self.new_array(class, length as i32)?;
            self.copy_elements((object, 0), (copy, 0), length);
            return Ok(copy);
        }
        let (copy, shape) = (self.new_object(class)?, self.classes[class].shape);
        for cell in (0..shape.fields).map(Cell::Reference).chain((0..shape.words).map(Cell::Word)) {
            self.store(copy, cell, self.load(object, cell));
        }
        Ok(copy)
    }
}
