//! The scene language as its users meet it: text in, and a verdict or new text out.

mod catalogue;
mod claims;
mod gestures;
mod limits;
mod mistakes;
mod spelling;
mod statements;

use heaplab_scene::{Problem, Scene};

/// Runs a scene that has claims, all of them true.
#[track_caller]
fn holds(text: &str) -> Scene {
    let scene = Scene::check(text);
    let verdict = scene.verdict();
    let problems: Vec<_> = verdict.mistake.iter().chain(&verdict.failures).map(told).collect();
    assert!(problems.is_empty(), "{problems:#?} in\n{text}");
    assert!(verdict.claims > 0, "the scene claims nothing");
    scene
}

/// `line:column message suggestion`, in English.
fn told(problem: &Problem) -> String {
    let messages = std::iter::once(&problem.message).chain(&problem.suggestion);
    let words: Vec<_> = messages.map(catalogue::english).collect();
    format!("{}:{} {}", problem.span.line, problem.span.column, words.join(" "))
}
