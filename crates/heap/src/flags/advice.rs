//! What to say about a flag that the JDK does not have, and what to write instead.

use super::Refusal;
use super::known::{self, Known, Takes};
use super::spelling::{Flag, Form};
use crate::jdk::Jdk;
use crate::message::{Message, nearest};

/// Options that JDKs after 8 lack, and what took the place of each.
const SUCCESSORS: &[(&str, &str)] = &[
    ("PermSize", "-XX:MetaspaceSize"),
    ("MaxPermSize", "-XX:MaxMetaspaceSize"),
    ("PrintGCTimeStamps", "-Xlog:gc::uptime"),
    ("PrintGCDateStamps", "-Xlog:gc::time"),
    ("PrintTenuringDistribution", "-Xlog:gc+age=trace"),
    ("PrintHeapAtGC", "-Xlog:gc+heap=debug"),
    ("PrintReferenceGC", "-Xlog:gc+ref=debug"),
    ("PrintGCApplicationStoppedTime", "-Xlog:safepoint"),
    ("PrintGCApplicationConcurrentTime", "-Xlog:safepoint"),
    ("TraceClassLoading", "-Xlog:class+load"),
    ("TraceClassUnloading", "-Xlog:class+unload"),
];

/// Real options that could be taken for misspellings of the ones that we know.
const LOOKALIKES: &str = "PrintPLAB ResizePLAB MinTLABSize VMThreadStackSize ZOldGCThreads \
    ZTenuringThreshold -Xoss -Xmaxf -Xminf -Xshare:dump -Xverify -Xclassgc -Xnoconcgc -Xnoincgc \
    --show-version";
/// Spellings from before `-X`, which the launcher still accepts.
const ANCIENT: [&str; 3] = ["-ms", "-mx", "-ss"];

/// For an option that only other JDKs have.
pub fn other_jdk(jdk: Jdk, flag: &Flag, option: &Known) -> Refusal {
    let suggestion = if option.setting() == "Xlog" {
        Message::new("flags.xlog_is_newer")
    } else if jdk < *option.jdks.start() {
        Message::new("flags.needs_newer").with("jdk", option.jdks.start())
    } else {
        successor(option.name)
            .unwrap_or_else(|| Message::new("flags.needs_older").with("jdk", option.jdks.end()))
    };
    unrecognized(jdk, flag).suggest(suggestion)
}

pub fn successor(name: &str) -> Option<Message> {
    let (_, new) = SUCCESSORS.iter().find(|(old, _)| *old == name)?;
    Some(Message::new("flags.replaced_by").with("flag", new))
}

/// For a name that is not in the table. HotSpot has hundreds of options besides those, so its
/// refusal is quoted only when the flag is plainly a slip.
pub fn unknown(jdk: Jdk, flag: &Flag) -> Refusal {
    // A well-known book still passes this one.
    if flag.name == "HandlePromotionFailure" {
        return unrecognized(jdk, flag).suggest(Message::new("flags.guarantee_is_always_on"));
    }
    let is_real = LOOKALIKES.split(' ').any(|name| flag.name.starts_with(name));
    let meant = respell(flag.text).filter(|_| !is_real);
    let meant = meant.map(|text| Message::new("flags.did_you_mean").with("flag", text));
    let refusal = |key| Refusal::new(flag.index, Message::new(key).with("flag", flag.text));
    if !flag.text.starts_with('-') {
        refusal("flags.not_a_flag").suggest(meant)
    } else if meant.is_none() || ANCIENT.iter().any(|name| flag.name.starts_with(name)) {
        refusal("flags.unknown").suggest(meant.unwrap_or(Message::new("flags.leave_out")))
    } else {
        unrecognized(jdk, flag).suggest(meant)
    }
}

pub fn unrecognized(jdk: Jdk, flag: &Flag) -> Refusal {
    let words = match flag.form {
        Form::Plain => format!("Unrecognized option: {}", flag.text),
        _ => format!("Unrecognized VM option '{}'", flag.quoted()),
    };
    Refusal::by_hotspot(jdk, flag.index, &words)
}

/// The flag that `text` was meant to be, with the dashes, letter case and name put right.
pub fn respell(text: &str) -> Option<String> {
    let text = text.replace('：', ":").replace('＝', "=").replace('＋', "+");
    let bare = text.trim_start_matches('-');
    let after_prefix = ["XX:", "XX", "X:"].iter().find_map(|prefix| strip_any_case(bare, prefix));
    match after_prefix {
        Some(body) => respell_xx(body),
        None => respell_plain(&format!("-{bare}")).or_else(|| respell_xx(bare)),
    }
}

fn respell_xx(body: &str) -> Option<String> {
    let unsigned = body.trim_start_matches(['+', '-']);
    let (name, value) = unsigned.split_once(['=', ':']).unwrap_or((unsigned, "…"));
    let option = nearest_option(name, |option| !option.is_plain())?;
    let is_off = body.starts_with('-') || value == "false";
    Some(match option.takes {
        Takes::Switch => format!("-XX:{}{}", if is_off { '-' } else { '+' }, option.name),
        _ => format!("-XX:{}={value}", option.name),
    })
}

fn respell_plain(text: &str) -> Option<String> {
    if let Some(digit) = text.find(|c: char| c.is_ascii_digit()) {
        let (name, size) = text.split_at(digit);
        let takes_size = |option: &Known| option.is_plain() && option.takes == Takes::Number;
        let option = nearest_option(name.trim_end_matches(['=', ':']), takes_size)?;
        return Some(format!("{}{size}", option.name));
    }
    // Short names such as `-ea` are near to too many others to guess at.
    let mut long = known::all().filter(|option| option.is_plain() && option.name.len() > 4);
    let with_value = long.find_map(|option| {
        let value = strip_any_case(text, option.name).filter(|_| option.takes == Takes::Text)?;
        Some(format!("{}{value}", option.name))
    });
    with_value.or_else(|| {
        let stands_alone = |option: &Known| option.takes == Takes::Nothing && option.name.len() > 4;
        nearest_option(text, stands_alone).map(|option| option.name.to_string())
    })
}

fn nearest_option(name: &str, suits: impl Fn(&Known) -> bool) -> Option<Known> {
    let name = nearest(name, known::all().filter(suits).map(|option| option.name))?;
    known::all().find(|option| option.name == name)
}

fn strip_any_case<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (head, rest) = text.split_at_checked(prefix.len())?;
    head.eq_ignore_ascii_case(prefix).then_some(rest)
}
