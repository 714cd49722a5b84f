//! `ClassLoader`.

use super::{Arguments, Native};
use crate::classes::ClassId;
use crate::memory::slot;
use crate::trap::{Result, Trap};
use crate::{Jvm, verify};

pub fn find(class: &str, method: &str) -> Option<Native> {
    Some(match (class, method) {
        ("ClassLoader", "define") => define,
        ("ClassLoader", "findRecorded") => |jvm, a| {
            let (loader, name) = (jvm.loader_id(a.nullable(0)), internal_name(jvm, a, 1));
            mirror_or_null(
                jvm,
                name.and_then(|name| jvm.classes[loader].classes.get(&*name).copied()),
            )
        },
        ("ClassLoader", "findBootstrapClassOrNull") => |jvm, a| {
            // No real JDK has the library's helpers, so a program may use their names.
            let name = internal_name(jvm, a, 0)
                .filter(|it| !it.starts_with("heaplab/") && !it.starts_with("sun/util/"));
            let class = name.map(|name| jvm.load_boot_class(&name)).transpose()?;
            mirror_or_null(jvm, class.flatten())
        },
        ("ClassLoader", "setDefaultAssertionStatus") => |jvm, a| {
            let loader = jvm.loader_id(a.nullable(0));
            jvm.classes[loader].enables_assertions = Some(a.boolean(1));
            Ok(0)
        },
        ("Class", "resolve") => |jvm, a| {
            let missing = Trap::raise("java/lang/ClassNotFoundException", jvm.string(a.object(0)?));
            let (name, loader) =
                (internal_name(jvm, a, 0).ok_or(missing)?, jvm.loader_id(a.nullable(1)));
            let class = jvm.class_for_name(loader, &name)?;
            jvm.mirror(class).map(slot)
        },
        _ => return None,
    })
}

pub fn mirror_or_null(jvm: &mut Jvm, class: Option<ClassId>) -> Result<u64> {
    class.map(|class| jvm.mirror(class)).transpose().map(slot)
}

/// `None` for null, and for a name that already has slashes, which no class has.
fn internal_name(jvm: &Jvm, arguments: Arguments, slot: usize) -> Option<String> {
    Some(jvm.string(arguments.nullable(slot)?))
        .filter(|name| !name.contains('/'))
        .map(|name| name.replace('.', "/"))
}

fn define(jvm: &mut Jvm, arguments: Arguments) -> Result<u64> {
    let (loader, name) = (jvm.loader_id(arguments.nullable(0)), internal_name(jvm, arguments, 1));
    let bytes = jvm.bytes(arguments.object(2)?, arguments.int(3), arguments.int(4))?;
    let file = verify::parse(&bytes, name.as_deref(), jvm.jdk())?;
    let name = crate::classes::text(file.name()).into_owned();
    if let Some((package, _)) = name.rsplit_once('/').filter(|_| name.starts_with("java/")) {
        return Err(Trap::raise(
            "java/lang/SecurityException",
            format!("Prohibited package name: {}", package.replace('/', ".")),
        ));
    }
    // A class without a mirror is this very call's, from before a collection cut it short.
    let begun = jvm.classes[loader]
        .classes
        .get(&*name)
        .copied()
        .filter(|&it| jvm.classes[it].mirror.is_none() && jvm.classes[it].loader == loader);
    let class = begun.map_or_else(|| jvm.define(loader, file, bytes.len()), Ok)?;
    jvm.mirror(class).map(slot)
}
