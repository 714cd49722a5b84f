//! Which statements can be reached, and which can complete normally (JLS 14.22).
//!
//! No jump leaves an expression, so each lambda and switch expression is analysed on its own.

use super::is_enhanced;
use crate::context::Context;
use crate::model::Constant;
use crate::problem::complaint;
use crate::typed::*;
use crate::types::Type;

pub fn can_complete_normally<'c>(cx: &Context<'c>, statement: &Statement<'c>) -> bool {
    can_all_complete_normally(cx, &[statement])
}

/// Whether control can pass through these statements, one after another.
pub fn can_all_complete_normally<'c>(cx: &Context<'c>, statements: &[&Statement<'c>]) -> bool {
    Analysis { cx, file: None, jumps: Vec::new() }.sequence(Reach::Yes, statements) != Reach::No
}

/// If the node has a body that no jump leaves, reports what is unreachable and how it must not end.
pub fn check<'c>(cx: &Context<'c>, file: usize, node: Node<'c>) {
    let mut analysis = Analysis { cx, file: Some(file), jumps: Vec::new() };
    let mut end_of = |body| analysis.statement(Reach::Yes, body);
    match node {
        Node::Member(Member::Method(&MethodDeclaration { method, body: Some(body), .. })) => {
            let result = cx.signature(method).result;
            if end_of(body) == Reach::Yes && result != Type::Void {
                let complaint = complaint!("flow_no_return", name = method.name, ty = result);
                cx.report(file, body.span.last(), complaint);
            }
        }
        Node::Member(Member::Initializer { body, .. }) if end_of(body) == Reach::No => {
            cx.report(file, body.span.first(), complaint!("flow_initializer"));
        }
        Node::Expression(&Expression { kind: ExpressionKind::Lambda(lambda), .. }) => {
            let result = lambda.function.signature.result;
            if end_of(lambda.body) == Reach::Yes && result != Type::Void {
                let complaint = complaint!("flow_lambda_no_return" | "flow_no_return", ty = result);
                cx.report(file, lambda.body.span.first(), complaint);
            }
        }
        Node::Expression(&Expression { kind: ExpressionKind::Switch(switch), span, .. }) => {
            for (index, case) in switch.cases.iter().enumerate() {
                let falls_through = !case.is_rule && index + 1 < switch.cases.len();
                if analysis.sequence(Reach::Yes, case.body) == Reach::Yes && !falls_through {
                    let rule = case.body.last().filter(|_| case.is_rule);
                    let end = rule.map_or(span, |body| body.span).last();
                    cx.report(file, end, complaint!("flow_no_yield"));
                }
            }
        }
        _ => {}
    }
}

/// Whether control can come to a point. Where two paths meet, the greater holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Reach {
    No,
    /// Only from a statement that was reported as unreachable, so nothing more should be.
    Reported,
    Yes,
}

impl From<bool> for Reach {
    fn from(is_reached: bool) -> Self {
        if is_reached { Reach::Yes } else { Reach::No }
    }
}

#[derive(PartialEq)]
enum Jump {
    Break(Target),
    Continue(Target),
}

struct Analysis<'a, 'c> {
    cx: &'a Context<'c>,
    /// Where to report, if at all.
    file: Option<usize>,
    /// Those whose targets have not ended yet.
    jumps: Vec<Jump>,
}

