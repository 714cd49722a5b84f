//! Arrays. One of references has a field for each element. One of primitives has its length in its
//! first word, and then its elements, packed, or if it is large the number of its pages.

use heaplab_heap::objects::{ObjectId, Objects, Shape};
use heaplab_heap::units::Bytes;

use super::{reference, slot};
use crate::Jvm;
use crate::classes::{Cell, ClassId, Primitive};
use crate::trap::{Result, Trap};

/// A mark word, a compressed class pointer and the length.
pub const HEADER_BYTES: u64 = 16;
const MAX_LENGTH: i32 = i32::MAX - 2;
/// With the length, the most that fits a run of 256 words.
const INLINE_BYTES: u32 = 1020;
const PAGE_WORDS: usize = 2048;

type Pages = Vec<Option<Box<[u32; PAGE_WORDS]>>>;

/// A large array takes real memory only where it is written, so `new byte[500 << 20]` is free.
#[derive(Clone, Default)]
pub struct LargeArrays {
    all: Vec<(Option<ObjectId>, Pages)>,
    free: Vec<u32>,
    page_count: usize,
}

impl LargeArrays {
    fn add(&mut self, array: ObjectId) -> u32 {
        let number = self.free.pop().unwrap_or_else(|| {
            self.all.push(Default::default());
            self.all.len() as u32 - 1
        });
        self.all[number as usize].0 = Some(array);
        number
    }

    pub fn sweep(&mut self, objects: &Objects) {
        for (number, (array, pages)) in (0..).zip(&mut self.all) {
            if array.take_if(|&mut it| objects[it].is_freed()).is_some() {
                self.page_count -= std::mem::take(pages).iter().flatten().count();
                self.free.push(number);
            }
        }
    }

    pub fn footprint(&self) -> usize {
        size_of_val(&*self.all) + self.page_count * size_of::<[u32; PAGE_WORDS]>()
    }

    #[inline]
    fn get(&self, number: u32, word: usize) -> u32 {
        match self.all[number as usize].1.get(word / PAGE_WORDS) {
            Some(Some(page)) => page[word % PAGE_WORDS],
            _ => 0,
        }
    }

    #[inline]
    fn set(&mut self, number: u32, word: usize, mask: u32, bits: u32) {
        match self.all[number as usize].1.get_mut(word / PAGE_WORDS) {
            Some(Some(page)) => page[word % PAGE_WORDS] = page[word % PAGE_WORDS] & !mask | bits,
            _ if bits == 0 => {}
            _ => self.add_page(number, word)[word % PAGE_WORDS] = bits,
        }
    }

    #[cold]
    fn add_page(&mut self, number: u32, word: usize) -> &mut [u32; PAGE_WORDS] {
        let pages = &mut self.all[number as usize].1;
        pages.resize(pages.len().max(word / PAGE_WORDS + 1), None);
        self.page_count += 1;
        pages[word / PAGE_WORDS].insert(Box::new([0; PAGE_WORDS]))
    }
}

impl Jvm {
    /// `class` is the array's own.
    pub(crate) fn new_array(&mut self, class: ClassId, length: i32) -> Result<ObjectId> {
        let (primitive, count) = (self.element_primitive(class), length as u32);
        if length < 0 {
            return Err(self.negative_length(length));
        } else if length > MAX_LENGTH {
            return Err(Trap::out_of_memory("Requested array size exceeds VM limit"));
        }
        let bytes = u64::from(count) * u64::from(primitive.map_or(4, Primitive::bytes));
        let is_large = bytes > INLINE_BYTES.into();
        let (fields, words) = match primitive {
            None => (count, 0),
            Some(_) => (0, if is_large { 2 } else { 1 + bytes.div_ceil(4) as u32 }),
        };
        let (size, config) =
            (Bytes(HEADER_BYTES + bytes).round_up(Bytes::WORD), self.heap.config());
        if fields > 1 << 16 && size <= config.old.max.max(config.young.max) {
            self.check_footprint(usize::try_from(bytes.next_power_of_two()).unwrap_or(usize::MAX))?;
        }
        let array = self.allocate(Shape { size, label: class.0, strength: None, fields, words })?;
        if primitive.is_some() {
            self.heap.store_word(array, 0, count);
            if is_large {
                self.heap.store_word(array, 1, self.memory.large_arrays.add(array));
            }
        }
        Ok(array)
    }

    pub(crate) fn negative_length(&self, length: i32) -> Trap {
        const ERROR: &str = "java/lang/NegativeArraySizeException";
        if self.jdk() as u8 == 8 { Trap::bare(ERROR) } else { Trap::raise(ERROR, length) }
    }

    pub(crate) fn new_primitive_array(
        &mut self,
        element: Primitive,
        length: i32,
    ) -> Result<ObjectId> {
        let class = self.array_class(self.classes.known.primitives[element as usize])?;
        self.new_array(class, length)
    }

    /// A full array of references to objects of class `component`.
    pub(crate) fn new_references(
        &mut self,
        component: ClassId,
        elements: &[Option<ObjectId>],
    ) -> Result<ObjectId> {
        let class = self.array_class(component)?;
        let array = self.new_array(class, elements.len() as i32)?;
        (0..).zip(elements).for_each(|(index, &element)| self.heap.store(array, index, element));
        Ok(array)
    }

    pub(crate) fn element_primitive(&self, array_class: ClassId) -> Option<Primitive> {
        self.classes[self.classes[array_class].component?].primitive
    }

    #[inline]
    pub(crate) fn length(&self, array: ObjectId) -> u32 {
        let header = &self.heap.objects()[array];
        if header.has_words() { self.heap.objects().word(array, 0) } else { header.field_count() }
    }

