//! `heaplab check post.md`.

use std::fs;
use std::path::Path;

use crate::{CYCLE, Outcome, assert_has, command, file, heaplab};

fn check(name: &str, post: &str) -> Outcome {
    heaplab(&["check", file(name, post)], "")
}

/// The `LINE:COLUMN` of each mistake.
fn places(outcome: &Outcome) -> Vec<&str> {
    let headings = outcome.stderr.lines().filter_map(|line| line.split_once(": error: "));
    headings.map(|(place, _)| place.split_once(':').unwrap().1).collect()
}

#[test]
fn every_scene_in_the_manual_holds() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let docs = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages = docs.filter(|path| path.extension().is_some_and(|it| it == "md"));
    let output = command(&["check"]).arg(root.join("README.md")).args(pages).output();
    let outcome = Outcome::from(output.unwrap());
    assert_eq!(outcome.code, 0, "{}", outcome.stderr);
    assert_has(&outcome.stdout, "README.md:");
    let reference = outcome.stdout.lines().filter(|line| line.contains("scenes.md:"));
    assert!(reference.filter(|line| line.contains(" hold")).count() > 10, "{}", outcome.stdout);
}

#[test]
fn each_block_is_a_scene_of_its_own() {
    let post = format!(
        "# Hens\n```heaplab\n{CYCLE}```\n~~~text\n# heaplab mark=before\n{CYCLE}expect Egg alive\n~~~\n\
         ```heaplab\nexample weak\n```\n"
    );
    let outcome = check("own.md", &post);
    assert_eq!(outcome.code, 1);
    assert!(outcome.stderr.starts_with("own.md:22: expect Egg alive: "), "{outcome:?}");
    assert_has(&outcome.stdout, "own.md:3: 2 of 2 claims hold\nown.md:13: 2 of 3 claims hold\n");
    assert_has(&outcome.stdout, "own.md:25 (example weak): ");
}

#[test]
fn places_are_the_files_in_any_container_and_with_any_line_ending() {
    let post = "---\ntitle: 堆\n---\n> 1. ```heaplab\n>    new A\n>\n>    gc minr\n>    ```\n\n\
        - item\n\n\t```heaplab\n\texample waek\n\t```\n\ntext\n\n    # heaplab\n    gc ful\n\n\
        ---\n```heaplab\nnew A\nnew A\n```\n---\n";
    for ending in ["\n", "\r\n", "\r"] {
        let outcome = check("places.MD", &format!("\u{feff}{}", post.replace('\n', ending)));
        assert_eq!(places(&outcome), ["7:9", "13:10", "19:8", "24:5"], "{}", outcome.stderr);
        assert_has(&outcome.stderr, "7 | >    gc minr\n  |         ^^^^\n");
        assert_has(&outcome.stderr, "on line 23");
    }
}

#[test]
fn what_is_only_shown_is_not_checked_and_nothing_to_check_is_no_pass() {
    let wrong = "```heaplab\nwrong\n```\n";
    let post = format!(
        "+++\n{wrong}+++\n````md\n{wrong}````\n<!--\n{wrong}-->\n\n    ```heaplab\n    wrong\n    ```\n\
         ```sh\n# heaplab-like\n```\n"
    );
    let outcome = check("shown.markdown", &post);
    assert_eq!((outcome.code, outcome.stderr.lines().count()), (2, 1), "{outcome:?}");
    assert_has(&outcome.stderr, "shown.markdown: warning: there is no scene block");
    let beside = heaplab(&["check", "shown.markdown", file("beside.heap", CYCLE)], "");
    assert_eq!((beside.code, beside.stderr), (0, outcome.stderr));
}

#[test]
fn options_are_checked() {
    let with = |options| check("options.md", &format!("```\n# heaplab {options}\n{CYCLE}```"));
    let right =
        with("lang=zh-TW theme=dark  mark=before panels=graph,log autoplay readonly predict");
    assert_eq!((right.code, &*right.stderr), (0, ""));
    for (option, help) in [
        ("autopaly", "`autoplay`?"),
        ("width=3", "lang, theme, mark"),
        ("theme=drak", "`dark`?"),
        ("lang=fr", "en, zh-Hans and zh-Hant"),
        ("panels=graph,stip", "`strip`?"),
        ("mark=befor", "`before`?"),
        ("mark", "`mark=…`"),
        ("readonly=true", "takes no value"),
    ] {
        let outcome = with(option);
        assert_eq!((outcome.code, places(&outcome)), (2, vec!["2:11"]), "{option}");
        assert_has(&outcome.stderr, help);
    }
}

#[test]
fn blocks_that_would_not_work_are_named() {
    let post = "```java\n// heaplab\nclass A {}\n```\n```heaplab autoplay\ngc full\n```\n\
        <details>\n```heaplab\ngc full\n```\n</details>\n";
    let outcome = check("broken.md", post);
    assert_eq!((outcome.code, places(&outcome)), (2, vec!["2:1", "5:1", "9:1"]));
    for part in ["This is Java", "`# heaplab autoplay`", "blank line"] {
        assert_has(&outcome.stderr, part);
    }
    assert_has(&heaplab(&["run", "broken.md"], "").stderr, "only `heaplab check` reads Markdown");
}

#[test]
fn mdx_has_fences_inside_components_at_any_depth() {
    let post = "<Tabs>\n```heaplab\nnew A\n\ngc minr\n```\n  <Tab>\n    ```heaplab\n    gc ful\n    ```\n  \
        </Tab>\n</Tabs>\n```heaplab\n<b>\n```\n";
    assert_eq!(places(&check("tabs.mdx", post)), ["5:4", "9:8", "14:1"]);
}
