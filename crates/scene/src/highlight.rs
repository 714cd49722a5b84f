//! Which parts of a line to colour.

use std::ops::Range;

use crate::parse::tokens::{KEYWORDS, caption, comment_start, tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Keyword,
    Number,
    Caption,
    Comment,
}

/// Byte ranges in order. What lies between them is plain.
pub fn highlight(line: &str) -> Vec<(Range<usize>, Style)> {
    let mut comment = comment_start(line);
    let mut styles = Vec::new();
    if let Some(say) = tokens(line, 1).next().filter(|first| first.is("say")) {
        let text = caption(line, say.bytes.end);
        comment = text.end + comment_start(&line[text.end..]);
        styles.extend([(say.bytes.clone(), Style::Keyword), (text, Style::Caption)]);
    } else {
        let mut names_a_root = false;
        for (index, token) in tokens(line, 1).enumerate() {
            // No line starts with an object's name, so there the letter case cannot matter.
            let opens_line = index == 0 && (token.is_any(KEYWORDS) || token.is("example"));
            let is_keyword = opens_line || KEYWORDS.contains(&&*token.text);
            if is_keyword && !names_a_root {
                styles.push((token.bytes.clone(), Style::Keyword));
            } else if token.text.starts_with(|first: char| first.is_ascii_digit()) {
                styles.push((token.bytes.clone(), Style::Number));
            }
            names_a_root = is_keyword
                && !names_a_root
                && token.is_any(&["local", "static", "const", "jni", "call", "example"]);
        }
    }
    styles.push((comment..line.len(), Style::Comment));
    styles.retain(|(range, _)| !range.is_empty());
    styles
}
