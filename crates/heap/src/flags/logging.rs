//! From the logging flags, old and new, to `LogOptions`.

use super::spelling::Flag;
use super::{Refusal, Remark, xlog};
use crate::jdk::Jdk;
use crate::log::LogOptions;
use crate::log::selection::{Level, Selection};
use crate::message::Message;

pub struct Logging {
    jdk: Jdk,
    options: LogOptions,
    /// The file that `-Xloggc:` names.
    file: Option<String>,
    /// Some flag has said what to log, so the default no longer applies.
    pub is_chosen: bool,
}

impl Logging {
    pub fn new(jdk: Jdk) -> Logging {
        let mut options = LogOptions::default();
        let warnings = Selection { tags: Vec::new(), wildcard: true, level: Level::Warning };
        options.outputs.named("stdout").select(&warnings);
        Logging { jdk, options, file: None, is_chosen: false }
    }

    /// Takes note of `flag` if it is about logging. `is_on` is the position of a switch.
    pub fn read(
        &mut self,
        flag: &Flag,
        name: &str,
        is_on: bool,
    ) -> Result<Option<Remark>, Refusal> {
        let (jdk, LogOptions { classic, outputs, .. }) = (self.jdk, &mut self.options);
        match name {
            // A stamp says how to log, not what.
            "PrintGCTimeStamps" => classic.time_stamps = is_on,
            "PrintGCDateStamps" => classic.date_stamps = is_on,
            "PrintTenuringDistribution" => classic.tenuring = is_on,
            "PrintGCDetails" => classic.details = is_on,
            "PrintGC" => classic.brief = is_on,
            "-verbose:gc" if jdk == Jdk::V8 => classic.brief = true,
            "-verbose:gc" => outputs.named("stdout").select(&Selection::info(&["gc"], false)),
            "-Xloggc:" if jdk == Jdk::V8 => (classic.brief, classic.time_stamps) = (true, true),
            "-Xloggc:" => self.file = Some(flag.text[name.len()..].to_string()),
            "-Xlog" | "-Xlog:" => {
                self.is_chosen = true;
                return xlog::read(jdk, flag, outputs);
            }
            _ => return Ok(None),
        }
        self.is_chosen |= !name.ends_with("Stamps");
        let warning = deprecation(name, self.file.as_deref()).filter(|_| jdk > Jdk::V8 && is_on);
        Ok(match warning {
            Some(words) => Some(Remark::by_hotspot(jdk, flag.index, &words)),
            None if name == "-Xloggc:" => {
                Some(Remark::new(flag.index, Message::new("flags.no_file")))
            }
            None => None,
        })
    }

    pub fn options(&self) -> LogOptions {
        let mut options = self.options.clone();
        let LogOptions { classic, outputs, deprecations } = &mut options;
        if self.jdk == Jdk::V8 {
            classic.details |= !self.is_chosen;
        } else if !self.is_chosen {
            outputs.named("stdout").select(&Selection::info(&["gc"], false));
            outputs.named("stdout").select(&Selection::info(&["gc", "heap"], false));
        } else {
            // HotSpot translates the old flags last, so they override any `-Xlog`.
            let file = self.file.as_deref();
            let old_flags = [
                ("-Xloggc:", file.is_some()),
                ("PrintGC", classic.brief),
                ("PrintGCDetails", classic.details),
            ];
            let used = old_flags.into_iter().filter(|&(_, is_on)| is_on);
            deprecations.extend(used.filter_map(|(name, _)| deprecation(name, file)));
            if !deprecations.is_empty() {
                let output = outputs.named(file.unwrap_or("stdout"));
                output.select(&Selection::info(&["gc"], classic.details));
            }
        }
        options
    }
}

/// What JDKs after 8 say about an old flag that they still honour.
fn deprecation(name: &str, file: Option<&str>) -> Option<String> {
    let (old, new) = match name {
        "PrintGC" => ("-XX:+PrintGC", "gc".to_string()),
        "PrintGCDetails" => ("-XX:+PrintGCDetails", "gc*".to_string()),
        "-Xloggc:" => ("-Xloggc", format!("gc:{}", file?)),
        _ => return None,
    };
    Some(format!("{old} is deprecated. Will use -Xlog:{new} instead."))
}
