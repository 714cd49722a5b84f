//! Source in, and a compact tree or the problems out.

mod errors;
mod grammar;
mod limits;
mod tokens;

use heaplab_javac::parse;

/// The tree, or else each problem as its key, its line and the text that it points at.
fn outcome(source: &str) -> String {
    let parsed = parse(source);
    let tree = parsed.tree.to_string();
    let problems = parsed.problems.iter().map(|problem| {
        let key = problem.message.key.trim_start_matches("syntax.");
        let line = source[..problem.span.start as usize].split('\n').count();
        format!("{key}@{line}`{}`", problem.span.text(source))
    });
    if parsed.problems.is_empty() { tree } else { problems.collect::<Vec<_>>().join(" ") }
}

#[track_caller]
fn check(source: &str, expected: &str) {
    assert_eq!(outcome(source), expected, "{source}");
}

#[track_caller]
fn check_value(expression: &str, expected: &str) {
    let outcome = outcome(&format!("return {expression};"));
    let value = outcome.strip_prefix("(return ").and_then(|rest| rest.strip_suffix(')'));
    assert_eq!(value.unwrap_or(&outcome), expected, "{expression}");
}
