//! The real JDKs by which the tests judge Heaplab.
//!
//! `cargo xtask test` installs them. Mark a test that needs one with
//! `#[ignore = "needs real JDKs: run cargo xtask test"]`: without a JDK it fails, and never passes
//! by doing nothing.

mod judge;

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub use judge::Entries;

pub const RELEASES: [u8; 4] = [8, 17, 21, 25];

/// The environment variable that names the folder holding this release's `bin/java`.
pub fn variable(release: u8) -> String {
    format!("HEAPLAB_JDK_{release}")
}

#[derive(Clone, Debug)]
pub struct Jdk {
    pub release: u8,
    pub home: PathBuf,
}

impl Jdk {
    /// Panics if this release's [`variable`] names no JDK.
    pub fn find(release: u8) -> Jdk {
        let name = variable(release);
        let home = env::var_os(&name).map(PathBuf::from).filter(|it| it.join("bin").is_dir());
        let home = home.unwrap_or_else(|| {
            panic!("set {name} to the folder of JDK {release}, or run `cargo xtask test`")
        });
        Jdk { release, home }
    }

    /// One of its programs, such as `java`, free of the options that a machine may add.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(self.home.join("bin").join(program));
        for name in ["CLASSPATH", "JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"] {
            command.env_remove(name);
        }
        command.stdin(Stdio::null());
        command
    }

    /// Compiles a program of one file into `folder`, and returns the command that runs it.
    pub fn driver(&self, source: &Path, folder: &Path) -> Command {
        fs::create_dir_all(folder).expect("a folder for the classes");
        output(self.command("javac").args(["-encoding", "UTF-8", "-d"]).arg(folder).arg(source));
        let mut java = self.command("java");
        // A short run ends before the optimizing compiler pays for itself.
        java.args(["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp"]).arg(folder);
        java.arg(source.file_stem().expect("a file name"));
        java
    }
}

/// What a command prints. Panics if it fails.
pub fn output(command: &mut Command) -> Vec<u8> {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}
