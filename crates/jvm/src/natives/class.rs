//! What a `Class` object tells of its class's name and supertypes.

use super::Native;
use super::loader::mirror_or_null;
use crate::classes::{LoaderId, Primitive};
use crate::memory::slot;

pub fn find(class: &str, method: &str) -> Option<Native> {
    Some(match (class, method) {
        ("Class", "primitive") => |jvm, a| {
            let name = jvm.string(a.object(0)?);
            let primitive = Primitive::ALL.into_iter().find(|it| it.keyword() == name);
            mirror_or_null(jvm, primitive.map(|it| jvm.classes.known.primitives[it as usize]))
        },
        ("Class", "binaryName") => |jvm, a| {
            let name = jvm.class_name(jvm.mirrored(a.object(0)?));
            jvm.literal(&Vec::from_iter(name.encode_utf16())).map(slot)
        },
        ("Class", "isInstance") => |jvm, a| {
            let class = jvm.mirrored(a.object(0)?);
            Ok(a.nullable(1)
                .is_some_and(|it| jvm.classes.is_assignable(jvm.class_of(it), class))
                .into())
        },
        ("Class", "isAssignableFrom") => |jvm, a| {
            Ok(jvm
                .classes
                .is_assignable(jvm.mirrored(a.object(1)?), jvm.mirrored(a.object(0)?))
                .into())
        },
        ("Class", "isPrimitive") => {
            |jvm, a| Ok(jvm.classes[jvm.mirrored(a.object(0)?)].primitive.is_some().into())
        }
        ("Class", "isHidden") => {
            |jvm, a| Ok(jvm.classes[jvm.mirrored(a.object(0)?)].is_hidden.into())
        }
        ("Class", "getComponentType") => {
            |jvm, a| mirror_or_null(jvm, jvm.classes[jvm.mirrored(a.object(0)?)].component)
        }
        ("Class", "getSuperclass") => |jvm, a| {
            let class = &jvm.classes[jvm.mirrored(a.object(0)?)];
            mirror_or_null(jvm, class.superclass.filter(|_| !class.is_interface()))
        },
        ("Class", "getInterfaces") => |jvm, a| {
            let interfaces = jvm.classes[jvm.mirrored(a.object(0)?)].interfaces.clone();
            jvm.new_mirrors(&interfaces).map(slot)
        },
        ("Class", "desiredAssertionStatus") => |jvm, a| {
            let class = jvm.mirrored(a.object(0)?);
            let loader = jvm.classes[class].loader;
            let by_flags =
                loader != LoaderId::BOOTSTRAP && jvm.runtime.asserts_in(&jvm.class_name(class));
            Ok(jvm.classes[loader].enables_assertions.unwrap_or(by_flags).into())
        },
        _ => return None,
    })
}
