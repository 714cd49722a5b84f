//! The object graph, with what is too many to read folded into a few nodes.
//!
//! A Reference object is no node. It shows as the strength of the edge that it lies on.

use std::fmt;

use heaplab_heap::event::RootId;
use heaplab_heap::objects::{Header, ObjectId, Strength};
use heaplab_heap::sort::sort_by_key;
use heaplab_heap::units::Bytes;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::machine::{Machine, Name, Place, Slot};
use crate::reachability::{Reach, Reachability};

pub const MAX_UNFOLDED: usize = 150;
const MAX_FOLDS: usize = 16;
const MAX_EDGES: usize = 400;
const NO_NODE: u8 = u8::MAX;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Graph {
    /// Single objects in the order of their birth, and then folds.
    pub nodes: Vec<Node>,
    pub edges: Vec<Edge>,
    /// Edges left out for being too many.
    pub omitted_edges: usize,
}

/// What a node stands for, in words that outlive an edit of the program.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum NodeKey {
    Object(Name),
    Fold { family: Option<Name>, reach: Reach },
}

impl NodeKey {
    pub fn name(&self) -> Option<&Name> {
        if let NodeKey::Object(name) = self { Some(name) } else { None }
    }
}

/// An object's name, or for a fold a word that no name can be.
impl fmt::Display for NodeKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            NodeKey::Object(name) => f.write_str(name),
            NodeKey::Fold { family, reach } => {
                write!(f, "{}*{}", family.as_deref().unwrap_or_default(), *reach as u8)
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Node {
    pub key: NodeKey,
    /// The object, or a fold's first.
    pub object: ObjectId,
    pub header: Header,
    pub count: u64,
    pub bytes: Bytes,
    pub reach: Reach,
    /// The collection under way has come to it.
    pub is_reached: bool,
    /// Its `finalize()` has yet to run.
    pub has_finalizer: bool,
    pub in_f_queue: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tail {
    Root { group: usize, row: usize },
    Node(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edge {
    pub tail: Tail,
    /// `None` for a Reference that has been cleared.
    pub head: Option<usize>,
    /// The slot, or the first of the slots that a folded edge stands for.
    pub slot: Slot,
    pub place: Option<Place>,
    pub reference: Option<ObjectId>,
    pub strength: Option<Strength>,
    pub queue: Option<Name>,
}

/// Which node each object belongs to.
pub(super) struct Folding {
    nodes: Vec<Node>,
    unfolded: usize,
    node_of: Vec<u8>,
}

impl Folding {
    pub fn of<M: Machine>(machine: &M, reach: &Reachability) -> Folding {
        let heap = machine.heap();
        let objects = heap.objects();
        let node = |key, object: ObjectId| Node {
            key,
            object,
            header: objects[object],
            count: 0,
            bytes: Bytes::ZERO,
            reach: reach.get(object),
            is_reached: false,
            has_finalizer: false,
            in_f_queue: false,
        };
        let mut node_of = vec![NO_NODE; objects.id_bound()];
        let mut nodes = Vec::new();
        for object in choose_unfolded(machine) {
            node_of[object.index()] = nodes.len() as u8;
            let name = machine.object_name(objects[object].label).unwrap_or_default();
            nodes.push(node(NodeKey::Object(name), object));
        }
        let unfolded = nodes.len();

        let mut folds: FxHashMap<(u32, Reach), u8> = FxHashMap::default();
        for (object, header) in objects.iter().filter(|(_, header)| header.strength.is_none()) {
            if node_of[object.index()] == NO_NODE {
                let (family, reach) = (machine.family(header.label), reach.get(object));
                node_of[object.index()] = *folds.entry((family, reach)).or_insert_with(|| {
                    let has_room = nodes.len() - unfolded < MAX_FOLDS;
                    let family = machine.family_name(family).filter(|_| has_room);
                    let key = NodeKey::Fold { family, reach };
                    let known = nodes[unfolded..].iter().position(|node| node.key == key);
                    known.map(|index| unfolded + index).unwrap_or_else(|| {
                        nodes.push(node(key, object));
                        nodes.len() - 1
                    }) as u8
                });
            }
            let node = &mut nodes[usize::from(node_of[object.index()])];
            node.count += 1;
            node.bytes += header.size();
            node.is_reached |= heap.is_reached(object);
        }

        let mut folding = Folding { nodes, unfolded, node_of };
        let finalization = heap.finalization();
        let pending = finalization.f_queue().iter().map(|&finalizer| (finalizer, true));
        for (finalizer, waits) in finalization.registered().map(|one| (one, false)).chain(pending) {
            if let Some(index) = objects.referent(finalizer).and_then(|id| folding.single(id)) {
                folding.nodes[index].has_finalizer = true;
                folding.nodes[index].in_f_queue = waits;
            }
        }
        folding
    }

    /// The node that is this object alone, if it has one.
    #[inline]
    pub fn single(&self, object: ObjectId) -> Option<usize> {
        Some(usize::from(self.node_of[object.index()])).filter(|&index| index < self.unfolded)
    }

    pub fn into_graph(self, roots: &[(Tail, RootId, ObjectId)], machine: &impl Machine) -> Graph {
        let (heap, objects) = (machine.heap(), machine.heap().objects());
        let node_of = |object: ObjectId| usize::from(self.node_of[object.index()]);
        let fields_of = |holder: ObjectId| {
            let values = (0..).zip(objects.fields(holder));
            values.filter_map(move |(field, &value)| {
                Some((Tail::Node(node_of(holder)), Slot::Field { holder, field }, value?))
            })
        };
        let singles = self.nodes[..self.unfolded].iter().map(|node| node.object);
        let folded = (objects.iter())
            .filter(|&(object, header)| header.strength.is_none() && self.single(object).is_none())
            .map(|(object, _)| object);
        let slots = (roots.iter().map(|&(tail, root, value)| (tail, Slot::Root(root), value)))
            .chain(singles.chain(folded).flat_map(fields_of));

        let mut graph = Graph::default();
        let mut drawn = FxHashSet::default();
        for (tail, slot, value) in slots {
            let strength = objects[value].strength;
            let reference = strength.map(|_| value);
            let head = reference.map_or(Some(value), |id| objects.referent(id)).map(node_of);
            let is_fold = |node: usize| node >= self.unfolded;
            let from_fold = matches!(tail, Tail::Node(node) if is_fold(node));
            if from_fold && head.is_none_or(|head| tail == Tail::Node(head)) {
                continue;
            }
            // One edge does for all that run between the same two ends, if either end is many.
            let stands_for_many =
                !matches!(tail, Tail::Node(_)) || from_fold || head.is_none_or(is_fold);
            let is_lone_stub = head.is_none() && graph.edges.len() < MAX_UNFOLDED;
            if stands_for_many
                && !drawn.insert((tail, head, strength.map(|s| s as u8)))
                && !is_lone_stub
            {
                continue;
            }
            if graph.edges.len() == MAX_EDGES {
                graph.omitted_edges += 1;
                continue;
            }
            let queue = reference.and_then(|id| heap.queues().queue_of(id));
            let queue = queue.map(|queue| machine.queue_name(queue));
            let place = Place::of(slot, machine).filter(|_| !from_fold);
            graph.edges.push(Edge { tail, head, slot, place, reference, strength, queue });
        }
        Graph { nodes: self.nodes, ..graph }
    }
}

/// The named objects that get a node each, in the order of their birth. When there are too many,
/// each family keeps its eldest, so that a loop's thousands never crowd out the few made by hand.
fn choose_unfolded<M: Machine>(machine: &M) -> Vec<ObjectId> {
    let named = machine.heap().objects().iter().filter(|(_, header)| M::is_named(header.label));
    let mut named: Vec<(u32, u32, ObjectId)> =
        named.map(|(id, header)| (header.birth, machine.family(header.label), id)).collect();
    // Ids are reused in runs, which this sort merges in little more than one pass.
    sort_by_key(&mut named, |&(birth, ..)| birth.into());
    if named.len() > MAX_UNFOLDED {
        let mut seen: FxHashMap<u32, usize> = FxHashMap::default();
        let mut ranked = Vec::new();
        for (position, &entry) in named.iter().enumerate() {
            let rank = seen.entry(entry.1).or_default();
            if *rank < MAX_UNFOLDED {
                // Among equals, favour the first and the very latest, which a gesture just made.
                ranked.push((*rank, position.min((named.len() - position) * 8), entry));
            }
            *rank += 1;
        }
        sort_by_key(&mut ranked, |&(rank, distance, _)| (rank as u64) << 32 | distance as u64);
        named = ranked.into_iter().take(MAX_UNFOLDED).map(|(_, _, entry)| entry).collect();
        sort_by_key(&mut named, |&(birth, ..)| birth.into());
    }
    named.into_iter().map(|(_, _, object)| object).collect()
}
