//! Operators, casts and lambdas (JLS 15.14 to 15.27), by precedence climbing.

use super::Parser;
use crate::lexer::{Kind, Value};
use crate::problem::Fault;
use crate::tree::{Binary, Expression, Id, LambdaBody, Statement, Type, Unary};

/// An operator that groups to the right, with all but its last operand.
enum Pending {
    Assignment(Option<Binary>),
    Conditional(Id<Expression>),
}

impl Parser<'_> {
    /// Assignments and conditionals are gathered in a loop, so a long chain needs no stack.
    pub(super) fn expression(&mut self) -> Id<Expression> {
        let mut pending = Vec::new();
        let mut last = loop {
            let (start, operand) = (self.span(), self.binary(0));
            if let Some((operator, length)) = self.assignment_operator() {
                // The grammar gives `a ? b : c = d` no meaning.
                if matches!(pending.last(), Some((_, _, Pending::Conditional(_)))) {
                    self.unexpected();
                }
                self.advance(length);
                pending.push((start, operand, Pending::Assignment(operator)));
            } else if self.eat(Kind::Question) {
                let then = self.nested(Self::expression);
                self.expect(Kind::Colon);
                pending.push((start, operand, Pending::Conditional(then)));
            } else {
                break operand;
            }
        };
        for (start, first, operator) in pending.into_iter().rev() {
            let node = match operator {
                Pending::Assignment(operator) => Expression::Assignment(operator, first, last),
                Pending::Conditional(then) => {
                    Expression::Conditional { condition: first, then, otherwise: last }
                }
            };
            last = self.add_expression(start, node);
        }
        last
    }

    /// The spelling of the next operator and its count of tokens, since `>` comes in pieces.
    fn operator(&self) -> (&'static str, usize) {
        if !self.at(Kind::Greater) {
            return (self.peek(0).text(), 1);
        }
        let joins = |distance, kind| self.peek(distance) == kind && self.is_joined(distance);
        let count = 1 + (1..3).take_while(|&distance| joins(distance, Kind::Greater)).count();
        let length = count + usize::from(joins(count, Kind::Assign));
        (&">>>="[3 - count..][..length], length)
    }

    fn assignment_operator(&self) -> Option<(Option<Binary>, usize)> {
        match self.operator() {
            ("=", length) => Some((None, length)),
            ("<=" | ">=", _) => None,
            (text, length) => Some((Some(Binary::from_text(text.strip_suffix('=')?)?), length)),
        }
    }

    /// Reads operators that bind tighter than `floor`.
    fn binary(&mut self, floor: u8) -> Id<Expression> {
        let start = self.span();
        let mut left = self.unary();
        loop {
            let (text, length) = self.operator();
            let node = match Binary::from_text(text) {
                Some(operator) if operator.precedence() > floor => {
                    self.advance(length);
                    Expression::Binary(operator, left, self.binary(operator.precedence()))
                }
                _ if Binary::Less.precedence() > floor && self.eat(Kind::Instanceof) => {
                    self.instance_of(left)
                }
                _ => return left,
            };
            left = self.add_expression(start, node);
        }
    }

    fn instance_of(&mut self, operand: Id<Expression>) -> Expression {
        if self.at_pattern() {
            Expression::Matches(operand, self.pattern())
        } else {
            Expression::InstanceOf(operand, self.ty())
        }
    }

    fn unary(&mut self) -> Id<Expression> {
        let start = self.span();
        let node = if let Some(operator) = Unary::from_text(self.peek(0).text()) {
            self.advance(1);
            match self.token().value {
                Value::Magnitude(least) if operator == Unary::Minus => {
                    self.advance(1);
                    Expression::Literal(least)
                }
                _ => Expression::Prefix(operator, self.operand()),
            }
        } else if self.at_lambda() {
            self.lambda()
        } else if self.at_cast() {
            let ty =
                self.in_parentheses(|parser| parser.joined_types(Kind::And, Type::Intersection));
            Expression::Cast(ty, self.operand())
        } else if self.at(Kind::Switch) {
            Expression::Switch(self.switch(|parser| Statement::Yield(parser.expression())))
        } else {
            return self.postfix();
        };
        self.add_expression(start, node)
    }

    /// The operand of a prefix operator or a cast. It is one level deeper, and only one even if it
    /// is parenthesized.
    fn operand(&mut self) -> Id<Expression> {
        if self.at(Kind::OpenParen) && !self.at_cast() {
            return self.unary();
        }
        let outer = self.label_depth;
        self.label_depth = outer.map(|depth| depth + usize::from(depth == self.depth));
        let operand = self.nested(Self::unary);
        self.label_depth = outer;
        operand
    }

    fn lambda(&mut self) -> Expression {
        let start = self.span();
        let mut inferred = 0;
        let mut parameter = |parser: &mut Self| match parser.peek(1) {
            Kind::Comma | Kind::CloseParen | Kind::Arrow => {
                inferred += 1;
                parser.inferred_variable()
            }
            _ => parser.parameter(Self::local_type),
        };
        let parameters = match self.peek(0) {
            Kind::OpenParen => self.parenthesized_list(parameter),
            _ => vec![parameter(self)],
        };
        if inferred != 0 && inferred != parameters.len() {
            self.fault(
                self.since(start),
                Fault("syntax.mixed_parameters", "syntax.fix.write_type"),
            );
        }
        self.expect(Kind::Arrow);
        let body = match self.peek(0) {
            Kind::OpenBrace => LambdaBody::Block(self.block()),
            _ => LambdaBody::Expression(self.nested(Self::expression)),
        };
        Expression::Lambda(parameters, body)
    }
}
