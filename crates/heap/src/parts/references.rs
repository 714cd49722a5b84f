//! Reference processing: once tracing has ended, decide each Reference that it set aside.
//!
//! The order is what gives the strengths their meaning. Weak references are cleared before
//! `finalize()` can bring an object back, and phantom references only after it cannot.

use std::collections::VecDeque;
use std::ops::ControlFlow::{self, Continue};

use super::Store;
use super::queues::QueueId;
use super::tracing::{Keeper, is_live};
use crate::event::{Event, Observer, Source};
use crate::objects::{ObjectId, REFERENT, Strength};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Discovered {
    by_strength: [VecDeque<ObjectId>; 4],
    /// Cleared, and yet to join their queue. A stack, as HotSpot's list is: phantom references are
    /// cleared last and enqueued first, so they are polled last.
    to_enqueue: Vec<(ObjectId, QueueId)>,
}

impl Discovered {
    pub fn add(&mut self, reference: ObjectId, strength: Strength) {
        self.by_strength[strength as usize].push_back(reference);
    }

    /// Clears each Reference of this strength whose referent was not reached.
    pub fn clear(
        &mut self,
        strength: Strength,
        store: &mut Store,
        keeper: &impl Keeper,
        observer: &mut impl Observer,
    ) -> ControlFlow<()> {
        while let Some(reference) = self.by_strength[strength as usize].pop_front() {
            let event = match dead_referent(reference, store, keeper) {
                Some(referent) => {
                    store.objects.set_field(reference, REFERENT, None);
                    match store.queues.queue_of(reference) {
                        Some(queue) => self.to_enqueue.push((reference, queue)),
                        None => store.pending.push(reference),
                    }
                    Event::Cleared { reference, referent }
                }
                None => Event::Kept { reference },
            };
            observer.see(event, &store.objects)?;
        }
        Continue(())
    }

    /// Puts every unreached finalizable object in the F-Queue. None is traced from yet, so objects
    /// that refer to each other are finalized together.
    pub fn queue_finalizers(
        &mut self,
        seeds: &mut VecDeque<(Source, ObjectId)>,
        store: &mut Store,
        keeper: &impl Keeper,
        observer: &mut impl Observer,
    ) -> ControlFlow<()> {
        while let Some(finalizer) = self.by_strength[Strength::Final as usize].pop_front() {
            let event = match dead_referent(finalizer, store, keeper) {
                Some(object) => {
                    store.finalization.enqueue(finalizer);
                    seeds.push_back((Source::FQueue, object));
                    Event::Finalizable { object }
                }
                None => Event::Passed,
            };
            observer.see(event, &store.objects)?;
        }
        Continue(())
    }

    pub fn enqueue_cleared(
        &mut self,
        store: &mut Store,
        observer: &mut impl Observer,
    ) -> ControlFlow<()> {
        while let Some((reference, queue)) = self.to_enqueue.pop() {
            store.queues.enqueue(reference, queue);
            observer.see(Event::Enqueued { reference, queue }, &store.objects)?;
        }
        Continue(())
    }
}

fn dead_referent(reference: ObjectId, store: &Store, keeper: &impl Keeper) -> Option<ObjectId> {
    store.objects.referent(reference).filter(|&referent| !is_live(referent, store, keeper))
}
