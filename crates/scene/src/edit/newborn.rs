//! An object made by a bare `new`, whose first arrow is being drawn.
//!
//! Java cannot store an object that it has already let go of, so the `new` moves into the store.

use heaplab_timeline::Machine;

use super::draft::Draft;
use super::landing::Landing;
use super::lookahead::run_through;
use crate::run::Scene;
use crate::syntax::Kind;

/// The line of the object's bare `new`, if nothing down to the landing depends on its being there.
pub(super) fn movable_line(name: &str, draft: &Draft, landing: &Landing) -> Option<u32> {
    let (scene, program) = (&*landing.scene, landing.scene.program());
    let birth = scene.birth_line(name)?;
    let is_bare = matches!(program.statement_on(birth)?.kind, Kind::New(_));
    let is_mentioned = (birth + 1..=landing.after).any(|line| mentions(draft, line, name));
    if !is_bare || is_mentioned || program.is_in_loop(birth) {
        return None;
    }
    let mut at_birth = scene.restarted();
    run_through(&mut at_birth, birth);
    at_birth.object(name)?;
    (collections(&at_birth) == collections(scene) && !scene.heap().is_collecting()).then_some(birth)
}

/// A caption counts, and so does a word with `$i` that might spell the name.
fn mentions(draft: &Draft, line: u32, name: &str) -> bool {
    let is_it = |part: &str| match part.split_once('$') {
        Some((stem, _)) => name.starts_with(stem),
        None => part == name,
    };
    let is_between_names = |it: char| !it.is_alphanumeric() && it != '_' && it != '$';
    draft.words(line).any(|word| word.text.split(is_between_names).any(is_it))
}

fn collections(scene: &Scene) -> u64 {
    scene.heap().collector().minor_count() + scene.heap().collector().full_count()
}
