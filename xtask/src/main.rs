//! The project's commands. Each one installs what it needs, and nothing else.

mod bench;
mod build;
mod cache;
mod package;
mod serve;
mod shell;
mod test;
mod tools;

use std::env;
use std::process::ExitCode;

use anyhow::Result;

use crate::shell::Shell;

const USAGE: &str = "\
Usage: cargo xtask COMMAND

  serve [--port N]        Serve the site on http://127.0.0.1:8080, rebuilding on change
  build                   Build pkg/, dist/ and target/release/heaplab
  build --site            Build only pkg/ and dist/
  build --package         Build only pkg/
  test                    Run every check and test
  test --browser [ARG…]   Build the site and run only Playwright, with these arguments
  bench                   Time Heaplab beside its baselines

Settings, from the environment:
  HEAPLAB_CACHE   Where missing tools are installed (default: ~/.cache/heaplab)
  HEAPLAB_JDK_N   The folder of JDK N, for N = 8, 17, 21 and 25 (default: installed)
  CHROMIUM        The browser to test in (default: the one on PATH)
  FIREFOX         The second browser, for embeds (default: the one on PATH)";

fn main() -> ExitCode {
    let args: Vec<String> = env::args().skip(1).collect();
    let args: Vec<&str> = args.iter().map(String::as_str).collect();
    let outcome = match args[..] {
        ["serve"] => in_checkout(|shell| serve::run(shell, serve::DEFAULT_PORT)),
        ["serve", "--port", port] => match port.parse() {
            Ok(port @ 1..) => in_checkout(|shell| serve::run(shell, port)),
            _ => return wrong_call(&format!("a port is a number from 1 to 65535, not `{port}`")),
        },
        ["build"] => in_checkout(build::all),
        ["build", "--site"] => in_checkout(build::site),
        ["build", "--package"] => in_checkout(package::build),
        ["test"] => in_checkout(test::all),
        ["test", "--browser", ref rest @ ..] => in_checkout(|shell| test::browser(shell, rest)),
        ["bench"] => in_checkout(bench::run),
        [] | ["help"] | [.., "--help" | "-h"] => {
            println!("{USAGE}");
            Ok(())
        }
        _ => return wrong_call(&format!("there is no `cargo xtask {}`", args.join(" "))),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn in_checkout(task: impl FnOnce(&Shell) -> Result<()>) -> Result<()> {
    task(&Shell::new()?)
}

fn wrong_call(problem: &str) -> ExitCode {
    eprintln!("error: {problem}\n\n{USAGE}");
    ExitCode::from(2)
}
