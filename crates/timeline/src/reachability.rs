//! How strongly each object is held right now, whatever a collector has or has not noticed.
//!
//! A path is as strong as its weakest link, and an object is as reachable as its strongest path.
//! So follow all strong edges first, then let soft ones in, then weak ones, and so on.

use std::collections::VecDeque;

use heaplab_heap::Heap;
use heaplab_heap::event::RootId;
use heaplab_heap::objects::{ObjectId, REFERENT, Strength};

use crate::machine::Slot;

/// Strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Reach {
    Strong,
    Soft,
    Weak,
    /// Only a `finalize()` that has yet to run or return can touch it.
    Finalizable,
    Phantom,
    Garbage,
}

impl Reach {
    pub const ALL: [Reach; 6] = [
        Reach::Strong,
        Reach::Soft,
        Reach::Weak,
        Reach::Finalizable,
        Reach::Phantom,
        Reach::Garbage,
    ];

    /// Whether a program can get at such an object, if need be by `get()`.
    pub fn is_obtainable(self) -> bool {
        self <= Reach::Weak
    }

    pub fn through(strength: Option<Strength>) -> Reach {
        match strength {
            None => Reach::Strong,
            Some(Strength::Soft) => Reach::Soft,
            Some(Strength::Weak) => Reach::Weak,
            Some(Strength::Final) => Reach::Finalizable,
            Some(Strength::Phantom) => Reach::Phantom,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reachability(Vec<Reach>);

impl Reachability {
    pub fn of(heap: &Heap, roots: &[(RootId, ObjectId)]) -> Reachability {
        Reachability::search(heap, roots, |_, _| true)
    }

    /// `admit` is asked as each object is first met, along a strongest and then shortest path. It
    /// gets the slot that leads there, or `None` if the JVM itself holds the object. If it refuses,
    /// that edge is treated as absent.
    pub fn search(
        heap: &Heap,
        roots: &[(RootId, ObjectId)],
        mut admit: impl FnMut(Option<Slot>, ObjectId) -> bool,
    ) -> Reachability {
        let objects = heap.objects();
        let mut reach = vec![Reach::Garbage; objects.id_bound()];
        let mut frontiers: [VecDeque<(Option<Slot>, ObjectId)>; 5] = Default::default();
        frontiers[0].extend(roots.iter().map(|&(root, object)| (Some(Slot::Root(root)), object)));
        frontiers[0].extend(held_by_jvm(heap).map(|object| (None, object)));

        for level in Reach::ALL.into_iter().take(frontiers.len()) {
            while let Some((slot, holder)) = frontiers[level as usize].pop_front() {
                if reach[holder.index()] != Reach::Garbage || !admit(slot, holder) {
                    continue;
                }
                reach[holder.index()] = level;
                for (field, &target) in (0..).zip(objects.fields(holder)) {
                    let link =
                        Reach::through(objects[holder].strength.filter(|_| field == REFERENT));
                    let edge = target.map(|target| (Some(Slot::Field { holder, field }), target));
                    frontiers[level.max(link) as usize].extend(edge);
                }
            }
        }
        Reachability(reach)
    }

    pub fn get(&self, object: ObjectId) -> Reach {
        self.0[object.index()]
    }
}

/// The References in a queue, and the Finalizers that have yet to finish.
pub(crate) fn held_by_jvm(heap: &Heap) -> impl Iterator<Item = ObjectId> {
    let finalization = heap.finalization();
    (heap.queues().enqueued().map(|(_, reference)| reference))
        .chain(finalization.registered())
        .chain(finalization.pending())
}