    /// The bits of an element of so many bytes, or `None` if the index is out of bounds.
    #[inline(always)]
    pub(crate) fn element<const BYTES: u32>(&self, array: ObjectId, index: u32) -> Option<u64> {
        let objects = self.heap.objects();
        let length = Some(objects.word(array, 0)).filter(|&length| index < length)?;
        let (first, shift) = place::<BYTES>(index);
        let mut value = 0;
        for half in 0..BYTES.div_ceil(4) {
            let word = match first + half as usize {
                word if length <= INLINE_BYTES / BYTES => objects.word(array, 1 + word as u32),
                word => self.memory.large_arrays.get(objects.word(array, 1), word),
            };
            value |= u64::from(word >> shift & mask::<BYTES>()) << (32 * half);
        }
        Some(value)
    }

    #[inline(always)]
    pub(crate) fn set_element<const BYTES: u32>(
        &mut self,
        array: ObjectId,
        index: u32,
        value: u64,
    ) -> Option<()> {
        let length = Some(self.heap.objects().word(array, 0)).filter(|&length| index < length)?;
        let (first, shift) = place::<BYTES>(index);
        for half in 0..BYTES.div_ceil(4) {
            let (word, mask) = (first + half as usize, mask::<BYTES>() << shift);
            let bits = ((value >> (32 * half)) as u32) << shift & mask;
            if length <= INLINE_BYTES / BYTES {
                let old = self.heap.objects().word(array, 1 + word as u32);
                self.heap.store_word(array, 1 + word as u32, old & !mask | bits);
            } else {
                self.memory.large_arrays.set(self.heap.objects().word(array, 1), word, mask, bits);
            }
        }
        Some(())
    }

    /// An element of any array, as a slot would hold it. The index must be in bounds.
    pub(crate) fn load_element(&self, array: ObjectId, index: u32) -> u64 {
        let value = match self.element_primitive(self.class_of(array)) {
            None => Some(slot(self.heap.load(array, index))),
            Some(Primitive::Byte | Primitive::Boolean) => {
                self.element::<1>(array, index).map(|it| u64::from(it as i8 as u32))
            }
            Some(Primitive::Short) => {
                self.element::<2>(array, index).map(|it| u64::from(it as i16 as u32))
            }
            Some(Primitive::Char) => self.element::<2>(array, index),
            Some(Primitive::Long | Primitive::Double) => self.element::<8>(array, index),
            Some(_) => self.element::<4>(array, index),
        };
        value.unwrap_or_default()
    }

    /// The index must be in bounds, and the value of the elements' type.
    pub(crate) fn store_element(&mut self, array: ObjectId, index: u32, value: u64) {
        match self.element_primitive(self.class_of(array)).map(Primitive::bytes) {
            None => self.store(array, Cell::Reference(index), slot(reference(value))),
            Some(1) => _ = self.set_element::<1>(array, index, value),
            Some(2) => _ = self.set_element::<2>(array, index, value),
            Some(4) => _ = self.set_element::<4>(array, index, value),
            Some(_) => _ = self.set_element::<8>(array, index, value),
        }
    }

    /// Copies as if through a temporary array. Both stretches must be in bounds, and of one kind.
    pub(crate) fn copy_elements(&mut self, from: (ObjectId, u32), to: (ObjectId, u32), count: u32) {
        fn copy<const BYTES: u32>(
            jvm: &mut Jvm,
            from: ObjectId,
            to: ObjectId,
            pairs: impl Iterator<Item = (u32, u32)>,
        ) {
            pairs.for_each(|(read, written)| {
                _ = jvm
                    .element::<BYTES>(from, read)
                    .map(|it| jvm.set_element::<BYTES>(to, written, it))
            });
        }
        let offsets = (0..count).map(|step| if to.1 > from.1 { count - 1 - step } else { step });
        let (pairs, from, to) =
            (offsets.map(|offset| (from.1 + offset, to.1 + offset)), from.0, to.0);
        match self.element_primitive(self.class_of(from)).map(Primitive::bytes) {
            None => pairs.for_each(|(read, written)| {
                self.heap.store(to, written, self.heap.objects().field(from, read))
            }),
            Some(1) => copy::<1>(self, from, to, pairs),
            Some(2) => copy::<2>(self, from, to, pairs),
            Some(4) => copy::<4>(self, from, to, pairs),
            Some(_) => copy::<8>(self, from, to, pairs),
        }
    }

    /// A stretch of a `byte[]`.
    pub(crate) fn bytes(&self, array: ObjectId, offset: i32, count: i32) -> Result<Vec<u8>> {
        let range = self.stretch(array, offset, count)?;
        Ok(range
            .filter_map(|index| self.element::<1>(array, index))
            .map(|byte| byte as u8)
            .collect())
    }

    pub(crate) fn stretch(
        &self,
        array: ObjectId,
        offset: i32,
        count: i32,
    ) -> Result<std::ops::Range<u32>> {
        let fits = offset >= 0 && count >= 0 && offset as u32 + count as u32 <= self.length(array);
        fits.then(|| offset as u32..offset as u32 + count as u32)
            .ok_or_else(|| Trap::bare("java/lang/ArrayIndexOutOfBoundsException"))
    }
}

/// The word in which an element starts, and how far up in it.
#[inline(always)]
fn place<const BYTES: u32>(index: u32) -> (usize, u32) {
    let byte = u64::from(index) * u64::from(BYTES);
    ((byte / 4) as usize, (byte % 4) as u32 * 8)
}

#[inline(always)]
const fn mask<const BYTES: u32>() -> u32 {
    if BYTES < 4 { (1 << (8 * BYTES)) - 1 } else { u32::MAX }
}
