//! Programs that Heaplab compiled run on real JVMs, and print what javac's do.

use std::fs::{self, File};
use std::path::Path;
use std::time::Duration;

use heaplab_jdks::{Jdk, RELEASES};
use wait_timeout::ChildExt;

use crate::corpus::{self, Program};
use crate::support::{brief, in_pairs, report, scratch, setting, write};
use crate::unit::Outcome;
use crate::{heaplab, judge};

const PATIENCE: Duration = Duration::from_secs(60);

#[test]
fn every_program_compiles() {
    let programs = corpus::programs();
    report(RELEASES.into_iter().flat_map(|release| {
        let chosen: Vec<_> = programs.iter().filter(|it| runs_on(it, release)).collect();
        let units: Vec<_> = chosen.iter().map(|it| &it.unit).collect();
        let outcomes = heaplab::compile_all(release, &units);
        chosen.into_iter().zip(outcomes).map(move |(program, outcome)| {
            outcome.classes().map(drop).map_err(|cause| failure(program, release, &cause))
        })
    }));
}

#[test]
#[ignore = "needs real JDKs: run cargo xtask test"]
fn every_program_prints_its_recording() {
    let is_recording = setting("HEAPLAB_RECORD", 0) == 1;
    let compile_all = if is_recording { judge::compile_all } else { heaplab::compile_all };
    let programs = corpus::programs();
    let mut results = Vec::new();
    for release in RELEASES {
        let jdk = Jdk::find(release);
        let is_due = |it: &&Program| it.jdk == release || !is_recording && runs_on(it, release);
        let chosen: Vec<_> = programs.iter().filter(is_due).collect();
        let units: Vec<_> = chosen.iter().map(|it| &it.unit).collect();
        let runs: Vec<_> = chosen.into_iter().zip(compile_all(release, &units)).collect();
        results.extend(in_pairs(&runs, |(program, outcome)| {
            let check = |printed: String| {
                if is_recording {
                    write(&program.recording, &printed);
                }
                compare(&read(&program.recording), &printed)
            };
            run(&jdk, program, outcome).and_then(check).map_err(|it| failure(program, release, &it))
        }));
    }
    report(results);
}

fn runs_on(program: &Program, release: u8) -> bool {
    program.jdk == release || release == 8 && program.runs_on_8
}

fn failure(program: &Program, release: u8, cause: &str) -> String {
    format!("{} on {release}: {cause}", program.unit.name)
}

/// What the program prints.
fn run(jdk: &Jdk, program: &Program, outcome: &Outcome) -> Result<String, String> {
    let folder = scratch(&format!("run/{}/{}", jdk.release, program.unit.name));
    for (name, bytes) in outcome.classes()? {
        write(&folder.join(format!("{name}.class")), bytes);
    }
    let (stdout, stderr) = (folder.join("stdout"), folder.join("stderr"));
    let mut java = jdk.command("java");
    java.args(["-Xverify:all", "-XX:TieredStopAtLevel=1", "-cp", "."]);
    java.args(["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Duser.language=en"]);
    java.args(&program.flags).arg(&program.main_class).current_dir(&folder);
    java.stdout(File::create(&stdout).unwrap()).stderr(File::create(&stderr).unwrap());
    let mut child = java.spawn().unwrap();
    let Some(status) = child.wait_timeout(PATIENCE).unwrap() else {
        child.kill().and_then(|()| child.wait()).unwrap();
        return Err("it does not end".into());
    };
    let complaint = read(&stderr);
    if status.success() && complaint.is_empty() {
        Ok(read(&stdout))
    } else {
        Err(format!("{status}: {}", brief(&complaint, 500)))
    }
}

fn compare(recorded: &str, printed: &str) -> Result<(), String> {
    if recorded == printed {
        return Ok(());
    }
    let same = recorded.split('\n').zip(printed.split('\n')).take_while(|(a, b)| a == b).count();
    let line = |text: &str| text.split('\n').nth(same).unwrap_or("(the end)").to_owned();
    Err(format!("line {} is {:?}, not {:?}", same + 1, line(printed), line(recorded)))
}

fn read(path: &Path) -> String {
    let bytes = fs::read(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    String::from_utf8_lossy(&bytes).into()
}
