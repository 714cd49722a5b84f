//! Node and the npm packages, which bundle the Java editor and run the browser tests.

use std::env::consts::ARCH;
use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::install;
use crate::cache::Cache;
use crate::shell::Shell;

const CONDA_VERSION: &str = "24";
const DOWNLOAD_VERSION: &str = "24.11.1";

/// Puts Node, npm and the packages' programs on PATH.
pub fn provide(shell: &mut Shell) -> Result<()> {
    let version = shell.probe("node", &["--version"]).unwrap_or_default();
    if !is_supported(&version) || shell.find("npm").is_none() {
        let programs = install_node(shell).context("Node 24 or later is needed, with npm")?;
        shell.prepend_path(programs)?;
    }
    install_packages(shell)?;
    shell.prepend_path(shell.root().join("node_modules/.bin"))
}

/// Whether all the npm packages accept this version.
fn is_supported(version: &str) -> bool {
    let mut numbers = version.trim_start_matches('v').split('.').map(str::parse::<u32>);
    matches!((numbers.next(), numbers.next()), (Some(Ok(22)), Some(Ok(18..))) | (Some(Ok(24..)), _))
}

fn install_node(shell: &Shell) -> Result<PathBuf> {
    if install::has_conda(shell) {
        return install::conda(shell, &["nodejs"], CONDA_VERSION);
    }
    let system = if cfg!(target_os = "macos") { "darwin" } else { "linux" };
    let processor = if ARCH == "aarch64" { "arm64" } else { "x64" };
    let name = format!("node-v{DOWNLOAD_VERSION}-{system}-{processor}");
    let url = format!("https://nodejs.org/dist/v{DOWNLOAD_VERSION}/{name}.tar.gz");
    Ok(install::archive(shell, &name, &url)?.join("bin"))
}

/// `npm ci` always starts from nothing, so it runs only when its inputs have changed.
fn install_packages(shell: &Shell) -> Result<()> {
    let _lock = Cache::open()?.lock("npm")?;
    let read = |name| {
        fs::read_to_string(shell.root().join(name)).with_context(|| format!("cannot read {name}"))
    };
    let inputs = read("package.json")? + &read("package-lock.json")?;
    let stamp = "node_modules/.installed-from";
    if read(stamp).ok().as_ref() != Some(&inputs) {
        shell
            .run("npm", &["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--no-fund"])?;
        fs::write(shell.root().join(stamp), inputs)?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_missing_or_old_node_is_replaced() {
        for version in ["", "v20.20.2", "v22.17.0", "v23.11.0"] {
            assert!(!is_supported(version), "{version}");
        }
        for version in ["v22.18.0", "v24.0.0", "v26.10.0"] {
            assert!(is_supported(version), "{version}");
        }
    }
}
