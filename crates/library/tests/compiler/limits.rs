//! What does not fit a class file is an error on its line, and what just fits is valid.

use heaplab_javac::Options;

use crate::unit::{Outcome, Unit};
use crate::{heaplab, judge};

/// The members start on line 2.
fn compile(jdk: u8, members: &str) -> Outcome {
    let unit = Unit::of_one_file("limits".into(), format!("class Main {{\n{members} }}"));
    heaplab::compile(&unit, Options { jdk, is_forgiving: false })
}

#[track_caller]
fn check(members: &str, key: &str, line: usize) {
    let outcome = compile(8, members);
    let errors: Vec<_> = outcome.errors().iter().map(|it| (it.key.as_str(), it.line)).collect();
    assert_eq!(errors, [(format!("compile.{key}").as_str(), line)], "{outcome}");
}

fn numbered(count: usize, piece: impl Fn(usize) -> String) -> String {
    (0..count).map(piece).collect()
}

#[test]
fn a_method_holds_65535_bytes_of_code() {
    let method = |last| format!("void f(int i) {{ {} {last} }}", "i++;".repeat(21_844));
    assert!(compile(8, &method("i = 0;")).classes().is_ok());
    check(&method("i++;"), "code_too_large", 2);
}

#[test]
fn nested_finally_blocks_stop_at_the_limit() {
    let blocks = "try { i++; } finally {".repeat(40) + &"}".repeat(40);
    check(&format!("void f(int i) {{ {blocks} }}"), "code_too_large", 2);
}

#[test]
fn a_method_has_255_slots_of_parameters_with_this() {
    let parameters = numbered(127, |number| format!(", long p{number}"));
    assert!(compile(8, &format!("static void f(int i{parameters}) {{ }}")).classes().is_ok());
    check(&format!("void f(int i{parameters}) {{ }}"), "too_many_parameters", 2);
}

#[test]
fn a_string_is_measured_in_bytes() {
    let field = |length| format!("String s =\n\"{}\";", "鸡".repeat(length));
    assert!(compile(8, &field(21_845)).classes().is_ok());
    check(&field(21_846), "string_too_long", 3);
}

#[test]
fn a_pool_holds_65535_constants() {
    let fields = numbered(22_000, |number| format!("static final long f{number} = {number};"));
    check(&fields, "class_too_large", 1);
}

#[test]
fn a_generated_name_cannot_be_taken() {
    let members = "static void lambda$f$0() { }\nvoid f() { Runnable r = () -> { }; }";
    check(members, "generated_clash", 3);
}

#[test]
#[ignore = "needs real JDKs: run cargo xtask test"]
fn wide_jumps_wide_slots_and_long_concatenations_verify() {
    let far = "i += i * 31 + 70000;".repeat(3_400);
    let locals = numbered(200, |number| format!("long v{number} = i;"));
    let sum = numbered(450, |number| format!(" + v{}", number % 200));
    let members = format!(
        "String f(int i) {{
            while (i < 9) try {{ if (i == 1 || i == 2) continue; {far} }} finally {{ i++; }}
            {locals} int last = 0; last += 1000; return \"\" + last{sum};
        }}"
    );
    for jdk in [8, 17] {
        let outcome = compile(jdk, &members);
        assert_eq!(judge::link_all(jdk, &[outcome.classes().unwrap()]), [Ok(())]);
    }
}
