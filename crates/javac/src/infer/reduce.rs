//! Reduction (JLS 18.2): subtyping, containment, equality and compatibility.
//!
//! Each returns whether the relation can hold, and records what it needs of any variable.

use super::{Bounds, Relation, Strictness};
use crate::types::{ClassType, Type, Wildcard};

impl<'c> Bounds<'_, 'c> {
    /// Whether a value of one type can be passed as another.
    pub fn compatible(&mut self, from: Type<'c>, to: Type<'c>, strictness: Strictness) -> bool {
        match (from, to) {
            (Type::Error, _) | (_, Type::Error) => true,
            (Type::Void, _) | (_, Type::Void) => false,
            _ if from.is_primitive() == to.is_primitive() => self.unchecked_subtype(from, to),
            _ if strictness == Strictness::Strict => false,
            (Type::Primitive(_), _) => self.subtype(self.cx.boxed(from), to),
            (Type::Inference(_), _) => self.subtype(from, self.cx.boxed(to)),
            _ => self.cx.unboxed(from).is_some_and(|from| self.subtype(Type::Primitive(from), to)),
        }
    }

    pub fn unchecked_subtype(&mut self, sub: Type<'c>, sup: Type<'c>) -> bool {
        match (sub, sup) {
            (Type::Array(&sub), Type::Array(&sup)) if sub.is_reference() && sup.is_reference() => {
                self.unchecked_subtype(sub, sup)
            }
            (_, Type::Class(wanted))
                if wanted.is_parameterized()
                    && self
                        .cx
                        .as_super(sub, wanted.class)
                        .is_some_and(|it| !it.is_parameterized()) =>
            {
                self.is_unchecked |= !sup.is_reifiable();
                true
            }
            _ => self.subtype(sub, sup),
        }
    }

    pub fn subtype(&mut self, sub: Type<'c>, sup: Type<'c>) -> bool {
        match sup {
            Type::Class(wanted) if wanted.is_parameterized() && sub != sup => {
                self.uncaptured_subtype(self.cx.capture(sub), sup)
            }
            _ => self.uncaptured_subtype(sub, sup),
        }
    }

    /// Inside a type argument, a wildcard stands for a whole family, and must not be captured.
    fn uncaptured_subtype(&mut self, sub: Type<'c>, sup: Type<'c>) -> bool {
        let cx = self.cx;
        match (sub, sup) {
            _ if sub == sup => true,
            (Type::Error, _) | (_, Type::Error) => self.spread_error(sub, sup),
            (Type::Primitive(sub), Type::Primitive(sup)) => sub.widens_to(sup),
            _ if !sub.is_reference() || !sup.is_reference() || !cx.burn() => false,
            (Type::Null, _) => true,
            (Type::Wildcard(Wildcard::Extends(&bound)), _) => self.uncaptured_subtype(bound, sup),
            (Type::Wildcard(_), _) => self.uncaptured_subtype(cx.object(), sup),
            (_, Type::Wildcard(Wildcard::Super(&bound))) => self.uncaptured_subtype(sub, bound),
            (_, Type::Wildcard(_) | Type::Null) => false,
            (Type::Inference(_), _) | (_, Type::Inference(_)) => {
                self.relate(sub, Relation::Extends, sup)
            }
            (_, Type::Intersection(parts)) => parts.iter().all(|&part| self.subtype(sub, part)),
            (_, Type::Class(_)) if sup == cx.object() => true,
            (_, Type::Variable(variable)) => {
                self.reaches(sub, sup)
                    || cx.lower_bound(variable).is_some_and(|low| self.subtype(sub, low))
            }
            (Type::Variable(variable), _) => self.subtype(cx.bound(variable), sup),
            (Type::Intersection(parts), _) => {
                let leads_there = |&&part: &&Type<'c>| {
                    sup.class().is_none_or(|it| cx.as_super(part, it).is_some())
                };
                let mut chosen = parts
                    .iter()
                    .filter(leads_there)
                    .chain(parts.iter().filter(|it| matches!(it, Type::Inference(_))));
                chosen.next().is_some_and(|&part| self.subtype(part, sup))
            }
            (Type::Array(&sub), Type::Array(&sup)) if sub.is_primitive() => self.same(sub, sup),
            (Type::Array(&sub), Type::Array(&sup)) => self.uncaptured_subtype(sub, sup),
            (_, Type::Class(wanted)) => cx.as_super(sub, wanted.class).is_some_and(|found| {
                cx.deeper(|| self.arguments_fit(found, wanted)).unwrap_or(false)
            }),
            _ => false,
        }
    }

    /// Whether following the bounds of `ty` leads to the type variable.
    fn reaches(&mut self, ty: Type<'c>, variable: Type<'c>) -> bool {
        match ty {
            _ if ty == variable => true,
            Type::Variable(next) => self.reaches(self.cx.bound(next), variable),
            Type::Intersection(parts) => parts.iter().any(|&part| self.reaches(part, variable)),
            Type::Inference(_) | Type::Error => self.subtype(ty, variable),
            _ => false,
        }
    }

    fn arguments_fit(&mut self, found: &'c ClassType<'c>, wanted: &'c ClassType<'c>) -> bool {
        if !wanted.is_parameterized() || !found.is_parameterized() {
            return !wanted.is_parameterized();
        }
        let formals = self.cx.type_parameters(found.class);
        let mut triples = wanted.arguments.iter().zip(found.arguments).zip(formals);
        triples.all(|((&wanted, &found), &formal)| match (wanted, found) {
            // `Box<?>` is a `Box<? extends Number>` if `Box` takes only numbers.
            (
                Type::Wildcard(Wildcard::Extends(_)),
                Type::Wildcard(Wildcard::Unbounded | Wildcard::Super(_)),
            ) => {
                let declared = self.cx.bound(formal);
                self.contains(
                    wanted,
                    if declared.mentions(formals) { self.cx.erasure(declared) } else { declared },
                ) || self.contains(wanted, Type::Variable(formal))
            }
            _ => self.contains(wanted, found),
        }) && found
            .outer
            .zip(wanted.outer)
            .is_none_or(|(found, wanted)| self.arguments_fit(found, wanted))
    }

    /// Whether the type argument `outer` allows all that `inner` does (JLS 4.5.1).
    pub fn contains(&mut self, outer: Type<'c>, inner: Type<'c>) -> bool {
        match outer {
            Type::Wildcard(Wildcard::Unbounded) => true,
            Type::Wildcard(Wildcard::Extends(&bound)) => self.uncaptured_subtype(inner, bound),
            Type::Wildcard(Wildcard::Super(&bound)) => self.uncaptured_subtype(bound, inner),
            _ => self.same(outer, inner),
        }
    }

    pub fn same(&mut self, one: Type<'c>, other: Type<'c>) -> bool {
        match (one, other) {
            _ if one == other => true,
            (Type::Error, _) | (_, Type::Error) => self.spread_error(one, other),
            _ if !one.is_reference() || !other.is_reference() || !self.cx.burn() => false,
            (Type::Wildcard(Wildcard::Super(&a)), Type::Wildcard(Wildcard::Super(&b))) => {
                self.same(a, b)
            }
            (Type::Wildcard(Wildcard::Super(_)), _) | (_, Type::Wildcard(Wildcard::Super(_))) => {
                false
            }
            (Type::Wildcard(a), Type::Wildcard(b)) => {
                let object = self.cx.object();
                self.same(a.bound().unwrap_or(object), b.bound().unwrap_or(object))
            }
            (Type::Wildcard(_), _) | (_, Type::Wildcard(_)) => false,
            (Type::Inference(_), _) | (_, Type::Inference(_)) => {
                self.relate(one, Relation::Equals, other)
            }
            (Type::Array(&a), Type::Array(&b)) => self.same(a, b),
            (Type::Class(a), Type::Class(b)) => {
                a.class == b.class
                    && a.arguments.len() == b.arguments.len()
                    && a.is_parameterized() == b.is_parameterized()
                    && a.all_arguments().zip(b.all_arguments()).enumerate().all(
                        |(index, (x, y))| {
                            self.same(x, y)
                                || self.is_unbounded(a, index, x) && self.is_unbounded(a, index, y)
                        },
                    )
            }
            (Type::Intersection(a), Type::Intersection(b)) => {
                a.len() == b.len()
                    && a.iter()
                        .all(|&a| b.iter().any(|&b| a.class() == b.class() && self.same(a, b)))
            }
            _ => false,
        }
    }

    /// `Box<? extends Number>` is the same as `Box<?>` if `Box` takes only numbers.
    fn is_unbounded(&self, ty: &ClassType<'c>, index: usize, argument: Type<'c>) -> bool {
        let declared = self.cx.type_parameters(ty.class).get(index).map(|it| self.cx.bound(it));
        let is_implied = |bound: Type<'c>| {
            Some(bound) == declared
                || (bound.is_reifiable()
                    && bound.class().is_some_and(|it| declared.and_then(Type::class) == Some(it)))
        };
        matches!(argument, Type::Wildcard(it @ (Wildcard::Unbounded | Wildcard::Extends(_))) if it.bound().is_none_or(is_implied))
    }

    /// What meets a type that is in error is in error too, so that it causes no second message.
    fn spread_error(&mut self, one: Type<'c>, other: Type<'c>) -> bool {
        for unknown in [one, other].map(|ty| self.position(ty)).into_iter().flatten() {
            self.unknowns[unknown].instance = Some(Type::Error);
        }
        true
    }

    /// Records the relation on each side that is a variable.
    fn relate(&mut self, one: Type<'c>, relation: Relation, other: Type<'c>) -> bool {
        let mirrored = if relation == Relation::Extends { Relation::Super } else { relation };
        for (variable, relation, bound) in [(one, relation, other), (other, mirrored, one)] {
            if let Some(index) = self.position(variable) {
                self.add_bound(index, relation, bound);
            }
        }
        true
    }
}
