//! Where a new line goes, and how the scene will stand when that line runs.
//!
//! The reader may be in the middle of a collection or a loop. The line goes after it, and by then
//! an object that is still on screen may be gone.

use std::borrow::Cow;

use heaplab_timeline::Machine;
use heaplab_timeline::machine::Position;

use super::draft::Draft;
use super::lookahead::run_through;
use crate::run::Scene;
use crate::syntax::{Kind, Program};

/// A larger scene takes longer to copy than a gesture can wait.
const MAX_FOOTPRINT: usize = 8 << 20;

pub(super) struct Landing<'a> {
    /// The new line follows this one.
    pub after: u32,
    /// The scene by then, or as near to then as there was time to run it.
    pub scene: Cow<'a, Scene>,
}

impl<'a> Landing<'a> {
    pub fn of(draft: &Draft, shown: &'a Scene, position: Position) -> Landing<'a> {
        let after = last_line_shown(draft, shown.program(), position.top_line());
        let mut scene = Cow::Borrowed(shown);
        if shown.footprint() <= MAX_FOOTPRINT {
            run_through(scene.to_mut(), after);
        }
        Landing { after, scene }
    }

    /// The line of a mistake that would keep the new line from running.
    pub fn mistake(&self) -> Option<u32> {
        let mistakes = [&self.scene.verdict().mistake, &self.scene.program().mistake];
        let mut lines = mistakes.into_iter().flatten().map(|mistake| mistake.span.line);
        lines.find(|&line| line <= self.after)
    }
}

/// The last line that belongs to the statement shown: its loop's `end`, the claims about it, and
/// any `start` or `mark` before the next statement. It is never above `jdk` or `flags`.
fn last_line_shown(draft: &Draft, program: &Program, shown: u32) -> u32 {
    let mut next = match program.statement_on(shown).map(|statement| &statement.kind) {
        Some(&Kind::Repeat { after, .. }) => after,
        _ => program.index_from(shown + 1),
    };
    let Some(below) = program.statements.get(next..) else {
        // The loop has no end, for there is a mistake in it.
        return draft.last_line();
    };
    next += below.iter().take_while(|below| matches!(below.kind, Kind::Expect(_))).count();

    let last = program.statements[..next].last().map(|statement| statement.span.line);
    let following = program.statements.get(next).map(|statement| statement.span);
    let following = following.or(program.mistake.as_ref().map(|mistake| mistake.span));
    let markers = program.marks.iter().map(|&(_, line)| line).chain(program.start_line);
    let markers = markers.filter(|&line| following.is_none_or(|span| line < span.line));
    let settings = draft.lines_of(&["jdk", "flags"]).into_iter();
    let settings = settings.filter(|&line| program.first_allocation.is_none_or(|at| line < at));
    markers.chain(settings).chain(last).fold(draft.heading(), u32::max)
}
