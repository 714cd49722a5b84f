//! `heaplab run`.

mod settings;
mod transcript;

use std::path::PathBuf;
use std::rc::Rc;

use encoding_rs::Encoding;
use heaplab_heap::jdk::Jdk;
use heaplab_heap::log::Log;
use heaplab_heap::message::Message;
use heaplab_heap::space::SpaceId;
use heaplab_picture::narration::{Sentence, caption};
use heaplab_scene::{MAX_MEMORY, Scene, lines};
use heaplab_timeline::{Advance, Machine, Narrator, Stepper};

use crate::console::Console;
use crate::diagnostics::Diagnostics;
use crate::source::Source;
use crate::status::Status;
use transcript::Transcript;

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
    let source = Source::read(path, encoding)?;
    let mut transcript = Transcript::new(arguments.json);
    let program = match settings::apply(arguments, &source, console) {
        Ok(program) => program,
        Err(refusal) => {
            transcript.refuse(&refusal, console);
            return Ok(Status::of_mistake(&refusal));
        }
    };
    let mut stepper = Stepper::new(Scene::new(Rc::new(program), MAX_MEMORY));
    narrate(&mut stepper, &source, &mut transcript, console);
    let verdict = stepper.machine().verdict();
    let status = Diagnostics::new(&source).verdict(verdict, console);
    transcript.close(&source, verdict, console);
    Ok(status)
}

fn narrate(
    stepper: &mut Stepper<Scene>,
    source: &Source,
    transcript: &mut Transcript,
    console: &mut Console,
) {
    let (language, config) = (console.language, stepper.machine().heap().config());
    let lines: Vec<&str> = lines(&source.text).collect();
    let mut log = Log::new(config);
    transcript.open(config.jdk, console);

    let (mut logged, mut pauses) = (log.opening(), 0);
    let mut narrator = Narrator::default();
    while console.is_open() {
        let mut story = narrator.story(stepper);
        if story.caption.is_some() {
            let below = &lines[story.step.position.line as usize..];
            story.caption = caption::translation(below, language).map(Rc::from).or(story.caption);
        }
        if stepper.pause_count() > pauses {
            pauses = stepper.pause_count();
            logged.extend(story.last_pause.iter().flat_map(|pause| log.pause(pause)));
        }
        transcript.step(&story, &Sentence::of(&story, language, false), &logged, console);
        logged.clear();

        // The scene's own limit on work bounds the run.
        let mut budget = u64::MAX;
        if stepper.advance(&mut budget) != Advance::Stepped {
            break;
        }
    }
    let heap = stepper.machine().heap();
    let (usage, from) = (heap.generations().usage(), heap.generations().from());
    transcript.exit(&log.exit(&usage, from == SpaceId::S0, heap.collector().clock()), console);
}

fn jdk(number: &str) -> Result<Jdk, &'static str> {
    let number = if number == "1.8" { "8" } else { number };
    number.parse().ok().and_then(Jdk::from_number).ok_or("use 8, 17, 21 or 25")
}
