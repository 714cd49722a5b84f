use heaplab_listing::jar::{self, Class};

use super::*;

const LAYER: &[u8] = include_bytes!("../../../classfile/tests/recorded/Hen$Layer.class");

#[test]
fn a_class_is_listed_alike_alone_in_a_folder_and_in_a_jar() {
    let jar = jar::write(&[Class { name: "Layer".into(), bytes: LAYER.into() }]).unwrap();
    for path in [file("listed/Layer.class", LAYER), "listed", file("listed.jar", &jar)] {
        let outcome = heaplab(&["javap", "-c", "-l", "-s", "-p", path], "");
        let expected = include_str!("../../../listing/tests/recorded/code.txt");
        assert_eq!((outcome.code, &*outcome.stdout), (0, expected), "{path}");
    }
}

#[test]
fn source_is_compiled_first_and_explained_in_the_readers_language() {
    let source = file("Twice.java", "class Twice { int of(int n) { return 2 * n; } }");
    let said = |language| heaplab(&["javap", "--explain", source, "--lang", language], "").stdout;
    assert_has(&said("en"), "1: iload_1\n            // Pushes the value of `n` (slot 1).\n");
    assert_has(&said("zh-Hans"), "槽位 1 中的 `n`");
    assert_eq!(heaplab(&["javap", "-"], "class {").code, 1);
}

#[test]
fn a_class_of_the_library_is_found_by_name() {
    assert_has(&heaplab(&["javap", "-p", "java.util.ArrayList"], "").stdout, " elementData;");
}

#[test]
fn a_damaged_class_is_listed_as_far_as_it_reads_and_exits_with_1() {
    let outcome = heaplab(&["javap", file("Cut.class", &LAYER[..LAYER.len() - 9])], "");
    assert_eq!(outcome.code, 1);
    assert_has(&outcome.stdout, "int count(int) throws java.lang.Exception;");
    assert!(outcome.stderr.starts_with("Cut.class: The class file is damaged at byte "));
}

#[test]
fn a_file_that_cannot_be_read_exits_with_2_after_the_others_are_listed() {
    let files = ["javap", "Absent.class", file("text.jar", "text"), file("Sound.class", LAYER)];
    let outcome = heaplab(&files, "");
    assert_eq!(outcome.code, 2);
    assert_has(&outcome.stdout, "class Hen$Layer<T>");
    assert_has(&outcome.stderr, "Absent.class: cannot be read");
    assert_has(&outcome.stderr, "`text.jar` is not a jar");
}

#[test]
fn options_and_names_may_be_spelt_as_for_the_jdks_javap() {
    let entry = heaplab(&["javap", "-verbose", "-private", "java.util.Map.Entry"], "");
    assert_has(&entry.stdout, "Constant pool:");
    let stem = file("Stem.class", LAYER).trim_end_matches(".class");
    assert_has(&heaplab(&["javap", stem], "").stdout, "Hen$Layer");
    assert_has(&heaplab(&["javap", "java.util.zip.CRC32"], "").stderr, "not in Heaplab's library");
}
