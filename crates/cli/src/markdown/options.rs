//! The options that follow `# heaplab` on a block's first line.

use heaplab_api::diagnostics::suggest;
use heaplab_heap::message::Message;
use heaplab_picture::Language;
use heaplab_scene::{Problem, Program, Span};

use super::{Block, after_marker};

const WITH_VALUE: [&str; 4] = ["lang", "theme", "mark", "panels"];
const BARE: [&str; 3] = ["autoplay", "readonly", "predict"];
const THEMES: [&str; 2] = ["light", "dark"];
#[rustfmt::skip]
const PANELS: [&str; 11] = [
    "toolbar", "graph", "legend", "strip", "sentence", "timeline", "scene", "inspector", "queues",
    "log", "chart",
];

pub(super) fn is_known(option: &str) -> bool {
    BARE.contains(&option)
        || option.split_once('=').is_some_and(|(name, _)| WITH_VALUE.contains(&name))
}

/// `program` is the block's scene, or `None` if a mistake hides some of its marks.
pub fn mistakes(block: &Block, program: Option<&Program>) -> Vec<Problem> {
    let line = block.text.lines().next().unwrap_or_default();
    let Some(options) = after_marker(line, "#") else { return Vec::new() };
    let mut column = (line.chars().count() - options.chars().count()) as u32 + 1;
    let mut mistakes = Vec::new();
    for option in options.split(char::is_whitespace) {
        let span = Span { line: block.line, column, length: option.chars().count() as u32 };
        column += span.length + 1;
        if let Some((message, suggestion)) = fault(option, program) {
            mistakes.push(Problem { span, message, suggestion: Some(suggestion) });
        }
    }
    mistakes
}

/// What is wrong with an option, and a suggestion.
fn fault(option: &str, program: Option<&Program>) -> Option<(Message, Message)> {
    let (name, value) = option.split_once('=').map_or((option, None), |(a, b)| (a, Some(b)));
    let about = |key| Message::new(key).with("option", name);
    let like = |example: &str| Message::new("scene.hint.write_like").with("example", example);
    let among = |value: &str, choices: &[&str]| {
        let message = about("cli.bad_value").with("word", value);
        (!choices.contains(&value)).then(|| (message, suggest(value, choices)))
    };
    match (name, value) {
        ("", None) => None,
        (_, None) if BARE.contains(&name) => None,
        (_, Some(_)) if BARE.contains(&name) => Some((about("cli.needless_value"), like(name))),
        (_, None | Some("")) if WITH_VALUE.contains(&name) => {
            Some((about("cli.missing_value"), like(&format!("{name}=…"))))
        }
        ("lang", Some(tag)) if Language::from_tag(tag).is_some() => None,
        ("lang", Some(tag)) => among(tag, &Language::ALL.map(Language::tag)),
        ("theme", Some(theme)) => among(theme, &THEMES),
        ("panels", Some(panels)) => panels.split(',').find_map(|panel| among(panel, &PANELS)),
        ("mark", Some(mark)) => {
            let marks: Vec<&str> = program?.marks.iter().map(|(name, _)| name.as_str()).collect();
            let suggestion = match marks[..] {
                [] => Message::new("cli.add_mark").with("mark", mark),
                _ => suggest(mark, &marks),
            };
            let message = Message::new("cli.unknown_mark").with("mark", mark);
            (!marks.contains(&mark)).then_some((message, suggestion))
        }
        _ => Some((about("cli.unknown_option"), suggest(name, &[&WITH_VALUE[..], &BARE].concat()))),
    }
}
