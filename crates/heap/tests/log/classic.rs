use heaplab_heap::jdk::Jdk::V8;
use heaplab_heap::message::Message;

use crate::{log, logged, pauses, text};

#[test]
fn a_scene_logs_details_by_default() {
    let line = "[GC (Allocation Failure) [DefNew: 8592K->400K(9216K), 0.0067540 secs] \
        8592K->6544K(19456K), 0.0067540 secs] [Times: user=0.01 sys=0.00, real=0.01 secs] ";
    assert_eq!(logged(V8, "", pauses::minor()), [line]);
}

#[test]
fn a_meaning_carries_the_figures_of_its_field() {
    let line = log(V8, "").pause(&pauses::minor()).remove(0);
    let span = line.spans.into_iter().find(|span| span.text == "8592K->400K(9216K)").unwrap();
    let meaning = Message::new("log.young_change").with("before", "8592K").with("after", "400K");
    assert_eq!(span.meaning, Some(meaning.with("capacity", "9216K")));
}

#[test]
fn only_a_planned_full_gc_is_called_full() {
    let rest = "[Tenured: 9000K->254K(10240K), 0.0032159 secs] 9356K->254K(19456K), \
        [Metaspace: 0K->0K(0K)], 0.0032159 secs] [Times: user=0.00 sys=0.00, real=0.00 secs] ";
    assert_eq!(logged(V8, "", pauses::system_gc()), [format!("[Full GC (System.gc()) {rest}")]);
    let unplanned = logged(V8, "", pauses::for_pretenured_object());
    assert_eq!(unplanned, [format!("[GC (Allocation Failure) {rest}")]);
}

#[test]
fn every_bracket_of_an_abandoned_minor_gc_is_stamped() {
    let line = "1970-01-01T00:00:00.141+0000: 0.141: [GC (Allocation Failure) \
        1970-01-01T00:00:00.141+0000: 0.141: [DefNew: 6588K->6588K(9216K), 0.0067540 secs]\
        1970-01-01T00:00:00.147+0000: 0.148: [Tenured: 6144K->8192K(10240K), 0.0032159 secs] \
        12732K->12732K(19456K), [Metaspace: 0K->0K(0K)], 0.0099699 secs] \
        [Times: user=0.01 sys=0.00, real=0.01 secs] ";
    let flags = "-XX:+PrintGCDetails -XX:+PrintGCTimeStamps -XX:+PrintGCDateStamps";
    assert_eq!(logged(V8, flags, pauses::abandoned()), [line]);
}

#[test]
fn a_failed_promotion_is_named_and_has_no_age_table() {
    let line = "[GC (Allocation Failure) [DefNew (promotion failed) : 7357K->7612K(9216K), \
        0.0067540 secs][Tenured: 9000K->9000K(10240K), 0.0032159 secs] 16357K->15254K(19456K), \
        [Metaspace: 0K->0K(0K)], 0.0099699 secs] [Times: user=0.01 sys=0.00, real=0.01 secs] ";
    let flags = "-XX:+PrintGCDetails -XX:+PrintTenuringDistribution";
    assert_eq!(logged(V8, flags, pauses::failed()), [line]);
}

#[test]
fn capacities_are_logged_before_the_heap_is_resized() {
    let line = "[GC (Allocation Failure) [DefNew: 4096K->0K(6272K), 0.0067540 secs]\
        [Tenured: 16828K->16828K(17800K), 0.0032159 secs] 16828K->16828K(24072K), \
        [Metaspace: 0K->0K(0K)], 0.0099699 secs] [Times: user=0.01 sys=0.00, real=0.01 secs] ";
    assert_eq!(logged(V8, "", pauses::growing()), [line]);
}

#[test]
fn the_age_table_splits_whatever_line_is_open() {
    let table = [
        "Desired survivor size 524288 bytes, new threshold 15 (max 15)",
        "- age   1:     147456 bytes,     147456 total",
        "- age   3:     262296 bytes,     409752 total",
    ];
    let with =
        |flag| logged(V8, &format!("{flag} -XX:+PrintTenuringDistribution"), pauses::minor());
    let rest = ": 8592K->400K(9216K), 0.0067540 secs] 8592K->6544K(19456K), 0.0067540 secs] \
        [Times: user=0.01 sys=0.00, real=0.01 secs] ";
    let detailed = [&["[GC (Allocation Failure) [DefNew"][..], &table, &[rest]].concat();
    assert_eq!(with("-XX:+PrintGCDetails"), detailed);
    let rest = " 8592K->6544K(19456K), 0.0067540 secs]";
    assert_eq!(with("-verbose:gc"), [&["[GC (Allocation Failure) "][..], &table, &[rest]].concat());
    assert_eq!(with(""), [&[""][..], &table].concat());
}

#[test]
fn without_details_each_collection_that_worked_has_a_line() {
    assert_eq!(
        logged(V8, "-verbose:gc", pauses::abandoned()),
        ["[Full GC (Allocation Failure)  12732K->12732K(19456K), 0.0032159 secs]"]
    );
    assert_eq!(
        logged(V8, "-Xloggc:gc.log", pauses::failed()),
        [
            "0.141: [GC (Allocation Failure) , 0.0067540 secs]",
            "0.148: [Full GC (Allocation Failure)  16612K->15254K(19456K), 0.0032159 secs]",
        ]
    );
    assert_eq!(log(V8, "-XX:+PrintGC").exit(&pauses::at_exit(), true, 0), []);
}

#[test]
fn the_heap_summary_has_true_addresses() {
    let expected = "Heap
 def new generation   total 9216K, used 6386K [0x00000000fec00000, 0x00000000ff600000, 0x00000000ff600000)
  eden space 8192K,  77% used [0x00000000fec00000, 0x00000000ff23c830, 0x00000000ff400000)
  from space 1024K,   0% used [0x00000000ff500000, 0x00000000ff500000, 0x00000000ff600000)
  to   space 1024K,   0% used [0x00000000ff400000, 0x00000000ff400000, 0x00000000ff500000)
 tenured generation   total 10240K, used 8192K [0x00000000ff600000, 0x0000000100000000, 0x0000000100000000)
   the space 10240K,  80% used [0x00000000ff600000, 0x00000000ffe00040, 0x00000000ffe00200, 0x0000000100000000)
 Metaspace       used 0K, capacity 0K, committed 0K, reserved 0K
  class space    used 0K, capacity 0K, committed 0K, reserved 0K";
    assert_eq!(text(log(V8, "").exit(&pauses::at_exit(), false, 0)).join("\n"), expected);
}