impl<'c> Analysis<'_, 'c> {
    fn sequence(&mut self, before: Reach, statements: &[&Statement<'c>]) -> Reach {
        statements.iter().fold(before, |reach, statement| self.statement(reach, statement))
    }

    /// Whether the point after the statement is reached, given the point before it.
    fn statement(&mut self, before: Reach, statement: &Statement<'c>) -> Reach {
        use StatementKind::*;
        let before = if before == Reach::No { self.unreachable(statement) } else { before };
        let mark = self.jumps.len();
        match statement.kind {
            Variable(..)
            | Class(_)
            | Empty
            | Expression(_)
            | ConstructorCall(_)
            | Assert { .. } => before,
            Return(_) | Throw(_) | Yield(..) => Reach::No,
            Break(target) => self.jump(Jump::Break(target)),
            Continue(target) => self.jump(Jump::Continue(target)),
            Block(statements) => self.sequence(before, statements),
            Synchronized { body, .. } => self.statement(before, body),
            Labeled(target, body) => {
                self.statement(before, body).max(self.land(mark, Jump::Break(target)))
            }
            // A constant condition counts for nothing here, so that `if (DEBUG)` compiles.
            If { branches, otherwise } => {
                let ends = branches.iter().map(|branch| self.statement(before, branch.body));
                let end = ends.max().unwrap_or(before);
                end.max(otherwise.map_or(before, |body| self.statement(before, body)))
            }
            While { target, condition, body } => {
                self.repetition(before, target, Some(condition), body)
            }
            For(it) => self.repetition(before, it.target, it.condition, it.body),
            EnhancedFor(it) => {
                self.statement(before, it.body);
                self.land(mark, Jump::Continue(it.target));
                before.max(self.land(mark, Jump::Break(it.target)))
            }
            Do { target, body, condition } => {
                let test =
                    self.statement(before, body).max(self.land(mark, Jump::Continue(target)));
                let end = test.min(can_be(false, condition).into());
                end.max(self.land(mark, Jump::Break(target)))
            }
            Switch(switch) => self.switch(switch).max(self.land(mark, Jump::Break(switch.target))),
            Try(it) => self.attempt(before, it),
        }
    }

    fn unreachable(&self, statement: &Statement<'c>) -> Reach {
        let span = match statement.kind {
            StatementKind::Variable(local, _) => local.span,
            StatementKind::Class(class) => class.span,
            _ => statement.span,
        };
        // What the source does not have is not the reader's fault.
        if let Some(file) = self.file.filter(|_| span.start < span.end) {
            self.cx.report(file, span, complaint!("flow_unreachable"));
        }
        Reach::Reported
    }

    fn jump(&mut self, jump: Jump) -> Reach {
        self.jumps.push(jump);
        Reach::No
    }

    /// Takes the jumps of one kind that were made since `mark`, and says whether there were any.
    fn land(&mut self, mark: usize, jump: Jump) -> Reach {
        (self.jumps.extract_if(mark.., |it| *it == jump).count() > 0).into()
    }

    /// A loop that tests before each turn.
    fn repetition(
        &mut self,
        before: Reach,
        target: Target,
        condition: Option<&Expression<'c>>,
        body: &Statement<'c>,
    ) -> Reach {
        let mark = self.jumps.len();
        self.statement(before.min(condition.is_none_or(|it| can_be(true, it)).into()), body);
        self.land(mark, Jump::Continue(target));
        let end = before.min(condition.is_some_and(|it| can_be(false, it)).into());
        end.max(self.land(mark, Jump::Break(target)))
    }

    fn switch(&mut self, switch: &Switch<'c>) -> Reach {
        let mut end = Reach::from(!switch.has_default() && !is_enhanced(self.cx, switch));
        for (index, case) in switch.cases.iter().enumerate() {
            let after = self.sequence(Reach::Yes, case.body);
            if case.is_rule || index + 1 == switch.cases.len() {
                end = end.max(after);
            }
        }
        end
    }

    fn attempt(&mut self, before: Reach, attempt: &Try<'c>) -> Reach {
        let mark = self.jumps.len();
        let mut end = self.statement(before, attempt.body);
        for catch in attempt.catches {
            end = end.max(self.statement(before, catch.body));
        }
        let Some(finally) = attempt.finally else { return end };
        let passing = mark..self.jumps.len();
        let after = self.statement(before, finally);
        if after == Reach::No {
            self.jumps.drain(passing);
        }
        end.min(after)
    }
}

fn can_be(value: bool, condition: &Expression) -> bool {
    condition.constant() != Some(Constant::Boolean(!value))
}
