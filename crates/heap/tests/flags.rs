//! What becomes of each kind of flag. HotSpot's words are as the real JVMs print them.

use heaplab_heap::config::{Bounds, Config};
use heaplab_heap::flags::{Configured, Refusal, configure, setting};
use heaplab_heap::jdk::Jdk::{self, V8, V17, V21, V25};
use heaplab_heap::message::{Argument, Message};
use heaplab_heap::units::Bytes;

fn run(jdk: Jdk, flags: &str) -> Result<Configured, Refusal> {
    configure(jdk, &flags.split_whitespace().collect::<Vec<_>>())
}

fn config(jdk: Jdk, flags: &str) -> Config {
    run(jdk, flags).unwrap().config
}

fn refusal(jdk: Jdk, flags: &str) -> Refusal {
    run(jdk, flags).unwrap_err()
}

fn remarks(jdk: Jdk, flags: &str) -> Vec<(usize, &'static str)> {
    let remarks = run(jdk, flags).unwrap().remarks;
    remarks.iter().map(|remark| (remark.index, remark.message.key)).collect()
}

fn argument(message: &Message, name: &str) -> String {
    match message.arguments.iter().find(|(hole, _)| *hole == name) {
        Some((_, Argument::Text(text))) => text.clone(),
        _ => panic!("{message:?} has no text called {name}"),
    }
}

fn fixed(size: Bytes) -> Bounds {
    Bounds { initial: size, max: size }
}

#[test]
fn with_no_sizing_flag_each_generation_has_10m() {
    for jdk in Jdk::ALL {
        let config = config(jdk, "-XX:SurvivorRatio=3");
        assert_eq!((config.young, config.old), (fixed(Bytes::mb(10)), fixed(Bytes::mb(10))));
        assert_eq!((config.survivor_ratio, config.mark_sweep_dead_ratio), (3, 0));
    }
}

#[test]
fn a_missing_heap_size_follows_the_other() {
    assert_eq!(config(V8, "-XX:NewRatio=2").young, fixed(Bytes::kb(6784)));
    assert_eq!(config(V8, "-Xmx64m"), config(V8, "-Xms64m -Xmx64m"));
    assert_eq!(config(V8, "-Xms64m"), config(V8, "-Xms64m -Xmx64m"));
    assert_eq!(config(V8, "-Xms8m"), config(V8, "-Xms8m -Xmx20m"));
}

#[test]
fn the_last_flag_wins_in_any_spelling() {
    assert_eq!(config(V8, "-Xmx99g -XX:MaxHeapSize=32m"), config(V8, "-Xmx32m"));
    assert_eq!(config(V17, "-XX:MaxNewSize=9m -Xmn4m"), config(V17, "-Xmn4m"));
    assert_eq!(config(V17, "-XX:+UseG1GC -XX:-UseG1GC"), config(V17, ""));
    assert!(!config(V8, "-XX:+DisableExplicitGC -XX:-DisableExplicitGC").disable_explicit_gc);
}

#[test]
fn tuning_flags_reach_the_config() {
    let flags = "-XX:TargetSurvivorRatio=90 -XX:PretenureSizeThreshold=3m -XX:MarkSweepDeadRatio=5 \
        -XX:MarkSweepAlwaysCompactCount=1 -XX:MinHeapFreeRatio=10 -XX:MaxHeapFreeRatio=20 \
        -XX:MaxTenuringThreshold=1 -XX:+DisableExplicitGC";
    let expected = Config {
        target_survivor_ratio: 90,
        pretenure_size_threshold: Bytes::mb(3),
        mark_sweep_dead_ratio: 5,
        mark_sweep_always_compact_count: 1,
        min_heap_free_ratio: 10,
        max_heap_free_ratio: 20,
        max_tenuring_threshold: 1,
        disable_explicit_gc: true,
        ..config(V21, "")
    };
    assert_eq!(config(V21, flags), expected);
}

#[test]
fn serial_heeds_always_and_never_tenure_only_after_jdk_8() {
    let tenuring = |jdk, flags| {
        let config = config(jdk, flags);
        (config.max_tenuring_threshold, config.never_tenure)
    };
    assert_eq!(tenuring(V8, "-XX:+AlwaysTenure -XX:+NeverTenure"), (15, false));
    assert_eq!(tenuring(V17, "-XX:+NeverTenure -XX:+AlwaysTenure"), (0, false));
    assert_eq!(tenuring(V17, "-XX:MaxTenuringThreshold=3 -XX:+NeverTenure"), (16, true));
    assert_eq!(tenuring(V25, "-XX:+NeverTenure -XX:MaxTenuringThreshold=3"), (3, false));
}

