//! Answers about one object: why it is alive, what it retains, and what happens to it next.

use std::ops::ControlFlow;

use heaplab_heap::Heap;
use heaplab_heap::event::{Event, Observer, RootId};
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
    pub minor: Forecast,
    pub full: Forecast,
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
    /// The collection already under way takes it first.
    pub dies_sooner: bool,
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
        Inspection {
            header: heap.objects()[object],
            reach: reach.get(object),
            path: if is_garbage { Vec::new() } else { path(object, &parents, machine) },
            retained: retained(object, &reach, machine),
            minor: forecast(object, heap, &roots, Heap::request_minor),
            full: forecast(object, heap, &roots, Heap::request_full),
        }
    }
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
    heap: &Heap,
    roots: &Vec<(RootId, ObjectId)>,
    request: fn(&mut Heap),
) -> Forecast {
    let mut heap = heap.clone();
    let _ = heap.collect(roots, &mut ());
    if heap.objects()[object].is_freed() {
        return Forecast { dies_sooner: true, ..Forecast::default() };
    }
    let mut witness = Witness { object, forecast: Forecast::default() };
    request(&mut heap);
    let _ = heap.collect(roots, &mut witness);
    let survives = Some(heap.objects()[object]).filter(|header| !header.is_freed());
    Forecast { survives, ..witness.forecast }
}

struct Witness {
    object: ObjectId,
    forecast: Forecast,
}

impl Observer for Witness {
    #[inline]
    fn see(&mut self, event: Event, objects: &Objects) -> ControlFlow<()> {
        let forecast = &mut self.forecast;
        match event {
            Event::FullStarted { .. } => forecast.ran_full = true,
            Event::Finalizable { object } => forecast.joins_f_queue |= object == self.object,
            Event::Cleared { reference, referent } if referent == self.object => {
                forecast.cleared = forecast.cleared.or(objects[reference].strength);
            }
            _ => {}
        }
        ControlFlow::Continue(())
    }
}
