//! `sun.misc.Unsafe`, and the limit of direct buffers.

use std::ops::Range;

use heaplab_heap::jdk::Jdk;

use super::{Arguments, Native, done};
use crate::Jvm;
use crate::memory::raw::{Place, misuse, width};
use crate::memory::{ARRAY_HEADER_BYTES, slot};
use crate::trap::{Result, Trap};

const ILLEGAL_ARGUMENT: &str = "java/lang/IllegalArgumentException";

pub fn find(class: &str, method: &str) -> Option<Native> {
    if (class, method) == ("sun/misc/VM", "maxDirectMemory") {
        return Some(|jvm, _| {
            Ok(jvm.runtime.max_direct_memory_size.map_or(jvm.max_memory(), |limit| limit.0))
        });
    }
    Some(match (class == "sun/misc/Unsafe").then_some(method)? {
        "load" => |jvm, a| jvm.load_raw(place(a, 1), a.int(4) as u64),
        "store" => |jvm, a| jvm.store_raw(place(a, 1), a.int(4) as u64, a.0[5]).map(done),
        "getObject" => |jvm, a| jvm.load_raw_reference(place(a, 1)).map(slot),
        "putObject" => |jvm, a| jvm.store_raw_reference(place(a, 1), a.nullable(4)).map(done),
        "compareAndSwapInt" => |jvm, a| swap(jvm, place(a, 1), 4, a.0[4] & 0xffff_ffff, a.0[5]),
        "compareAndSwapLong" => |jvm, a| swap(jvm, place(a, 1), 8, a.0[4], a.0[6]),
        "compareAndSwapObject" => |jvm, a| {
            if jvm.load_raw_reference(place(a, 1))? != a.nullable(4) {
                return Ok(false.into());
            }
            jvm.store_raw_reference(place(a, 1), a.nullable(5)).map(|()| true.into())
        },
        "setMemory" => |jvm, a| jvm.fill_raw(place(a, 1), size(a, 4)?, a.int(6) as u8).map(done),
        "copyMemory" => |jvm, a| jvm.copy_raw(place(a, 1), place(a, 4), size(a, 7)?).map(done),
        "reallocateMemory" => |jvm, a| reallocate(jvm, a.0[1], size(a, 3)?),
        "objectFieldOffset" => |jvm, a| field_offset(jvm, a, false),
        "staticFieldOffset" => |jvm, a| field_offset(jvm, a, true),
        "arrayBaseOffset" => |jvm, a| index_scale(jvm, a).map(|_| ARRAY_HEADER_BYTES),
        "arrayIndexScale" => index_scale,
        _ => return None,
    })
}

fn place(arguments: Arguments, slot: usize) -> Place {
    Place { base: arguments.nullable(slot), offset: arguments.0[slot + 1] }
}

fn size(arguments: Arguments, slot: usize) -> Result<u64> {
    arguments.long(slot).try_into().map_err(|_| Trap::bare(ILLEGAL_ARGUMENT))
}

/// No other thread runs during a native method, so this is atomic.
fn swap(jvm: &mut Jvm, place: Place, size: u64, expected: u64, value: u64) -> Result<u64> {
    if jvm.load_raw(place, size)? != expected {
        return Ok(false.into());
    }
    jvm.store_raw(place, size, value).map(|()| true.into())
}

fn reallocate(jvm: &mut Jvm, address: u64, size: u64) -> Result<u64> {
    let old = jvm.memory.direct.block(address);
    if old.is_none() && address != 0 {
        return Err(misuse("no block of memory starts at this address"));
    }
    let new = if size == 0 { 0 } else { allocate(jvm, size.next_multiple_of(8))? };
    if let Some(old @ Range { start, end }) = old {
        let [from, to] = [start, new].map(|offset| Place { base: None, offset });
        jvm.copy_raw(from, to, size.min(end - start))?;
        jvm.memory.direct.free(old);
    }
    Ok(new)
}

/// A program that writes to all that it allocates gets its error before real memory runs out.
fn allocate(jvm: &mut Jvm, size: u64) -> Result<u64> {
    let has_room = jvm.memory.direct.footprint() < jvm.memory_limit / 2;
    has_room.then(|| jvm.memory.direct.allocate(size)).flatten().ok_or_else(|| match jvm.jdk() {
        Jdk::V8 => Trap::bare("java/lang/OutOfMemoryError"),
        _ => Trap::out_of_memory(&format!("Unable to allocate {size} bytes")),
    })
}

fn field_offset(jvm: &mut Jvm, arguments: Arguments, is_static: bool) -> Result<u64> {
    let [class, name] =
        ["clazz", "name"].map(|it| jvm.get(arguments.object(1)?, it).ok_or_else(Trap::null));
    let (fields, name) = (&jvm.classes[jvm.mirrored(class?)].fields, jvm.string(name?));
    let field = fields.iter().find(|it| *it.name == *name && it.is_static() == is_static);
    field.map(|it| it.offset.into()).ok_or_else(|| Trap::bare(ILLEGAL_ARGUMENT))
}

fn index_scale(jvm: &mut Jvm, arguments: Arguments) -> Result<u64> {
    let component = jvm.classes[jvm.mirrored(arguments.object(1)?)].component;
    // HotSpot means to throw InvalidClassException, but looks for it in the wrong package.
    component.map(|it| width(jvm.classes[it].primitive)).ok_or_else(|| {
        Trap::raise("java/lang/NoClassDefFoundError", "java/lang/InvalidClassException")
    })
}
