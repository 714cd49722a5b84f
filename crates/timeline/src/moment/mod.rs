//! One step of a run as plain data, of a size that follows the screen and not the heap.

mod graph;
mod roots;
mod story;
mod strip;
pub(crate) mod survey;

use std::rc::Rc;

use heaplab_heap::config::Config;
use heaplab_heap::objects::{ObjectId, Objects};
use heaplab_heap::report::{Pause, Usage};

pub use graph::{Edge, Graph, MAX_UNFOLDED, Node, NodeKey, Tail};
pub use roots::{RootGroup, RootRow};
pub use story::{Loss, Story, Who};
pub use strip::{Block, SpaceView};

use crate::machine::{Machine, Name};
use crate::reachability::Reachability;
use crate::step::Step;
use crate::stepper::Stepper;
use survey::Holders;

/// Entries listed for each queue, and queues listed.
const LISTED: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Moment {
    pub story: Story,
    pub roots: Vec<RootGroup>,
    pub graph: Graph,
    /// In address order.
    pub spaces: Vec<SpaceView>,
    pub f_queue: QueueView,
    /// The object whose `finalize()` never returned.
    pub blocked: Option<Name>,
    pub queues: Vec<QueueView>,
    /// The latest pauses, oldest first, and how many came before them.
    pub pauses: Vec<Rc<Pause>>,
    pub earlier_pauses: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueueView {
    pub name: Name,
    pub length: usize,
    /// The first few, from the next to leave.
    pub entries: Vec<Who>,
}

impl Moment {
    pub fn of<M: Machine>(stepper: &Stepper<M>) -> Moment {
        let (machine, heap) = (stepper.machine(), stepper.machine().heap());
        let objects = heap.objects();
        let reach = Reachability::of(heap, &machine.roots());
        let (roots, root_tails) = roots::of(machine);
        let folding = graph::Folding::of(machine, &reach);

        let finalization = heap.finalization();
        let listed = |all: &[ObjectId]| all.iter().rev().take(LISTED).copied().collect::<Vec<_>>();
        let queues: Vec<_> = machine.queues().take(LISTED).collect();
        let enqueued = queues.iter().flat_map(|&queue| listed(heap.queues().contents(queue)));
        let holders = Holders::of(enqueued, machine);
        let view = |name: Name, all: &[ObjectId], to_entry: fn(ObjectId, &Objects) -> ObjectId| {
            let entries = listed(all).into_iter().map(|one| to_entry(one, objects));
            let entries =
                entries.map(|entry| Who::of(entry, holders.get(entry), machine)).collect();
            QueueView { name, length: all.len(), entries }
        };
        Moment {
            story: Story::of(stepper, Some(&reach)),
            roots,
            spaces: strip::of(heap, &reach, &folding),
            graph: folding.into_graph(&root_tails, machine),
            f_queue: view("F-Queue".into(), finalization.f_queue(), finalized_by),
            blocked: (finalization.running())
                .and_then(|one| machine.object_name(objects[finalized_by(one, objects)].label)),
            queues: (queues.iter())
                .map(|&queue| {
                    view(machine.queue_name(queue), heap.queues().contents(queue), |r, _| r)
                })
                .collect(),
            pauses: stepper.pauses().iter().cloned().collect(),
            earlier_pauses: stepper.pause_count() - stepper.pauses().len(),
        }
    }

    pub fn step(&self) -> &Step {
        &self.story.step
    }

    pub fn usage(&self) -> Usage {
        self.story.usage
    }

    pub fn config(&self) -> &Config {
        &self.story.config
    }
}

fn finalized_by(finalizer: ObjectId, objects: &Objects) -> ObjectId {
    objects.referent(finalizer).unwrap_or(finalizer)
}
