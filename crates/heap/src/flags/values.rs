//! Checks the value of one flag, with the complaints that HotSpot makes.

use std::ops::RangeInclusive;

use super::Refusal;
use super::known::{Known, Takes};
use super::spelling::{self, Flag, Form};
use crate::jdk::Jdk;
use crate::message::Message;

/// The value as a number. A switch is 0 or 1, and an option that takes no number is 1.
pub fn read(jdk: Jdk, flag: &Flag, option: &Known) -> Result<u64, Refusal> {
    let digits = match (option.takes, flag.form) {
        (Takes::Switch, Form::Switched(on)) => return Ok(on.into()),
        (Takes::Nothing | Takes::Text, Form::Plain | Form::Assigned(_)) => return Ok(1),
        (Takes::Number, Form::Plain) => &flag.text[option.name.len()..],
        (Takes::Number, Form::Assigned(digits)) => digits,
        _ => return Err(misshapen(jdk, flag, option)),
    };
    let may_be_zero = !matches!(option.name, "-Xmx" | "MaxHeapSize" | "-Xmn");
    let value = spelling::number(digits)
        .filter(|&value| value > 0 || may_be_zero)
        .ok_or_else(|| misshapen(jdk, flag, option))?;
    match range(jdk, option.name) {
        range if range.contains(&value) => Ok(value),
        range => Err(out_of_range(jdk, flag, value, range)),
    }
}

pub fn misshapen(jdk: Jdk, flag: &Flag, option: &Known) -> Refusal {
    let (text, quoted, name) = (flag.text, flag.quoted(), option.name);
    let is_switch = option.takes == Takes::Switch;
    let words = match (name, flag.form) {
        ("-Xms", _) => format!("Invalid initial heap size: {text}"),
        ("-Xmx", _) | ("MaxHeapSize", Form::Assigned(_)) => {
            format!("Invalid maximum heap size: {text}")
        }
        ("-Xmn", _) => format!("Invalid initial young generation size: {text}"),
        ("-Xss", _) => format!("Invalid thread stack size: {text}"),
        _ if is_switch && !flag.is_signed() => {
            format!("Missing +/- setting for VM option '{quoted}'")
        }
        _ if !is_switch && flag.is_signed() => {
            format!("Unexpected +/- setting in VM option '{quoted}'")
        }
        _ => format!("Improperly specified VM option '{quoted}'"),
    };
    let suggestion = match option.takes {
        Takes::Switch => Message::new("flags.write_switch"),
        _ if option.is_plain() => Message::new("flags.write_size"),
        Takes::Number => Message::new("flags.write_number"),
        _ => Message::new("flags.write_value"),
    };
    Refusal::by_hotspot(jdk, flag.index, &words).suggest(suggestion.with("name", name))
}

fn range(jdk: Jdk, name: &str) -> RangeInclusive<u64> {
    match name {
        "MaxTenuringThreshold" if jdk == Jdk::V8 => 0..=15,
        "MaxTenuringThreshold" => 0..=16,
        "TargetSurvivorRatio" | "MarkSweepDeadRatio" | "MinHeapFreeRatio" | "MaxHeapFreeRatio" => {
            0..=100
        }
        "MarkSweepAlwaysCompactCount" => 1..=u32::MAX.into(),
        "SurvivorRatio" if jdk > Jdk::V8 => 1..=u64::MAX - 2,
        _ => 0..=u64::MAX,
    }
}

pub fn out_of_range(jdk: Jdk, flag: &Flag, value: u64, range: RangeInclusive<u64>) -> Refusal {
    let (name, (least, most)) = (flag.name, range.into_inner());
    let words = match (jdk, name) {
        (Jdk::V8, "MinHeapFreeRatio" | "MaxHeapFreeRatio") => {
            format!("{name} must have a value between 0 and 100")
        }
        (Jdk::V8, _) if value < least => {
            format!("{name} of {value} is invalid; must be at least {least}")
        }
        (Jdk::V8, _) => format!("{name} of {value} is invalid; must be between {least} and {most}"),
        _ => {
            let c_type = match (jdk, name) {
                (_, "MarkSweepAlwaysCompactCount") => "uint",
                (
                    Jdk::V25,
                    "MaxTenuringThreshold" | "TargetSurvivorRatio" | "MarkSweepDeadRatio",
                ) => "uint",
                _ => "uintx",
            };
            format!("{c_type} {name}={value} is outside the allowed range [ {least} ... {most} ]")
        }
    };
    let suggestion = match name {
        "MaxTenuringThreshold" => Message::new("flags.age_has_four_bits").with("most", most),
        _ if value < least => Message::new("flags.at_least").with("least", least),
        _ => Message::new("flags.at_most").with("most", most),
    };
    Refusal::by_hotspot(jdk, flag.index, &words).suggest(suggestion)
}
