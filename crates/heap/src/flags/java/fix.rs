//! The edit that does what a suggestion says.

use super::argument;
use crate::flags::known::{self, Takes};
use crate::flags::spelling::{self, Flag, Form};
use crate::jdk::Jdk;
use crate::message::Message;

/// What to do with the flag that a notice is about.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fix {
    Drop,
    Replace(String),
}

/// Heaplab's own remarks need no fix, unless the flag hides the log.
pub fn of(jdk: Jdk, flag: &Flag, message: &Message, suggestion: Option<&Message>) -> Option<Fix> {
    let replacement = match message.key {
        "launch.no_file" if flag.text.starts_with("-Xloggc:") => Some("-verbose:gc".to_string()),
        "launch.no_file" => flag.text.split(':').nth(1).map(|tags| format!("-Xlog:{tags}")),
        "flags.warned" if suggestion.is_none() => {
            let advice = argument(message, "words")?.split_once("Will use ");
            advice.and_then(|(_, advice)| advice.strip_suffix(" instead.")).map(str::to_string)
        }
        _ => replacement(jdk, flag, suggestion?),
    };
    Some(replacement.filter(|text| text != flag.text).map_or(Fix::Drop, Fix::Replace))
}

fn replacement(jdk: Jdk, flag: &Flag, suggestion: &Message) -> Option<String> {
    let hole = |name| argument(suggestion, name);
    let with_value = |value: &str| match known::find(jdk, flag) {
        Some(option) if option.is_plain() => format!("{}{value}", option.name),
        // The one size that is counted in kilobytes.
        _ if flag.name == "ThreadStackSize" => format!("-Xss{value}"),
        _ => format!("-XX:{}={value}", flag.name),
    };
    match suggestion.key {
        "flags.did_you_mean" => {
            hole("flag").filter(|it| it.starts_with('-') && !it.contains('…')).map(str::to_string)
        }
        "flags.replaced_by" => Some(match flag.form {
            Form::Assigned(value) => format!("{}={value}", hole("flag")?),
            Form::Switched(false) => return None,
            _ => hole("flag")?.to_string(),
        }),
        "flags.xlog_is_newer" if flag.text.contains("class") => Some("-verbose:class".to_string()),
        "flags.xlog_is_newer" => Some("-XX:+PrintGCDetails".to_string()),
        "flags.use_serial" => Some("-XX:+UseSerialGC".to_string()),
        "flags.write_switch" => {
            let sign = if flag.text.ends_with("=false") { '-' } else { '+' };
            Some(format!("-XX:{sign}{}", flag.name))
        }
        "flags.write_size" | "flags.write_number" => {
            let name = known::find(jdk, flag).filter(|it| it.takes == Takes::Number)?.name;
            let value = flag.text.split_once(name)?.1.trim_matches(['=', ':', 'b', 'B']);
            spelling::number(value).map(|_| with_value(value))
        }
        "flags.at_least" => hole("least").map(with_value),
        "flags.at_most" | "flags.age_has_four_bits" => hole("most").map(with_value),
        "flags.order_heap" => hole("max").map(with_value),
        _ => None,
    }
}
