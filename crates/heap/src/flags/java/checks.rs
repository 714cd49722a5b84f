//! What HotSpot objects to once it has read all the flags.

use super::runtime::stack_size;
use crate::config::Config;
use crate::flags::known::Role;
use crate::flags::settings::Settings;
use crate::flags::{Refusal, Remark};
use crate::jdk::Jdk;
use crate::message::Message;
use crate::units::Bytes;

const LARGEST_STACK: Bytes = Bytes::gb(1);

pub fn collectors(settings: &Settings) -> Result<(), Refusal> {
    let family = |name| match name {
        "UseParallelOldGC" => "UseParallelGC",
        "UseParNewGC" | "-Xincgc" | "-Xconcgc" => "UseConcMarkSweepGC",
        name => name,
    };
    let chosen = settings.given.iter().filter(|(_, given)| given.value == 1).map(|it| &it.0);
    let mut others = chosen.filter(|option| option.role == Role::Collector);
    let Some(last) = others.next_back() else { return Ok(()) };
    let has_serial = settings.value("UseSerialGC", 0) == 1;
    if has_serial || others.any(|other| family(other.name) != family(last.name)) {
        return Err(settings.two_collectors(last));
    }
    Ok(())
}

pub fn stack_and_metaspace(jdk: Jdk, settings: &Settings) -> Result<(), Refusal> {
    let at_least = |index, words: &str, least: Bytes| {
        let suggestion = Message::new("flags.at_least").with("least", least);
        Err(Refusal::by_hotspot(jdk, index, words).suggest(suggestion))
    };
    let (least, complaint) = match jdk {
        Jdk::V8 => (Bytes::kb(232), "The stack size specified is too small,"),
        _ => (Bytes::kb(136), "The Java thread stack size specified is too small."),
    };
    match stack_size(settings) {
        Some((size, index)) if size < least => {
            return at_least(index, &format!("{complaint} Specify at least {least}"), least);
        }
        Some((size, index)) if size > LARGEST_STACK => {
            let message = Message::new("launch.stack_limit").with("limit", LARGEST_STACK);
            let suggestion = Message::new("flags.at_most").with("most", LARGEST_STACK);
            return Err(Refusal::new(index, message).suggest(suggestion));
        }
        _ => {}
    }
    // The JDK's own classes must fit. After 8 most of them are in a shared archive instead.
    let below = |name, least: Bytes| settings.get(name).filter(|given| given.value < least.0);
    let enough = Bytes::mb(10);
    let complaints: &[_] = match jdk {
        Jdk::V8 => &[
            ("MetaspaceSize", Bytes::kb(256), "Too small initial Metaspace size"),
            ("MaxMetaspaceSize", Bytes::kb(256), "Too small initial Metaspace size"),
            ("MaxMetaspaceSize", Bytes::mb(8) + Bytes(1), "MaxMetaspaceSize is too small."),
        ],
        _ => &[("MaxMetaspaceSize", Bytes::kb(128), "OutOfMemoryError: Metaspace")],
    };
    let complaint =
        complaints.iter().find_map(|&(name, least, words)| Some((below(name, least)?, words)));
    complaint.map_or(Ok(()), |(given, words)| at_least(given.index, words, enough))
}

/// The warnings for a young generation that does not fit as it was asked for.
pub fn young(jdk: Jdk, settings: &Settings) -> Vec<Remark> {
    let kb = |value: u64| value >> 10;
    let rounded = |value| Bytes(value).round_up(Bytes::mb(2)).0;
    let max = rounded(settings.value("MaxHeapSize", 0));
    let initial =
        Some(rounded(settings.value("InitialHeapSize", 0))).filter(|&it| it > 0).unwrap_or(max);
    let most_of = |heap: u64| kb(heap.saturating_sub(Config::GRAIN.0));
    let (floor, ceiling) = (settings.get("NewSize"), settings.get("MaxNewSize"));
    let mut warnings = Vec::new();
    let mut warn = |index, words: String| warnings.push(Remark::by_hotspot(jdk, index, &words));

    match (jdk, floor.filter(|floor| floor.value >= initial)) {
        (Jdk::V8, _) | (_, None) => {}
        (Jdk::V25, Some(floor)) => {
            let words = format!(
                "NewSize ({}k) is equal to or greater than initial heap size ({}k).  \
                 A new NewSize of {}k will be used to accomodate an old generation.",
                kb(floor.value),
                kb(initial),
                most_of(initial)
            );
            warn(floor.index, words);
        }
        (_, Some(floor)) => {
            let words =
                "NewSize was set larger than initial heap size, will use initial heap size.";
            warn(floor.index, words.to_string());
        }
    }
    let Some(ceiling) = ceiling else { return warnings };
    if ceiling.value >= max {
        let words = format!(
            "MaxNewSize ({}k) is equal to or greater than the entire heap ({}k).  \
             A new max generation size of {}k will be used.",
            kb(ceiling.value),
            kb(max),
            most_of(max)
        );
        warn(ceiling.index, words);
    } else if let Some(floor) = floor.filter(|floor| jdk == Jdk::V8 && floor.value > ceiling.value)
    {
        let (floor, asked) = (kb(floor.value), kb(ceiling.value));
        let words = format!(
            "NewSize ({floor}k) is greater than the MaxNewSize ({asked}k). \
             A new max generation size of {floor}k will be used."
        );
        warn(ceiling.index, words);
    }
    warnings
}