#[test]
fn an_option_has_the_role_that_the_chosen_jdk_gives_it() {
    let flag = "-XX:+ScavengeBeforeFullGC";
    assert_eq!(remarks(V8, flag), [(0, "flags.not_for_serial")]);
    assert_eq!(refusal(V17, flag).message.key, "flags.fixed");
    assert_eq!(config(V21, "-XX:-ScavengeBeforeFullGC"), config(V21, ""));
    assert_eq!(argument(&refusal(V25, flag).suggestion.unwrap(), "jdk"), "21");
    assert_eq!(
        config(V8, "-XX:MaxTenuringThreshold=0 -XX:-AlwaysTenure").max_tenuring_threshold,
        0
    );
}

#[test]
fn pasted_dashes_and_units_are_understood() {
    let pasted = "–Xms20MB —Xmx40mb −Xmn8M －XX:－DisableExplicitGC";
    assert_eq!(config(V8, pasted), config(V8, "-Xms20m -Xmx40m -Xmn8m"));
}

#[test]
#[rustfmt::skip]
fn what_hotspot_refuses_is_refused_in_its_words() {
    for (jdk, flags, words) in [
        (V8, "-Xmx20x", "Invalid maximum heap size: -Xmx20x"),
        (V8, "-Xmn0", "Invalid initial young generation size: -Xmn0"),
        (V8, "-Xmx8m -Xms9m", "Initial heap size set to a larger value than the maximum heap size"),
        (V17, "-Xmx1m", "Too small maximum heap"),
        (V8, "-Xms512k", "Too small initial heap"),
        (V8, "-Xlog:gc", "Unrecognized option: -Xlog:gc"),
        (V17, "-Xlog:gc+haep", "Invalid tag 'haep' in log selection."),
        (V17, "-Xlog:gc=loud", "Invalid level 'loud' in log selection."),
        (V17, "-Xlog:gc::none,uptime", "Invalid decorator 'none'."),
        (V17, "-XX:+UseConcMarkSweepGC", "Unrecognized VM option 'UseConcMarkSweepGC'"),
        (V8, "-XX:+HandlePromotionFailure", "Unrecognized VM option 'HandlePromotionFailure'"),
        (V17, "-XX:+UseSerialGC -XX:+UseG1GC", "Multiple garbage collectors selected"),
        (V8, "-XX:+SurvivorRatio", "Unexpected +/- setting in VM option 'SurvivorRatio'"),
        (V8, "-XX:SurvivorRatio=-1", "Improperly specified VM option 'SurvivorRatio=-1'"),
        (V8, "-XX:DisableExplicitGC", "Missing +/- setting for VM option 'DisableExplicitGC'"),
        (V25, "-XX:NewRatio=0", "Invalid young gen ratio specified"),
        (V8, "-XX:MaxTenuringThreshold=16",
            "MaxTenuringThreshold of 16 is invalid; must be between 0 and 15"),
        (V17, "-XX:MaxTenuringThreshold=17",
            "uintx MaxTenuringThreshold=17 is outside the allowed range [ 0 ... 16 ]"),
        (V25, "-XX:MaxTenuringThreshold=17",
            "uint MaxTenuringThreshold=17 is outside the allowed range [ 0 ... 16 ]"),
        (V17, "-Xmx20m -XX:SurvivorRatio=321",
            "SurvivorRatio (321) must be less than or equal to ergonomic SurvivorRatio maximum (320)"),
        (V21, "-XX:MaxTenuringThreshold=0 -XX:-AlwaysTenure",
            "MaxTenuringThreshold (0) should match to NeverTenure=false && AlwaysTenure=true. \
             But we have NeverTenure=false AlwaysTenure=false"),
        (V8, "-XX:MinHeapFreeRatio=80",
            "MinHeapFreeRatio (80) must be less than or equal to MaxHeapFreeRatio (70)"),
    ] {
        let refusal = refusal(jdk, flags);
        assert_eq!(argument(&refusal.message, "words"), words);
        assert_eq!(refusal.index, flags.split(' ').count() - 1, "{flags}");
        assert!(refusal.suggestion.is_some(), "{flags}");
    }
}

