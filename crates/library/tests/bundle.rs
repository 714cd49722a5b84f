//! Opening a bundle, and what it says of the classes that it has and lacks.

use heaplab_javac::{ClassPath, Options, Source};
use heaplab_library::{BUNDLE, DamagedBundle, Library};

fn library() -> Library<'static> {
    Library::open(BUNDLE).unwrap()
}

fn compiles(jdk: u8, texts: &[&str]) -> bool {
    let sources = Vec::from_iter(texts.iter().map(|text| Source { name: "A.java", text }));
    let options = Options { jdk, is_forgiving: true };
    heaplab_javac::compile(&sources, &library(), options).errors.is_empty()
}

#[test]
fn a_package_is_there_only_if_a_class_is_directly_in_it() {
    let library = Library::open(BUNDLE.to_vec()).unwrap();
    assert!(library.class("java/util/Map$Entry").unwrap().starts_with(b"\xca\xfe\xba\xbe"));
    assert_eq!(library.class("java/util/Ma"), None);
    assert!(library.has_package("java/lang/ref"));
    assert!(!library.has_package("java") && !library.has_package("java/lan"));
}

#[test]
fn a_bundle_that_is_cut_short_or_too_long_is_refused() {
    for length in (0..BUNDLE.len()).step_by(BUNDLE.len() / 50) {
        assert!(Library::open(&BUNDLE[..length]).is_err(), "{length}");
    }
    let error = Library::open([BUNDLE, b"!"].concat()).err();
    assert_eq!(error, Some(DamagedBundle { offset: BUNDLE.len() }));
}

#[test]
fn a_simple_name_means_what_a_learner_means() {
    let library = library();
    for class in [
        "java/util/List",
        "java/util/Date",
        "java/util/Timer",
        "java/lang/reflect/Proxy",
        "java/lang/reflect/Array",
        "java/lang/ref/Cleaner",
        "java/sql/ResultSet",
        "sun/misc/Unsafe",
    ] {
        assert_eq!(library.likely_class(class.rsplit('/').next().unwrap()), Some(class));
    }
    for hidden in ["Hen", "Vm", "Finalizer", "Entry", "Map$Entry", ""] {
        assert_eq!(library.likely_class(hidden), None);
    }
}

#[test]
fn only_what_a_real_jdk_has_is_lacking() {
    let library = library();
    assert!(library.lacks_class("javax/swing/JFrame"));
    assert!(!library.lacks_class("java/lang/String") && !library.lacks_class("java/lang/Strung"));
    let lacks = |name, arguments| library.lacks_member("java/lang/Runtime", name, arguments);
    assert!(lacks("exec", Some(1)));
    assert!(!lacks("exec", Some(0)) && !lacks("exec", None) && !lacks("gc", Some(0)));
    assert!(library.lacks_member("java/lang/Character", "DIRECTIONALITY_UNDEFINED", None));
    assert!(library.lacks_member("java/nio/file/Files", "find", Some(4)));
}

#[test]
fn an_omitted_overload_is_lacking_beside_one_of_the_same_arity() {
    let library = library();
    assert!(library.lacks_member("java/util/Date", "<init>", Some(1)));
    assert!(!library.lacks_member("java/util/Date", "setTime", Some(1)));
    assert!(!library.lacks_member("java/io/PrintStream", "println", Some(1)));
}

#[test]
fn programs_cannot_name_the_helpers_and_may_reuse_their_names() {
    for (package, name) in [("heaplab", "Vm"), ("sun.util", "Civil")] {
        assert!(library().class_file(&format!("{}/{name}", package.replace('.', "/"))).is_some());
        let own = format!("package {package}; public class {name} {{}}");
        for user in [
            format!("class A {{ {package}.{name} x; }}"),
            format!("import {package}.{name}; class A {{ Object x = new {name}(); }}"),
            format!("import {package}.*; class A {{ {name} x; }}"),
        ] {
            assert!(!compiles(8, &[&user]), "{user}");
            assert!(compiles(8, &[&user, &own]), "{user}");
        }
    }
}

#[test]
fn a_later_interface_is_hidden_from_older_jdks() {
    let source = "class A { AutoCloseable x = new java.util.concurrent.ForkJoinPool(); }";
    assert!(!compiles(17, &[source]));
    assert!(compiles(21, &[source]));
}
