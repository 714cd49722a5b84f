//! Where `break`, `continue`, `yield` and `return` go (JLS 14.15 to 14.17 and 14.21).

use crate::Span;
use crate::enter::{Env, Jump, JumpKind, Returns};
use crate::problem::complaint;
use crate::tree::{self, Id, Name};
use crate::typed::{StatementKind, Target};
use crate::types::Type;

impl<'c> Env<'c> {
    /// Inside a statement that can be jumped out of.
    pub(super) fn around(&self, kind: JumpKind<'c>, target: Target) -> Self {
        Env { jumps: Some(self.cx.alloc(Jump { kind, target, outer: self.jumps })), ..*self }
    }

    fn enclosing_jumps(&self) -> impl Iterator<Item = &'c Jump<'c>> + use<'c> {
        std::iter::successors(self.jumps, |jump| jump.outer)
            .take_while(|jump| jump.kind != JumpKind::Lambda)
    }

    /// `inner` becomes the target of the loop under all the labels, if there is one.
    pub(super) fn labeled(
        &mut self,
        name: Name,
        body: Id<tree::Statement>,
        inner: Target,
    ) -> StatementKind<'c> {
        use tree::Statement::*;
        let (tree, text) = (self.tree(), self.text(name));
        let mut all = std::iter::successors(self.jumps, |jump| jump.outer);
        if all.any(|jump| matches!(jump.kind, JumpKind::Label(it, _) if it == text)) {
            self.report(name.span, complaint!("duplicate_label", name = text));
        }
        let mut labeled = body;
        while let Labeled(_, next) = tree.statements[labeled] {
            labeled = next;
        }
        let is_loop = matches!(
            tree.statements[labeled],
            While { .. } | Do { .. } | For(_) | EnhancedFor { .. }
        );
        let target = Target(self.cx.fresh_id());
        let mut env = self.around(JumpKind::Label(text, is_loop.then_some(inner)), target);
        let kind = env.statement_kind(body, Some(inner));
        self.variables = env.variables;
        StatementKind::Labeled(target, self.statement_node(kind, tree.statements.span(body)))
    }

    pub(super) fn jump(&self, label: Option<Name>, is_break: bool, span: Span) -> Option<Target> {
        let (label, word) =
            (label.map(|name| self.text(name)), if is_break { "break" } else { "continue" });
        let mut complaint = match label {
            Some(name) => complaint!("unknown_label", name = name),
            None if is_break => complaint!("lone_break"),
            None => complaint!("lone_continue"),
        };
        for jump in self.enclosing_jumps() {
            match (jump.kind, label) {
                (JumpKind::Loop, None) => return Some(jump.target),
                (JumpKind::Switch, None) if is_break => return Some(jump.target),
                (JumpKind::Label(name, _), Some(label)) if name == label && is_break => {
                    return Some(jump.target);
                }
                (JumpKind::Label(name, Some(target)), Some(label)) if name == label => {
                    return Some(target);
                }
                (JumpKind::Label(name, None), Some(label)) if name == label => {
                    complaint = complaint!("not_a_loop", name = name)
                }
                (JumpKind::SwitchExpression, _) => {
                    complaint = complaint!("leaves_switch", word = word);
                    break;
                }
                _ => {}
            }
        }
        self.report(span, complaint);
        None
    }

    pub(super) fn yield_statement(
        &self,
        value: Id<tree::Expression>,
        span: Span,
    ) -> StatementKind<'c> {
        match self.enclosing_jumps().find(|jump| jump.kind == JumpKind::SwitchExpression) {
            Some(jump) => StatementKind::Yield(jump.target, self.defer_result(Some(value), span)),
            None => StatementKind::Expression(self.error(span, complaint!("lone_yield"))),
        }
    }

    pub(super) fn return_statement(
        &self,
        value: Option<Id<tree::Expression>>,
        span: Span,
    ) -> StatementKind<'c> {
        let value = match (self.returns, value) {
            _ if self.enclosing_jumps().any(|jump| jump.kind == JumpKind::SwitchExpression) => {
                self.error(span, complaint!("leaves_switch", word = "return"))
            }
            (Returns::Never, _) => self.error(span, complaint!("return_here")),
            (Returns::FromLambda, _) => {
                return StatementKind::Return(
                    Some(self.defer_result(value, span)).filter(|_| value.is_some()),
                );
            }
            (Returns::Type(Type::Void | Type::Error), None) => return StatementKind::Return(None),
            (Returns::Type(wanted), None) => {
                self.error(span, complaint!("return_needs_value", wanted = wanted))
            }
            (Returns::Type(Type::Void), Some(id)) => {
                self.error(self.assigned(id, Type::Error).span, complaint!("return_has_value"))
            }
            (Returns::Type(wanted), Some(id)) => self.assigned(id, wanted),
        };
        StatementKind::Return(Some(self.cx.alloc(value.into())))
    }
}
