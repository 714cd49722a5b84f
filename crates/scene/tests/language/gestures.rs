//! A gesture inserts a line after the statement shown or rewrites the line that it changes, and
//! the rest replays.

use std::rc::Rc;

use heaplab_heap::jdk::Jdk;
use heaplab_heap::objects::Strength::{self, Phantom, Soft, Weak};
use heaplab_heap::units::Bytes;
use heaplab_scene::edit::{Anchor, Edit, Gesture, apply};
use heaplab_scene::syntax::Finalizer;
use heaplab_scene::{Program, Scene};
use heaplab_timeline::machine::{RootKind, Slot};
use heaplab_timeline::{Goal, MACHINE_MEMORY, Moment, Stepper, Timeline};

use crate::catalogue::english;
use crate::holds;

/// A reader with a scene open. In these tests `; ` stands for a line break.
struct Reader {
    text: String,
    shown: Stepper<Scene>,
}

fn at(text: &str, goal: Goal) -> Reader {
    let text = text.replace("; ", "\n");
    let mut timeline = Timeline::new(Scene::new(Rc::new(Program::parse(&text)), MACHINE_MEMORY));
    timeline.seek(goal);
    timeline.work(u64::MAX);
    Reader { shown: timeline.shown().unwrap().clone(), text }
}

fn after(line: u32, text: &str) -> Reader {
    at(text, Goal::after(line))
}

fn at_end(text: &str) -> Reader {
    at(text, Goal::End)
}

impl Reader {
    fn tries(&self, gesture: Gesture) -> Result<Edit, String> {
        apply(&gesture, &self.text, self.shown.machine(), self.shown.step().position)
            .map_err(|refusal| english(&refusal))
    }

    #[track_caller]
    fn gets(&self, gesture: Gesture, expected: &str) -> Edit {
        let edit = self.tries(gesture).unwrap();
        assert_eq!(edit.text.trim_end().replace('\n', "; "), expected);
        edit
    }

    #[track_caller]
    fn is_refused(&self, gesture: Gesture, because: &str) {
        let refusal = self.tries(gesture).unwrap_err();
        assert!(refusal.contains(because), "{refusal}");
    }

    /// The arrow on screen that leaves this place.
    #[track_caller]
    fn arrow(&self, place: &str) -> Slot {
        let mut edges = Moment::of(&self.shown).graph.edges.into_iter();
        edges.find(|edge| edge.place.as_ref().is_some_and(|p| p.to_string() == place)).unwrap().slot
    }

    #[track_caller]
    fn makes(&self, place: &str, strength: Option<Strength>, expected: &str) -> Edit {
        self.gets(Gesture::SetStrength(self.arrow(place), strength), expected)
    }
}

fn connect(from: Anchor, to: Option<&str>) -> Gesture {
    Gesture::Connect { from, to: to.map(Into::into) }
}

fn flag(flag: &str) -> Gesture {
    Gesture::SetFlag(flag.into())
}

#[test]
fn a_new_line_follows_the_statement_shown_and_is_shown_next() {
    let edit = after(1, "new X; gc full").gets(Gesture::Create, "new X; new A 256k; gc full");
    assert_eq!((edit.line, edit.show), (2, 2));
    at_end("").gets(Gesture::Garbage, "garbage 10 256k");
    at_end("call work").gets(Gesture::Call, "call work; call work2");
    at_end("call f").gets(Gesture::Return, "call f; return");
    at_end("new X").gets(Gesture::Fill, "new X; fill static hog 256k");
    at_end("new X").gets(Gesture::Poll("Q".into()), "new X; poll Q");
}

#[test]
fn a_new_line_goes_below_settings_claims_marks_and_the_end_of_a_loop() {
    after(0, "# Title; jdk 17; new X").gets(Gesture::FullGc, "# Title; jdk 17; gc full; new X");
    after(1, "new X; expect X alive; start; say Hi")
        .gets(Gesture::MinorGc, "new X; expect X alive; start; gc minor; say Hi");
    at("repeat 3; new N$i; end; poll Q", Goal::Step(1))
        .gets(Gesture::RunFinalizer, "repeat 3; new N$i; end; run finalizer; poll Q");
}

