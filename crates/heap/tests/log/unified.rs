use heaplab_heap::jdk::Jdk::{V8, V17, V21, V25};

use crate::{log, logged, pauses, text};

#[test]
fn a_scene_logs_gc_and_heap_by_default() {
    let expected = "\
[0.000s][info][gc] Using Serial
[0.148s][info][gc,heap] GC(0) DefNew: 8592K(9216K)->400K(9216K) Eden: 8192K(8192K)->0K(8192K) From: 400K(1024K)->400K(1024K)
[0.148s][info][gc,heap] GC(0) Tenured: 0K(10240K)->6144K(10240K)
[0.148s][info][gc     ] GC(0) Pause Young (Allocation Failure) 8M->6M(19M) 6.754ms";
    for jdk in [V17, V21, V25] {
        assert_eq!(logged(jdk, "", pauses::minor()).join("\n"), expected);
        assert_eq!(log(jdk, "").exit(&pauses::at_exit(), true, 0), []);
    }
}

#[test]
fn an_abandoned_minor_gc_has_its_own_number() {
    let expected = "\
[0.000s][info][gc] Using Serial
[0.141s][info][gc,start    ] GC(0) Pause Young (Allocation Failure)
[0.148s][info][gc          ] GC(0) Pause Young (Allocation Failure) 12M->12M(19M) 6.754ms
[0.148s][info][gc,cpu      ] GC(0) User=0.01s Sys=0.00s Real=0.01s
[0.148s][info][gc,start    ] GC(1) Pause Full (Allocation Failure)
[0.148s][info][gc,phases,start] GC(1) Phase 1: Mark live objects
[0.148s][info][gc,phases      ] GC(1) Phase 1: Mark live objects 0.427ms
[0.148s][info][gc,phases,start] GC(1) Phase 2: Compute new object addresses
[0.148s][info][gc,phases      ] GC(1) Phase 2: Compute new object addresses 0.096ms
[0.148s][info][gc,phases,start] GC(1) Phase 3: Adjust pointers
[0.148s][info][gc,phases      ] GC(1) Phase 3: Adjust pointers 0.177ms
[0.148s][info][gc,phases,start] GC(1) Phase 4: Move objects
[0.151s][info][gc,phases      ] GC(1) Phase 4: Move objects 2.516ms
[0.151s][info][gc,heap        ] GC(1) DefNew: 6588K(9216K)->4540K(9216K) Eden: 6144K(8192K)->4540K(8192K) From: 444K(1024K)->0K(1024K)
[0.151s][info][gc,heap        ] GC(1) Tenured: 6144K(10240K)->8192K(10240K)
[0.151s][info][gc,metaspace   ] GC(1) Metaspace: 0K(0K)->0K(0K) NonClass: 0K(0K)->0K(0K) Class: 0K(0K)->0K(0K)
[0.151s][info][gc             ] GC(1) Pause Full (Allocation Failure) 12M->12M(19M) 3.216ms
[0.151s][info][gc,cpu         ] GC(1) User=0.00s Sys=0.00s Real=0.00s";
    assert_eq!(logged(V17, "-Xlog:gc*", pauses::abandoned()).join("\n"), expected);
}

#[test]
fn up_to_21_the_generations_are_reported_once_from_start_to_resized() {
    let expected = "\
Using Serial
GC(0) Pause Young (Allocation Failure) 16M->16M(23M) 6.754ms
GC(1) DefNew: 4096K(6272K)->0K(12672K) Eden: 4096K(5632K)->0K(11264K) From: 0K(640K)->0K(1408K)
GC(1) Tenured: 12732K(13696K)->16828K(28048K)
GC(1) Pause Full (Allocation Failure) 16M->16M(39M) 3.216ms";
    assert_eq!(logged(V21, "-Xlog:gc,gc+heap::none", pauses::growing()).join("\n"), expected);
}

#[test]
fn jdk_25_reports_the_generations_after_a_failed_promotion_too() {
    let expected = "\
GC(0) Promotion failed
GC(0) DefNew: 7357K(9216K)->7612K(9216K) Eden: 7357K(8192K)->7357K(8192K) From: 0K(1024K)->255K(1024K)
GC(0) Tenured: 9000K(10240K)->9000K(10240K)
GC(1) DefNew: 7612K(9216K)->6254K(9216K) Eden: 7357K(8192K)->6254K(8192K) From: 255K(1024K)->0K(1024K)
GC(1) Tenured: 9000K(10240K)->9000K(10240K)";
    let flags = "-Xlog:gc+heap,gc+promotion::none";
    assert_eq!(logged(V25, flags, pauses::failed()).join("\n"), expected);
}

