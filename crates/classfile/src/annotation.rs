//! Annotations (JVMS 4.7.16).

use crate::descriptor::BaseType;
use crate::error::Cause;
use crate::index::{Utf8Index, ValueIndex};
use crate::item::{Item, structures};
use crate::layout::Label;
use crate::pool::Tag;
use crate::reader::{self, Reader};
use crate::writer::{self, Writer};

structures! {
    pub struct Annotation {
        pub type_index: Utf8Index,
        pub element_value_pairs: Vec<ElementValuePair>,
    }

    pub struct ElementValuePair {
        pub element_name_index: Utf8Index,
        pub value: ElementValue,
    }
}

/// A value and all those inside it, flat and in file order. A file chooses how deep values nest,
/// and a tree would recurse that deep even to be dropped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ElementValue(Vec<Element>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Element {
    /// Only the members of a nested annotation have one.
    pub name: Option<Utf8Index>,
    pub kind: ElementKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ElementKind {
    Primitive(BaseType, ValueIndex),
    String(Utf8Index),
    Enum {
        type_name_index: Utf8Index,
        const_name_index: Utf8Index,
    },
    /// Names a return descriptor, so that `void.class` can be written.
    Class(Utf8Index),
    /// Its members follow it.
    Annotation {
        type_index: Utf8Index,
        members: usize,
    },
    /// Its members follow it.
    Array {
        members: usize,
    },
}

impl ElementValue {
    pub fn primitive(base: BaseType, value: ValueIndex) -> Self {
        Self::starting(ElementKind::Primitive(base, value))
    }

    pub fn string(text: Utf8Index) -> Self {
        Self::starting(ElementKind::String(text))
    }

    pub fn enum_constant(type_name_index: Utf8Index, const_name_index: Utf8Index) -> Self {
        Self::starting(ElementKind::Enum { type_name_index, const_name_index })
    }

    pub fn class(descriptor: Utf8Index) -> Self {
        Self::starting(ElementKind::Class(descriptor))
    }

    pub fn annotation(Annotation { type_index, element_value_pairs: pairs }: Annotation) -> Self {
        let mut whole =
            Self::starting(ElementKind::Annotation { type_index, members: pairs.len() });
        for ElementValuePair { element_name_index, mut value } in pairs {
            value.0[0].name = Some(element_name_index);
            whole.0.extend(value.0);
        }
        whole
    }

    pub fn array(values: Vec<Self>) -> Self {
        let mut whole = Self::starting(ElementKind::Array { members: values.len() });
        whole.0.extend(values.into_iter().flat_map(|value| value.0));
        whole
    }

    /// The value itself comes first, so there is always one.
    pub fn elements(&self) -> &[Element] {
        &self.0
    }

    fn starting(kind: ElementKind) -> Self {
        Self(vec![Element { name: None, kind }])
    }
}

impl Item for ElementValue {
    fn read(reader: &mut Reader) -> reader::Result<Self> {
        let mut elements = Vec::new();
        // For each unfinished value: how many members are to come, and whether they have names.
        let mut unfinished = vec![(1, false)];
        while let Some((members, named)) = unfinished.pop() {
            if members == 0 {
                continue;
            }
            unfinished.push((members - 1, named));
            let element = reader.span(Label::Entry(elements.len()), |reader| {
                let name = named.then(|| reader.field("element_name_index")).transpose()?;
                Ok(Element { name, kind: reader.read()? })
            })?;
            match element.kind {
                ElementKind::Annotation { members, .. } => unfinished.push((members, true)),
                ElementKind::Array { members } => unfinished.push((members, false)),
                _ => {}
            }
            elements.push(element);
        }
        Ok(Self(elements))
    }

    fn write(&self, writer: &mut Writer) -> writer::Result {
        self.0.iter().try_for_each(|element| {
            writer.entries(element.name.as_slice())?;
            element.kind.write(writer)
        })
    }
}

impl Item for ElementKind {
    fn read(reader: &mut Reader) -> reader::Result<Self> {
        let offset = reader.offset;
        Ok(match reader.field("tag")? {
            b's' => Self::String(reader.field("const_value_index")?),
            b'e' => Self::Enum {
                type_name_index: reader.field("type_name_index")?,
                const_name_index: reader.field("const_name_index")?,
            },
            b'c' => Self::Class(reader.field("class_info_index")?),
            b'@' => Self::Annotation {
                type_index: reader.field("type_index")?,
                members: reader.field::<u16>("count")?.into(),
            },
            b'[' => Self::Array { members: reader.field::<u16>("count")?.into() },
            tag => {
                let unknown = reader.error(offset, Cause::UnknownElementTag(tag));
                let base = BaseType::from_byte(tag).ok_or(unknown)?;
                let expected: &[Tag] = match base {
                    BaseType::Long => &[Tag::Long],
                    BaseType::Float => &[Tag::Float],
                    BaseType::Double => &[Tag::Double],
                    _ => &[Tag::Integer],
                };
                let label = Label::Field("const_value_index");
                let index = reader.span(label, |reader| reader.index(expected))?;
                Self::Primitive(base, ValueIndex(index.0))
            }
        })
    }

    fn write(&self, writer: &mut Writer) -> writer::Result {
        let mut tagged = |tag: u8, indexes: &[u16]| {
            tag.write(writer)?;
            writer.entries(indexes)
        };
        match *self {
            Self::Primitive(base, value) => tagged(base as u8, &[value.0]),
            Self::String(text) => tagged(b's', &[text.0]),
            Self::Enum { type_name_index, const_name_index } => {
                tagged(b'e', &[type_name_index.0, const_name_index.0])
            }
            Self::Class(descriptor) => tagged(b'c', &[descriptor.0]),
            Self::Annotation { type_index, members } => {
                tagged(b'@', &[type_index.0])?;
                writer.count::<u16>(members)
            }
            Self::Array { members } => {
                tagged(b'[', &[])?;
                writer.count::<u16>(members)
            }
        }
    }
}
