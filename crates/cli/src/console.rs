//! All output goes through here, so that a reader's text can never command the terminal.

use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};

use heaplab_heap::message::Message;
use heaplab_picture::Language;
use heaplab_picture::words::Piece;

use crate::status::Status;

pub struct Console {
    pub language: Language,
    stdout: BufWriter<StdoutLock<'static>>,
    /// After the first failure nothing more is written to stdout.
    failure: Option<io::Error>,
}

impl Console {
    pub fn new(language: Language) -> Console {
        Console { language, stdout: BufWriter::new(io::stdout().lock()), failure: None }
    }

    /// A line on stdout.
    pub fn print(&mut self, line: &str) {
        self.attempt(|stdout| writeln!(stdout, "{}", printable(line)));
    }

    /// A line on stderr, in order with those on stdout.
    pub fn complain(&mut self, line: &str) {
        self.attempt(|stdout| stdout.flush());
        // If stderr fails, there is nowhere left to say so.
        let _ = io::stderr().write_all((printable(line) + "\n").as_bytes());
    }

    pub fn refuse(&mut self, why: &Message) -> Status {
        self.complain(&with_backticks(&self.language.pieces(why)));
        Status::Error
    }

    /// Whether anyone still reads stdout.
    pub fn is_open(&self) -> bool {
        self.failure.is_none()
    }

    /// A closed pipe, as in `heaplab run | head`, is no error. A full disk is.
    pub fn close(mut self) -> Status {
        self.attempt(|stdout| stdout.flush());
        match self.failure.as_ref().filter(|error| error.kind() != ErrorKind::BrokenPipe) {
            Some(error) => self.refuse(&Message::new("cli.unwritable").with("cause", error)),
            None => Status::Success,
        }
    }

    fn attempt(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        if self.is_open() {
            self.failure = write(&mut self.stdout).err();
        }
    }
}

/// A terminal has one typeface, so code is set off by backticks.
pub fn with_backticks(pieces: &[Piece]) -> String {
    let written = |piece: &Piece| match piece {
        Piece::Code(code) => format!("`{code}`"),
        Piece::Text(text) | Piece::Object(text) => text.clone(),
    };
    pieces.iter().map(written).collect()
}

/// Spells out control characters, and those that reorder text, as `\u001b`. JSON reads that form
/// too, so a line of JSON keeps its meaning.
pub fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders || (character.is_control() && character != '\t') {
            shown += &format!("\\u{:04x}", u32::from(character));
        } else {
            shown.push(character);
        }
    }
    shown
}
