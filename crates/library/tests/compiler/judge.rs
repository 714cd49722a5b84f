//! Asks a real JDK about many programs in one JVM, through `Judge.java`.

use std::path::Path;
use std::thread;

use heaplab_jdks::{Jdk, output};

use crate::support::{brief, scratch, write};
use crate::unit::{Class, Error, Outcome, Unit};

type Entries = Vec<(String, Vec<u8>)>;

pub fn compile_all(jdk: u8, units: &[&Unit]) -> Vec<Outcome> {
    let job = |unit: &&Unit| {
        unit.files.iter().map(|file| (file.name.clone(), file.text.clone().into())).collect()
    };
    ask(jdk, "compile", units.iter().map(job)).into_iter().map(outcome).collect()
}

/// Loads, links and verifies each set of classes.
pub fn link_all(jdk: u8, sets: &[&[Class]]) -> Vec<Result<(), String>> {
    let verdict = |answer: Entries| match answer.first() {
        Some((name, cause)) => Err(format!("{name}: {}", brief(&text(cause), 400))),
        None => Ok(()),
    };
    ask(jdk, "link", sets.iter().map(|set| set.to_vec())).into_iter().map(verdict).collect()
}

fn outcome(answer: Entries) -> Outcome {
    let error = |(name, key): &(String, Vec<u8>)| {
        let line = name.strip_prefix('!')?.parse().unwrap_or(0);
        Some(Error { line, key: text(key).replace("compiler.err.", ""), detail: String::new() })
    };
    let errors: Vec<Error> = answer.iter().filter_map(error).collect();
    match answer.iter().find(|(name, _)| name == "?") {
        _ if !errors.is_empty() => Outcome::Refused(errors),
        Some((_, cause)) => Outcome::Crashed(brief(&text(cause), 200)),
        None => Outcome::Accepted(answer),
    }
}

fn ask(jdk: u8, mode: &str, jobs: impl Iterator<Item = Entries>) -> Vec<Entries> {
    let number = |it: usize| u32::try_from(it).unwrap().to_be_bytes();
    let (mut request, mut count) = (Vec::new(), 0);
    for job in jobs {
        count += 1;
        request.extend(number(job.len()));
        for part in job.iter().flat_map(|(name, bytes)| [name.as_bytes(), bytes]) {
            request.extend(number(part.len()));
            request.extend(part);
        }
    }
    // Tests run at the same time, each on a thread named after it.
    let test = thread::current().name().unwrap_or("main").replace("::", "-");
    let folder = scratch(&format!("judge/{test}"));
    let file = folder.join("jobs");
    write(&file, request);
    let mut judge = Jdk::find(jdk).driver(Path::new("tests/compiler/Judge.java"), &folder);
    let printed = output(judge.arg(mode).arg(file));
    let rest = &mut &printed[..];
    let answer =
        |_| (0..take_number(rest)).map(|_| (text(take(rest)), take(rest).into())).collect();
    (0..count).map(answer).collect()
}

fn take_number(rest: &mut &[u8]) -> usize {
    u32::from_be_bytes(rest.split_off(..4).unwrap().try_into().unwrap()) as usize
}

fn take<'a>(rest: &mut &'a [u8]) -> &'a [u8] {
    let length = take_number(rest);
    rest.split_off(..length).unwrap()
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into()
}
