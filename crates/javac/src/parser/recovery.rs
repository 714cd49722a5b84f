//! Reporting a mistake once, and finding a place from which to read on.

use heaplab_heap::message::Message;

use super::Parser;
use crate::Span;
use crate::lexer::Kind;
use crate::problem::{Fault, excerpt};

impl Parser<'_> {
    /// Reports a mistake, unless it follows so closely on another as to be its echo.
    pub(super) fn report(&mut self, span: Span, message: Message, fix: Message) {
        let is_reported = self.token().is_faulty || self.previous().is_faulty;
        if self.position >= self.quiet_until && !is_reported {
            self.problems.report(span, message, fix);
        }
        self.hush();
    }

    pub(super) fn fault(&mut self, span: Span, Fault(message, fix): Fault) {
        self.report(span, Message::new(message), Message::new(fix));
    }

    pub(super) fn hush(&mut self) {
        self.quiet_until = self.quiet_until.max(self.position + 1);
    }

    pub(super) fn give_up(&mut self, message: Message) {
        if self.quiet_until != usize::MAX {
            self.problems.report(self.previous().span, message, Message::new("syntax.fix.split"));
        }
        self.quiet_until = usize::MAX;
        self.advance(self.tokens.len());
    }

    fn found(&self) -> String {
        excerpt(self.span().text(self.source))
    }

    /// Reports that the thing which the key `wanted` names should be here.
    pub(super) fn expected(&mut self, wanted: &'static str) {
        let (span, message) = match self.peek(0) {
            Kind::End => (self.previous().span.after(), Message::new("syntax.ends_early")),
            _ => (self.span(), Message::new("syntax.expected").with("found", self.found())),
        };
        let fix = Message::new("syntax.fix.supply").with_phrase("wanted", Message::new(wanted));
        self.report(span, message.with_phrase("wanted", Message::new(wanted)), fix);
    }

    pub(super) fn missing_name(&mut self) {
        if self.peek(0).is_reserved_word() && !self.token().starts_line {
            let message = Message::new("syntax.keyword_for_name").with("word", self.found());
            self.report(self.span(), message, Message::new("syntax.fix.rename"));
            self.advance(1);
            self.hush();
        } else {
            self.expected("syntax.a_name");
        }
    }

    /// Consumes a token, or reports it missing and goes on as if it were there.
    pub(super) fn expect(&mut self, kind: Kind) -> bool {
        let found = self.eat(kind);
        if !found {
            let message = Message::new("syntax.missing").with("token", kind.text());
            let fix = Message::new("syntax.fix.insert").with("token", kind.text());
            self.report(self.previous().span.after(), message, fix);
        }
        found
    }

    /// Consumes a closing bracket. If its place is known, what lies before it is skipped.
    pub(super) fn close(&mut self, kind: Kind, closer: Option<usize>) {
        match closer {
            Some(closer) if closer > self.position && !self.at(kind) => {
                self.unexpected();
                self.position = closer + 1;
            }
            _ => _ = self.expect(kind),
        }
    }

    pub(super) fn unexpected(&mut self) {
        let message = Message::new("syntax.unexpected").with("found", self.found());
        self.report(self.span(), message, Message::new("syntax.fix.remove_or_join"));
    }

    /// A semicolon that is missing at the end of a line is taken as written. Elsewhere the rest of
    /// the line is not to be trusted.
    pub(super) fn semicolon(&mut self) {
        if matches!(self.peek(0), Kind::CloseParen | Kind::CloseBracket) {
            self.unexpected();
        }
        if !self.expect(Kind::Semicolon) {
            self.skip_line();
        }
    }

    /// Skips past the next semicolon or block, but stops at a new line or a closing brace.
    pub(super) fn skip_line(&mut self) {
        while !self.token().starts_line && !self.at_block_end() {
            let kind = self.peek(0);
            self.skip_token();
            if matches!(kind, Kind::Semicolon | Kind::OpenBrace) {
                return;
            }
        }
    }

    /// Skips a token, and all that it encloses.
    pub(super) fn skip_token(&mut self) {
        self.position = self.closer(self.position).unwrap_or(self.position);
        self.advance(1);
    }

    pub(super) fn at_block_end(&self) -> bool {
        matches!(self.peek(0), Kind::CloseBrace | Kind::End)
    }

    /// Reads items until `is_done`, skipping any line that no item can start.
    pub(super) fn repeat<T>(
        &mut self,
        is_done: fn(&Self) -> bool,
        mut item: impl FnMut(&mut Self) -> Option<T>,
    ) -> Vec<T> {
        let mut items = Vec::new();
        while !is_done(self) {
            let before = self.position;
            items.extend(item(self));
            if self.position == before {
                self.unexpected();
                self.skip_token();
                self.skip_line();
            }
        }
        items
    }

    /// Reads `{`, then `inside`, then `}`. Without the `{` it reads nothing.
    pub(super) fn in_braces<T: Default>(&mut self, inside: impl FnOnce(&mut Self) -> T) -> T {
        let open = self.span();
        if !self.expect(Kind::OpenBrace) {
            return T::default();
        }
        let result = self.nested(inside);
        if !self.eat(Kind::CloseBrace) {
            self.fault(open, Fault("syntax.unclosed_brace", "syntax.fix.close_brace"));
        }
        result
    }
}
