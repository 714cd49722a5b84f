//! The flags of a Java program.

mod classes;

use heaplab_heap::flags::configure_java;
use heaplab_heap::flags::java::{Fix, JavaConfigured, Notice, Printed, Stream};
use heaplab_heap::jdk::Jdk;
use heaplab_heap::log::Log;
use heaplab_heap::units::Bytes;

fn apply(jdk: Jdk, flags: &str) -> Result<JavaConfigured, Box<Notice>> {
    configure_java(jdk, &flags.split_whitespace().collect::<Vec<_>>())
}

fn accepted(jdk: Jdk, flags: &str) -> JavaConfigured {
    apply(jdk, flags).unwrap()
}

/// Each JDK, its flags, and what it did.
fn recordings() -> impl Iterator<Item = (Jdk, String, &'static str)> {
    include_str!("recorded.txt").split("\n\n").skip(1).flat_map(|block| {
        let (heading, outcome) = block.split_once('\n').unwrap();
        let (jdks, flags) = heading.split_once(": ").unwrap();
        let jdks = jdks.split(' ').map(|number| Jdk::from_number(number.parse().unwrap()).unwrap());
        jdks.map(move |jdk| (jdk, format!("-XX:+UseSerialGC {flags}"), outcome.trim_end()))
    })
}

fn transcript(verdict: &str, printed: &[Printed]) -> String {
    let mut lines = vec![verdict.to_string()];
    for (stream, name) in [(Stream::Out, "out"), (Stream::Err, "err")] {
        let texts = printed.iter().filter(|one| one.stream == stream);
        lines.extend(texts.flat_map(|one| one.text.lines()).map(|line| format!("{name}|{line}")));
    }
    lines.join("\n")
}

#[test]
fn refusals_and_warnings_are_hotspots_to_the_character() {
    let mut faults = String::new();
    for (jdk, flags, recorded) in recordings() {
        let ours = match apply(jdk, &flags) {
            Ok(configured) => transcript("starts", &configured.printed),
            Err(refusal) => transcript("refuses", &refusal.printed),
        };
        if ours != recorded {
            faults += &format!("{jdk}: {flags}\n{recorded}\n-- but --\n{ours}\n\n");
        }
    }
    assert!(faults.is_empty(), "{faults}");
    assert!(recordings().count() > 200);
}

#[test]
fn fixes_lead_to_flags_that_start() {
    for (jdk, flags, _) in recordings() {
        let mut words: Vec<String> = flags.split(' ').map(str::to_string).collect();
        for _ in 0..words.len() {
            let Err(refusal) = apply(jdk, &words.join(" ")) else { break };
            match refusal.fix.unwrap() {
                Fix::Drop => drop(words.remove(refusal.index)),
                Fix::Replace(flag) => words[refusal.index] = flag,
            }
        }
        assert!(apply(jdk, &words.join(" ")).is_ok(), "{jdk}: {flags} became {words:?}");
    }
}

#[test]
fn a_fix_keeps_what_was_meant() {
    for (jdk, flag, fixed) in [
        (Jdk::V8, "-Xss128k", "-Xss232k"),
        (Jdk::V17, "-Xss128k", "-Xss136k"),
        (Jdk::V17, "-XX:MaxPermSize=10m", "-XX:MaxMetaspaceSize=10m"),
        (Jdk::V17, "-XX:+PrintTenuringDistribution", "-Xlog:gc+age=trace"),
        (Jdk::V17, "-XX:+PrintGCDetails", "-Xlog:gc*"),
        (Jdk::V8, "-Xlog:gc*", "-XX:+PrintGCDetails"),
        (Jdk::V8, "-XX:PrintGCDetails", "-XX:+PrintGCDetails"),
        (Jdk::V8, "+XX:UseSerialGC", "-XX:+UseSerialGC"),
        (Jdk::V8, "-XX:SurviorRatio=8", "-XX:SurvivorRatio=8"),
        (Jdk::V8, "-Xmx20MB", "-Xmx20M"),
        (Jdk::V8, "-XX:+UseG1GC", "-XX:+UseSerialGC"),
        (Jdk::V21, "-Xlog:gc*:gc.log", "-Xlog:gc*"),
    ] {
        let fix =
            apply(jdk, flag).map_or_else(|refusal| refusal.fix, |it| it.remarks[0].fix.clone());
        assert_eq!(fix, Some(Fix::Replace(fixed.into())), "{jdk}: {flag}");
    }
}

