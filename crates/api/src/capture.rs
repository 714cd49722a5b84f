//! A terminal that keeps the end of what it is shown.

use std::collections::VecDeque;

use heaplab_heap::flags::java::Stream;
use heaplab_heap::message::Message;
use heaplab_picture::Language;
use heaplab_picture::words::count;

use crate::console::Terminal;
use crate::run::Ran;

/// In bytes, for each stream.
const MAX_OUTPUT: usize = 1 << 20;

#[derive(Default)]
pub struct Capture {
    stdout: Tail,
    stderr: Tail,
    notes: Vec<String>,
}

impl Capture {
    pub fn into_ran(self, exit_code: u8, language: Language) -> Ran {
        let [stdout, stderr] = [self.stdout, self.stderr].map(|tail| tail.into_text(language));
        Ran { stdout, stderr, exit_code, notes: self.notes }
    }
}

impl Terminal for Capture {
    fn write_out(&mut self, line: &str) {
        self.stdout.push(format!("{line}\n").as_bytes());
    }

    fn write_error(&mut self, line: &str) {
        self.stderr.push(format!("{line}\n").as_bytes());
    }

    fn write_bytes(&mut self, stream: Stream, bytes: &[u8]) {
        match stream {
            Stream::Out => self.stdout.push(bytes),
            Stream::Err => self.stderr.push(bytes),
        }
    }

    fn write_note(&mut self, line: &str) {
        self.notes.push(line.to_string());
    }
}

/// The last whole lines that fit in [`MAX_OUTPUT`], or the end of a line that does not.
#[derive(Default)]
struct Tail {
    bytes: VecDeque<u8>,
    dropped_lines: u64,
    is_cut_in_line: bool,
}

impl Tail {
    fn push(&mut self, bytes: &[u8]) {
        self.bytes.extend(bytes);
        for byte in self.bytes.drain(..self.bytes.len().saturating_sub(MAX_OUTPUT)) {
            self.dropped_lines += u64::from(byte == b'\n');
            self.is_cut_in_line = byte != b'\n';
        }
    }

    fn into_text(mut self, language: Language) -> String {
        let mut text = &*String::from_utf8_lossy(self.bytes.make_contiguous());
        if self.is_cut_in_line {
            let rest = text.split_once('\n').map(|(_, rest)| rest).filter(|rest| !rest.is_empty());
            (text, self.dropped_lines) = (rest.unwrap_or(text), self.dropped_lines + 1);
        }
        if self.dropped_lines == 0 {
            return text.to_string();
        }
        let notice = Message::new("cli.output_cut").with("count", count(self.dropped_lines));
        format!("{}\n{text}", language.text(&notice))
    }
}
