//! The built-in scenes of `www/examples`.
//!
//! A file's title and each of its captions is followed by its translations, as comments.

use rustc_hash::FxHashMap;

use crate::Language;
use crate::narration::caption::translation;

macro_rules! examples {
    ($($name:literal),* $(,)?) => {
        [$(($name, include_str!(concat!("../../../www/examples/", $name, ".heap")))),*]
    };
}

/// In the order of the menu. Posts embed them by these names, so a name is never withdrawn.
#[rustfmt::skip]
const FILES: [(&str, &str); 18] = examples![
    "first-visit", "roots", "cycle", "leak", "strengths", "soft-cache", "weak", "phantom",
    "resurrection", "blocked-finalizer", "eden-fills", "ageing", "dynamic-threshold",
    "large-object", "guarantee", "card-table", "compaction", "growth",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example(usize);

impl Example {
    pub const FIRST_VISIT: Example = Example(0);

    pub fn all() -> impl Iterator<Item = Example> + Clone {
        (0..FILES.len()).map(Example)
    }

    pub fn name(self) -> &'static str {
        FILES[self.0].0
    }

    /// The file itself, with its claims and every translation.
    pub fn source(self) -> &'static str {
        FILES[self.0].1
    }

    pub fn title(self, language: Language) -> String {
        let heading = for_reader(self.source(), language).next().unwrap_or_default();
        heading.trim_start_matches("# ").to_owned()
    }

    pub fn text(self, language: Language) -> String {
        text_for_reader(self.source(), language)
    }
}

pub fn text_for_reader(source: &str, language: Language) -> String {
    for_reader(source, language).map(|line| line + "\n").collect()
}

/// An example's lines in one language, and as many in each. Its claims are for the tests, and are
/// left out: a reader who changes the scene is not wrong.
fn for_reader(source: &str, language: Language) -> impl Iterator<Item = String> {
    let all: Vec<&str> = source.lines().collect();
    (0..all.len()).filter_map(move |index| {
        let is_hidden = |line: &str| line.starts_with("#zh-") || line.trim().starts_with("expect ");
        let line = Some(all[index]).filter(|line| !is_hidden(line))?;
        Some(match (line.split_once(' '), translation(&all[index + 1..], language)) {
            (Some((opening, _)), Some(words)) => format!("{opening} {words}"),
            _ => line.to_owned(),
        })
    })
}

/// Puts the lines that came from an example into this language, and leaves the reader's own.
pub fn translate(text: &str, to: Language) -> String {
    let sources = Example::all().flat_map(|one| Language::ALL.map(|from| (one.source(), from)));
    let pairs =
        sources.flat_map(|(source, from)| for_reader(source, from).zip(for_reader(source, to)));
    let pairs: FxHashMap<_, _> = pairs.filter(|(old, new)| old != new).collect();
    let lines = text.split('\n').map(|line| pairs.get(line).map_or(line, String::as_str));
    lines.collect::<Vec<_>>().join("\n")
}
