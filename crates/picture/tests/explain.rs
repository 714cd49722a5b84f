//! What the inspector says will happen to an object, and why. `; ` stands for a line break.

use std::rc::Rc;

use heaplab_picture::Language;
use heaplab_picture::explain::Explanation;
use heaplab_scene::{MAX_MEMORY, Program, Scene};
use heaplab_timeline::inspect::Inspection;
use heaplab_timeline::{Advance, Machine, Stepper};

fn program(text: &str) -> Program {
    Program::parse(&text.replace("; ", "\n"))
}

fn forecasts(name: &str, scene: &Scene) -> Vec<String> {
    let explanation = Explanation::of(&Inspection::of(scene.object(name).unwrap(), scene));
    explanation.forecasts.iter().map(|line| Language::English.text(line)).collect()
}

fn at_end(name: &str, text: &str) -> Vec<String> {
    forecasts(name, &Scene::finished(program(text)))
}

/// At each step of a collection that finds the object still there.
fn in_collection(name: &str, text: &str) -> Vec<Vec<String>> {
    let mut stepper = Stepper::new(Scene::new(Rc::new(program(text)), MAX_MEMORY));
    let (mut told, mut budget) = (Vec::new(), u64::MAX);
    while stepper.advance(&mut budget) == Advance::Stepped {
        let scene = stepper.machine();
        if scene.heap().is_collecting() && scene.object(name).is_some() {
            told.push(forecasts(name, scene));
        }
    }
    told.dedup();
    told
}

#[track_caller]
fn minor_says(name: &str, text: &str, words: &str) {
    let told = at_end(name, text);
    assert!(told[0].contains(words), "{told:#?}");
}

#[test]
fn the_collection_under_way_comes_first_and_the_others_after_it() {
    let text = "local a = new A 256k; new F 256k finalize; A.b = new B 256k; gc minor";
    let after = ["A Minor GC after it: it moves to Old.", "A Full GC after it: it moves to Old."];
    assert_eq!(
        in_collection("A", text),
        [
            ["In this collection it is copied to S1, at age 1.", after[0], after[1]],
            ["In this collection it survives, and is now in S1.", after[0], after[1]],
        ]
    );
    assert!(in_collection("F", text)[0][0].ends_with("and joins the F-Queue."));
}

#[test]
fn a_later_collection_starts_from_where_this_one_leaves_the_object() {
    let told = in_collection("A", "local a = new A; gc full");
    assert_eq!(told[0][1], "A Minor GC after it: it stays where it is in Old.");
}

#[test]
fn nothing_comes_after_the_collection_that_takes_it() {
    assert_eq!(
        in_collection("A", "local w = weak new A; gc minor")[0],
        ["In this collection its weak reference is cleared, and it is collected."]
    );
}

#[test]
fn garbage_that_outlasts_a_minor_gc_is_told_why() {
    let text = "local a = new A 256k; gc full; A.y = new Y 256k; Y.z = new Z; local a = null";
    minor_says("Y", text, "copied to S1, at age 1. A dead object in Old still refers to it");
    minor_says("Z", text, "A dead object in Old");
    minor_says("A", text, "A Minor GC does not collect Old.");
    assert_eq!(at_end("Y", text)[1], "Full GC: it is collected.");
    minor_says("X", "new F finalize; F.x = new X", "has yet to finish");
}

#[test]
fn a_weakly_reachable_object_that_outlasts_a_minor_gc_is_told_why() {
    let old = "local a = new A; gc full";
    minor_says("A", &format!("{old}; local a = weak A"), "does not collect Old");
    minor_says("Y", &format!("{old}; A.y = new Y; local a = weak Y"), "A dead object in Old");
    minor_says("Y", &format!("{old}; A.y = new Y; local a = weak A"), "An object in Old");
    let promoted = "flags -XX:MaxTenuringThreshold=0; local w = weak new A";
    minor_says("A", promoted, "Reference object");
}

#[test]
fn what_is_no_surprise_gets_no_reason() {
    let text = "local a = new A; gc full; A.y = new Y; A.s = soft new S";
    assert_eq!(at_end("A", text)[0], "Minor GC: it stays where it is in Old.");
    for name in ["Y", "S"] {
        assert_eq!(at_end(name, text)[0], "Minor GC: it is copied to S1, at age 1.");
    }
    assert!(at_end("F", "new F finalize")[0].ends_with("joins the F-Queue."));
}

#[test]
fn an_object_in_the_f_queue_is_told_what_it_waits_for() {
    minor_says("F", "new F finalize; gc minor", "Run finalizer");
    let text = "new S finalize block; gc minor; run finalizer; new F finalize; gc minor";
    minor_says("F", text, "behind a ");
    minor_says("S", text, "never returns");
}
