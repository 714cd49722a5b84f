//! Puts `--jdk` and `--flags` in place of a scene's own settings.
//!
//! The settings are parsed as a scene of their own, apart from the statements. So `--flags` is read
//! just as a `flags` line is, and a flag that is replaced can no longer stop the run.

use heaplab_heap::jdk::Jdk;
use heaplab_scene::{Problem, Program, lines};
use rustc_hash::FxHashSet;

use crate::console::Console;
use crate::diagnostics::Diagnostics;
use crate::text::Text;

/// Shows the remarks on the flags, and the refusal if there is one.
pub fn apply(
    text: &Text,
    jdk: Option<Jdk>,
    flags: Option<&str>,
    console: &mut Console,
) -> Result<Program, Problem> {
    let written = Program::parse(text.content);
    let flag_lines: FxHashSet<u32> = written.flags.iter().map(|(_, span)| span.line).collect();
    let statements = keep_lines(text.content, |line| !flag_lines.contains(&line));
    let (name, flags) = match flags {
        Some(flags) => ("--flags", format!("flags {}", flags.replace(['\n', '\r'], " "))),
        None => (&*text.name, keep_lines(text.content, |line| flag_lines.contains(&line))),
    };
    let jdk = jdk.unwrap_or(written.config.jdk);
    let settings = Program::parse(&format!("{flags}\njdk {jdk}"));

    let diagnostics = Diagnostics::new(Text::new(name, &flags));
    diagnostics.remarks(&settings.remarks, console);
    if let Some(refusal) = settings.mistake {
        diagnostics.mistake(&refusal, console);
        return Err(refusal);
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