#[test]
fn the_threshold_is_at_debug_and_the_age_table_at_trace() {
    let lines = [
        "[debug] GC(0) Desired survivor size 524288 bytes, new threshold 15 (max threshold 15)",
        "[trace] GC(0) Age table with threshold 15 (max threshold 15)",
        "[trace] GC(0) - age   1:     147456 bytes,     147456 total",
        "[trace] GC(0) - age   3:     262296 bytes,     409752 total",
    ];
    assert_eq!(logged(V17, "-Xlog:gc+age=trace::level", pauses::minor()), lines);
    assert_eq!(logged(V17, "-Xlog:age*=debug::level", pauses::minor()), lines[..1]);
    assert_eq!(
        logged(V25, "-Xlog:gc+age=trace::l", pauses::minor())[1],
        "[trace] GC(0) Age table:"
    );
}

#[test]
fn selections_and_outputs_add_up_as_on_hotspot() {
    let brief = logged(V17, "-Xlog:gc", pauses::system_gc());
    assert_eq!(brief[1], "[0.151s][info][gc] GC(1) Pause Full (System.gc()) 9M->0M(19M) 3.216ms");
    for flags in [
        "-verbose:gc",
        "-Xlog:GC,gc+exit",
        "-Xlog:gc*=off,gc",
        "-Xlog:gc* -Xlog:disable -Xlog:gc",
        "-Xlog:gc::time -Xlog:safepoint",
        "-Xlog:gc:file=gc.log::filecount=5 -Xlog:all=warning",
        "-Xlog:gc:file=C:\\gc.log -Xlog:gc:/var/gc.log",
    ] {
        assert_eq!(logged(V17, flags, pauses::system_gc()), brief, "{flags}");
    }
    assert!(logged(V17, "-Xlog:gc+start", pauses::system_gc()).is_empty());
}

#[test]
fn decorators_come_in_hotspots_order() {
    let line = "[1970-01-01T00:00:00.150+0000][150ms][150969900ns][1][gc] \
        GC(1) Pause Full (System.gc()) 9M->0M(19M) 3.216ms";
    assert_eq!(logged(V21, "-Xlog:gc::tags,pid,un,um,time", pauses::system_gc())[1], line);
}

#[test]
fn an_old_flag_is_translated_with_a_warning() {
    assert_eq!(
        text(log(V21, "-XX:+PrintGCDetails").opening()),
        [
            "[0.000s][warning][gc] -XX:+PrintGCDetails is deprecated. Will use -Xlog:gc* instead.",
            "[0.000s][info   ][gc     ] Using Serial",
        ]
    );
}

#[test]
fn jdk_25_renames_the_heap_summary_and_its_tags() {
    let expected = "\
[gc,exit] Heap
[gc,exit]  DefNew     total 9216K, used 6386K [0x00000000fec00000, 0x00000000ff600000, 0x00000000ff600000)
[gc,exit]   eden space 8192K,  77% used [0x00000000fec00000, 0x00000000ff23c830, 0x00000000ff400000)
[gc,exit]   from space 1024K,   0% used [0x00000000ff400000, 0x00000000ff400000, 0x00000000ff500000)
[gc,exit]   to   space 1024K,   0% used [0x00000000ff500000, 0x00000000ff500000, 0x00000000ff600000)
[gc,exit]  Tenured    total 10240K, used 8192K [0x00000000ff600000, 0x0000000100000000, 0x0000000100000000)
[gc,exit]   the  space 10240K,  80% used [0x00000000ff600000, 0x00000000ffe00040, 0x0000000100000000)
[gc,exit]  Metaspace       used 0K, committed 0K, reserved 0K
[gc,exit]   class space    used 0K, committed 0K, reserved 0K";
    let exit = |jdk| text(log(jdk, "-Xlog:gc*::tags").exit(&pauses::at_exit(), true, 0));
    assert_eq!(exit(V25).join("\n"), expected);
    assert_eq!(exit(V21)[0], "[gc,heap,exit] Heap");
}

#[test]
fn a_large_heap_lies_where_hotspot_puts_it() {
    for (jdk, size, start) in [
        (V17, "2g", "[0x0000000080000000,"),
        (V8, "3g", "[0x0000000700000000,"),
        (V8, "30g", "[0x0000000080000000,"),
        (V21, "3g", "[0x0000000740000000,"),
        (V25, "31g", "[0x0000001000200000,"),
    ] {
        let mut log = log(jdk, &format!("-Xmx{size} -XX:+PrintGCDetails"));
        let young = text(log.exit(&pauses::at_exit(), true, 0)).remove(1);
        assert!(young.contains(start), "{young}");
    }
}