#[test]
fn a_new_name_is_one_that_no_line_uses() {
    after(1, "new A; new B; #~ new C").gets(Gesture::Create, "new A; new D 256k; new B; new C");
    at_end("local a = null").gets(
        connect(Anchor::NewRoot(RootKind::Local), None),
        "local a = null; local a2 = new A 256k",
    );
}

#[test]
fn a_new_arrow_never_replaces_an_old_one() {
    at_end("new A; A.ref = new B")
        .gets(connect(Anchor::Object("A".into()), Some("A")), "new A; A.ref = new B; A.ref2 = A");
}

#[test]
fn an_object_s_first_arrow_takes_in_its_bare_new() {
    let root = || connect(Anchor::NewRoot(RootKind::Local), Some("A"));
    let edit = at_end("new A 256k").gets(root(), "local a = new A 256k");
    assert_eq!((edit.line, edit.show), (1, 1));
    let edit = after(2, "new A finalize # why; static b = new B; gc full").gets(
        connect(Anchor::Object("B".into()), Some("A")),
        "# why; static b = new B; B.ref = new A finalize; gc full",
    );
    assert_eq!((edit.line, edit.show), (3, 3));
    at_end("gc full; new A; new AB").gets(root(), "gc full; new AB; local a = new A");
}

#[test]
fn a_new_that_anything_depends_on_stays_where_it_is() {
    let root = || connect(Anchor::NewRoot(RootKind::Local), Some("A1"));
    for text in [
        "new A1; A1.x = new X",
        "new A1; say Look at `A1`.",
        "new A1; expect A1 alive",
        "new A1; repeat 1; A$i.x = null; end",
        "new A1 finalize; gc minor",
        "new A1 9m; garbage 40 256k",
        "repeat 1; new A$i; end",
        "static s = new A1",
    ] {
        let edit = at_end(text).tries(root()).unwrap();
        assert!(edit.text.starts_with(&text.replace("; ", "\n")) && edit.text.ends_with("= A1\n"));
    }
    at_end("new A").gets(connect(Anchor::Object("A".into()), Some("A")), "new A; A.ref = A");
}

#[test]
fn a_size_that_exhausts_the_heap_says_so() {
    let notice = |text: &str, megabytes| {
        let reader = at_end(text);
        let edit = reader.tries(Gesture::Resize("A".into(), Bytes::mb(megabytes))).unwrap();
        edit.notice(&reader.text).map(|notice| english(&notice)).unwrap_or_default()
    };
    let told = notice("local a = new A; A.b = new B", 30);
    assert!(told.starts_with("At this size, line 1 ends in OutOfMemoryError"), "{told}");
    assert!(told.contains("set aside"), "{told}");
    assert!(notice("local a = new A", 30).contains("line 1 ends in OutOfMemoryError"));
    assert!(notice("local a = new A; local b = new B 9m", 9).contains("line 2 ends"));
    assert_eq!(notice("local a = new A; fill static hog 1m", 2), "");
}

#[test]
fn cutting_an_arrow_stores_null() {
    let reader = at_end("jni x = new A; A[2] = weak A");
    reader.gets(Gesture::Cut(reader.arrow("A[2]")), "jni x = new A; A[2] = weak A; A[2] = null");
    reader.gets(Gesture::Cut(reader.arrow("jni x")), "jni x = new A; A[2] = weak A; jni x = null");
}

