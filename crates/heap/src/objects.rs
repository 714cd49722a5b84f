//! Headers and fields, in flat arenas.
//!
//! A reference is an [`ObjectId`], which never changes. The address is only a property in the
//! header, so moving an object needs no forwarding pointer and no pass to adjust references.

use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};

use crate::space::SpaceId;
use crate::units::Bytes;

/// Reused once its object is freed; [`Header::birth`] tells the holders of one id apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ObjectId(NonZeroU32);

impl ObjectId {
    /// A dense index, below [`Objects::id_bound`], for tables kept beside the heap.
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    /// A reference as a number, for a machine whose slots have no type. Null is 0.
    #[inline]
    pub fn to_bits(reference: Option<ObjectId>) -> u32 {
        reference.map_or(0, |id| id.0.get())
    }

    #[inline]
    pub fn from_bits(bits: u32) -> Option<ObjectId> {
        NonZeroU32::new(bits).map(ObjectId)
    }

    fn from_index(index: usize) -> ObjectId {
        ObjectId(NonZeroU32::MIN.saturating_add(index as u32))
    }
}

/// How a Reference object holds its referent, strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Strength {
    Soft,
    Weak,
    /// The hidden `Finalizer` of an object that overrides `finalize()`.
    Final,
    Phantom,
}

impl Strength {
    /// The size of such a Reference object with compressed pointers.
    pub fn object_size(self) -> Bytes {
        match self {
            Strength::Weak | Strength::Phantom => Bytes(32),
            Strength::Soft | Strength::Final => Bytes(40),
        }
    }
}

/// The field in which a Reference object keeps its referent.
pub const REFERENT: u32 = 0;

/// What to allocate.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shape {
    pub size: Bytes,
    /// The machine's own word for what this is. The heap only keeps it.
    pub label: u32,
    /// Set for a Reference object.
    pub strength: Option<Strength>,
    /// How many references it is born with. A Reference object has at least its referent.
    pub fields: u32,
    /// How many words of 32 bits it has for other data, which no collector reads.
    pub words: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    // In words, so that 31 GB fits in 32 bits, as with HotSpot's compressed pointers.
    address: u32,
    size: u32,
    first_field: u32,
    field_count: u32,
    /// The number of the last collection that reached it, so that marks never need clearing.
    pub(crate) reached_in: u32,
    /// Counts allocations from 1. Zero once the object is freed.
    pub birth: u32,
    pub label: u32,
    pub space: SpaceId,
    pub age: u8,
    pub strength: Option<Strength>,
    /// If it has words, one more than the logarithm of its run's capacity.
    word_run: u8,
}

impl Header {
    pub fn field_count(&self) -> u32 {
        self.field_count
    }

    pub fn has_words(&self) -> bool {
        self.word_run != 0
    }

    /// Counted from the bottom of its space.
    pub fn address(&self) -> Bytes {
        Bytes(u64::from(self.address) * Bytes::WORD.0)
    }

    pub fn size(&self) -> Bytes {
        Bytes(u64::from(self.size) * Bytes::WORD.0)
    }

    pub fn end(&self) -> Bytes {
        self.address() + self.size()
    }

    pub fn is_freed(&self) -> bool {
        self.birth == 0
    }

