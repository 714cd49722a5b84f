//! `heaplab check`.

use std::path::PathBuf;

use encoding_rs::Encoding;
use heaplab_heap::message::Message;
use heaplab_picture::words::count;
use heaplab_scene::{Scene, Verdict};

use crate::console::Console;
use crate::diagnostics::Diagnostics;
use crate::source::Source;
use crate::status::Status;

#[derive(clap::Args)]
pub struct Arguments {
    /// Scenes, or - for stdin
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn check(arguments: &Arguments, encoding: &'static Encoding, console: &mut Console) -> Status {
    let statuses = arguments.files.iter().map(|path| match Source::read(path, encoding) {
        Ok(source) => check_scene(&source, console),
        Err(why) => console.refuse(&why),
    });
    statuses.fold(Status::Success, Status::max)
}

fn check_scene(source: &Source, console: &mut Console) -> Status {
    let (scene, diagnostics) = (Scene::check(&source.text), Diagnostics::new(source));
    diagnostics.remarks(&scene.program().remarks, console);
    let status = diagnostics.verdict(scene.verdict(), console);
    print_score(source, scene.verdict(), console);
    status
}

/// A scene that stopped at a mistake has no score, since some of its claims never ran.
pub fn print_score(source: &Source, verdict: &Verdict, console: &mut Console) {
    if verdict.mistake.is_some() {
        return;
    }
    let key = if verdict.claims == 0 { "cli.no_claims" } else { "cli.checked" };
    let score = (Message::new(key).with("file", &source.name))
        .with("claims", count(verdict.claims - verdict.false_claims))
        .with("count", count(verdict.claims));
    console.print(&console.language.text(&score));
}
