//! `example NAME`, which stands for a whole built-in scene. The caller knows which there are.

use super::tokens::tokens;
use super::words::{Parsed, Words};
use super::{MAX_SOURCE, MAX_WORDS, lines};
use crate::problem::{Span, quoted};

/// The name and its place, if `example` starts the text's only statement.
pub fn lone_example(text: &str) -> Parsed<Option<(String, Span)>> {
    let mut statements = (1..)
        .zip(lines(text))
        .map(|(number, line)| tokens(line, number).take(MAX_WORDS).collect::<Vec<_>>())
        .filter(|tokens| !tokens.is_empty());
    let Some(mut words) = statements.next().map(Words::new) else { return Ok(None) };
    if text.len() > MAX_SOURCE || !opens(&mut words) || statements.next().is_some() {
        return Ok(None);
    }
    let name = words.word("scene.wanted.name")?;
    words.finish()?;
    Ok(Some((quoted(&name.text), name.span)))
}

/// In `example = …` the word was meant as a variable.
pub(super) fn opens(words: &mut Words) -> bool {
    !words.sees(1, &["="]) && words.opens("example", "example weak")
}
