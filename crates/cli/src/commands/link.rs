//! `heaplab link`.

use std::path::PathBuf;

use encoding_rs::Encoding;
use heaplab_heap::message::{Message, nearest};
use heaplab_picture::Language;
use heaplab_picture::examples::Example;
use heaplab_picture::link::Link;
use heaplab_scene::{Program, Scene};

use crate::console::Console;
use crate::diagnostics::Diagnostics;
use crate::source::Source;
use crate::status::Status;

#[derive(clap::Args)]
pub struct Arguments {
    /// A scene, or - for stdin
    file: PathBuf,

    /// Open at this `mark` of the scene
    #[arg(long, value_name = "NAME")]
    mark: Option<String>,

    /// Where the page is served
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8080/")]
    base: String,
}

/// Only a `language` that was asked for goes into the link. Otherwise its reader's own applies.
pub fn link(
    arguments: &Arguments,
    encoding: &'static Encoding,
    language: Option<Language>,
    console: &mut Console,
) -> Result<Status, Message> {
    let source = Source::read(&arguments.file, encoding)?;
    let scene = Scene::check(&source.text);
    if let Some(mistake) = &scene.verdict().mistake {
        return Ok(Diagnostics::new(&source).mistake(mistake, console));
    }
    if let Some(mark) = &arguments.mark {
        require_mark(mark, scene.program()).map_err(|why| why.with("file", &source.name))?;
    }
    // As in the page's menu, an example opens in one language and without its claims.
    let example = Example::all().find(|example| example.source() == source.text);
    let text = example.map_or(source.text, |example| example.text(language.unwrap_or_default()));
    let link = Link { text, mark: arguments.mark.clone(), language, ..Link::default() };
    let page = arguments.base.split_once('#').map_or(&*arguments.base, |(page, _)| page);
    console.print(&format!("{page}#{}", link.encode()));
    Ok(Status::Success)
}

pub fn require_mark(mark: &str, program: &Program) -> Result<(), Message> {
    let names = program.marks.iter().map(|(name, _)| name.as_str());
    if names.clone().any(|name| name == mark) {
        return Ok(());
    }
    let message = match nearest(mark, names) {
        Some(name) => Message::new("cli.misspelled_mark").with("word", name),
        None => Message::new("cli.no_mark"),
    };
    Err(message.with("mark", mark))
}
