//! Numbers accessors and enum cases in source order, which is not the order code is generated in.

use super::{Nest, since};
use crate::model::{Class, Flags};
use crate::typed::*;

impl<'c> Nest<'_, 'c> {
    pub(super) fn reserve(&mut self, declaration: &'c ClassDeclaration<'c>) {
        // For javac an implicit constructor is the first member, and lifted lambdas are the last.
        let (implicit, written): (Vec<_>, Vec<_>) = declaration.members.iter().partition(|member| matches!(member, Member::Method(it) if it.method.flags.contains(Flags::IMPLICIT)));
        let lambdas = self.class(declaration.class).lambdas.iter().map(|it| Member::Method(it));
        let lambdas = Vec::from_iter(lambdas.filter(|_| !self.cx.targets(since::LATE_LAMBDAS)));
        for member in [implicit, written, lambdas].concat() {
            self.reserve_within(Node::Member(member), declaration.class);
        }
    }

    fn reserve_within(&mut self, node: Node<'c>, class: Class<'c>) {
        match node {
            Node::Class(declaration) => return self.reserve(declaration),
            Node::Expression(Expression { kind: ExpressionKind::Lambda(_), .. })
                if !self.cx.targets(since::LATE_LAMBDAS) =>
            {
                return;
            }
            Node::Statement(&Statement { kind: StatementKind::Assert { condition, .. }, span }) => {
                self.assertion(class, span, condition, None);
            }
            // javac comes to the arguments before the receiver.
            Node::Expression(expression @ &Expression { kind: ExpressionKind::Call(call), .. }) => {
                call.invocation
                    .arguments
                    .iter()
                    .for_each(|it| self.reserve_within(Node::Expression(it), class));
                if let Receiver::Value(receiver) = call.receiver {
                    self.reserve_within(Node::Expression(receiver), class);
                }
                return self.reserve_accessor(class, expression);
            }
            _ => {}
        }
        node.for_each_child(&mut |child| self.reserve_within(child, class));
        match node {
            Node::Statement(&Statement {
                kind: StatementKind::ConstructorCall(&ConstructorCall { invocation, .. }),
                ..
            })
            | Node::Expression(&Expression {
                kind: ExpressionKind::New(&New { invocation, .. }),
                ..
            }) => {
                self.access_constructor(class, invocation.method);
            }
            Node::Statement(&Statement { kind: StatementKind::Switch(switch), .. })
            | Node::Expression(&Expression { kind: ExpressionKind::Switch(switch), .. }) => {
                self.reserve_cases(switch)
            }
            Node::Expression(expression) => self.reserve_accessor(class, expression),
            _ => {}
        }
    }
}
