//! Least upper and greatest lower bounds (JLS 4.10.4 and 5.1.10).

use heaplab_heap::sort::sort_by_key;

use super::{ClassType, Type, Wildcard};
use crate::context::Context;
use crate::model::{Class, Flags};

/// The pairs of types whose arguments are being merged. A least upper bound can be infinite, and
/// is cut where it repeats.
type Open<'c> = Vec<(&'c ClassType<'c>, &'c ClassType<'c>)>;

impl<'c> Context<'c> {
    /// The most specific supertype that some reference types share.
    pub fn lub(&self, types: &[Type<'c>]) -> Type<'c> {
        self.lub_within(types, &mut Vec::new())
    }

    fn lub_within(&self, types: &[Type<'c>], open: &mut Open<'c>) -> Type<'c> {
        let types: Vec<_> = types.iter().copied().filter(|&ty| ty != Type::Null).collect();
        let Some(&first) = types.first() else { return Type::Null };
        if types.contains(&Type::Error) || !self.burn() {
            return Type::Error;
        }
        // A raw type is above its parameterizations, and not below them.
        let higher = |top, &ty: &Type<'c>| if self.is_subtype(ty, top) { top } else { ty };
        let top = types.iter().fold(first, higher);
        if types.iter().all(|&ty| self.is_subtype(ty, top)) {
            return top;
        }
        let component = |&ty: &Type<'c>| self.upper(ty).component().filter(|it| it.is_reference());
        if let Some(components) = types.iter().map(component).collect::<Option<Vec<_>>>() {
            return self.array_of(self.lub_within(&components, open));
        }
        let parameterize = |&class: &Class<'c>| {
            let mut all = types.iter().filter_map(|&ty| self.as_super(ty, class));
            let first = all.next().map_or(class.erased(), Type::Class);
            all.fold(first, |merged, next| self.merge(merged, next, open))
        };
        self.intersection(&Vec::from_iter(
            self.minimal_shared_classes(&types).iter().map(parameterize),
        ))
    }

    /// In javac's order, since the first gives the erasure: a class, and then the deepest.
    fn minimal_shared_classes(&self, types: &[Type<'c>]) -> Vec<Class<'c>> {
        let mut shared = self.classes_of(types[0]).to_vec();
        shared.retain(|class| types.iter().all(|&ty| self.classes_of(ty).contains(class)));
        // The library's hidden classes are its own, and a real JDK may not have them.
        shared.retain(|class| {
            class.source().is_some() || class.flags.intersects(Flags::PUBLIC | Flags::PROTECTED)
        });
        let is_minimal = |&&class: &&Class<'c>| {
            !shared.iter().any(|&it| it != class && self.is_subclass(it, class))
        };
        let mut minimal: Vec<_> = shared.iter().filter(is_minimal).copied().collect();
        sort_by_key(&mut minimal, |class| match class.is_interface() {
            true => {
                (u64::from(u32::MAX) - self.ancestors(class).len() as u64) * 2
                    + u64::from(class.package != "java/io")
            }
            false => 0,
        });
        minimal
    }

    /// The least parameterization that contains two of the same class.
    fn merge(&self, one: Type<'c>, other: &'c ClassType<'c>, open: &mut Open<'c>) -> Type<'c> {
        let Type::Class(one) = one else { return one };
        if !one.is_parameterized() || !other.is_parameterized() {
            return one.class.erased();
        }
        let is_repeat = open.contains(&(one, other)) || open.len() > 3;
        open.push((one, other));
        let above = |ty| match ty {
            Type::Wildcard(Wildcard::Extends(&bound)) => bound,
            Type::Wildcard(_) => self.object(),
            _ => ty,
        };
        let arguments = one.arguments.iter().zip(other.arguments).map(|(&a, &b)| match () {
            () if self.contains(a, b) => a,
            () if self.contains(b, a) => b,
            () if is_repeat => Type::Wildcard(Wildcard::Unbounded),
            () => self.extending(self.lub_within(&[above(a), above(b)], open)),
        });
        let arguments = self.collect(arguments);
        let outer = one.outer.zip(other.outer).map(|(a, b)| self.merge(Type::Class(a), b, open));
        open.pop();
        self.class_type(one.class, arguments, outer)
    }

    /// The intersection without its needless parts, unless it would need two superclasses.
    pub fn glb(&self, types: &[Type<'c>]) -> Option<Type<'c>> {
        let implies = |a: Type<'c>, b: Type<'c>| match (a, b) {
            _ if a == b || b == self.object() => true,
            (Type::Class(a), Type::Class(b)) if a.class != b.class => {
                self.is_subclass(a.class, b.class)
            }
            _ => self.is_subtype(a, b),
        };
        let mut parts: Vec<Type> = Vec::new();
        for &ty in types.iter().flat_map(Type::parts) {
            if !parts.iter().any(|&part| implies(part, ty)) {
                parts.retain(|&part| !implies(ty, part));
                let is_new_class =
                    |part: &Type<'c>| part.class().is_none() || part.class() != ty.class();
                parts.extend(parts.iter().all(is_new_class).then_some(ty));
            }
        }
        sort_by_key(&mut parts, |part| part.is_interface().into());
        if parts.get(1).is_none_or(|second| second.is_interface()) {
            return Some(self.intersection(&parts));
        }
        // Whatever is below a capture's lower bound is below the capture.
        let lowered = |&part: &Type<'c>| match part {
            Type::Variable(variable) => self.lower_bound(variable).unwrap_or(part),
            _ => part,
        };
        let lowered: Vec<_> = parts.iter().map(lowered).collect();
        if lowered == parts { None } else { self.glb(&lowered) }
    }
}
