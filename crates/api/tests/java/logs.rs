//! The GC logs, stack traces and exit codes that were recorded on HotSpot.

use std::fs;
use std::path::Path;
use std::rc::Rc;

use heaplab_api::java::{JavaOptions, Program, Progress, launch};
use heaplab_api::{Capture, Ran, console::Console};
use heaplab_javac::Source;
use heaplab_library::{BUNDLE, Library};
use heaplab_picture::Language::English;

use super::likeness::difference;

/// The JDK and the flags are those of the file's header.
fn run(name: &str, text: &str) -> Ran {
    let (library, mut capture) = (Rc::new(Library::open(BUNDLE).unwrap()), Capture::default());
    let console = &mut Console::new(English, &mut capture);
    let sources = &[Source { name, text }];
    let program =
        Program { sources, files: Vec::new(), class_path: &*library, library: library.clone() };
    let exit_code = match launch(program, &JavaOptions::default(), console) {
        Ok(mut running) => loop {
            match running.advance(console) {
                Progress::Running => {}
                Progress::NeedsInput => running.give_input(&[]),
                Progress::Ended { exit_code } => break exit_code,
            }
        },
        Err(status) => status as u8,
    };
    capture.into_ran(exit_code, English)
}

#[test]
fn each_program_prints_what_hotspot_printed() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/java/logs");
    let mut cases: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    cases.retain(|path| path.extension().is_some_and(|it| it == "java"));
    cases.sort();
    let mut faults = String::new();
    for case in &cases {
        let (name, text) =
            (case.file_name().unwrap().to_str().unwrap(), fs::read_to_string(case).unwrap());
        let exit_code = text.lines().find_map(|line| line.strip_prefix("// exit: ")).unwrap();
        let recorded = |kind| fs::read_to_string(case.with_extension(kind)).unwrap_or_default();
        let ran = run(name, &text);
        let fault = (difference(&recorded("err"), &ran.stderr))
            .or_else(|| difference(&recorded("out"), &ran.stdout))
            .or_else(|| difference(exit_code, &ran.exit_code.to_string()));
        faults.extend(fault.map(|fault| format!("{name}\n{fault}\n")));
    }
    assert!(faults.is_empty(), "{faults}");
    assert!(cases.len() >= 14);
}