#[test]
fn a_slip_or_an_old_flag_gets_the_flag_to_write() {
    for (written, meant) in [
        ("-XX:SurviorRatio=8", "-XX:SurvivorRatio=8"),
        ("-xx:+useserialgc", "-XX:+UseSerialGC"),
        ("--XX:+UseSerialGC", "-XX:+UseSerialGC"),
        ("-XX：NewRatio＝3", "-XX:NewRatio=3"),
        ("SurvivorRatio=6", "-XX:SurvivorRatio=6"),
        ("-XMX20m", "-Xmx20m"),
        ("Xms20m", "-Xms20m"),
        ("-mx20m", "-Xmx20m"),
        ("-xlog:gc*", "-Xlog:gc*"),
        ("-verbosegc", "-verbose:gc"),
        ("-Xlog:gc+haep", "heap"),
        ("-XX:MaxPermSize=64m", "-XX:MaxMetaspaceSize"),
        ("-XX:+PrintTenuringDistribution", "-Xlog:gc+age=trace"),
    ] {
        let suggestion = refusal(V17, written).suggestion.expect(written);
        assert_eq!(argument(&suggestion, "flag"), meant, "{written}");
    }
}

#[test]
fn what_heaplab_cannot_model_is_refused_in_its_own_name() {
    for (jdk, flag, key) in [
        (V8, "-XX:+UseConcMarkSweepGC", "flags.only_serial"),
        (V8, "-XX:+UseParNewGC", "flags.only_serial"),
        (V21, "-XX:+UseZGC", "flags.only_serial"),
        (V21, "-XX:-UseSerialGC", "flags.serial_off"),
        (V8, "-XX:-UseCompressedOops", "flags.fixed"),
        (V8, "-XX:ObjectAlignmentInBytes=16", "flags.fixed"),
        (V25, "-XX:+UseCompactObjectHeaders", "flags.fixed"),
        (V21, "--finalization=disabled", "flags.unmodelled"),
        (V8, "-Xmx32g", "flags.heap_limit"),
        (V8, "-Xms32g", "flags.heap_limit"),
        (V17, "-XX:+UseCondCardMark", "flags.unknown"),
        (V17, "-XX:+ResizePLAB", "flags.unknown"),
    ] {
        assert_eq!(refusal(jdk, flag).message.key, key, "{flag}");
    }
    assert_eq!(config(V8, "-Xmx31g -Xmn1g").old.max, Bytes::gb(30));
}

#[test]
fn harmless_flags_change_nothing_and_say_so() {
    let flags = "-Xss256k -Xint -server -ea -Dx=y -XX:-UseTLAB -XX:MetaspaceSize=64m \
        -XX:+HeapDumpOnOutOfMemoryError -XX:SoftRefLRUPolicyMSPerMB=0";
    for jdk in Jdk::ALL {
        assert_eq!(config(jdk, flags), config(jdk, ""));
        assert_eq!(remarks(jdk, flags), Vec::from_iter((0..9).map(|i| (i, "flags.no_effect"))));
    }
}

#[test]
fn only_surprises_are_remarked_on() {
    assert_eq!(remarks(V8, "-Xms20m -Xmx20m -Xmn10700k -XX:+UseSerialGC -XX:+PrintGCDetails"), []);
    assert_eq!(remarks(V17, "-Xlog:gc*,gc+age=trace -XX:+UseCompressedOops"), []);
    assert_eq!(remarks(V17, "-Xmx20m -Xmn16m"), [(1, "flags.young_starts_at")]);
    assert_eq!(remarks(V8, "-Xmn256k"), [(0, "flags.tiny_young")]);
    assert_eq!(remarks(V8, "-XX:PermSize=8m"), [(0, "flags.warned")]);
    assert_eq!(remarks(V17, "-XX:+PrintGCDetails"), [(0, "flags.warned")]);
    assert_eq!(remarks(V17, "-Xlog:gc,safepoint"), [(0, "flags.partly_logged")]);
}

#[test]
fn a_setting_has_one_name_for_all_its_spellings() {
    for (flag, name) in [
        ("-Xmx20m", Some("MaxHeapSize")),
        ("-XX:MaxHeapSize=oops", Some("MaxHeapSize")),
        ("–Xms1g", Some("InitialHeapSize")),
        ("-Xmn10m", Some("NewSize")),
        ("-XX:-DisableExplicitGC", Some("DisableExplicitGC")),
        ("-XX:Nonsense=1", None),
    ] {
        assert_eq!(setting(flag), name, "{flag}");
    }
}