#[test]
fn stepping_back_and_making_an_arrow_soft_shows_the_other_outcome() {
    let text = "local w = weak new A; gc minor";
    assert!(at_end(text).shown.machine().object("A").is_none());

    let edit = after(1, text).makes("local w", Some(Soft), "local w = soft new A; gc minor");
    let edit =
        after(edit.show, &edit.text).gets(Gesture::MinorGc, "local w = soft new A; gc minor");
    assert_eq!(edit.show, 2);
    holds(&(edit.text + "expect A in survivor\nexpect minor count 1"));
}

#[test]
fn an_arrow_can_be_changed_in_the_middle_of_the_collection_that_clears_it() {
    at("local w = weak new A; gc minor", Goal::Within { line: 2, steps: 1 }).makes(
        "local w",
        None,
        "local w = new A; gc minor",
    );
}

#[test]
fn a_rewritten_line_keeps_the_rest_as_it_was_typed() {
    at_end("  Local  x=new A 2 MB # why").makes(
        "local x",
        Some(Weak),
        "  Local  x=weak new A 2 MB # why",
    );
    let reader = at_end("local x = weak new A queue R # why");
    reader.makes("local x", Some(Phantom), "local x = phantom new A queue R # why");
    reader.makes("local x", None, "local x = new A # why");
}

#[test]
fn an_arrow_that_a_collection_a_loop_or_a_get_has_used_gets_a_new_store() {
    at_end("local x = new A; gc minor").makes(
        "local x",
        Some(Weak),
        "local x = new A; gc minor; local x = weak A",
    );
    at_end("repeat 2; local x$i = new N$i; end").makes(
        "local x2",
        Some(Soft),
        "repeat 2; local x$i = new N$i; end; local x2 = soft N2",
    );
    let text = "local w = weak new A; local x = get local w";
    at_end(text).makes("local w", None, &format!("{text}; local w = A"));
}

#[test]
fn choosing_the_strength_that_an_arrow_has_changes_nothing() {
    at_end("local x = new A; gc minor").makes("local x", None, "local x = new A; gc minor");
}

#[test]
fn only_a_reference_object_can_be_given_a_queue() {
    let reader = at_end("local w = weak new A; local s = A");
    let [weak, strong] = ["local w", "local s"].map(|place| reader.arrow(place));
    reader.gets(Gesture::SetQueue(weak, true), "local w = weak new A queue Q; local s = A");
    reader.is_refused(Gesture::SetQueue(strong, true), "cannot have a queue");
    let reader = at_end("local w = weak new A queue Q");
    reader.gets(Gesture::SetQueue(reader.arrow("local w"), false), "local w = weak new A");
}

#[test]
fn size_and_finalizer_are_changed_where_the_object_is_made() {
    let reader = at_end("local w = soft new A 64 finalize queue Q # why; gc full");
    let line = |object| format!("local w = soft new A {object} queue Q # why; gc full");
    let finalizer = |finalizer| Gesture::SetFinalizer("A".into(), finalizer);
    let edit = reader.gets(Gesture::Resize("A".into(), Bytes::mb(2)), &line("2m finalize"));
    assert_eq!((edit.line, edit.show), (1, 2));
    reader.gets(finalizer(None), &line("64"));
    reader.gets(finalizer(Some(Finalizer::Block)), &line("64 finalize block"));
    reader.gets(finalizer(Some(Finalizer::Resurrect(()))), &line("64 finalize resurrect saved"));
}

#[test]
fn a_gesture_that_would_be_a_mistake_is_refused() {
    at_end("new A").is_refused(Gesture::Resize("A".into(), Bytes(8)), "16 bytes");
    at_end("new A").is_refused(Gesture::Return, "`main`");
    at_end("new A").is_refused(flag("-XX:Nonsense=1"), "Nonsense");
    at_end("flags -XX:+PrintGCTimeStamps").is_refused(Gesture::SetJdk(Jdk::V17), "TimeStamps");
    at("new A; gc minor", Goal::Within { line: 2, steps: 0 })
        .is_refused(connect(Anchor::NewRoot(RootKind::Static), Some("A")), "Step back");
}

