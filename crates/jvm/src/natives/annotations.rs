//! Hands the annotations of a class file to `heaplab.Annotations`, as a flat list of words.

use heaplab_classfile::ClassFile;
use heaplab_classfile::annotation::{Annotation, Element, ElementKind, ElementValue};
use heaplab_classfile::attribute::Attribute;
use heaplab_classfile::index::Utf8Index;
use heaplab_classfile::pool::{Constant, ConstantPool};
use heaplab_classfile::string::to_utf16;

use super::members::attribute;
use super::{Arguments, Native};
use crate::Jvm;
use crate::memory::slot;
use crate::trap::Result;

/// What to read besides a parameter's annotations, as `heaplab.Annotations` numbers it.
const OWN: i32 = -1;
const DEFAULT: i32 = -2;

pub fn find(class: &str, method: &str) -> Option<Native> {
    matches!((class, method), ("heaplab/Annotations", "read")).then_some(read)
}

fn read(jvm: &mut Jvm, arguments: Arguments) -> Result<u64> {
    let element = arguments.object(0)?;
    let kind = jvm.classes[jvm.class_of(element)].name.clone();
    let (class, place) = match kind.strip_prefix("java/lang/") {
        Some("Class") => (jvm.mirrored(element), 0),
        Some(
            "reflect/Field" | "reflect/Method" | "reflect/Constructor" | "reflect/RecordComponent",
        ) => jvm.reflected_place(element)?,
        _ => (jvm.classes.known.object, 0),
    };
    let mut words = Vec::new();
    if let Some(file) = jvm.classes[class].file.clone() {
        let attributes = attributes_of(&file, &kind, place).unwrap_or_default();
        for value in values(attributes, arguments.int(1)).unwrap_or_default() {
            for element in value.elements() {
                for word in spell(element, &file.constant_pool) {
                    words.push(Some(jvm.string_of(&word)?));
                }
            }
        }
    }
    jvm.new_references(jvm.classes.known.string, &words).map(slot)
}

fn attributes_of<'a>(file: &'a ClassFile, kind: &str, place: usize) -> Option<&'a [Attribute]> {
    Some(match kind.rsplit('/').next()? {
        "Class" => &file.attributes,
        "Field" => &file.fields.get(place)?.attributes,
        "RecordComponent" => &attribute!(file.attributes, Record)?.get(place)?.attributes,
        _ => &file.methods.get(place)?.attributes,
    })
}

/// A parameter is counted from the last, since those that a compiler adds in front have no entry.
fn values(attributes: &[Attribute], wanted: i32) -> Option<Vec<ElementValue>> {
    let annotations: &[Annotation] = match wanted {
        DEFAULT => return Some(vec![attribute!(attributes, AnnotationDefault)?.clone()]),
        OWN => attribute!(attributes, RuntimeVisibleAnnotations)?,
        _ => {
            let all = attribute!(attributes, RuntimeVisibleParameterAnnotations)?;
            all.0.iter().rev().nth(wanted as usize)?
        }
    };
    Some(annotations.iter().cloned().map(ElementValue::annotation).collect())
}

/// Its name, its tag, a text and another text. What it has no use for is empty.
fn spell(element: &Element, pool: &ConstantPool) -> [Vec<u16>; 4] {
    let text = |index: Utf8Index| pool.utf8(index).map(to_utf16).unwrap_or_default();
    let number = |value: i64| Vec::from_iter(value.to_string().encode_utf16());
    let (tag, first, second) = match element.kind {
        ElementKind::Primitive(base, index) => {
            let bits = match pool.get(index) {
                Some(&Constant::Integer { value }) => value.into(),
                Some(&Constant::Float { bits }) => bits.into(),
                Some(&Constant::Long { value }) => value,
                Some(&Constant::Double { bits }) => bits as i64,
                _ => 0,
            };
            (base as u8, Vec::new(), number(bits))
        }
        ElementKind::String(index) => (b's', text(index), Vec::new()),
        ElementKind::Class(index) => (b'c', text(index), Vec::new()),
        ElementKind::Enum { type_name_index, const_name_index } => {
            (b'e', text(type_name_index), text(const_name_index))
        }
        ElementKind::Annotation { type_index, members } => {
            (b'@', text(type_index), number(members as i64))
        }
        ElementKind::Array { members } => (b'[', Vec::new(), number(members as i64)),
    };
    [element.name.map(text).unwrap_or_default(), vec![tag.into()], first, second]
}
