//! The second browser, in which the main path of an embed must also work.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::install;
use crate::shell::Shell;

const NAMES: [&str; 3] =
    ["firefox", "firefox-esr", "/Applications/Firefox.app/Contents/MacOS/firefox"];
const CONDA_VERSION: &str = "157";

/// Sets `FIREFOX` to a browser's full path.
pub fn provide(shell: &mut Shell) -> Result<()> {
    let browser = match env::var_os("FIREFOX").filter(|setting| !setting.is_empty()) {
        Some(setting) => shell.find(&setting).with_context(|| {
            format!("FIREFOX is `{}`, which is not a program", setting.display())
        })?,
        None => find_or_install(shell).context("no Firefox; set FIREFOX to one's path")?,
    };
    shell.set("FIREFOX", browser);
    Ok(())
}

fn find_or_install(shell: &Shell) -> Result<PathBuf> {
    if find(shell).is_none()
        && install::has_apt(shell)
        && let Err(error) = install::apt(shell, "firefox-esr")
    {
        eprintln!("warning: trying conda-forge's Firefox instead: {error:#}");
    }
    if let Some(browser) = find(shell) {
        return Ok(browser);
    }
    ensure!(install::has_conda(shell), "installing it takes apt as root, or micromamba");
    Ok(install::conda(shell, &["firefox"], CONDA_VERSION)?.join("firefox"))
}

/// Each candidate is run, since Ubuntu's may be a stub for a snap that is not installed.
fn find(shell: &Shell) -> Option<PathBuf> {
    let mut candidates = NAMES.iter().filter_map(|name| shell.find(name));
    candidates.find(|browser| shell.probe(browser, &["--version"]).is_some())
}
