//! Classes and Metaspace in the log.

use heaplab_heap::Heap;
use heaplab_heap::jdk::Jdk;
use heaplab_heap::log::{Log, Origin, UnloadedClass};
use heaplab_heap::units::Bytes;

use super::accepted;

/// Loads a class, and unloads it in a Full GC that Metaspace asks for.
fn logged(jdk: Jdk, flags: &str, is_last_try: bool) -> String {
    let config = accepted(jdk, flags).config;
    let (mut log, mut heap) = (Log::new(&config), Heap::new(config));
    let mut lines = Vec::from_iter(log.class_loaded("a.B", Origin::Defined, 0));
    heap.set_metaspace(Bytes::kb(3000));
    heap.request_metadata(is_last_try);
    assert!(heap.collect(&Vec::new(), &mut ()).is_continue());
    let class = UnloadedClass { name: "a.B".into(), number: 1, size: Bytes::kb(100) };
    lines.extend(log.pause_unloading(heap.last_pause().unwrap(), &[class]));
    lines.iter().map(|line| format!("{line}\n")).collect()
}

#[test]
fn jdk_8_reports_unloading_inside_the_pauses_line() {
    let log = logged(Jdk::V8, "-verbose:class -XX:+PrintGCDetails", false);
    let start = "[Loaded a.B from __JVM_DefineClass__]\n\
        [Full GC (Metadata GC Threshold) [Tenured[Unloading class a.B 0x0000000100000400]\n: 0K->0K(";
    assert!(log.starts_with(start), "{log}");
    assert!(log.contains("[Metaspace: 3000K->3000K(1056768K)]"), "{log}");
    let alone = logged(Jdk::V8, "-XX:+TraceClassUnloading", false);
    assert_eq!(alone, "[Unloading class a.B 0x0000000100000400]\n");
    assert!(
        logged(Jdk::V8, "-verbose:gc", true).starts_with("[Full GC (Last ditch collection)  0K")
    );
}

#[test]
fn later_jdks_report_unloading_while_they_mark() {
    let log = logged(Jdk::V17, "-Xlog:gc*,class*::none", true);
    let start = "a.B source: __JVM_DefineClass__\n\
        GC(0) Pause Full (Metadata GC Clear Soft References)\n\
        GC(0) Phase 1: Mark live objects\n\
        unloading class a.B 0x0000000100000400\n\
        GC(0) Phase 1";
    assert!(log.starts_with(start), "{log}");
    assert!(log.contains("Metaspace: 3000K(3008K)->2900K(2944K)"), "{log}");
}

#[test]
fn a_log_that_is_not_asked_for_or_goes_to_a_file_is_not_printed() {
    assert_eq!(logged(Jdk::V8, "", false), "");
    assert_eq!(logged(Jdk::V8, "-XX:+PrintGCDetails -Xloggc:gc.log", false), "");
    assert_eq!(logged(Jdk::V25, "-Xlog:all:gc.log", false), "");
}
