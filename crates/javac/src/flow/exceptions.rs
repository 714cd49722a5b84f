//! Checked exceptions: each must be caught or declared (JLS 11.2).

use rustc_hash::FxHashMap;

use super::can_complete_normally;
use crate::Span;
use crate::context::Context;
use crate::model::{Flags, Local, Nesting};
use crate::problem::{Complaint, complaint};
use crate::typed::*;
use crate::types::Type;

/// The checked exceptions that a lambda's body can throw.
pub fn thrown_by<'c>(cx: &Context<'c>, body: &'c Statement<'c>) -> Vec<Type<'c>> {
    let mut analysis = Analysis::new(cx, None);
    analysis.visit(Node::Statement(body));
    distinct(analysis.thrown.iter().map(|it| it.ty))
}

pub fn check<'c>(cx: &Context<'c>, declaration: &'c ClassDeclaration<'c>) {
    Analysis::new(cx, Some(declaration.file)).class(declaration);
}

#[derive(Clone, Copy)]
struct Thrown<'c> {
    ty: Type<'c>,
    span: Span,
    is_from_close: bool,
}

struct Analysis<'a, 'c> {
    cx: &'a Context<'c>,
    /// Where to report, if at all.
    file: Option<usize>,
    /// The checked exceptions that nothing has handled yet.
    thrown: Vec<Thrown<'c>>,
    /// What `throw e` throws, for each `catch` parameter that is never assigned.
    rethrown: FxHashMap<Local<'c>, Vec<Type<'c>>>,
}

impl<'a, 'c> Analysis<'a, 'c> {
    fn new(cx: &'a Context<'c>, file: Option<usize>) -> Self {
        Analysis { cx, file, thrown: Vec::new(), rethrown: FxHashMap::default() }
    }

    fn visit(&mut self, node: Node<'c>) {
        match node {
            Node::Class(class) => return self.class(class),
            Node::Statement(&Statement { kind: StatementKind::Try(it), .. }) => {
                return self.attempt(it);
            }
            Node::Expression(&Expression { kind: ExpressionKind::Lambda(lambda), .. }) => {
                let allowed = [lambda.function.signature.throws];
                return self.confine(Node::Statement(lambda.body), &allowed, |ty| {
                    complaint!("flow_unreported_in_lambda", ty = ty)
                });
            }
            _ => node.for_each_child(&mut |child| self.visit(child)),
        }
        match node {
            Node::Statement(&Statement { kind: StatementKind::Throw(value), span }) => {
                let precise = match value.kind {
                    ExpressionKind::Local(local) => self.rethrown.get(local).cloned(),
                    _ => None,
                };
                self.throw(precise.as_deref().unwrap_or(&[value.ty]), span, false);
            }
            Node::Statement(&Statement {
                kind: StatementKind::ConstructorCall(&ConstructorCall { invocation, .. }),
                ..
            })
            | Node::Expression(&Expression {
                kind:
                    ExpressionKind::Call(&Call { invocation, .. })
                    | ExpressionKind::New(&New { invocation, .. }),
                ..
            }) => self.throw(invocation.signature.throws, invocation.span, false),
            _ => {}
        }
    }

