//! Trunk, and the programs that it calls: Rust, wasm-bindgen and wasm-opt.

use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use super::{install, rust};
use crate::shell::Shell;

const TRUNK_VERSION: &str = "0.21.14";
const BINARYEN_VERSION: &str = "121";

/// `trunk SUBCOMMAND` for an optimised site, with everything that it needs in place.
pub fn command(shell: &Shell, subcommand: &str) -> Result<Command> {
    let mut shell = rust::with_wasm(shell)?;
    provide_trunk(&mut shell)?;
    provide_wasm_opt(&mut shell)?;
    provide_wasm_bindgen(&mut shell)?;
    // Panic messages name source files, and a published module must not give away the builder's home.
    if let Some(home) = env::home_dir() {
        let cargo = env::var_os("CARGO_HOME").map_or(home.join(".cargo"), Into::into);
        let sources = fs::read_dir(cargo.join("registry/src")).into_iter().flatten().flatten();
        let prefixes = [home].into_iter().chain(sources.map(|entry| entry.path()));
        let flags: Vec<_> =
            prefixes.map(|path| format!("--remap-path-prefix={}=", path.display())).collect();
        shell.set("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
    }
    // Trunk refuses the customary `NO_COLOR=1`.
    if env::var_os("NO_COLOR").is_some() {
        shell.set("NO_COLOR", "true");
    }
    // Not `--offline`: Trunk passes that on to cargo, which may still have crates to fetch.
    Ok(shell.command("trunk", &[subcommand, "--release", "--skip-version-check"]))
}

fn provide_trunk(shell: &mut Shell) -> Result<()> {
    if has_version(shell, "trunk", TRUNK_VERSION) {
        return Ok(());
    }
    let programs = if install::has_conda(shell) {
        install::conda(shell, &["trunk"], TRUNK_VERSION)?
    } else {
        install::cargo(shell, "trunk", TRUNK_VERSION, &[])?
    };
    shell.prepend_path(programs)
}

/// Without micromamba this is left to Trunk, which downloads wasm-opt if PATH has none.
fn provide_wasm_opt(shell: &mut Shell) -> Result<()> {
    if install::has_conda(shell) && !has_version(shell, "wasm-opt", BINARYEN_VERSION) {
        shell.prepend_path(install::conda(shell, &["binaryen"], BINARYEN_VERSION)?)?;
    }
    Ok(())
}

/// The program must be of exactly the same version as the library.
fn provide_wasm_bindgen(shell: &mut Shell) -> Result<()> {
    let lock = fs::read_to_string(shell.root().join("Cargo.lock"))?;
    let version =
        locked_version(&lock, "wasm-bindgen").context("Cargo.lock has no wasm-bindgen")?;
    if has_version(shell, "wasm-bindgen", version) {
        return Ok(());
    }
    // The default features add a TLS library, which only the test runner uses.
    let options = ["--bin", "wasm-bindgen", "--no-default-features"];
    shell.prepend_path(install::cargo(shell, "wasm-bindgen-cli", version, &options)?)
}

fn has_version(shell: &Shell, program: &str, version: &str) -> bool {
    let banner = shell.probe(program, &["--version"]).unwrap_or_default();
    banner.split_whitespace().any(|word| word == version)
}

fn locked_version<'a>(lock: &'a str, package: &str) -> Option<&'a str> {
    let name = format!("name = \"{package}\"");
    let line = lock.lines().skip_while(|line| *line != name).nth(1)?;
    line.strip_prefix("version = \"")?.strip_suffix('"')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locked_version_belongs_to_exactly_that_package() {
        let lock =
            "name = \"saw-blade\"\nversion = \"1.0.0\"\n\nname = \"saw\"\nversion = \"2.1.0\"";
        assert_eq!(locked_version(lock, "saw"), Some("2.1.0"));
        assert_eq!(locked_version(lock, "blade"), None);
    }
}
