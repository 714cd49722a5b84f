//! An object is as reachable as its strongest path, and a path is as strong as its weakest link.

use heaplab_heap::Roots;
use heaplab_timeline::reachability::Reach::{self, *};
use heaplab_timeline::reachability::Reachability;
use heaplab_timeline::{Goal, Machine};

use crate::at;

#[track_caller]
fn x_is(expected: Reach, text: &str) {
    let end = at(text, Goal::End);
    let scene = end.machine();
    let reachability = Reachability::of(scene.heap(), &scene.roots());
    assert_eq!(reachability.get(scene.object("X").unwrap()), expected);
}

#[test]
fn one_link_gives_its_own_strength() {
    x_is(Strong, "const x = new X");
    x_is(Soft, "local x = soft new X");
    x_is(Weak, "static x = weak new X");
    x_is(Phantom, "jni x = phantom new X");
}

#[test]
fn a_path_is_as_strong_as_its_weakest_link() {
    x_is(Weak, "local a = weak new A; A.b = soft new B; B.x = new X");
    x_is(Weak, "local a = soft new A; A.x = weak new X");
}

#[test]
fn the_strongest_path_counts_even_if_it_is_longer() {
    x_is(Soft, "local x = weak new X; local a = soft new A; A.b = new B; B.x = X");
    x_is(Strong, "local x = soft new X; local a = new A; A.x = X");
}

#[test]
fn a_cycle_without_a_root_is_garbage_before_any_collection() {
    x_is(Garbage, "local a = new A; A.x = new X; X.a = A; local a = null");
    x_is(Garbage, "new A; A.x = soft new X");
}

#[test]
fn finalizable_lies_between_weak_and_phantom() {
    x_is(Weak, "local x = weak new X finalize");
    x_is(Finalizable, "local x = phantom new X finalize");
    x_is(Finalizable, "new A finalize; A.x = new X");
}

#[test]
fn an_object_is_finalizable_until_its_finalizer_returns() {
    x_is(Finalizable, "new X finalize; gc full");
    x_is(Finalizable, "new X finalize block; gc full; run finalizer");
    x_is(Garbage, "new X finalize; gc full; run finalizer");
    x_is(Strong, "new X finalize resurrect x; gc full; run finalizer");
    x_is(Garbage, "new X finalize resurrect x; gc full; run finalizer; static x = null");
}
