//! `heaplab check`.

use std::path::{Path, PathBuf};

use encoding_rs::Encoding;
use heaplab_api::{Text, scene_of};
use heaplab_heap::message::Message;
use heaplab_scene::{Program, Scene};

use crate::console::Console;
use crate::diagnostics::{Diagnostics, print_score};
use crate::markdown::{self, Block, Dialect, Found, options};
use crate::source::Source;
use crate::status::Status;

#[derive(clap::Args)]
pub struct Arguments {
    /// Scenes, Markdown files with scene blocks, or - for a scene on stdin
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

pub fn check(arguments: &Arguments, encoding: &'static Encoding, console: &mut Console) -> Status {
    let statuses = arguments.files.iter().filter_map(|path| check_file(path, encoding, console));
    // Most posts of a site have no scene, but a call that checks nothing at all must not pass.
    statuses.max().unwrap_or(Status::Error)
}

/// `None` if the file holds nothing to check.
fn check_file(path: &Path, encoding: &'static Encoding, console: &mut Console) -> Option<Status> {
    let checked = match Dialect::of(path) {
        Some(dialect) => {
            Source::read_any(path, encoding).map(|it| check_post(&it, dialect, console))
        }
        None => Source::read_as_written(path, encoding).map(|it| Some(check_scene(&it, console))),
    };
    checked.unwrap_or_else(|why| Some(console.refuse(&why)))
}

fn check_scene(source: &Source, console: &mut Console) -> Status {
    match Text::from(source).scene() {
        Ok(text) => report(
            &Scene::check(text.content),
            &text.name,
            &Diagnostics::new(text.clone()),
            console,
        ),
        Err(mistake) => Diagnostics::new(source).mistake(&mistake, console),
    }
}

fn check_post(source: &Source, dialect: Dialect, console: &mut Console) -> Option<Status> {
    let diagnostics = Diagnostics::new(source);
    let statuses = markdown::find(&source.text, dialect).into_iter().map(|found| match found {
        Found::Block(block) => check_block(&block, &source.name, &diagnostics, console),
        Found::Mistake(mistake) => diagnostics.mistake(&mistake, console),
    });
    let status = statuses.max();
    if status.is_none() {
        console.refuse(&Message::new("cli.no_blocks").with("file", &source.name));
    }
    status
}

fn check_block(block: &Block, file: &str, post: &Diagnostics, console: &mut Console) -> Status {
    let name = format!("{file}:{}", block.line);
    let (scene, status) = match scene_of(&block.text) {
        Ok((text, None)) => {
            let scene = Scene::finished(Program::parse_from_line(text, block.line));
            let status = report(&scene, &name, post, console);
            (Some(scene), status)
        }
        Ok((text, Some(example))) => {
            let (scene, text) = (Scene::check(text), Text::of_example(example, &name));
            let status = report(&scene, &text.name, &Diagnostics::new(text.clone()), console);
            (Some(scene), status)
        }
        Err(mut mistake) => {
            mistake.span.line += block.line - 1;
            (None, post.mistake(&mistake, console))
        }
    };
    let program = scene.as_ref().map(Scene::program).filter(|program| program.mistake.is_none());
    let mistakes = options::mistakes(block, program);
    mistakes.iter().map(|mistake| post.mistake(mistake, console)).fold(status, Status::max)
}

fn report(scene: &Scene, name: &str, diagnostics: &Diagnostics, console: &mut Console) -> Status {
    diagnostics.remarks(&scene.program().remarks, console);
    let status = diagnostics.verdict(scene.verdict(), console);
    print_score(name, scene.verdict(), console);
    status
}
