//! Takes in a Java program's flags. Those that a scene knows go on to the same `Settings`.

use super::options::{self, Access};
use super::runtime::Runtime;
use crate::flags::known::{self, Known, Role, Takes};
use crate::flags::settings::Settings;
use crate::flags::spelling::{Flag, Form};
use crate::flags::{Refusal, Remark, advice, values};
use crate::jdk::Jdk;
use crate::message::Message;

/// The options that do nothing to a scene, and that Heaplab's JVM obeys.
const OBEYED: &str = "ThreadStackSize MetaspaceSize MaxMetaspaceSize MaxDirectMemorySize \
    ClassUnloading Xnoclassgc Xint UnlockDiagnosticVMOptions UnlockExperimentalVMOptions server";
const CLASS_LOGGING: [&str; 3] = ["-verbose", "-verbose:class", "TraceClassLoading"];
/// The starts of the launcher's other options: of every JDK, and of those after 8.
const UNMODELLED: &str = "-Xbootclasspath/a: -Xcheck:jni -Xdiag -Xdebug -Xfuture -Xverify \
    -Xshare: -XshowSettings -Xmaxf -Xminf -Xmaxjitcodesize -Xnoagent -Xoss -verbose: \
    -enablesystemassertions -disablesystemassertions";
const UNMODELLED_AFTER_8: &str = "--add- --enable- --illegal- --show-version --finalization= \
    --sun-misc-unsafe-memory-access= --source";
/// These would run other code than the program's, or find the program elsewhere.
const UNSUPPORTED: &str = "-javaagent: -agentlib: -agentpath: -Xrun -Xbootclasspath -cp \
    -classpath --class-path --module --patch-module -jar -version -help -ms -mx -ss";

pub struct Reader {
    jdk: Jdk,
    pub settings: Settings,
    pub runtime: Runtime,
    pub remarks: Vec<Remark>,
    /// Heaplab's first refusal, which waits in case HotSpot has one.
    pub unsupported: Option<Refusal>,
    /// The flag before, such as `--add-opens`, takes the next word as its value.
    awaits_value: bool,
}

impl Reader {
    pub fn new(jdk: Jdk) -> Reader {
        let (settings, runtime) = (Settings::new(jdk), Runtime::default());
        Reader { jdk, settings, runtime, remarks: vec![], unsupported: None, awaits_value: false }
    }

    pub fn read(&mut self, flag: &Flag) -> Result<(), Refusal> {
        if std::mem::take(&mut self.awaits_value) && !flag.text.starts_with('-') {
            return Ok(());
        }
        self.check_access(flag)?;
        if self.runtime.read(flag.text) {
            return self.check_property(flag);
        }
        self.remarks.extend(self.deprecation(flag));
        if flag.text.starts_with("-Xlog:") && names_file(flag.text) {
            let message = Message::new("launch.no_file").with("flag", flag.text);
            self.remarks.push(Remark::new(flag.index, message));
        }
        match known::find(self.jdk, flag) {
            Some(option) if option.jdks.contains(&self.jdk) => self.read_known(flag, &option),
            other => match (options::find(self.jdk, flag.name), other) {
                (Some(real), _) if flag.form != Form::Plain => {
                    let jdks = self.jdk..=self.jdk;
                    let option =
                        Known { name: real.name, takes: real.takes, role: Role::Harmless, jdks };
                    self.read_value(flag, &option)?;
                    self.remarks.push(not_modelled(flag));
                    Ok(())
                }
                (_, Some(option)) => Err(advice::other_jdk(self.jdk, flag, &option)),
                _ if flag.form == Form::Plain => self.read_plain(flag),
                _ => Err(self.unrecognized(flag)),
            },
        }
    }

    fn read_known(&mut self, flag: &Flag, option: &Known) -> Result<(), Refusal> {
        let value = self.read_value(flag, option)?;
        match option.role {
            Role::Fixed(only) if only == value => return Ok(()),
            Role::Fixed(_) | Role::Unmodelled => self.remarks.push(not_modelled(flag)),
            _ => return self.settings.read(*flag),
        }
        Ok(())
    }

    /// A scene forgives `20MB`, and HotSpot does not.
    fn read_value(&self, flag: &Flag, option: &Known) -> Result<u64, Refusal> {
        let value = values::read(self.jdk, flag, option)?;
        let has_long_unit = flag.text.ends_with(['b', 'B']) && !flag.text.contains("0x");
        let is_zero_stack = self.jdk == Jdk::V8 && option.name == "-Xss" && value == 0;
        if option.takes == Takes::Number && has_long_unit || is_zero_stack {
            return Err(values::misshapen(self.jdk, flag, option));
        }
        let range = match option.name {
            "StringTableSize" if self.jdk == Jdk::V8 => 1009..=u64::MAX / 8,
            "StringTableSize" => 128..=1 << 24,
            _ => return Ok(value),
        };
        if range.contains(&value) {
            return Ok(value);
        }
        let mut refusal = values::out_of_range(self.jdk, flag, value, range.clone());
        if self.jdk == Jdk::V8 {
            let (least, most) = range.into_inner();
            let words = format!(
                "StringTable size of {value} is invalid; must be between {least} and {most}"
            );
            refusal.message = Refusal::by_hotspot(self.jdk, flag.index, &words).message;
        }
        Err(refusal)
    }

