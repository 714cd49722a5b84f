//! What the checks and flow analysis say, where the line alone does not tell.

use heaplab_javac::Options;

use crate::heaplab;
use crate::unit::Unit;

/// Each error's key, followed by its place and the values of its holes.
fn errors(jdk: u8, source: &str) -> Vec<String> {
    let unit = Unit::of_one_file("reasons".into(), source.into());
    let outcome = heaplab::compile(&unit, Options { jdk, is_forgiving: false });
    assert!(outcome.classes().is_ok() || !outcome.errors().is_empty(), "{outcome}");
    outcome.errors().iter().map(|error| format!("{}{}", error.key, error.detail)).collect()
}

fn check(jdk: u8, source: &str, key: &str, hole: &str) {
    let errors = errors(jdk, source);
    let is_it = |error: &String| error.starts_with(key) && error.contains(hole);
    assert!(matches!(&errors[..], [error] if is_it(error)), "{errors:?}");
}

#[test]
fn an_inner_class_has_static_members_only_on_newer_jdks() {
    for member in ["static int x;", "static void f() { }", "static { }", "static class C { }"] {
        let source = format!("class A {{ class B {{ static final int K = 1; {member} }} }}");
        check(8, &source, "compile.decl_static_in_inner", "A.B");
        assert_eq!(errors(17, &source), [""; 0]);
    }
}

#[test]
fn a_misspelt_override_is_matched_with_its_method() {
    let source = "class A { @Override public String tostring() { return null; } }";
    check(17, source, "compile.override_nothing", "Object.toString()");
}

#[test]
fn an_override_of_what_the_library_lacks_is_not_the_readers_mistake() {
    let source = "class A extends ClassLoader {
        @Override protected String findLibrary(String name) { return null; }
    }";
    check(17, source, "compile.override_not_in_library", "ClassLoader");
}

#[test]
fn an_override_of_a_newer_method_asks_for_its_jdk() {
    let source = "abstract class A implements CharSequence {
        @Override public boolean isEmpty() { return true; }
    }";
    check(8, source, "compile.override_too_new", "CharSequence");
    assert_eq!(errors(17, source), [""; 0]);
}

#[test]
fn a_missing_method_is_named_with_the_types_to_write() {
    let source = "class Hen implements Comparable<Hen> { }";
    check(17, source, "compile.inherit_abstract", "compareTo(Hen)");
}

const BITS: &str =
    "sealed interface Bit { } record T() implements Bit { } record F() implements Bit { }";

#[test]
fn a_switch_is_told_a_value_that_it_misses() {
    let source = format!(
        "{BITS} record Pair(Bit a, Bit b) {{ }}
        class A {{ int f(Pair p) {{ return switch (p) {{
            case Pair(T a, Bit b) -> 1;
            case Pair(F a, F b) -> 2;
        }}; }} }}"
    );
    check(25, &source, "compile.flow_not_exhaustive", "Pair(F, T)");
}

#[test]
fn patterns_that_would_take_exponential_time_are_refused() {
    let bits = |text: &dyn Fn(usize) -> String| (0..40).map(text).collect::<Vec<_>>().join(", ");
    let case = |index: usize, bit: &str, last: &str| {
        let patterns = bits(&|it| if it == index { format!("{bit} _") } else { "_".into() });
        format!("case Word({patterns}, {last} _) -> 1;")
    };
    let cases: String = (0..40).flat_map(|it| [case(it, "T", "T"), case(it, "F", "T")]).collect();
    let source = format!(
        "{BITS} record Word({}, Bit last) {{ }}
        class A {{ int f(Word w) {{ return switch (w) {{ {cases} {} }}; }} }}",
        bits(&|it| format!("Bit b{it}")),
        case(0, "Bit", "F"),
    );
    check(25, &source, "compile.flow_switch_too_hard", "");
}

#[test]
fn only_jdk_8_lets_super_name_an_interface_of_the_superclass() {
    let source = |body| {
        format!(
            "interface I {{ default void f() {{ }} }} class A implements I {{ {body} }}
            class B extends A implements I {{ void g() {{ I.super.f(); }} }}"
        )
    };
    assert_eq!(errors(8, &source("")), [""; 0]);
    check(17, &source(""), "compile.bad_super", "");
    check(8, &source("public void f() { }"), "compile.overridden_default", "f()");
}

#[test]
fn an_anonymous_constructor_names_its_parameters_as_the_superclass_does() {
    let source = "class A { A(int eggs) { } Object a = new A(1) { }, t = new Thread(\"\") { }; }";
    for (jdk, unknown) in [(8, "x0"), (17, "arg0")] {
        let unit = Unit::of_one_file("reasons".into(), source.into());
        let outcome = heaplab::compile(&unit, Options { jdk, is_forgiving: false });
        for ((_, bytes), name) in outcome.classes().unwrap()[1..].iter().zip(["eggs", unknown]) {
            assert!(String::from_utf8_lossy(bytes).contains(name), "{name}");
        }
    }
}

#[test]
fn a_resource_that_only_newer_jdks_can_close_asks_for_one() {
    let source = "class A { void f(java.util.concurrent.ExecutorService e) { try (e) { } } }";
    check(17, source, "compile.too_new", "close");
    assert_eq!(errors(21, source), [""; 0]);
}
