//! A mistake gets its line, its column and a suggestion, and the lines before it still run.

use heaplab_scene::Scene;

use crate::catalogue::english;

/// `text` starts on line 2, between two lines that are right. The message and the suggestion must
/// each contain the words given.
#[track_caller]
fn mistake(text: &str, at: (u32, u32), says: &str, suggests: &str) {
    let scene = Scene::check(&format!("local list = new List\n{text}\nnew Below"));
    let mistake = scene.verdict().mistake.as_ref().expect("no mistake was found");
    let message = english(&mistake.message);
    let suggestion = english(mistake.suggestion.as_ref().expect("nothing was suggested"));
    assert_eq!((mistake.span.line, mistake.span.column), at, "{message}");
    assert!(message.contains(says), "{message}");
    assert!(suggestion.contains(suggests), "{suggestion}");
    assert!(scene.object("List").is_some(), "the line above did not run");
    assert!(scene.object("Below").is_none(), "the line below ran");
}

#[test]
fn a_misspelt_keyword_gets_the_nearest_one() {
    mistake("  expcet List alive", (2, 3), "`expcet`", "`expect`");
    mistake("gc mnior", (2, 4), "`mnior`", "`minor`");
    mistake("expect List colected", (2, 13), "`colected`", "`collected`");
    mistake("local x = waek List", (2, 11), "`waek`", "`weak`");
    mistake("new A 64 finalise", (2, 10), "`finalise`", "`finalize`");
}

#[test]
fn another_word_for_the_same_thing_gets_the_keyword() {
    mistake("gc major", (2, 4), "`major`", "`full`");
    mistake("expect List in tenured", (2, 16), "`tenured`", "`old`");
    mistake("local x = strong List", (2, 11), "`strong`", "Leave out");
}

#[test]
fn java_gets_the_scene_s_way_to_say_it() {
    mistake("System.gc();", (2, 1), "No statement", "`gc full`");
    mistake("x = new A", (2, 1), "Only a root or a field", "`local x = …`");
    mistake("gc full // now", (2, 9), "`//`", "`#`");
    mistake("-Xmx20m", (2, 1), "No statement", "`flags -Xmx20m`");
}

#[test]
fn a_line_that_ends_too_soon_is_marked_at_its_end() {
    mistake("local x =  # nothing", (2, 10), "still needs an object's name", "new List");
    mistake("gc", (2, 3), "`minor`, `full`", "`gc minor`");
    mistake("say", (2, 4), "caption", "`say ");
}

#[test]
fn columns_count_characters_and_not_bytes() {
    mistake("local\u{3000}缓存 = new 图-片", (2, 17), "`-`", "letters, digits");
}

#[test]
fn a_size_must_be_whole_and_between_16_and_32g() {
    mistake("new A 15", (2, 7), "16 bytes", "`16`");
    mistake("new A 33 GB", (2, 7), "32g", "`256k`");
    mistake("garbage 1 99999999999999999999999g", (2, 11), "32g", "`256k`");
    mistake("new A 1.5m", (2, 7), "a size", "`1536k`");
    mistake("new A .25 MB", (2, 7), "a size", "`256k`");
    mistake("new A 99999999999999999999.5b", (2, 7), "a size", "`new Cache");
    mistake("new A -1", (2, 7), "a size", "256k");
    mistake("garbage 10,000", (2, 9), "whole number", "`10000`");
    mistake("new 256k", (2, 5), "name comes first", "`new Cache 256k`");
}

#[test]
fn a_name_is_used_once_and_is_no_keyword() {
    mistake("new old", (2, 5), "keyword", "`Old`");
    mistake("new List", (2, 5), "on line 1", "`List2`");
    mistake("repeat 2\nnew Node\nend", (3, 5), "on line 3", "`Node$i`");
    mistake("repeat 2\nrepeat 2\nnew N$i\nend\nend", (4, 5), "`N1`", "innermost loop");
}

#[test]
fn an_unknown_name_gets_the_object_that_was_meant() {
    mistake("Lsit.next = null", (2, 1), "`Lsit`", "`List`");
    mistake("expect LIST alive", (2, 8), "`LIST`", "`List`");
    mistake("list.next = null", (2, 1), "`list`", "`local list` is a root");
    mistake("List.next = Other", (2, 13), "`Other`", "`new Other`");
}

#[test]
fn an_object_that_is_not_in_the_heap_cannot_be_used() {
    mistake("new A\ngc minor\nList.a = A", (4, 10), "collected", "`local keep = A`");
    mistake("new A 1g\nA.next = null", (3, 1), "OutOfMemoryError", "-Xmx");
}

#[test]
fn a_place_has_one_field_or_one_index() {
    mistake("List.a.b = null", (2, 5), "not a field", "`List.next`");
    mistake("List[x] = null", (2, 5), "not a field", "`Table[3]`");
    mistake(".next = null", (2, 1), "name of its object", "`List.next`");
}

#[test]
fn get_and_queue_need_a_reference_object() {
    mistake("local x = get local list", (2, 21), "holds none", "`local list = weak …`");
    mistake("local x = List queue Q", (2, 16), "cannot have a queue", "weak List queue Q");
}

#[test]
fn main_cannot_return() {
    mistake("call f\nreturn\nreturn", (4, 1), "`main`", "`call work`");
}

#[test]
fn loops_must_be_closed_and_the_round_needs_one() {
    mistake("repeat 3\ngc minor", (2, 1), "no `end`", "Add `end`");
    mistake("end", (2, 1), "no `repeat`", "`repeat 10`");
    mistake("new Node$i", (2, 5), "not in one", "`repeat 10`");
    mistake("repeat 3\nnew N$(i-2)\nend", (3, 5), "`N-1`", "`$(i-1)`");
    mistake("repeat 3\nnew N$j\nend", (3, 6), "`$`", "`$i`");
}

#[test]
fn a_setting_comes_once_and_in_its_place() {
    mistake("jdk 17", (2, 1), "before the first object", "above line 1");
    mistake("flags -Xmx40m", (2, 1), "before the first object", "above line 1");
    mistake("start\nstart", (3, 1), "only one `start`", "line 2");
    mistake("mark a\nmark a", (3, 6), "mark called `a`", "line 2");
    mistake("repeat 2\nmark a\nend", (3, 1), "inside a loop", "above the `repeat`");
}

#[test]
fn a_refused_jdk_or_flag_is_marked_where_it_stands() {
    for (text, at) in [
        ("jdk 11", (1, 5)),
        ("jdk 8\njdk 17", (2, 1)),
        ("flags -Xmx20m\nflags -Xmn5m -XX:SurviverRatio=8", (2, 14)),
        ("flags -Xmx20m qqqqqqqq", (1, 15)),
    ] {
        let scene = Scene::check(&format!("{text}\nnew Below"));
        let mistake = scene.verdict().mistake.as_ref().expect(text);
        assert_eq!((mistake.span.line, mistake.span.column), at, "{text}");
        assert!(mistake.suggestion.is_some() && scene.object("Below").is_none(), "{text}");
    }
}

#[test]
fn the_mistake_that_is_met_first_is_the_one_told() {
    mistake("List.next = Nobody\nnonsense", (2, 13), "`Nobody`", "`new Nobody`");
}
