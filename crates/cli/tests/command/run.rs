use serde_json::{Value, json};

use crate::{CYCLE, assert_has, heaplab};

fn as_json(options: &[&str], scene: &str) -> (i32, Value) {
    let outcome = heaplab(&[&["run", "-", "--json"], options].concat(), scene);
    (outcome.code, serde_json::from_str(&outcome.stdout).expect(&outcome.stdout))
}

#[test]
fn steps_are_told_in_order_and_the_log_follows_its_pause() {
    let outcome = heaplab(&["run", "-"], CYCLE);
    assert_eq!((outcome.code, &*outcome.stderr), (0, ""));
    let mut rest = &*outcome.stdout;
    for part in [
        "   1 | Hen (256 KB) is born in Eden",
        "   4 | `local head` is set to null",
        "   6 | Minor GC. ",
        "   6 | Done. ",
        "\n[GC (Allocation Failure) [DefNew: 512K->0K(9216K)",
        "\nHeap\n",
        "<stdin>: 2 of 2 claims hold\n",
    ] {
        assert_has(rest, part);
        rest = rest.split_once(part).unwrap().1;
    }
    assert_eq!(outcome.stdout.matches("[GC ").count(), 1);
}

#[test]
fn the_jdk_option_replaces_the_scenes_and_keeps_its_flags() {
    let scene = "jdk 8\nflags -Xmx20m -Xmn16m\ngc minor\nexpect old capacity 4m";
    assert_eq!(heaplab(&["run", "-"], scene).code, 0);
    let outcome = heaplab(&["run", "-", "--jdk", "17"], scene);
    assert_eq!(outcome.code, 1);
    assert_has(&outcome.stdout, "GC(0) Pause Young");
    assert_has(&outcome.stderr, "<stdin>:2:15: warning: The young generation starts at 15424k");
    assert_has(&outcome.stderr, "<stdin>:4: expect old capacity 4m");
}

#[test]
fn the_flags_option_replaces_all_of_the_scenes_even_when_it_is_empty() {
    let scene = "flags -XX:MaxTenuringThreshold=3\nflags -Xmx2x\nexpect threshold 15";
    assert_eq!(heaplab(&["run", "-"], scene).code, 1);
    let outcome = heaplab(&["run", "-", "--flags", ""], scene);
    assert_has(&outcome.stdout, "Eden has 8 MB");
    assert_has(&outcome.stdout, "1 of 1 claim holds");
    assert_has(
        &heaplab(&["run", "-", "--flags", "-Xmx40m -Xmn20m"], scene).stdout,
        "Eden has 16 MB",
    );
}

#[test]
fn a_refused_flag_is_blamed_on_the_option_and_nothing_runs() {
    let outcome = heaplab(&["run", "-", "--flags", "-Xmx2x"], CYCLE);
    assert_eq!((outcome.code, &*outcome.stdout), (1, ""));
    assert!(outcome.stderr.starts_with("--flags:"), "{outcome:?}");
    assert_has(&outcome.stderr, "Invalid maximum heap size: -Xmx2x");
}

#[test]
fn the_lines_before_a_mistake_are_still_told() {
    let outcome = heaplab(&["run", "-"], "new A\nflags -Xmx40m\nnew B");
    assert_eq!(outcome.code, 2);
    assert_has(&outcome.stdout, "A (32 B)");
    assert!(!outcome.stdout.contains("B (32 B)") && !outcome.stdout.contains("eden space"));
    assert_has(&outcome.stderr, "<stdin>:2:1: error: ");
}

#[test]
fn a_caption_is_shown_in_its_translation_if_it_has_one() {
    let scene = "say Hello\n#zh-Hans 你好\n#zh-Hant 哈囉\nsay Bye\nnew A\n#zh-Hant 無關";
    let stdout = heaplab(&["run", "-", "--lang", "zh-Hant"], scene).stdout;
    assert_has(&stdout, "   1 > 哈囉\n   4 > Bye\n");
    assert_has(&heaplab(&["run", "-"], scene).stdout, "   1 > Hello\n");
}

#[test]
fn json_holds_the_steps_the_log_and_the_failures() {
    let (code, run) =
        as_json(&["--jdk", "21"], &format!("{CYCLE}say a \"b\" \u{9b}\nexpect Hen alive"));
    assert_eq!((code, &run["jdk"], &run["claims"]), (1, &json!(21), &json!(3)));
    assert_eq!((&run["failures"][0]["line"], &run["mistake"]), (&json!(10), &Value::Null));
    let [.., done, caption] = &run["steps"].as_array().unwrap()[..] else { panic!("{run}") };
    assert_eq!((&done["line"], &done["phase"]), (&json!(6), &json!("swap")));
    assert_has(&done["log"].to_string(), "Pause Young (Allocation Failure)");
    assert_eq!((&caption["caption"], &caption["text"]), (&json!(true), &json!("a \"b\" \u{9b}")));
}

#[test]
fn json_is_whole_after_a_mistake_or_a_refused_flag() {
    let (code, run) = as_json(&[], "new A\ngc minr");
    assert_eq!(
        (code, &run["mistake"]["line"], &run["mistake"]["column"]),
        (2, &json!(2), &json!(4))
    );
    assert_eq!(run["mistake"]["suggestion"], "Did you mean minor?");
    let (code, run) = as_json(&["--flags", "-Xmx2x"], CYCLE);
    assert_eq!((code, &run["steps"]), (1, &json!([])));
    assert_has(run["mistake"]["message"].as_str().unwrap(), "would not start");
}
