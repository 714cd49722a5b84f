//! Statements (JLS 14).

use super::pattern::bindings;
use super::{Value, attribute};
use crate::enter::{Env, JumpKind};
use crate::model::LocalKind;
use crate::problem::complaint;
use crate::tree::{self, Id};
use crate::typed::*;
use crate::types::Type;
use crate::{Span, flow};

type Body<'c> = &'c Statement<'c>;

impl<'c> Env<'c> {
    pub(super) fn statement_node(&self, kind: StatementKind<'c>, span: Span) -> Body<'c> {
        self.cx.alloc(Statement { kind, span })
    }

    /// A statement whose declarations are seen by nothing after it.
    pub(super) fn body(&self, id: Id<tree::Statement>) -> Body<'c> {
        match *{ *self }.statements(&[id]) {
            [only] => only,
            ref all => {
                self.statement_node(StatementKind::Block(all), self.tree().statements.span(id))
            }
        }
    }

    pub(super) fn statements(&mut self, ids: &[Id<tree::Statement>]) -> &'c [Body<'c>] {
        let mut all = Vec::with_capacity(ids.len());
        ids.iter().for_each(|&id| self.statement(id, &mut all));
        self.cx.slice(&all)
    }

    /// Appends what the statement becomes, and brings what it declares into scope.
    pub(super) fn statement(&mut self, id: Id<tree::Statement>, out: &mut Vec<Body<'c>>) {
        let (before, span) = (*self, self.tree().statements.span(id));
        before.metered(span, || match &before.tree().statements[id] {
            tree::Statement::Variables(ids) => out.extend(ids.iter().map(|&id| {
                let (local, value) = self.local_variable(id, LocalKind::Variable);
                self.statement_node(
                    StatementKind::Variable(local, value),
                    local.span.to(self.tree().variables.span(id)),
                )
            })),
            _ => {
                let kind = self.statement_kind(id, None);
                out.push(self.statement_node(kind, span));
            }
        });
    }

    /// `label` is the target that a label has already chosen for a loop.
    pub(super) fn statement_kind(
        &mut self,
        id: Id<tree::Statement>,
        label: Option<Target>,
    ) -> StatementKind<'c> {
        use tree::Statement as S;
        let (cx, span) = (self.cx, self.tree().statements.span(id));
        let target = label.unwrap_or_else(|| Target(cx.fresh_id()));
        match self.tree().statements[id] {
            S::Block(ref ids) => StatementKind::Block({ *self }.statements(ids)),
            S::Variables(_) | S::Empty | S::Error => StatementKind::Empty,
            S::Class(id) => attribute(self.enter_local_class(id))
                .map_or(StatementKind::Empty, StatementKind::Class),
            S::Expression(id) => {
                StatementKind::Expression(self.with_result(self.expression(id), Type::Void))
            }
            S::If { .. } => self.if_statement(id),
            S::Labeled(name, body) => self.labeled(name, body, target),
            S::While { condition, body } => {
                let condition = self.condition(condition);
                let body = self.knowing(condition, true).around(JumpKind::Loop, target).body(body);
                self.leave_loop(condition, body, target);
                StatementKind::While { target, condition, body }
            }
            S::Do { body, condition } => {
                let (body, condition) =
                    (self.around(JumpKind::Loop, target).body(body), self.condition(condition));
                self.leave_loop(condition, body, target);
                StatementKind::Do { target, body, condition }
            }
            S::For(ref syntax) => self.for_statement(syntax, target),
            S::EnhancedFor { variable, iterable, body } => {
                self.enhanced_for(variable, iterable, body, target)
            }
            S::Switch(ref syntax) => {
                StatementKind::Switch(self.switch(syntax, JumpKind::Switch, target))
            }
            S::Break(label) => {
                self.jump(label, true, span).map_or(StatementKind::Empty, StatementKind::Break)
            }
            S::Continue(label) => {
                self.jump(label, false, span).map_or(StatementKind::Empty, StatementKind::Continue)
            }
            S::Yield(value) => self.yield_statement(value, span),
            S::Return(value) => self.return_statement(value, span),
            S::Throw(id) => StatementKind::Throw(self.exception(id)),
            S::Assert { condition, detail } => StatementKind::Assert {
                condition: self.condition(condition),
                detail: detail.map(|id| self.value(id)),
            },
            S::Synchronized { lock, body } => {
                let lock = self.value(lock);
                if lock.ty.is_primitive() || lock.ty == Type::Null {
                    self.report(lock.span, complaint!("object_expected", found = lock.ty));
                }
                StatementKind::Synchronized { lock, body: self.body(body) }
            }
            S::Try(ref syntax) => self.try_statement(syntax),
        }
    }

    fn if_statement(&mut self, first: Id<tree::Statement>) -> StatementKind<'c> {
        let (mut env, mut branches, mut next) = (*self, Vec::new(), Some(first));
        while let Some(id) = next
            && let tree::Statement::If { condition, then, otherwise } = self.tree().statements[id]
        {
            let span = self.tree().statements.span(id);
            let condition =
                env.metered(span, || env.condition(condition)).unwrap_or_else(|| env.broken(span));
            branches.push(Branch {
                condition,
                body: env.knowing(condition, true).body(then),
                span,
            });
            (env, next) = (env.knowing(condition, false), otherwise);
        }
        let (branches, otherwise) = (self.cx.slice(&branches), next.map(|id| env.body(id)));
        // A pattern's variables stay in scope if the other way never gets past the statement.
        let Branch { condition, body, span } = branches[0];
        if [true, false].iter().any(|&it| !bindings(condition, it).is_empty()) {
            let rest = match &branches[1..] {
                [] => otherwise,
                branches => {
                    Some(self.statement_node(StatementKind::If { branches, otherwise }, span))
                }
            };
            let completes = |it| flow::can_complete_normally(self.cx, it);
            if completes(body) != rest.is_none_or(completes) {
                *self = self.knowing(condition, completes(body));
            }
        }
        StatementKind::If { branches, otherwise }
    }

    /// After a loop that only its condition ends, that condition is known to be false.
    fn leave_loop(&mut self, condition: Value<'c>, body: Body<'c>, target: Target) {
        fn breaks(node: Node, target: Target) -> bool {
            let mut found = matches!(node, Node::Statement(&Statement { kind: StatementKind::Break(it), .. }) if it == target);
            node.for_each_child(&mut |child| found = found || breaks(child, target));
            found
        }
        if !bindings(condition, false).is_empty() && !breaks(Node::Statement(body), target) {
            *self = self.knowing(condition, false);
        }
    }

    fn for_statement(&mut self, syntax: &tree::For, target: Target) -> StatementKind<'c> {
        let mut env = *self;
        let init = env.statements(&syntax.init);
        let condition = syntax.condition.map(|id| env.condition(id));
        env = condition.map_or(env, |condition| env.knowing(condition, true));
        let body = env.around(JumpKind::Loop, target).body(syntax.body);
        let update = env.statements(&syntax.update);
        condition.inspect(|condition| self.leave_loop(condition, body, target));
        StatementKind::For(self.cx.alloc(For { target, init, condition, update, body }))
    }

    fn enhanced_for(
        &self,
        id: Id<tree::Variable>,
        iterable: Id<tree::Expression>,
        body: Id<tree::Statement>,
        target: Target,
    ) -> StatementKind<'c> {
        let (cx, iterable) = (self.cx, self.value(iterable));
        let ty = cx.capture(cx.upper(iterable.ty));
        let element = match (ty, cx.as_super(ty, cx.known("java/lang/Iterable"))) {
            (Type::Array(&component), _) if !matches!(iterable.ty, Type::Variable(it) if it.captured.is_none()) => {
                component
            }
            (_, Some(found)) => found.arguments.first().copied().unwrap_or(cx.object()),
            _ if self.is_broken(ty) => Type::Error,
            _ => self.type_error(iterable.span, complaint!("not_iterable", found = iterable.ty)),
        };
        let declared = self.declared_type(id).unwrap_or_else(|| cx.project_upward(element));
        if !cx.is_assignable(element, declared) {
            self.report(
                iterable.span,
                complaint!("element_mismatch", found = element, wanted = declared),
            );
        }
        let mut env = self.around(JumpKind::Loop, target);
        let variable = env.declare(id, declared, LocalKind::Variable);
        StatementKind::EnhancedFor(cx.alloc(EnhancedFor {
            target,
            variable,
            iterable,
            element,
            body: env.body(body),
        }))
    }

    fn exception(&self, id: Id<tree::Expression>) -> Value<'c> {
        match self.value(id) {
            value if self.cx.is_a(value.ty, "java/lang/Throwable") || self.is_broken(value.ty) => {
                value
            }
            value => self.error(value.span, complaint!("not_throwable", found = value.ty)),
        }
    }

    fn try_statement(&self, syntax: &tree::Try) -> StatementKind<'c> {
        let (cx, mut env) = (self.cx, *self);
        let resources =
            cx.collect(syntax.resources.iter().filter_map(|resource| env.resource(resource)));
        let body = env.body(syntax.body);
        let catches = cx.collect(syntax.catches.iter().map(|catch| self.catch(catch)));
        StatementKind::Try(cx.alloc(Try {
            resources,
            body,
            catches,
            finally: syntax.finally.map(|id| self.body(id)),
        }))
    }

    fn resource(&mut self, syntax: &tree::Resource) -> Option<Resource<'c>> {
        let (variable, value) = match *syntax {
            tree::Resource::Existing(id) => (None, self.value(id)),
            tree::Resource::Declared(id) => {
                let (local, value) = self.local_variable(id, LocalKind::Resource);
                (Some(local), value?)
            }
        };
        let (ty, span) =
            variable.map_or((value.ty, value.span), |local| (local.ty.get(), local.span));
        if self.is_broken(ty) {
            return None;
        } else if !self.cx.is_a(ty, "java/lang/AutoCloseable") {
            if !self.report_library_gap(ty, "close", Some(0), span) {
                self.report(span, complaint!("not_closeable", found = ty));
            }
            return None;
        }
        Some(Resource { variable, value, close: self.implied_call(ty, "close", span)? })
    }

    fn catch(&self, syntax: &tree::Catch) -> Catch<'c> {
        let (cx, tree, mut env) = (self.cx, self.tree(), *self);
        let written = &tree.variables[syntax.parameter].ty;
        let ids = match &tree.types[*written] {
            tree::Type::Union(ids) => ids,
            _ => std::slice::from_ref(written),
        };
        let alternatives = cx.collect(ids.iter().map(|&id| {
            match (self.exception_type(id), tree.types.span(id)) {
                (ty @ Type::Variable(_), span) => {
                    (self.type_error(span, complaint!("class_expected", found = ty)), span)
                }
                alternative => alternative,
            }
        }));
        let ty = cx.lub(&Vec::from_iter(alternatives.iter().map(|it| it.0)));
        let kind = if ids.len() > 1 { LocalKind::MultiException } else { LocalKind::Exception };
        Catch {
            parameter: env.declare(syntax.parameter, ty, kind),
            alternatives,
            body: env.body(syntax.body),
        }
    }
}
