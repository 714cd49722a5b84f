//! A false claim fails with its line and the value found.

use heaplab_scene::Scene;

use crate::told;

const SET_UP: &str = "local a = new A 1k
    A.kept = soft new B
    A.lost = weak new C queue Q
    gc minor
    new Huge 1g";

/// `claim` is put on line 6.
#[track_caller]
fn finds(claim: &str, found: &str) {
    let scene = Scene::check(&format!("{SET_UP}\nexpect {claim}"));
    let failures: Vec<_> = scene.verdict().failures.iter().map(told).collect();
    assert_eq!(failures, [format!("6:1 This claim is false: {found}")]);
    assert_eq!(scene.verdict().mistake, None);
}

#[test]
fn a_false_claim_about_an_object_says_how_it_stands() {
    finds("A collected", "`A` is still alive, in `old`.");
    finds("A in eden", "`A` is in `old`.");
    finds("A age 3", "the age of `A` is 0.");
    finds("A finalized 1", "the number of `finalize()` calls on `A` is 0.");
}

#[test]
fn a_collected_object_is_in_no_space_and_has_no_age_or_fields() {
    for claim in ["C alive", "C in eden", "C age 0", "C.field cleared"] {
        finds(claim, "`C` has been collected.");
    }
}

#[test]
fn an_object_that_was_never_made_is_neither_alive_nor_collected() {
    let found = "`Huge` was never made, because its allocation ended in OutOfMemoryError.";
    finds("Huge alive", found);
    finds("Huge collected", found);
}

#[test]
fn a_false_claim_about_a_reference_says_what_the_place_holds() {
    finds("A.lost intact", "the Reference in `A.lost` has been cleared.");
    finds("local a cleared", "`local a` holds no soft, weak or phantom reference.");
    finds("A[0] intact", "`A[0]` holds no soft, weak or phantom reference.");
    finds("Q size 0", "the size of the queue `Q` is 1.");
}

#[test]
fn a_false_claim_about_the_heap_gives_the_number() {
    finds("old used 1k", "`old` holds 1096 bytes.");
    finds("survivor used 1k", "`survivor` holds 0 bytes.");
    finds("survivor capacity 2m", "the capacity of `survivor` is 1m (1048576 bytes).");
    finds("threshold 1", "the tenuring threshold is 15.");
    finds("minor count 0", "the number of Minor GCs so far is 2.");
    finds("full count 0", "the number of Full GCs so far is 2.");
    finds("error none", "the last statement ended in OutOfMemoryError.");
}

#[test]
fn the_scene_goes_on_and_a_line_in_a_loop_is_reported_once() {
    let scene = Scene::check(
        "repeat 5\ngarbage 1\nexpect eden used 32\nexpect error OutOfMemoryError\nend\n\
         local w = weak new A\nexpect local w cleared",
    );
    let verdict = scene.verdict();
    assert_eq!((verdict.claims, verdict.false_claims), (11, 10));
    assert_eq!(
        verdict.failures.iter().map(told).collect::<Vec<_>>(),
        [
            "3:1 This claim is false: `eden` holds 64 bytes.",
            "4:1 This claim is false: the last statement ended without an error.",
            "7:1 This claim is false: the Reference in `local w` still has its referent.",
        ]
    );
}
