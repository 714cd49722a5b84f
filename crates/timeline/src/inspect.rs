//! Answers about one object: why it is alive, what it retains, and what happens to it next.

use std::ops::ControlFlow;

use heaplab_heap::Heap;
use heaplab_heap::event::{Event, Observer, RootId, Source, Undiscovered};
use heaplab_heap::objects::{Header, ObjectId, Objects, Strength};
use heaplab_heap::units::Bytes;

use crate::machine::{Machine, Name, Place, Slot};
use crate::reachability::{Reach, Reachability};
use crate::step::ReferenceCounts;

const NAMES_LISTED: usize = 8;
/// A longer path keeps half this many links at each end.
const LINKS_LISTED: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Inspection {
    pub header: Header,
    pub reach: Reach,
    /// Its strongest path, from the root down. Empty for garbage.
    pub path: Vec<Link>,
    pub retained: Retained,
    pub wait: Option<Wait>,
    /// What is left of the collection under way. The other two come after it.
    pub under_way: Option<Forecast>,
    pub minor: Forecast,
    pub full: Forecast,
}

/// How an object that has joined the F-Queue stands with the Finalizer thread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Queued,
    BehindStuck,
    Stuck,
}

/// Why a collection spares an object that nothing holds strongly or softly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reprieve {
    InOld,
    /// It hangs from an object in Old, which is a root to a Minor GC.
    OldHolder {
        is_dead: bool,
    },
    /// It hangs from a Reference in Old, which a Minor GC treats as strong.
    OldReference,
    /// It hangs from an object whose `finalize()` has yet to finish.
    Finalizing,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// `place` is `None` where the JVM, the running statement or a nameless object is the holder.
    Edge {
        place: Option<Place>,
        strength: Option<Strength>,
        target: Option<Name>,
    },
    Omitted(usize),
}

/// The other objects that are held as strongly as they are only by way of this one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Retained {
    pub count: u64,
    pub bytes: Bytes,
    pub references: ReferenceCounts,
    pub names: Vec<Name>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Forecast {
    /// Its header afterwards, or `None` if it is collected.
    pub survives: Option<Header>,
    /// The collection had come to it before the forecast was made.
    pub was_reached: bool,
    pub reprieve: Option<Reprieve>,
    /// The strongest Reference to it that is cleared.
    pub cleared: Option<Strength>,
    pub joins_f_queue: bool,
    pub ran_full: bool,
}

impl Inspection {
    pub fn of(object: ObjectId, machine: &impl Machine) -> Inspection {
        let (heap, roots) = (machine.heap(), machine.roots());
        let mut parents = vec![None; heap.objects().id_bound()];
        let reach = Reachability::search(heap, &roots, |slot, object| {
            parents[object.index()] = slot;
            true
        });
        let is_garbage = reach.get(object) == Reach::Garbage;
        let forecast = |heap: &mut Heap| forecast(object, heap, &roots, &reach);
        let mut afterwards = heap.clone();
        let under_way = heap.is_collecting().then(|| forecast(&mut afterwards));
        let next = |mut heap: Heap, request: fn(&mut Heap)| {
            if heap.objects()[object].is_freed() {
                return Forecast::default();
            }
            request(&mut heap);
            forecast(&mut heap)
        };
        Inspection {
            header: heap.objects()[object],
            reach: reach.get(object),
            path: if is_garbage { Vec::new() } else { path(object, &parents, machine) },
            retained: retained(object, &reach, machine),
            wait: wait(object, heap),
            under_way,
            minor: next(afterwards.clone(), Heap::request_minor),
            full: next(afterwards, Heap::request_full),
        }
    }
}

fn wait(object: ObjectId, heap: &Heap) -> Option<Wait> {
    let finalization = heap.finalization();
    let is_its_own = |&finalizer: &ObjectId| heap.objects().referent(finalizer) == Some(object);
    let own = finalization.pending().find(is_its_own)?;
    Some(match finalization.running() {
        None => Wait::Queued,
        Some(running) if running == own => Wait::Stuck,
        Some(_) => Wait::BehindStuck,
    })
}

