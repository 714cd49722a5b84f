//! `heaplab run`.

mod json;

use std::path::PathBuf;

use encoding_rs::Encoding;
use heaplab_api::{Prose, Text, Transcript, narrate};
use heaplab_heap::jdk::Jdk;
use heaplab_heap::message::Message;

use super::jdk;
use crate::console::Console;
use crate::source::Source;
use crate::status::Status;
use json::Json;

#[derive(clap::Args)]
pub struct Arguments {
    /// A scene, or - for stdin
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,

    /// Use this JDK's rules and log format, in place of the scene's: 8, 17, 21 or 25
    #[arg(long, value_name = "N", value_parser = jdk)]
    jdk: Option<Jdk>,

    /// HotSpot options that replace all of the scene's, as in --flags "-Xmx20m -Xmn10m"
    #[arg(long, allow_hyphen_values = true)]
    flags: Option<String>,

    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(
    arguments: &Arguments,
    encoding: &'static Encoding,
    console: &mut Console,
) -> Result<Status, Message> {
    let [path] = &arguments.files[..] else { return Err(Message::new("cli.one_scene")) };
    let source = Source::read_as_written(path, encoding)?;
    let transcript: &mut dyn Transcript =
        if arguments.json { &mut Json::default() } else { &mut Prose };
    Ok(narrate(Text::from(&source), arguments.jdk, arguments.flags.as_deref(), transcript, console))
}
