//! Runs programs at the root of the checkout, with the tools found so far on PATH.

use std::collections::BTreeMap;
use std::env;
use std::ffi::{OsStr, OsString};
use std::iter;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

/// An environment for child processes. A change to a clone leaves the original as it was.
#[derive(Clone)]
pub struct Shell {
    root: PathBuf,
    variables: BTreeMap<OsString, OsString>,
}

impl Shell {
    pub fn new() -> Result<Self> {
        // Read when run, not when compiled: checkouts may share a target directory.
        let xtask = env::var_os("CARGO_MANIFEST_DIR").context("run this as `cargo xtask`")?;
        let root = Path::new(&xtask).parent().context("xtask is outside its workspace")?.into();
        let variables = env::vars_os().filter(|(name, _)| !describes_xtask(name)).collect();
        Ok(Self { root, variables })
    }

    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn set(&mut self, name: &str, value: impl Into<OsString>) {
        self.variables.insert(name.into(), value.into());
    }

    pub fn unset(&mut self, name: &str) {
        self.variables.remove(OsStr::new(name));
    }

    /// Prefers the programs in `directory` to all others.
    pub fn prepend_path(&mut self, directory: PathBuf) -> Result<()> {
        let rest = self.path().into_iter().flat_map(env::split_paths);
        let path = env::join_paths(iter::once(directory).chain(rest))?;
        self.set("PATH", path);
        Ok(())
    }

    pub fn find(&self, program: impl AsRef<OsStr>) -> Option<PathBuf> {
        which::which_in(program, self.path(), &self.root).ok()
    }

    pub fn command(&self, program: impl AsRef<OsStr>, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(args).current_dir(&self.root).env_clear().envs(&self.variables);
        command
    }

    pub fn run(&self, program: &str, args: &[&str]) -> Result<()> {
        run(&mut self.command(program, args))
    }

    /// What a program prints, or `None` if it is missing or fails.
    pub fn probe(&self, program: impl AsRef<OsStr>, args: &[&str]) -> Option<String> {
        let output = self.command(program, args).stdin(Stdio::null()).output().ok()?;
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).trim().to_owned())
    }

    fn path(&self) -> Option<&OsString> {
        self.variables.get(OsStr::new("PATH"))
    }
}

/// Shows a command, and runs it to a successful end.
pub fn run(command: &mut Command) -> Result<()> {
    let words = iter::once(command.get_program()).chain(command.get_args());
    let line = words.map(OsStr::to_string_lossy).collect::<Vec<_>>().join(" ");
    eprintln!("$ {line}");
    let status = command.status().with_context(|| format!("cannot start `{line}`"))?;
    ensure!(status.success(), "`{line}` failed ({status})");
    Ok(())
}

/// Build scripts watch some of the variables that `cargo run` sets. Passing those on would make
/// our builds and a plain `cargo build` invalidate each other.
fn describes_xtask(variable: &OsStr) -> bool {
    let name = variable.to_string_lossy();
    name.starts_with("CARGO_PKG_") || name.starts_with("CARGO_MANIFEST_")
}
