//! The map of the heap that HotSpot prints at exit.

use super::fields::kilobytes;
use super::{Line, Span, metaspace};
use crate::config::Config;
use crate::jdk::Jdk;
use crate::message::Message;
use crate::report::{Occupancy, Usage};
use crate::space::CardTable;
use crate::units::Bytes;

pub fn lines(config: &Config, usage: &Usage, from_is_s0: bool) -> Vec<Line> {
    let Usage { eden, from, to, old, metaspace } = *usage;
    let young_start = heap_start(config);
    let old_start = young_start + config.young.max;
    let s0_start = young_start + eden.capacity;
    let (from_start, to_start) = match from_is_s0 {
        true => (s0_start, s0_start + from.capacity),
        false => (s0_start + to.capacity, s0_start),
    };
    let young_end = s0_start + from.capacity + to.capacity;
    let (old_end, heap_end) = (old_start + old.capacity, old_start + config.old.max);
    let (young_name, old_name, old_space_name) = match config.jdk {
        Jdk::V25 => (" DefNew    ", " Tenured   ", "  the  space"),
        _ => (" def new generation  ", " tenured generation  ", "   the space"),
    };
    let label = |text: &str, key| Span::new(text, Message::new(key));
    let old_space = space(label(old_space_name, "log.old_space"), old);
    let [whole, classes] = metaspace::summary(config.jdk, metaspace);
    vec![
        label("Heap", "log.heap_summary").into(),
        generation(label(young_name, "log.def_new"), "log.young_total", usage.young())
            .then(generation_bounds([young_start, young_end, old_start])),
        space(label("  eden space", "log.eden"), eden).then(space_bounds(young_start, eden)),
        space(label("  from space", "log.from"), from).then(space_bounds(from_start, from)),
        space(label("  to   space", "log.to"), to).then(space_bounds(to_start, to)),
        generation(label(old_name, "log.tenured"), "log.old_total", old)
            .then(generation_bounds([old_start, old_end, heap_end])),
        match config.jdk {
            Jdk::V25 => old_space.then(space_bounds(old_start, old)),
            _ => old_space.then(bounds_with_next_card(old_start, old)),
        },
        whole.into(),
        classes.into(),
    ]
}

/// HotSpot puts the heap where a four-byte reference is cheapest to decode: below 4g it is the
/// address itself, and below 32g it only needs a shift. The lowest 2g are left for other uses.
fn heap_start(config: &Config) -> Bytes {
    let size = config.young.max + config.old.max;
    // JDK 8 keeps the last gigabyte for classes, if it can spare it.
    let ends: &[u64] = if config.jdk == Jdk::V8 { &[4, 31, 32] } else { &[4, 32] };
    let end = ends.iter().map(|&end| Bytes::gb(end)).find(|&end| Bytes::gb(2) + size <= end);
    end.map_or(Bytes::gb(64) + Bytes::mb(2), |end| end - size)
}

fn generation(name: Span, key: &'static str, occupancy: Occupancy) -> Line {
    let (capacity, used) = (kilobytes(occupancy.capacity), kilobytes(occupancy.used));
    let text = format!("total {capacity}, used {used}");
    let meaning = Message::new(key).with("capacity", capacity).with("used", used);
    Line::from(name).then(" ").then(Span::new(text, meaning)).then(" ")
}

fn space(name: Span, Occupancy { used, capacity }: Occupancy) -> Line {
    let percent = (used.0 * 100).checked_div(capacity.0).unwrap_or(0);
    let text = format!("{}, {percent:3}% used", kilobytes(capacity));
    let meaning = Message::new("log.space_use")
        .with("capacity", kilobytes(capacity))
        .with("bytes", used.0)
        .with("percent", percent);
    Line::from(name).then(" ").then(Span::new(text, meaning)).then(" ")
}

fn generation_bounds(bounds: [Bytes; 3]) -> Span {
    addresses("log.generation_bounds", &bounds)
}

fn space_bounds(start: Bytes, space: Occupancy) -> Span {
    addresses("log.space_bounds", &[start, start + space.used, start + space.capacity])
}

fn bounds_with_next_card(start: Bytes, space: Occupancy) -> Span {
    let next_card = start + space.used.round_up(CardTable::CARD).max(CardTable::CARD);
    addresses("log.old_bounds", &[start, start + space.used, next_card, start + space.capacity])
}

fn addresses(key: &'static str, addresses: &[Bytes]) -> Span {
    let texts: Vec<String> =
        addresses.iter().map(|address| format!("{:#018x}", address.0)).collect();
    Span::new(format!("[{})", texts.join(", ")), Message::new(key))
}
