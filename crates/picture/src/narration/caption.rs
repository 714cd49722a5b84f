//! An author's own caption, and the things that it names.

use heaplab_timeline::moment::Story;

use super::is_chinese;
use crate::Language;
use crate::words::Piece;

/// Text between backticks is code. All else is plain: a caption is never markup.
pub(super) fn pieces(caption: &str) -> Vec<Piece> {
    if caption.matches('`').count() % 2 == 1 {
        return vec![Piece::Text(caption.to_owned())];
    }
    let styles = [Piece::Text, Piece::Code].into_iter().cycle();
    caption.split('`').zip(styles).map(|(text, style)| style(text.to_owned())).collect()
}

/// A story's caption gives way to its translation, if the program's `lines` hold one.
pub fn translate<'a>(story: &mut Story, lines: impl Iterator<Item = &'a str>, language: Language) {
    if story.caption.is_some() {
        let below = lines.skip(story.step.position.line as usize).take(Language::ALL.len());
        if let Some(words) = translation(&below.collect::<Vec<_>>(), language) {
            story.caption = Some(words.into());
        }
    }
}

/// A caption's translation: a comment such as `#zh-Hans …` among those right `below` its line.
pub fn translation<'a>(below: &[&'a str], language: Language) -> Option<&'a str> {
    let comments = below.iter().take(Language::ALL.len());
    let mut comments = comments.map_while(|line| line.trim().strip_prefix('#'));
    comments.find_map(|comment| comment.strip_prefix(language.tag())?.strip_prefix(' '))
}

/// Whether the caption holds this name as a word of its own. Chinese has no spaces, so there a
/// change of script ends a word too. `List` does not count as named in `List.next`.
pub fn names(caption: &str, name: &str) -> bool {
    let is_wordy = |c: char| (c.is_alphanumeric() && !is_chinese(c)) || c == '_';
    caption.match_indices(name).any(|(at, _)| {
        let (before, after) = (&caption[..at], &caption[at + name.len()..]);
        let is_field =
            after.strip_prefix(['.', '[']).is_some_and(|rest| rest.starts_with(is_wordy));
        !(name.starts_with(is_wordy) && before.ends_with(is_wordy)
            || name.ends_with(is_wordy) && after.starts_with(is_wordy)
            || is_field)
    })
}
