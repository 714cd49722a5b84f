//! All output goes through here, so that a reader's text can never command the terminal. Only
//! what a Java program prints is passed on as it is, as `java` would.

use heaplab_heap::flags::java::Stream;
use heaplab_heap::message::Message;
use heaplab_picture::Language;
use heaplab_picture::words::Piece;

use crate::status::Status;

/// Where lines end up. They arrive already safe to print.
pub trait Terminal {
    fn write_out(&mut self, line: &str);

    fn write_error(&mut self, line: &str);

    /// What a Java program, or the JVM, prints.
    fn write_bytes(&mut self, stream: Stream, bytes: &[u8]);

    /// A line about a Java run that `java` would not print, so it must stay out of a piped stderr.
    fn write_note(&mut self, line: &str);

    /// Lets out what has been held back.
    fn show(&mut self) {}

    /// Shows on stderr where in its line a problem lies, if this terminal can.
    fn draw(&mut self, _excerpt: &Excerpt) {}

    /// Whether anyone still reads stdout.
    fn is_open(&self) -> bool {
        true
    }
}

/// A line before, within and after a problem's span.
pub struct Excerpt {
    pub line: u32,
    pub before: String,
    pub within: String,
    pub after: String,
}

pub struct Console<'a> {
    pub language: Language,
    terminal: &'a mut dyn Terminal,
}

impl<'a> Console<'a> {
    pub fn new(language: Language, terminal: &'a mut dyn Terminal) -> Console<'a> {
        Console { language, terminal }
    }

    /// A line on stdout.
    pub fn print(&mut self, line: &str) {
        self.terminal.write_out(&printable(line));
    }

    /// A line on stderr.
    pub fn complain(&mut self, line: &str) {
        self.terminal.write_error(&printable(line));
    }

    pub fn refuse(&mut self, why: &Message) -> Status {
        self.complain(&with_backticks(&self.language.pieces(why)));
        Status::Error
    }

    pub(crate) fn pass_on(&mut self, stream: Stream, bytes: &[u8]) {
        self.terminal.write_bytes(stream, bytes);
    }

    /// Turns all that `write` writes into notes.
    pub(crate) fn as_notes<T>(&mut self, write: impl FnOnce(&mut Console) -> T) -> T {
        write(&mut Console::new(self.language, &mut Notes(self.terminal)))
    }

    pub fn flush(&mut self) {
        self.terminal.show();
    }

    pub(crate) fn draw(&mut self, excerpt: &Excerpt) {
        self.terminal.draw(excerpt);
    }

    pub fn is_open(&self) -> bool {
        self.terminal.is_open()
    }
}

struct Notes<'a>(&'a mut dyn Terminal);

impl Terminal for Notes<'_> {
    fn write_out(&mut self, line: &str) {
        self.0.write_note(line);
    }

    fn write_error(&mut self, line: &str) {
        self.0.write_note(line);
    }

    fn write_bytes(&mut self, stream: Stream, bytes: &[u8]) {
        self.0.write_bytes(stream, bytes);
    }

    fn write_note(&mut self, line: &str) {
        self.0.write_note(line);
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
