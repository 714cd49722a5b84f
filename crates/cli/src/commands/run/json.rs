//! What `heaplab run --json` prints.

use heaplab_api::Transcript;
use heaplab_heap::jdk::Jdk;
use heaplab_heap::log::Line;
use heaplab_picture::narration::Sentence;
use heaplab_picture::{Language, words};
use heaplab_scene::{Problem, Verdict};
use heaplab_timeline::moment::Story;
use serde_json::{Value, json};

use crate::console::Console;

#[derive(Default)]
pub struct Json {
    /// The latest step waits until it is known whether a comma follows it.
    latest: Option<Value>,
}

impl Transcript for Json {
    fn refuse(&mut self, refusal: &Problem, console: &mut Console) {
        let mistake = problem(refusal, console.language);
        let run = json!({ "steps": [], "claims": 0, "failures": [], "mistake": mistake });
        console.print(&run.to_string());
    }

    fn open(&mut self, jdk: Jdk, console: &mut Console) {
        console.print(&format!(r#"{{"jdk":{jdk},"steps":["#));
    }

    fn step(&mut self, story: &Story, sentence: &Sentence, log: &[Line], console: &mut Console) {
        let step = json!({
            "line": story.step.position.line,
            "phase": words::phase(story.step.phase).key.trim_start_matches("phase."),
            "caption": story.caption.is_some(),
            "text": sentence.text(),
            "log": strings(log),
        });
        if let Some(previous) = self.latest.replace(step) {
            console.print(&format!("{previous},"));
        }
    }

    fn exit(&mut self, log: &[Line], console: &mut Console) {
        self.latest.take().into_iter().for_each(|last| console.print(&last.to_string()));
        console.print(&format!(r#"],"exitLog":{},"#, strings(log)));
    }

    fn close(&mut self, _name: &str, verdict: &Verdict, console: &mut Console) {
        let (claims, describe) = (verdict.claims, |p| problem(p, console.language));
        let failures = Value::from_iter(verdict.failures.iter().map(describe));
        let mistake = Value::from(verdict.mistake.as_ref().map(describe));
        console.print(&format!(r#""claims":{claims},"failures":{failures},"mistake":{mistake}}}"#));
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
