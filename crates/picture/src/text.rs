//! How wide text is, without a font: generous for the system fonts that the page uses.

pub const SMALL: f32 = 12.0;

/// In pixels, at this font size.
pub fn width(text: &str, size: f32) -> f32 {
    let em = |character: char| match character {
        'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | '\'' | '|' | ' ' => 0.28,
        'f' | 'r' | 't' | '(' | ')' | '[' | ']' | '/' | '-' | '·' => 0.38,
        'm' | 'w' | 'M' | 'W' => 0.88,
        'A'..='Z' | '×' => 0.68,
        _ if character < '\u{1100}' => 0.58,
        _ => 1.0,
    };
    text.chars().map(em).sum::<f32>() * size
}

/// Bold text is as wide as plain text this much larger.
pub const BOLD: f32 = 1.07;

/// The text, or as much of both its ends as fits: names in a family differ at the end.
pub fn fit(text: &str, size: f32, room: f32) -> String {
    if width(text, size) <= room {
        return text.to_owned();
    }
    let characters: Vec<char> = text.chars().collect();
    let shortened = |keep: usize| {
        let (head, tail) = (keep - keep / 3, keep / 3);
        let end = &characters[characters.len() - tail..];
        characters[..head].iter().chain(&['…']).chain(end).collect::<String>()
    };
    let candidates = (1..characters.len().min(40)).rev().map(shortened);
    candidates.into_iter().find(|text| width(text, size) <= room).unwrap_or_else(|| "…".into())
}

/// The first of these that fits in small type, or else the last, shortened.
pub(crate) fn first_fit(choices: &[String], room: f32) -> String {
    let fitting = choices.iter().find(|text| width(text, SMALL) <= room);
    fit(fitting.or(choices.last()).map_or("", String::as_str), SMALL, room)
}
