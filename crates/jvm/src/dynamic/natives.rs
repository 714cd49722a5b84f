//! The native methods of `java.lang.invoke`, and of `Proxy`.

use heaplab_classfile::descriptor::MethodType;
use heaplab_classfile::index::Index;
use heaplab_classfile::pool::ReferenceKind;
use heaplab_heap::objects::ObjectId;

use super::lambda::Lambda;
use super::site::Site;
use crate::Jvm;
use crate::classes::{ClassId, Primitive};
use crate::memory::slot;
use crate::natives::{Arguments, Native};
use crate::trap::{Result, Trap};

pub fn find(class: &str, method: &str) -> Option<Native> {
    Some(match (class, method) {
        ("invoke/Linker", "name") => {
            |jvm, a| with_site(jvm, a, |jvm, _, site| jvm.new_string(&site.name).map(slot))
        }
        ("invoke/Linker", "type") => |jvm, a| {
            with_site(jvm, a, |jvm, user, Site { descriptor, .. }| {
                let loader = jvm.classes[user].loader;
                match descriptor.starts_with('(') {
                    true => jvm.new_method_type(loader, descriptor).map(slot),
                    false => jvm.resolve_mirror(loader, descriptor).map(slot),
                }
            })
        },
        ("invoke/Linker", "bootstrapMethod") => {
            |jvm, a| with_site(jvm, a, |jvm, user, site| jvm.dynamic_constant(user, site.bootstrap))
        }
        ("invoke/Linker", "argumentCount") => {
            |jvm, a| with_site(jvm, a, |_, _, site| Ok(site.arguments.len() as u64))
        }
        ("invoke/Linker", "argument") => |jvm, a| {
            with_site(jvm, a, |jvm, user, site| {
                jvm.boxed_constant(user, site.argument(a.int(1) as usize)?).map(slot)
            })
        },
        ("invoke/Linker", "keep") => |jvm, a| {
            let (user, index) = place(jvm, a)?;
            jvm.keep_constant(user, index, a.nullable(1)).map(slot)
        },
        ("invoke/MethodType", "parse") => |jvm, a| {
            let (descriptor, loader) = (jvm.string(a.object(0)?), jvm.loader_id(a.nullable(1)));
            if MethodType::parse(&descriptor).is_err() {
                let message = format!("not a method descriptor: {descriptor}");
                return Err(Trap::raise("java/lang/IllegalArgumentException", message));
            }
            jvm.new_method_type(loader, &descriptor).map(slot)
        },
        ("invoke/MethodHandles$Lookup", "link") => link,
        ("invoke/LambdaMetafactory", "define") => define_lambda,
        ("invoke/VarHandle", "replaceField") => |jvm, a| {
            let (field, holder) = crate::natives::field_and_holder(jvm, a)?;
            let kind =
                jvm.resolve_descriptor(jvm.classes[field.class].loader, &field.descriptor)?;
            let value = replacement(jvm, a, kind, jvm.load(holder, field.cell))?;
            Ok(value.map(|it| jvm.store(holder, field.cell, it)).is_some().into())
        },
        ("invoke/VarHandle", "replaceElement") => |jvm, a| {
            let (array, index) = (a.object(0)?, a.int(1) as u32);
            let kind = jvm.classes[jvm.class_of(array)].component;
            let kind = kind.filter(|_| index < jvm.length(array)).ok_or_else(Trap::null)?;
            let value = replacement(jvm, a, kind, jvm.load_element(array, index))?;
            Ok(value.map(|it| jvm.store_element(array, index, it)).is_some().into())
        },
        ("reflect/Proxy", "define") => |jvm, a| {
            let interfaces = elements(jvm, a.object(1)?)?.into_iter().map(|it| jvm.mirrored(it));
            let (interfaces, loader) = (interfaces.collect(), jvm.loader_id(a.nullable(0)));
            jvm.proxy_class(loader, interfaces).map(slot)
        },
        _ => return None,
    })
}

/// The constant that a `Linker` stands for.
fn place(jvm: &Jvm, arguments: Arguments) -> Result<(ClassId, Index)> {
    let linker = arguments.object(0)?;
    let user = jvm.mirrored(jvm.get(linker, "user").ok_or_else(Trap::null)?);
    Ok((user, Index(jvm.get_bits(linker, "index") as u16)))
}

fn with_site(
    jvm: &mut Jvm,
    arguments: Arguments,
    answer: impl FnOnce(&mut Jvm, ClassId, &Site) -> Result<u64>,
) -> Result<u64> {
    let (user, index) = place(jvm, arguments)?;
    let file = jvm.file_of(user)?;
    answer(jvm, user, &Site::at(&file, index).ok_or_else(Trap::null)?)
}

fn elements(jvm: &Jvm, array: ObjectId) -> Result<Vec<ObjectId>> {
    (0..jvm.length(array)).map(|it| jvm.heap.load(array, it).ok_or_else(Trap::null)).collect()
}

fn link(jvm: &mut Jvm, arguments: Arguments) -> Result<u64> {
    let kind = ReferenceKind::from_byte(arguments.int(0) as u8).ok_or_else(Trap::null)?;
    let (class, member) = (jvm.mirrored(arguments.object(1)?), arguments.object(2)?);
    let (name, descriptor) = if kind as u8 <= ReferenceKind::PutStatic as u8 {
        jvm.reflected_field(member).map(|it| (it.name, it.descriptor))?
    } else {
        let method = &jvm.classes[jvm.reflected_method(member)?];
        (method.name.clone(), method.descriptor.clone())
    };
    jvm.new_handle(jvm.target(kind, class, &name, &descriptor)).map(slot)
}

fn define_lambda(jvm: &mut Jvm, arguments: Arguments) -> Result<u64> {
    let text = |slot| arguments.object(slot).map(|it| jvm.string(it));
    let texts = |slot| -> Result<Vec<_>> {
        Ok(elements(jvm, arguments.object(slot)?)?.into_iter().map(|it| jvm.string(it)).collect())
    };
    let class = jvm.class_of(arguments.object(4)?);
    let Some((body, _)) = jvm.dynamic.bodies.iter().find(|it| *it.1 == class) else { return Ok(0) };
    let lambda = Lambda {
        name: text(1)?,
        factory: text(2)?,
        erased: texts(3)?,
        body: body.clone(),
        exact: text(5)?,
        markers: texts(6)?,
        is_serializable: arguments.boolean(7),
    };
    let factory = jvm.define_lambda(jvm.mirrored(arguments.object(0)?), &lambda)?;
    factory.map(|it| jvm.mirror(jvm.classes[it].class)).transpose().map(slot)
}

/// The value to store, if the one found is the one expected.
fn replacement(jvm: &Jvm, arguments: Arguments, kind: ClassId, found: u64) -> Result<Option<u64>> {
    let expected = jvm.unboxed(arguments.nullable(2), kind)?;
    let is_wide = matches!(jvm.classes[kind].primitive, Some(Primitive::Long | Primitive::Double));
    let is_same = if is_wide { found == expected } else { found as u32 == expected as u32 };
    is_same.then(|| jvm.unboxed(arguments.nullable(3), kind)).transpose()
}
