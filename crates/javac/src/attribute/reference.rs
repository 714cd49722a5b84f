//! Method references (JLS 15.13).

use std::cell::Cell;

use super::Value;
use super::inference::Inference;
use super::name::Qualifier;
use super::overload::{Actuals, Candidate, Failure, Selection};
use super::poly::{Form, Poly};
use crate::Span;
use crate::enter::Env;
use crate::infer::Strictness::Loose;
use crate::model::{Flags, Signature};
use crate::problem::complaint;
use crate::tree::{self, Id, Name};
use crate::typed::{ExpressionKind, Invocation, MethodReference, Referent};
use crate::types::{Type, list};

pub struct PolyReference<'c> {
    qualifier: Qualifier<'c>,
    /// Absent for `::new`.
    name: Option<Name>,
    types: Vec<Type<'c>>,
    /// The one method that it can mean, whatever its target.
    pub exact: Option<Exact<'c>>,
    /// Inference has checked the result. A second check would capture its wildcards anew, and fail.
    is_checked: Cell<bool>,
}

#[derive(Clone, Copy)]
pub struct Exact<'c> {
    pub signature: Signature<'c>,
    /// Whether it is an instance method whose receiver is the function's first parameter.
    is_unbound: bool,
}

impl<'c> PolyReference<'c> {
    fn is_array(&self) -> bool {
        self.name.is_none() && matches!(self.qualifier.ty(), Type::Array(_))
    }

    fn may_be_unbound(&self) -> bool {
        self.name.is_some() && matches!(self.qualifier, Qualifier::Type(_))
    }
}

impl<'c> Inference<'c> {
    pub(super) fn admit_reference(
        &mut self,
        poly: &Poly<'c>,
        env: &Env<'c>,
        reference: &PolyReference<'c>,
        target: Type<'c>,
    ) -> bool {
        if reference.exact.is_some() {
            return self.read_reference(env, reference, target);
        }
        let Some(function) = self.cx.function_type(self.cx.ground(target)) else { return false };
        let arity = function.signature.parameters.len();
        let has_arity = |it: &Candidate<'c>| {
            env.takes(it.method, Some(arity))
                || (reference.may_be_unbound()
                    && !it.method.flags.is_static()
                    && env.takes(it.method, arity.checked_sub(1)))
        };
        env.referable(reference, reference.qualifier.ty()).iter().any(has_arity)
            && self.postpone(poly, target)
    }

    /// Adds what the method says. It is exact, or the parameters' types are known by now.
    pub(super) fn read_reference(
        &mut self,
        env: &Env<'c>,
        reference: &PolyReference<'c>,
        target: Type<'c>,
    ) -> bool {
        let cx = self.cx;
        let Some(function) = cx.function_type(cx.ground(target)).map(|it| it.signature) else {
            return false;
        };
        let fits = if let Some(Exact { signature, is_unbound }) = reference.exact {
            let receiver = is_unbound.then(|| reference.qualifier.ty());
            self.admit_thrown(signature.throws, function.throws);
            function.parameters.len() == signature.parameters.len() + usize::from(is_unbound)
                && function
                    .parameters
                    .iter()
                    .zip(receiver.iter().chain(signature.parameters))
                    .all(|(&from, &to)| self.bounds.compatible(from, to, Loose))
                && (function.result == Type::Void
                    || self.bounds.compatible(cx.capture(signature.result), function.result, Loose))
        } else {
            let Ok(selection) = env.referent(reference, function.parameters) else {
                return function.parameters.iter().any(|it| it.is_error());
            };
            self.admit_thrown(selection.signature.throws, function.throws);
            function.result == Type::Void || self.admit_call(&selection, function.result)
        };
        reference.is_checked.set(fits);
        fits
    }
}

