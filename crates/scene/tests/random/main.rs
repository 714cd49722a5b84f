//! What must hold of every scene, tried on random ones. `PROPTEST_CASES=10000` tries harder.

mod generate;
mod gesture;
mod oracle;

use std::rc::Rc;

use heaplab_heap::Heap;
use heaplab_scene::edit::apply;
use heaplab_scene::highlight::highlight;
use heaplab_scene::{Program, Scene, lines};
use heaplab_timeline::inspect::Inspection;
use heaplab_timeline::moment::Story;
use heaplab_timeline::{
    Advance, Goal, MACHINE_MEMORY, Machine, Moment, Narrator, Stepper, Timeline,
};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;

use generate::{Dice, Line, junk, names_in, scenes, settings, texts};
use oracle::{Oracle, arrows_in};

fn scene(text: &str) -> Scene {
    Scene::new(Rc::new(Program::parse(text)), MACHINE_MEMORY)
}

/// The run at each of its steps, reached by running forwards and nothing else.
fn steps(text: &str) -> impl Iterator<Item = Stepper<Scene>> + use<> {
    std::iter::successors(Some(Stepper::new(scene(text))), |stepper| {
        let mut next = stepper.clone();
        (next.advance(&mut { u64::MAX }) == Advance::Stepped).then_some(next)
    })
}

fn some_step(text: &str, which: Index) -> Stepper<Scene> {
    let mut all: Vec<_> = steps(text).take(2000).collect();
    all.swap_remove(which.index(all.len()))
}

