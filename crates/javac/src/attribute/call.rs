//! Method calls (JLS 15.12).

use super::Value;
use super::creation::Creation;
use super::name::Qualifier;
use super::overload::{Actuals, Candidate, Selection};
use super::poly::{Form, Poly};
use crate::Span;
use crate::enter::Env;
use crate::model::{Flags, Method, Signature};
use crate::problem::complaint;
use crate::tree::{self, Arguments, Id, Name};
use crate::typed::{Call, ExpressionKind, Invocation, Receiver};
use crate::types::Type;

/// A call or a `new` whose overload is chosen.
pub struct PolyCall<'c> {
    pub selection: Selection<'c>,
    pub arguments: Vec<Poly<'c>>,
    pub callee: Callee<'c>,
    /// Of the name.
    pub span: Span,
}

pub enum Callee<'c> {
    Method { receiver: Receiver<'c>, has_type_arguments: bool },
    Constructor(Creation<'c>),
}

impl<'c> Env<'c> {
    pub(super) fn arguments(&self, syntax: &Arguments) -> (Vec<Poly<'c>>, Vec<Type<'c>>) {
        (
            syntax.values.iter().map(|&id| self.poly(id)).collect(),
            self.type_arguments(&syntax.types),
        )
    }

    pub(super) fn type_arguments(&self, ids: &[Id<tree::Type>]) -> Vec<Type<'c>> {
        let argument =
            |&id: &Id<tree::Type>| match (self.reference_type(id), self.tree().types.span(id)) {
                (ty @ Type::Wildcard(_), span) => {
                    self.type_error(span, complaint!("wildcard_here", found = ty))
                }
                (ty, span) => {
                    self.check_bounds(ty, span);
                    ty
                }
            };
        ids.iter().map(argument).collect()
    }

    pub(super) fn call(
        &self,
        target: Option<Id<tree::Expression>>,
        name: Name,
        syntax: &Arguments,
        span: Span,
    ) -> Poly<'c> {
        let qualifier = target.map(|id| self.qualifier(id));
        let (arguments, types) = self.arguments(syntax);
        let actuals = Actuals { arguments: &arguments, types: &types };
        let found = match qualifier {
            Some(qualifier) => self.qualified_method(qualifier, name, actuals),
            None => self.simple_method(name, actuals),
        };
        let Some((selection, receiver)) = found else {
            self.give_up(&arguments);
            return Poly::Typed(self.broken(span));
        };
        let callee = Callee::Method { receiver, has_type_arguments: !types.is_empty() };
        self.pending_call(PolyCall { selection, arguments, callee, span: name.span }, span)
    }

    pub(super) fn pending_call(&self, call: PolyCall<'c>, span: Span) -> Poly<'c> {
        if call.selection.is_poly() {
            self.pending(Form::Call(Box::new(call)), span)
        } else {
            Poly::Typed(self.finish_call(&call, None, span))
        }
    }

    pub(super) fn finish_call(
        &self,
        call: &PolyCall<'c>,
        target: Option<Type<'c>>,
        span: Span,
    ) -> Value<'c> {
        let (invocation, fits) = self.complete(&call.selection, &call.arguments, target, call.span);
        let value = match call.callee {
            Callee::Constructor(creation) => self.create(creation, invocation, span),
            Callee::Method { receiver, has_type_arguments } => {
                let invocation = self.with_polymorphic_parameters(invocation);
                let call = Call {
                    receiver,
                    site: call.selection.candidate.site,
                    invocation,
                    has_type_arguments,
                };
                self.node(
                    ExpressionKind::Call(self.cx.alloc(call)),
                    self.cx.capture(invocation.signature.result),
                    span,
                )
            }
        };
        target.filter(|_| !fits).map_or(value, |target| self.mismatch(value, target))
    }

    /// The methods of this name that a type has, without those that it overrides.
    pub(super) fn methods_of(&self, site: Type<'c>, name: &str) -> Vec<Method<'c>> {
        let (cx, own) = (self.cx, site.class());
        let is_member = |it: &Method<'c>| {
            !(it.owner.is_interface() && it.flags.is_static()) || Some(it.owner) == own
        };
        let all =
            cx.classes_of(site).iter().flat_map(|class| cx.members(class).methods_named(name));
        let all: Vec<_> = all.copied().filter(is_member).collect();
        if all.iter().all(|it| it.owner == all[0].owner) {
            return all;
        }
        let is_overridden = |&method: &Method<'c>| {
            all.iter().any(|&it| {
                it.owner != method.owner
                    && cx.is_subclass(it.owner, method.owner)
                    && cx.overrides(cx.this_type(it.owner), it, method)
            })
        };
        all.iter().copied().filter(|it| !is_overridden(it)).collect()
    }

    /// `access` is the type by which protected access is judged.
    pub(super) fn candidates(
        &self,
        site: Type<'c>,
        name: &str,
        access: Option<Type<'c>>,
    ) -> Vec<Candidate<'c>> {
        let cx = self.cx;
        let candidate = |method: Method<'c>| {
            let mut signature = cx.signature_in(site, method);
            let mut is_accessible = self.can_access(method.flags, method.owner, access);
            match (name, site) {
                _ if !method.owner.is("java/lang/Object") => {}
                ("getClass", _) => {
                    signature.result = cx.generic("java/lang/Class", cx.extending(cx.erasure(site)))
                }
                ("clone", Type::Array(_)) => {
                    (signature, is_accessible) = (Signature::plain(&[], site), true)
                }
                _ => {}
            }
            Candidate { method, signature, site, is_accessible }
        };
        self.methods_of(site, name).into_iter().map(candidate).collect()
    }

    fn qualified_method(
        &self,
        qualifier: Qualifier<'c>,
        name: Name,
        actuals: Actuals<'_, 'c>,
    ) -> Option<(Selection<'c>, Receiver<'c>)> {
        let site = self.site(qualifier, name.span);
        let candidates = self.candidates(site, self.text(name), qualifier.access_site());
        if candidates.is_empty() {
            self.unknown_method(site, name, actuals.arguments.len());
            return None;
        }
        let selection = self.select_or_report(&candidates, actuals, name.span)?;
        let method = selection.candidate.method;
        if matches!(qualifier, Qualifier::Type(_)) && !method.flags.is_static() {
            self.report(
                name.span,
                complaint!("needs_instance", name = self.cx.describe(method), class = method.owner),
            );
        }
        self.check_selected(qualifier, method, name.span);
        Some((selection, qualifier.receiver()))
    }

    pub(super) fn check_selected(&self, qualifier: Qualifier<'c>, method: Method<'c>, span: Span) {
        let is_interface_static = method.flags.is_static() && method.owner.is_interface();
        match qualifier {
            Qualifier::Super(..) if method.flags.contains(Flags::ABSTRACT) => {
                self.report(
                    span,
                    complaint!(
                        "abstract_super",
                        name = self.cx.describe(method),
                        class = method.owner
                    ),
                );
            }
            Qualifier::Value(_) | Qualifier::Super(..) if is_interface_static => {
                self.report(
                    span,
                    complaint!("interface_static", name = method.name, class = method.owner),
                );
            }
            Qualifier::Super(class, named)
                if named.is_interface() && method.owner.is_interface() =>
            {
                self.check_default_call(class, method, span);
            }
            _ => {}
        }
    }

    /// The innermost class that has any method of the name is the only one searched (JLS 15.12.1).
    fn simple_method(
        &self,
        name: Name,
        actuals: Actuals<'_, 'c>,
    ) -> Option<(Selection<'c>, Receiver<'c>)> {
        let (cx, text) = (self.cx, self.text(name));
        let mut hidden = Vec::new();
        for level in self.levels() {
            let mut candidates = self.candidates(cx.this_type(level.class), text, None);
            for it in &mut candidates {
                it.is_accessible &= cx.is_inherited(it.method.flags, it.method.owner, level.class);
            }
            if !candidates.iter().any(|it| it.is_accessible) {
                hidden.extend(candidates);
                continue;
            }
            let selection = self.select_or_report(&candidates, actuals, name.span)?;
            let method = selection.candidate.method;
            let receiver = match method.flags.is_static() {
                true => Receiver::None,
                false if level.is_static || level.env.is_early => {
                    Receiver::Value(self.instance(level, &cx.describe(method), name.span))
                }
                false => Receiver::Value(self.this(level.class, name.span)),
            };
            return Some((selection, receiver));
        }
        let imported = self.statically_imported(text).map(|classes| {
            let mut all = Vec::<Candidate>::new();
            for it in classes.iter().flat_map(|class| self.candidates(class.erased(), text, None)) {
                let is_new = it.method.flags.is_static()
                    && it.is_accessible
                    && all.iter().all(|old| old.method != it.method);
                all.extend(is_new.then_some(it));
            }
            all
        });
        // An import by name shadows those on demand only if one of its methods can be called.
        let [named, on_demand] = imported;
        let is_named = on_demand.is_empty() || self.select(&named, actuals).is_ok();
        let candidates = if is_named { named } else { on_demand };
        let sites: Vec<_> = self.levels().map(|level| cx.this_type(level.class)).collect();
        if !candidates.is_empty() || !hidden.is_empty() {
            let candidates = if candidates.is_empty() { hidden } else { candidates };
            return Some((self.select_or_report(&candidates, actuals, name.span)?, Receiver::None));
        } else if !self.is_excused(&sites, text, Some(actuals.arguments.len()), name.span) {
            self.unknown_method(*sites.first()?, name, actuals.arguments.len());
        }
        None
    }

    /// A call without arguments that the language makes for the program, such as `close()`.
    pub(super) fn implied_call(
        &self,
        ty: Type<'c>,
        name: &str,
        span: Span,
    ) -> Option<Invocation<'c>> {
        let candidates = self.candidates(self.cx.capture(self.cx.upper(ty)), name, Some(ty));
        let selection =
            self.select_or_report(&candidates, Actuals { arguments: &[], types: &[] }, span)?;
        Some(self.complete(&selection, &[], None, span).0)
    }

    /// A method handle is called with whatever the call site has (JLS 15.12.3).
    fn with_polymorphic_parameters(&self, invocation: Invocation<'c>) -> Invocation<'c> {
        let cx = self.cx;
        if !invocation.method.is_signature_polymorphic() {
            return invocation;
        }
        let erased = |it: &Value<'c>| {
            if it.ty == Type::Null {
                cx.known("java/lang/Void").erased()
            } else {
                cx.erasure(it.ty)
            }
        };
        let signature = Signature {
            parameters: cx.collect(invocation.arguments.iter().map(erased)),
            ..invocation.signature
        };
        Invocation { signature, is_variable_arity: false, ..invocation }
    }

    /// Such a call returns what it is cast to, or nothing if it is a statement.
    pub(super) fn with_result(&self, value: Value<'c>, result: Type<'c>) -> Value<'c> {
        match value.kind {
            ExpressionKind::Call(call)
                if call.invocation.method.is_signature_polymorphic()
                    && value.ty == self.cx.object() =>
            {
                let signature =
                    Signature { result: self.cx.erasure(result), ..call.invocation.signature };
                let call =
                    Call { invocation: Invocation { signature, ..call.invocation }, ..*call };
                self.node(ExpressionKind::Call(self.cx.alloc(call)), signature.result, value.span)
            }
            _ => value,
        }
    }
}
