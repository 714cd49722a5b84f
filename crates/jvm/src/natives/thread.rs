//! `Thread`.

use super::{Arguments, Native};
use crate::Jvm;
use crate::memory::slot;
use crate::threads::{MAX_THREADS, Wait};
use crate::trap::{Result, Trap};

pub fn find(class: &str, method: &str) -> Option<Native> {
    Some(match (class, method) {
        ("Thread", "currentThread") => |jvm, _| Ok(slot(jvm.threads.current().object)),
        ("Thread", "yield") => |_, _| Err(Trap::Yield),
        ("Thread", "sleep") => sleep,
        ("Thread", "start0") => start,
        ("Thread", "holdsLock") => {
            |jvm, a| Ok((jvm.monitor_owner(a.object(0)?) == Some(jvm.threads.current_id())).into())
        }
        ("Thread", "getStackTrace") => |jvm, a| {
            let places = jvm.threads.of(a.object(0)?).map(|thread| jvm.trace(thread, None));
            jvm.new_trace_elements(&places.unwrap_or_default()).map(slot)
        },
        ("Thread", "interrupt0") => |jvm, a| {
            let thread = jvm.threads.of(a.object(0)?);
            thread
                .filter(|&it| {
                    matches!(jvm.threads[it].wait, Some(Wait::Sleep | Wait::Notification(_)))
                })
                .inspect(|&it| jvm.wake(it));
            Ok(0)
        },
        _ => return None,
    })
}

fn sleep(jvm: &mut Jvm, arguments: Arguments) -> Result<u64> {
    let wanted = jvm.deadline_after(arguments.long(0))?;
    jvm.check_interrupt(Some("sleep interrupted"))?;
    if *jvm.threads.current_mut().deadline.get_or_insert(wanted) > jvm.now() {
        return Err(jvm.wait_for(Wait::Sleep));
    }
    jvm.threads.current_mut().deadline = None;
    Err(Trap::Yield)
}

fn start(jvm: &mut Jvm, arguments: Arguments) -> Result<u64> {
    if jvm.threads.len() >= MAX_THREADS {
        return Err(Trap::out_of_memory(match jvm.jdk() as u8 {
            8 => "unable to create new native thread",
            _ => {
                "unable to create native thread: possibly out of memory or process/resource limits reached"
            }
        }));
    }
    let (thread, first) =
        (arguments.object(0)?, jvm.boot_method("java/lang/Lifecycle", "thread", None)?);
    jvm.add_thread(thread, first, &[slot(thread)]);
    Ok(0)
}
