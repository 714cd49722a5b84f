//! `heaplab render`.

mod fonts;
mod output;
mod pixels;

use std::path::PathBuf;
use std::rc::Rc;

use encoding_rs::Encoding;
use heaplab_export::{Options, Panel, Recorder, Subject, Theme};
use heaplab_heap::message::Message;
use heaplab_picture::graph::Layout;
use heaplab_scene::{MAX_MEMORY, Program, Scene, lines};
use heaplab_timeline::Goal;

use super::link::require_mark;
use crate::console::Console;
use crate::diagnostics::Diagnostics;
use crate::source::Source;
use crate::status::Status;
use output::{Format, Output};

#[derive(clap::Args)]
pub struct Arguments {
    /// A scene, or - for stdin
    file: PathBuf,

    /// The picture to write: .svg or .png for one moment, .gif for the run
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,

    /// Show this `mark` of the scene and not its end. A GIF starts there
    #[arg(long, value_name = "NAME")]
    mark: Option<String>,

    /// Show before, during and after the last collection, or the last before the mark
    #[arg(long)]
    strip: bool,

    /// light or dark
    #[arg(long, value_name = "NAME", default_value = "light", value_parser = theme)]
    theme: Theme,

    /// The width in CSS pixels, from 320 to 4000. The height follows
    #[arg(long, value_name = "N", default_value_t = Options::WIDTH)]
    #[arg(value_parser = clap::value_parser!(u32).range(320..=4000))]
    width: u32,

    /// The pixels of a PNG or a GIF for each CSS pixel, from 0.25 to 8
    #[arg(long, value_name = "N", default_value = "2", value_parser = scale)]
    scale: f32,

    /// The views to show, from top to bottom, out of graph, strip, sentence, log and chart
    #[arg(long, value_name = "LIST", default_value = "graph,strip,sentence")]
    #[arg(value_delimiter = ',', value_parser = panel)]
    panels: Vec<Panel>,
}

pub fn render(
    arguments: &Arguments,
    encoding: &'static Encoding,
    console: &mut Console,
) -> Result<Status, Message> {
    let format = Format::of(&arguments.output)?;
    if arguments.strip && format == Format::Gif {
        return Err(Message::new("export.strip_is_still"));
    }
    let source = Source::read(&arguments.file, encoding)?;
    let output = Output::prepare(&arguments.output)?;
    let program = Rc::new(Program::parse(&source.text));
    let (subject, options) = (arguments.subject(format, &program), arguments.options(console));
    let lines: Vec<&str> = lines(&source.text).collect();
    let scene = Scene::new(program.clone(), MAX_MEMORY);
    let mut recorder = Recorder::new(scene, &lines, subject, Layout::default(), &options);
    let reel = recorder.finish();

    let verdict = recorder.ending().expect("the recorder ran the scene to its end").verdict();
    let status = Diagnostics::new(&source).verdict(verdict, console);
    if verdict.mistake.is_some() {
        return Ok(status);
    }
    if let Some(mark) = &arguments.mark {
        require_mark(mark, &program).map_err(|why| why.with("file", &source.name))?;
    }
    let reel = reel?;
    output.write(&match format {
        Format::Svg => reel.image().svg.into_bytes(),
        Format::Png => pixels::png(&reel.image(), arguments.scale)?,
        Format::Gif => pixels::gif(&reel, arguments.scale, options.theme)?,
    })?;
    if let Some(note) = reel.omission() {
        console.complain(&options.language.text(&note));
    }
    Ok(status)
}

impl Arguments {
    fn subject(&self, format: Format, program: &Program) -> Subject {
        let mark = self.mark.as_ref().and_then(|mark| program.mark_line(mark)).map(Goal::after);
        let start = program.opening_line().map(Goal::after);
        match format {
            Format::Gif => Subject::Run(mark.or(start).unwrap_or(Goal::Step(0))),
            _ if self.strip => Subject::Collection(mark.unwrap_or(Goal::End)),
            _ => Subject::Moment(mark.unwrap_or(Goal::End)),
        }
    }

    fn options(&self, console: &Console) -> Options {
        let mut panels = Vec::new();
        for &panel in &self.panels {
            if !panels.contains(&panel) {
                panels.push(panel);
            }
        }
        let (language, theme, width) = (console.language, self.theme, self.width);
        Options { language, theme, width, panels, predict: false }
    }
}

fn theme(name: &str) -> Result<Theme, &'static str> {
    match name {
        "light" => Ok(Theme::Light),
        "dark" => Ok(Theme::Dark),
        _ => Err("use light or dark"),
    }
}

fn scale(number: &str) -> Result<f32, &'static str> {
    let scale = number.parse().ok().filter(|scale| (0.25..=8.0).contains(scale));
    scale.ok_or("use a number from 0.25 to 8")
}

fn panel(name: &str) -> Result<Panel, String> {
    Panel::from_name(name).ok_or_else(|| format!("use {}", Panel::ALL.map(Panel::name).join(", ")))
}
