//! What `heaplab run` prints, as text or as JSON. Either is written as the run goes, so that a long
//! run takes no more memory than a short one.

use heaplab_heap::jdk::Jdk;
use heaplab_heap::log::Line;
use heaplab_picture::narration::Sentence;
use heaplab_picture::{Language, words};
use heaplab_scene::{Problem, Verdict};
use heaplab_timeline::moment::Story;
use serde_json::{Value, json};

use crate::commands::check::print_score;
use crate::console::{Console, with_backticks};
use crate::source::Source;

pub enum Transcript {
    Text,
    /// The latest step waits until it is known whether a comma follows it.
    Json {
        latest: Option<Value>,
    },
}

impl Transcript {
    pub fn new(is_json: bool) -> Transcript {
        if is_json { Transcript::Json { latest: None } } else { Transcript::Text }
    }

    /// All that is printed of a run whose JVM would not start.
    pub fn refuse(&self, refusal: &Problem, console: &mut Console) {
        if let Transcript::Json { .. } = self {
            let mistake = problem(refusal, console.language);
            let run = json!({ "steps": [], "claims": 0, "failures": [], "mistake": mistake });
            console.print(&run.to_string());
        }
    }

    pub fn open(&self, jdk: Jdk, console: &mut Console) {
        if let Transcript::Json { .. } = self {
            console.print(&format!(r#"{{"jdk":{jdk},"steps":["#));
        }
    }

    /// `log` is what the JVM logged during this step.
    pub fn step(
        &mut self,
        story: &Story,
        sentence: &Sentence,
        log: &[Line],
        console: &mut Console,
    ) {
        let line = story.step.position.line;
        match self {
            Transcript::Text => {
                let number = if line == 0 { String::new() } else { line.to_string() };
                let margin = if story.caption.is_some() { '>' } else { '|' };
                let lead = sentence.lead.as_deref().unwrap_or_default();
                let words = with_backticks(&sentence.pieces);
                console.print(&format!("{number:>4} {margin} {lead}{words}"));
                log.iter().for_each(|line| console.print(&line.to_string()));
            }
            Transcript::Json { latest } => {
                let step = json!({
                    "line": line,
                    "phase": words::phase(story.step.phase).key.trim_start_matches("phase."),
                    "caption": story.caption.is_some(),
                    "text": sentence.text(),
                    "log": strings(log),
                });
                if let Some(previous) = latest.replace(step) {
                    console.print(&format!("{previous},"));
                }
            }
        }
    }

    /// Follows the last step. `log` is what the JVM logs as it exits.
    pub fn exit(&mut self, log: &[Line], console: &mut Console) {
        match self {
            Transcript::Text => log.iter().for_each(|line| console.print(&line.to_string())),
            Transcript::Json { latest } => {
                latest.take().into_iter().for_each(|last| console.print(&last.to_string()));
                console.print(&format!(r#"],"exitLog":{},"#, strings(log)));
            }
        }
    }

    pub fn close(self, source: &Source, verdict: &Verdict, console: &mut Console) {
        match self {
            Transcript::Text if verdict.claims == 0 => {}
            Transcript::Text => print_score(source, verdict, console),
            Transcript::Json { .. } => {
                let (claims, describe) = (verdict.claims, |p| problem(p, console.language));
                let failures = Value::from_iter(verdict.failures.iter().map(describe));
                let mistake = Value::from(verdict.mistake.as_ref().map(describe));
                let end =
                    format!(r#""claims":{claims},"failures":{failures},"mistake":{mistake}}}"#);
                console.print(&end);
            }
        }
    }
}

fn strings(log: &[Line]) -> Value {
    log.iter().map(Line::to_string).collect()
}

fn problem(problem: &Problem, language: Language) -> Value {
    json!({
        "line": problem.span.line,
        "column": problem.span.column,
        "message": language.text(&problem.message),
        "suggestion": problem.suggestion.as_ref().map(|suggestion| language.text(suggestion)),
    })
}
