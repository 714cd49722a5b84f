//! Asks a real JDK about many programs in one JVM, through `Judge.java`.

use std::thread;

use heaplab_jdks::{Entries, Jdk};

use crate::support::{brief, scratch};
use crate::unit::{Class, Error, Outcome, Unit};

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
    // Tests run at the same time, each on a thread named after it.
    let test = thread::current().name().unwrap_or("main").replace("::", "-");
    Jdk::find(jdk).judge(mode, jobs, &scratch(&format!("judge/{test}")))
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into()
}
