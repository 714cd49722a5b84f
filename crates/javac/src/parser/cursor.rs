//! Moving over the tokens, and the shapes that many rules share.

use heaplab_heap::message::Message;

use super::Parser;
use crate::lexer::{Kind, Token, Value};
use crate::tree::{Expression, Id, Name, Statement, Type};
use crate::{MAX_NESTING, Span};

impl Parser<'_> {
    pub(super) fn token_at(&self, index: usize) -> &Token {
        &self.tokens[index.min(self.tokens.len() - 1)]
    }

    pub(super) fn kind_at(&self, index: usize) -> Kind {
        self.token_at(index).kind
    }

    pub(super) fn token(&self) -> &Token {
        self.token_at(self.position)
    }

    pub(super) fn peek(&self, distance: usize) -> Kind {
        self.kind_at(self.position + distance)
    }

    pub(super) fn at(&self, kind: Kind) -> bool {
        self.peek(0) == kind
    }

    /// The identifier at `index`, or the empty string. Contextual keywords are identifiers.
    pub(super) fn word_at(&self, index: usize) -> &str {
        match self.token_at(index).value {
            Value::Symbol(symbol) => &self.tree.symbols[symbol],
            _ => "",
        }
    }

    pub(super) fn at_word(&self, word: &str) -> bool {
        self.word_at(self.position) == word
    }

    /// Whether the token at this distance touches the one before it.
    pub(super) fn is_joined(&self, distance: usize) -> bool {
        let index = self.position + distance;
        self.token_at(index - 1).span.end == self.token_at(index).span.start
    }

    pub(super) fn span(&self) -> Span {
        self.token().span
    }

    pub(super) fn previous(&self) -> &Token {
        self.token_at(self.position.saturating_sub(1))
    }

    pub(super) fn since(&self, start: Span) -> Span {
        start.to(self.previous().span)
    }

    pub(super) fn advance(&mut self, count: usize) {
        self.position = (self.position + count).min(self.tokens.len() - 1);
    }

    pub(super) fn eat(&mut self, kind: Kind) -> bool {
        let found = self.at(kind);
        self.advance(found.into());
        found
    }

    pub(super) fn eat_word(&mut self, word: &str) -> bool {
        let found = self.at_word(word);
        self.advance(found.into());
        found
    }

    pub(super) fn name(&mut self) -> Name {
        let Token { value, span, .. } = *self.token();
        if let Value::Symbol(symbol) = value {
            self.advance(1);
            return Name { symbol, span };
        }
        self.missing_name();
        self.empty_name()
    }

    pub(super) fn empty_name(&mut self) -> Name {
        Name { symbol: self.tree.symbols.intern(""), span: self.previous().span.after() }
    }

    pub(super) fn qualified_name(&mut self) -> Vec<Name> {
        let mut names = vec![self.name()];
        while self.peek(1) != Kind::Star && self.eat(Kind::Dot) {
            names.push(self.name());
        }
        names
    }

    /// One item or more.
    pub(super) fn separated<T>(
        &mut self,
        separator: Kind,
        mut item: impl FnMut(&mut Self) -> T,
    ) -> Vec<T> {
        let mut items = vec![item(self)];
        while self.eat(separator) {
            items.push(item(self));
        }
        items
    }

    pub(super) fn in_parentheses<T>(&mut self, inside: impl FnOnce(&mut Self) -> T) -> T {
        self.enclosed(Kind::OpenParen, Kind::CloseParen, inside)
    }

    /// Items between parentheses and apart by commas, which may be none.
    pub(super) fn parenthesized_list<T>(&mut self, item: impl FnMut(&mut Self) -> T) -> Vec<T> {
        self.in_parentheses(|parser| match parser.peek(0) {
            Kind::CloseParen => Vec::new(),
            _ => parser.separated(Kind::Comma, item),
        })
    }

    pub(super) fn enclosed<T>(
        &mut self,
        open: Kind,
        close: Kind,
        inside: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let closer = self.closer(self.position).filter(|_| self.at(open));
        self.expect(open);
        let result = self.nested(inside);
        self.close(close, closer);
        result
    }

    /// Every cycle of rules passes through here. Past the limit the rest of the source is given
    /// up, so that each rule under way finds the end and returns.
    pub(super) fn nested<T>(&mut self, inside: impl FnOnce(&mut Self) -> T) -> T {
        if self.depth == MAX_NESTING {
            self.give_up(Message::new("syntax.too_deep").with("limit", MAX_NESTING));
        }
        self.depth += 1;
        let result = inside(self);
        self.depth -= 1;
        result
    }

    pub(super) fn add_expression(&mut self, start: Span, node: Expression) -> Id<Expression> {
        self.tree.expressions.add(node, self.since(start))
    }

    pub(super) fn add_statement(&mut self, start: Span, node: Statement) -> Id<Statement> {
        self.tree.statements.add(node, self.since(start))
    }

    pub(super) fn add_type(&mut self, start: Span, node: Type) -> Id<Type> {
        self.tree.types.add(node, self.since(start))
    }
}
