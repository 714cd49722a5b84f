//! Names that a scene has not used, and will not use.
//!
//! They are read from the text and not from the program, which stops at the first mistake and
//! learns what `$i` spells only as it runs.

use rustc_hash::FxHashSet;

use super::draft::Draft;

#[derive(Default)]
pub(super) struct Fresh {
    used: FxHashSet<String>,
    /// Stems that a loop numbers, such as `Node` in `Node$i`.
    numbered: FxHashSet<String>,
}

impl Fresh {
    pub fn of(draft: &Draft) -> Fresh {
        // A line that is set aside keeps its names, for it may come back.
        let mut draft = draft.clone();
        for line in draft.lines_set_aside() {
            draft.bring_back(line);
        }
        let mut fresh = Fresh::default();
        for line in 1..=draft.last_line() {
            let mut words = draft.words(line).peekable();
            if words.peek().is_some_and(|first| first.is_any(&["say", "flags"])) {
                continue;
            }
            for word in words {
                for name in word.text.split(['.', '[', '(']) {
                    match name.split_once('$') {
                        Some((before, _)) => fresh.numbered.insert(stem(before).to_owned()),
                        None => fresh.used.insert(name.to_owned()),
                    };
                }
            }
        }
        fresh
    }

    /// `A` to `Z`, and then `Obj`, `Obj2` and so on. `Q` is left for the queue.
    pub fn object(&self) -> String {
        let mut letters = ('A'..='Z').filter(|&letter| letter != 'Q').map(String::from);
        letters.find(|name| !self.used.contains(name)).unwrap_or_else(|| self.like("Obj"))
    }

    /// `wish` itself, or else `wish` with a number.
    pub fn like(&self, wish: &str) -> String {
        let mut wish = wish.to_owned();
        let is_free = |name: &String| !self.used.contains(name);
        if is_free(&wish) && stem(&wish) == wish {
            return wish;
        }
        while self.numbered.contains(stem(&wish)) {
            wish.push('_');
        }
        numbered(&wish).find(is_free).unwrap_or_default()
    }
}

fn stem(name: &str) -> &str {
    name.trim_end_matches(|last: char| last.is_ascii_digit())
}

/// `ref`, `ref2`, `ref3` and so on.
pub(super) fn numbered(stem: &str) -> impl Iterator<Item = String> {
    std::iter::once(stem.to_owned()).chain((2..).map(move |number| format!("{stem}{number}")))
}
