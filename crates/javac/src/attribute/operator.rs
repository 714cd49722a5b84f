//! Unary, binary and assignment operators (JLS 15.14 to 15.24 and 15.26).

use super::name::Usage;
use super::{Value, fold};
use crate::enter::Env;
use crate::model::Constant;
use crate::problem::complaint;
use crate::tree::{self, Binary, Id, Primitive, Unary};
use crate::typed::ExpressionKind;
use crate::types::Type;
use crate::{MAX_NESTING, Span};

type Syntax = Id<tree::Expression>;

/// A class file cannot hold a longer string, and doubling one again and again would never end.
const MAX_STRING: usize = u16::MAX as usize;

/// What a binary operator does with operands of some two types.
#[derive(Clone, Copy, PartialEq)]
enum Operation {
    Arithmetic(Primitive),
    /// Of primitives of this type, or else of references.
    Comparison(Option<Primitive>),
    /// `&&` or `||`.
    Logical(Binary),
    Concatenation,
}

/// Operators of one kind in a row, which become one node.
struct Run<'c> {
    first: Value<'c>,
    operation: Option<Operation>,
    steps: Vec<(Binary, Value<'c>)>,
}

impl<'c> Env<'c> {
    pub(super) fn unary(
        &self,
        operator: Unary,
        id: Syntax,
        is_prefix: bool,
        span: Span,
    ) -> Value<'c> {
        let is_increment = matches!(operator, Unary::Increment | Unary::Decrement);
        let operand = if is_increment { self.variable(id, Usage::Update) } else { self.value(id) };
        let ty = match (operator, self.cx.unboxed(operand.ty)) {
            _ if operand.ty == Type::Error => return self.broken(span),
            (Unary::Not, Some(Primitive::Boolean)) => Some(Primitive::Boolean),
            (Unary::Not, _) => None,
            (Unary::Complement, ty) => ty.filter(|it| it.is_integral()).map(|it| it.promoted(it)),
            (_, ty) => ty.filter(|it| it.is_numeric()).map(|it| it.promoted(it)),
        };
        match (ty, operand.constant()) {
            (None, _) => self.error(
                span,
                complaint!("bad_operand", operator = operator.text(), found = operand.ty),
            ),
            _ if is_increment => {
                let amount = if operator == Unary::Increment { 1 } else { -1 };
                self.node(
                    ExpressionKind::Increment { variable: operand, amount, is_prefix },
                    operand.ty,
                    span,
                )
            }
            (Some(ty), Some(constant)) => {
                self.constant(fold::unary(operator, constant.cast(ty)), Type::Primitive(ty), span)
            }
            (Some(ty), None) => {
                self.node(ExpressionKind::Unary(operator, operand), Type::Primitive(ty), span)
            }
        }
    }

    /// Goes down the left operands in a loop, since `a + b + …` may be as long as the source.
    pub(super) fn binary_chain(&self, mut id: Syntax) -> Value<'c> {
        let (tree, mut links) = (self.tree(), Vec::new());
        while let tree::Expression::Binary(operator, left, right) = tree.expressions[id] {
            links.push((operator, right));
            id = left;
        }
        let (mut run, mut env, mut depth) = (Run::of(self.value(id)), *self, 0);
        let is_literal = |id| matches!(tree.expressions[id], tree::Expression::Literal(_));
        let mut is_after_literal = is_literal(id);
        for (operator, id) in links.into_iter().rev() {
            let left = run.operation.map_or(run.first.ty, |it| self.result_of(it));
            if matches!(operator, Binary::ConditionalAnd | Binary::ConditionalOr) {
                if run.operation.is_some_and(|it| it != Operation::Logical(operator)) {
                    (run, env) = (Run::of(self.seal(run)), *self);
                }
                env = env.knowing(
                    run.steps.last().map_or(run.first, |it| it.1),
                    operator == Binary::ConditionalAnd,
                );
            }
            let right = env.value(id);
            let span = run.first.span.to(right.span);
            let Some(operation) = self.operation(operator, left, right.ty, span) else {
                run = Run::of(self.broken(span));
                continue;
            };
            if run
                .operation
                .is_some_and(|it| it != operation || matches!(it, Operation::Comparison(_)))
            {
                run = Run::of(self.seal(run));
                depth += 1;
            }
            if depth > MAX_NESTING {
                return self.error(span, complaint!("too_complex", limit = MAX_NESTING));
            }
            let joins = std::mem::replace(&mut is_after_literal, is_literal(id)) && is_literal(id);
            self.extend(&mut run, operation, operator, right, joins);
        }
        self.seal(run)
    }

    /// `joins` says that the operand and the one before it are literals, which javac runs together.
    fn extend(
        &self,
        run: &mut Run<'c>,
        operation: Operation,
        operator: Binary,
        right: Value<'c>,
        joins: bool,
    ) {
        let span = run.first.span.to(right.span);
        let constants = run.first.constant().zip(right.constant()).filter(|_| run.steps.is_empty());
        let folded = constants.and_then(|(left, right)| match operation {
            Operation::Arithmetic(ty) | Operation::Comparison(Some(ty)) => {
                fold::binary(operator, left.cast(ty), right.cast(ty))
            }
            Operation::Comparison(None) | Operation::Logical(_) => {
                fold::binary(operator, left, right)
            }
            Operation::Concatenation => None,
        });
        if let Some(constant) = folded {
            run.first = self.constant(constant, self.result_of(operation), span);
            return;
        }
        let previous = run.steps.last().map_or(run.first, |it| it.1);
        let joins = joins
            && [previous, right]
                .iter()
                .all(|it| matches!(it.constant(), Some(Constant::String(_))));
        run.operation = Some(operation);
        run.steps.push((
            if joins && operation == Operation::Concatenation { Binary::And } else { operator },
            right,
        ));
    }

    fn seal(&self, Run { first, operation, steps }: Run<'c>) -> Value<'c> {
        let (Some(operation), Some(&(operator, last))) = (operation, steps.last()) else {
            return first;
        };
        let (cx, span) = (self.cx, first.span.to(last.span));
        let operands = || cx.collect([first].into_iter().chain(steps.iter().map(|it| it.1)));
        if let Operation::Logical(operator) = operation {
            // With this outcome no one can tell which operand matched, so their names must differ.
            operands()
                .iter()
                .fold(*self, |env, it| env.knowing(it, operator == Binary::ConditionalOr));
        }
        let kind = match operation {
            Operation::Arithmetic(_) => {
                ExpressionKind::Arithmetic { first, steps: cx.slice(&steps) }
            }
            Operation::Comparison(as_type) => {
                ExpressionKind::Comparison { operator, as_type, left: first, right: last }
            }
            Operation::Logical(Binary::ConditionalAnd) => ExpressionKind::And(operands()),
            Operation::Logical(_) => ExpressionKind::Or(operands()),
            Operation::Concatenation => return self.concatenation(first, &steps),
        };
        self.node(kind, self.result_of(operation), span)
    }

    /// Folds the constants at the start, and each run of literals.
    fn concatenation(&self, first: Value<'c>, steps: &[(Binary, Value<'c>)]) -> Value<'c> {
        let all: Vec<_> = [(Binary::Add, first)].into_iter().chain(steps.iter().copied()).collect();
        let (constants, rest) =
            all.split_at(all.iter().take_while(|it| it.1.constant().is_some()).count());
        let groups = [constants].into_iter().chain(rest.chunk_by(|_, next| next.0 == Binary::And));
        let mut operands = Vec::new();
        for group in groups {
            match group {
                [] => {}
                &[(_, only)] => match only.kind {
                    ExpressionKind::Concatenation(nested) => operands.extend(nested),
                    _ => operands.push(only),
                },
                _ => operands.push(self.joined(group)),
            }
        }
        match operands[..] {
            [only] => only,
            _ => {
                let span = first.span.to(all[all.len() - 1].1.span);
                self.node(
                    ExpressionKind::Concatenation(self.cx.slice(&operands)),
                    self.cx.string(),
                    span,
                )
            }
        }
    }

    fn joined(&self, constants: &[(Binary, Value<'c>)]) -> Value<'c> {
        let (mut text, span) =
            (Vec::new(), constants[0].1.span.to(constants[constants.len() - 1].1.span));
        for (_, value) in constants {
            value.constant().inspect(|it| {
                let is_char = value.ty == Type::Primitive(Primitive::Char);
                it.append_to(&mut text, is_char, self.cx.options.jdk)
            });
            if text.len() > MAX_STRING {
                return self.error(span, complaint!("long_constant", limit = MAX_STRING));
            }
        }
        self.constant(Constant::String(self.cx.slice(&text)), self.cx.string(), span)
    }

    fn result_of(&self, operation: Operation) -> Type<'c> {
        match operation {
            Operation::Arithmetic(ty) => Type::Primitive(ty),
            Operation::Comparison(_) | Operation::Logical(_) => Type::BOOLEAN,
            Operation::Concatenation => self.cx.string(),
        }
    }

    /// Reports operands that do not fit the operator.
    fn operation(
        &self,
        operator: Binary,
        left: Type<'c>,
        right: Type<'c>,
        span: Span,
    ) -> Option<Operation> {
        use Binary::*;
        let cx = self.cx;
        if left == Type::Error || right == Type::Error {
            return matches!(operator, ConditionalAnd | ConditionalOr)
                .then_some(Operation::Logical(operator));
        }
        let unboxed = cx.unboxed(left).zip(cx.unboxed(right));
        let numeric =
            unboxed.filter(|(a, b)| a.is_numeric() && b.is_numeric()).map(|(a, b)| a.promoted(b));
        let integral = numeric.filter(|it| it.is_integral());
        let boolean = unboxed.filter(|&(a, b)| a == Primitive::Boolean && a == b).map(|it| it.0);
        let operation = match operator {
            Add if [left, right].iter().any(|&it| cx.upper(it) == cx.string()) => {
                Some(Operation::Concatenation)
            }
            Add | Subtract | Multiply | Divide | Remainder => numeric.map(Operation::Arithmetic),
            ShiftLeft | ShiftRight | UnsignedShiftRight => {
                integral.and(unboxed).map(|(it, _)| Operation::Arithmetic(it.promoted(it)))
            }
            And | Or | Xor => integral.or(boolean).map(Operation::Arithmetic),
            ConditionalAnd | ConditionalOr => boolean.map(|_| Operation::Logical(operator)),
            Equal | NotEqual if left.is_reference() && right.is_reference() => {
                if !cx.is_castable(left, right) && !self.is_broken(left) && !self.is_broken(right) {
                    self.report(span, complaint!("incomparable", left = left, right = right));
                }
                Some(Operation::Comparison(None))
            }
            Equal | NotEqual => numeric.or(boolean).map(|it| Operation::Comparison(Some(it))),
            Less | Greater | LessEqual | GreaterEqual => {
                numeric.map(|it| Operation::Comparison(Some(it)))
            }
        };
        if operation.is_none() {
            self.report(
                span,
                complaint!("bad_operands", operator = operator.text(), left = left, right = right),
            );
        }
        operation
    }

    pub(super) fn assignment(
        &self,
        operator: Option<Binary>,
        variable: Syntax,
        value: Syntax,
        span: Span,
    ) -> Value<'c> {
        let Some(operator) = operator else {
            let variable = self.variable(variable, Usage::Write);
            let value = self.assigned(value, variable.ty);
            return self.node(
                ExpressionKind::Assignment { variable, value },
                self.cx.capture(variable.ty),
                span,
            );
        };
        let (variable, value) = (self.variable(variable, Usage::Update), self.value(value));
        let Some(operation) = self.operation(operator, variable.ty, value.ty, span) else {
            return self.broken(span);
        };
        let result = self.result_of(operation);
        if !self.cx.is_castable(result, variable.ty) {
            self.report(value.span, complaint!("mismatch", found = result, wanted = variable.ty));
        }
        self.node(
            ExpressionKind::CompoundAssignment {
                operator,
                as_type: result.primitive(),
                variable,
                value,
            },
            variable.ty,
            span,
        )
    }
}

impl<'c> Run<'c> {
    fn of(first: Value<'c>) -> Self {
        Run { first, operation: None, steps: Vec::new() }
    }
}
