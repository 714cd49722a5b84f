//! Symbols from the class path's class files.

use std::cell::OnceCell;

use heaplab_classfile::ClassFile;
use heaplab_classfile::annotation::{Annotation, ElementKind};
use heaplab_classfile::attribute::{Attribute, Info, InnerClass};
use heaplab_classfile::flags::{FieldFlags, MethodFlags};
use heaplab_classfile::index::{ClassIndex, Index, Utf8Index};
use heaplab_classfile::pool::Constant as Entry;
use heaplab_classfile::string::to_utf16;

use super::*;
use crate::Span;
use crate::context::Context;
use crate::tree::Primitive;

/// Finds the contents of the attribute of one kind.
macro_rules! attribute {
    ($attributes:expr, $kind:ident) => {
        $attributes.iter().find_map(|attribute| match &attribute.info {
            Info::$kind(contents) => Some(contents),
            _ => None,
        })
    };
}

impl<'c> Context<'c> {
    pub(super) fn load_class(&self, name: &'c str) -> Option<Class<'c>> {
        let file = self.class_path.declarations(name)?;
        if class_name(&file, file.this_class) != name {
            return None;
        }
        let mut class = ClassSymbol::top(name, Origin::Missing);
        let mut access = file.access_flags.bits();
        if let Some(inner) =
            inner_classes(&file).find(|it| it.inner_class_info_index == file.this_class)
        {
            access = inner.inner_class_access_flags.bits();
            class.name = self.text(inner.inner_name_index.map_or("", |name| text(&file, name)));
            let owner = inner.outer_class_info_index.map(|outer| class_name(&file, outer));
            class.owner = owner.and_then(|owner| self.deeper(|| self.find_class(owner))?);
            class.nesting = if class.owner.is_some() { Nesting::Member } else { Nesting::Local };
        }
        // The bit of `synchronized` means `ACC_SUPER` here.
        class.flags = Flags::from_bits_truncate(access.into()) - Flags::SYNCHRONIZED;
        class.flags.set(Flags::RECORD, attribute!(file.attributes, Record).is_some());
        class.flags.set(Flags::SEALED, attribute!(file.attributes, PermittedSubclasses).is_some());
        class.outer_instance = class.owner.filter(|_| !class.flags.is_static());
        class.since = since(&file, &file.attributes).max(class.owner.map_or(0, |it| it.since));
        class.origin = Origin::ClassFile(Box::new(file));
        Some(self.add_class(class))
    }

    pub(super) fn read_header(&self, class: Class<'c>, file: &'c ClassFile) -> Header<'c> {
        let generic = attribute!(file.attributes, Signature);
        let header = generic.and_then(|&it| self.parse_header(class, text(file, it)));
        class.parts.type_parameters.get_or_init(|| &[]);
        let mut header = header.unwrap_or_else(|| {
            let erased = |&index: &ClassIndex| self.known(class_name(file, index)).erased();
            let interfaces = self.collect(file.interfaces.iter().map(erased));
            Header { superclass: file.super_class.as_ref().map(erased), interfaces }
        });
        if release(file, &file.attributes, "Lheaplab/LastInterfaceSince;") > self.options.jdk {
            header.interfaces = header.interfaces.split_last().map_or(&[], |(_, older)| older);
        }
        header
    }

