//! Tries an edited scene out, so that a gesture does not leave a new mistake behind.
//!
//! A gesture that would itself be a mistake is refused. A later line that it merely undercuts, say
//! by letting that line's object die, is set aside as a comment, and comes back with the first
//! gesture that lets it run again. The parser and the runner are the judges, so that no rule is
//! written twice.

use std::cell::LazyCell;
use std::rc::Rc;

use heaplab_heap::message::Message;

use super::Edit;
use super::draft::Draft;
use super::lookahead::{exhausting_lines, run_through};
use crate::parse::{MAX_SOURCE, lines};
use crate::problem::Problem;
use crate::run::{MAX_MEMORY, Scene};
use crate::syntax::Program;

/// For all trials together. Past it, so much of the scene depends on the change that it is refused.
const MAX_WORK: usize = 2_000_000;

pub(super) fn settle(edit: Edit, old_text: &str, old: &Scene) -> Result<Edit, Message> {
    if edit.text == old_text {
        return Ok(edit);
    }
    let mut draft = Draft::new(&edit.text, edit.show);
    let growth = draft.last_line() as i32 - lines(old_text).count() as i32;
    // Nothing ran from the old text's own mistake on, so only a mistake above it is new.
    let frontier = |mistake: Option<&Problem>| match mistake.map(|mistake| mistake.span.line) {
        Some(line) if line < edit.line => line,
        Some(line) => line.saturating_add_signed(growth),
        None => u32::MAX,
    };

    let mut program = Program::parse(&edit.text);
    if let Some(mistake) = &program.mistake
        && (mistake.span.line < frontier(old.program().mistake.as_ref())
            || edit.text.len() > MAX_SOURCE)
    {
        return Err(mistake.message.clone());
    }

    let frontier = LazyCell::new(|| frontier(trial(old.restarted()).0.as_ref()));
    let mut earlier = draft.lines_set_aside();
    earlier.retain(|&line| line > edit.line && line < *frontier);
    if !earlier.is_empty() {
        earlier.iter().for_each(|&line| draft.bring_back(line));
        program = Program::parse(&draft.text());
    }

    let mut work = 0;
    while let (Some(mistake), spent) = trial(Scene::new(Rc::new(program), MAX_MEMORY))
        && mistake.span.line < *frontier
    {
        let line = mistake.span.line;
        work += spent + edit.text.len() / 4;
        if line == edit.line || work > MAX_WORK {
            return Err(mistake.message);
        }
        draft.set_aside(line);
        program = Program::parse(&draft.text());
    }
    Ok(draft.finish(edit.line))
}

/// The rewritten line if it ends in OutOfMemoryError, or else the first that did not before.
pub(super) fn new_exhaustion(edit: &Edit, old: &Scene) -> Option<u32> {
    let before = LazyCell::new(|| exhausting_lines(old.restarted()));
    let now = exhausting_lines(Scene::new(Rc::new(Program::parse(&edit.text)), MAX_MEMORY));
    now.into_iter().find(|line| *line == edit.line || !before.contains(line))
}

/// The first mistake that there was time to find, and the work that looking took.
fn trial(mut scene: Scene) -> (Option<Problem>, usize) {
    let work = run_through(&mut scene, u32::MAX);
    (scene.verdict().mistake.as_ref().or(scene.program().mistake.as_ref()).cloned(), work)
}
