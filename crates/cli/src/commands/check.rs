//! `heaplab check`.

use std::path::PathBuf;

use encoding_rs::Encoding;
use heaplab_scene::Scene;

use crate::console::Console;
use crate::diagnostics::{Diagnostics, print_score};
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
    print_score(&source.name, scene.verdict(), console);
    status
}
