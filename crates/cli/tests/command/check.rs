use crate::{CYCLE, assert_has, file, heaplab};

#[test]
fn true_claims_are_counted() {
    let outcome = heaplab(&["check", file("true.heap", CYCLE)], "");
    assert_eq!((outcome.code, &*outcome.stderr), (0, ""));
    assert_eq!(outcome.stdout, "true.heap: 2 of 2 claims hold\n");
}

#[test]
fn a_false_claim_names_its_line_itself_and_the_value_found() {
    let scene = "local a = new A 1m\ngc minor\nexpect A age 7 # wrong\nexpect A alive\n";
    let outcome = heaplab(&["check", file("false.heap", scene)], "");
    assert_eq!(outcome.code, 1);
    assert!(outcome.stderr.starts_with("false.heap:3: expect A age 7: "), "{outcome:?}");
    assert_has(&outcome.stderr, "the age of `A` is 1.");
    assert_eq!(outcome.stdout, "false.heap: 1 of 2 claims hold\n");
}

#[test]
fn a_mistake_gets_a_caret_under_wide_characters_and_a_suggestion() {
    let outcome = heaplab(&["check", "-"], "new 缓存\nlocal 根 = wek 缓存\n");
    assert_eq!((outcome.code, &*outcome.stdout), (2, ""));
    assert!(outcome.stderr.starts_with("<stdin>:2:11: error: "), "{outcome:?}");
    assert_has(&outcome.stderr, "2 | local 根 = wek 缓存\n  |            ^^^\n");
    assert_has(&outcome.stderr, "help: Did you mean `weak`?");
}

#[test]
fn every_file_is_checked_and_the_worst_outcome_is_the_exit_code() {
    let (wrong, right) = (file("wrong.heap", "expect threshold 3"), file("right.heap", CYCLE));
    assert_eq!(heaplab(&["check", wrong, right], "").code, 1);
    let outcome = heaplab(&["check", "missing.heap", wrong, right], "");
    assert_eq!(outcome.code, 2);
    assert_has(&outcome.stderr, "missing.heap: cannot be read");
    assert_has(&outcome.stderr, "wrong.heap:1: ");
    assert_has(&outcome.stdout, "right.heap: 2 of 2");
}

#[test]
fn a_flag_exits_with_1_only_if_the_jvm_itself_refuses_it() {
    assert_eq!(heaplab(&["check", "-"], "flags -Xms20m -Xmx10m").code, 1);
    assert_eq!(heaplab(&["check", "-"], "flags -Xmx40g").code, 2);
    let accepted = heaplab(&["check", "-"], "flags -ea");
    assert_eq!(accepted.code, 0);
    assert_has(&accepted.stderr, "<stdin>:1:7: warning: ");
}

#[test]
fn a_limit_is_named() {
    let outcome = heaplab(&["check", "-"], "repeat 20000000\ngc minor\nend");
    assert_eq!(outcome.code, 2);
    assert_has(&outcome.stderr, "10 million statements");
}

#[test]
fn a_mistake_in_a_very_long_line_shows_only_its_surroundings() {
    let outcome =
        heaplab(&["check", "-"], format!("gc{}", " ".repeat(1 << 20) + &"x".repeat(9999)));
    assert_has(&outcome.stderr, "<stdin>:1:1048579: error: ");
    assert!(outcome.stderr.len() < 1000, "{}", outcome.stderr.len());
}
