//! The catalogues' keys are strings, so the compiler cannot check them. These tests do.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use heaplab_heap::message::Message;
use heaplab_picture::Language;

type Catalogue = BTreeMap<String, String>;

fn repository() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// The files under `folder` whose names have this ending, leaving out tests and builds.
fn files(folder: &Path, ending: &str) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path());
    let found = paths.flat_map(|path| match path.file_name().unwrap().to_str().unwrap() {
        "tests" | "benches" | "target" => Vec::new(),
        name if name.ends_with(ending) => vec![path],
        _ => files(&path, ending),
    });
    found.collect()
}

fn sources(ending: &str) -> Vec<PathBuf> {
    ["crates", "src"].iter().flat_map(|folder| files(&repository().join(folder), ending)).collect()
}

fn read(path: &Path) -> Catalogue {
    let text = fs::read_to_string(path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
    let mut catalogue: Catalogue = toml::from_str(&text).unwrap();
    catalogue.remove("_version");
    catalogue
}

fn english() -> Catalogue {
    let mut all = Catalogue::new();
    for (key, text) in sources(".en.toml").iter().flat_map(|path| read(path)) {
        assert_eq!(all.insert(key.clone(), text), None, "{key} is in two catalogues");
    }
    assert!(all.len() > 300, "only {} keys were found", all.len());
    all
}

fn holes(template: &str) -> BTreeSet<&str> {
    template.split("%{").skip(1).map(|rest| rest.split_once('}').expect(template).0).collect()
}

#[test]
fn every_key_and_hole_is_in_both_other_languages() {
    let mut faults = Vec::new();
    for path in sources(".en.toml") {
        let mut english = read(&path);
        english.retain(|key, _| !key.ends_with("_one"));
        for tag in [Language::Simplified, Language::Traditional].map(Language::tag) {
            let mut other = read(&path.with_extension("").with_extension(format!("{tag}.toml")));
            for (key, template) in &english {
                match other.remove(key) {
                    None => faults.push(format!("{tag} lacks {key}")),
                    Some(text) if holes(&text) != holes(template) => {
                        faults.push(format!("{tag} has other holes in {key}"));
                    }
                    Some(_) => {}
                }
            }
            other.retain(|key, _| !key.ends_with("_one"));
            faults.extend(other.keys().map(|key| format!("{tag} has a needless {key}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_singular_has_a_plural_whose_holes_it_shares() {
    let english = english();
    for (key, singular) in &english {
        if let Some(plural) = key.strip_suffix("_one") {
            let plural = english.get(plural).unwrap_or_else(|| panic!("{key} has no plural"));
            assert!(holes(singular).is_subset(&holes(plural)), "{key}");
        }
    }
}

#[test]
fn a_count_of_one_does_not_fall_back_to_english() {
    let roots = Message::new("gc.roots").with("count", 1);
    assert_eq!(Language::ALL.map(|language| language.text(&roots)), ["1 root", "1 个根", "1 個根"]);
}

#[test]
fn backticks_come_in_pairs() {
    for path in Language::ALL.iter().flat_map(|it| sources(&format!(".{}.toml", it.tag()))) {
        for (key, template) in read(&path) {
            assert_eq!(template.matches('`').count() % 2, 0, "{path:?}: {key}");
        }
    }
}

/// A string counts as a key if it is shaped like one, and starts as some key does.
#[test]
fn every_key_in_the_source_exists() {
    let english = english();
    let groups: BTreeSet<_> =
        english.keys().filter_map(|key| Some(key.split_once('.')?.0)).collect();
    let is_word = |word: &str| {
        !word.is_empty() && word.bytes().all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'_'))
    };
    let is_file = |text: &str| [".heap", ".json", ".svg"].iter().any(|end| text.ends_with(end));
    let is_key = |text: &&str| {
        let group = text.split_once('.').map(|(group, _)| group);
        group.is_some_and(|it| groups.contains(it))
            && text.split('.').all(is_word)
            && !is_file(text)
    };
    let (mut named, mut missing) = (0, Vec::new());
    // The JVM has no words of its own, and the names of its system properties look like keys.
    for path in sources(".rs").iter().filter(|it| !it.starts_with(repository().join("crates/jvm")))
    {
        let source = fs::read_to_string(path).unwrap();
        let made =
            source.split("Message::new(\"").skip(1).filter_map(|rest| rest.split('"').next());
        for key in source.split('"').filter(is_key).chain(made) {
            named += 1;
            missing.extend((!english.contains_key(key)).then(|| format!("{path:?}: {key}")));
        }
    }
    assert!(missing.is_empty(), "{missing:#?}");
    assert!(named > 300, "only {named} keys were found in the source");
}

/// The compiler's macro puts its keys together, so they are not found as whole strings.
#[test]
fn every_complaint_is_worded_with_the_holes_that_it_fills() {
    let english = english();
    let mut unused: BTreeSet<_> =
        english.keys().filter(|key| key.starts_with("compile.")).cloned().collect();
    let mut faults = Vec::new();
    for path in files(&repository().join("crates/javac"), ".rs")
        .iter()
        .filter(|it| !it.ends_with("problem.rs"))
    {
        for rest in fs::read_to_string(path).unwrap().split("complaint!(").skip(1) {
            let mut depth = 1;
            let closes = |character| {
                depth += i32::from(character == '(') - i32::from(character == ')');
                depth == 0
            };
            let call = rest.split(closes).next().unwrap();
            let names: Vec<_> =
                call.split(',').next().unwrap().split('"').skip(1).step_by(2).collect();
            for key in
                [format!("compile.{}", names[0]), format!("compile.{}_fix", names[names.len() - 1])]
            {
                unused.remove(&key);
                let is_filled = |hole: &&str| call.contains(&format!(" {hole} ="));
                if !english.get(&key).is_some_and(|text| holes(text).iter().all(is_filled)) {
                    faults.push(format!("{path:?}: {key}"));
                }
            }
        }
    }
    assert!(faults.is_empty() && unused.is_empty(), "{faults:#?}, unused: {unused:#?}");
}