    pub(crate) fn move_to(&mut self, space: SpaceId, address: Bytes) {
        self.space = space;
        self.address = (address.0 / Bytes::WORD.0) as u32;
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Objects {
    headers: Vec<Header>,
    free_ids: Vec<ObjectId>,
    /// Each object's fields are a run here, whose capacity is a power of two. Its words come before
    /// its first field, backwards, so that a subclass can add to both and move neither.
    fields: Vec<Option<ObjectId>>,
    /// The starts of unused runs, by the logarithm of their capacity.
    free_runs: [Vec<u32>; 32],
    births: u32,
    /// By label, the object that stands for a class that can be unloaded. Its instances hold it.
    classes: Vec<Option<ObjectId>>,
}

impl Objects {
    /// Every object that has not been freed, in no useful order.
    pub fn iter(&self) -> impl Iterator<Item = (ObjectId, &Header)> {
        let headers = self.headers.iter().enumerate();
        headers.filter(|(_, header)| !header.is_freed()).map(|(i, h)| (ObjectId::from_index(i), h))
    }

    pub fn count(&self) -> usize {
        self.headers.len() - self.free_ids.len()
    }

    pub fn id_bound(&self) -> usize {
        self.headers.len()
    }

    #[inline]
    pub fn fields(&self, object: ObjectId) -> &[Option<ObjectId>] {
        let header = &self[object];
        &self.fields[header.first_field as usize..][..header.field_count as usize]
    }

    #[inline]
    pub fn field(&self, object: ObjectId, field: u32) -> Option<ObjectId> {
        self.fields[(self[object].first_field + field) as usize]
    }

    #[inline]
    pub fn word(&self, object: ObjectId, word: u32) -> u32 {
        ObjectId::to_bits(self.fields[(self[object].first_field - 1 - word) as usize])
    }

    #[inline]
    pub(crate) fn set_word(&mut self, object: ObjectId, word: u32, bits: u32) {
        let place = self[object].first_field - 1 - word;
        self.fields[place as usize] = ObjectId::from_bits(bits);
    }

    /// What the object's header keeps alive, if its class can be unloaded.
    #[inline]
    pub fn class_of(&self, object: ObjectId) -> Option<ObjectId> {
        *self.classes.get(self[object].label as usize)?
    }

    pub(crate) fn set_class(&mut self, label: u32, class: Option<ObjectId>) {
        self.classes.resize(self.classes.len().max(label as usize + 1), None);
        self.classes[label as usize] = class;
    }

    pub fn referent(&self, reference: ObjectId) -> Option<ObjectId> {
        self.fields(reference)[REFERENT as usize]
    }

    /// The real memory that these arenas take, counting each object's entry in its space.
    pub fn footprint(&self) -> usize {
        let id = size_of::<ObjectId>();
        self.headers.len() * (size_of::<Header>() + 2 * id) + self.fields.len() * id
    }

    #[inline]
    pub(crate) fn create(&mut self, shape: Shape, space: SpaceId, address: Bytes) -> ObjectId {
        self.births += 1;
        let mut header = Header {
            address: 0,
            size: (shape.size.0 / Bytes::WORD.0) as u32,
            first_field: 0,
            field_count: shape.fields.max(shape.strength.is_some().into()),
            reached_in: 0,
            birth: self.births,
            label: shape.label,
            space,
            age: 0,
            strength: shape.strength,
            word_run: 0,
        };
        let used = header.field_count + shape.words;
        if used > 0 {
            let capacity = used.next_power_of_two();
            let start = self.take_run(capacity) + if shape.words > 0 { capacity - used } else { 0 };
            self.fields[start as usize..][..used as usize].fill(None);
            header.first_field = start + shape.words;
            header.word_run = if shape.words > 0 { capacity.ilog2() as u8 + 1 } else { 0 };
        }
        header.move_to(space, address);
        let object = self.free_ids.pop().unwrap_or_else(|| {
            self.headers.push(header);
            ObjectId::from_index(self.headers.len() - 1)
        });
        self[object] = header;
        object
    }

    /// The header stays readable until the id is reused, so that the death can be narrated.
    pub(crate) fn free(&mut self, object: ObjectId) {
        self.release_run(object);
        let header = &mut self[object];
        (header.birth, header.field_count, header.word_run) = (0, 0, 0);
        self.free_ids.push(object);
    }

    #[inline]
    pub(crate) fn set_field(&mut self, object: ObjectId, field: u32, value: Option<ObjectId>) {
        let Header { first_field, field_count, .. } = self[object];
        assert!(field < field_count, "the object has no such field");
        self.fields[(first_field + field) as usize] = value;
    }

    /// Gives an object that has no words one more field, holding null, and returns its number.
    pub(crate) fn add_field(&mut self, object: ObjectId) -> u32 {
        let Header { first_field, field_count: count, .. } = self[object];
        if count == 0 || count.is_power_of_two() {
            let run = self.take_run((count * 2).max(1));
            let old = first_field as usize..(first_field + count) as usize;
            self.fields.copy_within(old, run as usize);
            self.release_run(object);
            self[object].first_field = run;
        }
        self[object].field_count += 1;
        self.set_field(object, count, None);
        count
    }

    fn take_run(&mut self, capacity: u32) -> u32 {
        self.free_runs[capacity.ilog2() as usize].pop().unwrap_or_else(|| {
            let start = self.fields.len();
            self.fields.resize(start + capacity as usize, None);
            start as u32
        })
    }

    fn release_run(&mut self, object: ObjectId) {
        let Header { first_field, field_count, word_run, .. } = self[object];
        if let Some(log) = word_run.checked_sub(1) {
            self.free_runs[usize::from(log)].push(first_field + field_count - (1 << log));
        } else if field_count > 0 {
            self.free_runs[field_count.next_power_of_two().ilog2() as usize].push(first_field);
        }
    }
}

impl Index<ObjectId> for Objects {
    type Output = Header;
    #[inline]
    fn index(&self, object: ObjectId) -> &Header {
        &self.headers[object.index()]
    }
}

impl IndexMut<ObjectId> for Objects {
    #[inline]
    fn index_mut(&mut self, object: ObjectId) -> &mut Header {
        &mut self.headers[object.index()]
    }
}
