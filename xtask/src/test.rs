//! `cargo xtask test`. The quick checks come first, so that they fail first.

use anyhow::Result;

use crate::build;
use crate::shell::Shell;
use crate::tools::{chromium, firefox, jdk, node, rust};

pub fn all(shell: &Shell) -> Result<()> {
    let linters = rust::with_linters(shell)?;
    let web = with_browser(shell)?;
    let mut java = shell.clone();
    jdk::provide_judges(&mut java)?;

    linters.run("cargo", &["fmt", "--all", "--check"])?;
    linters.run("cargo", &["clippy", "--workspace", "--all-targets", "--", "-D", "warnings"])?;
    linters.run(
        "cargo",
        &["clippy", "--package", "heaplab-app", "--features=small", "--", "-D", "warnings"],
    )?;
    web.run("eslint", &["--max-warnings", "0", "."])?;
    web.run("tsc", &["--project", "tsconfig.json"])?;
    // The ignored tests are those that need real JDKs.
    java.run("cargo", &["test", "--workspace", "--", "--include-ignored"])?;
    build::site(shell)?;
    web.run("playwright", &["test"])
}

pub fn browser(shell: &Shell, playwright_args: &[&str]) -> Result<()> {
    let web = with_browser(shell)?;
    build::site(shell)?;
    web.run("playwright", &[&["test"], playwright_args].concat())
}

fn with_browser(shell: &Shell) -> Result<Shell> {
    let mut shell = shell.clone();
    node::provide(&mut shell)?;
    chromium::provide(&mut shell)?;
    firefox::provide(&mut shell)?;
    chromium::provide_chinese_font(&shell);
    Ok(shell)
}
