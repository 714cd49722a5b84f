//! Which parts of a line to colour.

use std::ops::Range;

use crate::parse::words::{KEYWORDS, caption, split};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Keyword,
    Number,
    Caption,
    Comment,
}

/// Byte ranges in order. What lies between them is plain.
pub fn highlight(line: &str) -> Vec<(Range<usize>, Style)> {
    let (tokens, mut comment) = split(line, 1);
    let mut styles = Vec::new();
    if let Some(say) = tokens.first().filter(|first| first.is("say")) {
        let text = caption(line, say.bytes.end);
        comment = text.end;
        styles.extend([(say.bytes.clone(), Style::Keyword), (text, Style::Caption)]);
    } else {
        let mut names_a_root = false;
        for token in tokens {
            if KEYWORDS.contains(&&*token.text) && !names_a_root {
                styles.push((token.bytes.clone(), Style::Keyword));
            } else if token.text.starts_with(|first: char| first.is_ascii_digit()) {
                styles.push((token.bytes.clone(), Style::Number));
            }
            names_a_root = matches!(&*token.text, "local" | "static" | "const" | "jni" | "call");
        }
    }
    styles.push((comment..line.len(), Style::Comment));
    styles.retain(|(range, _)| !range.is_empty());
    styles
}
