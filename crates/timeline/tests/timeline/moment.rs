//! A moment shows a small heap whole, and a large one at the size of a screen.

use heaplab_heap::objects::Strength;
use heaplab_heap::space::SpaceId;
use heaplab_heap::units::Bytes;
use heaplab_timeline::moment::{MAX_UNFOLDED, NodeKey, RootRow};
use heaplab_timeline::reachability::Reach;
use heaplab_timeline::{Goal, Moment};

use crate::{at, chain};

#[track_caller]
fn moment(text: &str) -> Moment {
    Moment::of(&at(text, Goal::End))
}

fn names(moment: &Moment) -> Vec<&str> {
    moment.graph.nodes.iter().filter_map(|node| node.key.name()).map(|name| &**name).collect()
}

/// The family, reach and count of each fold.
fn folds(moment: &Moment) -> Vec<(Option<&str>, Reach, u64)> {
    let nodes = moment.graph.nodes.iter();
    let folds = nodes.filter_map(|node| match &node.key {
        NodeKey::Fold { family, reach } => Some((family.as_deref(), *reach, node.count)),
        NodeKey::Object(_) => None,
    });
    folds.collect()
}

#[test]
fn a_reference_object_is_the_strength_of_an_edge_and_no_node() {
    let moment = moment("local a = new A; A.b = weak new B queue Q");
    assert_eq!((names(&moment), folds(&moment)), (vec!["A", "B"], vec![]));
    let [_, edge] = &moment.graph.edges[..] else { panic!("{:?}", moment.graph.edges) };
    assert_eq!((edge.head, edge.strength), (Some(1), Some(Strength::Weak)));
    assert_eq!(edge.queue.as_deref(), Some("Q"));
}

#[test]
fn a_cleared_reference_is_a_loose_edge_and_is_listed_in_its_queue() {
    let moment = moment("local w = weak new A queue Q; gc minor");
    assert_eq!(moment.graph.edges[0].head, None);
    let queue = &moment.queues[0];
    assert_eq!((&*queue.name, queue.length), ("Q", 1));
    assert_eq!(queue.entries[0].place.as_ref().unwrap().to_string(), "local w");
}

#[test]
fn nameless_objects_are_folded_by_their_reach() {
    let moment = moment("local s = soft new S 4m; fill static hog 1m; garbage 1000 16");
    let hog = moment.usage().heap().used.0 >> 20;
    assert_eq!(folds(&moment), [(None, Reach::Strong, hog), (None, Reach::Garbage, 1000)]);
    assert_eq!(moment.graph.edges.iter().filter(|edge| edge.head.is_some()).count(), 1);
}

#[test]
fn a_loop_s_thousands_never_crowd_out_the_objects_made_by_hand() {
    let moment = moment(&format!("new Early; {}; new Late", chain(5000)));
    let names = names(&moment);
    assert_eq!(names.len(), MAX_UNFOLDED);
    assert_eq!([names[0], names[1], names[MAX_UNFOLDED - 1]], ["Early", "Node0", "Late"]);
    assert_eq!(folds(&moment), [(Some("Node"), Reach::Strong, 5003 - MAX_UNFOLDED as u64)]);
}

#[test]
fn a_moment_of_100_000_objects_is_no_larger_than_one_of_1000() {
    let size = |links| {
        let Moment { graph, spaces, .. } = moment(&chain(links));
        [graph.nodes.len(), graph.edges.len(), spaces.iter().map(|s| s.blocks.len()).sum()]
    };
    assert_eq!(size(100_000), size(1000));
}

#[test]
fn edges_past_the_limit_are_counted() {
    let graph = moment("new A; repeat 1000; A[$i] = A; end").graph;
    assert!(graph.omitted_edges > 0);
    assert_eq!(graph.edges.len() + graph.omitted_edges, 1000);
}

#[test]
fn a_long_list_of_roots_and_a_deep_stack_are_folded() {
    let moment = moment("repeat 100; static x$i = null; call f$i; end");
    let frames: Vec<_> = moment.roots.iter().filter_map(|group| group.frame.as_deref()).collect();
    assert_eq!((frames, moment.roots[0].frames_below), (vec!["f97", "f98", "f99", "f100"], 97));
    let statics = &moment.roots[4].rows;
    assert_eq!((statics.len(), &statics[6]), (13, &RootRow::Folded(88)));
}

#[test]
fn a_named_object_keeps_its_own_block_in_the_strip_however_small() {
    let moment = moment("garbage 1 1m; new Tiny 16; garbage 1 1m");
    let eden = moment.spaces.iter().find(|space| space.id == SpaceId::Eden).unwrap();
    let blocks: Vec<_> = eden.blocks.iter().map(|b| (b.end - b.start, b.node)).collect();
    assert_eq!(blocks, [(Bytes::mb(1), None), (Bytes(16), Some(0)), (Bytes::mb(1), None)]);
}

#[test]
fn the_f_queue_lists_who_waits_and_who_is_stuck() {
    let moment = moment("new A finalize block; gc full; run finalizer; new B finalize; gc full");
    assert_eq!(moment.blocked.as_deref(), Some("A"));
    let waiting: Vec<_> = moment.f_queue.entries.iter().map(|who| who.name.as_deref()).collect();
    assert_eq!(waiting, [Some("B")]);
}

#[test]
fn cutting_an_arrow_tells_what_it_let_go() {
    let text = "local a = new A; A.b = new B; A.c = new C; static c = C; local a = null";
    let loss = moment(text).story.loss.unwrap();
    assert_eq!((loss.reach, loss.names), (Reach::Garbage, vec!["A".into(), "B".into()]));
}

#[test]
fn naming_an_unreachable_object_is_noticed() {
    assert_eq!(moment("new A; local a = A").story.conjured.as_deref(), Some("A"));
    assert_eq!(moment("new A; A.b = null").story.conjured.as_deref(), Some("A"));
    let cycle = "new A; A.b = new B; B.a = A; A.b = null";
    assert_eq!(moment(cycle).story.conjured.as_deref(), Some("A"));
    assert_eq!(moment("local a = new A; local a = A").story.conjured, None);
}
