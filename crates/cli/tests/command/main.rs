//! Runs the built `heaplab` as a user would.

mod check;
mod compile;
mod input;
mod java;
mod javap;
mod link;
mod markdown;
mod render;
mod run;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

const CYCLE: &str = "local head = new Hen 256k
Hen.lays = new Egg 256k
Egg.hatches = Hen
local head = null
mark before
gc minor
expect Hen collected
expect Egg collected
";

#[derive(Debug)]
struct Outcome {
    code: i32,
    stdout: String,
    stderr: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Outcome {
        Outcome {
            code: output.status.code().expect("no signal ended it"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

/// The command in a scratch folder, with no locale.
fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_heaplab"));
    command.args(arguments).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.env_remove("LC_ALL").env_remove("LC_MESSAGES").env_remove("LANG");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn feed(command: &mut Command, stdin: impl AsRef<[u8]>) -> Outcome {
    let mut child = command.spawn().unwrap();
    // A wrong call ends before it reads anything.
    let _ = child.stdin.take().unwrap().write_all(stdin.as_ref());
    child.wait_with_output().unwrap().into()
}

fn heaplab(arguments: &[&str], stdin: impl AsRef<[u8]>) -> Outcome {
    feed(&mut command(arguments), stdin)
}

/// Writes a file into the scratch folder. Tests run side by side, so each uses its own names.
fn file<'a>(name: &'a str, contents: &(impl AsRef<[u8]> + ?Sized)) -> &'a str {
    let path = scratch(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
    name
}

fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

#[test]
fn a_wrong_call_exits_with_2() {
    let calls: [&[&str]; 7] = [
        &[],
        &["check"],
        &["sweep", "-"],
        &["run", "-", "-"],
        &["run", "-", "--jdk", "11"],
        &["check", "-", "--lang", "fr"],
        &["check", "-", "--encoding", "morse"],
    ];
    for call in calls {
        let outcome = heaplab(call, CYCLE);
        assert_eq!((outcome.code, &*outcome.stdout), (2, ""), "{call:?}");
        assert_ne!(outcome.stderr, "", "{call:?}");
    }
}

#[test]
fn the_language_is_the_option_or_else_the_first_locale_variable_that_is_set() {
    let said = |arguments: &[&str], locale: &[(&str, &str)]| {
        feed(command(&["check", "-"]).args(arguments).envs(locale.iter().copied()), CYCLE).stdout
    };
    assert_has(&said(&[], &[("LANG", "zh_CN.UTF-8")]), "断言");
    assert_has(&said(&[], &[("LC_ALL", ""), ("LC_MESSAGES", "zh_TW"), ("LANG", "zh_CN")]), "斷言");
    assert_has(&said(&[], &[("LC_ALL", "C"), ("LANG", "zh_CN")]), "claims");
    assert_has(&said(&["--lang", "en"], &[("LC_ALL", "zh_CN")]), "claims");
}
