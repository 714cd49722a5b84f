//! Runs a scene, telling each step.

mod settings;
mod transcript;

use std::rc::Rc;

use heaplab_heap::jdk::Jdk;
use heaplab_heap::log::Log;
use heaplab_heap::message::Message;
use heaplab_heap::space::SpaceId;
use heaplab_picture::Language;
use heaplab_picture::narration::{Sentence, caption};
use heaplab_scene::{MAX_MEMORY, Scene, lines};
use heaplab_timeline::{Advance, Machine, Narrator, Stepper};
use serde::Serialize;

use crate::capture::Capture;
use crate::console::Console;
use crate::diagnostics::Diagnostics;
use crate::status::Status;
use crate::text::Text;
pub use transcript::{Prose, Transcript};

#[derive(Clone, Debug, Default)]
pub struct RunOptions {
    /// Replaces the scene's `jdk` line.
    pub jdk: Option<u32>,
    /// Replaces all of the scene's `flags` lines, even when it is empty.
    pub flags: Option<String>,
    pub language: Language,
    /// This and the rest are for Java.
    pub main: Option<String>,
    pub arguments: Vec<String>,
    pub stdin: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Ran {
    pub stdout: String,
    pub stderr: String,
    pub exit_code: u8,
    /// What Heaplab has to say about a Java run, and `java` would not print.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
}

impl RunOptions {
    pub(crate) fn checked_jdk(&self, console: &mut Console) -> Result<Option<Jdk>, Status> {
        let jdk = self.jdk.map(|number| Jdk::from_number(number.into()).ok_or(number)).transpose();
        jdk.map_err(|number| console.refuse(&Message::new("cli.no_jdk").with("number", number)))
    }
}

/// What `heaplab run -` prints and returns for a scene. Of each stream, the last 1 MB is kept.
///
/// Java takes a [`RecordedRun`](crate::java::RecordedRun), since it needs the library and may not end.
pub fn run(text: &str, options: &RunOptions) -> Ran {
    let mut capture = Capture::default();
    let console = &mut Console::new(options.language, &mut capture);
    let (text, flags) = (Text::new("<stdin>", text), options.flags.as_deref());
    let status = match options.checked_jdk(console) {
        Ok(jdk) => narrate(text, jdk, flags, &mut Prose, console),
        Err(status) => status,
    };
    capture.into_ran(status as u8, options.language)
}

/// Tells the run to `transcript` as it goes, and its problems to stderr.
pub fn narrate(
    text: Text,
    jdk: Option<Jdk>,
    flags: Option<&str>,
    transcript: &mut dyn Transcript,
    console: &mut Console,
) -> Status {
    let scene = text.scene().inspect_err(|mistake| {
        Diagnostics::new(text.clone()).mistake(mistake, console);
    });
    let ready = scene.and_then(|text| Ok((settings::apply(&text, jdk, flags, console)?, text)));
    let (program, text) = match ready {
        Ok(ready) => ready,
        Err(refusal) => {
            transcript.refuse(&refusal, console);
            return Status::of_mistake(&refusal);
        }
    };
    let mut stepper = Stepper::new(Scene::new(Rc::new(program), MAX_MEMORY));
    tell_steps(&mut stepper, text.content, transcript, console);
    let verdict = stepper.machine().verdict();
    let status = Diagnostics::new(text.clone()).verdict(verdict, console);
    transcript.close(&text.name, verdict, console);
    status
}

fn tell_steps(
    stepper: &mut Stepper<Scene>,
    text: &str,
    transcript: &mut dyn Transcript,
    console: &mut Console,
) {
    let (language, config) = (console.language, stepper.machine().heap().config());
    let lines: Vec<&str> = lines(text).collect();
    let mut log = Log::new(config);
    transcript.open(config.jdk, console);

    let (mut logged, mut pauses) = (log.opening(), 0);
    let mut narrator = Narrator::default();
    while console.is_open() {
        let mut story = narrator.story(stepper);
        caption::translate(&mut story, lines.iter().copied(), language);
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
    let mut summary = log.exit(&usage, from == SpaceId::S0, heap.collector().clock());
    // A scene that a mistake stopped never exits, and the summary would bury the mistake.
    if stepper.machine().verdict().mistake.is_some() {
        summary.clear();
    }
    transcript.exit(&summary, console);
}
