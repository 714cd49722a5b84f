//! Metaspace's figures. The machine says what is used, and the rest is estimated from that.

use super::Span;
use super::fields::kilobytes;
use crate::jdk::Jdk;
use crate::message::Message;
use crate::units::Bytes;

/// Memory is committed in pieces of this size.
const GRANULE: Bytes = Bytes::kb(64);
const CLASS_SPACE: Bytes = Bytes::gb(1);

/// JDK 8 takes both figures before it frees what it has unloaded.
pub fn classic_change(used: Bytes) -> Span {
    let (size, reserved) = (kilobytes(used), kilobytes(reserved(Jdk::V8, used)));
    span(format!("[Metaspace: {size}->{size}({reserved})]"), used)
}

pub fn change(before: Bytes, after: Bytes) -> Span {
    let figures = |used| format!("{}({})", kilobytes(used), kilobytes(committed(used)));
    let change = |before, after| format!("{}->{}", figures(before), figures(after));
    let (class_before, class_after) = (in_class_space(before), in_class_space(after));
    let text = format!(
        "Metaspace: {} NonClass: {} Class: {}",
        change(before, after),
        change(before - class_before, after - class_after),
        change(class_before, class_after)
    );
    span(text, before)
}

/// The last two lines of the heap's summary.
pub fn summary(jdk: Jdk, used: Bytes) -> [Span; 2] {
    let line = |name: &str, part: Bytes, reserved: Bytes| {
        let committed = kilobytes(committed(part));
        let capacity =
            if jdk == Jdk::V8 { format!("capacity {committed}, ") } else { String::new() };
        let (part, reserved) = (kilobytes(part), kilobytes(reserved));
        span(
            format!("{name}used {part}, {capacity}committed {committed}, reserved {reserved}"),
            used,
        )
    };
    let reserved = reserved(jdk, used);
    [
        line(" Metaspace       ", used, reserved),
        line("  class space    ", in_class_space(used), reserved.min(CLASS_SPACE)),
    ]
}

fn in_class_space(used: Bytes) -> Bytes {
    used.percent(10)
}

fn committed(used: Bytes) -> Bytes {
    used.round_up(GRANULE)
}

/// A scene has no classes, and so reserves nothing.
fn reserved(jdk: Jdk, used: Bytes) -> Bytes {
    let step = Bytes::mb(if jdk == Jdk::V8 { 8 } else { 64 });
    if used == Bytes::ZERO { used } else { CLASS_SPACE + used.round_up(step) }
}

fn span(text: String, used: Bytes) -> Span {
    let key = if used == Bytes::ZERO { "log.metaspace" } else { "launch.log.metaspace" };
    Span::new(text, Message::new(key))
}
