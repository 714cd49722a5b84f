//! What each step says. A test is a scene and a sentence that must be among its steps.

use std::fs;
use std::path::Path;
use std::rc::Rc;

use heaplab_picture::Language;
use heaplab_picture::narration::{Sentence, caption};
use heaplab_picture::words::Piece;
use heaplab_scene::{MAX_MEMORY, Program, Scene};
use heaplab_timeline::moment::Story;
use heaplab_timeline::{Advance, Stepper};

fn stories(scene: &str) -> Vec<Story> {
    let mut stepper = Stepper::new(Scene::new(Rc::new(Program::parse(scene)), MAX_MEMORY));
    let (mut stories, mut budget) = (vec![Story::of(&stepper, None)], u64::MAX);
    while stepper.advance(&mut budget) == Advance::Stepped {
        stories.push(Story::of(&stepper, None));
    }
    assert_eq!(stepper.machine().verdict().mistake, None);
    stories
}

fn told(scene: &str, language: Language) -> Vec<String> {
    stories(scene).iter().map(|story| Sentence::of(story, language, false).text()).collect()
}

#[track_caller]
fn says(scene: &str, words: &str) {
    let told = told(scene, Language::English);
    assert!(told.iter().any(|sentence| sentence.contains(words)), "{told:#?}");
}

fn scenes_in(folder: &str) -> Vec<String> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(folder);
    let scenes: Vec<_> = (fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()))
        .filter(|path| path.extension().is_some_and(|extension| extension == "heap"))
        .map(|path| fs::read_to_string(path).unwrap())
        .collect();
    assert!(scenes.len() >= 12);
    scenes
}

#[test]
fn a_minor_gc_is_told_from_its_cause_to_its_result() {
    let told = told("local a = new A 256k\nnew B 7m\nnew C 1m", Language::English);
    assert_eq!(
        told[3..7],
        [
            "Minor GC. A new object needs 1 MB but Eden has 768 KB left, so the program stops \
             and young objects are traced from 1 root.",
            "Copy. A, held by the root local a, is copied from Eden to S1, and its age becomes 1.",
            "Reclaim. Tracing never reached B (7 MB), so it vanishes as Eden and S0 are emptied.",
            "Swap. From and To swap roles: S1 now holds the survivors, and S0 waits empty for \
             the next Minor GC.",
        ]
    );
    assert!(told[7].starts_with("Done. Heap use went from 7.25 MB to 256 KB"), "{}", told[7]);
}

#[test]
fn a_promotion_gives_its_reason() {
    says("local a = new A 2m\ngc minor", "promoted to Old: it needs 2 MB and S1 has 1 MB left");
    says("local a = new A 1m\nA.b = new B\ngc minor", "promoted to Old: S1 is full");
    says(
        "flags -XX:MaxTenuringThreshold=1\nlocal a = new A\ngc minor\ngc minor",
        "at age 1 it has reached the threshold of 1",
    );
    says(
        "local a = new A 7m\ngc full\nlocal b = new B 4m\ngc minor",
        "fails to be promoted: it needs 4 MB and Old has 3 MB left",
    );
}

#[test]
fn sizes_that_are_compared_never_look_equal() {
    says("new A 8388616", "A (8,388,616 B) is born in Old, being larger than Eden's 8,388,608 B");
    says("new A 10485768", "10,485,768 B is more than all of Eden (8 MB) or Old (10,485,760 B)");
}

#[test]
fn out_of_memory_tells_a_full_heap_from_an_object_that_could_never_fit() {
    says("local a = new A 9m\nnew B 9m", "neither in Eden (8 MB free) nor in Old (1 MB free)");
    says("new A 11m", "11 MB is more than all of Eden (8 MB) or Old (10 MB)");
}

#[test]
fn empty_things_are_not_told_as_if_they_were_there() {
    says("gc full", "the program's roots hold nothing");
    says("gc minor", "S1 is now From, and S0 is To");
    says("local a = weak null", "local a now holds a weak reference to nothing");
}

#[test]
fn garbage_is_counted_in_the_space_where_it_lands() {
    says("garbage 3 1m", "Eden now holds 3 MB of its 8 MB");
    says("garbage 1 9m", "Old now holds 9 MB of its 10 MB");
}

#[test]
fn a_store_from_old_to_young_is_followed_to_its_card() {
    let scene = "local a = new A\ngc full\nA.b = new B\ngc minor";
    says(scene, "the write barrier dirties a card");
    says(scene, "traced from 1 root and 1 dirty card");
    says(scene, "B, found through A.b on a dirty card of Old, is copied");
}

