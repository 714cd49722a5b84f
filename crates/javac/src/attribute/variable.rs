//! Declaring local variables (JLS 6.4 and 14.4).

use crate::enter::Env;
use crate::model::{Local, LocalKind, LocalSymbol};
use crate::problem::complaint;
use crate::tree::{self, Id, Modifier};
use crate::typed::Expression;
use crate::types::Type;

impl<'c> Env<'c> {
    /// Makes a local, and brings it into scope.
    pub(super) fn declare(
        &mut self,
        id: Id<tree::Variable>,
        ty: Type<'c>,
        kind: LocalKind,
    ) -> Local<'c> {
        let syntax = &self.tree().variables[id];
        let is_final = syntax.modifiers.has(Modifier::Final)
            || matches!(kind, LocalKind::Resource | LocalKind::MultiException);
        let (name, span) = (self.text(syntax.name), syntax.name.span);
        let local = self.cx.alloc(LocalSymbol {
            name,
            kind,
            is_final,
            span,
            ty: ty.into(),
            constant: None.into(),
        });
        let is_parameter =
            matches!(kind, LocalKind::Parameter | LocalKind::Exception | LocalKind::MultiException);
        self.annotations(
            &syntax.modifiers.annotations,
            &[if is_parameter { "PARAMETER" } else { "LOCAL_VARIABLE" }, "TYPE_USE"],
        );
        self.bind(&[local]);
        local
    }

    pub(super) fn bind(&mut self, locals: &[Local<'c>]) {
        for &local in locals {
            // JDK 8 still takes `_` for a name.
            if local.name != "_" || self.cx.options.jdk == 8 {
                if self
                    .variables
                    .get(local.name)
                    .is_some_and(|old| old != local && local.name != "_")
                {
                    self.report(local.span, complaint!("duplicate_variable", name = local.name));
                }
                self.variables = self.variables.with(self.cx, local.name, local);
            }
        }
    }

    /// The declared type, unless that is `var` or absent.
    pub(super) fn declared_type(&self, id: Id<tree::Variable>) -> Option<Type<'c>> {
        let ty = self.tree().variables[id].ty;
        (!matches!(self.tree().types[ty], tree::Type::Inferred)).then(|| self.resolve_type(ty))
    }

    /// A local with its initializer, in which it is already in scope.
    pub(super) fn local_variable(
        &mut self,
        id: Id<tree::Variable>,
        kind: LocalKind,
    ) -> (Local<'c>, Option<&'c Expression<'c>>) {
        let (cx, declared) = (self.cx, self.declared_type(id));
        let local = self.declare(id, declared.unwrap_or(Type::Void), kind);
        let initializer = self.tree().variables[id].initializer;
        let value = initializer.map(|id| match declared {
            Some(ty) => self.assigned(id, ty),
            None => self.expression(id),
        });
        local.ty.set(declared.unwrap_or_else(|| match value.map(|value| value.ty) {
            None => self.type_error(
                local.span,
                complaint!("var_no_value" | "var_unknown", name = local.name),
            ),
            Some(Type::Null | Type::Void) => {
                self.type_error(local.span, complaint!("var_unknown", name = local.name))
            }
            Some(ty) => cx.project_upward(ty),
        }));
        local.constant.set(
            value
                .filter(|_| local.is_final)
                .and_then(|it| cx.constant_of_variable(local.ty.get(), it)),
        );
        (local, value)
    }
}