    fn throw(&mut self, types: &[Type<'c>], span: Span, is_from_close: bool) {
        let checked = types.iter().filter(|&&ty| self.cx.is_checked_exception(ty));
        self.thrown.extend(checked.map(|&ty| Thrown { ty, span, is_from_close }));
    }

    fn class(&mut self, declaration: &'c ClassDeclaration<'c>) {
        let is_anonymous = declaration.class.nesting == Nesting::Anonymous;
        let initial = declaration.constructors().filter(|it| !it.delegates());
        let of_constructors: Vec<_> =
            initial.map(|it| self.cx.signature(it.method).throws).collect();
        let in_initializer = |ty| complaint!("flow_unreported_in_initializer", ty = ty);
        for &member in declaration.members {
            let node = Node::Member(member);
            match member {
                Member::Class(class) => self.class(class),
                // What an anonymous class's constructor and initializers throw, its `new` throws.
                Member::Method(it) if is_anonymous && it.method.is_constructor() => {}
                Member::Method(&MethodDeclaration { method, .. }) => {
                    self.confine(node, &[self.cx.signature(method).throws], |ty| {
                        match method.flags.contains(Flags::IMPLICIT) && method.is_constructor() {
                            true => complaint!(
                                "flow_unreported_by_default",
                                ty = ty,
                                class = method.owner.name
                            ),
                            false => complaint!("flow_unreported", ty = ty),
                        }
                    });
                }
                _ if member.is_static_initializer() => self.confine(node, &[&[]], in_initializer),
                _ if is_anonymous => self.visit(node),
                _ => self.confine(node, &of_constructors, in_initializer),
            }
        }
    }

    /// Analyses a body that may throw only what every one of the `throws` clauses allows.
    fn confine(
        &mut self,
        body: Node<'c>,
        clauses: &[&[Type<'c>]],
        complain: impl Fn(Type<'c>) -> Complaint,
    ) {
        let Some(file) = self.file else { return };
        let mark = self.thrown.len();
        self.visit(body);
        for Thrown { ty, span, is_from_close } in self.thrown.split_off(mark) {
            if !clauses.iter().all(|allowed| self.is_among(ty, allowed)) {
                let complaint = match is_from_close {
                    true => complaint!("flow_unreported_by_close", ty = ty),
                    false => complain(ty),
                };
                self.cx.report(file, span, complaint);
            }
        }
    }

    fn attempt(&mut self, attempt: &Try<'c>) {
        let mark = self.thrown.len();
        for resource in attempt.resources {
            self.visit(Node::Expression(resource.value));
            let span = resource.variable.map_or(resource.value.span, |it| it.span);
            self.throw(resource.close.signature.throws, span, true);
        }
        self.visit(Node::Statement(attempt.body));
        let mut escaping = self.thrown.split_off(mark);
        let possible = distinct(escaping.iter().map(|it| it.ty));
        let mut caught = Vec::new();
        for catch in attempt.catches {
            self.check_catch(catch, &possible, &caught);
            let alternatives: Vec<_> = catch.alternatives.iter().map(|&(ty, _)| ty).collect();
            if !is_assigned(catch.parameter, catch.body) {
                let left = possible.iter().copied().filter(|&ty| !self.is_among(ty, &caught));
                let pairs = left.flat_map(|ty| alternatives.iter().map(move |&it| (ty, it)));
                let precise = distinct(pairs.filter_map(|(one, other)| self.narrower(one, other)));
                self.rethrown.insert(catch.parameter, precise);
            }
            caught.extend(alternatives);
            self.visit(Node::Statement(catch.body));
        }
        escaping.retain(|it| !self.is_among(it.ty, &caught));
        self.thrown.splice(mark..mark, escaping);
        if let Some(finally) = attempt.finally {
            if self.thrown.len() > mark && !can_complete_normally(self.cx, finally) {
                self.thrown.truncate(mark);
            }
            self.visit(Node::Statement(finally));
        }
    }

    /// Reports each alternative that can catch nothing, given what the `try` block can throw and
    /// what the clauses above have caught.
    fn check_catch(&self, catch: &Catch<'c>, possible: &[Type<'c>], caught: &[Type<'c>]) {
        let Some(file) = self.file else { return };
        for &(ty, span) in catch.alternatives {
            let others = catch.alternatives.iter().filter(|it| it.1 != span).map(|it| &it.0);
            let is_wider = |&&other: &&Type<'c>| self.is_among(ty, &[other]);
            let is_always_possible = !self.cx.is_checked_exception(ty)
                || ty.is("java/lang/Exception")
                || ty.is("java/lang/Throwable");
            let complaint = if let Some(other) = others.into_iter().find(is_wider) {
                complaint!("flow_related_alternatives", ty = ty, other = other)
            } else if let Some(other) = caught.iter().find(is_wider) {
                complaint!("flow_already_caught", ty = ty, other = other)
            } else if !is_always_possible
                && possible.iter().all(|&it| self.narrower(it, ty).is_none())
            {
                complaint!("flow_never_thrown", ty = ty)
            } else {
                continue;
            };
            self.cx.report(file, span, complaint);
        }
    }

    fn is_among(&self, ty: Type<'c>, handled: &[Type<'c>]) -> bool {
        if self.file.is_some() {
            self.cx.refuel();
        }
        handled.iter().any(|&it| self.cx.is_subtype(ty, it))
    }

    /// The one that is a subtype of the other, if either is.
    fn narrower(&self, one: Type<'c>, other: Type<'c>) -> Option<Type<'c>> {
        let within = |sub, sup| self.is_among(sub, &[sup]).then_some(sub);
        within(one, other).or_else(|| within(other, one))
    }
}

fn is_assigned<'c>(parameter: Local<'c>, body: &'c Statement<'c>) -> bool {
    let mut is_assigned = false;
    Node::Statement(body).for_each_descendant(&mut |node| {
        if let Node::Expression(expression) = node
            && let ExpressionKind::Assignment { variable, .. } = expression.kind
        {
            is_assigned |= matches!(variable.kind, ExpressionKind::Local(it) if it == parameter);
        }
    });
    is_assigned
}

fn distinct<'c>(types: impl Iterator<Item = Type<'c>>) -> Vec<Type<'c>> {
    let mut all = Vec::new();
    for ty in types {
        all.extend((!all.contains(&ty)).then_some(ty));
    }
    all
}
