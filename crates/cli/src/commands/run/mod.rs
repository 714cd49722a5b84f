//! `heaplab run`.

mod inputs;
mod java;
mod json;

use std::path::PathBuf;

use encoding_rs::Encoding;
use heaplab_api::java::is_java;
use heaplab_api::{Prose, Text, Transcript, narrate};
use heaplab_heap::jdk::Jdk;
use heaplab_heap::message::Message;

use super::jdk;
use crate::console::Console;
use crate::source::Source;
use inputs::Inputs;
use json::Json;

#[derive(Clone, clap::Args)]
pub struct Arguments {
    /// A scene; or Java sources, class files, folders and jars; or - for stdin
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Use this JDK's rules and log format, in place of the file's: 8, 17, 21 or 25
    #[arg(long, value_name = "N", value_parser = jdk)]
    jdk: Option<Jdk>,

    /// HotSpot options that replace all of the file's, as in --flags "-Xmx20m -Xmn10m"
    #[arg(long, allow_hyphen_values = true)]
    flags: Option<String>,

    /// Where a Java program starts: a class's main, or a static method without parameters
    #[arg(long, value_name = "CLASS[.METHOD]")]
    main: Option<String>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    /// The arguments of a Java program's main
    #[arg(last = true, value_name = "ARGS")]
    arguments: Vec<String>,
}

/// Returns the exit code.
pub fn run(
    arguments: &Arguments,
    encoding: &'static Encoding,
    console: &mut Console,
) -> Result<u8, Message> {
    if arguments.files.iter().any(|path| inputs::is_java(path)) {
        return java::run(Inputs::read(&arguments.files, encoding)?, arguments, console);
    }
    let [path] = &arguments.files[..] else { return Err(Message::new("cli.one_scene")) };
    let source = Source::read_as_written(path, encoding)?;
    if is_java(&source.text) {
        return java::run(Inputs { sources: vec![source], files: Vec::new() }, arguments, console);
    } else if arguments.main.is_some() || !arguments.arguments.is_empty() {
        return Err(Message::new("launch.not_java").with("file", &source.name));
    }
    let transcript: &mut dyn Transcript =
        if arguments.json { &mut Json::default() } else { &mut Prose };
    Ok(narrate(Text::from(&source), arguments.jdk, arguments.flags.as_deref(), transcript, console)
        as u8)
}
