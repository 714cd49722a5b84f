//! The process's own stdout and stderr.

use std::io::{self, BufWriter, ErrorKind, IsTerminal, StdoutLock, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use heaplab_api::console::{Excerpt, Terminal};
use heaplab_heap::flags::java::Stream;
use heaplab_heap::message::Message;

pub struct Streams {
    stdout: BufWriter<StdoutLock<'static>>,
    /// After the first failure nothing more is written to stdout.
    failure: Option<io::Error>,
}

impl Streams {
    pub fn new() -> Streams {
        Streams { stdout: BufWriter::new(io::stdout().lock()), failure: None }
    }

    /// A closed pipe, as in `heaplab run | head`, is no error. A full disk is.
    pub fn flush(&mut self) -> Result<(), Message> {
        self.attempt(|stdout| stdout.flush());
        match self.failure.as_ref().filter(|error| error.kind() != ErrorKind::BrokenPipe) {
            Some(error) => Err(Message::new("cli.unwritable").with("cause", error)),
            None => Ok(()),
        }
    }

    fn attempt(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        if self.is_open() {
            self.failure = write(&mut self.stdout).err();
        }
    }
}

impl Terminal for Streams {
    fn write_out(&mut self, line: &str) {
        self.attempt(|stdout| writeln!(stdout, "{line}"));
    }

    fn write_error(&mut self, line: &str) {
        self.write_bytes(Stream::Err, format!("{line}\n").as_bytes());
    }

    fn write_bytes(&mut self, stream: Stream, bytes: &[u8]) {
        if stream == Stream::Out {
            return self.attempt(|stdout| stdout.write_all(bytes));
        }
        // Keeps the two streams in order.
        self.show();
        // If stderr fails, there is nowhere left to say so.
        let _ = io::stderr().write_all(bytes);
    }

    fn write_note(&mut self, line: &str) {
        if io::stderr().is_terminal() {
            self.write_error(line);
        }
    }

    fn show(&mut self) {
        self.attempt(|stdout| stdout.flush());
    }

    fn draw(&mut self, Excerpt { line, before, within, after }: &Excerpt) {
        let caret = AnnotationKind::Primary.span(before.len()..before.len() + within.len());
        let snippet = Snippet::source(format!("{before}{within}{after}"));
        let snippet = snippet.line_start(*line as usize).annotation(caret);
        let report = [Group::with_level(Level::ERROR).element(snippet)];
        Renderer::plain().render(&report).lines().for_each(|row| self.write_error(row));
    }

    fn is_open(&self) -> bool {
        self.failure.is_none()
    }
}
