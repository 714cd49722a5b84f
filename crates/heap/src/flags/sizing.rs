//! From the sizing flags to the initial and maximum size of each generation.
//!
//! HotSpot seldom refuses sizes that disagree. It bends them until they fit, and each JDK bends
//! them a little differently. The tests hold the sizes that the real JVMs arrive at.

use super::settings::Given;
use super::{Refusal, Remark};
use crate::config::{Bounds, Config};
use crate::jdk::Jdk;
use crate::message::Message;
use crate::units::Bytes;

const GRAIN: Bytes = Config::GRAIN;
/// One page of the card table covers this much heap.
const HEAP_GRAIN: Bytes = Bytes::mb(2);
/// Beyond this, references no longer fit in four bytes and every object size changes.
const HEAP_LIMIT: Bytes = Bytes::gb(31);
const SCENE_HEAP: Bytes = Bytes::mb(20);
const SCENE_YOUNG: Bytes = Bytes::mb(10);
/// Eden and two survivor spaces, of one grain each.
const SMALLEST_YOUNG: Bytes = Bytes(3 * GRAIN.0);
/// A real JVM may not get its own start-up objects into this. A scene has none.
const TINY_YOUNG: Bytes = Bytes::kb(512);
/// HotSpot's built-in `NewSize` and `OldSize`, which matter only when the heap is cramped.
const DEFAULT_NEW_SIZE: Bytes = Bytes::kb(1280);
const DEFAULT_OLD_SIZE: Bytes = Bytes::kb(5312);

pub struct Request {
    pub initial_heap: Option<Given>,
    pub max_heap: Option<Given>,
    pub new_size: Option<Given>,
    pub max_new_size: Option<Given>,
    pub new_ratio: Option<Given>,
}

impl Request {
    pub fn new_ratio(&self) -> u64 {
        self.new_ratio.map_or(2, |given| given.value)
    }

    fn is_empty(&self) -> bool {
        [self.initial_heap, self.max_heap, self.new_size, self.max_new_size, self.new_ratio]
            .iter()
            .all(Option::is_none)
    }
}

/// The bounds of the young generation and of the old one.
pub fn generations(
    jdk: Jdk,
    request: &Request,
    remarks: &mut Vec<Remark>,
) -> Result<(Bounds, Bounds), Refusal> {
    let heap = heap(jdk, request)?;
    let (young, old) = match request.is_empty() {
        true => {
            let fixed = |size| Bounds { initial: size, max: size };
            (fixed(SCENE_YOUNG), fixed(SCENE_HEAP - SCENE_YOUNG))
        }
        false => divide(jdk, request, heap),
    };
    remarks.extend(surprise(request.new_size, young.initial, "flags.young_starts_at"));
    if young.max != young.initial || request.new_size.is_none() {
        remarks.extend(surprise(request.max_new_size, young.max, "flags.young_grows_to"));
    }
    if let Some(given) = request.new_size.filter(|_| young.initial <= TINY_YOUNG) {
        remarks.push(Remark::new(given.index, Message::new("flags.tiny_young")));
    }
    Ok((young, old))
}

/// A remark for a size that was changed by more than rounding.
fn surprise(asked: Option<Given>, actual: Bytes, key: &'static str) -> Option<Remark> {
    let asked = asked.filter(|asked| asked.value.abs_diff(actual.0) >= GRAIN.0)?;
    let message = Message::new(key).with("asked", Bytes(asked.value)).with("actual", actual);
    Some(Remark::new(asked.index, message))
}

