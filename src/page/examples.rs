//! The built-in scenes of `www/examples`.
//!
//! A file's title and each of its captions is followed by its translations, as comments. Its
//! claims are for the tests, and are left out here: a reader who changes the scene is not wrong.

use heaplab_picture::Language;
use heaplab_picture::narration::caption::translation;

macro_rules! examples {
    ($($name:literal),* $(,)?) => {
        [$(include_str!(concat!("../../www/examples/", $name, ".heap"))),*]
    };
}

/// In the order of the menu. The first is what a first visit shows.
#[rustfmt::skip]
const FILES: [&str; 18] = examples![
    "first-visit", "roots", "cycle", "leak", "strengths", "soft-cache", "weak", "phantom",
    "resurrection", "blocked-finalizer", "eden-fills", "ageing", "dynamic-threshold",
    "large-object", "guarantee", "card-table", "compaction", "growth",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example(usize);

impl Example {
    pub const FIRST_VISIT: Example = Example(0);

    pub fn all() -> impl Iterator<Item = Example> {
        (0..FILES.len()).map(Example)
    }

    pub fn title(self, language: Language) -> String {
        let heading = self.lines(language).next().unwrap_or_default();
        heading.trim_start_matches("# ").to_owned()
    }

    pub fn text(self, language: Language) -> String {
        self.lines(language).map(|line| line + "\n").collect()
    }

    /// As many in each language.
    fn lines(self, language: Language) -> impl Iterator<Item = String> {
        let all: Vec<&str> = FILES[self.0].lines().collect();
        (0..all.len()).filter_map(move |index| {
            let is_hidden =
                |line: &str| line.starts_with("#zh-") || line.trim().starts_with("expect ");
            let line = Some(all[index]).filter(|line| !is_hidden(line))?;
            Some(match (line.split_once(' '), translation(&all[index + 1..], language)) {
                (Some((opening, _)), Some(words)) => format!("{opening} {words}"),
                _ => line.to_owned(),
            })
        })
    }
}

/// Puts the lines that came from an example into this language, and leaves the reader's own.
pub fn translate(text: &str, to: Language) -> String {
    let sources = Example::all().flat_map(|example| Language::ALL.map(|from| (example, from)));
    let pairs = sources.flat_map(|(example, from)| example.lines(from).zip(example.lines(to)));
    let pairs: rustc_hash::FxHashMap<_, _> = pairs.filter(|(old, new)| old != new).collect();
    let lines = text.split('\n').map(|line| pairs.get(line).map_or(line, String::as_str));
    lines.collect::<Vec<_>>().join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_is_in_the_menu() {
        let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/www/examples");
        for entry in std::fs::read_dir(folder).unwrap() {
            let path = entry.unwrap().path();
            assert!(FILES.contains(&&*std::fs::read_to_string(&path).unwrap()), "{path:?}");
        }
    }

    #[test]
    fn an_edited_example_changes_language_and_keeps_its_edit() {
        let edited = |language| Example::FIRST_VISIT.text(language) + "say Mine\n";
        let [english, chinese] = [Language::English, Language::Traditional];
        assert!(edited(chinese).contains("say 剪斷"));
        assert_eq!(translate(&edited(english), chinese), edited(chinese));
    }
}
