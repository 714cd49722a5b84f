//! Source text to tokens (JLS 3). `logos` finds each token's kind, and the code here reads what a
//! regular expression cannot: escapes, values, and the characters that pasting brings along.

mod number;
mod text;
mod token;
mod unicode;

use heaplab_heap::message::Message;
use logos::Logos;
use unicode_ident::{is_xid_continue, is_xid_start};

use crate::Span;
use crate::problem::{Fault, Problems};
use crate::tree::{Literal, Tree};
use number::Number;
pub(crate) use number::{INT_RANGE, LONG_RANGE};
pub(crate) use token::{Kind, Token, Value};
use unicode::Translated;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comment {
    pub kind: CommentKind,
    /// With its delimiters, and without the end of its line.
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommentKind {
    EndOfLine,
    Traditional,
    Documentation,
}

struct Lexer<'a> {
    translated: &'a Translated<'a>,
    text: &'a str,
    at: usize,
    /// Whether anything was reported since the last token.
    is_faulty: bool,
    tree: &'a mut Tree,
    comments: &'a mut Vec<Comment>,
    problems: &'a mut Problems,
}

/// The last token is always [`Kind::End`].
pub(crate) fn lex(
    source: &str,
    tree: &mut Tree,
    comments: &mut Vec<Comment>,
    problems: &mut Problems,
) -> Vec<Token> {
    let translated = &Translated::new(source, problems);
    // The JLS lets a file end with control-Z.
    let text = translated.text.strip_suffix('\x1a').unwrap_or(&translated.text);
    let mut lexer = Lexer { translated, text, at: 0, is_faulty: false, tree, comments, problems };
    let mut tokens = Vec::new();
    loop {
        let token = lexer.token();
        tokens.push(token);
        if token.kind == Kind::End {
            return tokens;
        }
    }
}