fn heap(jdk: Jdk, request: &Request) -> Result<Bounds, Refusal> {
    // `-Xms0` leaves the choice to the JVM.
    let initial_flag = request.initial_heap.filter(|given| given.value > 0);
    let max_flag = request.max_heap;
    let initial = initial_flag.map(|given| Bytes(given.value));
    let max =
        max_flag.map_or(SCENE_HEAP.max(initial.unwrap_or_default()), |given| Bytes(given.value));
    let initial = initial.unwrap_or(max);
    let blame =
        |flag: Option<Given>| flag.or(max_flag).or(initial_flag).map_or(0, |given| given.index);
    let refuse = |flag, words, suggestion: Message| {
        Err(Refusal::by_hotspot(jdk, blame(flag), words).suggest(suggestion))
    };
    let at_least = |size: Bytes| Message::new("flags.at_least").with("least", size);

    if initial > max {
        let words = "Initial heap size set to a larger value than the maximum heap size";
        let suggestion = Message::new("flags.order_heap").with("initial", initial).with("max", max);
        return refuse(initial_flag, words, suggestion);
    }
    if max > HEAP_LIMIT {
        let message = Message::new("flags.heap_limit").with("limit", HEAP_LIMIT);
        let suggestion = Message::new("flags.at_most").with("most", HEAP_LIMIT);
        return Err(Refusal::new(blame(max_flag), message).suggest(suggestion));
    }
    if jdk > Jdk::V8 && max < HEAP_GRAIN {
        return refuse(max_flag, "Too small maximum heap", at_least(HEAP_GRAIN));
    }
    if initial < Bytes::mb(1) {
        return refuse(initial_flag, "Too small initial heap", at_least(Bytes::mb(1)));
    }
    Ok(Bounds { initial: initial.round_up(HEAP_GRAIN), max: max.round_up(HEAP_GRAIN) })
}

fn divide(jdk: Jdk, request: &Request, heap: Bounds) -> (Bounds, Bounds) {
    let share = |heap: Bytes| Bytes(heap.0 / request.new_ratio().saturating_add(1));

    // `NewSize` is a floor under young, whether it is given or not. JDK 8 checks it late.
    let asked = request.new_size.map_or(DEFAULT_NEW_SIZE, |given| Bytes(given.value));
    let mut floor = match (jdk, request.max_new_size) {
        (Jdk::V8, None) => fit(asked, HEAP_LIMIT),
        (Jdk::V8, Some(_)) => fit(asked, heap.max),
        _ => fit(asked, heap.initial),
    };
    let ceiling = request.max_new_size.map(|given| fit(Bytes(given.value), heap.max).max(floor));

    // If that floor and the default old generation overflow the heap, both shrink in proportion.
    let wanted = floor + DEFAULT_OLD_SIZE;
    let is_cramped = jdk <= Jdk::V21 && wanted > heap.max;
    if is_cramped {
        let grains = |size: Bytes| size.0 / GRAIN.0;
        floor = fit(Bytes(floor.0 * grains(heap.max) / grains(wanted)), heap.max);
    }
    // JDK 8 then forgets that the floor was asked for.
    let starts_at_floor = request.new_size.is_some() && !(jdk == Jdk::V8 && is_cramped);

    let max = ceiling.unwrap_or(fit(share(heap.max), heap.max).max(floor));
    let mut young = if heap.initial == heap.max {
        let size = if starts_at_floor && jdk > Jdk::V8 { floor } else { max };
        Bounds { initial: size, max: size }
    } else {
        let initial = if starts_at_floor { floor } else { share(heap.initial).clamp(floor, max) };
        Bounds { initial: fit(initial, heap.initial), max }
    };

    let mut old = Bounds { initial: heap.initial - young.initial, max: heap.max - young.max };
    if jdk == Jdk::V8 && is_cramped {
        // Old is sized as if young started at its floor, so the heap may start above `-Xms`.
        old.initial = heap.initial - fit(floor, heap.initial);
    }
    old.initial = old.initial.min(old.max);
    if jdk > Jdk::V8 {
        // Young takes up whatever part of `-Xms` old may not have.
        young.initial = heap.initial - old.initial;
    }
    (young, old)
}

/// The nearest size of young that holds its three spaces and leaves old a grain of `heap`.
fn fit(young: Bytes, heap: Bytes) -> Bytes {
    young.clamp(SMALLEST_YOUNG, heap - GRAIN).round_down(GRAIN)
}
