//! Shows a scene's problems on stderr, each with its place and its line.

use std::borrow::Cow;

use heaplab_heap::message::{Argument, Message, nearest};
use heaplab_picture::words::count;
use heaplab_scene::{Problem, Span, Verdict, lines};

use crate::console::{Console, Excerpt, printable, with_backticks};
use crate::status::Status;
use crate::text::Text;

/// Of a longer line, only this many characters on each side of the problem's start are shown.
const CONTEXT: usize = 100;

pub struct Diagnostics<'a> {
    name: Cow<'a, str>,
    lines: Vec<&'a str>,
}

impl<'a> Diagnostics<'a> {
    pub fn new(text: impl Into<Text<'a>>) -> Diagnostics<'a> {
        let Text { name, content } = text.into();
        Diagnostics { name, lines: lines(content).collect() }
    }

    pub fn verdict(&self, verdict: &Verdict, console: &mut Console) -> Status {
        for failure in &verdict.failures {
            self.show("cli.false_claim", failure, console);
        }
        match &verdict.mistake {
            Some(mistake) => self.mistake(mistake, console),
            None if verdict.false_claims > 0 => Status::Failure,
            None => Status::Success,
        }
    }

    pub fn mistake(&self, mistake: &Problem, console: &mut Console) -> Status {
        self.show("cli.mistake", mistake, console);
        Status::of_mistake(mistake)
    }

    pub fn remarks(&self, remarks: &[Problem], console: &mut Console) {
        for remark in remarks {
            self.show("cli.remark", remark, console);
        }
    }

    pub(crate) fn show(&self, heading: &'static str, problem: &Problem, console: &mut Console) {
        let (language, span) = (console.language, problem.span);
        let line = self.lines.get(span.line as usize - 1).copied().unwrap_or_default();
        let excerpt = excerpt(line, span);
        let heading = (Message::new(heading).with("file", &self.name))
            .with("line", span.line)
            .with("column", span.column)
            .with("text", &excerpt.within)
            .with("message", with_backticks(&language.pieces(&problem.message)));
        console.complain(&language.text(&heading));
        console.draw(&excerpt);
        if let Some(suggestion) = &problem.suggestion {
            let help = Message::new("cli.help")
                .with("message", with_backticks(&language.pieces(suggestion)));
            console.complain(&language.text(&help));
        }
    }
}

fn excerpt(line: &str, span: Span) -> Excerpt {
    let start = span.column as usize - 1;
    let end = start + (span.length as usize).min(CONTEXT);
    let [before, within, after] =
        [start.saturating_sub(CONTEXT)..start, start..end, end..start + CONTEXT].map(|range| {
            printable(&line.chars().take(range.end).skip(range.start).collect::<String>())
        });
    Excerpt { line: span.line, before, within, after }
}

/// The choice that `word` most likely misspells, or else all of them.
pub fn suggest(word: &str, choices: &[&str]) -> Message {
    if let Some(meant) = nearest(word, choices.iter().copied()) {
        return Message::new("scene.hint.did_you_mean").with("word", meant);
    }
    let choices = choices.iter().map(|&choice| Argument::Text(choice.into())).collect();
    Message::new("cli.choices").with_argument("words", Argument::List(choices))
}

/// A problem's message and its suggestion, for where there is room for only one line.
pub fn with_suggestion(problem: &Problem) -> Message {
    let Some(suggestion) = &problem.suggestion else { return problem.message.clone() };
    (Message::new("cli.suggesting").with_phrase("message", problem.message.clone()))
        .with_phrase("suggestion", suggestion.clone())
}

/// A scene that stopped at a mistake has no score, since some of its claims never ran.
pub fn print_score(name: &str, verdict: &Verdict, console: &mut Console) {
    if verdict.mistake.is_some() {
        return;
    }
    let key = if verdict.claims == 0 { "cli.no_claims" } else { "cli.checked" };
    let score = (Message::new(key).with("file", name))
        .with("claims", count(verdict.claims - verdict.false_claims))
        .with("count", count(verdict.claims));
    console.print(&console.language.text(&score));
}
