//! The gestures that change `jdk` and `flags` lines.
//!
//! They work on the text alone, so they can mend a setting that is a mistake. A flag that the JVM
//! would refuse is written all the same, since its refusal is worth seeing.

use heaplab_heap::flags::setting;
use heaplab_heap::jdk::Jdk;

use super::Edit;
use super::draft::Draft;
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
    match lines.first() {
        Some(&line) => draft.finish(line),
        None => add_line(draft, statement),
    }
}

pub(super) fn set_flag(draft: Draft, flag: &str) -> Edit {
    // A pasted line break must not start another statement.
    let flag = flag.split(is_blank).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    let sets = setting(&flag);
    replace(draft, |old| old == flag || (sets.is_some() && setting(old) == sets), &flag)
}

pub(super) fn remove_flag(draft: Draft, sets: &str) -> Edit {
    replace(draft, |old| setting(old) == Some(sets), "")
}

/// Puts `new`, which may be empty, where the last flag that `matches` stood, and drops the others.
fn replace(mut draft: Draft, matches: impl Fn(&str) -> bool, new: &str) -> Edit {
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
        (Some(line), _) => {
            let erased_above = emptied.partition_point(|&erased| erased < line) as u32;
            draft.finish(line - erased_above)
        }
        (None, _) if new.is_empty() => draft.finish(lines.last().copied().unwrap_or(1)),
        (None, Some(&line)) => {
            let end = draft.words(line).last().map_or(0, |word| word.bytes.end);
            draft.splice(line, &[(end..end, &spaced)]);
            draft.finish(line)
        }
        (None, None) => add_line(draft, format!("flags {new}")),
    }
}

/// Adds a setting at the top: below the heading, and below a `jdk` that opens the scene.
fn add_line(mut draft: Draft, statement: String) -> Edit {
    let first = (1..=draft.last_line()).find_map(|line| draft.words(line).next());
    let after = first.filter(|word| word.is("jdk")).map_or(draft.heading(), |word| word.span.line);
    draft.insert(after, statement);
    draft.finish(after + 1)
}
