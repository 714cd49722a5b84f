//! The most specific of the applicable methods (JLS 15.12.2.5 and 18.5.4).

use super::overload::{Failure, Selection, parameter_at};
use super::poly::{Form, Poly};
use crate::enter::Env;
use crate::infer::Bounds;
use crate::model::Flags;
use crate::types::Type;

impl<'c> Env<'c> {
    pub(super) fn most_specific(
        &self,
        mut all: Vec<Selection<'c>>,
        arguments: &[Poly<'c>],
    ) -> Result<Selection<'c>, Failure<'c>> {
        let cx = self.cx;
        let beats_all = |&one: &usize| {
            (0..all.len())
                .all(|other| one == other || self.is_as_specific(&all[one], &all[other], arguments))
        };
        let best: Vec<_> = (0..all.len()).filter(beats_all).collect();
        let (method, signature) =
            (|it: usize| all[it].candidate.method, |it: usize| all[it].candidate.signature);
        let ambiguous = |one, other| Err(Failure::Ambiguous(method(one), method(other)));
        let first = match best[..] {
            [] => {
                let is_beaten = |one: usize| {
                    (0..all.len())
                        .any(|it| it != one && self.is_as_specific(&all[it], &all[one], arguments))
                };
                let mut rivals = (0..all.len()).filter(|&it| !is_beaten(it)).chain(0..2);
                return ambiguous(rivals.next().unwrap_or(0), rivals.next().unwrap_or(1));
            }
            [only] => return Ok(all.swap_remove(only)),
            [first, ..] => first,
        };
        // Those left are equally specific, which is right only if they are one method, inherited.
        let is_equivalent = |&it: &usize| {
            cx.is_subsignature(signature(it), signature(first))
                || cx.is_subsignature(signature(first), signature(it))
        };
        if let Some(&other) = best.iter().find(|it| !is_equivalent(it)) {
            return ambiguous(first, other);
        }
        let mut concrete = best
            .iter()
            .copied()
            .filter(|&it| !method(it).flags.intersects(Flags::ABSTRACT | Flags::DEFAULT));
        match (concrete.next(), concrete.next()) {
            (Some(one), Some(other))
                if cx.signature(method(one)).parameters
                    != cx.signature(method(other)).parameters
                    || method(one).owner != method(other).owner =>
            {
                ambiguous(one, other)
            }
            (Some(only), _) => Ok(all.swap_remove(only)),
            (None, _) => {
                let pairs: Vec<_> = best.iter().map(|&it| (method(it), signature(it))).collect();
                let Some((chosen, merged)) = cx.representative(&pairs) else {
                    return ambiguous(first, best[1]);
                };
                let mut selection = all.swap_remove(
                    best.iter().copied().find(|&it| method(it) == chosen).unwrap_or(first),
                );
                if merged.type_parameters.is_empty() {
                    selection.signature.throws = merged.throws;
                }
                Ok(selection)
            }
        }
    }

    /// Whether any call that `one` can take could be passed on to `other`.
    fn is_as_specific(
        &self,
        one: &Selection<'c>,
        other: &Selection<'c>,
        arguments: &[Poly<'c>],
    ) -> bool {
        let (mut bounds, is_variable_arity) = (Bounds::new(self.cx), one.is_variable_arity);
        let (one, other) = (one.candidate.signature, other.candidate.signature);
        let other = self.cx.instantiate(other, bounds.declare(other.type_parameters));
        let count = arguments.len().max(one.parameters.len()).max(other.parameters.len());
        (0..count).all(|index| {
            let [one, other] = [one, other].map(|it| parameter_at(it, index, is_variable_arity));
            match arguments.get(index) {
                Some(argument) => self.suits_better(&mut bounds, argument, one, other),
                None => bounds.subtype(one, other),
            }
        }) && bounds.incorporate()
    }

    /// A subtype is better. Between unrelated functional interfaces, the results decide, if the
    /// argument's own is known: so `() -> 1` prefers `Callable` to `Runnable`.
    fn suits_better(
        &self,
        bounds: &mut Bounds<'c, 'c>,
        argument: &Poly<'c>,
        one: Type<'c>,
        other: Type<'c>,
    ) -> bool {
        let cx = self.cx;
        let is_related = one
            .class()
            .zip(other.class())
            .is_none_or(|(a, b)| cx.is_subclass(a, b) || cx.is_subclass(b, a));
        let is_known = |leaf: &&Poly| match leaf.form() {
            Some(Form::Lambda(lambda)) => lambda.declared.is_some(),
            Some(Form::Reference(reference)) => reference.exact.is_some(),
            _ => false,
        };
        let leaves = argument.leaves();
        let functions = (!is_related && leaves.iter().all(is_known))
            .then(|| cx.function_type(cx.ground(one)).zip(cx.function_type(cx.ground(other))));
        let Some((one, other)) = functions.flatten().map(|(a, b)| (a.signature, b.signature))
        else {
            return bounds.subtype(one, other);
        };
        let mut parameters = one.parameters.iter().zip(other.parameters);
        let (one, other) = (one.result, other.result);
        parameters.all(|(&a, &b)| bounds.same(a, b))
            && (other == Type::Void
                || (one != Type::Void
                    && leaves.iter().all(|leaf| self.gives_better(bounds, leaf, one, other))))
    }

    fn gives_better(
        &self,
        bounds: &mut Bounds<'c, 'c>,
        function: &Poly<'c>,
        one: Type<'c>,
        other: Type<'c>,
    ) -> bool {
        let needs_boxing = one.is_primitive() != other.is_primitive();
        match function.form() {
            Some(Form::Reference(reference)) if needs_boxing => reference
                .exact
                .is_some_and(|it| it.signature.result.is_primitive() == one.is_primitive()),
            Some(Form::Lambda(lambda)) if lambda.results().next().is_some() => {
                lambda.results().flat_map(Poly::leaves).all(|result| match result {
                    Poly::Typed(value) if needs_boxing => {
                        value.ty.is_primitive() == one.is_primitive()
                    }
                    _ if needs_boxing => !one.is_primitive(),
                    _ => self.suits_better(bounds, result, one, other),
                })
            }
            _ => bounds.subtype(one, other),
        }
    }
}
