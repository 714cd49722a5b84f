//! Strings, and the string table.

use heaplab_heap::objects::ObjectId;

use crate::Jvm;
use crate::classes::Primitive;
use crate::trap::Result;

/// `String.value` is the only reference in its class.
const VALUE: u32 = 0;

impl Jvm {
    pub(crate) fn new_string(&mut self, text: &str) -> Result<ObjectId> {
        self.string_of(&Vec::from_iter(text.encode_utf16()))
    }

    pub(crate) fn new_strings(&mut self, texts: &[impl AsRef<str>]) -> Result<ObjectId> {
        let strings: Result<Vec<_>> =
            texts.iter().map(|text| self.new_string(text.as_ref()).map(Some)).collect();
        self.new_references(self.classes.known.string, &strings?)
    }

    pub(crate) fn string_of(&mut self, units: &[u16]) -> Result<ObjectId> {
        let (string, value) = (
            self.new_object(self.classes.known.string)?,
            self.new_primitive_array(Primitive::Char, units.len() as i32)?,
        );
        (0..)
            .zip(units)
            .for_each(|(index, &unit)| _ = self.set_element::<2>(value, index, unit.into()));
        self.heap.store(string, VALUE, Some(value));
        Ok(string)
    }

    pub(crate) fn units(&self, string: ObjectId) -> Vec<u16> {
        let value = self.heap.load(string, VALUE);
        (0..).map_while(|index| Some(self.element::<2>(value?, index)? as u16)).collect()
    }

    pub(crate) fn string(&self, string: ObjectId) -> String {
        String::from_utf16_lossy(&self.units(string))
    }

    /// The string in the table that has this text, which is made if there is none.
    pub(crate) fn literal(&mut self, units: &[u16]) -> Result<ObjectId> {
        match self.memory.interned.get(units) {
            Some(&string) => Ok(string),
            None => self.string_of(units).map(|string| self.intern(string)),
        }
    }

    /// Since JDK 7 the table takes the very object, and no copy of it.
    pub(crate) fn intern(&mut self, string: ObjectId) -> ObjectId {
        let units = self.units(string).into();
        *self.memory.interned.entry(units).or_insert(string)
    }
}
