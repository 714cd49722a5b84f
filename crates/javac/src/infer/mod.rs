//! Type inference (JLS 18): a set of variables, and the bounds that are known on each.
//!
//! [`reduce`] turns a relation between types into bounds, [`incorporate`] draws the consequences of
//! each new bound, and [`resolve`] picks a type for each variable. What expressions contribute is
//! in [`crate::attribute`].

mod incorporate;
mod reduce;
mod resolve;

use std::cell::Cell;
use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::context::Context;
use crate::model::by_identity;
use crate::types::{Type, TypeVariable};

/// Stands for one type argument of one call.
pub struct InferenceVariable<'c> {
    pub name: &'c str,
    /// Set when its inference has ended, never by a trial.
    pub value: Cell<Option<Type<'c>>>,
}

by_identity!(InferenceVariable);

/// How a variable relates to its bound.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relation {
    Equals,
    Extends,
    Super,
}

/// Whether boxing and unboxing are allowed (JLS 5.3).
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Strictness {
    Strict,
    Loose,
}

#[derive(Clone)]
struct Unknown<'c> {
    variable: &'c InferenceVariable<'c>,
    bounds: Vec<(Relation, Type<'c>)>,
    instance: Option<Type<'c>>,
    /// It appears in a `throws` clause, so it should be unchecked if it can.
    is_thrown: bool,
}

/// A trial works on a clone.
#[derive(Clone)]
pub struct Bounds<'a, 'c> {
    cx: &'a Context<'c>,
    unknowns: Vec<Unknown<'c>>,
    positions: FxHashMap<&'c InferenceVariable<'c>, usize>,
    /// The bounds not yet incorporated, each as the index of its unknown and its index there.
    fresh: VecDeque<(usize, usize)>,
    /// Whether a raw type was taken for a parameterized one.
    pub is_unchecked: bool,
}

impl<'a, 'c> Bounds<'a, 'c> {
    pub fn new(cx: &'a Context<'c>) -> Self {
        cx.begin_question();
        let (positions, fresh) = Default::default();
        Bounds { cx, unknowns: Vec::new(), positions, fresh, is_unchecked: false }
    }

    /// Makes a variable for each type parameter, with its declared bounds.
    pub fn declare(&mut self, parameters: &[&'c TypeVariable<'c>]) -> &'c [Type<'c>] {
        let cx = self.cx;
        let variables = cx.collect(parameters.iter().map(|parameter| {
            let variable =
                cx.alloc(InferenceVariable { name: parameter.name, value: Cell::new(None) });
            self.push(Unknown { variable, bounds: Vec::new(), instance: None, is_thrown: false });
            Type::Inference(variable)
        }));
        for (&parameter, &variable) in parameters.iter().zip(variables) {
            for &bound in cx.substitute(cx.bound(parameter), parameters, variables).parts() {
                self.subtype(variable, bound);
            }
        }
        variables
    }

    fn push(&mut self, unknown: Unknown<'c>) {
        self.positions.insert(unknown.variable, self.unknowns.len());
        self.unknowns.push(unknown);
    }

    /// Takes in the variables of a nested call, so that both calls are inferred together.
    pub fn absorb(&mut self, nested: &Self) {
        for unknown in &nested.unknowns {
            if self.cx.burn() && !self.positions.contains_key(unknown.variable) {
                self.push(unknown.clone());
            }
        }
    }

    fn position(&self, ty: Type<'c>) -> Option<usize> {
        match ty {
            Type::Inference(variable) => self.positions.get(variable).copied(),
            _ => None,
        }
    }

    pub fn mark_thrown(&mut self, ty: Type<'c>) {
        self.position(ty).inspect(|&index| self.unknowns[index].is_thrown = true);
    }

    pub fn bounds_of(&self, variable: Type<'c>) -> &[(Relation, Type<'c>)] {
        self.position(variable).map_or(&[], |index| &self.unknowns[index].bounds)
    }

    /// With the instance of each variable that has one.
    pub fn apply(&self, ty: Type<'c>) -> Type<'c> {
        self.cx.map(ty, &|variable| self.unknowns[self.position(variable)?].instance)
    }

    /// Whether it is free of variables that have no instance yet.
    pub fn is_proper(&self, ty: Type<'c>) -> bool {
        self.unknowns.is_empty()
            || !ty.any(&mut |part| {
                self.position(part).is_some_and(|it| self.unknowns[it].instance.is_none())
            })
    }

    /// Adds the unknowns without an instance that `ty` mentions, or that a capture in it does.
    fn find_unknowns(&self, ty: Type<'c>, found: &mut Vec<usize>) {
        ty.any(&mut |part| {
            if let Type::Variable(TypeVariable { captured: Some(wildcard), .. }) = part
                && let Some(bound) = wildcard.bound().filter(|_| self.cx.burn())
            {
                self.find_unknowns(bound, found);
            }
            found.extend(self.position(part).filter(|&it| self.unknowns[it].instance.is_none()));
            false
        });
    }

    /// Publishes the instances found so far.
    pub fn commit(&self) {
        self.unknowns.iter().for_each(|unknown| unknown.variable.value.set(unknown.instance));
    }

    /// Ends an inference that has been reported as failed, so that nothing else complains of it.
    pub fn abandon(&self) {
        self.unknowns.iter().for_each(|unknown| unknown.variable.value.set(Some(Type::Error)));
    }
}
