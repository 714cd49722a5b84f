//! The baseline: the pauses that a real JVM logs.

use std::process::Command;
use std::time::Duration;

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/engine/Chain.java");
const CLASSES: &str = env!("CARGO_TARGET_TMPDIR");

pub fn version() -> String {
    output(Command::new("javac").arg("-version")).replace("javac", "JDK").trim().to_owned()
}

/// The pause of each Full GC that moves a new chain of `objects` from Eden to old.
pub fn full_gcs(flags: &[&str], objects: usize, rounds: usize) -> Vec<Duration> {
    output(Command::new("javac").args(["-d", CLASSES, SOURCE]));
    let mut java = Command::new("java");
    java.args(flags).args(["-verbose:gc", "-cp", CLASSES, "Chain"]);
    let log = output(java.args([objects.to_string(), rounds.to_string()]));
    let pauses: Vec<_> = log.lines().filter(|line| line.contains("->")).collect();
    let is_as_planned = pauses.iter().all(|line| line.contains("System.gc()"));
    assert!(is_as_planned && pauses.len() == 2 * rounds, "other collections ran:\n{log}");
    pauses.iter().skip(1).step_by(2).map(|line| pause(line).expect(line)).collect()
}

/// JDK 8 ends a line with `0.0123 secs]`, and later ones with `12.3ms`.
fn pause(line: &str) -> Option<Duration> {
    let (line, unit) = match line.trim_end().strip_suffix("ms") {
        Some(line) => (line, 1e-3),
        None => (line.trim_end().strip_suffix(" secs]")?, 1.0),
    };
    let number: f64 = line.rsplit(' ').next()?.replace(',', ".").parse().ok()?;
    Some(Duration::from_secs_f64(number * unit))
}

fn output(command: &mut Command) -> String {
    let output = command.output().expect("the benchmark needs `java` and `javac` on PATH");
    let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(output.status.success(), "{command:?} failed:\n{text}");
    text
}
