//! What a call's arguments and target say of its type arguments (JLS 18.2.1 and 18.5).
//!
//! A lambda such as `x -> x.length()` cannot be read until the type of `x` is known, so it is
//! postponed. Once an overload is chosen, such arguments are taken in the order that they need.

use super::overload::Selection;
use super::poly::{Form, Poly};
use crate::context::Context;
use crate::infer::{Bounds, Relation, Strictness};
use crate::types::Type;

#[derive(Clone)]
pub struct Inference<'c> {
    pub cx: &'c Context<'c>,
    pub bounds: Bounds<'c, 'c>,
    /// Lambdas and method references, with their targets.
    postponed: Vec<(Poly<'c>, Type<'c>)>,
}

/// Why inference failed.
pub enum Conflict<'c> {
    /// The result cannot be of the target type.
    Target,
    /// This argument does not fit this type.
    Argument(Poly<'c>, Type<'c>),
    Bounds,
}

impl<'c> Inference<'c> {
    pub fn new(cx: &'c Context<'c>) -> Self {
        Inference { cx, bounds: Bounds::new(cx), postponed: Vec::new() }
    }

    /// Whether the expression can be passed as `target`, so far as can be told yet.
    pub fn admit(&mut self, poly: &Poly<'c>, target: Type<'c>, strictness: Strictness) -> bool {
        let target = self.bounds.apply(target);
        let pending = match poly {
            Poly::Typed(value) => return self.bounds.compatible(value.ty, target, strictness),
            Poly::Pending(pending) => pending,
        };
        let cx = self.cx;
        let admit = || match &pending.form {
            _ if target == Type::Error => true,
            Form::Call(_) if target.is_primitive() && strictness == Strictness::Strict => false,
            Form::Call(call) => self.admit_call(&call.selection, target),
            Form::Conditional(..) | Form::Switch(..) => {
                poly.leaves().iter().all(|it| self.admit(it, target, strictness))
            }
            _ if matches!(target, Type::Inference(_)) => self.postpone(poly, target),
            Form::Lambda(lambda) => self.admit_lambda(poly, &pending.env, lambda, target),
            Form::Reference(reference) => {
                self.admit_reference(poly, &pending.env, reference, target)
            }
        };
        cx.burn() && cx.deeper(admit).unwrap_or(false)
    }

    /// As [`Self::admit`], for a lambda's result, which is assigned and so may narrow a constant.
    pub fn admit_result(&mut self, poly: &Poly<'c>, target: Type<'c>) -> bool {
        poly.leaves().iter().all(|leaf| {
            matches!(leaf, Poly::Typed(it) if self.cx.is_narrowable(it, self.bounds.apply(target)))
                || self.admit(leaf, target, Strictness::Loose)
        })
    }

    pub fn postpone(&mut self, poly: &Poly<'c>, target: Type<'c>) -> bool {
        // With nothing to infer from it, it can simply be checked when it is finished.
        if !self.bounds.is_proper(target) {
            self.postponed.push((poly.clone(), target));
        }
        true
    }

    /// A nested generic call joins this inference, unless it has nothing to tell it.
    pub fn admit_call(&mut self, call: &Selection<'c>, target: Type<'c>) -> bool {
        if !call.is_poly() {
            return self.bounds.compatible(
                self.cx.capture(call.signature.result),
                target,
                Strictness::Loose,
            );
        }
        if self.bounds.is_proper(target) {
            let mut trial = call.inference.clone();
            trial.bounds.is_unchecked = false;
            let fits = trial.admit_return(call.signature.result, self.bounds.apply(target));
            self.bounds.is_unchecked |= trial.bounds.is_unchecked;
            return fits;
        }
        self.bounds.absorb(&call.inference.bounds);
        self.postponed.extend_from_slice(&call.inference.postponed);
        self.admit_return(self.cx.capture(call.signature.result), target)
    }

    /// The constraint that a call's result is compatible with its target (JLS 18.5.2.1).
    fn admit_return(&mut self, mut result: Type<'c>, target: Type<'c>) -> bool {
        if self.must_resolve_first(result, target) {
            if !self.bounds.resolve(&[result]) {
                return false;
            }
            result = self.cx.capture(self.bounds.apply(result));
        }
        self.bounds.compatible(result, target, Strictness::Loose) && self.bounds.incorporate()
    }

