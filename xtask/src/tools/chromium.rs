//! The browser that tests and benchmarks drive.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::install;
use crate::cache::Cache;
use crate::shell::Shell;

const NAMES: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/// Sets `CHROMIUM` to a browser's full path. The npm packages must be in place.
pub fn provide(shell: &mut Shell) -> Result<()> {
    let browser = match env::var_os("CHROMIUM").filter(|setting| !setting.is_empty()) {
        Some(setting) => shell.find(&setting).with_context(|| {
            format!("CHROMIUM is `{}`, which is not a program", setting.display())
        })?,
        None => find_or_install(shell).context("no browser; set CHROMIUM to one's path")?,
    };
    shell.set("CHROMIUM", browser);
    Ok(())
}

/// Without the font, Chinese is drawn as boxes. That spoils screenshots but stops no test.
pub fn provide_chinese_font(shell: &Shell) {
    let has_font = || shell.probe("fc-list", &[":lang=zh"]).is_some_and(|list| !list.is_empty());
    if cfg!(target_os = "macos") || has_font() {
        return;
    }
    if !install::has_apt(shell) {
        eprintln!("warning: no Chinese font was found; install one such as Noto Sans CJK");
    } else if let Err(error) = install::apt(shell, "fonts-noto-cjk") {
        eprintln!("warning: going on without a Chinese font: {error:#}");
    }
}

fn find_or_install(shell: &Shell) -> Result<PathBuf> {
    if find(shell).is_none()
        && install::has_apt(shell)
        && let Err(error) = install::apt(shell, "chromium")
    {
        eprintln!("warning: trying Playwright's Chromium instead: {error:#}");
    }
    find(shell).map_or_else(|| download(shell), Ok)
}

/// Each candidate is run, since Ubuntu's may be a stub for a snap that is not installed.
fn find(shell: &Shell) -> Option<PathBuf> {
    let mut candidates = NAMES.iter().filter_map(|name| shell.find(name));
    candidates.find(|browser| shell.probe(browser, &["--version"]).is_some())
}

/// Playwright versions and locks its own downloads, and skips those that it has finished.
fn download(shell: &Shell) -> Result<PathBuf> {
    let mut shell = shell.clone();
    shell.set("PLAYWRIGHT_BROWSERS_PATH", Cache::open()?.path("playwright"));
    shell.run("playwright", &["install", "--no-shell", "chromium"])?;
    let script = "require('@playwright/test').chromium.executablePath()";
    let path = shell.probe("node", &["--print", script]);
    path.map(PathBuf::from).context("Playwright cannot find the browser that it installed")
}
