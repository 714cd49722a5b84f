//! The parts of Rust that a minimal toolchain lacks.
//!
//! A second toolchain, if one is needed, does only the job that the first cannot. Native builds
//! stay with the developer's own, and so share their artefacts with plain `cargo test`.

use std::path::Path;

use anyhow::{Context, Result};

use super::install;
use crate::cache::Cache;
use crate::shell::Shell;

const WASM: &str = "wasm32-unknown-unknown";
const CONDA_VERSION: &str = "1.96.0";

/// A shell whose Rust compiles to WebAssembly.
pub fn with_wasm(shell: &Shell) -> Result<Shell> {
    let library = shell.probe("rustc", &["--print", "target-libdir", "--target", WASM]);
    if library.is_some_and(|library| Path::new(&library).exists()) {
        return Ok(shell.clone());
    }
    complete(shell, &["target", "add", WASM]).context("Rust needs its WebAssembly target")
}

/// A shell whose Rust has rustfmt and Clippy.
pub fn with_linters(shell: &Shell) -> Result<Shell> {
    if ["fmt", "clippy"].iter().all(|tool| shell.probe("cargo", &[tool, "--version"]).is_some()) {
        return Ok(shell.clone());
    }
    complete(shell, &["component", "add", "rustfmt", "clippy"])
        .context("Rust needs rustfmt and Clippy")
}

/// conda-forge comes first because rustup hangs on networks that reach only a package mirror.
fn complete(shell: &Shell, rustup_args: &[&str]) -> Result<Shell> {
    if install::has_conda(shell) {
        return from_conda(shell);
    }
    let _lock = Cache::open()?.lock("rustup")?;
    shell.run("rustup", rustup_args)?;
    Ok(shell.clone())
}

fn from_conda(shell: &Shell) -> Result<Shell> {
    let programs = install::conda(shell, &["rust", &format!("rust-std-{WASM}")], CONDA_VERSION)?;
    let mut shell = shell.clone();
    // The outer cargo points these at its own toolchain.
    for name in ["RUSTUP_TOOLCHAIN", "RUSTC", "LD_LIBRARY_PATH", "DYLD_FALLBACK_LIBRARY_PATH"] {
        shell.unset(name);
    }
    shell.set("CARGO", programs.join("cargo"));
    // Cargo runs rustup's own clippy and rustfmt unless PATH gives their directory a lower rank.
    let cargo_home = std::env::var_os("CARGO_HOME").map(|home| Path::new(&home).join("bin"));
    if let Some(proxies) = cargo_home {
        shell.prepend_path(proxies)?;
    }
    shell.prepend_path(programs)?;
    Ok(shell)
}
