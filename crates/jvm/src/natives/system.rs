//! `System` and `Runtime`.

use heaplab_heap::jdk::Jdk;

use super::disk::{CLASS_PATH, HOME};
use super::{Arguments, Native};
use crate::Jvm;
use crate::memory::slot;
use crate::trap::{Result, Trap};

/// The virtual clock starts at the first moment of 2025, so that every run prints the same dates.
const START_MILLIS: u64 = 1_735_689_600_000;

pub fn find(class: &str, method: &str) -> Option<Native> {
    Some(match (class, method) {
        ("System", "setIn") => |jvm, a| set_stream(jvm, "in", a),
        ("System", "setOut") => |jvm, a| set_stream(jvm, "out", a),
        ("System", "setErr") => |jvm, a| set_stream(jvm, "err", a),
        ("System", "currentTimeMillis") => |jvm, _| Ok(START_MILLIS + jvm.now() / 1_000_000),
        ("System", "nanoTime") => |jvm, _| Ok(jvm.now()),
        ("Runtime", "freeMemory") => |jvm, _| Ok(jvm.heap.generations().usage().heap().free().0),
        ("Runtime", "totalMemory") => |jvm, _| Ok(jvm.heap.generations().usage().heap().capacity.0),
        ("Runtime", "maxMemory") => |jvm, _| Ok(jvm.max_memory()),
        ("Runtime", "availableProcessors") => |_, _| Ok(4),
        ("Runtime", "halt") => |jvm, a| {
            jvm.halt(a.int(1) & 0xff);
            Err(Trap::Block)
        },
        ("Runtime", "gc") => |jvm, _| {
            if !jvm.heap.config().disable_explicit_gc {
                jvm.heap.request_full();
            }
            Err(Trap::Yield)
        },
        ("heaplab/Vm", "properties") => properties,
        _ => return None,
    })
}

impl Jvm {
    /// One survivor space is always empty, so it is left out.
    pub(super) fn max_memory(&self) -> u64 {
        let config = self.heap.config();
        (config.young.max + config.old.max - config.survivor_capacity(config.young.max)).0
    }
}

fn set_stream(jvm: &mut Jvm, name: &str, arguments: Arguments) -> Result<u64> {
    let system = jvm.boot_class("java/lang/System")?;
    let (mirror, fields) = (jvm.mirror(system)?, jvm.classes[system].fields.clone());
    fields
        .iter()
        .filter(|it| *it.name == *name)
        .for_each(|it| jvm.store(mirror, it.cell, arguments.0[0]));
    Ok(0)
}

fn properties(jvm: &mut Jvm, _: Arguments) -> Result<u64> {
    let (version, specification) = match jvm.jdk() {
        Jdk::V8 => ("1.8.0".to_string(), "1.8".to_string()),
        jdk => (jdk.to_string(), jdk.to_string()),
    };
    let class_version = format!("{}.0", 44 + jvm.jdk() as u8);
    let mut all = vec![
        ("java.version", &*version),
        ("java.specification.version", &specification),
        ("java.class.version", &class_version),
        ("java.vendor", "Heaplab"),
        ("java.vm.name", "Heaplab VM"),
        ("java.vm.info", "interpreted mode"),
        ("java.home", "/jre"),
        ("java.class.path", CLASS_PATH),
        ("java.io.tmpdir", "/tmp"),
        ("os.name", "Linux"),
        ("os.arch", "amd64"),
        ("user.name", "reader"),
        ("user.dir", HOME),
        ("user.home", HOME),
        ("file.encoding", "UTF-8"),
        ("file.separator", "/"),
        ("path.separator", ":"),
        ("line.separator", "\n"),
    ];
    if jvm.jdk() == Jdk::V8 {
        all.extend([("sun.boot.class.path", "/jre/lib/rt.jar"), ("java.ext.dirs", "/jre/lib/ext")]);
    }
    let given = jvm.runtime.properties.clone();
    all.extend(given.iter().map(|(key, value)| (&**key, &**value)));
    jvm.new_strings(&Vec::from_iter(all.into_iter().flat_map(|(key, value)| [key, value])))
        .map(slot)
}
