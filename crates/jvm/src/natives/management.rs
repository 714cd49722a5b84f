//! `java.lang.management`.

use heaplab_heap::report::Usage;

use super::{Arguments, Native};
use crate::Jvm;
use crate::memory::pools::{COLLECTORS, Pool};
use crate::memory::slot;
use crate::threads::Wait;
use crate::trap::{Result, Trap};

/// As `ManagementFactory` numbers the moments.
const PEAK: i32 = 1;
const AFTER_COLLECTION: i32 = 2;

pub fn find(class: &str, method: &str) -> Option<Native> {
    Some(match (class.strip_prefix("management/")?, method) {
        ("ManagementFactory", "pools") => |jvm, _| names(jvm, &Pool::all(jvm.jdk())),
        ("ManagementFactory", "collectors") => {
            |jvm, _| jvm.new_strings(&COLLECTORS.map(|(name, _)| name)).map(slot)
        }
        ("ManagementFactory", "poolsOf") => |jvm, a| names(jvm, COLLECTORS[collector(a)?].1),
        ("ManagementFactory", "collections") => {
            |jvm, a| Ok(jvm.memory.history.counts[collector(a)?])
        }
        ("ManagementFactory", "collectionMillis") => {
            |jvm, a| Ok(jvm.memory.history.nanos[collector(a)?] / 1_000_000)
        }
        ("ManagementFactory", "measure") => measure,
        ("ManagementFactory", "initialHeapSize") => {
            |jvm, _| Ok((jvm.heap.config().young.initial + jvm.heap.config().old.initial).0)
        }
        ("ManagementFactory", "loadedClasses") => |jvm, _| {
            Ok(jvm.classes.ids().filter(|&it| jvm.classes[it].file.is_some()).count() as u64)
        },
        ("ManagementFactory", "unloadedClasses") => {
            |jvm, _| Ok(jvm.classes.metaspace.unloaded_count)
        }
        ("ThreadInfo", "monitorAwaitedBy") => |jvm, a| {
            Ok(match jvm.threads.of(a.object(0)?).and_then(|it| jvm.threads[it].wait) {
                Some(Wait::Monitor(object) | Wait::Notification(object)) => slot(object),
                _ => slot(None),
            })
        },
        ("ThreadInfo", "ownerOfMonitor") => {
            |jvm, a| Ok(slot(jvm.monitor_owner(a.object(0)?).map(|it| jvm.threads[it].object)))
        }
        ("ThreadInfo", "ownerOfLock") => {
            |jvm, a| Ok(jvm.get_bits(a.object(0)?, "exclusiveOwnerThread"))
        }
        _ => return None,
    })
}

fn names(jvm: &mut Jvm, pools: &[Pool]) -> Result<u64> {
    jvm.new_strings(&Vec::from_iter(pools.iter().map(|pool| pool.name()))).map(slot)
}

fn collector(arguments: Arguments) -> Result<usize> {
    Some(arguments.int(0) as usize).filter(|&it| it < COLLECTORS.len()).ok_or_else(unknown)
}

fn unknown() -> Trap {
    Trap::bare("java/lang/IllegalArgumentException")
}

fn measure(jvm: &mut Jvm, arguments: Arguments) -> Result<u64> {
    let pool = *Pool::all(jvm.jdk()).get(arguments.int(0) as usize).ok_or_else(unknown)?;
    let now = Usage { metaspace: jvm.metaspace_used(), ..jvm.heap.generations().usage() };
    jvm.memory.history.note_peaks(&now);
    let occupancy = match arguments.int(1) {
        PEAK => jvm.memory.history.peaks[pool as usize],
        AFTER_COLLECTION => jvm.memory.history.after_collection[pool as usize],
        _ => pool.occupancy(&now),
    };
    let config = jvm.heap.config();
    let initial = pool.capacity(config, config.young.initial, config.old.initial);
    let max = match pool {
        Pool::Metaspace => jvm.runtime.max_metaspace_size,
        _ => Some(pool.capacity(config, config.young.max, config.old.max)),
    };
    let result = arguments.object(2)?;
    let sizes = [Some(initial), Some(occupancy.used), Some(occupancy.capacity), max];
    for (field, size) in ["init", "used", "committed", "max"].into_iter().zip(sizes) {
        jvm.set_bits(result, field, size.map_or(-1_i64 as u64, |size| size.0));
    }
    Ok(slot(result))
}
