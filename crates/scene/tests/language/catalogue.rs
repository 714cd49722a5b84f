//! Every message of the scene language can be told in every language.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use heaplab_heap::message::{Argument, Message};

const CRATE: &str = env!("CARGO_MANIFEST_DIR");

fn entries(file: &str) -> BTreeMap<String, String> {
    let text = fs::read_to_string(format!("{CRATE}/../picture/locales/{file}.toml")).unwrap();
    let pairs = text.lines().filter_map(|line| line.strip_prefix('"')?.split_once("\" = \""));
    pairs.map(|(key, words)| (key.into(), words.trim_end_matches('"').into())).collect()
}

/// Only English has singulars, and the code names their plurals.
fn without_singulars(file: &str) -> BTreeMap<String, String> {
    entries(file).into_iter().filter(|(key, _)| !key.ends_with("_one")).collect()
}

fn holes(words: &str) -> BTreeSet<&str> {
    words.split("%{").skip(1).filter_map(|rest| rest.split('}').next()).collect()
}

pub fn english(message: &Message) -> String {
    let file = if message.key.starts_with("flags.") { "flags.en" } else { "scene.en" };
    let mut words = entries(file).remove(message.key).expect(message.key);
    for (hole, argument) in &message.arguments {
        words = words.replace(&format!("%{{{hole}}}"), &spelt(argument));
    }
    assert!(holes(&words).is_empty(), "{words}");
    words
}

fn spelt(argument: &Argument) -> String {
    match argument {
        Argument::Text(text) | Argument::Object(text) => text.clone(),
        Argument::Phrase(phrase) => english(phrase),
        Argument::List(items) => items.iter().map(spelt).collect::<Vec<_>>().join(", "),
    }
}

fn keys_in(path: &Path) -> BTreeSet<String> {
    if let Ok(folder) = fs::read_dir(path) {
        return folder.flat_map(|entry| keys_in(&entry.unwrap().path())).collect();
    }
    let is_key = |text: &&str| {
        text.split_once('.')
            .is_some_and(|(group, _)| ["scene", "claim", "gesture"].contains(&group))
    };
    fs::read_to_string(path).unwrap().split('"').filter(is_key).map(String::from).collect()
}

#[test]
fn the_catalogue_has_just_the_keys_that_the_code_uses() {
    let listed: BTreeSet<_> = without_singulars("scene.en").into_keys().collect();
    assert_eq!(listed, keys_in(&Path::new(CRATE).join("src")));
}

#[test]
fn each_translation_has_the_same_keys_and_holes() {
    let english = without_singulars("scene.en");
    for other in ["scene.zh-Hans", "scene.zh-Hant"].map(entries) {
        assert!(english.keys().eq(other.keys()));
        for (key, words) in &english {
            assert_eq!(holes(words), holes(&other[key]), "{key}");
        }
    }
}