#[test]
fn the_heap_is_256m_from_the_start_and_nothing_is_logged() {
    for jdk in Jdk::ALL {
        let config = accepted(jdk, "").config;
        assert_eq!(config.young.initial + config.old.initial, Bytes::mb(256));
        assert_eq!(config.young.max + config.old.max, Bytes::mb(256));
        assert_eq!(Log::new(&config).opening(), []);
    }
    let config = accepted(Jdk::V8, "-Xms300m").config;
    assert_eq!(config.young.max + config.old.max, Bytes::mb(300));
}

#[test]
fn hotspots_refusal_comes_before_heaplabs() {
    let is_hotspots = |flags| !apply(Jdk::V8, flags).unwrap_err().printed.is_empty();
    assert!(!is_hotspots("-XX:+UseParNewGC -XX:+UseConcMarkSweepGC"));
    assert!(!is_hotspots("-javaagent:a.jar"));
    assert!(is_hotspots("-XX:+UseG1GC -XX:+UseParallelGC"));
    assert!(is_hotspots("-XX:+UseG1GC -Xms30m -Xmx20m"));
    assert!(is_hotspots("-javaagent:a.jar -Xss128k"));
}

#[test]
fn what_is_obeyed_gets_no_remark() {
    let flags = "-Xss256k -XX:MaxMetaspaceSize=10m -XX:MaxDirectMemorySize=1m -Xnoclassgc \
        -Da=1 -Db -Da='2' -XX:+TraceClassUnloading -ea";
    let JavaConfigured { runtime, remarks, .. } = accepted(Jdk::V8, flags);
    assert_eq!(remarks, []);
    assert_eq!(runtime.thread_stack_size, Bytes::kb(256));
    assert_eq!(
        (runtime.metaspace_size, runtime.max_metaspace_size),
        (Bytes::mb(10), Some(Bytes::mb(10)))
    );
    assert_eq!(runtime.max_direct_memory_size, Some(Bytes::mb(1)));
    assert_eq!(runtime.properties, [("b".into(), "".into()), ("a".into(), "'2'".into())]);
    assert!(runtime.enables_assertions && runtime.logs_class_unloading);
    assert!(!runtime.unloads_classes && !runtime.logs_class_loading);
}

#[test]
fn what_is_not_modelled_is_named() {
    for flag in [
        "-XX:-UseTLAB",
        "-XX:-UseCompressedOops",
        "-XX:+PrintStringTableStatistics",
        "-Xcomp",
        "-Xbootclasspath/a:x",
    ] {
        let keys: Vec<_> =
            accepted(Jdk::V17, flag).remarks.iter().map(|it| it.message.key).collect();
        assert_eq!(keys, ["launch.not_modelled"], "{flag}");
    }
}

#[test]
fn the_most_specific_rule_for_assertions_wins() {
    let runtime = accepted(Jdk::V8, "-ea:a.b.C -da:a.b... -ea:a... -ea:...").runtime;
    let verdicts =
        ["a.b.C", "a.b.D", "a.bc.D", "Main", "z.Y"].map(|class| runtime.asserts_in(class));
    assert_eq!(verdicts, [true, false, true, true, false]);
}

#[test]
fn the_command_line_is_listed_as_jdk_8_lists_it() {
    let flags = "-XX:+UseSerialGC -Xmx20m -Xmn10m -Xss256k -XX:+PrintCommandLineFlags -verbose:gc";
    assert_eq!(
        accepted(Jdk::V8, flags).printed[0].text,
        "-XX:InitialHeapSize=20971520 -XX:MaxHeapSize=20971520 -XX:MaxNewSize=10485760 \
         -XX:NewSize=10485760 -XX:+PrintCommandLineFlags -XX:+PrintGC -XX:ThreadStackSize=256 \
         -XX:+UseCompressedClassPointers -XX:+UseCompressedOops -XX:+UseSerialGC \n"
    );
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(5),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn no_flags_panic(
        jdk in proptest::sample::select(&Jdk::ALL[..]),
        flags in "((-Xm[sxn]|-Xss|-XX:(ThreadStackSize|NewSize|MaxMetaspaceSize|StringTableSize|)=|-ea:|-Xlog:|-D|é|)\
            (0|1|18446744073709551615|[0-9]{1,9}[kmgtb]|.{0,3}) ){0,3}",
    ) {
        if let Err(refusal) = apply(jdk, &flags) {
            proptest::prop_assert!(refusal.index < flags.split_whitespace().count());
        }
    }
}
