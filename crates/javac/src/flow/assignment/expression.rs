//! Definite assignment in expressions (JLS 16.1).

use super::state::Branches;
use super::{Analysis, Demand, Jump};
use crate::model::Constant;
use crate::tree::Unary;
use crate::typed::*;
use crate::types::Type;

impl<'c> Analysis<'_, 'c> {
    pub(super) fn value(&mut self, expression: &'c Expression<'c>) {
        use ExpressionKind::*;
        match expression.kind {
            Local(local) => self.read_local(local, expression.span),
            Field(access) if access.is_simple => self.read_field(access.field, expression.span),
            And(_) | Or(_) | Conditional { .. } | Switch(_) => {
                self.state = self.branches(expression).merged()
            }
            Assignment { variable, value } => {
                if !matches!(variable.kind, Local(_) | Field(FieldAccess { is_simple: true, .. })) {
                    self.value(variable);
                }
                self.value(value);
                self.store(variable);
            }
            CompoundAssignment { variable, .. } | Increment { variable, .. } => {
                self.children(Node::Expression(expression));
                self.store(variable);
                if let (Increment { .. }, Local(local)) = (expression.kind, variable.kind) {
                    self.reassigned.insert(local);
                }
            }
            Lambda(lambda) => self.aside(|this| {
                this.behind_boundary(Demand::Lambda, |this| {
                    lambda.parameters.iter().for_each(|parameter| this.define(parameter));
                    this.statement(lambda.body);
                });
            }),
            _ => self.children(Node::Expression(expression)),
        }
    }

    /// For a node that only evaluates its parts, from left to right.
    pub(super) fn children(&mut self, node: Node<'c>) {
        node.for_each_child(&mut |child| self.node(child));
    }

    pub(super) fn node(&mut self, node: Node<'c>) {
        match node {
            Node::Expression(expression) => self.value(expression),
            Node::Statement(statement) => self.statement(statement),
            Node::Class(class) => self.class(class),
            Node::Pattern(&Pattern { kind: PatternKind::Binding(local), .. }) => self.define(local),
            Node::Pattern(_) | Node::Member(_) => self.children(node),
        }
    }

    fn store(&mut self, variable: &Expression<'c>) {
        match variable.kind {
            ExpressionKind::Local(local) => self.write_local(local, variable.span),
            ExpressionKind::Field(access) if access.is_simple => {
                self.write_field(access.field, variable.span)
            }
            _ => {}
        }
    }

    /// Takes the state, and returns what it becomes for each outcome.
    pub(super) fn condition(&mut self, expression: &'c Expression<'c>) -> Branches {
        if expression.ty == Type::BOOLEAN {
            self.branches(expression)
        } else {
            self.either_way(expression)
        }
    }

    fn either_way(&mut self, expression: &'c Expression<'c>) -> Branches {
        self.value(expression);
        Branches { when_true: self.state.clone(), when_false: self.leave() }
    }

    fn branches(&mut self, expression: &'c Expression<'c>) -> Branches {
        match expression.kind {
            ExpressionKind::Constant(Constant::Boolean(value)) => {
                let always = Branches { when_true: self.leave(), ..Branches::default() };
                if value { always } else { always.negated() }
            }
            ExpressionKind::Unary(Unary::Not, operand) => self.condition(operand).negated(),
            ExpressionKind::And(operands) => self.conjunction(operands, |it| it),
            ExpressionKind::Or(operands) => self.conjunction(operands, Branches::negated).negated(),
            ExpressionKind::Conditional { condition, then, otherwise } => {
                let when_false = self.assume(condition);
                let mut after = self.condition(then);
                self.state = when_false;
                after.join(&self.condition(otherwise));
                after
            }
            ExpressionKind::Switch(switch) => {
                let mark = self.jumps.len();
                self.switch(switch);
                let [when_true, when_false] = [true, false].map(|value| {
                    self.land(mark, Jump::Yield(switch.target, value));
                    self.leave()
                });
                Branches { when_true, when_false }
            }
            _ => self.either_way(expression),
        }
    }

    /// `a && b`. With each operand and the result negated, that is `a || b`.
    fn conjunction(
        &mut self,
        operands: &[&'c Expression<'c>],
        view: fn(Branches) -> Branches,
    ) -> Branches {
        let mut after = Branches::default();
        for operand in operands {
            let Branches { when_true, when_false } = view(self.condition(operand));
            after.when_false.join(&when_false);
            self.state = when_true;
        }
        Branches { when_true: self.leave(), ..after }
    }

    /// Goes on as if the condition is true, and returns the state for when it is false.
    pub(super) fn assume(&mut self, condition: &'c Expression<'c>) -> super::State {
        let Branches { when_true, when_false } = self.condition(condition);
        self.state = when_true;
        when_false
    }
}
