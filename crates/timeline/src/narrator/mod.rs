//! The stories of a whole run, step after step, without a search of the heap for each.

mod forest;
mod spanning;

use heaplab_heap::event::{Event, Stage};
use heaplab_heap::objects::ObjectId;

use crate::MACHINE_MEMORY;
use crate::machine::{Action, Machine, Slot};
use crate::moment::Story;
use crate::moment::survey::{Search, Survey};
use crate::reachability::Reach;
use crate::step::Happening;
use crate::stepper::Stepper;
use spanning::SpanningTree;

/// A spanning tree costs about this many searches, so one is built once as many have been made.
const SEARCHES_PER_TREE: u32 = 8;

/// Serves one run. It gives what [`Story::of`] gives, and is fastest if it sees every step in turn.
#[derive(Default)]
pub struct Narrator {
    tree: Option<SpanningTree>,
    next_step: usize,
    searches: u32,
    searches_at_last_tree: u32,
}

impl Narrator {
    pub fn story<M: Machine>(&mut self, stepper: &Stepper<M>) -> Story {
        let (machine, step) = (stepper.machine(), stepper.step());
        let is_next = std::mem::replace(&mut self.next_step, step.index + 1) == step.index;
        if let Some(tree) = self.tree.as_mut().filter(|_| is_next && !step.skips_actions)
            && let Some(survey) = follow(tree, step.happening, machine)
        {
            return Story::with(stepper, &survey);
        }
        let search = Search::new(machine, None);
        let story = Story::with(stepper, &search);
        self.searches += search.count();
        // In the middle of a statement, there are roots and objects that no step has told of.
        let is_due = matches!(step.happening, Happening::Action(_))
            && self.searches - self.searches_at_last_tree >= SEARCHES_PER_TREE
            && machine.footprint() <= MACHINE_MEMORY;
        self.tree = None;
        if is_due {
            self.tree = Some(SpanningTree::of(machine));
            self.searches_at_last_tree = self.searches;
        }
        story
    }

    /// How often the whole heap has been searched so far.
    pub fn searches(&self) -> u32 {
        self.searches
    }
}

/// Brings the tree up to date with a step, unless the step does not say which edges it changed.
fn follow<'a, M: Machine>(
    tree: &'a mut SpanningTree,
    happening: Happening,
    machine: &'a M,
) -> Option<Followed<'a, M>> {
    let objects = machine.heap().objects();
    let mut value_was = Reach::Garbage;
    tree.grow(machine);
    match happening {
        Happening::Action(Action::Stored { slot, stored, .. }) => {
            register(tree, machine);
            if let Some(stored) = stored {
                let is_reference = objects[stored].strength.is_some();
                let value = if is_reference { objects.referent(stored) } else { Some(stored) };
                value_was = value.map_or(Reach::Garbage, |value| tree.reach(value));
                if is_reference {
                    tree.add_fields(stored, machine);
                }
                // Adding first spares what only changes hands from being lost and found again.
                tree.add(Some(slot), stored, machine);
            }
            tree.remove(machine.dropped(), machine);
        }
        Happening::Action(Action::Created { .. }) => register(tree, machine),
        Happening::Action(Action::Returned) => tree.remove(machine.dropped(), machine),
        Happening::Action(Action::Polled { reference: Some(reference), .. }) => {
            tree.release(reference, machine);
        }
        Happening::Event(Event::Cleared { referent, .. }) => tree.remove(&[referent], machine),
        Happening::Event(Event::Enqueued { reference, .. }) => tree.add(None, reference, machine),
        Happening::Action(
            Action::Filled { .. } | Action::OutOfMemory { .. } | Action::Finalized { .. },
        )
        | Happening::Actions { .. }
        | Happening::Batch(Stage::ClearSoftAndWeak | Stage::ClearPhantom | Stage::Enqueue) => {
            return None;
        }
        _ => {}
    }
    Some(Followed { tree, machine, value_was })
}

fn register(tree: &mut SpanningTree, machine: &impl Machine) {
    if let Some(finalizer) = machine.registered() {
        tree.add_fields(finalizer, machine);
        tree.add(None, finalizer, machine);
    }
}

struct Followed<'a, M> {
    tree: &'a SpanningTree,
    machine: &'a M,
    /// Of the value that the step stored, how it was held before.
    value_was: Reach,
}

impl<M: Machine> Survey for Followed<'_, M> {
    fn reach(&self, object: ObjectId) -> Reach {
        self.tree.reach(object)
    }

    fn was_obtainable(&self, _: ObjectId, _: Slot) -> bool {
        self.value_was.is_obtainable()
    }

    fn holder(&self, reference: ObjectId) -> Option<Slot> {
        self.tree.holder(reference, self.machine)
    }
}
