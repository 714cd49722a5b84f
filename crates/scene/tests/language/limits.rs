//! Past a limit comes a refusal that names it, and wherever possible before any work is done.

use std::rc::Rc;

use heaplab_scene::{MAX_SOURCE, Program, Scene};
use heaplab_timeline::Machine;

use crate::{holds, told};

/// What the parser alone says against a text.
#[track_caller]
fn refusal(text: &str) -> String {
    Program::parse(text).mistake.as_ref().map(told).unwrap_or_default()
}

#[track_caller]
fn refused(text: &str, line: u32, limit: &str) {
    let refusal = refusal(text);
    assert!(refusal.starts_with(&format!("{line}:")) && refusal.contains(limit), "{refusal}");
}

#[test]
fn a_scene_may_be_4_mb_long_and_no_longer() {
    assert_eq!(refusal(&"#".repeat(MAX_SOURCE)), "");
    refused(&"#".repeat(MAX_SOURCE + 1), 1, "4 MB");
}

#[test]
fn a_scene_may_run_10_million_statements_and_no_more() {
    assert_eq!(refusal("repeat 10000000\npoll Q\nend"), "");
    assert_eq!(refusal("repeat 1000\nrepeat 10000\npoll Q\nend\nend"), "");
    refused("poll Q\nrepeat 10000000\npoll Q\nend", 2, "10 million");
    refused("repeat 10000000\npoll Q\nend\npoll Q", 4, "10 million");
}

#[test]
fn loops_multiply_without_overflow_even_if_empty() {
    refused("repeat 99999999999999999999999\nend", 1, "10 million");
    refused(&("repeat 4294967296\n".repeat(5) + &"end\n".repeat(5)), 1, "10 million");
    refused("repeat 4000000000\nrepeat 0\nend\nend", 1, "10 million");
}

#[test]
fn the_lines_above_a_loop_that_is_too_long_still_run() {
    let scene = Scene::check("new Above\nrepeat 20000000\nnew Inside$i\nend");
    assert!(scene.object("Above").is_some() && scene.object("Inside1").is_none());
}

#[test]
fn endless_garbage_is_refused() {
    refused("garbage 99999999999999999999", 1, "250 million");
    refused("repeat 1000\ngarbage 1000000\nend", 2, "250 million");
}

#[test]
fn a_heap_may_be_31g_and_its_large_objects_take_no_real_memory() {
    refused("flags -Xmx32g", 1, "31g");
    let scene = holds("flags -Xmx31g\nlocal x = new Big 15g\ngc full\nexpect old used 15g");
    assert!(scene.footprint() < 64 << 20);
}

#[test]
fn a_huge_word_or_line_gets_a_short_message() {
    refused(&format!("new {}", "N".repeat(201)), 1, "200 characters");
    for line in ["x", "$(i", "a.", "= ", "new ", "flags "].map(|piece| piece.repeat(50_000)) {
        assert!((1..400).contains(&refusal(&line).len()), "{}", &line[..10]);
    }
}

#[test]
fn deep_loops_and_deep_calls_need_no_recursion() {
    let [open, close] = ["repeat 1\n", "end\n"].map(|line| line.repeat(20_000));
    holds(&format!("{open}new Deep\n{close}expect Deep alive"));
    holds("repeat 20000\ncall f\nlocal x = new A$i\nend\ngc full\nexpect A1 alive");
}

#[test]
fn running_out_of_real_memory_is_no_out_of_memory_error() {
    for hog in ["fill static hog 16", "new A$i", "call f", "local x$i = null", "poll Q$i"] {
        let text = format!("flags -Xmx1g\nrepeat 1000000\n{hog}\nend\nexpect error none");
        let mut scene = Scene::new(Rc::new(Program::parse(&text)), 1 << 20);
        assert!(scene.run(&mut ()).is_continue());
        let stop = told(scene.verdict().mistake.as_ref().expect(hog));
        assert!(stop.contains("1 MB of your computer's memory"), "{stop}");
        assert!(scene.footprint() < 2 << 20 && scene.verdict().claims == 0);
    }
}
