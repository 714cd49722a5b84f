//! `recorded/` holds what JDK 17's `javap -c -l -s -p` and `javap -v -p` print for `Hen$Layer`.

use heaplab_listing::javap::{Options, lines};

use super::*;

fn javap(bytes: &[u8], options: Options) -> Vec<String> {
    lines(&Listing::of(bytes.into()), options).into_iter().map(|line| line.text).collect()
}

const VERBOSE: Options =
    Options { code: false, lines: false, descriptors: false, private: true, verbose: true };

#[test]
fn code_and_its_tables_are_laid_out_as_javap_does() {
    let options =
        Options { code: true, lines: true, descriptors: true, private: true, verbose: false };
    assert_eq!(javap(LAYER, options).join("\n") + "\n", include_str!("../recorded/code.txt"));
}

#[test]
fn the_verbose_form_differs_from_javaps_only_in_annotations_and_needless_bounds() {
    let words = |line: &str| line.split_whitespace().collect::<Vec<_>>().join(" ");
    let ours: Vec<_> = javap(LAYER, VERBOSE).iter().map(|line| words(line)).collect();
    let is_annotation = |line: &String| {
        line.contains("[I#") || ["Hen$Ring(", "numbers=[7]", ")"].contains(&&**line)
    };
    let theirs = include_str!("../recorded/verbose.txt").replace(" extends java.lang.Object>", ">");
    let mut rest = ours.iter();
    for line in theirs.lines().map(words).filter(|line| !line.is_empty() && !is_annotation(line)) {
        assert!(rest.any(|own| *own == line), "{line}");
    }
}

#[test]
fn private_members_are_left_out_unless_asked_for() {
    let has_lambda = |private| {
        javap(LAYER, Options { private, ..Options::default() }).concat().contains("lambda$count$0")
    };
    assert_eq!([false, true].map(has_lambda), [false, true]);
}

#[test]
fn annotations_and_strings_are_written_as_in_source() {
    let text = [HEN, LAYER, RING].map(|class| javap(class, VERBOSE).join("\n")).concat();
    for part in [
        "@Hen$Ring(numbers={7})",
        "default_value: {1, 2}",
        "default_value: @java.lang.annotation.Retention(value=java.lang.annotation.RetentionPolicy.CLASS)",
        "default_value: void.class",
        r"ConstantValue: String a\u0000蛋🐔\ud800",
    ] {
        assert!(text.contains(part), "{part}");
    }
}
