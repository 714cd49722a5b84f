//! The children of each node, for passes that care about only a few kinds.

use super::*;

#[derive(Clone, Copy)]
pub enum Node<'c> {
    Class(&'c ClassDeclaration<'c>),
    Member(Member<'c>),
    Statement(&'c Statement<'c>),
    Expression(&'c Expression<'c>),
    Pattern(&'c Pattern<'c>),
}

impl<'c> Node<'c> {
    /// Visits the direct children in source order, the bodies of lambdas and classes among them.
    pub fn for_each_child(self, visit: &mut dyn FnMut(Node<'c>)) {
        let mut walk = Walk(visit);
        match self {
            Node::Class(class) => class.members.iter().for_each(|&it| walk.0(Node::Member(it))),
            Node::Member(Member::Field(field)) => walk.values(field.initializer.as_slice()),
            Node::Member(Member::Method(method)) => walk.bodies(method.body.as_slice()),
            Node::Member(Member::Initializer { body, .. }) => walk.bodies(&[body]),
            Node::Member(Member::Class(class)) => walk.0(Node::Class(class)),
            Node::Statement(statement) => walk.statement(statement),
            Node::Expression(expression) => walk.expression(expression),
            Node::Pattern(&Pattern { kind: PatternKind::Record(components), .. }) => {
                components.iter().for_each(|component| walk.0(Node::Pattern(component.pattern)));
            }
            Node::Pattern(_) => {}
        }
    }
}

struct Walk<'a, 'c>(&'a mut dyn FnMut(Node<'c>));

impl<'c> Walk<'_, 'c> {
    fn values(&mut self, values: &[&'c Expression<'c>]) {
        values.iter().for_each(|value| self.0(Node::Expression(value)));
    }

    fn bodies(&mut self, bodies: &[&'c Statement<'c>]) {
        bodies.iter().for_each(|body| self.0(Node::Statement(body)));
    }

    fn receiver(&mut self, receiver: Receiver<'c>) {
        if let Receiver::Value(value) = receiver {
            self.values(&[value]);
        }
    }

    fn switch(&mut self, switch: &Switch<'c>) {
        self.values(&[switch.selector]);
        for case in switch.cases {
            for (label, _) in case.labels {
                if let Label::Pattern(pattern) = label {
                    self.0(Node::Pattern(pattern));
                }
            }
            self.values(case.guard.as_slice());
            self.bodies(case.body);
        }
    }

    fn statement(&mut self, statement: &Statement<'c>) {
        use StatementKind::*;
        match statement.kind {
            Empty | Break(_) | Continue(_) | Return(None) => {}
            Block(statements) => self.bodies(statements),
            Variable(_, initializer) => self.values(initializer.as_slice()),
            Class(class) => self.0(Node::Class(class)),
            Expression(value) | Throw(value) => self.values(&[value]),
            Yield(_, slot) | Return(Some(slot)) => self.values(slot.get().copied().as_slice()),
            Labeled(_, body) => self.bodies(&[body]),
            Switch(switch) => self.switch(switch),
            ConstructorCall(call) => {
                self.values(call.outer.as_slice());
                self.values(call.invocation.arguments);
            }
            If { branches, otherwise } => {
                for branch in branches {
                    self.values(&[branch.condition]);
                    self.bodies(&[branch.body]);
                }
                self.bodies(otherwise.as_slice());
            }
            While { condition: value, body, .. }
            | Synchronized { lock: value, body }
            | EnhancedFor(&super::EnhancedFor { iterable: value, body, .. }) => {
                self.values(&[value]);
                self.bodies(&[body]);
            }
            Do { body, condition, .. } => {
                self.bodies(&[body]);
                self.values(&[condition]);
            }
            For(it) => {
                self.bodies(it.init);
                self.values(it.condition.as_slice());
                self.bodies(it.update);
                self.bodies(&[it.body]);
            }
            Assert { condition, detail } => {
                self.values(&[condition]);
                self.values(detail.as_slice());
            }
            Try(it) => {
                it.resources.iter().for_each(|resource| self.values(&[resource.value]));
                self.bodies(&[it.body]);
                it.catches.iter().for_each(|catch| self.bodies(&[catch.body]));
                self.bodies(it.finally.as_slice());
            }
        }
    }

    fn expression(&mut self, expression: &Expression<'c>) {
        use ExpressionKind::*;
        match expression.kind {
            Constant(_) | Null | Local(_) | This(_) | ClassLiteral(_) | Error => {}
            Field(access) => self.receiver(access.receiver),
            ArrayLength(operand)
            | Unary(_, operand)
            | Increment { variable: operand, .. }
            | Cast(operand)
            | InstanceOf(operand, _) => self.values(&[operand]),
            ArrayElement { array: left, index: right }
            | Comparison { left, right, .. }
            | Assignment { variable: left, value: right }
            | CompoundAssignment { variable: left, value: right, .. } => {
                self.values(&[left, right])
            }
            NewArray(all) | ArrayInitializer(all) | And(all) | Or(all) | Concatenation(all) => {
                self.values(all);
            }
            Conditional { condition, then, otherwise } => {
                self.values(&[condition, then, otherwise])
            }
            Switch(switch) => self.switch(switch),
            Lambda(lambda) => self.bodies(&[lambda.body]),
            Call(call) => {
                self.receiver(call.receiver);
                self.values(call.invocation.arguments);
            }
            New(new) => {
                self.values(new.outer.as_slice());
                self.values(new.invocation.arguments);
                new.body.into_iter().for_each(|body| self.0(Node::Class(body)));
            }
            Arithmetic { first, steps } => {
                self.values(&[first]);
                steps.iter().for_each(|&(_, operand)| self.values(&[operand]));
            }
            Matches(operand, pattern) => {
                self.values(&[operand]);
                self.0(Node::Pattern(pattern));
            }
            MethodReference(reference) => match reference.referent {
                Referent::Method { receiver, .. } => self.receiver(receiver),
                Referent::Constructor { outer, .. } => self.values(outer.as_slice()),
                Referent::Array(_) => {}
            },
        }
    }
}
