//! Choosing among overloaded methods and constructors (JLS 15.12.2).

use super::inference::{Conflict, Inference};
use super::poly::{Form, Poly};
use crate::Span;
use crate::enter::Env;
use crate::infer::Strictness;
use crate::model::{Flags, Method, Signature};
use crate::problem::complaint;
use crate::typed::Invocation;
use crate::types::Type;

/// A method that the call may mean. For a constructor, the result is the type that it makes.
#[derive(Clone, Copy)]
pub struct Candidate<'c> {
    pub method: Method<'c>,
    pub signature: Signature<'c>,
    /// The type that it was found in.
    pub site: Type<'c>,
    pub is_accessible: bool,
}

/// What a call gives.
#[derive(Clone, Copy)]
pub struct Actuals<'a, 'c> {
    pub arguments: &'a [Poly<'c>],
    pub types: &'a [Type<'c>],
}

/// An applicable candidate, with what the arguments have shown so far.
pub struct Selection<'c> {
    pub candidate: Candidate<'c>,
    /// In terms of `variables`.
    pub signature: Signature<'c>,
    variables: &'c [Type<'c>],
    pub is_variable_arity: bool,
    pub inference: Inference<'c>,
}

pub enum Failure<'c> {
    NoneApplicable,
    Inaccessible(Method<'c>),
    Ambiguous(Method<'c>, Method<'c>),
}

#[derive(Clone, Copy, PartialEq)]
enum Phase {
    Strict,
    /// With boxing and unboxing.
    Loose,
    VariableArity,
}

impl Selection<'_> {
    /// Whether its result depends on its target.
    pub fn is_poly(&self) -> bool {
        self.signature.result.any(&mut |part| self.variables.contains(&part))
    }
}

/// The type of the parameter that takes the argument at `index`.
pub fn parameter_at<'c>(
    signature: Signature<'c>,
    index: usize,
    is_variable_arity: bool,
) -> Type<'c> {
    let last = signature.parameters.len().saturating_sub(1);
    match signature.parameters.get(index.min(last)) {
        Some(array) if is_variable_arity && index >= last => {
            array.component().unwrap_or(Type::Error)
        }
        parameter => parameter.copied().unwrap_or(Type::Error),
    }
}

impl<'c> Env<'c> {
    /// The first phase that finds any method applicable decides, so boxing and varargs never change
    /// the meaning of a call that needs neither.
    pub(super) fn select(
        &self,
        candidates: &[Candidate<'c>],
        actuals: Actuals<'_, 'c>,
    ) -> Result<Selection<'c>, Failure<'c>> {
        for is_accessible in [true, false] {
            for phase in [Phase::Strict, Phase::Loose, Phase::VariableArity] {
                let tried = candidates.iter().filter(|it| it.is_accessible == is_accessible);
                let applicable: Vec<_> =
                    tried.filter_map(|&it| self.apply(it, actuals, phase).ok()).collect();
                match applicable.first() {
                    Some(_) if is_accessible => {
                        return self.most_specific(applicable, actuals.arguments);
                    }
                    Some(hidden) => return Err(Failure::Inaccessible(hidden.candidate.method)),
                    None => {}
                }
            }
        }
        Err(Failure::NoneApplicable)
    }

    /// The error holds the argument that does not fit, and its parameter's type, if one is to blame.
    fn apply(
        &self,
        candidate: Candidate<'c>,
        actuals: Actuals<'_, 'c>,
        phase: Phase,
    ) -> Result<Selection<'c>, Option<(usize, Type<'c>)>> {
        let (cx, generic, is_variable_arity) =
            (self.cx, candidate.signature, phase == Phase::VariableArity);
        let has_arity = match is_variable_arity {
            true => {
                candidate.method.flags.contains(Flags::VARARGS)
                    && actuals.arguments.len() + 1 >= generic.parameters.len()
            }
            false => actuals.arguments.len() == generic.parameters.len(),
        };
        let formals = generic.type_parameters;
        let is_within_bounds = |(&formal, &ty)| {
            cx.is_unchecked_subtype(ty, cx.substitute(cx.bound(formal), formals, actuals.types))
        };
        let is_explicit = !actuals.types.is_empty() && !formals.is_empty();
        if !has_arity
            || (is_explicit
                && (formals.len() != actuals.types.len()
                    || !formals.iter().zip(actuals.types).all(is_within_bounds)))
        {
            return Err(None);
        }
        let mut inference = Inference::new(cx);
        let variables = if is_explicit { &[] } else { inference.bounds.declare(formals) };
        let mut signature =
            cx.instantiate(generic, if is_explicit { actuals.types } else { variables });
        signature.throws.iter().for_each(|&ty| inference.bounds.mark_thrown(ty));
        let strictness =
            if phase == Phase::Strict { Strictness::Strict } else { Strictness::Loose };
        for (index, argument) in actuals.arguments.iter().enumerate() {
            let parameter = parameter_at(signature, index, is_variable_arity);
            if !inference.admit(argument, parameter, strictness) || !inference.bounds.incorporate()
            {
                return Err(Some((index, inference.best_guess(parameter))));
            }
        }
        if inference.bounds.is_unchecked {
            let erased = cx.erased_signature(generic);
            signature.throws = erased.throws;
            if !candidate.method.is_constructor() || generic.result.mentions(formals) {
                signature.result = erased.result;
            }
        }
        Ok(Selection { candidate, signature, variables, is_variable_arity, inference })
    }

