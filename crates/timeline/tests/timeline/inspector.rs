//! Why an object is alive, what it retains, and what the next collection would do to it.

use heaplab_heap::objects::Strength;
use heaplab_heap::space::SpaceId;
use heaplab_heap::units::Bytes;
use heaplab_timeline::Goal;
use heaplab_timeline::inspect::{Inspection, Link};

use crate::{at, chain};

#[track_caller]
fn inspect_at(goal: Goal, name: &str, text: &str) -> Inspection {
    let shown = at(text, goal);
    Inspection::of(shown.machine().object(name).unwrap(), shown.machine())
}

#[track_caller]
fn inspect(name: &str, text: &str) -> Inspection {
    inspect_at(Goal::End, name, text)
}

fn path(name: &str, text: &str) -> Vec<String> {
    let spell = |link| match link {
        Link::Omitted(count) => format!("{count} more"),
        Link::Edge { place, strength, target } => format!(
            "{} -{}> {}",
            place.map_or("?".into(), |place| place.to_string()),
            strength.map(|strength| format!("{strength:?}")).unwrap_or_default(),
            target.as_deref().unwrap_or("?"),
        ),
    };
    inspect(name, text).path.into_iter().map(spell).collect()
}

#[test]
fn the_path_is_the_strongest_and_then_the_shortest() {
    let text = "local w = weak new X; static a = new A; A.b = soft new B; B[0] = X";
    assert_eq!(path("X", text), ["static a -> A", "A.b -Soft> B", "B[0] -> X"]);
    assert_eq!(path("X", &format!("{text}; A.x = soft X")), ["static a -> A", "A.x -Soft> X"]);
}

#[test]
fn garbage_has_no_path_and_a_finalizable_object_hangs_from_its_finalizer() {
    assert!(path("X", "new A; A.x = new X").is_empty());
    assert_eq!(path("X", "new A finalize; A.x = new X"), ["? -Final> A", "A.x -> X"]);
}

#[test]
fn a_long_path_keeps_its_two_ends() {
    let path = path("Node100000", &chain(100_000));
    assert_eq!(path.len(), 11);
    assert_eq!(
        [&path[0], &path[5], &path[10]],
        ["local head -> Node0", "99991 more", "Node99999.next -> Node100000"]
    );
}

#[test]
fn an_object_retains_what_no_other_path_holds_as_strongly() {
    let text = "local a = new A; A.own = new Own 1k; Own.back = A; Own.deep = new Deep 2k; \
                static w = weak Deep; A.shared = new Shared; static s = Shared";
    let retained = inspect("A", text).retained;
    assert_eq!((retained.count, retained.bytes), (2, Bytes::kb(3)));
    assert_eq!(retained.names, ["Own".into(), "Deep".into()]);
    assert_eq!(inspect("Shared", text).retained.count, 0);
}

#[test]
fn an_object_retains_a_weak_reference_but_not_its_referent() {
    let retained = inspect("A", "local a = new A; A.cache = weak new Big 1m").retained;
    assert_eq!((retained.bytes, retained.names.len()), (Strength::Weak.object_size(), 0));
}

#[test]
fn a_forecast_says_where_a_survivor_will_lie() {
    let Inspection { minor, full, .. } = inspect("A", "local a = new A");
    let copied = minor.survives.unwrap();
    assert!(matches!(copied.space, SpaceId::S0 | SpaceId::S1) && copied.age == 1);
    assert_eq!(full.survives.unwrap().space, SpaceId::Old);
    assert_eq!((minor.ran_full, full.ran_full), (false, true));
}

#[test]
fn garbage_in_old_is_forecast_to_outlast_a_minor_gc() {
    let Inspection { minor, full, .. } = inspect("A", "local a = new A; gc full; local a = null");
    assert!(minor.survives.is_some() && full.survives.is_none());
}

#[test]
fn a_forecast_tells_of_cleared_references_and_of_the_f_queue() {
    let minor = inspect("A", "local p = phantom new A; local w = weak A").minor;
    assert_eq!((minor.survives, minor.cleared), (None, Some(Strength::Weak)));
    let full = inspect("A", "local w = weak new A finalize").full;
    assert!(full.survives.is_some() && full.joins_f_queue && full.cleared.is_some());
}

#[test]
fn a_minor_gc_that_old_cannot_back_is_forecast_as_a_full_gc() {
    assert!(inspect("B", "local a = new A 9m; local b = new B 4m").minor.ran_full);
}

#[test]
fn in_a_collection_the_forecast_is_for_the_one_after() {
    let [doomed, kept] = ["A", "B"].map(|name| {
        inspect_at(Goal::Within { line: 3, steps: 0 }, name, "new A; local b = new B; gc minor")
    });
    assert_eq!(doomed.under_way.unwrap().survives, None);
    assert_eq!(kept.under_way.unwrap().survives.unwrap().age, 1);
    assert_eq!(kept.minor.survives.unwrap().age, 2);
}
