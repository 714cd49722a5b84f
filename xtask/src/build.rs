//! `cargo xtask build`.

use anyhow::Result;

use crate::package;
use crate::shell::{self, Shell};
use crate::tools::trunk;

pub fn all(shell: &Shell) -> Result<()> {
    site(shell)?;
    shell.run("cargo", &["build", "--release", "--package", "heaplab"])
}

/// The site holds a copy of the package, for posts to load from it.
pub fn site(shell: &Shell) -> Result<()> {
    package::build(shell)?;
    shell::run(&mut trunk::command(shell, "build")?)
}
