//! Text as people really type and paste it runs just as clean text does.

use heaplab_scene::highlight::{Style, highlight};
use heaplab_timeline::Machine;

use crate::holds;

const CLEAN: &str = "jdk 17
flags -Xmx40m -Xmn20m -XX:+UseSerialGC -XX:SurvivorRatio=3
local list = new List 2m # the head
List[1] = weak new Image 512k finalize resurrect saved queue Q
gc minor
run finalizer
expect List in survivor
expect List[1] cleared
expect error none
";

#[track_caller]
fn same_as_clean(changes: &[(&str, &str)]) {
    let text = changes.iter().fold(CLEAN.to_owned(), |text, (clean, typed)| {
        assert!(text.contains(clean), "{clean}");
        text.replace(clean, typed)
    });
    let (typed, clean) = (holds(&text), holds(CLEAN));
    assert_eq!(typed.verdict(), clean.verdict());
    assert!(typed.heap() == clean.heap(), "{text}");
}

#[test]
fn line_ends_and_a_byte_order_mark_change_nothing() {
    same_as_clean(&[("\n", "\r\n"), ("jdk", "\u{feff}jdk")]);
    same_as_clean(&[("\n", "\r")]);
    same_as_clean(&[("\n", "  \n\n  ")]);
}

#[test]
fn any_kind_of_space_separates_words() {
    for space in ["\t", "   ", "\u{a0}", "\u{202f}", "\u{3000}", " \u{200b}"] {
        same_as_clean(&[(" ", space)]);
    }
    same_as_clean(&[(" = ", "=")]);
}

#[test]
fn keywords_may_be_in_any_letter_case() {
    same_as_clean(&[("jdk", "JDK"), ("flags", "Flags"), ("local", "LOCAL"), ("new", "New")]);
    same_as_clean(&[("weak", "WEAK"), ("finalize ", "Finalize "), ("queue", "Queue")]);
    same_as_clean(&[("gc minor", "GC Minor"), ("expect", "Expect"), ("survivor", "Survivor")]);
}

#[test]
fn a_unit_may_be_in_any_case_and_may_stand_apart() {
    for size in ["2M", "2mb", "2MB", "2 MB", "2 m", "2048 KB", "2097152", "2097152 B"] {
        same_as_clean(&[("2m", size)]);
    }
    same_as_clean(&[("-Xmx40m", "-Xmx40 MB"), ("-Xmn20m", "-Xmn20M")]);
}

#[test]
fn a_typographic_dash_may_start_a_flag() {
    for dash in ["‐", "‑", "‒", "–", "—", "−", "－"] {
        same_as_clean(&[("-", dash)]);
    }
}

#[test]
fn full_width_punctuation_reads_as_ascii() {
    same_as_clean(&[
        ("=", "＝"),
        ("[", "【"),
        ("]", "】"),
        ("#", "＃"),
        ("2m", "２ｍ"),
        (":", "："),
    ]);
}

#[test]
fn a_caption_keeps_its_text_up_to_a_hash_that_stands_alone() {
    let scene = holds("say  Object #1，in C#: x = y.  # why\nexpect error none");
    assert_eq!(scene.caption(1).as_deref(), Some("Object #1，in C#: x = y."));
}

#[test]
fn highlighting_tells_keywords_from_names_that_look_like_them() {
    let styled = |line: &'static str| -> Vec<_> {
        highlight(line).into_iter().map(|(bytes, style)| (&line[bytes], style)).collect()
    };
    use Style::{Caption, Comment, Keyword, Number};
    assert_eq!(
        styled("local old = new Old 2m # 注"),
        [("local", Keyword), ("new", Keyword), ("2m", Number), ("# 注", Comment)]
    );
    assert_eq!(styled("say new #1 # b"), [("say", Keyword), ("new #1", Caption), ("# b", Comment)]);
}
