//! A step with every name and number that its sentence may need.

use std::rc::Rc;

use heaplab_heap::config::Config;
use heaplab_heap::event::{Event, Source};
use heaplab_heap::objects::{Header, ObjectId};
use heaplab_heap::report::{Pause, Usage};
use heaplab_heap::space::SpaceId;
use rustc_hash::FxHashSet;

use super::survey::{Search, Survey};
use crate::machine::{Action, FinalizeEnding, Machine, Name, Origin, Place, Slot};
use crate::reachability::{Reach, Reachability};
use crate::step::{Happening, Step};
use crate::stepper::Stepper;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Story {
    pub step: Step,
    pub config: Config,
    pub usage: Usage,
    pub from: SpaceId,
    pub to: SpaceId,
    pub finalizer_is_stuck: bool,
    pub threshold: u8,
    pub last_pause: Option<Rc<Pause>>,
    pub frame: Name,
    /// The object that the step is about.
    pub subject: Option<Who>,
    /// The Reference object involved.
    pub reference: Option<Who>,
    /// The slot that was stored into, or that the subject was reached through.
    pub slot: Option<Slot>,
    pub place: Option<Place>,
    /// If that slot is a field, where its object lies.
    pub holder_space: Option<SpaceId>,
    pub queue: Option<Name>,
    /// The named objects of a step about many.
    pub names: Vec<Name>,
    /// What the step left without a strong path.
    pub loss: Option<Loss>,
    /// An unreachable object that the statement named, as no Java program could.
    pub conjured: Option<Name>,
    pub caption: Option<Name>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Who {
    pub object: ObjectId,
    pub header: Header,
    pub name: Option<Name>,
    /// The collection under way has come to it.
    pub is_reached: bool,
    /// For a Reference object, where it is kept.
    pub place: Option<Place>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Loss {
    pub reach: Reach,
    pub count: u64,
    pub names: Vec<Name>,
}

impl Story {
    /// `reach` spares a search of the heap, if the caller has made one already.
    pub fn of<M: Machine>(stepper: &Stepper<M>, reach: Option<&Reachability>) -> Story {
        Story::with(stepper, &Search::new(stepper.machine(), reach))
    }

    pub(crate) fn with<M: Machine>(stepper: &Stepper<M>, survey: &impl Survey) -> Story {
        let (machine, step) = (stepper.machine(), stepper.step());
        let (heap, objects) = (machine.heap(), machine.heap().objects());
        let cast = Cast::of(step.happening, machine);
        let name = |&object: &ObjectId| machine.object_name(objects[object].label);
        let action =
            if let Happening::Action(action) = step.happening { Some(action) } else { None };
        let drops = matches!(action, Some(Action::Stored { .. } | Action::Returned));
        let kept_in = |reference| match action {
            Some(Action::Stored { slot, .. }) => Some(slot),
            _ => survey.holder(reference),
        };
        Story {
            step: step.clone(),
            config: heap.config().clone(),
            usage: heap.generations().usage(),
            from: heap.generations().from(),
            to: heap.generations().to(),
            finalizer_is_stuck: heap.finalization().running().is_some(),
            threshold: heap.collector().threshold(),
            last_pause: stepper.pauses().back().cloned(),
            frame: machine.top_frame(),
            subject: cast.subject.map(|object| Who::of(object, None, machine)),
            reference: cast.reference.map(|object| Who::of(object, kept_in(object), machine)),
            slot: cast.slot,
            place: cast.slot.and_then(|slot| Place::of(slot, machine)),
            holder_space: cast.slot.and_then(Slot::holder).map(|holder| objects[holder].space),
            queue: cast.queue,
            names: step.tally.named.iter().filter_map(name).collect(),
            loss: drops.then(|| loss(machine, survey)).flatten(),
            conjured: action
                .and_then(|a| conjured(a, cast.subject, survey))
                .as_ref()
                .and_then(name),
            caption: machine.caption(step.position.line).filter(|_| action == Some(Action::Said)),
        }
    }
}

#[derive(Default)]
struct Cast {
    subject: Option<ObjectId>,
    reference: Option<ObjectId>,
    slot: Option<Slot>,
    queue: Option<Name>,
}

impl Cast {
    fn of(happening: Happening, machine: &impl Machine) -> Cast {
        let heap = machine.heap();
        let mut cast = Cast::default();
        let mut introduce = |object: Option<ObjectId>| match object {
            Some(reference) if heap.objects()[reference].strength.is_some() => {
                cast.reference = object;
                cast.subject = cast.subject.or(heap.objects().referent(reference));
                cast.queue = heap.queues().queue_of(reference).map(|id| machine.queue_name(id));
            }
            _ => cast.subject = object,
        };
        match happening {
            Happening::Action(Action::Stored { slot, stored, .. }) => {
                introduce(stored);
                cast.slot = Some(slot);
            }
            Happening::Action(Action::Filled { slot, .. }) => cast.slot = Some(slot),
            Happening::Action(Action::Polled { queue, reference }) => {
                introduce(reference);
                cast.queue = Some(machine.queue_name(queue));
            }
            Happening::Action(Action::Finalized { object, ending }) => {
                introduce(Some(object));
                if let FinalizeEnding::Resurrected(root) = ending {
                    cast.slot = Some(Slot::Root(root));
                }
            }
            Happening::Event(Event::Reached { object, source, .. }) => {
                introduce(Some(object));
                match source {
                    Source::Referent { reference, .. } => introduce(Some(reference)),
                    Source::Root(root) => cast.slot = Some(Slot::Root(root)),
                    Source::Field { holder, field } | Source::Card { holder, field } => {
                        cast.slot = Some(Slot::Field { holder, field });
                    }
                    Source::Queue(_) | Source::Finalizers | Source::Class | Source::FQueue => {}
                }
            }
            Happening::Event(Event::Cleared { reference, referent }) => {
                introduce(Some(referent));
                introduce(Some(reference));
            }
            Happening::Action(Action::Created { object, .. })
            | Happening::Event(
                Event::Kept { reference: object }
                | Event::Enqueued { reference: object, .. }
                | Event::Finalizable { object }
                | Event::Slid { object, .. },
            ) => introduce(Some(object)),
            _ => {}
        }
        cast
    }
}

impl Who {
    pub(super) fn of(object: ObjectId, kept_in: Option<Slot>, machine: &impl Machine) -> Who {
        let header = machine.heap().objects()[object];
        let place = kept_in.and_then(|slot| Place::of(slot, machine));
        let is_reached = machine.heap().is_reached(object);
        Who { object, header, name: machine.object_name(header.label), is_reached, place }
    }
}

/// The objects behind what was dropped that are now held as weakly as the first of them.
fn loss<M: Machine>(machine: &M, survey: &impl Survey) -> Option<Loss> {
    let objects = machine.heap().objects();
    let mut behind = machine.dropped().to_vec();
    let mut seen: FxHashSet<ObjectId> = behind.iter().copied().collect();
    let mut loss: Option<Loss> = None;
    let mut next = 0;
    while let Some(&object) = behind.get(next) {
        next += 1;
        let (header, now) = (&objects[object], survey.reach(object));
        if now == Reach::Strong {
            continue;
        }
        behind.extend(objects.fields(object).iter().flatten().filter(|&&id| seen.insert(id)));
        if header.strength.is_none() {
            let loss = loss.get_or_insert(Loss { reach: now, count: 0, names: Vec::new() });
            if loss.reach == now {
                loss.count += 1;
                loss.names
                    .extend(machine.object_name(header.label).filter(|_| loss.names.len() < 8));
            }
        }
    }
    loss
}

/// The holder or the value of a store, if the program had no way to get at it beforehand.
fn conjured(action: Action, value: Option<ObjectId>, survey: &impl Survey) -> Option<ObjectId> {
    let Action::Stored { slot, origin, .. } = action else { return None };
    // No store into an object changes how that object is held.
    let holder = slot.holder().filter(|&holder| !survey.reach(holder).is_obtainable());
    holder.or_else(|| {
        value.filter(|&value| origin == Origin::Named && !survey.was_obtainable(value, slot))
    })
}
