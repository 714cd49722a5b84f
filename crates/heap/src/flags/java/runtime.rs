//! What the flags decide outside the heap.

use crate::config::Config;
use crate::flags::settings::Settings;
use crate::flags::spelling::{Flag, Form};
use crate::jdk::Jdk;
use crate::log::LogOptions;
use crate::log::selection::{Level, Selection, Topic};
use crate::units::Bytes;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Runtime {
    pub thread_stack_size: Bytes,
    /// The first threshold, at which Metaspace starts a Full GC.
    pub metaspace_size: Bytes,
    pub max_metaspace_size: Option<Bytes>,
    /// Without it, direct memory may be as large as the heap.
    pub max_direct_memory_size: Option<Bytes>,
    /// For the program's classes in general. [`Runtime::asserts_in`] knows the exceptions.
    pub enables_assertions: bool,
    /// What follows `-ea:` and `-da:`, in order: a class, or a package and then `...`.
    pub assertion_rules: Vec<(String, bool)>,
    pub unloads_classes: bool,
    pub logs_class_loading: bool,
    pub logs_class_unloading: bool,
    /// From `-D`, each with its last value.
    pub properties: Vec<(String, String)>,
}

impl Default for Runtime {
    fn default() -> Runtime {
        Runtime {
            thread_stack_size: Bytes::mb(1),
            metaspace_size: Bytes::mb(21),
            max_metaspace_size: None,
            max_direct_memory_size: None,
            enables_assertions: false,
            assertion_rules: Vec::new(),
            unloads_classes: true,
            logs_class_loading: false,
            logs_class_unloading: false,
            properties: Vec::new(),
        }
    }
}

impl Runtime {
    /// Whether assertions are on in the program's class of this dotted name. The most specific
    /// rule wins, and of equals the last.
    pub fn asserts_in(&self, class: &str) -> bool {
        let precision = |rule: &str| match rule.strip_suffix("...") {
            Some("") => (!class.contains('.')).then_some(0),
            Some(package) => class.strip_prefix(package)?.starts_with('.').then_some(package.len()),
            None => (rule == class).then_some(usize::MAX),
        };
        let rules = self.assertion_rules.iter();
        let matching = rules.filter_map(|(rule, is_on)| Some((precision(rule)?, *is_on)));
        matching.max_by_key(|&(precision, _)| precision).map_or(self.enables_assertions, |it| it.1)
    }

    /// Takes `text` if it sets a property or switches assertions.
    pub(super) fn read(&mut self, text: &str) -> bool {
        if let Some(property) = text.strip_prefix("-D") {
            let (name, value) = property.split_once('=').unwrap_or((property, ""));
            self.properties.retain(|(earlier, _)| earlier != name);
            self.properties.push((name.to_string(), value.to_string()));
            return true;
        }
        let (switch, rule) = text.split_once(':').unwrap_or((text, ""));
        let is_on = match switch {
            "-ea" | "-enableassertions" => true,
            "-da" | "-disableassertions" => false,
            _ => return false,
        };
        match rule {
            "" => self.enables_assertions = is_on,
            _ => self.assertion_rules.push((rule.to_string(), is_on)),
        }
        true
    }

    pub(super) fn take_sizes(&mut self, settings: &Settings) {
        let size = |name| settings.get(name).map(|given| Bytes(given.value));
        self.thread_stack_size = stack_size(settings).map_or(self.thread_stack_size, |it| it.0);
        self.max_metaspace_size = size("MaxMetaspaceSize");
        let threshold = size("MetaspaceSize").unwrap_or(self.metaspace_size);
        self.metaspace_size = threshold.min(self.max_metaspace_size.unwrap_or(threshold));
        self.max_direct_memory_size = size("MaxDirectMemorySize");
        self.unloads_classes =
            settings.value("ClassUnloading", 1) == 1 && settings.get("Xnoclassgc").is_none();
    }

    /// Adds the classes to the log, and takes out what a real JVM would write to a file.
    pub(super) fn settle_log(&mut self, config: &mut Config, flags: &[Flag]) {
        let LogOptions { classic, outputs, .. } = &mut config.log;
        for flag in flags {
            match (flag.name, flag.form) {
                ("-verbose" | "-verbose:class", _) => {
                    (classic.class_loading, classic.class_unloading) = (true, true);
                    for tag in ["load", "unload"] {
                        outputs.named("stdout").select(&Selection::info(&["class", tag], false));
                    }
                }
                ("TraceClassLoading", Form::Switched(is_on)) => classic.class_loading = is_on,
                ("TraceClassUnloading", Form::Switched(is_on)) => classic.class_unloading = is_on,
                _ => {}
            }
        }
        outputs.drop_files();
        if flags.iter().any(|flag| flag.text.starts_with("-Xloggc:")) {
            (classic.brief, classic.details, classic.tenuring) = (false, false, false);
        }
        let is_wanted = |topic| outputs.wanting(Level::Info, topic).is_some();
        (self.logs_class_loading, self.logs_class_unloading) = match config.jdk {
            Jdk::V8 => (classic.class_loading, classic.class_unloading),
            _ => (is_wanted(Topic::ClassLoad), is_wanted(Topic::ClassUnload)),
        };
    }
}

/// The size that was asked for, and by which flag. Zero asks for the default.
pub fn stack_size(settings: &Settings) -> Option<(Bytes, usize)> {
    let (option, given) = settings.given.iter().find(|it| it.0.setting() == "ThreadStackSize")?;
    let unit = if option.is_plain() { 1 } else { 1024 };
    (given.value > 0).then_some((Bytes(given.value.saturating_mul(unit)), given.index))
}
