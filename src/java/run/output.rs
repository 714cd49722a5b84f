//! The end of what a run has printed, in blocks, so that the page redraws only the last. Free of the DOM.

use std::collections::VecDeque;
use std::rc::Rc;

use heaplab_api::console::Terminal;
use heaplab_heap::flags::java::Stream;

/// In bytes, as are the next two.
pub const MAX_OUTPUT: usize = 1 << 20;
/// A block closes at the first end of a line past this size, or within a line at twice the size.
const BLOCK: usize = 4 << 10;
/// What a change of voice counts for, since each one is an element of the page.
const PIECE: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    Out,
    Err,
    /// What the reader typed.
    In,
}

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Block {
    /// Bytes, because a character may arrive in two writes.
    pub pieces: Vec<(Voice, Vec<u8>)>,
    size: usize,
}

#[derive(Default)]
pub struct Output {
    pub blocks: VecDeque<Rc<Block>>,
    /// How many blocks came before these.
    pub dropped: usize,
    /// Whether anything was added since this was last cleared.
    pub has_news: bool,
    size: usize,
}

impl Output {
    pub fn push(&mut self, voice: Voice, mut bytes: &[u8]) {
        while !bytes.is_empty() {
            let limit = bytes.len().min(BLOCK);
            let line = bytes[..limit].iter().position(|&byte| byte == b'\n');
            let mut end = line.map_or(limit, |at| at + 1);
            end += bytes[end..].iter().take(3).take_while(|&&byte| continues(byte)).count();
            self.push_part(voice, &bytes[..end]);
            bytes = &bytes[end..];
        }
    }

    pub fn append(&mut self, later: Output) {
        if later.dropped > 0 {
            let dropped = self.dropped + self.blocks.len() + later.dropped;
            *self = Output { dropped, ..later };
            return;
        }
        for (voice, bytes) in later.blocks.iter().flat_map(|block| &block.pieces) {
            self.push(*voice, bytes);
        }
    }

    fn push_part(&mut self, voice: Voice, part: &[u8]) {
        if self.blocks.back().is_none_or(|block| block.closes_before(part)) {
            self.blocks.push_back(Rc::default());
        }
        let Some(block) = self.blocks.back_mut().map(Rc::make_mut) else { return };
        let mut size = part.len();
        match block.pieces.last_mut() {
            Some((last, bytes)) if *last == voice => bytes.extend(part),
            _ => {
                block.pieces.push((voice, part.to_vec()));
                size += PIECE;
            }
        }
        block.size += size;
        (self.size, self.has_news) = (self.size + size, true);
        while self.size > MAX_OUTPUT
            && let Some(oldest) = self.blocks.pop_front()
        {
            (self.size, self.dropped) = (self.size - oldest.size, self.dropped + 1);
        }
    }
}

impl Block {
    fn closes_before(&self, part: &[u8]) -> bool {
        let ends_line = self.pieces.last().is_some_and(|(_, bytes)| bytes.ends_with(b"\n"));
        match self.size / BLOCK {
            0 => false,
            1 => ends_line,
            2 => !continues(part[0]),
            _ => true,
        }
    }
}

/// Whether UTF-8 has this byte only inside a character.
fn continues(byte: u8) -> bool {
    byte & 0xc0 == 0x80
}

/// Heaplab's own lines are left out: the page words them itself, in whatever language it has by then.
impl Terminal for Output {
    fn write_bytes(&mut self, stream: Stream, bytes: &[u8]) {
        self.push(if stream == Stream::Out { Voice::Out } else { Voice::Err }, bytes);
    }

    fn write_out(&mut self, _: &str) {}

    fn write_error(&mut self, _: &str) {}

    fn write_note(&mut self, _: &str) {}
}