    pub(super) fn read_permitted(&self, file: &ClassFile) -> &'c [Class<'c>] {
        let classes = attribute!(file.attributes, PermittedSubclasses).into_iter().flatten();
        self.collect(classes.map(|&index| self.known(class_name(file, index))))
    }

    pub(super) fn read_member_class(&self, file: &ClassFile, name: &str) -> Option<Class<'c>> {
        let inner = inner_classes(file).find(|inner| {
            inner.outer_class_info_index == Some(file.this_class)
                && inner.inner_name_index.is_some_and(|index| text(file, index) == name)
        })?;
        self.find_class(class_name(file, inner.inner_class_info_index))
    }

    pub(super) fn read_members(&self, owner: Class<'c>, file: &'c ClassFile) -> Members<'c> {
        let mut members = Members::default();
        for info in file.fields.iter().filter(|it| !it.access_flags.contains(FieldFlags::SYNTHETIC))
        {
            let field = self.alloc(self.read_field(owner, file, info));
            match since(file, &info.attributes) {
                since if since <= self.options.jdk => members.add_field(field),
                since => members.too_new.push(TooNew { name: field.name, method: None, since }),
            }
        }
        for info in
            file.methods.iter().filter(|it| !it.access_flags.contains(MethodFlags::SYNTHETIC))
        {
            let method = self.alloc(self.read_method(owner, file, info));
            match since(file, &info.attributes) {
                since if since <= self.options.jdk => members.add_method(method),
                since => {
                    members.too_new.push(TooNew { name: method.name, method: Some(method), since })
                }
            }
        }
        members
    }

    fn read_field(
        &self,
        owner: Class<'c>,
        file: &'c ClassFile,
        field: &heaplab_classfile::Field,
    ) -> FieldSymbol<'c> {
        let mut flags = Flags::from_bits_truncate(field.access_flags.bits().into());
        flags.set(Flags::RECORD, owner.is_record() && !flags.is_static());
        let generic = attribute!(field.attributes, Signature);
        let encoded = text(file, *generic.unwrap_or(&field.descriptor_index));
        let value = attribute!(field.attributes, ConstantValue).and_then(|&index| {
            Some(match *file.constant_pool.get(index)? {
                Entry::Integer { value } if encoded == "Z" => {
                    Constant::Int(value).cast(Primitive::Boolean)
                }
                Entry::Integer { value } => Constant::Int(value),
                Entry::Long { value } => Constant::Long(value),
                Entry::Float { bits } => Constant::Float(f32::from_bits(bits)),
                Entry::Double { bits } => Constant::Double(f64::from_bits(bits)),
                _ => Constant::String(self.slice(&to_utf16(file.constant_pool.string(index)?))),
            })
        });
        FieldSymbol {
            name: text(file, field.name_index),
            owner,
            flags,
            span: Span::default(),
            syntax: None,
            encoded,
            ty: OnceCell::new(),
            value: Value::Stored(value).into(),
        }
    }

    fn read_method(
        &self,
        owner: Class<'c>,
        file: &'c ClassFile,
        method: &heaplab_classfile::Method,
    ) -> MethodSymbol<'c> {
        let name = text(file, method.name_index);
        let shared = method.access_flags - MethodFlags::VARARGS - MethodFlags::BRIDGE;
        let mut flags = Flags::from_bits_truncate(shared.bits().into());
        flags.set(Flags::VARARGS, method.access_flags.contains(MethodFlags::VARARGS));
        flags.set(Flags::OPTIONAL, attribute!(method.attributes, AnnotationDefault).is_some());
        let has_body = !flags.intersects(Flags::ABSTRACT | Flags::STATIC | Flags::PRIVATE);
        flags.set(Flags::DEFAULT, owner.is_interface() && has_body);
        let descriptor = text(file, method.descriptor_index);
        let encoded = match (attribute!(method.attributes, Signature), descriptor.split_once(';')) {
            (Some(&generic), _) => text(file, generic),
            // Only the descriptor has the outer instance among its parameters.
            (_, Some((_, rest))) if name == CONSTRUCTOR && owner.outer_instance.is_some() => {
                self.text(&format!("({rest}"))
            }
            _ => descriptor,
        };
        let throws = attribute!(method.attributes, Exceptions).into_iter().flatten();
        MethodSymbol {
            name,
            owner,
            flags,
            span: Span::default(),
            syntax: None,
            encoded,
            encoded_throws: self.collect(throws.map(|&index| class_name(file, index))),
            signature: OnceCell::new(),
        }
    }

    /// The names of the enum constants, or the descriptors of the classes, that a class file's
    /// annotation of this descriptor holds. That is all there is to a meta-annotation.
    pub fn read_meta_annotation(
        &self,
        file: &'c ClassFile,
        descriptor: &str,
    ) -> Option<Vec<&'c str>> {
        let annotations = attribute!(file.attributes, RuntimeVisibleAnnotations)?;
        let names = values(file, annotations, descriptor)?.filter_map(|kind| match kind {
            ElementKind::Enum { const_name_index: name, .. } | ElementKind::Class(name) => {
                Some(text(file, name))
            }
            _ => None,
        });
        Some(names.collect())
    }
}

fn text(file: &ClassFile, index: Utf8Index) -> &str {
    file.constant_pool.utf8(index).and_then(|text| text.as_str().ok()).unwrap_or_default()
}

fn class_name(file: &ClassFile, index: ClassIndex) -> &str {
    file.constant_pool.class_name(index).and_then(|text| text.as_str().ok()).unwrap_or_default()
}

fn inner_classes(file: &ClassFile) -> impl Iterator<Item = &InnerClass> {
    attribute!(file.attributes, InnerClasses).into_iter().flatten()
}

fn values<'a>(
    file: &ClassFile,
    annotations: &'a [Annotation],
    descriptor: &str,
) -> Option<impl Iterator<Item = ElementKind> + use<'a>> {
    let annotation = annotations.iter().find(|it| text(file, it.type_index) == descriptor)?;
    let pairs = annotation.element_value_pairs.iter();
    Some(pairs.flat_map(|pair| pair.value.elements()).map(|element| element.kind))
}

fn since(file: &ClassFile, attributes: &[Attribute]) -> u8 {
    release(file, attributes, "Lheaplab/Since;")
}

/// The JDK that the annotation of this descriptor names, or 0.
fn release(file: &ClassFile, attributes: &[Attribute], descriptor: &str) -> u8 {
    let annotations = attribute!(attributes, RuntimeInvisibleAnnotations);
    let value = annotations.and_then(|all| values(file, all, descriptor)?.next());
    let Some(ElementKind::Primitive(_, index)) = value else { return 0 };
    match file.constant_pool.get(Index::from(index)) {
        Some(&Entry::Integer { value }) => value as u8,
        _ => 0,
    }
}
