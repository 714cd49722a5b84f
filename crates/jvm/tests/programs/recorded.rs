//! Each program of `tests/java/programs` prints on Heaplab what it printed on HotSpot.

use std::collections::HashMap;
use std::panic::AssertUnwindSafe;
use std::path::{Path, PathBuf};
use std::{env, fs, panic};

use heaplab_javac::Source;
use heaplab_jdks::{Jdk, RELEASES};
use heaplab_jvm::{Forgotten, Jvm, Launch, Status};
use walkdir::WalkDir;

use crate::harness::{finish, header, launch, start};

fn files(path: &Path, extension: &str) -> Vec<PathBuf> {
    let all =
        WalkDir::new(path).sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
    all.filter(|path| path.extension().is_some_and(|it| it == extension)).collect()
}

struct Program {
    recording: PathBuf,
    /// Each file's name and text.
    texts: Vec<(String, String)>,
}

impl Program {
    fn read(recording: PathBuf) -> Program {
        let path = Some(recording.with_extension("java"))
            .filter(|it| it.exists())
            .unwrap_or(recording.with_extension(""));
        let text = |it: &PathBuf| (it.display().to_string(), fs::read_to_string(it).unwrap());
        Program { texts: files(&path, "java").iter().map(text).collect(), recording }
    }

    fn sources(&self) -> Vec<Source<'_>> {
        self.texts.iter().map(|(name, text)| Source { name, text }).collect()
    }

    fn needs_another_collector(&self) -> bool {
        header(&self.sources(), "flags").iter().any(|flag| {
            flag.starts_with("-XX:+Use") && flag.ends_with("GC") && !flag.contains("Serial")
        })
    }
}

fn programs() -> Vec<Program> {
    let only = env::var("HEAPLAB_ONLY").unwrap_or_default();
    let mut recordings =
        files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/java/programs"), "out");
    recordings.retain(|path| only.split(',').any(|part| path.to_str().unwrap().contains(part)));
    let takes_any = env::var("HEAPLAB_ANY_COLLECTOR").is_ok();
    let all = recordings.into_iter().map(Program::read);
    all.filter(|it| takes_any || !it.needs_another_collector()).collect()
}

/// What is wrong with the run, if anything is.
fn fault(recording: &Path, start: impl FnOnce() -> Jvm) -> Option<String> {
    let Ok(outcome) = panic::catch_unwind(AssertUnwindSafe(|| finish(start(), 100_000))) else {
        return Some("it panics".into());
    };
    let wanted = fs::read_to_string(recording).unwrap();
    if outcome.out == wanted && outcome.err.is_empty() && outcome.status == Status::Exited(0) {
        return None;
    }
    let difference = wanted
        .lines()
        .zip(outcome.out.lines().chain(["(nothing)"]))
        .find(|(wanted, found)| wanted != found);
    let errors: Vec<_> = outcome.err.lines().take(3).collect();
    Some(format!("{:?}; wanted and found {difference:?}; {errors:?}", outcome.status))
}

fn check_all(programs: &[Program], mut start: impl FnMut(&Program) -> Jvm) {
    let named = |it: &Program| {
        let fault = fault(&it.recording, || start(it))?;
        Some(format!("{}: {fault}", it.recording.file_stem()?.display()))
    };
    let faults: Vec<_> = programs.iter().filter_map(named).collect();
    assert!(
        faults.is_empty() && !programs.is_empty(),
        "{}\n{} of {} fail",
        faults.join("\n"),
        faults.len(),
        programs.len()
    );
}

#[test]
fn every_program_prints_its_recording() {
    check_all(&programs(), |program| start(&program.sources()));
}

#[test]
fn no_root_is_forgotten() {
    check_all(&programs(), |program| {
        let mut jvm = start(&program.sources());
        jvm.stress(1, Forgotten::Nothing);
        jvm
    });
}

#[test]
#[ignore = "needs real JDKs: run cargo xtask test"]
fn real_class_files_print_the_recordings_too() {
    let (programs, mut compiled) = (programs(), HashMap::new());
    for release in RELEASES {
        let is_due = |it: &&Program| header(&it.sources(), "jdk") == [release.to_string()];
        let due = || programs.iter().filter(is_due);
        let jobs = due().map(|it| {
            it.texts.iter().map(|(name, text)| (name.clone(), text.clone().into())).collect()
        });
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("programs/{release}"));
        let answers = Jdk::find(release).judge("compile", jobs, &folder);
        compiled.extend(due().map(|it| &it.recording).zip(answers));
    }
    check_all(&programs, |program| {
        let classes = compiled[&program.recording].iter();
        let files = classes.map(|(name, bytes)| (format!("{name}.class"), bytes.clone())).collect();
        Jvm::new(Launch { files, ..launch(&program.sources()) })
    });
}
