//! A real JDK, which is the benchmarks' baseline.

use std::env::consts::ARCH;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::install;
use crate::shell::Shell;

const VERSION: &str = "21";

/// Puts `java` and `javac` on PATH.
pub fn provide(shell: &mut Shell) -> Result<()> {
    // They are run, since macOS has stubs of both even when it has no JDK.
    if ["java", "javac"].iter().all(|program| shell.probe(program, &["-version"]).is_some()) {
        return Ok(());
    }
    shell.prepend_path(install_jdk(shell).context("a JDK is needed on PATH")?)
}

fn install_jdk(shell: &Shell) -> Result<PathBuf> {
    if install::has_conda(shell) {
        return install::conda(shell, &["openjdk"], VERSION);
    }
    let (system, programs) =
        if cfg!(target_os = "macos") { ("mac", "Contents/Home/bin") } else { ("linux", "bin") };
    let processor = if ARCH == "aarch64" { "aarch64" } else { "x64" };
    let build = format!("{VERSION}/ga/{system}/{processor}/jdk/hotspot/normal/eclipse");
    let url = format!("https://api.adoptium.net/v3/binary/latest/{build}");
    Ok(install::archive(shell, &format!("temurin-{VERSION}"), &url)?.join(programs))
}
