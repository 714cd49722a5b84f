//! `cargo xtask build`.

use anyhow::Result;

use crate::shell::{self, Shell};
use crate::tools::trunk;

pub fn all(shell: &Shell) -> Result<()> {
    site(shell)?;
    shell.run("cargo", &["build", "--release", "--package", "heaplab"])
}

pub fn site(shell: &Shell) -> Result<()> {
    shell::run(&mut trunk::command(shell, "build")?)
}
