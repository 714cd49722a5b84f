//! Definite assignment in statements (JLS 16.2).

use super::{Analysis, Demand, Jump, State, Variable};
use crate::flow::{can_complete_normally, is_enhanced};
use crate::model::{Flags, Local};
use crate::problem::complaint;
use crate::typed::*;

impl<'c> Analysis<'_, 'c> {
    pub(super) fn statements(&mut self, statements: &[&'c Statement<'c>]) {
        statements.iter().for_each(|statement| self.statement(statement));
    }

    pub(super) fn statement(&mut self, statement: &'c Statement<'c>) {
        use StatementKind::*;
        let (node, mark) = (Node::Statement(statement), self.jumps.len());
        match statement.kind {
            Class(_) | Empty | Expression(_) | ConstructorCall(_) | Synchronized { .. } => {
                self.children(node)
            }
            Block(statements) => self.in_scope(|this| this.statements(statements)),
            Variable(local, initializer) => self.variable(local, initializer),
            If { branches, otherwise } => self.choice(branches, otherwise),
            Labeled(target, body) => {
                self.statement(body);
                self.land(mark, Jump::Break(target));
            }
            While { target, condition, body } => self.repetition(target, |this| {
                let exit = this.assume(condition);
                this.turn(target, body);
                exit
            }),
            Do { target, body, condition } => self.repetition(target, |this| {
                this.turn(target, body);
                this.assume(condition)
            }),
            For(it) => {
                self.statements(it.init);
                self.repetition(it.target, |this| {
                    let exit = it.condition.map(|condition| this.assume(condition));
                    this.turn(it.target, it.body);
                    this.statements(it.update);
                    exit.unwrap_or_default()
                });
            }
            EnhancedFor(it) => {
                self.value(it.iterable);
                self.repetition(it.target, |this| {
                    let exit = this.state.clone();
                    this.define(it.variable);
                    this.turn(it.target, it.body);
                    exit
                });
            }
            Switch(switch) => {
                let unmatched = self.switch(switch);
                if !switch.has_default() && !is_enhanced(self.cx, switch) {
                    self.state.join(&unmatched);
                }
                self.land(mark, Jump::Break(switch.target));
            }
            Break(target) => self.jump(Jump::Break(target)),
            Continue(target) => self.jump(Jump::Continue(target)),
            Yield(target, slot) => {
                let after = slot.get().map(|value| self.condition(value)).unwrap_or_default();
                self.jumps.push((Jump::Yield(target, true), after.when_true));
                self.jumps.push((Jump::Yield(target, false), after.when_false));
            }
            Return(_) => {
                self.children(node);
                self.jump(Jump::Return(statement.span));
            }
            Throw(value) => {
                self.value(value);
                self.leave();
            }
            Assert { condition, detail } => self.assertion(condition, detail),
            Try(it) => self.attempt(it),
        }
    }

    fn variable(&mut self, local: Local<'c>, initializer: Option<&'c Expression<'c>>) {
        let number = self.declare(Variable::Local(local));
        if let Some(value) = initializer {
            self.initialized.insert(local);
            self.value(value);
            self.write(number, local.span);
        }
    }

    fn choice(&mut self, branches: &[Branch<'c>], otherwise: Option<&'c Statement<'c>>) {
        let mut after = State::default();
        for branch in branches {
            let when_false = self.assume(branch.condition);
            self.statement(branch.body);
            after.join(&std::mem::replace(&mut self.state, when_false));
        }
        self.statements(otherwise.as_slice());
        self.state.join(&after);
    }

    fn assertion(&mut self, condition: &'c Expression<'c>, detail: Option<&'c Expression<'c>>) {
        // Assertions may be turned off.
        let mut after = self.state.clone();
        let outcome = self.condition(condition);
        after.join(&outcome.when_true);
        self.state = outcome.when_false;
        detail.into_iter().for_each(|detail| self.value(detail));
        self.state = after;
    }

    /// `once_round` goes from the loop's head back to it, and returns the state in which the
    /// condition fails. Going round again could change only one thing: an assignment that seemed to
    /// be a variable's first is not, if its value comes back to the head.
    fn repetition(&mut self, target: Target, once_round: impl FnOnce(&mut Self) -> State) {
        let (outside, mark, first) =
            (self.variables.len(), self.jumps.len(), self.first_assignments.len());
        let exit = once_round(self);
        for index in first..self.first_assignments.len() {
            let (number, span) = self.first_assignments[index];
            if number < outside && self.state.may_be_assigned(number) {
                self.reassign(number, span, |name| {
                    complaint!("flow_assigned_in_loop", name = name)
                });
            }
        }
        self.state = exit;
        self.land(mark, Jump::Break(target));
    }

    fn turn(&mut self, target: Target, body: &'c Statement<'c>) {
        let mark = self.jumps.len();
        self.statement(body);
        self.land(mark, Jump::Continue(target));
    }

    /// Leaves the state in which the cases run off their ends, and returns that in which none
    /// matches.
    pub(super) fn switch(&mut self, switch: &Switch<'c>) -> State {
        self.value(switch.selector);
        let (mut unmatched, mut after) = (self.leave(), State::default());
        let outside = self.variables.len();
        for case in switch.cases {
            let falling = std::mem::replace(&mut self.state, unmatched.clone());
            let earlier = self.variables.len();
            for (label, _) in case.labels {
                if let Label::Pattern(pattern) = label {
                    self.node(Node::Pattern(pattern));
                }
            }
            if let Some(guard) = case.guard {
                self.behind_boundary(Demand::Guard, |this| this.assume(guard));
            }
            self.state.join(&falling);
            self.statements(case.body);
            if case.is_rule {
                after.join(&self.leave());
                self.variables.truncate(earlier);
            }
            // A later case has these in scope, but jumps over their initializers.
            (earlier..self.variables.len()).for_each(|number| unmatched.declare(number));
        }
        self.variables.truncate(outside);
        self.state.join(&after);
        unmatched
    }

    fn attempt(&mut self, attempt: &Try<'c>) {
        let (outside, mark, first) =
            (self.variables.len(), self.jumps.len(), self.first_assignments.len());
        // An exception may come before or after any assignment.
        let mut interrupted = self.state.clone();
        let interrupt = |this: &Self, state: &mut State| {
            let assigned = this.first_assignments[first..].iter().filter(|it| it.0 < outside);
            assigned.for_each(|&(number, _)| state.perhaps_assign(number));
        };
        attempt.resources.iter().for_each(|resource| self.resource(resource));
        self.statement(attempt.body);
        interrupt(self, &mut interrupted);
        let mut after = self.leave();
        for catch in attempt.catches {
            self.state = interrupted.clone();
            self.define(catch.parameter);
            self.statement(catch.body);
            after.join(&self.state);
        }
        self.variables.truncate(outside);
        if let Some(finally) = attempt.finally {
            interrupt(self, &mut interrupted);
            self.state = interrupted;
            let passing = mark..self.jumps.len();
            self.statement(finally);
            if can_complete_normally(self.cx, finally) {
                self.jumps[passing].iter_mut().for_each(|(_, it)| it.pass_through(&self.state));
                after.pass_through(&self.state);
            } else {
                self.jumps.drain(passing);
                after = State::default();
            }
        }
        self.state = after;
    }

    fn resource(&mut self, resource: &Resource<'c>) {
        let value = resource.value;
        if let Some(local) = resource.variable {
            return self.variable(local, Some(value));
        }
        self.value(value);
        match value.kind {
            ExpressionKind::Local(local) => {
                self.demands.push((local, value.span, Demand::Resource))
            }
            ExpressionKind::Field(&FieldAccess { field, .. })
                if !field.flags.contains(Flags::FINAL) =>
            {
                self.report(value.span, Demand::Resource.complaint(field.name));
            }
            _ => {}
        }
    }
}
