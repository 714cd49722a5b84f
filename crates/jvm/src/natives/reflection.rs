//! Calling methods, and reaching fields and array elements, through `java.lang.reflect`.
//!
//! The library checks first, and words the errors. Slots have no types, so each value is checked
//! again here: a program that tampers with the library must not pass a number off as a reference.

use heaplab_heap::objects::ObjectId;

use super::{Arguments, Native};
use crate::Jvm;
use crate::classes::{ClassId, Field, Primitive, result, slots};
use crate::memory::slot;
use crate::trap::{Result, Trap};

const ILLEGAL: &str = "java/lang/IllegalArgumentException";
const MAX_DIMENSIONS: usize = 255;

pub fn find(class: &str, method: &str) -> Option<Native> {
    Some(match (class, method) {
        ("reflect/Executable", "callForObject") => |jvm, a| call(jvm, a, true),
        ("reflect/Executable", "callForBits") => |jvm, a| call(jvm, a, false),
        ("reflect/Field", "load") => |jvm, a| {
            let (field, holder) = field_and_holder(jvm, a)?;
            boxed(jvm, jvm.load(holder, field.cell), Primitive::of(&field.descriptor))
        },
        ("reflect/Field", "store") => |jvm, a| {
            let (field, holder) = field_and_holder(jvm, a)?;
            let kind =
                jvm.resolve_descriptor(jvm.classes[field.class].loader, &field.descriptor)?;
            jvm.store(holder, field.cell, jvm.unboxed(a.nullable(2), kind)?);
            Ok(0)
        },
        ("reflect/Array", "newInstance") => |jvm, a| {
            let component = jvm.mirrored(a.object(0)?);
            let dimensions = jvm.classes[component].name.bytes().take_while(|&it| it == b'[');
            if jvm.classes[component].primitive == Some(Primitive::Void)
                || dimensions.count() >= MAX_DIMENSIONS
            {
                return Err(Trap::bare(ILLEGAL));
            }
            let class = jvm.array_class(component)?;
            jvm.new_array(class, a.int(1)).map(slot)
        },
        ("reflect/Array", "getLength") => |jvm, a| Ok(jvm.length(array(jvm, a)?.0).into()),
        ("reflect/Array", "get") => |jvm, a| {
            let (array, component) = array(jvm, a)?;
            let value = jvm.load_element(array, jvm.stretch(array, a.int(1), 1)?.start);
            boxed(jvm, value, jvm.classes[component].primitive)
        },
        ("reflect/Array", "store") => |jvm, a| {
            let (array, component) = array(jvm, a)?;
            let index = jvm.stretch(array, a.int(1), 1)?.start;
            jvm.store_element(array, index, jvm.unboxed(a.nullable(2), component)?);
            Ok(0)
        },
        ("java/io/ObjectInputStream", "construct") => |jvm, a| {
            let constructor = jvm.reflected_method(a.object(0)?)?;
            let object = jvm.unboxed(Some(a.object(1)?), jvm.classes[constructor].class)?;
            match &*jvm.classes[constructor].descriptor {
                "()V" => Err(Trap::forward(constructor, vec![object])),
                _ => Err(mismatch()),
            }
        },
        _ => return None,
    })
}

fn mismatch() -> Trap {
    Trap::raise(ILLEGAL, "argument type mismatch")
}

fn call(jvm: &mut Jvm, arguments: Arguments, wants_reference: bool) -> Result<u64> {
    let (mut method, values) = (jvm.reflected_method(arguments.object(0)?)?, arguments.object(2)?);
    let (kinds, mut passed) = (jvm.parameter_classes(method)?, Vec::new());
    let returns_reference = Primitive::of(result(&jvm.classes[method].descriptor)).is_none();
    if returns_reference != wants_reference || kinds.len() != jvm.length(values) as usize {
        return Err(mismatch());
    }
    if !jvm.classes[method].is_static() {
        let target = arguments.object(1)?;
        passed.push(jvm.unboxed(Some(target), jvm.classes[method].class)?);
        method = jvm.select(jvm.class_of(target), method)?;
    }
    for (index, kind) in (0..).zip(kinds) {
        let value = jvm.unboxed(jvm.heap.load(values, index), kind)?;
        let count = jvm.classes[kind].primitive.map_or(1, |it| slots(it.descriptor()));
        passed.extend([value, 0].into_iter().take(count.into()));
    }
    Err(Trap::forward(method, passed))
}

/// A static field is held by its class's mirror.
pub fn field_and_holder(jvm: &mut Jvm, arguments: Arguments) -> Result<(Field, ObjectId)> {
    let field = jvm.reflected_field(arguments.object(0)?)?;
    if field.is_static() {
        jvm.initialize(field.class)?;
        return jvm.mirror(field.class).map(|mirror| (field, mirror));
    }
    let target = arguments.object(1)?;
    jvm.unboxed(Some(target), field.class).map(|_| (field, target))
}

/// The first argument, and the class of its elements.
fn array(jvm: &Jvm, arguments: Arguments) -> Result<(ObjectId, ClassId)> {
    let array = arguments.object(0)?;
    let component = jvm.classes[jvm.class_of(array)].component;
    Ok((array, component.ok_or_else(|| Trap::raise(ILLEGAL, "Argument is not an array"))?))
}

/// A reference as it is, or a primitive in a new box.
pub fn boxed(jvm: &mut Jvm, value: u64, primitive: Option<Primitive>) -> Result<u64> {
    let Some(primitive) = primitive else { return Ok(value) };
    let class = jvm.boot_class(primitive.box_name())?;
    jvm.initialize(class)?;
    let object = jvm.new_object(class)?;
    jvm.set_bits(object, "value", value);
    Ok(slot(object))
}

impl Jvm {
    /// The slot for a variable of this type. A primitive must come in its very own box.
    pub(crate) fn unboxed(&self, value: Option<ObjectId>, kind: ClassId) -> Result<u64> {
        let found = value.map(|it| self.class_of(it));
        match (self.classes[kind].primitive, value.zip(found)) {
            (None, _) if found.is_none_or(|it| self.classes.is_assignable(it, kind)) => {
                Ok(slot(value))
            }
            (Some(primitive), Some((value, class)))
                if *self.classes[class].name == *primitive.box_name() =>
            {
                Ok(self.get_bits(value, "value"))
            }
            _ => Err(mismatch()),
        }
    }
}
