//! Declarators and parameters (JLS 8.3, 8.4.1 and 14.4).

use std::rc::Rc;

use super::Parser;
use crate::Span;
use crate::lexer::Kind;
use crate::problem::Fault;
use crate::tree::{Expression, Id, Modifiers, Name, Type, Variable};

impl Parser<'_> {
    /// The `a, b[] = {1}` that follows a type. Each variable's span starts at `start`.
    pub(super) fn declarators(
        &mut self,
        start: Span,
        modifiers: Modifiers,
        ty: Id<Type>,
    ) -> Vec<Id<Variable>> {
        let modifiers = Rc::new(modifiers);
        let is_inferred = matches!(self.tree.types[ty], Type::Inferred);
        self.separated(Kind::Comma, |parser| {
            let name = parser.name();
            let ty = parser.dimensions(ty);
            if parser.at(Kind::OpenBracket) {
                parser.fault(parser.span(), Fault("syntax.sized_type", "syntax.fix.new_array"));
            }
            let initializer = parser.eat(Kind::Assign).then(|| parser.variable_initializer());
            if is_inferred
                && (parser.at(Kind::Comma) || matches!(parser.tree.types[ty], Type::Array(_)))
            {
                parser.fault(name.span, Fault("syntax.var_here", "syntax.fix.write_type"));
            }
            let modifiers = modifiers.clone();
            let variable = Variable { modifiers, ty, name, is_variable_arity: false, initializer };
            parser.tree.variables.add(variable, parser.since(start))
        })
    }

    pub(super) fn local_variables(&mut self) -> Vec<Id<Variable>> {
        let start = self.span();
        let (modifiers, ty) = (self.variable_modifiers(), self.local_type());
        self.declarators(start, modifiers, ty)
    }

    pub(super) fn variable_initializer(&mut self) -> Id<Expression> {
        match self.peek(0) {
            Kind::OpenBrace => self.array_initializer(Self::variable_initializer),
            _ => self.expression(),
        }
    }

    pub(super) fn array_initializer(
        &mut self,
        element: fn(&mut Self) -> Id<Expression>,
    ) -> Id<Expression> {
        let start = self.span();
        let elements = self.enclosed(Kind::OpenBrace, Kind::CloseBrace, |parser| {
            let mut elements = Vec::new();
            if parser.peek(1) == Kind::CloseBrace {
                parser.eat(Kind::Comma);
            }
            while !parser.at(Kind::CloseBrace) {
                elements.push(element(parser));
                if !parser.eat(Kind::Comma) {
                    break;
                }
            }
            elements
        });
        self.add_expression(start, Expression::ArrayInitializer(elements))
    }

    /// A parameter whose type is read by `read_type`.
    pub(super) fn parameter(&mut self, read_type: fn(&mut Self) -> Id<Type>) -> Id<Variable> {
        let start = self.span();
        let (modifiers, mut ty) = (Rc::new(self.variable_modifiers()), read_type(self));
        let is_variable_arity =
            self.kind_at(self.past_annotations(self.position)) == Kind::Ellipsis;
        if is_variable_arity {
            let annotations = self.annotations();
            self.advance(1);
            ty = self.array_of(ty, annotations);
        }
        let name = self.name();
        if !is_variable_arity {
            ty = self.dimensions(ty);
        } else if self.at(Kind::Comma) {
            self.fault(self.since(start), Fault("syntax.varargs_last", "syntax.fix.move_last"));
        }
        let variable = Variable { modifiers, ty, name, is_variable_arity, initializer: None };
        self.tree.variables.add(variable, self.since(start))
    }

    /// A variable that is declared by its name alone.
    pub(super) fn inferred_variable(&mut self) -> Id<Variable> {
        let name = self.name();
        let ty = self.add_type(name.span, Type::Inferred);
        self.bare_variable(name.span, Modifiers::default(), ty, name)
    }

    pub(super) fn bare_variable(
        &mut self,
        start: Span,
        modifiers: Modifiers,
        ty: Id<Type>,
        name: Name,
    ) -> Id<Variable> {
        let modifiers = Rc::new(modifiers);
        let variable =
            Variable { modifiers, ty, name, is_variable_arity: false, initializer: None };
        self.tree.variables.add(variable, self.since(start))
    }
}