fn path(object: ObjectId, parents: &[Option<Slot>], machine: &impl Machine) -> Vec<Link> {
    let objects = machine.heap().objects();
    let holder_of = |object: ObjectId| parents[object.index()].and_then(Slot::holder);
    // A Reference object is told as the strength of one link, and not as a stop on the way.
    let mut stops: Vec<ObjectId> = std::iter::successors(Some(object), |&stop| holder_of(stop))
        .filter(|&stop| objects[stop].strength.is_none())
        .collect();
    stops.reverse();
    let link = |&target: &ObjectId| {
        let reference = holder_of(target).filter(|&holder| objects[holder].strength.is_some());
        Link::Edge {
            place: parents[reference.unwrap_or(target).index()].and_then(|s| Place::of(s, machine)),
            strength: reference.and_then(|reference| objects[reference].strength),
            target: machine.object_name(objects[target].label),
        }
    };
    if stops.len() <= LINKS_LISTED + 1 {
        return stops.iter().map(link).collect();
    }
    let (head, tail) = (&stops[..LINKS_LISTED / 2], &stops[stops.len() - LINKS_LISTED / 2..]);
    let omitted = Link::Omitted(stops.len() - LINKS_LISTED);
    head.iter().map(link).chain([omitted]).chain(tail.iter().map(link)).collect()
}

fn retained(object: ObjectId, reach: &Reachability, machine: &impl Machine) -> Retained {
    let level = reach.get(object);
    let mut retained = Retained::default();
    if level == Reach::Garbage || machine.heap().objects().fields(object).is_empty() {
        return retained;
    }
    let without = Reachability::search(machine.heap(), &machine.roots(), |_, met| met != object);
    for (other, header) in machine.heap().objects().iter() {
        if other != object && reach.get(other) == level && without.get(other) > level {
            retained.count += 1;
            retained.bytes += header.size();
            retained.references.count(header);
            if retained.names.len() < NAMES_LISTED {
                retained.names.extend(machine.object_name(header.label));
            }
        }
    }
    retained
}

/// Runs the real collector on a copy, so that the forecast cannot differ from the event.
fn forecast(
    object: ObjectId,
    heap: &mut Heap,
    roots: &Vec<(RootId, ObjectId)>,
    reach: &Reachability,
) -> Forecast {
    let is_in_old = !heap.objects()[object].space.is_young();
    let forecast = Forecast { was_reached: heap.is_reached(object), ..Forecast::default() };
    let reprieves = vec![None; heap.objects().id_bound()];
    let mut witness = Witness { object, reach, reprieves, forecast };
    let _ = heap.collect(roots, &mut witness);
    let survives = Some(heap.objects()[object]).filter(|header| !header.is_freed());

    let Witness { reprieves, forecast, .. } = witness;
    let is_passed_over = is_in_old && !forecast.was_reached && !forecast.ran_full;
    let reprieve = reprieves[object.index()].or(is_passed_over.then_some(Reprieve::InOld));
    // The F-Queue is reason enough.
    let is_surprise =
        survives.is_some() && reach.get(object) > Reach::Soft && wait(object, heap).is_none();
    Forecast { survives, reprieve: reprieve.filter(|_| is_surprise), ..forecast }
}

struct Witness<'a> {
    object: ObjectId,
    reach: &'a Reachability,
    /// By object. Each hands its own down to those that tracing finds through it.
    reprieves: Vec<Option<Reprieve>>,
    forecast: Forecast,
}

impl Witness<'_> {
    fn reprieve(&self, source: Source) -> Option<Reprieve> {
        match source {
            Source::Root(_) | Source::Queue(_) | Source::Finalizers | Source::Class => None,
            Source::FQueue => Some(Reprieve::Finalizing),
            Source::Card { holder, .. } => {
                Some(Reprieve::OldHolder { is_dead: self.reach.get(holder) == Reach::Garbage })
            }
            Source::Referent {
                because: Undiscovered::InOld | Undiscovered::JustPromoted, ..
            } => Some(Reprieve::OldReference),
            Source::Field { holder, .. } | Source::Referent { reference: holder, .. } => {
                self.reprieves[holder.index()]
            }
        }
    }
}

impl Observer for Witness<'_> {
    #[inline]
    fn see(&mut self, event: Event, objects: &Objects) -> ControlFlow<()> {
        let forecast = &mut self.forecast;
        match event {
            // Any mark that it bore was an earlier collection's.
            Event::MinorStarted { .. } => forecast.was_reached = false,
            Event::FullStarted { .. } => (forecast.ran_full, forecast.was_reached) = (true, false),
            Event::Reached { object, source, .. } => {
                self.reprieves[object.index()] = self.reprieve(source);
            }
            Event::Finalizable { object } => forecast.joins_f_queue |= object == self.object,
            Event::Cleared { reference, referent } if referent == self.object => {
                forecast.cleared = forecast.cleared.or(objects[reference].strength);
            }
            _ => {}
        }
        ControlFlow::Continue(())
    }
}
