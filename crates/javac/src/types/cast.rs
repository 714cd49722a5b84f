//! Which casts are allowed, and which of those the JVM can check (JLS 5.1.6 and 5.5).

use super::substitute::bind;
use super::{ClassType, Type, Wildcard};
use crate::context::Context;
use crate::model::{Class, Flags};

impl<'c> Context<'c> {
    pub fn is_castable(&self, from: Type<'c>, to: Type<'c>) -> bool {
        match (from, to) {
            (Type::Error, _) | (_, Type::Error) => true,
            (Type::Void, _) | (_, Type::Void) => false,
            (Type::Primitive(from), Type::Primitive(to)) => from.is_numeric() == to.is_numeric(),
            (Type::Primitive(_), _) => self.is_assignable(from, to),
            (_, Type::Primitive(_)) => {
                self.is_assignable(from, to) || self.is_subtype(self.boxed(to), self.upper(from))
            }
            _ => self.can_overlap(from, to),
        }
    }

    /// Whether some object could be of both reference types.
    fn can_overlap(&self, one: Type<'c>, other: Type<'c>) -> bool {
        match (self.upper(one), self.upper(other)) {
            (Type::Null | Type::Error, _) | (_, Type::Null | Type::Error) => true,
            (Type::Intersection(parts), other) | (other, Type::Intersection(parts)) => {
                parts.iter().all(|&part| self.can_overlap(part, other))
            }
            (Type::Array(&a), Type::Array(&b)) if a.is_primitive() || b.is_primitive() => a == b,
            (Type::Array(&a), Type::Array(&b)) => self.can_overlap(a, b),
            (Type::Array(_), other) | (other, Type::Array(_)) => {
                self.array_supertypes().contains(&other)
            }
            (Type::Class(a), Type::Class(b)) => {
                !self.are_disjoint(a.class, b.class) && !self.have_distinct_supertypes(a, b)
            }
            _ => false,
        }
    }

    /// Whether no class can ever be a subclass of both.
    fn are_disjoint(&self, one: Class<'c>, other: Class<'c>) -> bool {
        if self.is_subclass(one, other) || self.is_subclass(other, one) || !self.burn() {
            return false;
        }
        let excludes = |class: Class<'c>, other| {
            let is_disjoint = |&it: &Class<'c>| {
                !self.is_subclass(it, class)
                    || it == class
                    || self.deeper(|| self.are_disjoint(it, other)) == Some(true)
            };
            class.flags.contains(Flags::FINAL)
                || class.is_enum()
                || (class.flags.contains(Flags::SEALED)
                    && self.permitted(class).iter().all(is_disjoint))
        };
        !(one.is_interface() || other.is_interface())
            || excludes(one, other)
            || excludes(other, one)
    }

    fn have_distinct_supertypes(&self, one: &'c ClassType<'c>, other: &'c ClassType<'c>) -> bool {
        let generic =
            self.ancestors(one.class).iter().filter(|it| !self.type_parameters(it).is_empty());
        generic.into_iter().any(|&class| {
            let view = |ty| self.as_super(Type::Class(ty), class);
            view(other).zip(view(one)).is_some_and(|(a, b)| {
                a.arguments.iter().zip(b.arguments).any(|(&a, &b)| self.are_distinct(a, b))
            })
        })
    }

    /// Whether two type arguments can never stand for the same type (JLS 4.5).
    fn are_distinct(&self, one: Type<'c>, other: Type<'c>) -> bool {
        let is_open = |ty| matches!(ty, Type::Variable(_) | Type::Wildcard(_));
        let below = |ty| match ty {
            Type::Wildcard(Wildcard::Super(&bound)) => Some(bound),
            Type::Variable(variable) => self.lower_bound(variable),
            _ if is_open(ty) => None,
            _ => Some(ty),
        };
        let misses = |low: Type<'c>, ty: Type<'c>| {
            let high = self.upper(ty);
            let is_vague = |ty: Type<'c>| ty.any(&mut |part| matches!(part, Type::Variable(_)));
            match () {
                () if is_open(low) => !self.can_overlap(self.erasure(low), self.erasure(high)),
                () if is_vague(low) || is_vague(high) => {
                    !self.is_subtype(self.erasure(low), self.erasure(high))
                }
                () => !self.is_unchecked_subtype(low, high),
            }
        };
        match (one, other) {
            _ if one == other || one.is_error() || other.is_error() => false,
            (Type::Array(&a), Type::Array(&b)) if a.is_reference() && b.is_reference() => {
                self.are_distinct(a, b)
            }
            (Type::Class(a), Type::Class(b))
                if a.class == b.class && a.arguments.len() == b.arguments.len() =>
            {
                let differ = |(&a, &b): (&Type<'c>, &Type<'c>)| match (a, b) {
                    (Type::Variable(_), _) | (_, Type::Variable(_)) => self.are_distinct(a, b),
                    _ => a.is_wildcard() != b.is_wildcard() || self.are_distinct(a, b),
                };
                a.arguments.iter().zip(b.arguments).any(differ)
            }
            _ if !is_open(one) && !is_open(other) => true,
            _ => {
                !self.can_overlap(self.erasure(one), self.erasure(other))
                    || below(one).is_some_and(|low| misses(low, other))
                    || below(other).is_some_and(|low| misses(low, one))
            }
        }
    }

    /// Whether an allowed cast is proved by a test of the erased class alone.
    pub fn is_checked_cast(&self, from: Type<'c>, to: Type<'c>) -> bool {
        match (self.upper(from), to) {
            _ if to.is_reifiable() || self.is_subtype(from, to) => true,
            (Type::Array(&from), Type::Array(&to)) => self.is_checked_cast(from, to),
            (_, Type::Class(class)) => self
                .parameterization_within(from, class.class)
                .is_some_and(|it| self.is_subtype(it, to)),
            _ => false,
        }
    }

    /// What a value of type `known` must be if its class is `class`: a `List<String>` that is an
    /// `ArrayList` is an `ArrayList<String>` (JLS 18.5.5). `None` if it cannot be one.
    pub fn parameterization_within(&self, known: Type<'c>, class: Class<'c>) -> Option<Type<'c>> {
        let (generic, formals) = (self.this_type(class), self.type_parameters(class));
        let mut arguments = vec![Type::Wildcard(Wildcard::Unbounded); formals.len()];
        for &ancestor in self.classes_of(known) {
            if let Some((pattern, actual)) =
                self.as_super(generic, ancestor).zip(self.as_super(known, ancestor))
            {
                bind(Type::Class(pattern), Type::Class(actual), formals, &mut arguments);
            }
        }
        let ty = self.class_type(class, self.slice(&arguments), None);
        self.is_castable(known, ty).then_some(ty)
    }
}