    fn read_plain(&mut self, flag: &Flag) -> Result<(), Refusal> {
        let is_among = |starts: &str| starts.split(' ').any(|start| flag.text.starts_with(start));
        self.awaits_value = !flag.text.contains(['=', ':']);
        if is_among(UNMODELLED) || self.jdk > Jdk::V8 && is_among(UNMODELLED_AFTER_8) {
            self.awaits_value &= flag.text.starts_with("--");
            self.remarks.push(not_modelled(flag));
        } else if is_among(UNSUPPORTED) {
            let message = Message::new("launch.unsupported").with("flag", flag.text);
            let refusal =
                Refusal::new(flag.index, message).suggest(Message::new("flags.leave_out"));
            self.unsupported.get_or_insert(refusal);
        } else {
            return Err(self.unrecognized(flag));
        }
        Ok(())
    }

    fn unrecognized(&self, flag: &Flag) -> Refusal {
        let meant = advice::respell(flag.text.trim_start_matches('+')).filter(|it| it != flag.text);
        let meant = meant.map(|text| Message::new("flags.did_you_mean").with("flag", text));
        if !flag.text.starts_with('-') {
            let words = format!("Error: Could not find or load main class {}", flag.text);
            let why = Message::new("flags.not_a_flag").with("flag", flag.text);
            return Refusal::by_hotspot(self.jdk, flag.index, &words).suggest(meant.unwrap_or(why));
        }
        advice::unrecognized(self.jdk, flag).suggest(advice::unknown(self.jdk, flag).suggestion)
    }

    fn check_access(&self, flag: &Flag) -> Result<(), Refusal> {
        let why = match options::find(self.jdk, flag.name).map(|option| option.access) {
            _ if flag.form == Form::Plain => return Ok(()),
            Some(Access::Locked(kind, key)) if self.settings.value(key, 0) == 0 => {
                format!("{kind} and must be enabled via -XX:+{key}")
            }
            Some(Access::Debug(kind)) => {
                format!("{kind} and is available only in debug version of VM")
            }
            _ => return Ok(()),
        };
        let words = format!("Error: VM option '{}' is {why}.", flag.name);
        Err(Refusal::by_hotspot(self.jdk, flag.index, &words)
            .suggest(Message::new("flags.leave_out")))
    }

    fn check_property(&self, flag: &Flag) -> Result<(), Refusal> {
        if self.jdk == Jdk::V8 || !flag.text.starts_with("-Djava.ext.dirs=") {
            return Ok(());
        }
        let words = format!("{} is not supported.  Use -classpath instead.", flag.text);
        Err(Refusal::by_hotspot(self.jdk, flag.index, &words)
            .suggest(Message::new("flags.leave_out")))
    }

    fn deprecation(&self, flag: &Flag) -> Option<Remark> {
        let doomed = "and will likely be removed in a future release.";
        let words = match (self.jdk, flag.name) {
            (Jdk::V8, name @ ("UseCMSCompactAtFullCollection" | "CMSFullGCsBeforeCompaction")) => {
                format!("{name} is deprecated {doomed}")
            }
            (Jdk::V8, _) => return None,
            (_, "-noverify" | "-Xverify:none") => {
                format!("Options -Xverify:none and -noverify were deprecated in JDK 13 {doomed}")
            }
            (Jdk::V17, name @ ("UseBiasedLocking" | "BiasedLockingStartupDelay")) => {
                format!("Option {name} was deprecated in version 15.0 {doomed}")
            }
            (Jdk::V25, "UseCompressedClassPointers") => {
                format!("Option {} was deprecated in version 25.0 {doomed}", flag.name)
            }
            (Jdk::V25, "ZGenerational") => {
                "Ignoring option ZGenerational; support was removed in 24.0".to_string()
            }
            _ => return None,
        };
        Some(Remark::by_hotspot(self.jdk, flag.index, &words))
    }
}

fn names_file(xlog: &str) -> bool {
    xlog.split(':')
        .nth(2)
        .is_some_and(|name| !matches!(name, "" | "stdout" | "stderr" | "drop" | "stall"))
}

fn not_modelled(flag: &Flag) -> Remark {
    Remark::new(flag.index, Message::new("launch.not_modelled").with("flag", flag.text))
}

/// What a remark that was made for a scene comes to for a Java program.
pub fn reword(remark: Remark, flags: &[Flag]) -> Option<Remark> {
    let flag = flags.get(remark.index)?;
    let setting = crate::flags::setting(flag.text).unwrap_or_default();
    let about = |key| Some(Remark::new(flag.index, Message::new(key).with("flag", flag.text)));
    match remark.message.key {
        "flags.no_effect" if OBEYED.split(' ').any(|name| name == setting) => None,
        "flags.no_effect" => Some(not_modelled(flag)),
        "flags.not_logged" if CLASS_LOGGING.contains(&flag.name) => about("launch.own_library"),
        "flags.not_logged"
            if matches!(setting, "TraceClassUnloading" | "PrintCommandLineFlags") =>
        {
            None
        }
        "flags.partly_logged" if flag.text.starts_with("-Xlog:class") => {
            about("launch.own_library")
        }
        "flags.no_file" => about("launch.no_file"),
        "flags.tiny_young" => about("launch.tiny_young"),
        _ => Some(remark),
    }
}