    /// Whether the result needs unboxing, capture or an unchecked conversion, which no bound can say.
    fn must_resolve_first(&self, result: Type<'c>, target: Type<'c>) -> bool {
        let cx = self.cx;
        let bounds = self.bounds.bounds_of(result);
        if target.is_primitive() {
            return bounds.iter().any(|&(_, it)| it.class().is_some() && cx.unboxed(it).is_some());
        }
        let has_wildcard = |ty: Type| ty.arguments().iter().any(|it| it.is_wildcard());
        let mut below = bounds.iter().filter(|it| it.0 != Relation::Extends).map(|it| it.1);
        let is_raw_as_target = |ty| {
            let seen = target
                .class()
                .filter(|_| !target.arguments().is_empty())
                .and_then(|class| cx.as_super(ty, class));
            seen.is_some_and(|it| !it.is_parameterized())
        };
        let lower: Vec<_> = below.clone().filter(|&it| self.bounds.is_proper(it)).collect();
        let differs_from_first = |&other: &Type<'c>| {
            cx.classes_of(lower[0]).iter().any(|&class| {
                let both = cx.as_super(lower[0], class).zip(cx.as_super(other, class));
                both.is_some_and(|(a, b)| {
                    a.is_parameterized()
                        && b.is_parameterized()
                        && !cx.is_same_type(Type::Class(a), Type::Class(b))
                })
            })
        };
        below.clone().any(is_raw_as_target)
            || (!has_wildcard(target)
                && (below.any(has_wildcard) || lower.iter().skip(1).any(differs_from_first)))
    }

    /// Infers all that is left. As in javac, lambdas that can be read at once go before the target.
    pub fn solve(
        &mut self,
        result: Type<'c>,
        target: Option<Type<'c>>,
    ) -> Result<(), Conflict<'c>> {
        self.take_ready()?;
        let before = target.map(|_| self.clone());
        let fits = target.is_none_or(|target| self.admit_return(result, target));
        if let Some(before) = before.filter(|_| !fits) {
            *self = before;
        }
        while !self.postponed.is_empty() {
            if !self.take_ready()? && !self.bounds.resolve(&self.next_inputs()) {
                return Err(Conflict::Bounds);
            }
        }
        if !self.bounds.resolve_all() {
            return Err(Conflict::Bounds);
        }
        self.bounds.commit();
        if fits { Ok(()) } else { Err(Conflict::Target) }
    }

    /// Takes in each postponed argument whose inputs are known, and says whether there was one.
    fn take_ready(&mut self) -> Result<bool, Conflict<'c>> {
        let mut has_progressed = false;
        for (poly, target) in std::mem::take(&mut self.postponed) {
            let target = self.bounds.apply(target);
            if self.bounds.has_unknowns(&self.inputs(&poly, target)) && self.cx.burn() {
                self.postponed.push((poly, target));
                continue;
            }
            has_progressed = true;
            self.bounds.commit();
            let Poly::Pending(pending) = &poly else { continue };
            let fits = match &pending.form {
                _ if self.cx.is_exhausted() => false,
                _ if self.bounds.is_proper(target) => true,
                Form::Lambda(lambda) => self.read_lambda(&pending.env, lambda, target),
                Form::Reference(reference) => self.read_reference(&pending.env, reference, target),
                _ => true,
            };
            if !fits || !self.bounds.incorporate() {
                return Err(Conflict::Argument(poly, self.best_guess(target)));
            }
        }
        Ok(has_progressed)
    }

    /// The types that must be known before a postponed argument can be read.
    fn inputs(&self, poly: &Poly<'c>, target: Type<'c>) -> Vec<Type<'c>> {
        let needs_parameters = match poly.form() {
            Some(Form::Lambda(lambda)) => lambda.declared.is_none(),
            Some(Form::Reference(reference)) => reference.exact.is_none(),
            _ => false,
        };
        match self.cx.function_type(self.cx.ground(target)) {
            Some(function) if needs_parameters => function.signature.parameters.to_vec(),
            Some(_) => Vec::new(),
            None => {
                vec![target].into_iter().filter(|it| matches!(it, Type::Inference(_))).collect()
            }
        }
    }

    /// The inputs of the first argument that waits for no other, or in a cycle, of the first.
    fn next_inputs(&self) -> Vec<Type<'c>> {
        let ends = self.postponed.iter().map(|(poly, target)| {
            let target = self.bounds.apply(*target);
            let function = self.cx.function_type(self.cx.ground(target)).map(|it| it.signature);
            let outputs =
                function.iter().flat_map(|it| it.throws.iter().copied().chain([it.result]));
            (self.inputs(poly, target), Vec::from_iter(outputs))
        });
        let mut ends: Vec<_> = ends.collect();
        let waits = |index: usize| {
            let others = ends.iter().enumerate().filter(|&(other, _)| other != index);
            self.bounds.depends_on(
                &ends[index].0,
                &Vec::from_iter(others.flat_map(|(_, it)| it.1.iter().copied())),
            )
        };
        let chosen =
            (0..ends.len()).find(|&index| ends.len() == 1 || !self.cx.burn() || !waits(index));
        ends.swap_remove(chosen.unwrap_or(0)).0
    }

    /// The type with what was known of each variable before the conflict, for an error message.
    pub fn best_guess(&self, ty: Type<'c>) -> Type<'c> {
        self.cx.map(self.bounds.apply(ty), &|variable| {
            let known = self
                .bounds
                .bounds_of(variable)
                .iter()
                .filter(|it| self.bounds.is_proper(it.1) && it.1 != self.cx.object());
            let bound =
                known.clone().find(|it| it.0 != Relation::Super).map(|it| self.bounds.apply(it.1));
            matches!(variable, Type::Inference(_)).then(|| bound.unwrap_or(Type::Error))
        })
    }
}
