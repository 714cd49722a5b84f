use heaplab_api::compile::{Options, compile};
use heaplab_javac::Source;
use heaplab_library::{BUNDLE, Library};
use heaplab_listing::Kind;

use super::examples::EXAMPLES;
use super::work::SourceFile;
use super::*;

fn build(files: &[SourceFile]) -> heaplab_api::compile::Build {
    let sources: Vec<_> =
        files.iter().map(|it| Source { name: &it.name, text: &it.text }).collect();
    let options = Options { jdk: None, is_forgiving: false };
    compile(&sources, &Library::open(BUNDLE).unwrap(), options).unwrap()
}

fn first_visit() -> Work {
    let mut work = Work::default();
    work.settle(Language::English);
    work
}

#[test]
fn every_example_compiles_and_shows_what_its_lesson_says() {
    let shown =
        ["iinc", "ldc2_w", "86400", "val$step", "bridge", "any", "invokedynamic", "valueOf"];
    assert_eq!(shown.len(), EXAMPLES.len());
    for (example, part) in EXAMPLES.iter().zip(shown) {
        for language in Language::ALL {
            let text = example.text(language);
            assert!(!text.contains(example.title), "{text}");
            let build = build(&[SourceFile::new(example.file, &text)]);
            assert_eq!((build.errors, build.notes), (vec![], vec![]), "{}", example.file);
            let listings =
                build.classes.into_iter().map(|it| heaplab_listing::Listing::of(it.bytes));
            let mut rows = listings.flat_map(|listing| listing.rows);
            assert!(
                rows.any(|row| [row.name, row.operands, row.gist].concat().contains(part)),
                "{part}"
            );
        }
    }
}

#[test]
fn only_what_the_reader_wrote_is_shelved_and_restoring_loses_nothing() {
    let mut work = first_visit();
    assert!(!work.open_example(&EXAMPLES[1], Language::English));
    work.edit(work.file().id, "class First {}".into());
    assert!(work.open_example(&EXAMPLES[2], Language::English));
    work.edit(work.file().id, "class Second {}".into());
    assert!(work.restore(0));
    assert_eq!(
        [&*work.file().text, &*work.shelf[0][0].text],
        ["class First {}", "class Second {}"]
    );
    assert!(work.remove_file());
    assert_eq!((&*work.file().text, work.shelf.len()), ("", 2));
}

#[test]
fn opened_files_join_the_readers_own_and_push_out_an_example() {
    let mut work = first_visit();
    let mut open = |name, text| work.open_files(vec![SourceFile::new(name, text)]);
    assert_eq!(
        [open("A.java", "a"), open("B.java", "b"), open("A.java", "\u{feff}c\r\n")],
        [Ok(false), Ok(false), Ok(true)]
    );
    assert!(open("C.java", &" ".repeat(4 << 20)).is_err());
    let files: Vec<_> = work.files.iter().map(|file| (&*file.name, &*file.text)).collect();
    assert_eq!(files, [("B.java", "b"), ("A.java", "c\n")]);
    assert_eq!(work.rename("B").unwrap_err().key, "tab.files.taken");
}

#[test]
fn only_an_untouched_example_follows_the_language() {
    let mut work = first_visit();
    work.settle(Language::Simplified);
    let edited = format!("{} ", work.file().text);
    assert!(edited.contains("指令"));
    work.edit(work.file().id, edited.as_str().into());
    work.settle(Language::English);
    assert_eq!(*work.file().text, edited);
}

#[test]
fn a_finding_is_placed_in_utf16_units() {
    let files = [SourceFile::new("A.java", "// 🐔蛋\nclass A { int a = 1；}")];
    let findings = compiling::findings(&build(&files), &files);
    assert_eq!((findings[0].line, findings[0].column, findings[0].units.clone()), (2, 20, 26..27));
}

#[test]
fn keys_walk_the_rows_and_the_items_and_stop_at_the_ends() {
    let bytes = include_bytes!("../../crates/classfile/tests/recorded/Hen$Layer.class").into();
    let mut explorer = Explorer::default();
    explorer.show(Rc::new(vec![Class { name: "Hen$Layer".into(), bytes }]));
    let mut walk = |pane, steps: &[Step]| {
        steps.iter().for_each(|&step| explorer.step(pane, step));
        (explorer.focus(), explorer.lit.chosen.first().map(|&row| explorer.listing.rows[row].kind))
    };
    let forward = Step::Item { is_forward: true };
    assert_eq!(walk(Pane::Bytes, &[forward; 3]).0, Some(Focus::Byte(6)));
    assert_eq!(walk(Pane::Code, &[Step::Lines(-1); 3]).1, Some(Kind::Class));
    assert_eq!(walk(Pane::Code, &[Step::Lines(isize::MAX)]).1, Some(Kind::Instruction));
}
