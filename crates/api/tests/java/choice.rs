//! Where a run starts, and with which flags.

use heaplab_api::compile::{Options, compile};
use heaplab_api::java::choice::{default_entry, default_flags, named_entry};
use heaplab_api::java::comments::{FlagSet, flag_sets};
use heaplab_api::java::entry::{EntryPoint, File, entry_points};
use heaplab_heap::message::Message;
use heaplab_javac::Source;
use heaplab_library::{BUNDLE, Library};
use heaplab_picture::Language;

const EXPERIMENTS: &str = "package book; class Gc {
    /** -Xmx10m */ static void one() {}
    /** -Xmx20m */ static void two() {}
    static int three() { return 3; }
    static void takes(int n) {}
    void ofInstance() {}
    enum E { A }
    static Runnable lambda = () -> {};
    MAIN }";

fn files(text: &str) -> Vec<File> {
    let (library, options) =
        (Library::open(BUNDLE).unwrap(), Options { jdk: None, is_forgiving: true });
    let build = compile(&[Source { name: "A.java", text }], &library, options).unwrap();
    assert_eq!(build.errors, []);
    build.classes.into_iter().map(|class| (class.name + ".class", class.bytes)).collect()
}

fn said(outcome: Result<impl ToString, Message>) -> String {
    outcome.map_or_else(|why| Language::English.text(&why), |it| it.to_string())
}

#[test]
fn without_a_main_the_static_methods_are_offered() {
    let files = files(&EXPERIMENTS.replace("MAIN", ""));
    let names: Vec<_> = entry_points(&files).iter().map(EntryPoint::to_string).collect();
    assert_eq!(names, ["book.Gc.one", "book.Gc.two", "book.Gc.three"]);
    assert!(
        said(default_entry(&files, &[])).contains("book.Gc.one, book.Gc.two and book.Gc.three")
    );
    for name in ["book.Gc.two", "Gc.two", "two"] {
        assert_eq!(said(named_entry(&files, name)), "book.Gc.two");
    }
    assert!(said(named_entry(&files, "wo")).contains("no wo"));
}

#[test]
fn of_several_mains_the_manifests_or_a_favourite_is_the_default() {
    let mut files = files(
        "class A { public static void main(String[] a) {} static void helper() {} }
         class B { void main() {} void main(String[] a) {} }
         class C { private static void main(String[] a) {} int main() { return 0; } }",
    );
    assert_eq!(entry_points(&files), ["A", "B"].map(EntryPoint::main_of));
    assert!(said(default_entry(&files, &[])).contains("A and B"));
    assert_eq!(said(default_entry(&files, &[vec!["C".into()], vec!["B".into()]])), "B");
    assert_eq!(said(named_entry(&files, "A.helper")), "A.helper");
    files.push(("META-INF/MANIFEST.MF".into(), b"Main-Class: p.Lo\r\n ng\r\n".into()));
    assert_eq!(said(default_entry(&files, &[])), "p.Long");
}

#[test]
fn a_damaged_class_is_left_for_the_jvm_to_refuse() {
    assert_eq!(said(default_entry(&[("p/A.class".into(), vec![0xca])], &[])), "p.A");
    assert!(said(default_entry(&files("class A {}"), &[])).contains("nothing to run"));
}

#[test]
fn the_flags_are_those_of_the_method_that_runs() {
    let chosen = |start: &str, main: &str, entry: &str| {
        let text = &format!("{start}{}", EXPERIMENTS.replace("MAIN", main));
        let (files, sets) = (files(text), flag_sets(&[Source { name: "A.java", text }]));
        let set = default_flags(&sets, &files, &named_entry(&files, entry).unwrap(), Some(0));
        said(set.map(|set| set.map_or("none".into(), FlagSet::text)))
    };
    assert_eq!(chosen("", "", "two"), "-Xmx20m");
    assert_eq!(chosen("", "", "three"), "none");
    assert_eq!(chosen("/* -Xmx30m */", "", "three"), "-Xmx30m");
    assert_eq!(chosen("/* -Xmx30m */", "", "two"), "-Xmx20m");
    assert_eq!(chosen("// flags:\n", "", "two"), "");
    assert_eq!(chosen("", "void main() { /* one(); */ two(); }", "Gc"), "-Xmx20m");
    let both = chosen("", "void main() { one(); two(); }", "Gc");
    assert!(both.contains(r#""-Xmx10m" (one) and "-Xmx20m" (two)"#), "{both}");
}
