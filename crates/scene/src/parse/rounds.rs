//! `$i` in a name: the round of the innermost loop. `$(i-1)` and `$(i+1)` are its neighbours.

use std::fmt::Write;

/// The first use of the round in `text`: what comes before it, its offset, and what comes after.
fn find(text: &str) -> Option<(&str, i64, &str)> {
    text.match_indices('$').find_map(|(at, _)| {
        let (before, rest) = (&text[..at], &text[at + 1..]);
        if let Some(after) = rest.strip_prefix('i') {
            return Some((before, 0, after));
        }
        let rest = rest.strip_prefix("(i")?;
        let close = rest.bytes().take(12).position(|byte| byte == b')')?;
        let offset: i32 = match &rest[..close] {
            "" => 0,
            signed if signed.starts_with(['+', '-']) => signed.parse().ok()?,
            _ => return None,
        };
        Some((before, offset.into(), &rest[close + 1..]))
    })
}

pub(crate) fn uses_round(text: &str) -> bool {
    find(text).is_some()
}

pub(crate) fn with_round(mut text: &str, round: u32) -> String {
    let mut name = String::with_capacity(text.len() + 8);
    while let Some((before, offset, after)) = find(text) {
        let _ = write!(name, "{before}{}", i64::from(round) + offset);
        text = after;
    }
    name + text
}

/// The name with each use of the round blotted out by digits, so that columns stay as they are.
pub(super) fn masked(mut text: &str) -> String {
    let mut name = String::with_capacity(text.len());
    while let Some((before, _, after)) = find(text) {
        name += before;
        name.extend(std::iter::repeat_n('0', text.len() - before.len() - after.len()));
        text = after;
    }
    name + text
}
