//! The Full GC: mark what is live in the whole heap, and slide it to the bottom of old.

use std::ops::ControlFlow::{self, Continue};

use super::{Serial, cost};
use crate::event::{Event, FullReason, Observer, Stage};
use crate::heap::Roots;
use crate::parts::Store;
use crate::parts::reclaiming::Reclaim;
use crate::parts::sliding::Slide;
use crate::parts::tracing::{Marking, SoftPolicy, Trace};
use crate::space::SpaceId::{Eden, Old};
use crate::units::Bytes;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct FullGc {
    next: Next,
    trace: Trace,
    reclaim: Reclaim,
    dead_wood_allowed: Bytes,
}

#[derive(Clone, Debug, PartialEq)]
enum Next {
    Mark,
    Compact(Slide),
    Report([u64; 4]),
}

impl FullGc {
    pub fn start(
        serial: &Serial,
        store: &mut Store,
        roots: &impl Roots,
        reason: FullReason,
    ) -> (FullGc, Event) {
        let config = &serial.config;
        let last_resort = matches!(
            reason,
            FullReason::LastResort { .. } | FullReason::Metadata { is_last_try: true }
        );
        let thorough = last_resort
            || (serial.full_count + 1).is_multiple_of(config.mark_sweep_always_compact_count);
        let dead_ratio = if thorough { 0 } else { config.mark_sweep_dead_ratio };
        let soft_policy = if last_resort { SoftPolicy::Clear } else { SoftPolicy::Spare };
        let roots = roots.roots();
        let full = FullGc {
            next: Next::Mark,
            trace: Trace::new(store, &roots, soft_policy),
            reclaim: Reclaim::default(),
            dead_wood_allowed: serial.generations[Old].capacity.percent(dead_ratio),
        };
        (full, Event::FullStarted { reason, roots: roots.len() })
    }

    /// Ends with the time that each of HotSpot's four phases took.
    pub fn run(
        &mut self,
        Serial { generations, .. }: &mut Serial,
        store: &mut Store,
        observer: &mut impl Observer,
    ) -> ControlFlow<(), [u64; 4]> {
        // Young objects go to old too, if they fit. The To space is empty unless a promotion failed.
        let order = [Old, Eden, generations.from, generations.to()];
        loop {
            let finished;
            (self.next, finished) = match &mut self.next {
                Next::Mark => {
                    self.trace.run(store, &mut Marking, observer)?;
                    self.reclaim.run(&order, &mut generations.spaces, store, observer)?;
                    let slide = Slide::new(&order, &mut generations.spaces, self.dead_wood_allowed);
                    (Next::Compact(slide), Stage::Reclaim)
                }
                Next::Compact(slide) => {
                    slide.run(&mut generations.spaces, &mut store.objects, observer)?;
                    let young_is_left = generations[Old].objects.len() < store.objects.count();
                    let holders =
                        if young_is_left { generations[Old].objects.clone() } else { vec![] };
                    generations.rebuild_cards(&holders, &store.objects);
                    let live = store.objects.count() as u64;
                    let phases = cost::full(self.trace.edges_followed, live, slide.bytes_moved);
                    (Next::Report(phases), Stage::Compact)
                }
                Next::Report(phases) => return Continue(*phases),
            };
            observer.see(Event::Finished(finished), &store.objects)?;
        }
    }
}
