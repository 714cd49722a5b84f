//! Annotations, written as in source.

use heaplab_classfile::annotation::{Annotation, ElementKind, ElementValue};
use heaplab_classfile::descriptor::BaseType;
use heaplab_classfile::index::Utf8Index;

use super::Lister;
use crate::signature::Spelling;

/// A longer annotation is cut after this many bytes.
const MAX_TEXT: usize = 10_000;

impl Lister<'_> {
    pub(super) fn annotation(&self, annotation: &Annotation) -> String {
        self.element_value(&ElementValue::annotation(annotation.clone()))
    }

    pub(super) fn element_value(&self, value: &ElementValue) -> String {
        let mut text = String::new();
        // For each open bracket: how many members are to come, and what closes it.
        let mut open = Vec::new();
        for element in value.elements() {
            if text.len() > MAX_TEXT {
                return text + "…";
            }
            text.extend(element.name.map(|name| self.names.utf8(name) + "="));
            text += &self.element(element.kind);
            match element.kind {
                ElementKind::Annotation { members: count @ 1.., .. } => open.push((count, ')')),
                ElementKind::Array { members: count @ 1.. } => open.push((count, '}')),
                _ => {
                    while let Some((_, bracket)) = open.pop_if(|(count, _)| *count == 1) {
                        text.push(bracket);
                    }
                    if let Some((count, _)) = open.last_mut() {
                        *count -= 1;
                        text += ", ";
                    }
                }
            }
        }
        text
    }

    /// A whole value, or the opening of one that has members.
    fn element(&self, kind: ElementKind) -> String {
        let names = self.names;
        let class = |descriptor: Utf8Index| {
            let descriptor = names.utf8(descriptor);
            Spelling::Qualified.field(&descriptor).unwrap_or(descriptor)
        };
        match kind {
            ElementKind::Primitive(BaseType::Boolean, value) => {
                (names.gist(value) != "0").to_string()
            }
            ElementKind::Primitive(BaseType::Char, value) => {
                format!("(char) {}", names.gist(value))
            }
            ElementKind::Primitive(_, value) => names.gist(value),
            ElementKind::String(text) => format!("\"{}\"", names.utf8(text)),
            ElementKind::Enum { type_name_index, const_name_index } => {
                format!("{}.{}", class(type_name_index), names.utf8(const_name_index))
            }
            ElementKind::Class(descriptor) => class(descriptor) + ".class",
            ElementKind::Annotation { type_index, members: 0 } => format!("@{}", class(type_index)),
            ElementKind::Annotation { type_index, .. } => format!("@{}(", class(type_index)),
            ElementKind::Array { members: 0 } => "{}".into(),
            ElementKind::Array { .. } => "{".into(),
        }
    }
}
