//! The captioned scenes in `www/examples`, which the page offers.

use std::fs;
use std::path::Path;

use heaplab_picture::Language;
use heaplab_picture::examples::{Example, translate};
use heaplab_scene::Scene;
use heaplab_timeline::Machine;

/// What fits in the three lines that a phone has for a sentence.
const LONGEST_CAPTION: usize = 130;
const TRANSLATIONS: [&str; 2] = ["#zh-Hans ", "#zh-Hant "];

/// Each example's name and text.
fn examples() -> Vec<(String, String)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../www/examples");
    let examples: Vec<_> = (fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()))
        .filter(|path| path.extension().is_some_and(|extension| extension == "heap"))
        .map(|path| (path.file_stem().unwrap().display().to_string(), fs::read_to_string(path)))
        .map(|(name, text)| (name, text.unwrap()))
        .collect();
    assert!(examples.len() >= 12, "only {} examples were found", examples.len());
    examples
}

fn example(name: &str) -> String {
    examples().into_iter().find(|example| example.0 == name).expect(name).1
}

/// The text up to `start`, where the reader begins.
fn set_up(text: &str) -> &str {
    text.split_once("\nstart\n").expect("a start line").0
}

fn assert_holds(name: &str, text: &str) {
    let scene = Scene::check(text);
    let verdict = scene.verdict();
    assert_eq!(verdict.mistake, None, "{name}");
    assert_eq!(verdict.failures, [], "{name}");
    assert_eq!(scene.program().remarks, [], "{name}");
    assert!(verdict.claims >= 2, "{name} proves too little");
}

#[test]
fn every_example_runs_and_its_claims_hold() {
    for (name, text) in examples() {
        assert_holds(&name, &text);
    }
}

#[test]
fn the_title_and_every_caption_are_followed_by_their_translations() {
    for (name, text) in examples() {
        let lines: Vec<&str> = text.lines().collect();
        assert!(lines[0].starts_with("# "), "{name} has no title");
        let originals: Vec<_> =
            (0..lines.len()).filter(|&at| at == 0 || lines[at].starts_with("say ")).collect();
        for (offset, prefix) in (1..).zip(TRANSLATIONS) {
            for at in &originals {
                let words = lines.get(at + offset).and_then(|line| line.strip_prefix(prefix));
                let words = words.unwrap_or_else(|| panic!("{name}:{}: no {prefix}", at + 1));
                assert!(!words.is_ascii(), "{name}: {words}");
                assert_eq!(words.matches('`').count() % 2, 0, "{name}: {words}");
            }
            assert_eq!(text.matches(prefix).count(), originals.len(), "{name}: a stray {prefix}");
        }
    }
}

#[test]
fn every_example_opens_on_a_caption_and_fits_a_phone() {
    for (name, text) in examples() {
        let opening = set_up(&text).lines().rfind(|line| !line.starts_with('#'));
        assert!(opening.unwrap().starts_with("say "), "{name}");
        for caption in text.lines().filter_map(|line| line.strip_prefix("say ")) {
            assert!(caption.chars().count() <= LONGEST_CAPTION, "{name}: {caption}");
        }
    }
}

#[test]
fn a_first_visit_shows_four_objects_and_its_prompt_frees_two() {
    let text = example("first-visit");
    assert_eq!(Scene::check(&text).heap().objects().iter().count(), 4);
    let answer = "Cart.item = null
                  gc minor
                  expect Item collected
                  expect Photo collected
                  expect Cart in survivor
                  expect Shop in survivor";
    assert_holds("first-visit", &(text + answer));
}

#[test]
fn growth_needs_no_collection_with_the_flag_that_it_suggests() {
    let text = example("growth").replace("flags -Xms6m", "flags -Xms24m");
    let statements: Vec<_> = text.lines().filter(|line| !line.starts_with("expect")).collect();
    assert_holds(
        "growth",
        &(statements.join("\n") + "\nexpect minor count 0\nexpect full count 0"),
    );
}

#[test]
fn every_file_is_built_in_under_its_own_name() {
    for (name, text) in examples() {
        let built_in = Example::all().find(|example| example.name() == name);
        assert_eq!(built_in.map(Example::source), Some(&*text));
    }
}

#[test]
fn an_edited_example_changes_language_and_keeps_its_edit() {
    let edited = |language| Example::FIRST_VISIT.text(language) + "say Mine\n";
    let chinese = edited(Language::Traditional);
    assert!(chinese.contains("say 剪斷"));
    assert_eq!(translate(&edited(Language::English), Language::Traditional), chinese);
}
