//! The notes and the advice that learners' programs get.

use heaplab_javac::{Compiled, Diagnostic, Options, Source};
use heaplab_library::{BUNDLE, Library};

fn compile(text: &str, is_forgiving: bool) -> Compiled {
    let (source, library) = (Source { name: "A.java", text }, Library::open(BUNDLE).unwrap());
    heaplab_javac::compile(&[source], &library, Options { jdk: 8, is_forgiving })
}

fn keys(all: &[Diagnostic]) -> Vec<&str> {
    all.iter().filter_map(|it| Some(it.problem.message.key.split_once('.')?.1)).collect()
}

#[track_caller]
fn check(text: &str, errors: &[&str], notes: &[&str]) {
    let compiled = compile(text, true);
    assert_eq!([keys(&compiled.errors), keys(&compiled.notes)], [errors, notes], "{text}");
}

#[test]
fn an_import_of_an_internal_class_matters_only_if_it_is_used() {
    let import = "import org.omg.CORBA.PUBLIC_MEMBER;";
    check(&format!("{import} class A {{ }}"), &[], &["import_skipped"]);
    check(
        &format!("{import} class A {{ PUBLIC_MEMBER m; }}"),
        &["library_class"],
        &["import_skipped"],
    );
}

#[test]
fn a_bare_static_main_is_a_fragment() {
    let text = "public static void main(String[] args) { List<String> all; }";
    check(text, &[], &["wrapped_members", "import_added"]);
    check("void main() { List<String> all; }", &[], &[]);
}

#[test]
fn full_width_punctuation_hides_no_other_error() {
    check("class A { int a；string b; }", &["full_width", "unknown_class"], &[]);
}

#[test]
fn advice_can_be_followed() {
    for (statement, fix) in [
        ("float f = 3.4;", "float_suffix"),
        ("Object o = Object();", "add_new"),
        ("Object o = \"a\".value;", "library_access"),
        ("new Object().clone();", "override_it"),
        ("\"a\".frobnicate();", "library_method"),
        ("class B implements Thread { }", "extend_it"),
    ] {
        let errors = compile(&format!("class A {{ void f() {{ {statement} }} }}"), true).errors;
        assert_eq!(errors[0].problem.fix.key, format!("compile.{fix}_fix"), "{statement}");
    }
}

#[test]
fn a_conditional_that_only_jdk_8s_compiler_refuses_is_accepted() {
    let body = "Double d = c ? all.get(0) : 0; System.out.println(c ? all.get(0) : 0);";
    check(
        &format!("class A {{ void f(boolean c, java.util.List<Double> all) {{ {body} }} }}"),
        &[],
        &[],
    );
}
