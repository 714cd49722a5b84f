//! `cargo xtask serve`.

use std::net::TcpListener;
use std::os::unix::process::CommandExt;

use anyhow::{Context, Result};

use crate::package;
use crate::shell::Shell;
use crate::tools::trunk;

pub const DEFAULT_PORT: u16 = 8080;
const HOST: &str = "127.0.0.1";

/// Left to itself, Trunk would also rebuild whenever a test or npm writes a file.
const SOURCES: [&str; 5] = ["Cargo.toml", "index.html", "src", "www", "crates"];

pub fn run(shell: &Shell, port: u16) -> Result<()> {
    // Trunk would find this out only after minutes of building.
    TcpListener::bind((HOST, port)).with_context(|| {
        format!("port {port} is not free; choose another with `cargo xtask serve --port N`")
    })?;

    package::build(shell)?;
    let mut trunk = trunk::command(shell, "serve")?;
    trunk.args(["--address", HOST, "--port", &port.to_string(), "--disable-address-lookup"]);
    // Behave as a static host does: no injected script, and 404 for a missing file.
    trunk.args(["--serve-base", "/", "--no-autoreload", "--no-spa"]);
    // Rebuilds stay out of dist/, which the browser tests may be reading.
    let site = shell.root().join("target/serve");
    std::fs::create_dir_all(&site)?;
    trunk.arg("--dist").arg(site);
    for source in SOURCES.into_iter().filter(|source| shell.root().join(source).exists()) {
        trunk.args(["--watch", source]);
    }

    println!("\nOnce built, Heaplab is at http://{HOST}:{port}/ (Ctrl-C stops it)\n");
    // Trunk replaces this process, so whatever stops the command also frees the port.
    Err(trunk.exec()).context("cannot start Trunk")
}