#[test]
fn an_arrow_that_no_line_can_name_is_refused() {
    let reader = at_end("local x = new A; call f");
    reader.is_refused(Gesture::Cut(reader.arrow("local x")), "caller's frame");
    let reader = at_end("fill static hog 1m");
    reader.is_refused(Gesture::SetStrength(reader.arrow("static hog"), Some(Weak)), "no name");
    let reader = at_end("local w = weak new A; gc full");
    reader.is_refused(Gesture::SetStrength(reader.arrow("local w"), None), "no longer leads");
}

#[test]
fn an_arrow_whose_object_has_died_since_it_was_picked_is_refused() {
    let text = "new A; A.next = A; gc minor";
    let picked = after(2, text).arrow("A.next");
    at_end(text).is_refused(Gesture::SetStrength(picked, Some(Weak)), "no longer leads");
    at_end("").is_refused(Gesture::Cut(picked), "no longer leads");
}

#[test]
fn lines_that_can_no_longer_run_are_set_aside_until_they_can() {
    let text = "local x = new A; gc minor; A.next = new B; expect B alive; new C";
    let edit = after(1, text).makes(
        "local x",
        Some(Weak),
        "local x = weak new A; gc minor; #~ A.next = new B; #~ expect B alive; new C",
    );
    assert!(english(&edit.notice(text).unwrap()).starts_with("2 lines, from line 3"));

    let reader = after(1, &edit.text);
    assert_eq!(reader.tries(Gesture::Garbage).unwrap().notice(&edit.text), None);
    reader.makes("local x", None, text);
}

#[test]
fn an_early_return_sets_the_later_one_aside() {
    after(1, "call f; new A; return").gets(Gesture::Return, "call f; return; new A; #~ return");
    after(1, "call f; return").gets(Gesture::Return, "call f; return");
}

#[test]
fn a_claim_that_a_gesture_makes_false_stays() {
    after(1, "local x = new A; gc full; expect A alive").makes(
        "local x",
        Some(Weak),
        "local x = weak new A; gc full; expect A alive",
    );
}

#[test]
fn the_reader_s_own_mistake_is_left_alone() {
    after(1, "new A; A.x = Typo; A.y = Typo")
        .gets(Gesture::Create, "new A; new B 256k; A.x = Typo; A.y = Typo");
    at_end("new A; nonsense").gets(Gesture::FullGc, "new A; gc full; nonsense");
    at_end("repeat 2; new A; end").is_refused(Gesture::Create, "mistake on line 2");
}

#[test]
fn settings_go_to_the_top_and_replace_what_they_change() {
    let edit = at_end("# Title; new A").gets(Gesture::SetJdk(Jdk::V21), "# Title; jdk 21; new A");
    assert_eq!(edit.show, 3);
    at_end("JDK 11 # why").gets(Gesture::SetJdk(Jdk::V25), "jdk 25 # why");
    at_end("jdk 17; new A").gets(flag("-Xmx40m"), "jdk 17; flags -Xmx40m; new A");
    at_end("flags -XX:MaxHeapSize=30m -Xmn5m").gets(flag("-Xmx40m"), "flags -Xmx40m -Xmn5m");
    at_end("flags -Xmn5m # why").gets(flag("-Xmx40m"), "flags -Xmn5m -Xmx40m # why");
    let edit = at_end("flags -Xmx40 MB; new A").gets(Gesture::RemoveFlag("MaxHeapSize"), "new A");
    assert_eq!(edit.show, 1);
}

#[test]
fn one_bound_of_the_heap_pushes_the_other_along() {
    let reader = at_end("flags -Xms20m -Xmx20m");
    reader.gets(flag("-Xmx10m"), "flags -Xms10m -Xmx10m");
    reader.gets(flag("-Xms40m"), "flags -Xms40m -Xmx40m");
    reader.gets(flag("-Xmx40m"), "flags -Xms20m -Xmx40m");
}
