//! Which steps of a run go into a picture.

use heaplab_heap::event::Event;
use heaplab_timeline::machine::Action;
use heaplab_timeline::step::{Happening, Step};

/// An animation of a longer run leaves steps out.
pub const MAX_STEPS: usize = 100;

/// As much of a step as choosing needs, since a run may have a million.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Caption,
    PauseStart,
    /// The collector comes to an object.
    Tracing,
    PauseEnd,
    Other,
}

impl Kind {
    pub fn of(step: &Step) -> Kind {
        match step.happening {
            Happening::Action(Action::Said) => Kind::Caption,
            Happening::Event(Event::MinorStarted { .. } | Event::FullStarted { .. }) => {
                Kind::PauseStart
            }
            Happening::Event(Event::Reached { .. }) => Kind::Tracing,
            Happening::Event(Event::PauseEnded) => Kind::PauseEnd,
            _ => Kind::Other,
        }
    }
}

/// The steps from `first` to the end. Of too many it keeps both ends, then the captions, then each
/// collection's start and end, and then the rest: as many of each as fit, evenly spread.
pub fn run(kinds: &[Kind], first: usize) -> Vec<usize> {
    let last = kinds.len() - 1;
    let rank = |step: usize| match kinds[step] {
        _ if step == first || step == last => 0,
        Kind::Caption => 1,
        Kind::PauseStart | Kind::PauseEnd => 2,
        Kind::Tracing | Kind::Other => 3,
    };
    let mut kept = Vec::new();
    for wanted in 0..=3 {
        let steps: Vec<usize> = (first..=last).filter(|&step| rank(step) == wanted).collect();
        let count = steps.len().min(MAX_STEPS - kept.len());
        kept.extend((0..count).map(|index| steps[index * steps.len() / count]));
    }
    kept.sort_unstable();
    kept
}

/// Before, during and after the last collection that has begun by step `at`, or else the first.
/// "During" is where tracing comes to its last object: the live are flagged, and the dead still
/// there.
pub fn collection(kinds: &[Kind], at: usize) -> Option<[usize; 3]> {
    let (mut chosen, mut start, mut traced) = (None, None, None);
    for (step, kind) in kinds.iter().enumerate() {
        match (kind, start) {
            // A Minor GC that turns into a Full GC starts twice.
            (Kind::PauseStart, None) => (start, traced) = (Some(step), None),
            (Kind::Tracing, _) => traced = Some(step),
            (Kind::PauseEnd, Some(began)) => {
                if began <= at || chosen.is_none() {
                    // The end of another collection would read as if this one were done.
                    let before = began - usize::from(kinds[began - 1] != Kind::PauseEnd);
                    chosen = Some([before, traced.unwrap_or(began), step]);
                }
                start = None;
            }
            _ => {}
        }
    }
    chosen
}
