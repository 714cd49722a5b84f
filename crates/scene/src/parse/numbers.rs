//! Counts and sizes.

use heaplab_heap::message::Message;
use heaplab_heap::units::Bytes;

use super::tokens::{is_blank, plain};
use super::words::{Parsed, Words};
use crate::problem::{Problem, write_like};
use crate::syntax::DEFAULT_SIZE;

const SMALLEST_OBJECT: Bytes = Bytes(16);
const LARGEST_OBJECT: Bytes = Bytes::gb(32);

/// A number too large to hold stays as large as can be, for a limit to refuse.
pub(super) fn digits(text: &str) -> Option<u64> {
    let is_number = !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| text.parse().unwrap_or(u64::MAX))
}

/// The power of two that a unit stands for.
pub(super) fn unit(text: &str) -> Option<u32> {
    match text.to_ascii_lowercase().as_str() {
        "" | "b" => Some(0),
        "k" | "kb" | "kib" => Some(10),
        "m" | "mb" | "mib" => Some(20),
        "g" | "gb" | "gib" => Some(30),
        _ => None,
    }
}

/// `64`, `256k`, `2 MB`.
pub fn size(text: &str) -> Option<Bytes> {
    let text = plain(text.trim_matches(is_blank));
    let (count, suffix) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some(Bytes(digits(count)?.saturating_mul(1 << unit(suffix.trim_start())?)))
}

/// A number without its separators, such as `10000` for `10,000`.
fn ungrouped(text: &str) -> Option<String> {
    let text = text.replace([',', '_'], "");
    (text.len() <= 20 && size(&text).is_some()).then_some(text)
}

/// A fractional size in a smaller unit, such as `1536k` for `1.5m`.
fn whole_size(text: &str) -> Option<String> {
    let (number, suffix) = text.split_at(text.find(|c: char| c.is_ascii_alphabetic())?);
    let (whole, fraction) = number.split_once('.')?;
    let scaled = digits(&[whole, fraction].concat())?.checked_mul(1 << unit(suffix)?)?;
    let bytes = scaled / 10_u64.checked_pow(fraction.len() as u32)?;
    let fits = (1..=LARGEST_OBJECT.0).contains(&bytes);
    fits.then(|| Bytes(bytes).round_up(Bytes::WORD).to_string())
}

impl Words<'_> {
    pub fn count(&mut self) -> Parsed<u64> {
        let text = self.peek(0).map(|token| token.text.to_string()).unwrap_or_default();
        let meant = || ungrouped(&text).filter(|meant| digits(meant).is_some());
        let count =
            digits(&text).ok_or_else(|| self.not_a_number("scene.wanted.count", meant()))?;
        self.take();
        Ok(count)
    }

    pub fn size(&mut self) -> Parsed<Bytes> {
        let text = self.peek(0).map(|token| token.text.to_string()).unwrap_or_default();
        let apart = self.peek(1).map(|token| &*token.text).filter(|word| unit(word).is_some());
        let meant =
            || ungrouped(&text).or_else(|| whole_size(&[&text, apart.unwrap_or("")].concat()));
        let bytes = size(&text).ok_or_else(|| self.not_a_number("scene.wanted.size", meant()))?;
        self.take();
        // The unit may stand apart, as in `2 MB`.
        match self.peek(0).and_then(|token| unit(&token.text)).filter(|_| digits(&text).is_some()) {
            Some(power) => {
                self.take();
                Ok(Bytes(bytes.0.saturating_mul(1 << power)))
            }
            None => Ok(bytes),
        }
    }

    fn not_a_number(&self, wanted: &'static str, meant: Option<String>) -> Box<Problem> {
        let problem = self.expected(Message::new(wanted), &[]);
        match meant {
            Some(meant) => problem.suggesting(write_like(meant)),
            None => problem,
        }
    }

    pub fn at_number(&self) -> bool {
        let starts_number = |c: char| c.is_ascii_digit() || matches!(c, '-' | '.');
        self.peek(0).is_some_and(|token| token.text.starts_with(starts_number))
    }

    /// The size of an object, which may be left out.
    pub fn object_size(&mut self) -> Parsed<Bytes> {
        let Some(span) = self.peek(0).filter(|_| self.at_number()).map(|token| token.span) else {
            return Ok(DEFAULT_SIZE);
        };
        match self.size()? {
            size if size < SMALLEST_OBJECT => Err(Problem::new(
                span,
                Message::new("scene.too_small"),
                write_like(SMALLEST_OBJECT),
            )),
            size if size > LARGEST_OBJECT => {
                Err(Problem::new(span, Message::new("scene.too_large"), write_like("256k")))
            }
            size => Ok(size.round_up(Bytes::WORD)),
        }
    }
}