impl<'c> Env<'c> {
    pub(super) fn method_reference(
        &self,
        target: Id<tree::Expression>,
        types: &[Id<tree::Type>],
        name: Option<Name>,
        span: Span,
    ) -> Poly<'c> {
        let (cx, qualifier) = (self.cx, self.qualifier(target));
        let (ty, types) = (qualifier.ty(), self.type_arguments(types));
        let mut reference =
            PolyReference { qualifier, name, types, exact: None, is_checked: Cell::new(false) };
        let candidates = self.referable(&reference, ty);
        let is_sound = match (name, qualifier) {
            _ if ty.is_error() => false,
            (Some(name), _) if candidates.is_empty() => {
                self.unknown_method(cx.upper(ty), name, 0);
                false
            }
            (Some(_), _) => true,
            (None, Qualifier::Type(Type::Class(it))) => self.may_create(it.class, ty, false, span),
            (None, Qualifier::Type(Type::Array(_))) => {
                ty.is_reifiable()
                    || self.type_error(span, complaint!("generic_array", found = ty)) != Type::Error
            }
            (None, _) => {
                self.type_error(span, complaint!("class_expected", found = ty)) != Type::Error
            }
        };
        if !is_sound {
            return Poly::Typed(self.broken(span));
        }
        let usable: Vec<_> = candidates.iter().filter(|it| it.is_accessible).collect();
        reference.exact = match usable[..] {
            _ if reference.is_array() => Some(Exact {
                signature: Signature::plain(cx.slice(&[Type::INT]), ty),
                is_unbound: false,
            }),
            _ if matches!(qualifier, Qualifier::Type(Type::Class(_))) && cx.is_raw(ty) => None,
            [only]
                if !only.method.flags.contains(Flags::VARARGS)
                    && only.signature.type_parameters.is_empty() =>
            {
                Some(Exact {
                    signature: only.signature,
                    is_unbound: reference.may_be_unbound() && !only.method.flags.is_static(),
                })
            }
            _ => None,
        };
        self.pending(Form::Reference(reference), span)
    }

    fn referable(&self, reference: &PolyReference<'c>, ty: Type<'c>) -> Vec<Candidate<'c>> {
        let cx = self.cx;
        match (reference.name, ty.class()) {
            (Some(name), _) => self.candidates(
                cx.capture(cx.upper(ty)),
                self.text(name),
                reference.qualifier.access_site(),
            ),
            (None, Some(class)) if cx.is_raw(ty) => self.constructors(
                self.with_own_parameters(class, None, Span::default()),
                true,
                false,
            ),
            (None, _) => self.constructors(ty, false, false),
        }
    }

    /// After a type, the method may be static and take all the parameters, or be called on the first.
    fn referent(
        &self,
        reference: &PolyReference<'c>,
        parameters: &[Type<'c>],
    ) -> Result<Selection<'c>, Failure<'c>> {
        let (cx, ty) = (self.cx, reference.qualifier.ty());
        let arguments: Vec<_> = parameters
            .iter()
            .map(|&it| {
                Poly::Typed(self.node(ExpressionKind::Null, cx.capture(it), Span::default()))
            })
            .collect();
        let search = |ty, arguments| {
            self.select(
                &self.referable(reference, ty),
                Actuals { arguments, types: &reference.types },
            )
        };
        let first = search(ty, &arguments);
        if !reference.may_be_unbound() {
            return first;
        }
        let second = parameters
            .first()
            .filter(|&&it| it.is_reference() && cx.is_unchecked_subtype(it, ty))
            .map(|&receiver| {
                let parameterized = ty
                    .class()
                    .filter(|_| cx.is_raw(ty))
                    .and_then(|class| cx.as_super(cx.capture(receiver), class));
                search(parameterized.map_or(ty, Type::Class), &arguments[1..])
            });
        let is_static = |it: &Selection| it.candidate.method.flags.is_static();
        match (first, second) {
            (Ok(one), Some(Ok(other))) if is_static(&one) && !is_static(&other) => {
                Err(Failure::Ambiguous(one.candidate.method, other.candidate.method))
            }
            (Ok(one), _) if is_static(&one) => Ok(one),
            (_, Some(Ok(other))) if !is_static(&other) => Ok(other),
            (Err(failure @ (Failure::Ambiguous(..) | Failure::Inaccessible(_))), _)
            | (_, Some(Err(failure))) => Err(failure),
            _ => Err(Failure::NoneApplicable),
        }
    }

    pub(super) fn finish_reference(
        &self,
        reference: &PolyReference<'c>,
        target: Type<'c>,
        span: Span,
    ) -> Value<'c> {
        let (cx, ground) = (self.cx, self.cx.ground(target));
        let finish = || {
            let function = self.function_of(ground, span)?;
            let (referent, found) = self.resolved_referent(reference, function.signature, span)?;
            let wanted = function.signature.result;
            if wanted != Type::Void
                && !reference.is_checked.get()
                && !cx.is_assignable(found, wanted)
            {
                self.report(span, complaint!("reference_result", found = found, wanted = wanted));
            }
            Some(self.node(
                ExpressionKind::MethodReference(cx.alloc(MethodReference { function, referent })),
                ground,
                span,
            ))
        };
        finish().unwrap_or_else(|| self.broken(span))
    }

    /// Also gives the type of its result.
    fn resolved_referent(
        &self,
        reference: &PolyReference<'c>,
        function: Signature<'c>,
        span: Span,
    ) -> Option<(Referent<'c>, Type<'c>)> {
        let (cx, qualifier) = (self.cx, reference.qualifier);
        let (ty, name) = (qualifier.ty(), reference.name.map_or("new", |it| self.text(it)));
        if reference.is_array()
            && matches!(*function.parameters, [length] if cx.is_assignable(length, Type::INT))
        {
            return Some((Referent::Array(ty), ty));
        }
        let selection = match self.referent(reference, function.parameters) {
            _ if function.parameters.iter().any(|it| it.is_error()) => return None,
            Ok(selection) => selection,
            Err(Failure::NoneApplicable) => {
                let (member, count) = (
                    reference.name.map_or(crate::model::CONSTRUCTOR, |_| name),
                    function.parameters.len(),
                );
                if ![count, count.saturating_sub(1)]
                    .iter()
                    .any(|&it| self.report_library_gap(ty, member, Some(it), span))
                {
                    self.report(
                        span,
                        complaint!(
                            "reference_parameters",
                            name = format!("{ty}::{name}"),
                            found = format!("({})", list(function.parameters))
                        ),
                    );
                }
                return None;
            }
            Err(failure) => {
                self.report_failure(
                    failure,
                    &self.referable(reference, ty),
                    Actuals { arguments: &[], types: &[] },
                    span,
                );
                return None;
            }
        };
        let (method, site) = (selection.candidate.method, selection.candidate.site);
        let target = Some(function.result).filter(|&it| it != Type::Void && selection.is_poly());
        let (invocation, _) = self.complete(&selection, &[], target, span);
        let is_allowed = |&it: &Type<'c>| {
            !cx.is_checked_exception(it)
                || function.throws.iter().any(|&allowed| cx.is_subtype(it, allowed))
        };
        if let Some(thrown) = invocation.signature.throws.iter().find(|it| !is_allowed(it)) {
            self.report(
                span,
                complaint!("reference_throws", name = cx.describe(method), found = thrown),
            );
        } else if method.flags.is_static()
            && !matches!(qualifier, Qualifier::Type(it) if it.arguments().is_empty())
        {
            self.report(span, complaint!("reference_static", name = name, class = method.owner));
        }
        self.check_selected(qualifier, method, span);
        let result = cx.capture(invocation.signature.result);
        Some(match reference.name {
            Some(_) => (
                Referent::Method { receiver: qualifier.receiver(), site, invocation, result },
                result,
            ),
            None => {
                let invocation = Invocation {
                    signature: Signature { result: Type::Void, ..invocation.signature },
                    ..invocation
                };
                (
                    Referent::Constructor {
                        outer: self.outer_instance(method.owner, span),
                        invocation,
                    },
                    result,
                )
            }
        })
    }
}
