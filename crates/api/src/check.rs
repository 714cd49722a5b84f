//! Checks a text's claims.

use heaplab_picture::Language;
use heaplab_scene::{Problem, Scene};
use serde::Serialize;

use crate::console::with_backticks;
use crate::diagnostics::with_suggestion;
use crate::text::scene_of;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Checked {
    /// How many claims were checked. One in a loop counts in each round.
    pub claims: u32,
    /// The false claims, once for each line, and then the mistake or limit that stopped the run.
    pub failures: Vec<Failure>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Failure {
    pub line: u32,
    pub column: u32,
    pub message: String,
}

pub fn check(text: &str, language: Language) -> Checked {
    let failure = |problem: &Problem| Failure {
        line: problem.span.line,
        column: problem.span.column,
        message: with_backticks(&language.pieces(&with_suggestion(problem))),
    };
    let scene = match scene_of(text) {
        Ok((text, _)) => Scene::check(text),
        Err(problem) => return Checked { claims: 0, failures: vec![failure(&problem)] },
    };
    let verdict = scene.verdict();
    Checked {
        claims: u32::try_from(verdict.claims).unwrap_or(u32::MAX),
        failures: verdict.failures.iter().chain(&verdict.mistake).map(failure).collect(),
    }
}
