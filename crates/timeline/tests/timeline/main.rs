//! The timeline, with scenes as its machine. In these tests `; ` stands for a line break.

mod history;
mod inspector;
mod moment;
mod narrator;
mod reachability;

use std::rc::Rc;

use heaplab_scene::{Program, Scene};
use heaplab_timeline::{Goal, MACHINE_MEMORY, Stepper, Timeline};

/// A chain too long to draw or to tell object by object.
fn chain(links: u32) -> String {
    format!("local head = new Node0; repeat {links}; Node$(i-1).next = new Node$i; end")
}

fn scene(text: &str) -> Scene {
    Scene::new(Rc::new(Program::parse(&text.replace("; ", "\n"))), MACHINE_MEMORY)
}

/// The timeline of a scene without mistakes, standing on `goal` with the whole run known.
#[track_caller]
fn timeline(text: &str, goal: Goal) -> Timeline<Scene> {
    let mut timeline = Timeline::new(scene(text));
    timeline.seek(goal);
    timeline.work(u64::MAX);
    assert_eq!(timeline.ending().unwrap().verdict().mistake, None);
    timeline
}

#[track_caller]
fn at(text: &str, goal: Goal) -> Stepper<Scene> {
    timeline(text, goal).shown().unwrap().clone()
}
