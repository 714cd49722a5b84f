//! Flags as people write them.

use heaplab_api::java::comments::{FlagSet, MAX_SETS, flag_sets, words};
use heaplab_javac::Source;

fn sets(text: &str) -> Vec<FlagSet> {
    flag_sets(&[Source { name: "A.java", text }])
}

#[track_caller]
fn check(comment: &str, expected: &[&str]) {
    for comment in [comment.to_string(), comment.replace('\n', "\r\n")] {
        let found = sets(&format!("package p;\n{comment}\nclass A {{}}"));
        assert_eq!(found.iter().map(FlagSet::text).collect::<Vec<_>>(), expected, "{comment}");
    }
}

#[test]
fn labels_and_markup_are_not_flags() {
    for comment in [
        "/**\n * VM Args：-Xms20m -XX:+PrintGCDetails\n * @author x\n */",
        "/** VM参数：-Xms20m -XX:+PrintGCDetails（老年代不变） */",
        "// -Xms20m -XX:+PrintGCDetails",
        "//-Xms20m, -XX:+PrintGCDetails.",
        "/*-Xms20m -XX:+PrintGCDetails*/",
        "/** Run with {@code -Xms20m -XX:+PrintGCDetails}. */",
        "/** <pre>java -Xms20m -XX:+PrintGCDetails -cp . A</pre> */",
        "/**\n * -Xms20m 初始堆\n * 打印日志\n * -XX:+PrintGCDetails: prints the log\n */",
        "// 1. -Xms20m\n// 2. -XX:+PrintGCDetails",
        "// –Xms 20m -XX：+PrintGCDetails",
        "// -Xms20m -XX: +PrintGCDetails",
    ] {
        check(comment, &["-Xms20m -XX:+PrintGCDetails"]);
    }
}

#[test]
fn values_keep_their_punctuation() {
    let flags = "-Xlog:gc*,gc+age=trace:stdout:time -XX:HeapDumpPath=d:/a.hprof -Da.b=c,d -verbose:gc -ea:p.A -Xbootclasspath/a:.";
    check(&format!("// {flags}/x"), &[&format!("{flags}/x")]);
}

#[test]
fn slips_are_kept_for_the_jdk_to_refuse() {
    check(
        "// +XX:UseSerialGC -XX:PrintGCDetails -xmx20m",
        &["+XX:UseSerialGC -XX:PrintGCDetails -xmx20m"],
    );
}

#[test]
fn talk_about_flags_and_pasted_output_set_nothing() {
    for comment in [
        "// -Xms 用来设置初始堆, -Xmx sets the largest",
        "// -XX:SurvivorRatio: Eden against a survivor space",
        "// -XX:MaxTenuringThreshold=<N>, -XX:NewRatio=N",
        "// This is slower under -XX:+UseG1GC, as a rule.",
        "// x-Xmx20m, a well-Defined -easy case ----- -X",
        "/* -XX:InitialHeapSize=1 -XX:+PrintCommandLineFlags -XX:+UseCompressedOops */",
        "/* [0.001s][warning][gc] -XX:+PrintGCDetails is deprecated. Will use -Xlog:gc* instead. */",
        "class B { String s = \"// -Xmx20m\"; }",
    ] {
        check(comment, &[]);
    }
}

#[test]
fn a_setting_that_comes_again_starts_an_alternative() {
    check(
        "/*\n jdk6: -Xmx6m -XX:PermSize=6m\n jdk8: -Xmx6m -Xss1m\n*/",
        &["-Xmx6m -XX:PermSize=6m", "-Xmx6m -Xss1m"],
    );
    check(
        "// -Xmx6m\n// -XX:+UseSerialGC\n// -XX:+UseG1GC",
        &["-Xmx6m -XX:+UseSerialGC", "-Xmx6m -XX:+UseG1GC"],
    );
    check(
        "// -Xmx6m -XX:+UseTLAB 或 -XX:-UseTLAB",
        &["-Xmx6m -XX:+UseTLAB", "-Xmx6m -XX:-UseTLAB"],
    );
    check(
        "// -XX:+UseParNewGC\n// -XX:+UseConcMarkSweepGC",
        &["-XX:+UseParNewGC -XX:+UseConcMarkSweepGC"],
    );
}

#[test]
fn a_set_knows_its_place_and_its_method() {
    let text = "// jdk: 8\n// flags:\n/** 类 -Xmx1m -Xss1m */\nclass A {\n/** -Xmx2m */\n// more\n@Deprecated public static void two() {}\n\
        // -Xmx3m\nint field;\nvoid four() { new Object() { void inner() { /* -Xmx4m */ } }; }\n}";
    let sets = sets(text);
    let found: Vec<_> = (sets.iter())
        .map(|set| {
            (
                &text[set.span.start as usize..set.span.end as usize],
                set.method.as_deref(),
                set.is_header,
            )
        })
        .collect();
    assert_eq!(
        found,
        [
            ("// flags:", None, true),
            ("-Xmx1m -Xss1m", None, false),
            ("-Xmx2m", Some("two"), false),
            ("-Xmx3m", None, false),
            ("-Xmx4m", Some("four"), false),
        ]
    );
}

#[test]
fn quotes_hold_a_word_together() {
    let found: Vec<_> = words(" -Da='b c'  \"-Xmx1m\"", 0).into_iter().map(|it| it.0).collect();
    assert_eq!(found, ["-Da=b c", "-Xmx1m"]);
}

#[test]
fn a_flood_of_flags_is_cut_short() {
    assert_eq!(sets(&"// -Xmx1m\n".repeat(300_000)).len(), MAX_SETS);
    assert_eq!(sets(&format!("// {}", "-X ".repeat(1_000_000))), []);
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(5),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn every_place_lies_in_the_text(
        text in r"(//|/\*)(-XX|–Xmx|-Xlog|-verbose|flags|[:：＝＋ \n.1é']|\*/|//| or |\\u000a|class A \{){0,14}",
    ) {
        for (_, span) in sets(&text).iter().flat_map(|set| &set.flags) {
            proptest::prop_assert!(text.get(span.start as usize..span.end as usize).is_some());
        }
    }
}
