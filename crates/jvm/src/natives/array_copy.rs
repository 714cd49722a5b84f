//! `System.arraycopy`. JDK 8 throws without a message, and later ones say which rule was broken.

use heaplab_heap::jdk::Jdk;
use heaplab_heap::objects::ObjectId;

use super::{Arguments, Native, done};
use crate::Jvm;
use crate::classes::{ClassId, Primitive};
use crate::trap::{Result, Trap};

const STORE: &str = "java/lang/ArrayStoreException";

pub fn find(class: &str, method: &str) -> Option<Native> {
    matches!((class, method), ("System", "arraycopy")).then_some(copy)
}

fn copy(jvm: &mut Jvm, arguments: Arguments) -> Result<u64> {
    let (source, target, count) = (arguments.object(0)?, arguments.object(2)?, arguments.int(4));
    let (from, to) = (component(jvm, source, "source")?, component(jvm, target, "destination")?);
    if jvm.classes[from].primitive != jvm.classes[to].primitive {
        return Err(mismatch(jvm, kind(jvm, from), kind(jvm, to)));
    }
    let (Ok(read), Ok(written)) = (
        jvm.stretch(source, arguments.int(1), count),
        jvm.stretch(target, arguments.int(3), count),
    ) else {
        let stretches = [(source, arguments.int(1)), (target, arguments.int(3))];
        let reason = bad_bounds(jvm, kind(jvm, from), stretches, count);
        return Err(fault(jvm, "java/lang/ArrayIndexOutOfBoundsException", reason));
    };
    if jvm.classes.is_assignable(from, to) {
        let (read, written) = ((source, read.start), (target, written.start));
        jvm.copy_elements(read, written, count as u32);
        return Ok(0);
    }
    let copied = read.zip(written).try_for_each(|(read, written)| {
        jvm.store_reference(target, written as i32, jvm.heap.load(source, read))
    });
    copied.map(done).map_err(|_| bad_element(jvm, from, to))
}

fn component(jvm: &Jvm, array: ObjectId, role: &str) -> Result<ClassId> {
    let class = jvm.class_of(array);
    jvm.classes[class].component.ok_or_else(|| {
        fault(jvm, STORE, format!("{role} type {} is not an array", jvm.class_name(class)))
    })
}

fn kind(jvm: &Jvm, component: ClassId) -> &'static str {
    jvm.classes[component].primitive.map_or("object array", Primitive::keyword)
}

fn fault(jvm: &Jvm, class: &'static str, reason: String) -> Trap {
    match jvm.jdk() {
        Jdk::V8 => Trap::bare(class),
        _ => Trap::raise(class, format!("arraycopy: {reason}")),
    }
}

fn mismatch(jvm: &Jvm, from: &str, to: &str) -> Trap {
    fault(jvm, STORE, format!("type mismatch: can not copy {from}[] into {to}[]"))
}

fn bad_element(jvm: &Jvm, from: ClassId, to: ClassId) -> Trap {
    let [source, target] = [from, to].map(|it| jvm.class_name(it));
    if !jvm.classes.is_assignable(to, from) {
        return mismatch(jvm, &source, &target);
    }
    let reason = format!(
        "element type mismatch: can not cast one of the elements of {source}[] to the type of the \
         destination array, {target}"
    );
    fault(jvm, STORE, reason)
}

/// A negative start is named first, then a negative length, and then an end that is too far.
fn bad_bounds(jvm: &Jvm, kind: &str, stretches: [(ObjectId, i32); 2], count: i32) -> String {
    let ends = stretches.into_iter().zip(["source", "destination"]);
    let mut ends = ends.map(|((array, start), role)| (role, i64::from(start), jvm.length(array)));
    let outside = |(role, index, length): (&str, i64, u32)| {
        format!("{role} index {index} out of bounds for {kind}[{length}]")
    };
    if let Some(negative) = ends.clone().find(|it| it.1 < 0) {
        return outside(negative);
    }
    match ends.find(|it| count >= 0 && it.1 + i64::from(count) > it.2.into()) {
        Some((role, start, length)) => {
            format!("last {}", outside((role, start + i64::from(count), length)))
        }
        None => format!("length {count} is negative"),
    }
}
