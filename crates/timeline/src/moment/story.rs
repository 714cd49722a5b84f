//! A step with every name and number that its sentence may need.

use std::rc::Rc;

use heaplab_heap::config::Config;
use heaplab_heap::event::{Event, RootId, Source};
use heaplab_heap::objects::{Header, ObjectId};
use heaplab_heap::report::{Pause, Usage};
use heaplab_heap::space::SpaceId;
use rustc_hash::{FxHashMap, FxHashSet};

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
        let (machine, step) = (stepper.machine(), stepper.step());
        let (heap, objects) = (machine.heap(), machine.heap().objects());
        let cast = Cast::of(step.happening, machine);
        let holders = Holders::of(cast.reference, machine);
        let name = |&object: &ObjectId| machine.object_name(objects[object].label);
        let action =
            if let Happening::Action(action) = step.happening { Some(action) } else { None };
        let drops = matches!(action, Some(Action::Stored { .. } | Action::Returned));
        Story {
            step: step.clone(),
            config: heap.config().clone(),
            usage: heap.generations().usage(),
            from: heap.generations().from(),
            to: heap.generations().to(),
            finalizer_is_stuck: heap.finalization().running().is_some(),
            threshold: heap.collector().threshold(),
            last_pause: stepper.pauses().back().cloned(),
            frame: machine.frames().pop().unwrap_or_default(),
            subject: cast.subject.map(|object| Who::of(object, &holders, machine)),
            reference: cast.reference.map(|object| Who::of(object, &holders, machine)),
            slot: cast.slot,
            place: cast.slot.and_then(|slot| Place::of(slot, machine)),
            holder_space: cast.slot.and_then(Slot::holder).map(|holder| objects[holder].space),
            queue: cast.queue,
            names: step.tally.named.iter().filter_map(name).collect(),
            loss: (drops && !machine.dropped().is_empty()).then(|| loss(machine, reach)).flatten(),
            conjured: action
                .and_then(|a| conjured(a, cast.subject, machine))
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
                    Source::Queue(_) | Source::Finalizers | Source::FQueue => {}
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
    pub(super) fn of(object: ObjectId, holders: &Holders, machine: &impl Machine) -> Who {
        let header = machine.heap().objects()[object];
        let place = holders.0.get(&object).copied().flatten().and_then(|s| Place::of(s, machine));
        let is_reached = machine.heap().is_reached(object);
        Who { object, header, name: machine.object_name(header.label), is_reached, place }
    }
}

/// Which slot keeps each of a few Reference objects.
pub(super) struct Holders(FxHashMap<ObjectId, Option<Slot>>);

impl Holders {
    pub fn of(references: impl IntoIterator<Item = ObjectId>, machine: &impl Machine) -> Holders {
        let mut holders: FxHashMap<_, _> = references.into_iter().map(|id| (id, None)).collect();
        if holders.is_empty() {
            return Holders(holders);
        }
        let objects = machine.heap().objects();
        let roots = machine.roots().into_iter().map(|(root, value)| (Slot::Root(root), value));
        let fields = objects.iter().flat_map(|(holder, _)| {
            let values = (0..).zip(objects.fields(holder));
            values.filter_map(move |(field, &value)| Some((Slot::Field { holder, field }, value?)))
        });
        for (slot, value) in roots.chain(fields) {
            if let Some(holder) = holders.get_mut(&value) {
                holder.get_or_insert(slot);
            }
        }
        Holders(holders)
    }
}

/// The objects behind what was dropped that are now held as weakly as the first of them.
fn loss<M: Machine>(machine: &M, known: Option<&Reachability>) -> Option<Loss> {
    let objects = machine.heap().objects();
    let searched = known.is_none().then(|| Reachability::of(machine.heap(), &machine.roots()));
    let reach = known.or(searched.as_ref())?;
    let mut behind = machine.dropped().to_vec();
    let mut seen: FxHashSet<ObjectId> = behind.iter().copied().collect();
    let mut loss: Option<Loss> = None;
    let mut next = 0;
    while let Some(&object) = behind.get(next) {
        next += 1;
        let (header, now) = (&objects[object], reach.get(object));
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
fn conjured(action: Action, value: Option<ObjectId>, machine: &impl Machine) -> Option<ObjectId> {
    let Action::Stored { slot, origin, .. } = action else { return None };
    let named = [slot.holder(), value.filter(|_| origin == Origin::Named)];
    named.iter().flatten().next()?;
    // The heap as it was: without the new edge, and with what the slot held before.
    let mut roots = machine.roots();
    roots.extend(machine.dropped().iter().map(|&object| (RootId(u32::MAX), object)));
    let before = Reachability::search(machine.heap(), &roots, |via, _| via != Some(slot));
    named.into_iter().flatten().find(|&object| before.get(object) > Reach::Weak)
}
