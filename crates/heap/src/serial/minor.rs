//! The Minor GC: copy the live young objects out, and start Eden afresh.
//!
//! Its cost follows the survivors alone, which is why it suits a generation where most objects die.

use std::ops::ControlFlow::{self, Continue};

use super::{Generations, Serial, cost, resizing, tenuring};
use crate::config::Config;
use crate::event::{Event, Fate, Observer, Source, Stage, Undiscovered};
use crate::heap::Roots;
use crate::objects::{Header, ObjectId, REFERENT, Strength};
use crate::parts::Store;
use crate::parts::reclaiming::Reclaim;
use crate::parts::tracing::{Keeper, SoftPolicy, Trace};
use crate::report::MinorOutcome;
use crate::space::SpaceId::{self, Eden, Old};
use crate::units::Bytes;

#[derive(Clone, Debug, PartialEq)]
pub(super) struct MinorGc {
    next: Next,
    trace: Trace,
    reclaim: Reclaim,
    tally: Tally,
}

#[derive(Clone, Debug, PartialEq)]
enum Next {
    Evacuate,
    Swap,
    AdjustThreshold,
    Report(MinorOutcome),
}

#[derive(Clone, Debug, Default, PartialEq)]
struct Tally {
    /// Bytes in the To space, by age.
    ages: [Bytes; 16],
    bytes_copied: Bytes,
    promotion_failed: bool,
    /// The old objects that may refer to young ones: those on dirty cards, and those promoted.
    holders: Vec<ObjectId>,
}

impl MinorGc {
    pub fn start(
        serial: &Serial,
        store: &mut Store,
        roots: &impl Roots,
        wanted: Option<Bytes>,
    ) -> (MinorGc, Event) {
        let (roots, kept) = (roots.roots(), roots.kept_until_full());
        let mut trace = Trace::new(store, &roots, SoftPolicy::Spare);
        kept.iter().for_each(|&object| trace.add_root(Source::Class, object));
        // Old is not traced, so nothing says whether these holders are alive. All count as roots.
        let holders = serial.generations.on_dirty_cards(&store.objects);
        for &holder in &holders {
            for (field, &object) in (0..).zip(store.objects.fields(holder)) {
                if let Some(object) = object {
                    trace.add_root(old_source(holder, field, store), object);
                }
            }
        }
        let dirty_cards = serial.generations.cards.dirty_cards().count();
        let tally = Tally { holders, ..Tally::default() };
        let minor = MinorGc { next: Next::Evacuate, trace, reclaim: Reclaim::default(), tally };
        (minor, Event::MinorStarted { wanted, roots: roots.len(), dirty_cards })
    }

    /// Ends with the outcome and the time taken.
    pub fn run(
        &mut self,
        serial: &mut Serial,
        store: &mut Store,
        observer: &mut impl Observer,
    ) -> ControlFlow<(), (MinorOutcome, u64)> {
        loop {
            let event;
            (self.next, event) = match &self.next {
                Next::Evacuate => {
                    self.evacuate(serial, store, observer)?;
                    (Next::Swap, Event::Finished(Stage::Reclaim))
                }
                Next::Swap => {
                    let failed = self.tally.promotion_failed;
                    if !failed || serial.config.jdk.rules().swaps_after_failed_promotion {
                        serial.generations.from = serial.generations.to();
                    }
                    if failed {
                        (Next::Report(MinorOutcome::PromotionFailed), Event::Passed)
                    } else {
                        (Next::AdjustThreshold, Event::Swapped)
                    }
                }
                Next::AdjustThreshold => {
                    let (tenuring, event) = serial.adjust_threshold(self.tally.ages);
                    (Next::Report(MinorOutcome::Done(tenuring)), event)
                }
                Next::Report(outcome) => {
                    let took = cost::minor(self.trace.edges_followed, self.tally.bytes_copied);
                    return Continue((outcome.clone(), took));
                }
            };
            observer.see(event, &store.objects)?;
        }
    }

    fn evacuate(
        &mut self,
        Serial { generations, config, threshold, .. }: &mut Serial,
        store: &mut Store,
        observer: &mut impl Observer,
    ) -> ControlFlow<()> {
        let mut evacuation =
            Evacuation { generations, config, threshold: *threshold, tally: &mut self.tally };
        self.trace.run(store, &mut evacuation, observer)?;
        // After a failed promotion, live and dead lie mixed. The Full GC will sort them out.
        let condemned = [Eden, generations.from];
        if self.tally.promotion_failed {
            for space in condemned {
                generations[space].objects.retain(|&id| store.objects[id].space == space);
            }
            return Continue(());
        }
        self.reclaim.run(&condemned, &mut generations.spaces, store, observer)?;
        for space in condemned {
            generations[space].clear();
        }
        generations.rebuild_cards(&std::mem::take(&mut self.tally.holders), &store.objects);
        Continue(())
    }
}

fn old_source(holder: ObjectId, field: u32, store: &Store) -> Source {
    match store.objects[holder].strength.filter(|_| field == REFERENT) {
        None => Source::Card { holder, field },
        Some(Strength::Final) if !store.finalization.is_registered(holder) => Source::FQueue,
        Some(_) => Source::Referent { reference: holder, because: Undiscovered::InOld },
    }
}

/// Keeps a young object by moving it to the To space or to old.
struct Evacuation<'a> {
    generations: &'a mut Generations,
    config: &'a Config,
    threshold: u8,
    tally: &'a mut Tally,
}

impl Keeper for Evacuation<'_> {
    #[inline]
    fn covers(&self, object: &Header) -> bool {
        object.space.is_young()
    }

    #[inline]
    fn keep(&mut self, object: ObjectId, header: &mut Header) -> Fate {
        let (from, from_address, size) = (header.space, header.address(), header.size());
        let to = self.generations.to();
        let Some(why) = tenuring::promotion(header, self.threshold, self.generations[to].free())
        else {
            self.copy(object, header, to);
            header.age = (header.age + 1).min(tenuring::MAX_AGE);
            self.tally.ages[usize::from(header.age)] += size;
            return Fate::Copied { from, from_address };
        };
        resizing::grow_to_fit(&mut self.generations[Old], size, self.config);
        if size > self.generations[Old].free() {
            self.tally.promotion_failed = true;
            return Fate::Stranded;
        }
        self.copy(object, header, Old);
        self.tally.holders.push(object);
        Fate::Promoted { from, from_address, why }
    }
}

impl Evacuation<'_> {
    fn copy(&mut self, object: ObjectId, header: &mut Header, space: SpaceId) {
        header.move_to(space, self.generations[space].bump(object, header.size()));
        self.tally.bytes_copied += header.size();
    }
}
