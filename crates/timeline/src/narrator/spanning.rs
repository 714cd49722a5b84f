//! Reachability kept up to date, edge by edge.
//!
//! Each reachable object has one *tree edge*, the last of a strongest path to it. Removing any other
//! edge changes nothing. An object that loses its tree edge looks for another that is as strong, and
//! only if it finds none do its children have to look too.

use std::collections::VecDeque;

use heaplab_heap::objects::{ObjectId, REFERENT};

use super::forest::Forest;
use crate::machine::{Machine, Slot};
use crate::reachability::{Reach, held_by_jvm};

/// Where an edge starts: a slot, or `None` for the JVM itself.
type Via = Option<Slot>;

/// The node of the forest that stands for the roots and the JVM.
const TOP: u32 = 0;

#[derive(Clone)]
struct Entry {
    reach: Reach,
    /// Means nothing for garbage.
    tree_edge: Via,
    /// Slots that have been overwritten or freed stay listed until they are next met.
    referrers: Vec<Via>,
}

#[derive(Default)]
pub(super) struct SpanningTree {
    entries: Vec<Entry>,
    forest: Forest,
}

impl SpanningTree {
    pub fn of(machine: &impl Machine) -> SpanningTree {
        let (mut tree, objects) = (SpanningTree::default(), machine.heap().objects());
        tree.grow(machine);
        for (via, target) in objects.iter().flat_map(|(holder, _)| edges_from(holder, machine)) {
            tree.entries[target.index()].referrers.push(via);
        }
        for (root, target) in machine.roots() {
            tree.add(Some(Slot::Root(root)), target, machine);
        }
        held_by_jvm(machine.heap()).for_each(|target| tree.add(None, target, machine));
        tree
    }

    /// Makes room for new objects, which are garbage until an edge leads to them.
    pub fn grow(&mut self, machine: &impl Machine) {
        let count = machine.heap().objects().id_bound();
        let garbage = Entry { reach: Reach::Garbage, tree_edge: None, referrers: Vec::new() };
        self.entries.resize(count, garbage);
        self.forest.grow(count + 1);
    }

    pub fn reach(&self, object: ObjectId) -> Reach {
        self.entries[object.index()].reach
    }

    pub fn holder(&self, object: ObjectId, machine: &impl Machine) -> Option<Slot> {
        let referrers = self.entries[object.index()].referrers.iter().rev().flatten();
        referrers.copied().find(|slot| slot.value(machine) == Some(object))
    }

    pub fn add(&mut self, via: Via, target: ObjectId, machine: &impl Machine) {
        self.entries[target.index()].referrers.push(via);
        self.strengthen(via, target, machine);
    }

    /// Adds the edges that leave a new object.
    pub fn add_fields(&mut self, holder: ObjectId, machine: &impl Machine) {
        edges_from(holder, machine).for_each(|(via, target)| self.add(via, target, machine));
    }

    /// The JVM no longer holds this object.
    pub fn release(&mut self, object: ObjectId, machine: &impl Machine) {
        let entry = &mut self.entries[object.index()];
        entry.referrers.retain(Option::is_some);
        if entry.tree_edge.is_none() {
            self.repair([object].into(), machine);
        }
    }

    /// Some slots no longer hold these objects.
    pub fn remove(&mut self, dropped: &[ObjectId], machine: &impl Machine) {
        let is_orphan =
            |&object: &ObjectId| !holds(self.entries[object.index()].tree_edge, object, machine);
        let mut orphans: Vec<_> = dropped.iter().copied().filter(is_orphan).collect();
        orphans.sort_unstable();
        orphans.dedup();
        self.repair(orphans.into(), machine);
    }

    /// Makes a tree edge of this one if it gives a stronger path, and passes the gain on.
    fn strengthen(&mut self, via: Via, target: ObjectId, machine: &impl Machine) {
        let mut edges = VecDeque::from([(via, target)]);
        while let Some((via, target)) = edges.pop_front() {
            let reach = self.reach_through(via, machine);
            if reach < self.reach(target) {
                self.forest.cut(node(target));
                self.attach(via, target, reach);
                edges.extend(edges_from(target, machine));
            }
        }
    }

    fn repair(&mut self, mut orphans: VecDeque<ObjectId>, machine: &impl Machine) {
        orphans.retain(|&orphan| self.reach(orphan) != Reach::Garbage);
        orphans.iter().for_each(|&orphan| self.forest.cut(node(orphan)));
        let mut lost = Vec::new();
        while let Some(orphan) = orphans.pop_front() {
            if self.reattach(orphan, machine) {
                continue;
            }
            self.entries[orphan.index()].reach = Reach::Garbage;
            lost.push(orphan);
            for (via, child) in edges_from(orphan, machine) {
                let Entry { reach, tree_edge, .. } = self.entries[child.index()];
                if reach != Reach::Garbage && tree_edge == via {
                    self.forest.cut(node(child));
                    orphans.push_back(child);
                }
            }
        }
        // A weaker path may be left, or one through an orphan that was reattached later.
        for object in lost {
            for via in self.entries[object.index()].referrers.clone() {
                self.strengthen(via, object, machine);
            }
        }
    }

    /// Looks for an edge as strong as the one lost, from outside every orphan's subtree.
    fn reattach(&mut self, orphan: ObjectId, machine: &impl Machine) -> bool {
        let reach = self.reach(orphan);
        for index in (0..self.entries[orphan.index()].referrers.len()).rev() {
            let via = self.entries[orphan.index()].referrers[index];
            if !holds(via, orphan, machine) {
                self.entries[orphan.index()].referrers.swap_remove(index);
            } else if self.reach_through(via, machine) == reach
                && self.forest.root(start(via)) == TOP
            {
                self.attach(via, orphan, reach);
                return true;
            }
        }
        false
    }

    fn attach(&mut self, via: Via, object: ObjectId, reach: Reach) {
        self.forest.link(node(object), start(via));
        let entry = &mut self.entries[object.index()];
        (entry.reach, entry.tree_edge) = (reach, via);
    }

    fn reach_through(&self, via: Via, machine: &impl Machine) -> Reach {
        let Some(Slot::Field { holder, field }) = via else { return Reach::Strong };
        let strength = machine.heap().objects()[holder].strength.filter(|_| field == REFERENT);
        self.reach(holder).max(Reach::through(strength))
    }
}

fn node(object: ObjectId) -> u32 {
    object.index() as u32 + 1
}

fn start(via: Via) -> u32 {
    via.and_then(Slot::holder).map_or(TOP, node)
}

fn holds(via: Via, object: ObjectId, machine: &impl Machine) -> bool {
    via.is_none_or(|slot| slot.value(machine) == Some(object))
}

fn edges_from(holder: ObjectId, machine: &impl Machine) -> impl Iterator<Item = (Via, ObjectId)> {
    let values = (0..).zip(machine.heap().objects().fields(holder));
    values.filter_map(move |(field, &value)| Some((Some(Slot::Field { holder, field }), value?)))
}
