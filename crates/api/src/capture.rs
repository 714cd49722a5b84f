//! A terminal that keeps the end of what it is shown.

use std::collections::VecDeque;

use heaplab_heap::message::Message;
use heaplab_picture::Language;
use heaplab_picture::words::count;

use crate::console::Terminal;

/// In bytes, for each stream.
const MAX_OUTPUT: usize = 1 << 20;

#[derive(Default)]
pub struct Capture {
    pub stdout: Tail,
    pub stderr: Tail,
}

impl Terminal for Capture {
    fn write_out(&mut self, line: &str) {
        self.stdout.push(line);
    }

    fn write_error(&mut self, line: &str) {
        self.stderr.push(line);
    }
}

/// The last whole lines that fit in [`MAX_OUTPUT`].
#[derive(Default)]
pub struct Tail {
    lines: VecDeque<String>,
    bytes: usize,
    dropped: u64,
}

impl Tail {
    fn push(&mut self, line: &str) {
        self.bytes += line.len() + 1;
        self.lines.push_back(format!("{line}\n"));
        while self.bytes > MAX_OUTPUT
            && let Some(oldest) = self.lines.pop_front()
        {
            self.bytes -= oldest.len();
            self.dropped += 1;
        }
    }

    pub fn into_text(mut self, language: Language) -> String {
        if self.dropped > 0 {
            let notice = Message::new("cli.output_cut").with("count", count(self.dropped));
            self.lines.push_front(language.text(&notice) + "\n");
        }
        self.lines.into_iter().collect()
    }
}
