//! Memory as `Unsafe` sees it: bytes at the offsets that HotSpot would use.
//!
//! Where HotSpot would corrupt its heap or crash, Heaplab throws `InternalError`.

use std::ops::Range;

use heaplab_heap::objects::ObjectId;

use super::arrays::HEADER_BYTES;
use super::direct::{PAGE, Run};
use super::slot;
use crate::Jvm;
use crate::classes::{Field, Primitive};
use crate::trap::{Result, Trap};

/// An offset in an object or, without one, an address in direct memory.
#[derive(Clone, Copy)]
pub struct Place {
    pub base: Option<ObjectId>,
    pub offset: u64,
}

/// What lies at an offset in an object.
enum Variable {
    Element(u32),
    Field(Field),
}

pub fn misuse(what: &str) -> Trap {
    Trap::raise("java/lang/InternalError", format!("Unsafe: {what}"))
}

impl Jvm {
    /// Up to eight bytes, the lowest first.
    pub(crate) fn load_raw(&self, place: Place, size: u64) -> Result<u64> {
        let mut bytes = [0; 8];
        for (start, run) in self.read_runs(place, size.min(8))? {
            bytes[start as usize..][..run.len()].copy_from_slice(&run);
        }
        Ok(u64::from_le_bytes(bytes))
    }

    pub(crate) fn store_raw(&mut self, place: Place, size: u64, bits: u64) -> Result<()> {
        self.write_bytes(place, &bits.to_le_bytes()[..size.min(8) as usize])
    }

    pub(crate) fn fill_raw(&mut self, place: Place, size: u64, byte: u8) -> Result<()> {
        let stretch = self.checked(place, size)?;
        if place.base.is_none() && byte == 0 {
            self.memory.direct.clear(stretch);
            return Ok(());
        }
        stretch.clone().step_by(PAGE as usize).try_for_each(|offset| {
            let bytes = vec![byte; (stretch.end - offset).min(PAGE) as usize];
            self.write_bytes(Place { offset, ..place }, &bytes)
        })
    }

    /// Copies as if through a buffer, so the two may overlap.
    pub(crate) fn copy_raw(&mut self, from: Place, to: Place, size: u64) -> Result<()> {
        if from.base.is_some() && self.checked(from, size).is_ok() {
            self.check_footprint(usize::try_from(size).unwrap_or(usize::MAX))?;
        }
        let runs = self.read_runs(from, size)?;
        self.fill_raw(to, size, 0)?;
        runs.iter().try_for_each(|(start, bytes)| {
            self.write_bytes(Place { offset: to.offset + start, ..to }, bytes)
        })
    }

    pub(crate) fn load_raw_reference(&self, place: Place) -> Result<Option<ObjectId>> {
        let (object, variable) = self.reference_variable(place)?;
        Ok(super::reference(self.value_of(object, &variable)))
    }

    /// The verifier has trusted each variable's type, so the value must be of that type.
    pub(crate) fn store_raw_reference(
        &mut self,
        place: Place,
        value: Option<ObjectId>,
    ) -> Result<()> {
        let (object, variable) = self.reference_variable(place)?;
        if let Some(class) = value.map(|value| self.class_of(value)) {
            let wanted = match &variable {
                Variable::Element(_) => self.classes[self.class_of(object)].component,
                Variable::Field(Field { class, descriptor, .. }) => {
                    let name = descriptor.strip_prefix('L').and_then(|it| it.strip_suffix(';'));
                    let loader = self.classes[*class].loader;
                    Some(self.resolve_class(loader, name.unwrap_or(descriptor))?)
                }
            };
            if !wanted.is_some_and(|wanted| self.classes.is_assignable(class, wanted)) {
                return Err(misuse(&format!("a {} does not belong here", self.class_name(class))));
            }
        }
        self.assign(object, &variable, slot(value));
        Ok(())
    }

    /// The offsets of so many bytes, if there are primitives or direct memory at both ends.
    fn checked(&self, Place { base, offset }: Place, size: u64) -> Result<Range<u64>> {
        let stretch = offset..offset.saturating_add(size);
        match base {
            _ if size == 0 => Ok(0..0),
            None if self.memory.direct.holds(&stretch) => Ok(stretch),
            None => Err(misuse("no memory is allocated at this address")),
            Some(object) => {
                self.primitive_at(object, offset)?;
                self.primitive_at(object, stretch.end - 1).map(|_| stretch)
            }
        }
    }

