//! Shows a scene's problems on stderr, each with its place and its line.

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use heaplab_heap::message::Message;
use heaplab_scene::{Problem, Verdict, lines};

use crate::console::{Console, printable, with_backticks};
use crate::source::Source;
use crate::status::Status;

/// Of a longer line, only this many characters on each side of the problem's start are shown.
const CONTEXT: usize = 100;

pub struct Diagnostics<'a> {
    name: &'a str,
    lines: Vec<&'a str>,
}

impl<'a> Diagnostics<'a> {
    pub fn new(source: &'a Source) -> Diagnostics<'a> {
        Diagnostics { name: &source.name, lines: lines(&source.text).collect() }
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

    fn show(&self, heading: &'static str, problem: &Problem, console: &mut Console) {
        let (language, span) = (console.language, problem.span);
        let line = self.lines.get(span.line as usize - 1).copied().unwrap_or_default();
        let [before, within, after] = excerpt(line, span.column as usize - 1, span.length as usize);
        let heading = (Message::new(heading).with("file", self.name))
            .with("line", span.line)
            .with("column", span.column)
            .with("text", &within)
            .with("message", with_backticks(&language.pieces(&problem.message)));
        console.complain(&language.text(&heading));

        let caret = AnnotationKind::Primary.span(before.len()..before.len() + within.len());
        let snippet = Snippet::source(before + &within + &after).line_start(span.line as usize);
        let report = [Group::with_level(Level::ERROR).element(snippet.annotation(caret))];
        for row in Renderer::plain().render(&report).lines() {
            console.complain(row);
        }
        if let Some(suggestion) = &problem.suggestion {
            let help = Message::new("cli.help")
                .with("message", with_backticks(&language.pieces(suggestion)));
            console.complain(&language.text(&help));
        }
    }
}

/// The line before, within and after a span of characters, as it will be printed.
fn excerpt(line: &str, start: usize, length: usize) -> [String; 3] {
    let end = start + length.min(CONTEXT);
    [start.saturating_sub(CONTEXT)..start, start..end, end..start + CONTEXT]
        .map(|range| printable(&line.chars().take(range.end).skip(range.start).collect::<String>()))
}
