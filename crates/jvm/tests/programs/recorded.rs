//! Each program of `tests/java/programs` prints on Heaplab what it printed on HotSpot.

use std::path::{Path, PathBuf};
use std::{env, fs, panic};

use heaplab_javac::Source;
use heaplab_jvm::{Forgotten, Jvm, Status};
use walkdir::WalkDir;

use crate::harness::{finish, header, start};

fn files(path: &Path, extension: &str) -> Vec<PathBuf> {
    let all =
        WalkDir::new(path).sort_by_file_name().into_iter().map(|entry| entry.unwrap().into_path());
    all.filter(|path| path.extension().is_some_and(|it| it == extension)).collect()
}

/// `None` for a program that needs another collector than Serial.
fn check(recording: &Path, prepare: fn(&mut Jvm)) -> Option<Result<(), String>> {
    let program = Some(recording.with_extension("java"))
        .filter(|it| it.exists())
        .unwrap_or(recording.with_extension(""));
    let texts: Vec<_> = files(&program, "java")
        .iter()
        .map(|it| (it.display().to_string(), fs::read_to_string(it).unwrap()))
        .collect();
    let sources: Vec<_> = texts.iter().map(|(name, text)| Source { name, text }).collect();
    if header(&sources, "flags").iter().any(|flag| {
        flag.starts_with("-XX:+Use") && flag.ends_with("GC") && !flag.contains("Serial")
    }) && env::var("HEAPLAB_ANY_COLLECTOR").is_err()
    {
        return None;
    }
    let Ok(outcome) = panic::catch_unwind(|| {
        let mut jvm = start(&sources);
        prepare(&mut jvm);
        finish(jvm, 100_000)
    }) else {
        return Some(Err("it panics".into()));
    };
    let wanted = fs::read_to_string(recording).unwrap();
    if outcome.out == wanted && outcome.err.is_empty() && outcome.status == Status::Exited(0) {
        return Some(Ok(()));
    }
    let difference = wanted
        .lines()
        .zip(outcome.out.lines().chain(["(nothing)"]))
        .find(|(wanted, found)| wanted != found);
    let errors: Vec<_> = outcome.err.lines().take(3).collect();
    Some(Err(format!("{:?}; wanted and found {difference:?}; {errors:?}", outcome.status)))
}

#[test]
fn every_program_prints_its_recording() {
    check_all(|_| {});
}

#[test]
fn no_root_is_forgotten() {
    check_all(|jvm| jvm.stress(1, Forgotten::Nothing));
}

fn check_all(prepare: fn(&mut Jvm)) {
    let only = env::var("HEAPLAB_ONLY").unwrap_or_default();
    let mut recordings =
        files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/java/programs"), "out");
    recordings.retain(|path| only.split(',').any(|part| path.to_str().unwrap().contains(part)));
    let results: Vec<_> = recordings
        .iter()
        .filter_map(|path| Some((path.file_stem()?.display(), check(path, prepare)?)))
        .collect();
    let faults: Vec<_> = results
        .iter()
        .filter_map(|(name, result)| Some(format!("{name}: {}", result.as_ref().err()?)))
        .collect();
    assert!(
        faults.is_empty() && !results.is_empty(),
        "{}\n{} of {} fail",
        faults.join("\n"),
        faults.len(),
        results.len()
    );
}
