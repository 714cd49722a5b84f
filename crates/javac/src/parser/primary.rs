//! Primary expressions and what may follow one (JLS 15.8 to 15.14).

use super::Parser;
use super::types::Diamond;
use crate::lexer::{INT_RANGE, Kind, LONG_RANGE, Value};
use crate::problem::Fault;
use crate::tree::{Arguments, Expression, Id, Literal, New, Type, Unary};

impl Parser<'_> {
    pub(super) fn postfix(&mut self) -> Id<Expression> {
        let start = self.span();
        let mut node = self.primary();
        loop {
            let target = self.add_expression(start, node);
            match self.suffix(target) {
                Some(longer) => node = longer,
                None => return target,
            }
        }
    }

    fn primary(&mut self) -> Expression {
        match self.peek(0) {
            Kind::Literal => self.literal(),
            Kind::OpenParen => Expression::Parenthesized(self.in_parentheses(Self::expression)),
            Kind::New => self.creation(None),
            Kind::This | Kind::Super => self.selection(None),
            Kind::Less if self.closer(self.position).is_some() => self.selection(None),
            _ if self.at_type_operand() => {
                let ty = self.type_or_void();
                if !self.eat(Kind::Dot) {
                    return Expression::Type(ty);
                }
                self.expect(Kind::Class);
                Expression::ClassLiteral(ty)
            }
            Kind::Identifier => self.selection(None),
            Kind::OpenBrace if self.previous().kind == Kind::Assign => {
                self.fault(self.span(), Fault("syntax.bare_initializer", "syntax.fix.new_array"));
                self.skip_token();
                Expression::Error
            }
            _ => {
                self.expected("syntax.an_expression");
                Expression::Error
            }
        }
    }

    fn literal(&mut self) -> Expression {
        let value = self.token().value;
        if let Value::Magnitude(id) = value {
            let is_int = matches!(self.tree.literals[id], Literal::Int(_));
            self.fault(self.span(), if is_int { INT_RANGE } else { LONG_RANGE });
        }
        self.advance(1);
        match value {
            Value::Literal(id) => Expression::Literal(id),
            _ => Expression::Error,
        }
    }

    fn suffix(&mut self, target: Id<Expression>) -> Option<Expression> {
        Some(if self.eat(Kind::Dot) {
            if self.at(Kind::New) {
                self.creation(Some(target))
            } else {
                self.selection(Some(target))
            }
        } else if self.at(Kind::OpenBracket) {
            Expression::ArrayAccess { array: target, index: self.in_brackets() }
        } else if self.eat(Kind::ColonColon) {
            let types = self.type_arguments();
            let name = (!self.eat(Kind::New)).then(|| self.name());
            Expression::MethodReference { target, types, name }
        } else if self.eat(Kind::PlusPlus) {
            Expression::Postfix(Unary::Increment, target)
        } else if self.eat(Kind::MinusMinus) {
            Expression::Postfix(Unary::Decrement, target)
        } else {
            return None;
        })
    }

    /// A name, `this` or `super`, or a call of one, alone or after `target` and a dot.
    fn selection(&mut self, target: Option<Id<Expression>>) -> Expression {
        let start = target.map_or(self.span(), |target| self.tree.expressions.span(target));
        let types = self.type_arguments();
        let is_call = self.peek(1) == Kind::OpenParen || !types.is_empty();
        let keyword = if self.eat(Kind::This) {
            Expression::This(target)
        } else if self.eat(Kind::Super) {
            if !is_call && !matches!(self.peek(0), Kind::Dot | Kind::ColonColon) {
                self.expect(Kind::Dot);
            }
            Expression::Super(target)
        } else {
            if target.is_none() && !types.is_empty() {
                self.fault(
                    self.since(start),
                    Fault("syntax.bare_type_arguments", "syntax.fix.qualify"),
                );
            }
            let name = self.name();
            return match target {
                _ if is_call => {
                    let values = self.arguments();
                    Expression::MethodInvocation(target, name, Arguments { types, values })
                }
                Some(target) => Expression::FieldAccess(target, name),
                None => Expression::Name(name),
            };
        };
        if !is_call {
            return keyword;
        }
        let target = self.add_expression(start, keyword);
        Expression::ConstructorInvocation(target, Arguments { types, values: self.arguments() })
    }

    pub(super) fn arguments(&mut self) -> Vec<Id<Expression>> {
        if !self.at(Kind::OpenParen) {
            self.expect(Kind::OpenParen);
            return Vec::new();
        }
        self.parenthesized_list(Self::expression)
    }

    fn in_brackets(&mut self) -> Id<Expression> {
        self.enclosed(Kind::OpenBracket, Kind::CloseBracket, Self::expression)
    }

    fn creation(&mut self, outer: Option<Id<Expression>>) -> Expression {
        self.advance(1);
        let (types, ty) = (self.type_arguments(), self.element_type(Diamond::Allowed));
        if outer.is_none() && types.is_empty() && self.at_bracket() {
            return self.array_creation(ty);
        }
        if matches!(self.tree.types[ty], Type::Primitive(_)) {
            self.expect(Kind::OpenBracket);
        }
        let arguments = Arguments { types, values: self.arguments() };
        Expression::New(New { outer, ty, arguments, body: self.anonymous_class() })
    }

    fn at_bracket(&self) -> bool {
        self.kind_at(self.past_annotations(self.position)) == Kind::OpenBracket
    }

    fn array_creation(&mut self, mut ty: Id<Type>) -> Expression {
        let start = self.span();
        let mut lengths = Vec::new();
        while self.at_bracket() && self.past_dimension(self.position).is_none() {
            let annotations = self.annotations();
            lengths.push(self.in_brackets());
            ty = self.array_of(ty, annotations);
        }
        let ty = self.dimensions(ty);
        let initializer = self.at(Kind::OpenBrace).then(|| self.variable_initializer());
        if lengths.is_empty() == initializer.is_none() {
            self.fault(self.since(start), Fault("syntax.array_creation", "syntax.fix.new_array"));
        } else if initializer.is_none() && self.at(Kind::OpenBracket) {
            self.unexpected();
        }
        Expression::NewArray { ty, lengths, initializer }
    }
}
