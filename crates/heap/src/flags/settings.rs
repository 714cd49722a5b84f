//! Takes in flags one at a time, and then checks them against each other.

use super::known::{self, Known, Role};
use super::logging::Logging;
use super::sizing::{self, Request};
use super::spelling::Flag;
use super::{Configured, Refusal, Remark, advice, values};
use crate::config::Config;
use crate::jdk::Jdk;
use crate::message::Message;
use crate::sort::sort_by_key;
use crate::units::Bytes;

/// A value, and the flag that gave it.
#[derive(Clone, Copy, Debug)]
pub struct Given {
    pub value: u64,
    pub index: usize,
}

pub struct Settings {
    jdk: Jdk,
    /// The last value of each option that was named.
    pub given: Vec<(Known, Given)>,
    pub logging: Logging,
    remarks: Vec<Remark>,
}

impl Settings {
    pub fn new(jdk: Jdk) -> Settings {
        Settings { jdk, given: Vec::new(), logging: Logging::new(jdk), remarks: Vec::new() }
    }

    pub fn read(&mut self, flag: Flag) -> Result<(), Refusal> {
        let (jdk, index) = (self.jdk, flag.index);
        let option = known::find(jdk, &flag).ok_or_else(|| advice::unknown(jdk, &flag))?;
        if !option.jdks.contains(&jdk) {
            return Err(advice::other_jdk(jdk, &flag, &option));
        }
        let given = Given { value: values::read(jdk, &flag, &option)?, index };
        self.remarks.extend(self.logging.read(&flag, option.name, given.value == 1)?);
        let about = |key| Remark::new(index, Message::new(key).with("flag", flag.text));
        match (option.role, option.name) {
            (Role::Harmless, _) => self.remarks.push(about("flags.no_effect")),
            (Role::NotForSerial, _) => self.remarks.push(about("flags.not_for_serial")),
            (Role::NotLogged, _) => self.remarks.push(about("flags.not_logged")),
            (Role::PermGen, name) => {
                let words =
                    format!("ignoring option {}; support was removed in 8.0", flag.quoted());
                let remark = Remark::by_hotspot(jdk, index, &words);
                self.remarks.push(remark.suggest(advice::successor(name)));
            }
            (_, "AlwaysTenure" | "NeverTenure") if jdk == Jdk::V8 => {
                self.remarks.push(about("flags.not_for_serial"));
                return Ok(());
            }
            (_, "AlwaysTenure") if given.value == 1 => self.set_threshold(0, index),
            (_, "NeverTenure") if given.value == 1 => self.set_threshold(16, index),
            (_, "MaxTenuringThreshold") => self.set_threshold(given.value, index),
            (_, "-Xmn") => self.set("MaxNewSize", given),
            _ => {}
        }
        self.record(option, given);
        Ok(())
    }

    fn set_threshold(&mut self, value: u64, index: usize) {
        self.set("MaxTenuringThreshold", Given { value, index });
        self.set("AlwaysTenure", Given { value: u64::from(value == 0), index });
        self.set("NeverTenure", Given { value: 0, index });
    }

    pub fn set(&mut self, name: &str, given: Given) {
        if let Some(option) = known::all().find(|option| option.name == name) {
            self.record(option, given);
        }
    }

    fn record(&mut self, option: Known, given: Given) {
        self.given.retain(|(earlier, _)| earlier.setting() != option.setting());
        self.given.push((option, given));
    }

    pub fn get(&self, setting: &str) -> Option<Given> {
        self.given.iter().find(|(option, _)| option.setting() == setting).map(|&(_, given)| given)
    }

    pub fn value(&self, setting: &str, default: u64) -> u64 {
        self.get(setting).map_or(default, |given| given.value)
    }

    /// The last flag that sets any of these, which is the one to blame when they disagree.
    fn last_of(&self, settings: &[&str]) -> usize {
        settings
            .iter()
            .filter_map(|name| self.get(name))
            .map(|given| given.index)
            .max()
            .unwrap_or(0)
    }

