//! `Lifecycle` and `heaplab.Vm`: the JVM's own steps.

use heaplab_classfile::flags::{ClassFlags, MethodFlags};

use super::{Arguments, Native, done};
use crate::classes::MethodId;
use crate::memory::slot;
use crate::threads::Wait;
use crate::trap::{Result, Trap};
use crate::{Jvm, Stream};

pub fn find(class: &str, method: &str) -> Option<Native> {
    Some(match (class, method) {
        ("Lifecycle", "record") => |jvm, a| {
            let loader = jvm.loader_id(a.nullable(0));
            jvm.record(loader, jvm.mirrored(a.object(1)?)).map(done)
        },
        ("Lifecycle", "runInitializer") => {
            |jvm, a| jvm.run_initializer(jvm.mirrored(a.object(0)?)).map(done)
        }
        ("Lifecycle", "endInitialization") => |jvm, a| {
            jvm.end_initialization(jvm.mirrored(a.object(0)?), a.boolean(1));
            Ok(0)
        },
        ("Lifecycle", "findEntry") => {
            |jvm, a| Ok(entry(jvm, a)?.map_or(0, |it| 2 - u64::from(jvm.classes[it].is_static())))
        }
        ("Lifecycle", "callEntry") => |jvm, a| {
            let method = entry(jvm, a)?.ok_or_else(Trap::null)?;
            let arguments =
                a.nullable(3).filter(|_| !jvm.classes[method].descriptor.starts_with("()"));
            Err(Trap::forward(
                method,
                a.nullable(2).into_iter().chain(arguments).map(slot).collect(),
            ))
        },
        ("Lifecycle", "construct") => |jvm, a| {
            let class = jvm.class_of(a.object(0)?);
            let missing = || {
                Trap::raise(
                    "java/lang/NoSuchMethodError",
                    jvm.describe_member(class, "<init>", "()V"),
                )
            };
            Err(Trap::forward(
                jvm.classes.declared_method(class, "<init>", Some("()V")).ok_or_else(missing)?,
                a.0.to_vec(),
            ))
        },
        ("Lifecycle", "awaitOthers") => |jvm, _| {
            if jvm.has_other_user_threads() { Err(jvm.wait_for(Wait::Others)) } else { Ok(0) }
        },
        ("Lifecycle", "reportHandlerFailure") => |jvm, a| {
            let (thread, exception) = (
                jvm.get(a.object(0)?, "name").map(|it| jvm.string(it)),
                jvm.class_name(jvm.class_of(a.object(1)?)),
            );
            let text = format!(
                "\nException: {exception} thrown from the UncaughtExceptionHandler in thread \"{}\"\n",
                thread.unwrap_or_default()
            );
            jvm.print(Stream::Err, text.as_bytes());
            Ok(0)
        },
        ("heaplab/Vm", "jdk") => |jvm, _| Ok(jvm.jdk() as u64),
        ("heaplab/Vm", "flags") => |jvm, _| jvm.new_strings(&jvm.host.flags.clone()).map(slot),
        ("heaplab/Vm", "initialize") => {
            |jvm, a| jvm.initialize(jvm.mirrored(a.object(0)?)).map(done)
        }
        ("heaplab/Vm", "caller") => |jvm, _| {
            let mut callers = jvm
                .threads
                .frames
                .iter()
                .rev()
                .skip(2)
                .filter(|frame| jvm.reflective_caller(frame.method).is_none())
                .map(|frame| jvm.classes[frame.method].class);
            jvm.mirror(callers.next().unwrap_or(jvm.classes.known.object)).map(slot)
        },
        ("heaplab/Vm", "allocate") => |jvm, a| {
            let class = jvm.mirrored(a.object(0)?);
            if jvm.classes[class].flags.intersects(ClassFlags::ABSTRACT | ClassFlags::INTERFACE)
                || class == jvm.classes.known.class
            {
                return Err(Trap::raise("java/lang/InstantiationException", jvm.class_name(class)));
            }
            jvm.initialize(class)?;
            jvm.new_object(class).map(slot)
        },
        _ => return None,
    })
}

/// The method of this name that takes the arguments, or else the one that takes nothing.
fn entry(jvm: &mut Jvm, arguments: Arguments) -> Result<Option<MethodId>> {
    let (class, name) = (jvm.mirrored(arguments.object(0)?), jvm.string(arguments.object(1)?));
    jvm.link(class)?;
    let classes = &jvm.classes;
    let own = classes[class]
        .method_ids()
        .filter(|&it| *classes[it].name == *name && classes[it].descriptor.starts_with("()"));
    let mut all = classes
        .find_method(class, &name, "([Ljava/lang/String;)V")
        .into_iter()
        .chain(own)
        .chain(classes.find_method(class, &name, "()V"));
    Ok(all.find(|&it| name != "main" || !classes[it].flags.contains(MethodFlags::PRIVATE)))
}
