//! HotSpot options, from their spelling to a `Config`.
//!
//! Each flag is split into a name and a value (`spelling`), looked up (`known`) and recorded
//! (`settings`). Only then are the generations sized (`sizing`), because the last flag wins.
//! `java` adds what only a Java program needs, so that the scene player need not link it.

mod advice;
pub mod java;
mod known;
mod logging;
mod settings;
mod sizing;
mod spelling;
mod values;
mod xlog;

use crate::config::Config;
use crate::jdk::Jdk;
use crate::message::Message;
pub use java::{Runtime, configure_java};
use settings::Settings;
use spelling::Flag;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Configured {
    pub config: Config,
    /// In the order of the flags that they are about.
    pub remarks: Vec<Remark>,
}

/// Something worth knowing about a flag that was accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    /// Which flag, counted from 0.
    pub index: usize,
    pub message: Message,
    pub suggestion: Option<Message>,
}

/// Why the JVM, or Heaplab, will not start with these flags.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// Which flag, counted from 0.
    pub index: usize,
    pub message: Message,
    pub suggestion: Option<Message>,
}

/// Applies `flags` as `jdk` would, starting from the defaults of a scene.
pub fn configure(jdk: Jdk, flags: &[&str]) -> Result<Configured, Refusal> {
    let mut settings = Settings::new(jdk);
    for (index, text) in flags.iter().enumerate() {
        settings.read(Flag::split(index, &spelling::tidy(text)))?;
    }
    settings.check_modelled()?;
    settings.finish()
}

/// The canonical name of what `flag` sets, whatever its value: `MaxHeapSize` for both `-Xmx20m`
/// and `-XX:MaxHeapSize=20m`. `-Xmn` sets both ends of young's range, and counts as `NewSize`.
pub fn setting(flag: &str) -> Option<&'static str> {
    known::named_by(&Flag::split(0, &spelling::tidy(flag))).next().map(|option| option.setting())
}

impl Refusal {
    fn new(index: usize, message: Message) -> Refusal {
        Refusal { index, message, suggestion: None }
    }

    /// A refusal in HotSpot's own words, which are not translated: people search for them.
    fn by_hotspot(jdk: Jdk, index: usize, words: &str) -> Refusal {
        Refusal::new(index, Message::new("flags.refused").with("jdk", jdk).with("words", words))
    }

    fn suggest(self, suggestion: impl Into<Option<Message>>) -> Refusal {
        Refusal { suggestion: suggestion.into(), ..self }
    }
}

impl Remark {
    fn new(index: usize, message: Message) -> Remark {
        Remark { index, message, suggestion: None }
    }

    fn by_hotspot(jdk: Jdk, index: usize, words: &str) -> Remark {
        Remark::new(index, Message::new("flags.warned").with("jdk", jdk).with("words", words))
    }

    fn suggest(self, suggestion: impl Into<Option<Message>>) -> Remark {
        Remark { suggestion: suggestion.into(), ..self }
    }
}
