//! Something to tell the reader, as data. The catalogues in `picture` put it into a language.

/// A catalogue key and the values of its `%{name}` holes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    pub key: &'static str,
    pub arguments: Vec<(&'static str, Argument)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// Shown as it is, in every language.
    Text(String),
    /// The name of an object, which a view may turn into a link.
    Object(String),
    /// Words that are themselves translated.
    Phrase(Message),
    /// Joined as the language joins a list.
    List(Vec<Argument>),
}

impl Message {
    pub fn new(key: &'static str) -> Message {
        Message { key, arguments: Vec::new() }
    }

    pub fn with(self, name: &'static str, text: impl ToString) -> Message {
        self.with_argument(name, Argument::Text(text.to_string()))
    }

    pub fn with_phrase(self, name: &'static str, phrase: Message) -> Message {
        self.with_argument(name, Argument::Phrase(phrase))
    }

    pub fn with_argument(mut self, name: &'static str, argument: Argument) -> Message {
        self.arguments.push((name, argument));
        self
    }
}

/// The candidate that `word` most likely misspells, if any is near enough to suggest.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word = word.to_ascii_lowercase();
    let length = word.chars().count();
    let allowed = length.div_ceil(3).min(3);
    candidates
        .into_iter()
        .filter(|candidate| length <= 64 && candidate.chars().count().abs_diff(length) <= allowed)
        .map(|candidate| (strsim::osa_distance(&word, &candidate.to_ascii_lowercase()), candidate))
        .filter(|&(distance, _)| distance <= allowed && distance < length)
        .min()
        .map(|(_, candidate)| candidate)
}
