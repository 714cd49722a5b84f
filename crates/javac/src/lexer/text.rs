//! Character literals, string literals and text blocks (JLS 3.10.4 to 3.10.7).

use super::{Lexer, twin};
use crate::problem::Fault;
use crate::tree::Literal;

const BAD_ESCAPE: Fault = Fault("syntax.bad_escape", "syntax.fix.backslash");
const LINE_ENDS: [char; 2] = ['\r', '\n'];

impl Lexer<'_> {
    pub(super) fn character(&mut self, start: usize) -> Literal {
        let units = self.quoted(start, '\'');
        if units.len() != 1 && !self.is_faulty {
            self.fault(start, self.at, Fault("syntax.bad_char", "syntax.fix.double_quotes"));
        }
        Literal::Char(units.first().copied().unwrap_or(0))
    }

    /// Reads on from the opening quote at `start`.
    pub(super) fn quoted(&mut self, start: usize, quote: char) -> Vec<u16> {
        let (text, content) = (self.text, self.at);
        // Only after a full-width opening quote may a full-width one close the literal.
        let is_wide = !text[start..].starts_with(quote);
        let mut characters = text[content..].char_indices().peekable();
        let mut end = text.len();
        while let Some((offset, character)) = characters.next() {
            if LINE_ENDS.contains(&character) {
                end = content + offset;
                break;
            } else if character == '\\' {
                characters.next_if(|(_, next)| !LINE_ENDS.contains(next));
            } else if character == quote || is_wide && twin(character) == quote {
                self.at = content + offset + character.len_utf8();
                return self.unescape(content, content + offset);
            }
        }
        self.at = end;
        self.fault(start, end, Fault("syntax.unclosed_quote", "syntax.fix.close_quote"));
        Vec::new()
    }

    pub(super) fn text_block(&mut self, start: usize) -> Vec<u16> {
        let (text, content) = (self.text, self.at);
        let bytes = text.as_bytes();
        let mut end = content;
        while !bytes[end..].starts_with(b"\"\"\"") {
            end += if bytes.get(end) == Some(&b'\\') { 2 } else { 1 };
            if end >= bytes.len() {
                self.at = bytes.len();
                let fault = Fault("syntax.unclosed_text_block", "syntax.fix.close_text_block");
                self.fault(start, content, fault);
                return Vec::new();
            }
        }
        self.at = end + 3;
        let lines = lines(text, content, end);
        if lines.len() == 1 || !lines[0].1.trim_matches([' ', '\t', '\x0c']).is_empty() {
            self.fault(start, content, Fault("syntax.text_block_start", "syntax.fix.new_line"));
            return Vec::new();
        }
        self.strip_indent(&lines[1..])
    }

    fn strip_indent(&mut self, lines: &[(usize, &str)]) -> Vec<u16> {
        let last = lines.len() - 1;
        let indents = lines.iter().enumerate().filter_map(|(index, (_, line))| {
            let indent = line.chars().position(|character| !is_java_whitespace(character));
            indent.or_else(|| (index == last).then(|| line.chars().count()))
        });
        let indent = indents.min().unwrap_or(0);
        let mut units = Vec::new();
        for (index, &(start, line)) in lines.iter().enumerate() {
            // A backslash joins two lines only if not even a space follows it.
            let continues = (line.len() - line.trim_end_matches('\\').len()) % 2;
            let line = line.trim_end_matches(is_java_whitespace);
            let skipped = line.char_indices().nth(indent).map_or(line.len(), |(at, _)| at);
            units.extend(self.unescape(start + skipped, start + line.len() - continues));
            if continues == 0 && index != last {
                units.push(b'\n'.into());
            }
        }
        units
    }

    fn unescape(&mut self, start: usize, end: usize) -> Vec<u16> {
        let text = self.text;
        let mut units = Vec::new();
        let mut characters = text[start..end].char_indices().peekable();
        while let Some((offset, character)) = characters.next() {
            if character != '\\' {
                self.translated.encode(character, start + offset, &mut units);
                continue;
            }
            let Some((_, letter)) = characters.next() else {
                self.fault(start + offset, end, BAD_ESCAPE);
                break;
            };
            if let Some(mut value) = letter.to_digit(8) {
                for _ in 0..if value <= 3 { 2 } else { 1 } {
                    if let Some((_, digit)) = characters.next_if(|(_, next)| next.is_digit(8)) {
                        value = value * 8 + (digit as u32 - '0' as u32);
                    }
                }
                units.push(value as u16);
            } else if let Some(index) = "bstnfr\"'\\".find(letter) {
                units.push(b"\x08 \t\n\x0c\r\"'\\"[index].into());
            } else if letter == 'u' {
                // Translation has reported a malformed Unicode escape.
                self.is_faulty = true;
            } else {
                self.fault(start + offset, start + offset + 1 + letter.len_utf8(), BAD_ESCAPE);
            }
        }
        units
    }
}

/// Each line between two offsets, with the offset at which it starts.
fn lines(text: &str, mut start: usize, end: usize) -> Vec<(usize, &str)> {
    let mut lines = Vec::new();
    while let Some(length) = text[start..end].find(LINE_ENDS) {
        lines.push((start, &text[start..start + length]));
        start += length + if text[start + length..].starts_with("\r\n") { 2 } else { 1 };
    }
    lines.push((start, &text[start..end]));
    lines
}

/// `Character.isWhitespace`, which leaves out the no-break spaces.
fn is_java_whitespace(character: char) -> bool {
    match character {
        '\u{85}' | '\u{a0}' | '\u{2007}' | '\u{202f}' => false,
        '\x1c'..='\x1f' => true,
        _ => character.is_whitespace(),
    }
}
