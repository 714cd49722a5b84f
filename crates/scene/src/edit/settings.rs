//! The gestures that change `jdk` and `flags` lines.
//!
//! They work on the text alone, so they can mend a setting that is a mistake.

use std::cmp::Ordering;

use heaplab_heap::flags::setting;
use heaplab_heap::jdk::Jdk;

use super::Edit;
use super::draft::Draft;
use crate::parse::numbers::size;
use crate::parse::settings::flags;
use crate::parse::tokens::is_blank;

pub(super) fn set_jdk(mut draft: Draft, jdk: Jdk) -> Edit {
    let statement = format!("jdk {jdk}");
    let lines = draft.lines_of(&["jdk"]);
    for &line in &lines {
        let words = draft.words(line).map(|word| word.bytes);
        let all = words.reduce(|first, last| first.start..last.end).unwrap_or_default();
        draft.splice(line, &[(all, &statement)]);
    }
    let line = lines.first().copied().unwrap_or_else(|| add_line(&mut draft, statement));
    draft.finish(line)
}

pub(super) fn set_flag(mut draft: Draft, flag: &str) -> Edit {
    // A pasted line break must not start another statement.
    let flag = flag.split(is_blank).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let sets = setting(&flag);
    if let Some((other, moved)) = pushed_bound(&draft, &flag) {
        replace(&mut draft, |old| setting(old) == Some(other), &moved);
    }
    let is_old = |old: &str| old == flag || (sets.is_some() && setting(old) == sets);
    let line = replace(&mut draft, is_old, &flag);
    draft.finish(line)
}

/// The JVM refuses an `-Xms` above `-Xmx`, so moving one past the other takes the other along.
/// Returns the other's setting and its new flag.
fn pushed_bound(draft: &Draft, flag: &str) -> Option<(&'static str, String)> {
    let size_in = |flag: &str| size(flag.trim_start_matches(|c: char| !c.is_ascii_digit()));
    let (other, spelling, conflict) = match setting(flag)? {
        "MaxHeapSize" => ("InitialHeapSize", "-Xms", Ordering::Less),
        "InitialHeapSize" => ("MaxHeapSize", "-Xmx", Ordering::Greater),
        _ => return None,
    };
    let lines = draft.lines_of(&["flags"]).into_iter();
    let all = lines.flat_map(|line| flags(draft.words(line).skip(1)));
    let old = all.filter(|old| setting(&old.text) == Some(other)).last()?;
    let new = size_in(flag)?;
    (new.cmp(&size_in(&old.text)?) == conflict).then(|| (other, format!("{spelling}{new}")))
}

pub(super) fn remove_flag(mut draft: Draft, sets: &str) -> Edit {
    let line = replace(&mut draft, |old| setting(old) == Some(sets), "");
    draft.finish(line)
}

/// Puts `new`, which may be empty, where the last flag that `matches` stood, and drops the others.
/// Returns the line that it wrote.
fn replace(draft: &mut Draft, matches: impl Fn(&str) -> bool, new: &str) -> u32 {
    let lines = draft.lines_of(&["flags"]);
    let (mut written, mut emptied) = (None, Vec::new());
    let spaced = format!(" {new}");
    for &line in lines.iter().rev() {
        // Each flag is dropped with the blanks before it.
        let mut words = draft.words(line);
        let mut end = words.next().map_or(0, |keyword| keyword.bytes.end);
        let (mut changes, mut others) = (Vec::new(), 0);
        for flag in flags(words) {
            match matches(&flag.text) {
                true => changes.push((end..flag.bytes.end, "")),
                false => others += 1,
            }
            end = flag.bytes.end;
        }
        let Some((_, text)) = changes.last_mut() else { continue };
        if written.is_none() && !new.is_empty() {
            *text = &spaced;
        } else if others == 0 {
            emptied.push(line);
        }
        written.get_or_insert(line);
        draft.splice(line, &changes);
    }
    emptied.reverse();
    draft.erase(&emptied);

    match (written, lines.last()) {
        (Some(line), _) => line - emptied.partition_point(|&erased| erased < line) as u32,
        (None, _) if new.is_empty() => lines.last().copied().unwrap_or(1),
        (None, Some(&line)) => {
            let end = draft.words(line).last().map_or(0, |word| word.bytes.end);
            draft.splice(line, &[(end..end, &spaced)]);
            line
        }
        (None, None) => add_line(draft, format!("flags {new}")),
    }
}

/// Adds a setting at the top: below the heading, and below a `jdk` that opens the scene.
fn add_line(draft: &mut Draft, statement: String) -> u32 {
    let first = (1..=draft.last_line()).find_map(|line| draft.words(line).next());
    let after = first.filter(|word| word.is("jdk")).map_or(draft.heading(), |word| word.span.line);
    draft.insert(after, statement);
    after + 1
}
