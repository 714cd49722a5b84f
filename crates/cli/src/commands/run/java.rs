//! `heaplab run` for Java.

use std::io::{self, ErrorKind, Read};
use std::rc::Rc;

use heaplab_api::Capture;
use heaplab_api::java::{JavaOptions, Program, Progress, Running, launch};
use heaplab_heap::message::Message;
use serde_json::json;

use super::Arguments;
use super::inputs::Inputs;
use crate::classes::{SearchPath, library};
use crate::console::Console;

pub fn run(inputs: Inputs, arguments: &Arguments, console: &mut Console) -> Result<u8, Message> {
    if !arguments.json {
        return Ok(execute(inputs, arguments, console)?.0);
    }
    let (mut capture, language) = (Capture::default(), console.language);
    let (exit_code, started) =
        execute(inputs, arguments, &mut Console::new(language, &mut capture))?;
    let (ran, started) = (capture.into_ran(exit_code, language), started.as_ref());
    let object = json!({
        "jdk": started.map(|run| run.jdk as u8),
        "main": started.map(|run| run.entry.to_string()),
        "flags": started.map(|run| &run.flags),
        "stdout": ran.stdout,
        "stderr": ran.stderr,
        "exitCode": exit_code,
        "notes": ran.notes,
    });
    console.print(&object.to_string());
    Ok(exit_code)
}

/// The exit code, and the run if it started.
fn execute(
    Inputs { sources, files }: Inputs,
    arguments: &Arguments,
    console: &mut Console,
) -> Result<(u8, Option<Running>), Message> {
    let Arguments { jdk, flags, main, arguments, .. } = arguments.clone();
    let sources = Vec::from_iter(
        sources.iter().map(|it| heaplab_javac::Source { name: &it.name, text: &it.text }),
    );
    let library = Rc::new(library()?);
    let class_path =
        &SearchPath::open([])?.with_files(if sources.is_empty() { &[] } else { &files });
    let program = Program { sources: &sources, files, class_path, library };
    let mut running = match launch(program, &JavaOptions { jdk, flags, main, arguments }, console) {
        Ok(running) => running,
        Err(status) => return Ok((status as u8, None)),
    };
    // With no reader left, as in `heaplab run … | head`, there is no point in going on.
    while console.is_open() {
        let progress = running.advance(console);
        console.flush();
        match progress {
            Progress::Running => {}
            Progress::NeedsInput => give_input(&mut running),
            Progress::Ended { exit_code } => return Ok((exit_code, Some(running))),
        }
    }
    Ok((0, Some(running)))
}

/// Waits for what stdin has. One that cannot be read counts as ended.
fn give_input(running: &mut Running) {
    let mut buffer = [0; 8192];
    match io::stdin().read(&mut buffer) {
        Err(error) if error.kind() == ErrorKind::Interrupted => {}
        read => running.give_input(&buffer[..read.unwrap_or(0)]),
    }
}
