//! Unicode escapes, which are translated before anything else is read (JLS 3.3).

use std::borrow::Cow;

use heaplab_heap::message::Message;

use crate::Span;
use crate::problem::Problems;

/// The source with its escapes translated, and the way back.
pub struct Translated<'a> {
    pub text: Cow<'a, str>,
    /// The offset just past each escape, in `text` and in the source.
    ends: Vec<(usize, usize)>,
    /// A `str` cannot hold half a surrogate pair, so `text` has U+FFFD at these offsets.
    surrogates: Vec<(usize, u16)>,
}

impl<'a> Translated<'a> {
    pub fn new(source: &'a str, problems: &mut Problems) -> Translated<'a> {
        let (mut text, mut ends, mut surrogates) = (String::new(), Vec::new(), Vec::new());
        let (mut copied, mut at) = (0, 0);
        while let Some(distance) = source[at..].find('\\') {
            let start = at + distance;
            at = start + 1;
            if !source[at..].starts_with('u') {
                at += usize::from(source[at..].starts_with('\\'));
                continue;
            }
            let Some((unit, length)) = escape(&source[start..]) else {
                let span = Span { start: start as u32, end: start as u32 + 2 };
                let fix = Message::new("syntax.fix.backslash");
                problems.report(span, Message::new("syntax.bad_unicode_escape"), fix);
                continue;
            };
            text.push_str(&source[copied..start]);
            at = start + length;
            let (next, next_length) = escape(&source[at..]).unwrap_or((0, 0));
            if let Some(Ok(character)) = char::decode_utf16([unit, next]).next() {
                text.push(character);
                at += next_length * (character.len_utf16() - 1);
            } else {
                surrogates.push((text.len(), unit));
                text.push(char::REPLACEMENT_CHARACTER);
            }
            ends.push((text.len(), at));
            copied = at;
        }
        let text = if copied == 0 { source.into() } else { (text + &source[copied..]).into() };
        Translated { text, ends, surrogates }
    }

    pub fn span(&self, start: usize, end: usize) -> Span {
        Span { start: self.source_offset(start), end: self.source_offset(end) }
    }

    fn source_offset(&self, offset: usize) -> u32 {
        let passed = &self.ends[..self.ends.partition_point(|&(end, _)| end <= offset)];
        let (in_text, in_source) = passed.last().unwrap_or(&(0, 0));
        (in_source + (offset - in_text)) as u32
    }

    /// Appends the UTF-16 code units of `character`, which stands at `offset`.
    pub fn encode(&self, character: char, offset: usize, units: &mut Vec<u16>) {
        match self.surrogates.binary_search_by_key(&offset, |&(at, _)| at) {
            Ok(index) => units.push(self.surrogates[index].1),
            Err(_) => units.extend_from_slice(character.encode_utf16(&mut [0; 2])),
        }
    }
}

/// The code unit and the length of the escape that starts `text`.
fn escape(text: &str) -> Option<(u16, usize)> {
    let rest = text.strip_prefix("\\u")?.trim_start_matches('u');
    let digits = rest.get(..4).filter(|digits| !digits.starts_with('+'))?;
    Some((u16::from_str_radix(digits, 16).ok()?, text.len() - rest.len() + 4))
}