#[test]
fn long_runs_of_actions_are_summed_up() {
    says("repeat 30\nnew A$i\nend", "Round 26 of 30. 2 more statements of the loop run.");
    let finalizers = "repeat 26\nnew A$i finalize\nend\ngc full\nrun finalizer";
    says(finalizers, "The Finalizer thread runs finalize() on 2 more objects.");
}

#[test]
fn every_out_of_memory_error_of_a_long_loop_is_told() {
    let told = told("repeat 100\nlocal a$i = new A$i 256k\nend", Language::English);
    let errors = told.iter().filter(|sentence| sentence.starts_with("OutOfMemoryError"));
    // Eden and Old hold 72 of them, and From another 4.
    assert_eq!(errors.count(), 100 - 76);
}

#[test]
fn a_finalize_that_never_returns_is_told_even_among_many() {
    let many = "repeat 40\nnew A$i finalize\nend\ngc full\nrun finalizer";
    says(&format!("new Stuck finalize block\ngc full\n{many}"), "never returns");
}

#[test]
fn reference_objects_are_called_what_they_are() {
    says(
        "local a = weak new A\nlocal a = null\ngarbage 2\ngc minor",
        "never reached A, 2 unnamed objects and 1 WeakReference object (",
    );
    says(
        "new A finalize\ngc full\nrun finalizer\ngc full",
        "never reached A and 1 hidden Finalizer object (",
    );
    says(
        "local a = soft null\nlocal a = soft null\nlocal a = phantom null\nlocal a = null\ngc full",
        "2 SoftReference objects and 1 PhantomReference object (112 B), so they are collected",
    );
}

#[test]
fn naming_an_unreachable_object_is_pointed_out() {
    says("new A\nlocal a = A", "Java could not do this, because A was unreachable");
}

#[test]
fn predict_gives_no_verdict_away() {
    let cut = stories("local a = new A\nlocal a = null").pop().unwrap();
    let [shown, hidden] = [false, true].map(|on| Sentence::of(&cut, Language::English, on).text());
    assert_eq!(shown, "local a is set to null; A is now garbage, but stays until collected.");
    assert_eq!(hidden, "local a is set to null.");
}

#[test]
fn chinese_has_spaces_around_latin_words_only() {
    let told = told("local a = weak new A\ngc minor\ngarbage 1 9m", Language::Simplified);
    assert!(
        told.contains(&"引用处理：没有更强的引用留住 A，所以 local a 中的弱引用被清除。".into()),
        "{told:#?}"
    );
    assert!(told.last().unwrap().contains("，老年代现已用 9 MB"), "{told:#?}");
}

#[test]
fn a_readers_text_is_never_a_hole_or_markup() {
    says("local %{size} = new A", "local %{size} holds it");
    let said = stories("say <b>%{x}</b> `A.b`").pop().unwrap();
    let pieces = Sentence::of(&said, Language::Traditional, false).pieces;
    assert_eq!(pieces[..2], [Piece::Text("<b>%{x}</b> ".into()), Piece::Code("A.b".into())]);
}

#[test]
fn a_caption_names_whole_words_in_any_script() {
    assert!(caption::names("Cut `Cart.item` now", "Cart.item"));
    assert!(caption::names("只有Cart活着", "Cart"));
    assert!(!caption::names("Cut `Cart.item` now", "Cart"));
    assert!(!caption::names("Carts", "Cart"));
}

#[test]
fn every_step_of_every_recorded_scene_is_a_whole_sentence_in_every_language() {
    for story in scenes_in("tests/scenes").iter().flat_map(|scene| stories(scene)) {
        for language in Language::ALL {
            let sentence = Sentence::of(&story, language, false);
            let text = sentence.text();
            let stop = if language == Language::English { '.' } else { '。' };
            assert!(text.ends_with(stop) && !text.contains("%{") && !text.contains("  "), "{text}");
            // A hole was left empty, or stands for an object that is not there.
            assert!(!text.contains("null,") || text.contains("returns null"), "{text}");
            assert!(language == Language::English || !text.contains(" the "), "{text}");
        }
    }
}

#[test]
fn every_sentence_of_the_examples_fits_a_phone() {
    let told = scenes_in("www/examples").into_iter().flat_map(|it| told(&it, Language::English));
    let long: Vec<_> = told.filter(|sentence| sentence.chars().count() > 150).collect();
    assert!(long.is_empty(), "{long:#?}");
}
