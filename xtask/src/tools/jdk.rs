//! Real JDKs: the judges of the Java tests, and the benchmarks' baseline.

use std::env::{self, consts::ARCH};
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::install;
use crate::shell::Shell;

const BASELINE: u8 = 21;

/// Puts `java` and `javac` on PATH.
pub fn provide(shell: &mut Shell) -> Result<()> {
    // They are run, since macOS has stubs of both even when it has no JDK.
    if ["java", "javac"].iter().all(|program| shell.probe(program, &["-version"]).is_some()) {
        return Ok(());
    }
    shell.prepend_path(install_jdk(shell, BASELINE).context("a JDK is needed on PATH")?)
}

/// Sets the variable of each release that the tests use, unless it is set already.
pub fn provide_judges(shell: &mut Shell) -> Result<()> {
    for release in heaplab_jdks::RELEASES {
        let variable = heaplab_jdks::variable(release);
        if env::var_os(&variable).is_none() {
            let mut home = install_jdk(shell, release).with_context(|| {
                format!("JDK {release} is needed; set {variable} to its folder")
            })?;
            home.pop();
            shell.set(&variable, home);
        }
    }
    Ok(())
}

/// Returns the directory of its programs.
fn install_jdk(shell: &Shell, release: u8) -> Result<PathBuf> {
    if install::has_conda(shell) {
        return install::conda(shell, &["openjdk"], &release.to_string());
    }
    let (system, programs) =
        if cfg!(target_os = "macos") { ("mac", "Contents/Home/bin") } else { ("linux", "bin") };
    // Temurin has no JDK 8 for Apple's processors, which can run the x64 build.
    let is_arm = ARCH == "aarch64" && (system, release) != ("mac", 8);
    let processor = if is_arm { "aarch64" } else { "x64" };
    let build = format!("{release}/ga/{system}/{processor}/jdk/hotspot/normal/eclipse");
    let url = format!("https://api.adoptium.net/v3/binary/latest/{build}");
    Ok(install::archive(shell, &format!("temurin-{release}"), &url)?.join(programs))
}
