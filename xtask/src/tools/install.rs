//! The places that tools come from.

use std::fs;
use std::path::PathBuf;

use anyhow::Result;

use crate::cache::Cache;
use crate::shell::{Shell, run};

pub fn has_conda(shell: &Shell) -> bool {
    shell.find("micromamba").is_some()
}

/// Installs conda-forge packages at one version, and returns the directory of their programs.
pub fn conda(shell: &Shell, packages: &[&str], version: &str) -> Result<PathBuf> {
    let cache = Cache::open()?;
    let prefix = cache.tool(&format!("conda-{}-{version}", packages[0]), |prefix| {
        // All prefixes share micromamba's downloads.
        let _lock = cache.lock("micromamba")?;
        let mut create = shell.command("micromamba", &["create", "--yes", "--quiet"]);
        create.args(["--override-channels", "--channel", "conda-forge"]);
        create.arg("--root-prefix").arg(cache.path("micromamba")).arg("--prefix").arg(prefix);
        run(create.args(packages.iter().map(|package| format!("{package}={version}"))))
    })?;
    Ok(prefix.join("bin"))
}

/// Compiles a crate, and returns the directory of its programs.
pub fn cargo(shell: &Shell, package: &str, version: &str, options: &[&str]) -> Result<PathBuf> {
    let root = Cache::open()?.tool(&format!("{package}-{version}"), |root| {
        eprintln!("This compiles for a few minutes, the first time only.");
        let mut install = shell.command("cargo", &["install", "--locked", package]);
        install.args(["--version", version]).args(options).arg("--root").arg(root);
        // Optimising these tools takes far longer than it ever saves.
        install.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0");
        install.env("CARGO_PROFILE_RELEASE_LTO", "off");
        install.env("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "16");
        run(&mut install)
    })?;
    Ok(root.join("bin"))
}

/// Downloads a `.tar.gz` that holds one directory, and returns that directory.
pub fn archive(shell: &Shell, name: &str, url: &str) -> Result<PathBuf> {
    Cache::open()?.tool(name, |directory| {
        fs::create_dir(directory)?;
        let file = "download.tar.gz";
        let mut download = shell.command("curl", &["--fail", "--location", "--proto", "=https"]);
        run(download.args(["--output", file, url]).current_dir(directory))?;
        run(shell.command("tar", &["-xzf", file, "--strip-components=1"]).current_dir(directory))?;
        Ok(fs::remove_file(directory.join(file))?)
    })
}

/// We never ask for a password, so system packages are only for root, as in a container.
pub fn has_apt(shell: &Shell) -> bool {
    shell.find("apt-get").is_some() && shell.probe("id", &["-u"]).is_some_and(|user| user == "0")
}

pub fn apt(shell: &Shell, package: &str) -> Result<()> {
    let _lock = Cache::open()?.lock("apt")?;
    shell.run("apt-get", &["update", "-qq"])?;
    let mut install = shell.command("apt-get", &["install", "-qq", "--no-install-recommends"]);
    install.args(["-o", "DPkg::Lock::Timeout=300", package]);
    run(install.env("DEBIAN_FRONTEND", "noninteractive"))
}
