//! Reachability analysis: follow edges from the roots, and keep every object that they lead to.
//!
//! Marking and copying are the same walk. They differ only in what keeping an object means, which
//! is a [`Keeper`]. Garbage is never visited.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Continue};

use super::Store;
use super::references::Discovered;
use crate::event::{Event, Fate, Observer, RootId, Source, Stage, Undiscovered};
use crate::objects::{Header, ObjectId, REFERENT, Strength};

pub(crate) trait Keeper {
    /// Whether the collection takes this object's space in. All else counts as live.
    fn covers(&self, object: &Header) -> bool;

    fn keep(&mut self, object: ObjectId, header: &mut Header) -> Fate;
}

/// Keeps an object by its mark alone.
pub(crate) struct Marking;

impl Keeper for Marking {
    #[inline]
    fn covers(&self, _: &Header) -> bool {
        true
    }

    #[inline]
    fn keep(&mut self, _: ObjectId, _: &mut Header) -> Fate {
        Fate::Marked
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SoftPolicy {
    Spare,
    Clear,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Trace {
    stage: Stage,
    soft_policy: SoftPolicy,
    seeds: VecDeque<(Source, ObjectId)>,
    /// Objects that were reached but not yet scanned, each with the next field to read. A work
    /// list, and not recursion, so that a long linked list cannot overflow the stack.
    gray: VecDeque<(ObjectId, u32)>,
    /// The classes of reached objects, where those can be unloaded.
    gray_classes: Vec<ObjectId>,
    discovered: Discovered,
    /// For the cost model.
    pub edges_followed: u64,
}

impl Trace {
    /// The JVM's own roots come after the machine's.
    pub fn new(store: &mut Store, roots: &[(RootId, ObjectId)], soft_policy: SoftPolicy) -> Trace {
        store.epoch += 1;
        let finalizers = store.finalization.registered().chain(store.finalization.pending());
        let own = finalizers.chain(store.pending.iter().copied());
        let seeds = (roots.iter().map(|&(root, object)| (Source::Root(root), object)))
            .chain(store.queues.enqueued().map(|(queue, object)| (Source::Queue(queue), object)))
            .chain(own.map(|reference| (Source::Finalizers, reference)));
        Trace {
            stage: Stage::Roots,
            soft_policy,
            seeds: seeds.collect(),
            gray: VecDeque::new(),
            gray_classes: Vec::new(),
            discovered: Discovered::default(),
            edges_followed: 0,
        }
    }

    pub fn add_root(&mut self, source: Source, object: ObjectId) {
        self.seeds.push_back((source, object));
    }

    /// Afterwards every live object has been kept, and no live Reference refers to a dead object.
    pub fn run(
        &mut self,
        store: &mut Store,
        keeper: &mut impl Keeper,
        observer: &mut impl Observer,
    ) -> ControlFlow<()> {
        loop {
            let discovered = &mut self.discovered;
            match self.stage {
                Stage::Roots => self.follow_seeds(store, keeper, observer)?,
                Stage::Trace => self.drain(store, keeper, observer)?,
                Stage::ClearSoftAndWeak => {
                    discovered.clear(Strength::Soft, store, keeper, observer)?;
                    discovered.clear(Strength::Weak, store, keeper, observer)?;
                }
                Stage::QueueFinalizers => {
                    discovered.queue_finalizers(&mut self.seeds, store, keeper, observer)?;
                }
                // `finalize()` may touch all that its object refers to, so all of that must live.
                Stage::TraceFinalizable => self.drain(store, keeper, observer)?,
                Stage::ClearPhantom => {
                    discovered.clear(Strength::Phantom, store, keeper, observer)?
                }
                Stage::Enqueue => discovered.enqueue_cleared(store, observer)?,
                Stage::Reclaim | Stage::Compact => return Continue(()),
            }
            let finished = self.stage;
            self.stage = finished.next();
            observer.see(Event::Finished(finished), &store.objects)?;
        }
    }

    /// Scanning an object may find its class, which is a new seed.
    fn drain(
        &mut self,
        store: &mut Store,
        keeper: &mut impl Keeper,
        observer: &mut impl Observer,
    ) -> ControlFlow<()> {
        loop {
            self.follow_seeds(store, keeper, observer)?;
            self.scan_gray(store, keeper, observer)?;
            if self.gray_classes.is_empty() {
                return Continue(());
            }
            self.seeds.extend(self.gray_classes.drain(..).map(|class| (Source::Class, class)));
        }
    }

    fn follow_seeds(
        &mut self,
        store: &mut Store,
        keeper: &mut impl Keeper,
        observer: &mut impl Observer,
    ) -> ControlFlow<()> {
        while let Some((source, object)) = self.seeds.pop_front() {
            let event = self.follow(source, object, store, keeper);
            observer.see(event, &store.objects)?;
        }
        Continue(())
    }

    /// Breadth first, as in Cheney's algorithm.
    fn scan_gray(
        &mut self,
        store: &mut Store,
        keeper: &mut impl Keeper,
        observer: &mut impl Observer,
    ) -> ControlFlow<()> {
        while let Some(next) = self.gray.front_mut() {
            let (holder, field) = *next;
            let fields = store.objects.fields(holder);
            next.1 += 1;
            if next.1 as usize == fields.len() {
                self.gray.pop_front();
            }
            let event = match fields[field as usize] {
                Some(object) => {
                    let source = self.source(holder, field, store, keeper);
                    self.follow(source, object, store, keeper)
                }
                None => Event::Passed,
            };
            observer.see(event, &store.objects)?;
        }
        Continue(())
    }

    #[inline]
    fn follow(
        &mut self,
        source: Source,
        object: ObjectId,
        store: &mut Store,
        keeper: &mut impl Keeper,
    ) -> Event {
        self.edges_followed += 1;
        if is_live(object, store, keeper) {
            return Event::Passed;
        }
        let header = &mut store.objects[object];
        header.reached_in = store.epoch;
        let fate = keeper.keep(object, header);
        let discovered = header.strength.is_some() && self.discover(object, store, keeper);
        let first_field = if discovered { REFERENT + 1 } else { 0 };
        if (first_field as usize) < store.objects.fields(object).len() {
            self.gray.push_back((object, first_field));
        }
        if let Some(class) =
            store.objects.class_of(object).filter(|&it| !is_live(it, store, keeper))
        {
            self.gray_classes.push(class);
        }
        Event::Reached { object, source, fate, discovered }
    }

    /// Sets a Reference aside, its referent unfollowed, if this collection may clear it.
    fn discover(&mut self, reference: ObjectId, store: &Store, keeper: &impl Keeper) -> bool {
        let header = &store.objects[reference];
        let Some(strength) = header.strength else { return false };
        let is_active = store.objects.referent(reference).is_some()
            && (strength != Strength::Final || store.finalization.is_registered(reference));
        let discovered = is_active && self.undiscovered(header, keeper).is_none();
        if discovered {
            self.discovered.add(reference, strength);
        }
        discovered
    }

    /// Why this Reference, just reached, must hold its referent strongly, if it must.
    fn undiscovered(&self, reference: &Header, keeper: &impl Keeper) -> Option<Undiscovered> {
        if reference.strength == Some(Strength::Soft) && self.soft_policy == SoftPolicy::Spare {
            Some(Undiscovered::Soft)
        } else if !keeper.covers(reference) {
            Some(Undiscovered::JustPromoted)
        } else {
            (self.stage == Stage::TraceFinalizable).then_some(Undiscovered::Finalizing)
        }
    }

    #[inline]
    fn source(&self, holder: ObjectId, field: u32, store: &Store, keeper: &impl Keeper) -> Source {
        let header = &store.objects[holder];
        if header.strength.is_none() || field != REFERENT {
            return Source::Field { holder, field };
        }
        let is_pending =
            header.strength == Some(Strength::Final) && !store.finalization.is_registered(holder);
        match self.undiscovered(header, keeper) {
            Some(because) if !is_pending => Source::Referent { reference: holder, because },
            _ => Source::FQueue,
        }
    }
}

#[inline]
pub(super) fn is_live(object: ObjectId, store: &Store, keeper: &impl Keeper) -> bool {
    store.is_reached(object) || !keeper.covers(&store.objects[object])
}
