//! The code that the language supplies: default constructors, `super()`, and a record's members.

use super::poly::Poly;
use crate::Span;
use crate::enter::{Env, Returns};
use crate::lower::since;
use crate::model::{Field, Flags, LocalKind, LocalSymbol, Method};
use crate::tree::{self, Id};
use crate::typed::*;

impl<'c> Env<'c> {
    pub(super) fn implicit_method(&mut self, method: Method<'c>) -> &'c MethodDeclaration<'c> {
        let (cx, span) = (self.cx, Span { end: method.span.start, ..method.span });
        let parameters = self.implicit_parameters(method);
        let component = cx.members(method.owner).components().find(|it| it.name == method.name);
        let component = component.filter(|_| !method.flags.contains(Flags::FINAL));
        let mut statements = Vec::new();
        if let Some(field) = component {
            let slot = cx.alloc(self.own_field(field, span).into());
            statements.push(self.statement_node(StatementKind::Return(Some(slot)), span));
        } else if method.is_constructor() {
            let is_anonymous = method.owner.source().is_some_and(|it| it.anonymous.is_some());
            statements.extend(self.implicit_super(
                method,
                if is_anonymous { parameters } else { &[] },
                span,
            ));
            self.assign_components(method, parameters, span, &mut statements);
        }
        let has_body = component.is_some() || method.is_constructor();
        let body = has_body
            .then(|| self.statement_node(StatementKind::Block(cx.slice(&statements)), span));
        let annotations =
            component.map_or(&[][..], |field| self.component_annotations(field, "METHOD"));
        cx.alloc(MethodDeclaration { method, annotations, parameters, default: None, body })
    }

    /// Declares parameters that are not written. A record's are named for its components.
    pub(super) fn implicit_parameters(&mut self, method: Method<'c>) -> &'c [Parameter<'c>] {
        let cx = self.cx;
        let mut components =
            cx.members(method.owner).components().filter(|_| method.is_constructor());
        cx.collect(cx.signature(method).parameters.iter().enumerate().map(|(index, &ty)| {
            let component = components.next();
            let name = match (component, method.name) {
                (Some(field), _) => field.name,
                (_, "valueOf") => "name",
                (_, "equals") => "o",
                _ => self.passed_name(method, index),
            };
            let (kind, span, ty) = (LocalKind::Parameter, method.span, ty.into());
            let local = cx.alloc(LocalSymbol {
                name,
                kind,
                is_final: false,
                span,
                ty,
                constant: None.into(),
            });
            self.variables = self.variables.with(cx, name, local);
            let annotations =
                component.map_or(&[][..], |it| self.component_annotations(it, "PARAMETER"));
            Parameter { local, annotations }
        }))
    }

    /// An anonymous constructor names a parameter as the superclass's source does, if there is one.
    fn passed_name(&self, method: Method<'c>, index: usize) -> &'c str {
        let cx = self.cx;
        let named = || {
            let anonymous = method.owner.source()?.anonymous?;
            let index = index.checked_sub(anonymous.has_qualifier.into())?;
            let Some(source) = anonymous.chosen.owner.source() else {
                return cx.targets(since::ARG_NAMES).then(|| cx.text(&format!("arg{index}")));
            };
            let parameter = anonymous.chosen.syntax?.parameters.get(index)?;
            let tree = source.env.get().file.tree;
            Some(&tree.symbols[tree.variables[*parameter].name.symbol])
        };
        named().unwrap_or_else(|| cx.text(&format!("x{index}")))
    }

    /// `components` are the parameters of a compact constructor, which ends by storing them.
    pub(super) fn constructor_body(
        &self,
        method: Method<'c>,
        id: Id<tree::Statement>,
        components: &[Parameter<'c>],
    ) -> &'c Statement<'c> {
        let (tree, mut env) = (self.tree(), *self);
        let tree::Statement::Block(ids) = &tree.statements[id] else { return self.body(id) };
        let is_compact =
            method.syntax.is_some_and(|it| matches!(it.kind, tree::MethodKind::CompactConstructor));
        let as_call = |id: Id<tree::Statement>| match tree.statements[id] {
            tree::Statement::Expression(call) => match &tree.expressions[call] {
                tree::Expression::ConstructorInvocation(target, arguments) => {
                    Some((*target, arguments))
                }
                _ => None,
            },
            _ => None,
        };
        // Only from JDK 25 on may statements come before the call.
        let reach = if self.cx.options.jdk >= 25 { ids.len() } else { 1 };
        let call = ids.iter().take(reach).position(|&id| as_call(id).is_some());
        let (span, mut statements) = (tree.statements.span(id), Vec::new());
        if call.is_none() && !ids.iter().any(|&id| as_call(id).is_some()) {
            statements.extend(self.implicit_super(method, &[], Span { end: span.start, ..span }));
        }
        for (index, &id) in ids.iter().enumerate() {
            env.is_early = call.is_some_and(|call| index <= call);
            env.returns = if is_compact || env.is_early { Returns::Never } else { self.returns };
            match as_call(id).filter(|_| call == Some(index)) {
                Some((target, arguments)) => {
                    let span = tree.statements.span(id);
                    statements.extend(
                        env.metered(span, || {
                            env.explicit_constructor_call(method, target, arguments, span)
                        })
                        .flatten(),
                    );
                }
                None => env.statement(id, &mut statements),
            }
        }
        self.assign_components(
            method,
            components,
            Span { end: method.span.start, ..method.span },
            &mut statements,
        );
        self.statement_node(StatementKind::Block(self.cx.slice(&statements)), span)
    }

    /// `super()`, or in an anonymous class, `super` with all the constructor's parameters.
    fn implicit_super(
        &self,
        method: Method<'c>,
        parameters: &[Parameter<'c>],
        span: Span,
    ) -> Option<&'c Statement<'c>> {
        let env = Env { is_early: true, ..*self };
        let mut values = parameters
            .iter()
            .map(|it| self.node(ExpressionKind::Local(it.local), it.local.ty.get(), span));
        let anonymous = method.owner.source().and_then(|it| it.anonymous);
        let outer = anonymous.filter(|it| it.has_qualifier).and_then(|_| values.next());
        let arguments: Vec<_> = values.map(Poly::Typed).collect();
        env.metered(span, || env.super_call(method, outer, &arguments, &[], span))?
    }

    fn assign_components(
        &self,
        method: Method<'c>,
        parameters: &[Parameter<'c>],
        span: Span,
        statements: &mut Vec<&'c Statement<'c>>,
    ) {
        for (field, parameter) in self.cx.members(method.owner).components().zip(parameters) {
            let variable = self.own_field(field, span);
            let value = self.node(ExpressionKind::Local(parameter.local), variable.ty, span);
            let assignment =
                self.node(ExpressionKind::Assignment { variable, value }, variable.ty, span);
            statements.push(self.statement_node(StatementKind::Expression(assignment), span));
        }
    }

    fn own_field(&self, field: Field<'c>, span: Span) -> &'c Expression<'c> {
        let this = self.this(field.owner, span);
        let access =
            FieldAccess { receiver: Receiver::Value(this), site: this.ty, field, is_simple: true };
        self.node(ExpressionKind::Field(self.cx.alloc(access)), self.cx.field_type(field), span)
    }
}
