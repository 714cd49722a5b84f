//! `Object`, `String`, `Throwable` and references.

use super::{Arguments, Native, done};
use crate::Jvm;
use crate::memory::{PENDING, slot};
use crate::threads::Wait;
use crate::trap::{Result, Trap};

pub fn find(class: &str, method: &str) -> Option<Native> {
    Some(match (class, method) {
        ("Object", "getClass") => |jvm, a| jvm.mirror(jvm.class_of(a.object(0)?)).map(slot),
        ("Object", "hashCode") | ("System", "identityHashCode") => {
            |jvm, a| Ok(a.nullable(0).map_or(0, |it| jvm.identity_hash(it).into()))
        }
        ("Object", "clone") => clone,
        ("Object", "notify") => |jvm, a| jvm.notify(a.object(0)?, false).map(done),
        ("Object", "notifyAll") => |jvm, a| jvm.notify(a.object(0)?, true).map(done),
        ("Object", "wait") => |jvm, a| jvm.wait(a.object(0)?, a.long(1)).map(done),
        ("String", "intern") => |jvm, a| Ok(slot(jvm.intern(a.object(0)?))),
        ("Throwable", "capture") => {
            |jvm, a| jvm.new_backtrace(Some(jvm.class_of(a.object(0)?)), 0).map(slot)
        }
        ("Throwable", "expand") => {
            |jvm, a| jvm.new_trace_elements(&jvm.places_in(a.object(0)?)).map(slot)
        }
        ("ref/Reference", "waitForPending") => |jvm, _| {
            if jvm.has_pending_references() { Ok(0) } else { Err(jvm.wait_for(Wait::References)) }
        },
        ("ref/Reference", "takePending") => {
            |jvm, _| Ok(slot(jvm.heap.poll(PENDING).or_else(|| jvm.heap.take_finalizer())))
        }
        ("ref/Finalizer", "invokeFinalize") => |jvm, a| {
            let (object, finalize) =
                (a.object(0)?, jvm.boot_method("java/lang/Object", "finalize", None)?);
            Err(Trap::forward(jvm.select(jvm.class_of(object), finalize)?, vec![slot(object)]))
        },
        _ => return None,
    })
}

fn clone(jvm: &mut Jvm, arguments: Arguments) -> Result<u64> {
    let (object, cloneable) = (arguments.object(0)?, jvm.boot_class("java/lang/Cloneable")?);
    let class = jvm.class_of(object);
    if !jvm.classes.is_assignable(class, cloneable) || jvm.classes[class].shape.strength.is_some() {
        return Err(Trap::raise("java/lang/CloneNotSupportedException", jvm.class_name(class)));
    }
    let copy = slot(jvm.copy_object(object)?);
    match jvm.classes[class].has_finalizer {
        true => Err(Trap::forward(
            jvm.boot_method("java/lang/ref/Finalizer", "register", None)?,
            vec![copy],
        )),
        false => Ok(copy),
    }
}