    /// Ends inference, unless an enclosing call has, and finishes the arguments. Also says whether
    /// the result fits the target. `span` is that of the name.
    pub(super) fn complete(
        &self,
        selection: &Selection<'c>,
        arguments: &[Poly<'c>],
        target: Option<Type<'c>>,
        span: Span,
    ) -> (Invocation<'c>, bool) {
        let (cx, method, is_variable_arity) =
            (self.cx, selection.candidate.method, selection.is_variable_arity);
        let mut fits = true;
        if matches!(selection.variables.first(), Some(Type::Inference(it)) if it.value.get().is_none())
        {
            let mut inference = selection.inference.clone();
            match inference.solve(selection.signature.result, target) {
                Ok(()) => {}
                Err(Conflict::Target) => fits = false,
                Err(conflict) => {
                    let errors = cx.error_count();
                    inference.bounds.abandon();
                    if let Conflict::Argument(poly, wanted) = conflict {
                        self.check(&poly, wanted);
                    }
                    if cx.error_count() == errors {
                        self.report(span, complaint!("cannot_infer", name = cx.describe(method)));
                    }
                }
            }
        }
        let signature = cx.solved_signature(selection.signature);
        let finish =
            |(index, it)| self.finish(it, Some(parameter_at(signature, index, is_variable_arity)));
        let arguments = cx.collect(arguments.iter().enumerate().map(finish));
        (Invocation { method, signature, arguments, is_variable_arity, span }, fits)
    }

    /// Chooses, or else reports why there is no choice, unless that follows from another error.
    pub(super) fn select_or_report(
        &self,
        candidates: &[Candidate<'c>],
        actuals: Actuals<'_, 'c>,
        span: Span,
    ) -> Option<Selection<'c>> {
        let is_broken = actuals
            .arguments
            .iter()
            .any(|it| it.is_broken() || matches!(it, Poly::Typed(it) if self.is_broken(it.ty)));
        let is_plain = matches!(candidates, [only] if only.signature.type_parameters.is_empty());
        match self.select(candidates, actuals) {
            Ok(selection) if is_plain || !actuals.arguments.iter().any(Poly::is_broken) => {
                return Some(selection);
            }
            Err(failure) if !is_broken => self.report_failure(failure, candidates, actuals, span),
            _ => {}
        }
        self.give_up(actuals.arguments);
        None
    }

    /// Still looks for faults inside the arguments of a call that has failed.
    pub(super) fn give_up(&self, arguments: &[Poly<'c>]) {
        arguments.iter().for_each(|argument| _ = self.finish(argument, Some(Type::Error)));
    }

    pub(super) fn report_failure(
        &self,
        failure: Failure<'c>,
        candidates: &[Candidate<'c>],
        actuals: Actuals<'_, 'c>,
        span: Span,
    ) {
        let (cx, arity) = (self.cx, Some(actuals.arguments.len()));
        let Some(&Candidate { method, site, .. }) = candidates.first() else { return };
        let shown = |poly: &Poly<'c>| match (poly, poly.form()) {
            (Poly::Typed(value), _) => value.ty.to_string(),
            (_, Some(Form::Call(call))) => call.selection.signature.result.to_string(),
            (_, Some(Form::Lambda(_))) => "… -> …".into(),
            (_, Some(Form::Reference(_))) => "…::…".into(),
            _ => "…".into(),
        };
        let found = format!(
            "({})",
            Vec::from_iter(actuals.arguments.iter().take(12).map(shown)).join(", ")
        );
        let usable: Vec<_> = candidates
            .iter()
            .filter(|it| it.is_accessible || it.method.owner.source().is_some())
            .collect();
        let of_arity: Vec<_> = usable.iter().filter(|it| self.takes(it.method, arity)).collect();
        match failure {
            Failure::Ambiguous(one, other) => {
                return self.report(
                    span,
                    complaint!(
                        "ambiguous_call",
                        one = cx.describe(one),
                        other = cx.describe(other)
                    ),
                );
            }
            _ if self.report_library_gap(site, method.name, arity, span) => return,
            Failure::Inaccessible(it) => {
                return self.report_access(span, &cx.describe(it), it.flags, it.owner);
            }
            Failure::NoneApplicable => {}
        }
        if let [&&only] = of_arity[..] {
            let phase = if only.method.flags.contains(Flags::VARARGS) {
                Phase::VariableArity
            } else {
                Phase::Loose
            };
            if let Err(Some((index, wanted))) = self.apply(only, actuals, phase) {
                let (argument, errors) = (&actuals.arguments[index], cx.error_count());
                match argument {
                    Poly::Typed(value)
                        if !wanted.is_error()
                            && !cx.is_assignable(value.ty, wanted)
                            && value.ty != Type::Void =>
                    {
                        let name = cx.describe(only.method);
                        self.report(
                            value.span,
                            complaint!(
                                "argument_mismatch",
                                name = name,
                                found = value.ty,
                                wanted = wanted
                            ),
                        );
                    }
                    _ => _ = self.check(argument, wanted),
                }
                if cx.error_count() > errors {
                    return;
                }
            }
        }
        if let Some(void) =
            actuals.arguments.iter().find(|it| matches!(it, Poly::Typed(it) if it.ty == Type::Void))
        {
            return self.report(void.span(), complaint!("void_value"));
        }
        let forms: Vec<_> = usable.iter().take(6).map(|it| cx.describe(it.method)).collect();
        let name = if method.is_constructor() { method.owner.name } else { method.name };
        self.report(
            span,
            match &forms[..] {
                [] => return self.report_access(span, &name, method.flags, method.owner),
                _ if method.is_constructor() && span.start == span.end => {
                    complaint!("no_default_constructor", name = name, forms = forms.join("`, `"))
                }
                [only] => complaint!("wrong_arguments", name = only, found = found),
                _ => complaint!(
                    "no_overload",
                    name = name,
                    found = found,
                    forms = forms.join("`, `")
                ),
            },
        );
    }
}