fn check_layout(heap: &Heap) {
    let objects = heap.objects();
    let mut headers: Vec<_> = objects.iter().map(|(_, header)| header).collect();
    headers.sort_by_key(|header| (header.space as u8, header.address()));
    for pair in headers.windows(2) {
        assert!(pair[0].space != pair[1].space || pair[0].end() <= pair[1].address(), "{pair:?}");
    }
    for (object, header) in objects.iter() {
        let space = heap.generations()[header.space].occupancy();
        assert!(header.end() <= space.used && space.used <= space.capacity, "{header:?}");
        assert!(objects.fields(object).iter().flatten().all(|&to| !objects[to].is_freed()));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 100,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_reachable_is_lost(mut text in settings(), rolls in vec(any::<Dice>(), 0..60)) {
        let (mut oracle, mut known) = (Oracle::default(), Vec::new());
        prop_assert_eq!(Program::parse(&text).mistake, None);
        for (number, dice) in rolls.into_iter().enumerate() {
            let line = Line::roll(dice, &known, &format!("N{number}"));
            let longer = format!("{text}{line}\n");
            let scene = Scene::check(&format!("{longer}expect error none"));
            if scene.verdict().mistake.is_none() {
                let last_line = lines(&longer).count() as u32;
                let mut failures = scene.verdict().failures.iter();
                oracle.follow(&line, &scene, failures.all(|claim| claim.span.line <= last_line));
                (text, known) = (longer, names_in(&scene));
            }
        }
    }

    #[test]
    fn objects_never_overlap_even_during_a_collection(text in scenes()) {
        steps(&text).for_each(|stepper| check_layout(stepper.machine().heap()));
    }

    #[test]
    fn a_loop_does_what_its_lines_written_out_do(texts in texts()) {
        let [rolled, unrolled] = [&texts.rolled, &texts.unrolled].map(|text| Scene::check(text));
        prop_assert_eq!(arrows_in(&rolled), arrows_in(&unrolled));
        prop_assert!(rolled.heap().collector() == unrolled.heap().collector());
    }

    #[test]
    fn replay_to_any_step_equals_running_to_it(
        text in scenes(),
        goals in vec(any::<Index>(), 4),
        slice in 1..40_u64,
    ) {
        let all: Vec<_> = steps(&text).collect();
        prop_assert!(all[all.len() - 1].machine().heap() == Scene::check(&text).heap());
        let mut timeline = Timeline::new(scene(&text));
        for goal in goals {
            let run = goal.get(&all);
            timeline.seek(Goal::Step(run.step().index));
            while timeline.shown().is_none() {
                timeline.work(slice);
            }
            let replayed = timeline.shown().unwrap();
            prop_assert!(replayed.machine().heap() == run.machine().heap());
            prop_assert_eq!(Moment::of(replayed), Moment::of(run));
        }
    }

    #[test]
    fn a_narrator_tells_what_a_search_at_each_step_does(text in scenes()) {
        // Enough searches, before the first statement, for the narrator to give up searching.
        let is_setting = |line: &&str| line.starts_with("jdk") || line.starts_with("flags");
        let mut all: Vec<_> = lines(&text).collect();
        let first = all.iter().take_while(|line| is_setting(line)).count();
        let opening = format!("static opening = new Opening{}", "\nOpening.x = null".repeat(10));
        all.insert(first, &opening);
        let mut narrator = Narrator::default();
        for stepper in steps(&all.join("\n")) {
            prop_assert_eq!(narrator.story(&stepper), Story::of(&stepper, None));
        }
    }

    #[test]
    fn every_step_can_be_drawn_and_inspected(text in scenes(), which in any::<Index>()) {
        for stepper in steps(&text).take(150) {
            let (graph, machine) = (Moment::of(&stepper).graph, stepper.machine());
            let plain = machine.heap().objects().iter().filter(|(_, one)| one.strength.is_none());
            prop_assert_eq!(graph.nodes.iter().map(|node| node.count).sum::<u64>(), plain.count() as u64);
            let mut heads = graph.edges.iter().filter_map(|edge| edge.head);
            prop_assert!(heads.all(|head| head < graph.nodes.len()));
            if !graph.nodes.is_empty() {
                let node = &graph.nodes[(which.index(1000) + stepper.step().index) % graph.nodes.len()];
                prop_assert_eq!(Inspection::of(node.object, machine).reach, node.reach);
            }
        }
    }

    #[test]
    fn a_forecast_is_what_then_happens(text in scenes()) {
        let [now, minor, full] = ["", "gc minor", "gc full"].map(|gc| Scene::check(&format!("{text}{gc}")));
        for name in names_in(&now) {
            let inspection = Inspection::of(now.object(&name).unwrap(), &now);
            for (forecast, then) in [(inspection.minor, &minor), (inspection.full, &full)] {
                prop_assert_eq!(forecast.survives, then.object(&name).map(|id| then.heap().objects()[id]));
            }
        }
    }

    #[test]
    fn gestures_never_leave_a_mistake(mut text in scenes(), rolls in vec(any::<(Dice, Index)>(), 5)) {
        for (dice, step) in rolls {
            let shown = some_step(&text, step);
            let gesture = gesture::roll(dice, &Moment::of(&shown));
            if let Ok(edit) = apply(&gesture, &text, shown.machine(), shown.step().position) {
                let mistake = Scene::check(&edit.text).verdict().mistake.clone();
                prop_assert_eq!(mistake, None, "{:?} gave\n{}", gesture, edit.text);
                prop_assert!(edit.show as usize <= lines(&edit.text).count());
                text = edit.text;
            }
        }
    }

    #[test]
    fn junk_gets_a_mistake_that_points_into_it(texts in vec(junk(), 20)) {
        for text in texts {
            for line in lines(&text) {
                prop_assert!(highlight(line).into_iter().all(|(bytes, _)| line.get(bytes).is_some()));
                if let Some(mistake) = Program::parse(line).mistake {
                    let end = mistake.span.column + mistake.span.length - 1;
                    prop_assert!(mistake.suggestion.is_some() && mistake.span.column > 0, "{line}");
                    prop_assert!(end as usize <= line.chars().count() + 1, "{line}");
                }
            }
        }
    }

    #[test]
    fn gestures_are_safe_on_a_scene_with_junk_in_it(
        text in scenes(),
        junk in junk(),
        (cut, step) in any::<(Index, Index)>(),
        rolls in vec(any::<Dice>(), 10),
    ) {
        let mut all: Vec<_> = lines(&text).collect();
        all.insert(cut.index(all.len() + 1), &junk);
        let text = all.join("\n");
        let shown = some_step(&text, step);
        let sound = |program: &Program| program.mistake.is_none();
        for dice in rolls {
            let gesture = gesture::roll(dice, &Moment::of(&shown));
            if let Ok(edit) = apply(&gesture, &text, shown.machine(), shown.step().position) {
                prop_assert!(sound(&Program::parse(&edit.text)) >= sound(shown.machine().program()));
            }
        }
    }
}
