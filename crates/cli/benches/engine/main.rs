//! Times the engine natively, and its Full GC beside HotSpot's. Every figure is a median.

mod hotspot;

use std::hint::black_box;
use std::rc::Rc;
use std::time::{Duration, Instant};

use heaplab_heap::event::RootId;
use heaplab_heap::jdk::Jdk;
use heaplab_heap::objects::Shape;
use heaplab_heap::units::Bytes;
use heaplab_heap::{Allocation, Heap, flags};
use heaplab_picture::Language;
use heaplab_picture::narration::Sentence;
use heaplab_scene::{MAX_MEMORY, Program, Scene};
use heaplab_timeline::{Advance, Narrator, Stepper};

const SMALL: &str = include_str!("../../../../www/examples/weak.heap");
const LARGE: &str = "flags -Xmx64m
local table = new Table 1m
repeat 100000
  Table[$i] = new Entry$i 64
  Entry$i.value = weak new Value$i 128
  garbage 10 256
end
gc full
expect Entry1 in old
expect Value100000 collected";

/// Eden takes the whole chain, so that neither side runs a Minor GC.
const FLAGS: [&str; 4] = ["-XX:+UseSerialGC", "-Xms256m", "-Xmx256m", "-Xmn128m"];
const MILLION: usize = 1_000_000;
const ROUNDS: usize = 9;

fn main() {
    let chain = chain(100_000);
    report("Parse and check the example weak.heap", time(1001, || check(SMALL)));
    report("Parse and check a loop that makes 1.3 million objects", time(5, || check(LARGE)));
    report("Parse and check a chain of 100,000 objects, a line each", time(5, || check(&chain)));
    let narrated = [("weak.heap", SMALL, 1001), ("that loop", LARGE, 3), ("that chain", &chain, 3)];
    for (name, scene, rounds) in narrated {
        let label = format!("Narrate {name}, in {} steps", narrate(scene));
        report(&label, time(rounds, || narrate(scene)));
    }

    // Heaplab moves an object by changing its address, where HotSpot also copies its bytes.
    let ours = median((0..ROUNDS).map(|_| full_gc(MILLION)).collect());
    let theirs = median(hotspot::full_gcs(&FLAGS, MILLION, ROUNDS));
    report("Full GC of a million live objects", ours);
    report(&format!("The same on HotSpot's Serial, {}", hotspot::version()), theirs);
    println!("Heaplab takes {:.2} times as long as HotSpot", ours.div_duration_f64(theirs));
}

/// A scene whose chain lives through both kinds of collection, and then dies.
fn chain(objects: usize) -> String {
    let links: String = (1..objects).map(|n| format!("N{n}.next = new N{}\n", n + 1)).collect();
    format!(
        "local head = new N1\n{links}gc minor\ngc full\nexpect N{objects} in old
         local head = null\ngc full\nexpect old used 0"
    )
}

fn check(text: &str) {
    let scene = Scene::check(text);
    assert_eq!((&scene.verdict().mistake, scene.verdict().false_claims), (&None, 0));
}

/// Returns the number of steps.
fn narrate(text: &str) -> usize {
    let mut stepper = Stepper::new(Scene::new(Rc::new(Program::parse(text)), MAX_MEMORY));
    let (mut narrator, mut budget) = (Narrator::default(), u64::MAX);
    while stepper.advance(&mut budget) == Advance::Stepped {
        black_box(Sentence::of(&narrator.story(&stepper), Language::English, false));
    }
    stepper.step().index
}

/// Builds what `Chain.java` does, and times the collection alone.
fn full_gc(objects: usize) -> Duration {
    let mut heap = Heap::new(flags::configure(Jdk::V21, &FLAGS).unwrap().config);
    let shape = Shape { size: Bytes(32), label: 0, ..Shape::default() };
    let head = (0..objects).fold(None, |head, _| {
        let Allocation::Done(link, _) = heap.allocate(shape) else { panic!("Eden is too small") };
        let next = heap.add_field(link);
        heap.store(link, next, head);
        Some(link)
    });
    let roots = Vec::from_iter(head.map(|head| (RootId(0), head)));
    let took = time(1, || {
        heap.request_full();
        heap.collect(&roots, &mut ())
    });
    assert_eq!(heap.generations().usage().old.used, Bytes(32 * objects as u64));
    took
}

fn time<T>(rounds: usize, mut work: impl FnMut() -> T) -> Duration {
    let once = |_| {
        let start = Instant::now();
        black_box(work());
        start.elapsed()
    };
    median((0..rounds).map(once).collect())
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

fn report(label: &str, took: Duration) {
    println!("{label:<58}{:>10.3} ms", took.as_secs_f64() * 1e3);
}
