//! When two runs count as the same. `tests/java/README.md` states the rule.

use std::sync::LazyLock;

use regex::{Captures, Regex};

/// In bytes. It covers the JVM's own start-up objects, which differ from one JDK to the next.
const TOLERANCE: u64 = 1536 << 10;

macro_rules! pattern {
    ($text:expr) => {{
        static PATTERN: LazyLock<Regex> = LazyLock::new(|| Regex::new($text).unwrap());
        &*PATTERN
    }};
}

/// The first pair of lines that differ.
pub fn difference(recorded: &str, ours: &str) -> Option<String> {
    let (recorded, ours) = (kept(recorded), kept(ours));
    (0..recorded.len().max(ours.len())).find_map(|index| {
        match (recorded.get(index), ours.get(index)) {
            (Some(want), Some(got)) if are_alike(want, got) => None,
            (want, got) => Some(format!("want {want:?}\n got {got:?}")),
        }
    })
}

fn kept(text: &str) -> Vec<&str> {
    let is_dropped = |line: &str| {
        let age_row = pattern!(r"- age +\d+: +(\d+) bytes").captures(line);
        pattern!(r"^\tat ([\w.]+/)?(java|jdk|sun)\.|^\t\.\.\. \d+ more$").is_match(line)
            || pattern!(r"^\[.*\]\[gc,(init|metaspace) *\] ").is_match(line)
                && !line.contains("] GC(")
            || age_row.is_some_and(|row| number(&row[1]) <= TOLERANCE)
    };
    text.lines().filter(|line| !is_dropped(line)).map(str::trim_end).collect()
}

fn are_alike(want: &str, got: &str) -> bool {
    let ((want, wanted), (got, found)) = (parse(want), parse(got));
    let is_near =
        |((one, slack), (other, _)): (&(u64, u64), &(u64, u64))| one.abs_diff(*other) <= *slack;
    want == got && wanted.len() == found.len() && wanted.iter().zip(&found).all(is_near)
}

/// The text that must be equal, and each figure that need not be, with how far it may be off.
fn parse(line: &str) -> (String, Vec<(u64, u64)>) {
    let masks = [
        (pattern!(r"\d{4}-\d\d-\d\dT[\d:.]+[+-]\d{4}"), "<date>"),
        (pattern!(r"\d+\.\d+( secs|ms\b|s\b|: \[)"), "<time>$1"),
        (pattern!(r"(user=|sys=)[\d.]+"), "$1<time>"),
        (pattern!(r"0x[0-9a-f]{16}"), "<address>"),
        (pattern!(r"@[0-9a-f]{1,8}\b"), "@<hash>"),
        (pattern!(r"(\w) +\]([\[ ])"), "$1]$2"),
    ];
    let mut line = masks
        .iter()
        .fold(line.to_string(), |line, (pattern, mask)| pattern.replace_all(&line, *mask).into());
    let without_figures =
        |part: &Captures| pattern!(r"\d+").replace_all(&part[0], "#").into_owned();
    line = pattern!(r"(Metaspace|class space)[^\]]*").replace_all(&line, without_figures).into();

    let loose = [
        pattern!(r"(?<figure>\d+)(?<unit>[KM])(?<after>->|\()"),
        pattern!(r"(?<before>->|used )(?<figure>\d+)(?<unit>[KM])"),
        pattern!(r"(?<before>space (?<capacity>\d+)K,) +(?<figure>\d+)(?<unit>%)"),
        pattern!(r" +(?<figure>\d+)(?<after> bytes,) +(?<total>\d+) total$"),
    ];
    let mut figures = Vec::new();
    for pattern in loose {
        let take = |found: &Captures| {
            let part = |name| found.name(name).map_or("", |part| part.as_str());
            let slack = match part("unit") {
                "K" => TOLERANCE >> 10,
                "M" => TOLERANCE.div_ceil(1 << 20),
                "%" => (100 * (TOLERANCE >> 10)).div_ceil(number(part("capacity"))),
                _ => TOLERANCE,
            };
            let texts = [part("figure"), part("total")].into_iter().filter(|text| !text.is_empty());
            figures.extend(texts.map(|text| (number(text), slack)));
            format!("{}#{}{}", part("before"), part("unit"), part("after"))
        };
        line = pattern.replace_all(&line, take).into();
    }
    (line, figures)
}

fn number(digits: &str) -> u64 {
    digits.parse().unwrap()
}

#[test]
fn used_sizes_and_times_may_differ_and_nothing_else() {
    let line = "[0.1s][info ][gc  ] GC(0) DefNew: 8000K(9216K)->600K(9216K) 9M->1M(19M) 1.5ms eden space 8192K,  50% used";
    for (part, other, is_alike) in [
        ("8000K", "6464K", true),
        ("8000K", "6463K", false),
        ("600K", "2137K", false),
        (" 9M", " 7M", true),
        (" 9M", " 6M", false),
        (" 50%", "69%", true),
        (" 50%", "70%", false),
        ("1.5ms", "20.25ms", true),
        ("[info ][gc  ]", "[info][gc]", true),
        ("(9216K)-", "(9215K)-", false),
        ("(19M)", "(20M)", false),
        ("8192K", "8191K", false),
        ("GC(0)", "GC(1)", false),
    ] {
        assert_eq!(are_alike(line, &line.replace(part, other)), is_alike, "{other}");
    }
}

#[test]
fn only_the_librarys_frames_and_small_ages_are_dropped() {
    let noise = "a\n\tat java.base/java.lang.A.b(A.java:1)\n\t... 3 more\n- age   1:     400000 bytes,     400000 total\n";
    assert_eq!(difference(noise, "a  \n"), None);
    assert!(difference("a\n\tat p.A.b(A.java:1)\n", "a\n").is_some());
    assert!(difference("", "- age   1:    4000000 bytes,    4000000 total\n").is_some());
}