impl Lexer<'_> {
    fn token(&mut self) -> Token {
        let previous_end = self.at;
        self.is_faulty = false;
        loop {
            self.skip_while(is_space);
            let start = self.at;
            let Some((kind, value)) = self.kind().and_then(|kind| self.finish(kind, start)) else {
                continue;
            };
            let starts_line = self.text[previous_end..start].contains(['\r', '\n']);
            let span = self.translated.span(start, self.at);
            return Token { kind, value, span, starts_line, is_faulty: self.is_faulty };
        }
    }

    /// Reads a token, or the opening delimiter of one. Gives nothing for an illegal character.
    fn kind(&mut self) -> Option<Kind> {
        let (start, rest) = (self.at, &self.text[self.at..]);
        let Some(first) = rest.chars().next() else { return Some(Kind::End) };
        if is_letter(first) {
            self.skip_while(|next| is_letter(next) || is_xid_continue(next));
            let word = &self.text[start..self.at];
            let keyword = first_token(word).filter(|&(_, length)| length == word.len());
            return Some(keyword.map_or(Kind::Identifier, |(kind, _)| kind));
        }
        if let Some((kind, length)) = first_token(rest) {
            self.at += length;
            return Some(kind);
        }
        self.foreign(first)
    }

    /// Reports a character that Java lacks, and reads on as if it were its ASCII twin.
    fn foreign(&mut self, first: char) -> Option<Kind> {
        let (start, rest) = (self.at, &self.text[self.at..]);
        let twins: String = rest.chars().take(3).map(twin).collect();
        let found = first_token(&twins);
        let count = found.map_or(1, |(_, length)| length);
        self.at += rest.chars().take(count).map(char::len_utf8).sum::<usize>();
        let (message, fix) = if found.is_some() {
            let message = Message::new("syntax.full_width").with("character", first);
            (message, Message::new("syntax.fix.ascii").with("text", &twins[..count]))
        } else {
            let shown = if first.is_control() { '\u{fffd}' } else { first };
            let message = Message::new("syntax.bad_character").with("character", shown);
            (message, Message::new("syntax.fix.remove"))
        };
        let message = message.with("code", format!("U+{:04X}", first as u32));
        self.problems.report(self.translated.span(start, self.at), message, fix);
        self.is_faulty |= found.is_none();
        found.map(|(kind, _)| kind)
    }

    /// Reads the rest of a token and its value. Gives nothing for a comment.
    fn finish(&mut self, kind: Kind, start: usize) -> Option<(Kind, Value)> {
        let literal = match kind {
            Kind::LineComment | Kind::BlockComment => {
                self.comment(kind, start);
                return None;
            }
            Kind::Identifier => {
                let symbol = self.tree.symbols.intern(&self.text[start..self.at]);
                return Some((kind, Value::Symbol(symbol)));
            }
            Kind::Literal => return Some((kind, self.number(start))),
            Kind::Apostrophe => self.character(start),
            Kind::Quote => Literal::String(self.quoted(start, '"')),
            Kind::TripleQuote => Literal::String(self.text_block(start)),
            Kind::True | Kind::False => Literal::Boolean(kind == Kind::True),
            Kind::Null => Literal::Null,
            _ => return Some((kind, Value::None)),
        };
        let id = self.tree.literals.add(literal, self.translated.span(start, self.at));
        Some((Kind::Literal, Value::Literal(id)))
    }

    fn number(&mut self, start: usize) -> Value {
        let span = self.translated.span(start, self.at);
        let digits: String = self.text[start..self.at].chars().map(twin).collect();
        match number::read(&digits) {
            Ok(Number::Value(literal)) => Value::Literal(self.tree.literals.add(literal, span)),
            Ok(Number::Magnitude(least)) => Value::Magnitude(self.tree.literals.add(least, span)),
            Err(fault) => {
                self.fault(start, self.at, fault);
                Value::None
            }
        }
    }

    fn comment(&mut self, opener: Kind, start: usize) {
        let rest = &self.text[self.at..];
        let kind = if opener == Kind::LineComment {
            self.skip_while(|character| !matches!(character, '\r' | '\n'));
            CommentKind::EndOfLine
        } else if let Some(length) = rest.find("*/") {
            self.at += length + 2;
            let is_documentation = rest[..length].starts_with('*');
            if is_documentation { CommentKind::Documentation } else { CommentKind::Traditional }
        } else {
            let fault = Fault("syntax.unclosed_comment", "syntax.fix.close_comment");
            self.fault(start, self.at, fault);
            self.at = self.text.len();
            CommentKind::Traditional
        };
        self.comments.push(Comment { kind, span: self.translated.span(start, self.at) });
    }

    fn skip_while(&mut self, wanted: impl Fn(char) -> bool) {
        self.at = self.text.len() - self.text[self.at..].trim_start_matches(wanted).len();
    }

    fn fault(&mut self, start: usize, end: usize, Fault(message, fix): Fault) {
        self.is_faulty = true;
        let span = self.translated.span(start, end);
        self.problems.report(span, Message::new(message), Message::new(fix));
    }
}

fn first_token(text: &str) -> Option<(Kind, usize)> {
    let mut lexer = Kind::lexer(text);
    Some((lexer.next()?.ok()?, lexer.span().end))
}

/// Wider than Java's white space: web pages add no-break and zero-width spaces, and editors a BOM.
fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}')
}

/// A "Java letter", which takes in currency signs and connecting punctuation.
fn is_letter(character: char) -> bool {
    is_xid_start(character)
        || matches!(character, '_' | '$' | '¢'..='¥' | '₠'..='₿' | '‿' | '⁀' | '＿' | '＄')
        || matches!(character, '￠' | '￡' | '￥' | '￦')
}

/// The ASCII character that an input method or a word processor replaced with this one.
fn twin(character: char) -> char {
    match character {
        '！'..='～' => char::from((character as u32 - 0xfee0) as u8),
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '。' => '.',
        '、' => ',',
        '【' => '[',
        '】' => ']',
        '《' | '〈' => '<',
        '》' | '〉' => '>',
        '–' | '—' | '−' => '-',
        _ => character,
    }
}