    pub fn finish(mut self) -> Result<Configured, Refusal> {
        let request = Request {
            initial_heap: self.get("InitialHeapSize"),
            max_heap: self.get("MaxHeapSize"),
            new_size: self.get("NewSize"),
            max_new_size: self.get("MaxNewSize"),
            new_ratio: self.get("NewRatio"),
        };
        let (young, old) = sizing::generations(self.jdk, &request, &mut self.remarks)?;
        let config = Config {
            jdk: self.jdk,
            young,
            old,
            new_ratio: request.new_ratio(),
            survivor_ratio: self.value("SurvivorRatio", 8),
            max_tenuring_threshold: self.value("MaxTenuringThreshold", 15) as u8,
            never_tenure: self.value("NeverTenure", 0) == 1,
            target_survivor_ratio: self.value("TargetSurvivorRatio", 50),
            pretenure_size_threshold: Bytes(self.value("PretenureSizeThreshold", 0)),
            // HotSpot's is 5. A scene's Full GC closes every gap, to make compaction plain.
            mark_sweep_dead_ratio: self.value("MarkSweepDeadRatio", 0),
            mark_sweep_always_compact_count: self.value("MarkSweepAlwaysCompactCount", 4),
            min_heap_free_ratio: self.value("MinHeapFreeRatio", 40),
            max_heap_free_ratio: self.value("MaxHeapFreeRatio", 70),
            disable_explicit_gc: self.value("DisableExplicitGC", 0) == 1,
            log: self.logging.options(),
        };
        self.check_ratios(&config)?;
        self.check_tenuring(&config)?;
        sort_by_key(&mut self.remarks, |remark| remark.index as u64);
        Ok(Configured { config, remarks: self.remarks })
    }

    /// Refuses what a real JVM would run and Heaplab cannot, rather than make up a result.
    pub fn check_modelled(&self) -> Result<(), Refusal> {
        for (option, Given { value, index }) in &self.given {
            let (key, suggestion) = match (option.role, option.name, value) {
                (Role::Collector, _, 1) if self.value("UseSerialGC", 0) == 1 => {
                    return Err(self.two_collectors(option));
                }
                (Role::Collector, _, 1) => ("flags.only_serial", "flags.use_serial"),
                (_, "UseSerialGC", 0) => ("flags.serial_off", "flags.use_serial"),
                (Role::Unmodelled, ..) => ("flags.unmodelled", "flags.leave_out"),
                (Role::Fixed(only), ..) if only != *value => ("flags.fixed", "flags.leave_out"),
                _ => continue,
            };
            let message = Message::new(key).with("name", option.name);
            return Err(Refusal::new(*index, message).suggest(Message::new(suggestion)));
        }
        Ok(())
    }

    pub fn two_collectors(&self, other: &Known) -> Refusal {
        let words = match self.jdk {
            Jdk::V8 => {
                "Conflicting collector combinations in option list; \
                 please refer to the release notes for the combinations allowed"
            }
            _ => "Multiple garbage collectors selected",
        };
        Refusal::by_hotspot(self.jdk, self.last_of(&[other.setting()]), words)
            .suggest(Message::new("flags.keep_serial"))
    }

    fn check_tenuring(&self, config: &Config) -> Result<(), Refusal> {
        if config.max_tenuring_threshold > 0 || self.value("AlwaysTenure", 0) == 1 {
            return Ok(());
        }
        let words = "MaxTenuringThreshold (0) should match to NeverTenure=false && \
            AlwaysTenure=true. But we have NeverTenure=false AlwaysTenure=false";
        Err(Refusal::by_hotspot(self.jdk, self.last_of(&["AlwaysTenure"]), words)
            .suggest(Message::new("flags.leave_out")))
    }

    fn check_ratios(&self, config: &Config) -> Result<(), Refusal> {
        let refuse = |settings: &[&str], words: &str, suggestion: Message| {
            Err(Refusal::by_hotspot(self.jdk, self.last_of(settings), words).suggest(suggestion))
        };
        for name in ["NewRatio", "SurvivorRatio"] {
            if self.value(name, 1) == 0 {
                let suggestion = Message::new("flags.at_least").with("least", 1);
                return refuse(&[name], "Invalid young gen ratio specified", suggestion);
            }
        }
        let (ratio, most) =
            (config.survivor_ratio, (config.young.max + config.old.max).0 / Config::GRAIN.0);
        if self.jdk > Jdk::V8 && ratio > most {
            let words = format!(
                "SurvivorRatio ({ratio}) must be less than or equal to \
                 ergonomic SurvivorRatio maximum ({most})"
            );
            return refuse(
                &["SurvivorRatio"],
                &words,
                Message::new("flags.at_most").with("most", most),
            );
        }
        let (min, max) = (config.min_heap_free_ratio, config.max_heap_free_ratio);
        if min > max {
            let words = format!(
                "MinHeapFreeRatio ({min}) must be less than or equal to MaxHeapFreeRatio ({max})"
            );
            let suggestion = Message::new("flags.order_free_ratios");
            return refuse(&["MinHeapFreeRatio", "MaxHeapFreeRatio"], &words, suggestion);
        }
        Ok(())
    }
}
