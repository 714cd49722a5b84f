//! Any step can be reached from any other, in slices of any size.

use heaplab_heap::units::Bytes;
use heaplab_scene::Scene;
use heaplab_timeline::step::Phase;
use heaplab_timeline::{Advance, Goal, Machine, Stepper, Timeline};

use crate::{at, chain, scene, timeline};

const STORY: &str = "local a = new A 256k; A.b = weak new B queue Q; new C finalize resurrect c; \
                     gc minor; run finalizer; local a = null; garbage 40 256k; gc full";

fn run_straight(text: &str) -> Vec<Stepper<Scene>> {
    let mut stepper = Stepper::new(scene(text));
    let mut steps = vec![stepper.clone()];
    while stepper.advance(&mut { u64::MAX }) == Advance::Stepped {
        steps.push(stepper.clone());
    }
    steps
}

#[track_caller]
fn seeks_to(timeline: &mut Timeline<Scene>, expected: &Stepper<Scene>, slice: u64) {
    timeline.seek(Goal::Step(expected.step().index));
    while timeline.shown().is_none() {
        timeline.work(slice);
    }
    let shown = timeline.shown().unwrap();
    assert_eq!((shown.step(), shown.pauses()), (expected.step(), expected.pauses()));
    assert!(shown.machine().heap() == expected.machine().heap());
}

#[test]
fn stepping_back_retraces_stepping_forwards() {
    let (steps, mut timeline) = (run_straight(STORY), Timeline::new(scene(STORY)));
    for step in steps.iter().chain(steps.iter().rev()) {
        seeks_to(&mut timeline, step, 1000);
    }
}

#[test]
fn a_long_run_is_replayed_from_its_checkpoints() {
    // Enough work for the checkpoints to be thinned.
    let text = "local a = new A; repeat 40; garbage 100000 64; A.b = new B$i; gc minor; end";
    let (steps, mut timeline) = (run_straight(text), timeline(text, Goal::End));
    for step in steps.iter().rev().step_by(37) {
        seeks_to(&mut timeline, step, 10_000);
    }
    // From the start, this would take over 4 million units of work.
    timeline.seek(Goal::Step(steps.len() - 2));
    timeline.work(500_000);
    assert!(timeline.shown().is_some());
}

#[test]
fn the_size_of_a_slice_never_changes_a_run() {
    let text = format!("{STORY}; {}; gc full", chain(300));
    let whole = timeline(&text, Goal::End);
    for slice in [1, 2, 7, 500] {
        let mut sliced = Timeline::new(scene(&text));
        while !sliced.is_idle() {
            sliced.work(slice);
        }
        assert_eq!(sliced.outline(), whole.outline());
        assert!(sliced.ending().unwrap().heap() == whole.ending().unwrap().heap());
    }
}

#[test]
fn a_seek_can_be_given_up_halfway_for_another() {
    let steps = run_straight(STORY);
    for work in 1..60 {
        let mut timeline = timeline(STORY, Goal::Step(3));
        timeline.seek(Goal::End);
        timeline.work(work);
        seeks_to(&mut timeline, &steps[3], 1);
    }
}

#[test]
fn a_goal_past_the_end_or_on_a_line_without_steps_is_the_nearest_step_before() {
    let text = "# Title; new A; expect A alive; new B";
    let index = |goal| at(text, goal).step().index;
    assert_eq!([1, 2, 3, 4, 99].map(Goal::after).map(index), [0, 1, 1, 2, 2]);
    assert_eq!([Goal::Step(99), Goal::End].map(index), [2, 2]);
    assert_eq!(at("", Goal::End).step().index, 0);
}

#[test]
fn a_bookmark_comes_back_to_its_step() {
    for step in run_straight(STORY) {
        let bookmark = timeline(STORY, Goal::Step(step.step().index)).bookmark();
        assert_eq!(at(STORY, bookmark).step(), step.step());
    }
}

#[test]
fn a_bookmark_stays_on_its_line_when_the_lines_above_take_more_steps() {
    let bookmark = timeline("new A; gc full", Goal::Step(2)).bookmark();
    let moved = at("garbage 9 1m; gc full", bookmark);
    assert_eq!((moved.step().position.line, moved.step().phase), (2, Phase::Roots));
    assert!(moved.step().index > 2);
}

#[test]
fn the_outline_lists_each_phase_and_a_loop_as_one() {
    let text = "local a = new A; A.b = weak new B; gc minor; repeat 3; gc minor; end; gc full";
    let timeline = timeline(text, Goal::End);
    let outline = timeline.outline();
    use Phase::{Build, Compact, Copy, Mark, References, Repeat, Roots, Swap};
    assert_eq!(
        outline.phases().iter().map(|span| span.phase).collect::<Vec<_>>(),
        [Build, Roots, Copy, References, Swap, Repeat, Roots, Mark, Compact]
    );
    let repeat = outline.steps_of(4);
    assert_eq!(outline.phases()[outline.phase_at(repeat.start)].steps, repeat);
}

#[test]
fn a_chain_of_100_000_takes_few_steps_and_many_slices() {
    let text = format!("{}; gc full; local head = null; gc full", chain(100_000));
    let (mut timeline, mut slices) = (Timeline::new(scene(&text)), 0);
    while !timeline.is_idle() {
        timeline.work(10_000);
        slices += 1;
    }
    assert!(slices > 50 && timeline.outline().last_step() < 200);
    assert_eq!(timeline.ending().unwrap().heap().objects().count(), 0);
}

#[test]
fn a_thinned_chart_keeps_its_peaks_and_troughs() {
    let text = "garbage 1 7m; gc minor; ".repeat(500);
    let timeline = timeline(&text, Goal::End);
    let samples: Vec<_> = timeline.outline().chart().samples().collect();
    assert!(samples.len() <= 800 && samples.is_sorted_by_key(|sample| sample.step));
    let peaks = samples.iter().filter(|sample| sample.usage.heap().used == Bytes::mb(7)).count();
    assert!(peaks.abs_diff(samples.len() / 2) <= 1);
}

#[test]
fn only_the_latest_pauses_are_kept_but_all_are_counted() {
    let end = at("repeat 1000; gc minor; end", Goal::End);
    assert_eq!((end.pause_count(), end.pauses().len()), (1000, 300));
    assert_eq!(end.pauses().back().map(|pause| &**pause), end.machine().heap().last_pause());
}
