//! Puts `--jdk` and `--flags` in place of a scene's own settings.
//!
//! The settings are parsed as a scene of their own, apart from the statements. So `--flags` is read
//! just as a `flags` line is, and a flag that is replaced can no longer stop the run.

use std::collections::BTreeSet;

use heaplab_scene::{Problem, Program, lines};

use super::Arguments;
use crate::console::Console;
use crate::diagnostics::Diagnostics;
use crate::source::Source;

/// Shows the remarks on the flags, and the refusal if there is one.
pub fn apply(
    arguments: &Arguments,
    source: &Source,
    console: &mut Console,
) -> Result<Program, Box<Problem>> {
    let written = Program::parse(&source.text);
    let flag_lines: BTreeSet<u32> = written.flags.iter().map(|(_, span)| span.line).collect();
    let statements = keep_lines(&source.text, |line| !flag_lines.contains(&line));
    let flags = match &arguments.flags {
        Some(flags) => Source {
            name: "--flags".into(),
            text: format!("flags {}", flags.replace(['\n', '\r'], " ")),
        },
        None => Source {
            name: source.name.clone(),
            text: keep_lines(&source.text, |line| flag_lines.contains(&line)),
        },
    };
    let jdk = arguments.jdk.unwrap_or(written.config.jdk);
    let settings = Program::parse(&format!("{}\njdk {jdk}", flags.text));

    let diagnostics = Diagnostics::new(&flags);
    diagnostics.remarks(&settings.remarks, console);
    if let Some(refusal) = settings.mistake {
        diagnostics.mistake(&refusal, console);
        return Err(Box::new(refusal));
    }
    let mut program = if flag_lines.is_empty() { written } else { Program::parse(&statements) };
    program.config = settings.config;
    Ok(program)
}

/// The other lines are left blank, so that every line keeps its number.
fn keep_lines(text: &str, keep: impl Fn(u32) -> bool) -> String {
    let kept = (1..).zip(lines(text)).map(|(number, line)| if keep(number) { line } else { "" });
    kept.collect::<Vec<_>>().join("\n")
}
