//! The flags of a Java program: what a scene's flags decide, and the rest of the `java` command.
//!
//! | File | Job |
//! | --- | --- |
//! | `reader` | takes in one flag at a time |
//! | `options` | the name of every `-XX:` option of each JDK |
//! | `checks` | what HotSpot objects to once it has read them all |
//! | `runtime` | what they decide outside the heap |
//! | `printed`, `fix` | the exact text that `java` prints, and the edit that silences it |

mod checks;
mod fix;
mod options;
mod printed;
mod reader;
mod runtime;

use super::settings::Given;
use super::spelling::{self, Flag};
use super::{Configured, Refusal, Remark};
use crate::config::Config;
use crate::jdk::Jdk;
use crate::message::{Argument, Message};
use crate::units::Bytes;
pub use fix::Fix;
pub use printed::{Printed, Stream};
use reader::Reader;
pub use runtime::Runtime;

const DEFAULT_HEAP: Bytes = Bytes::mb(256);
const DEFAULT_DEAD_RATIO: u64 = 5;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JavaConfigured {
    pub config: Config,
    pub runtime: Runtime,
    /// In the order of the flags that they are about.
    pub remarks: Vec<Notice>,
    /// What `java` prints before its log opens, which is not yet in any `Log`.
    pub printed: Vec<Printed>,
}

/// A refusal of a flag, or a remark on one that was accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    /// Which flag, counted from 0.
    pub index: usize,
    pub message: Message,
    pub suggestion: Option<Message>,
    /// What `java` prints. It is empty if the notice is Heaplab's own.
    pub printed: Vec<Printed>,
    pub fix: Option<Fix>,
}

/// Applies `flags` as `jdk` would, starting from Serial and a heap of 256m.
///
/// Where both would refuse, HotSpot's refusal comes before Heaplab's.
pub fn configure_java(jdk: Jdk, flags: &[&str]) -> Result<JavaConfigured, Box<Notice>> {
    // A property's value is the program's business, quotes and dashes included.
    let tidy =
        |text: &&str| if text.starts_with("-D") { text.to_string() } else { spelling::tidy(text) };
    let texts: Vec<String> = flags.iter().map(tidy).collect();
    let flags: Vec<Flag> = texts.iter().enumerate().map(|(i, text)| Flag::split(i, text)).collect();
    let notice = |index: usize, message: Message, suggestion: Option<Message>| {
        let flag = flags.get(index).copied().unwrap_or(Flag::split(index, ""));
        let printed = printed::of(jdk, &flag, &message);
        let fix = fix::of(jdk, &flag, &message, suggestion.as_ref());
        Notice { index, message, suggestion, printed, fix }
    };
    let (Configured { config, remarks }, runtime, listing) =
        apply(jdk, &flags).map_err(|Refusal { index, message, suggestion }| {
            Box::new(notice(index, message, suggestion))
        })?;
    let remarks: Vec<Notice> =
        remarks.into_iter().map(|one| notice(one.index, one.message, one.suggestion)).collect();
    let is_unlogged = |printed: &&Printed| !printed.text.contains(printed::LOGGED_WARNING);
    let warnings = remarks.iter().flat_map(|remark| &remark.printed).filter(is_unlogged).cloned();
    let printed = listing.into_iter().chain(warnings).collect();
    Ok(JavaConfigured { config, runtime, remarks, printed })
}

fn apply(jdk: Jdk, flags: &[Flag]) -> Result<(Configured, Runtime, Option<Printed>), Refusal> {
    let mut reader = Reader::new(jdk);
    flags.iter().try_for_each(|flag| reader.read(flag))?;
    let Reader { mut settings, mut runtime, mut remarks, unsupported, .. } = reader;

    checks::collectors(&settings)?;
    checks::stack_and_metaspace(jdk, &settings)?;
    if settings.get("MaxHeapSize").is_none() {
        let initial = settings.get("InitialHeapSize").unwrap_or(Given { value: 0, index: 0 });
        settings.set("MaxHeapSize", Given { value: initial.value.max(DEFAULT_HEAP.0), ..initial });
    }
    remarks.extend(checks::young(jdk, &settings));
    runtime.take_sizes(&settings);
    let listing = printed::command_line(jdk, &settings);
    let other_collector = settings.check_modelled();
    let dead_ratio = settings.value("MarkSweepDeadRatio", DEFAULT_DEAD_RATIO);

    // A scene logs unasked, and a Java program does not.
    settings.logging.is_chosen = true;
    let mut configured = settings.finish()?;
    other_collector?;
    unsupported.map_or(Ok(()), Err)?;
    configured.config.mark_sweep_dead_ratio = dead_ratio;
    runtime.settle_log(&mut configured.config, flags);

    remarks.extend(configured.remarks.into_iter().filter_map(|it| reader::reword(it, flags)));
    remarks.sort_by_key(|remark: &Remark| remark.index);
    Ok((Configured { remarks, ..configured }, runtime, listing))
}

/// The text that fills the hole `name`.
fn argument<'a>(message: &'a Message, name: &str) -> Option<&'a str> {
    message.arguments.iter().find_map(|(hole, argument)| match argument {
        Argument::Text(text) if *hole == name => Some(text.as_str()),
        _ => None,
    })
}
