//! Picks the flags out of one line of a comment, and tells a command line from talk about one.

use std::ops::Range;

use heaplab_heap::flags::configure_java;
use heaplab_heap::jdk::Jdk;

const DASHES: [char; 7] = ['-', '‐', '‑', '–', '—', '−', '－'];
/// The flags that start with neither `-X` nor `-D`, up to any colon or equals sign.
const OTHERS: [&str; 10] = [
    "-verbose",
    "-ea",
    "-da",
    "-enableassertions",
    "-disableassertions",
    "-server",
    "-client",
    "-noverify",
    "--add-opens",
    "--enable-preview",
];
const SIZES: [&str; 4] = ["-xms", "-xmx", "-xmn", "-xss"];
const PLACEHOLDERS: [&str; 8] = ["", "n", "x", "xx", "xxx", "size", "value", "path"];
/// Words that bring in flags to be used.
const LABELS: [&str; 14] = [
    "arg", "option", "flag", "param", "run with", "java ", "参数", "參數", "设置", "設定", "配置",
    "加上", "添加", "选项",
];
/// What a JVM's own output holds, which people paste under their flags.
const OUTPUT: [&str; 6] =
    ["warning:", "[warning]", "Unrecognized ", "Error:", "CommandLine flags", "is deprecated"];
const ALTERNATIVES: [&str; 5] = [" or ", " vs", "或", " / ", " | "];
/// Longer words are no flags, so no line costs more than its length.
const LONGEST: usize = 400;

/// A flag, and where it stands in its line.
pub type Found = (String, Range<usize>);

/// The runs of flags on a line. There are several if it offers alternatives.
pub fn runs(line: &str) -> Vec<Vec<Found>> {
    let (mut found, mut at) = (Vec::<Found>::new(), 0);
    while let Some(character) = line[at..].chars().next() {
        let is_inside_word = line[..at].ends_with(|c: char| c.is_ascii_alphanumeric() || c == '-');
        let flag = if is_inside_word { None } else { flag_at(&line[at..]) };
        let length = flag.as_ref().map_or(character.len_utf8(), |(_, length)| *length);
        found.extend(flag.map(|(text, _)| (text, at..at + length)));
        at += length;
    }
    if is_output(line, &found) || !is_instruction(line, &found) {
        return Vec::new();
    }
    let go_together = |(_, one): &Found, (_, next): &Found| {
        !ALTERNATIVES.iter().any(|word| line[one.end..next.start].contains(word))
    };
    found.chunk_by(go_together).map(<[Found]>::to_vec).collect()
}

/// `-XX:+PrintCommandLineFlags` lists flags that nobody typed, and sizes in bytes.
fn is_output(line: &str, found: &[Found]) -> bool {
    let has = |start| found.iter().any(|(flag, _)| flag.starts_with(start));
    OUTPUT.iter().any(|mark| line.contains(mark))
        || has("-XX:InitialHeapSize=") && has("-XX:+UseCompressedOops")
}

/// One flag in the middle of a sentence is only being talked about.
fn is_instruction(line: &str, found: &[Found]) -> bool {
    let [(_, only)] = found else { return true };
    let before = line[..only.start].replace("{@code", "").to_lowercase();
    let words = before.rsplit_once('>').map_or(&*before, |(_, after_tag)| after_tag);
    !words.contains(char::is_alphabetic)
        || words.trim_end_matches([' ', '\t', '`', '"']).ends_with([':', '：'])
        || LABELS.iter().any(|label| words.contains(label))
}

/// The flag that starts `text`, and how many bytes it takes there.
fn flag_at(text: &str) -> Option<(String, usize)> {
    if !text.starts_with(DASHES) && !text.starts_with("+XX") && !text.starts_with("XX:") {
        return None;
    }
    let (mut flag, mut length) = (String::new(), 0);
    for (offset, character) in text.char_indices().take(LONGEST) {
        let (lower, rest) = (flag.to_ascii_lowercase(), &text[offset..]);
        let next_word_starts = |c: fn(char) -> bool| rest.trim_start_matches(' ').starts_with(c);
        // What a Chinese keyboard or a stray space does to a flag cannot be typed in a shell, so it
        // is mended. Other slips are left for the JDK to refuse.
        match character {
            '：' if matches!(&*lower, "-xx" | "-verbose" | "-xlog") => flag.push(':'),
            '＋' if lower == "-xx:" => flag.push('+'),
            '＝' => flag.push('='),
            ' ' if lower == "-xx:" => continue,
            ' ' if SIZES.contains(&&*lower) && next_word_starts(|c| c.is_ascii_digit()) => continue,
            ' ' if flag == "--add-opens" => flag.push('='),
            _ if DASHES.contains(&character) && matches!(&*lower, "" | "-xx:") => flag.push('-'),
            '*' if rest.starts_with("*/") => break,
            ',' | ':' if !is_free_text(&flag) && flag.len() > "-verbose".len() => break,
            '/' if !is_free_text(&flag) => break,
            '<' | '>' | '{' | '}' | '(' | ')' | '[' | ']' | '`' | '"' | '\'' | ';' => break,
            _ if character.is_ascii_graphic() => flag.push(character),
            _ => break,
        }
        length = offset + character.len_utf8();
    }
    let kept = flag.trim_end_matches(['.', ',', ':', '!', '?', '\\']).len();
    length -= (flag.len() - kept).min(length);
    flag.truncate(kept);
    (text.is_char_boundary(length) && is_flag(&flag)).then_some((flag, length))
}

/// Whether the value may be a path or a list.
fn is_free_text(flag: &str) -> bool {
    ["-Xlog", "-D", "-Xbootclasspath", "-ea:", "-da:", "-enable", "-disable", "--add"]
        .iter()
        .any(|start| flag.starts_with(start))
        || flag
            .split_once('=')
            .is_some_and(|(_, value)| !value.starts_with(|c: char| c.is_ascii_digit()))
}

/// An option's bare name, or one with a placeholder, is a mention and sets nothing.
fn is_flag(word: &str) -> bool {
    let lower = word.to_ascii_lowercase();
    if lower.trim_start_matches(['-', '+']).starts_with("xx:") {
        let body = word.split_once(':').map_or("", |(_, body)| body);
        return match body.split_once('=') {
            Some((_, value)) => !PLACEHOLDERS.contains(&&*value.to_ascii_lowercase()),
            None if body.starts_with(['+', '-']) => body[1..].starts_with(char::is_alphabetic),
            None => is_switch(body),
        };
    }
    if let Some(size) = SIZES.iter().find_map(|name| lower.strip_prefix(name)) {
        return size.trim_start_matches(['=', ':']).starts_with(|c: char| c.is_ascii_digit());
    }
    let is_named = |start| {
        word.strip_prefix(start)
            .is_some_and(|name: &str| name.starts_with(|c: char| c.is_ascii_lowercase()))
    };
    // `-Xlint` and `-Xdiags` are javac's.
    is_named("-X") && word.len() > 4 && !["-Xlint", "-Xdiags"].iter().any(|it| word.starts_with(it))
        || is_named("-D") && word.contains('=')
        || OTHERS.contains(&word.split([':', '=']).next().unwrap_or(word))
}

fn is_switch(name: &str) -> bool {
    let flag = format!("-XX:-{name}");
    let is_taken = |jdk| configure_java(jdk, &[&flag]).err().is_none_or(|it| it.printed.is_empty());
    [Jdk::V8, Jdk::V25].into_iter().any(is_taken)
}
