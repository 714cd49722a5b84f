//! `cargo xtask bench`.

use anyhow::Result;

use crate::build;
use crate::shell::Shell;
use crate::tools::{chromium, jdk, node};

pub fn run(shell: &Shell) -> Result<()> {
    let mut bench = shell.clone();
    jdk::provide(&mut bench)?;
    node::provide(&mut bench)?;
    chromium::provide(&mut bench)?;

    build::all(shell)?;
    bench.run("cargo", &["bench", "--package", "heaplab"])?;
    bench.run("node", &["bench/page.js"])?;
    bench.run("node", &["bench/java.js"])?;
    bench.run("node", &["bench/running.js"])
}