    fn read_runs(&self, place: Place, size: u64) -> Result<Vec<Run>> {
        let stretch = self.checked(place, size)?;
        let Some(object) = place.base else { return Ok(self.memory.direct.read(stretch)) };
        let byte = |offset| {
            let (variable, _, shift) = self.primitive_at(object, offset)?;
            Ok((self.value_of(object, &variable) >> shift) as u8)
        };
        Ok(vec![(0, stretch.map(byte).collect::<Result<_>>()?)])
    }

    fn write_bytes(&mut self, place: Place, bytes: &[u8]) -> Result<()> {
        let (stretch, before) = (self.checked(place, bytes.len() as u64)?, self.memory.footprint());
        match place.base {
            None => self.memory.direct.write(stretch.start, bytes),
            Some(object) => {
                stretch.zip(bytes).try_for_each(|(at, &byte)| self.write_byte(object, at, byte))?
            }
        }
        if self.memory.footprint() > before { self.check_footprint(0) } else { Ok(()) }
    }

    fn write_byte(&mut self, object: ObjectId, offset: u64, byte: u8) -> Result<()> {
        let (variable, primitive, shift) = self.primitive_at(object, offset)?;
        let bits = self.value_of(object, &variable) & !(0xff << shift) | u64::from(byte) << shift;
        // A narrow field is kept widened to an int.
        let value = match primitive {
            Primitive::Byte => u64::from(bits as i8 as u32),
            Primitive::Short => u64::from(bits as i16 as u32),
            _ => bits,
        };
        self.assign(object, &variable, value);
        Ok(())
    }

    /// The variable that has this byte, its type, and how many of its bits are below the byte.
    fn primitive_at(&self, object: ObjectId, offset: u64) -> Result<(Variable, Primitive, u64)> {
        match self.variable_at(object, offset)? {
            (variable, Some(primitive), byte) => Ok((variable, primitive, 8 * byte)),
            _ => Err(misuse("a reference cannot be used as a number")),
        }
    }

    fn reference_variable(&self, place: Place) -> Result<(ObjectId, Variable)> {
        let object = place.base.ok_or_else(|| misuse("direct memory holds no references"))?;
        match self.variable_at(object, place.offset)? {
            (variable, None, 0) => Ok((object, variable)),
            _ => Err(misuse("no reference is at this offset")),
        }
    }

    fn variable_at(
        &self,
        object: ObjectId,
        offset: u64,
    ) -> Result<(Variable, Option<Primitive>, u64)> {
        let class = self.class_of(object);
        if self.classes[class].component.is_some() {
            let primitive = self.element_primitive(class);
            let (past, size) = (offset.wrapping_sub(HEADER_BYTES), width(primitive));
            return (past / size < self.length(object).into())
                .then(|| (Variable::Element((past / size) as u32), primitive, past % size))
                .ok_or_else(|| misuse("no element is at this offset"));
        }
        let is_mirror = class == self.classes.known.class;
        let holders = self.classes.lineage(if is_mirror { self.mirrored(object) } else { class });
        let fields = holders.take(if is_mirror { 1 } else { usize::MAX });
        let mut fields = fields.flat_map(|holder| &*self.classes[holder].fields);
        let found = fields.find_map(|field| {
            let primitive = Primitive::of(&field.descriptor);
            let byte = offset.wrapping_sub(field.offset.into());
            let is_here = field.is_static() == is_mirror && byte < width(primitive);
            is_here.then_some((field, primitive, byte))
        });
        match found.ok_or_else(|| misuse("no field is at this offset"))? {
            (field, ..) if self.is_jvm_state(field) => Err(misuse("this field is the JVM's own")),
            (field, primitive, byte) => Ok((Variable::Field(field.clone()), primitive, byte)),
        }
    }

    /// The JVM keeps its own state in the objects of `java.lang`, but not in a string or a box.
    fn is_jvm_state(&self, field: &Field) -> bool {
        let is_core = self.classes[field.class].name.starts_with("java/lang/");
        is_core && !field.is_static() && *field.name != *"value"
    }

    fn value_of(&self, object: ObjectId, variable: &Variable) -> u64 {
        match variable {
            Variable::Element(index) => self.load_element(object, *index),
            Variable::Field(field) => self.load(object, field.cell),
        }
    }

    fn assign(&mut self, object: ObjectId, variable: &Variable, value: u64) {
        match variable {
            Variable::Element(index) => self.store_element(object, *index, value),
            Variable::Field(field) => self.store(object, field.cell, value),
        }
    }
}

/// The bytes of a primitive, or of a compressed reference.
pub fn width(primitive: Option<Primitive>) -> u64 {
    primitive.map_or(4, Primitive::bytes).into()
}
