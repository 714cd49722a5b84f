//! What `java` prints around a complaint, and on which stream.
//!
//! That depends on the part of HotSpot that complains, which the complaint's words give away.

use super::{argument, options};
use crate::flags::known::{Role, Takes};
use crate::flags::settings::Settings;
use crate::flags::spelling::Flag;
use crate::jdk::Jdk;
use crate::message::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Out,
    Err,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Printed {
    pub stream: Stream,
    /// Whole lines, each with its line break.
    pub text: String,
}

/// Marks the warnings that `Log::opening` prints.
pub const LOGGED_WARNING: &str = "Will use -Xlog";
const GIVING_UP: &str = "Error: Could not create the Java Virtual Machine.\n\
    Error: A fatal exception has occurred. Program will exit.\n";
/// The starts of the complaints that come after the arguments have been accepted.
const DURING_INITIALIZATION: [&str; 6] = [
    "Initial heap size",
    "Too small",
    "Multiple garbage",
    "Invalid young gen",
    "MaxMetaspaceSize is",
    "OutOfMemoryError",
];

pub fn of(jdk: Jdk, flag: &Flag, message: &Message) -> Vec<Printed> {
    let Some(words) = argument(message, "words") else { return Vec::new() };
    let (out, err) = match message.key {
        "flags.refused" => refusal(jdk, flag, words),
        _ => warning(jdk, words),
    };
    let both = [(Stream::Out, out), (Stream::Err, err)].into_iter();
    both.filter(|(_, text)| !text.is_empty())
        .map(|(stream, text)| Printed { stream, text })
        .collect()
}

/// Standard output, and standard error.
type Texts = (String, String);

fn warning(jdk: Jdk, words: &str) -> Texts {
    let logged = |tags| (format!("[0.000s][warning][{tags}] {words}\n"), String::new());
    match jdk {
        _ if words.contains(LOGGED_WARNING) => logged("gc"),
        _ if jdk > Jdk::V8 && words.contains("NewSize") => logged("gc,ergo"),
        _ => (String::new(), format!("OpenJDK 64-Bit Server VM warning: {words}\n")),
    }
}

fn refusal(jdk: Jdk, flag: &Flag, words: &str) -> Texts {
    let text = flag.text;
    if DURING_INITIALIZATION.iter().any(|start| words.starts_with(start)) {
        (format!("Error occurred during initialization of VM\n{words}\n"), String::new())
    } else if !text.starts_with('-') {
        let cause = format!("Caused by: java.lang.ClassNotFoundException: {text}\n");
        (String::new(), format!("{words}\n{}", if jdk > Jdk::V8 { &cause } else { "" }))
    } else if words.starts_with("The ") {
        (format!("\n{words}\n"), GIVING_UP.to_string())
    } else if text.starts_with("-D") {
        (format!("{words}\n"), GIVING_UP.to_string())
    } else if jdk > Jdk::V8 && text.starts_with("-Xlog:") {
        let err = format!("Invalid -Xlog option '{text}', see error log for details.\n{GIVING_UP}");
        (format!("[0.000s][error][logging] {words}\n"), err)
    } else {
        (String::new(), format!("{words}\n{}{GIVING_UP}", sequel(jdk, flag, words)))
    }
}

/// What HotSpot adds to a complaint about one option.
fn sequel(jdk: Jdk, flag: &Flag, words: &str) -> String {
    let improper = format!("Improperly specified VM option '{}'\n", flag.quoted());
    if words.starts_with("Unrecognized VM option") {
        let Some(meant) = options::likeliest(jdk, flag.name) else { return String::new() };
        let (sign, value) =
            if meant.takes == Takes::Switch { ("(+/-)", "") } else { ("", "=<value>") };
        let end = if matches!(jdk, Jdk::V17 | Jdk::V21) { ' ' } else { '\n' };
        format!("Did you mean '{sign}{}{value}'?{end}", meant.name)
    } else if jdk == Jdk::V8 {
        String::new()
    } else if words.starts_with("Error: VM option") {
        let order = format!("Error: The unlock option must precede '{}'.\n", flag.name);
        let order = if words.contains("Unlock") { &order } else { "" };
        format!("{order}{}", if jdk == Jdk::V25 { &improper } else { "" })
    } else if words.contains("allowed range") && flag.name != "MaxTenuringThreshold" {
        improper
    } else if let Some((min, max)) = words.split_once(" must be less than or equal to MaxHeap") {
        format!("MaxHeap{max} must be greater than or equal to {min}\n")
    } else {
        String::new()
    }
}

/// The line that `-XX:+PrintCommandLineFlags` asks for, less what depends on the machine.
pub fn command_line(jdk: Jdk, settings: &Settings) -> Option<Printed> {
    settings.get("PrintCommandLineFlags").filter(|given| given.value == 1)?;
    let initial = settings.value("InitialHeapSize", settings.value("MaxHeapSize", 0));
    let mut flags = vec![("InitialHeapSize", format!("InitialHeapSize={initial}"))];
    let implied = ["UseSerialGC", "UseCompressedOops", "UseCompressedClassPointers"];
    flags.extend(
        implied[..if jdk <= Jdk::V17 { 3 } else { 2 }].iter().map(|&it| (it, format!("+{it}"))),
    );
    for (option, given) in settings.given.iter().filter(|it| it.0.role != Role::PermGen) {
        let (name, value) = (option.setting(), given.value);
        let text = match option.takes {
            _ if name.ends_with("Tenure") && value == 0 => continue,
            _ if option.name == "-Xss" => format!("{name}={}", value >> 10),
            Takes::Number => format!("{name}={value}"),
            Takes::Switch => format!("{}{name}", if value == 1 { '+' } else { '-' }),
            _ if name == "PrintGC" && jdk == Jdk::V8 => format!("+{name}"),
            _ => continue,
        };
        flags.push((name, text));
    }
    flags.sort();
    flags.dedup();
    let text = flags.iter().map(|(_, text)| format!("-XX:{text} ")).collect::<String>() + "\n";
    Some(Printed { stream: Stream::Out, text })
}
