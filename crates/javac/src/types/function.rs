//! Functional interfaces and their function types (JLS 9.8 and 9.9).

use super::substitute::bind;
use super::{Type, Wildcard};
use crate::context::Context;
use crate::model::{Flags, Method, Signature};
use crate::typed::FunctionType;

impl<'c> Context<'c> {
    /// The abstract methods of an interface type that nothing in it overrides, apart from those
    /// that every object has. A lambda must implement each, which may take bridges.
    pub fn abstract_methods(&self, ty: Type<'c>) -> Vec<Method<'c>> {
        let classes = self.classes_of(ty);
        let is_overridden = |method: Method<'c>| {
            classes.iter().any(|&class| {
                let is_object = !class.is_interface();
                let mut rivals = self.members(class).methods_named(method.name).iter();
                rivals.any(|rival| {
                    rival.flags & (Flags::PUBLIC | Flags::STATIC) == Flags::PUBLIC
                        && (is_object || self.is_subclass(class, method.owner))
                        && self.overrides(ty, rival, method)
                })
            })
        };
        let methods = classes.iter().flat_map(|class| &self.members(class).methods).copied();
        methods.filter(|&it| it.flags.contains(Flags::ABSTRACT) && !is_overridden(it)).collect()
    }

    /// `None` unless the type is a functional interface, or an intersection that acts as one.
    pub fn function_type(&self, ty: Type<'c>) -> Option<FunctionType<'c>> {
        let is_open = |part: &Type<'c>| {
            let closed = Flags::SEALED | Flags::ANNOTATION;
            *part == self.object()
                || part.class().is_some_and(|it| it.is_interface() && !it.flags.intersects(closed))
        };
        if !ty.parts().iter().all(is_open) {
            return None;
        }
        let methods = self.abstract_methods(ty);
        let all: Vec<_> = methods.iter().map(|&it| (it, self.signature_in(ty, it))).collect();
        let (method, signature) = self.representative(&all)?;
        Some(FunctionType { method, signature })
    }

    /// Of some abstract methods, the one that can stand for all. It throws only what all allow.
    pub fn representative(
        &self,
        all: &[(Method<'c>, Signature<'c>)],
    ) -> Option<(Method<'c>, Signature<'c>)> {
        if let &[only] = all {
            return Some(only);
        }
        let stands_for_all = |is_exact: bool, &(method, one): &(Method<'c>, Signature<'c>)| {
            all.iter().all(|&(other_method, other)| {
                method.name == other_method.name
                    && self.is_subsignature(one, other)
                    && self.is_result_substitutable(one, other)
                    && !(is_exact && self.is_raw(one.result) && !self.is_raw(other.result))
            })
        };
        let best = |is_exact| all.iter().find(|it| stands_for_all(is_exact, it));
        let &(method, signature) = best(true).or_else(|| best(false))?;
        let throws = |&(_, it): &(_, Signature<'c>)| {
            self.adapt(it, signature).unwrap_or_else(|| self.erased_signature(it)).throws
        };
        let is_allowed = |&ty: &Type<'c>| {
            all.iter().all(|it| throws(it).iter().any(|&it| self.is_subtype(ty, it)))
        };
        let throws = self.collect(all.iter().flat_map(throws).copied().filter(is_allowed));
        Some((method, Signature { throws, ..signature }))
    }

    /// As [`Self::ground`], for a lambda that declares its parameters' types (JLS 18.5.3).
    pub fn ground_for(&self, ty: Type<'c>, parameters: &[Type<'c>]) -> Type<'c> {
        let Type::Class(wild) = ty else { return self.ground(ty) };
        let has_wildcard = wild.arguments.iter().any(|it| it.is_wildcard());
        let Some(generic) =
            has_wildcard.then(|| self.function_type(self.this_type(wild.class))).flatten()
        else {
            return ty;
        };
        let mut arguments = wild.arguments.to_vec();
        for (&pattern, &actual) in generic.signature.parameters.iter().zip(parameters) {
            bind(pattern, actual, self.type_parameters(wild.class), &mut arguments);
        }
        let chosen = wild
            .arguments
            .iter()
            .zip(arguments)
            .map(|(&old, new)| if old.is_wildcard() && new.is_reference() { new } else { old });
        self.ground(self.class_type(wild.class, self.collect(chosen), wild.outer.map(Type::Class)))
    }

    /// The parameterization without wildcards that a lambda takes: `Supplier<? extends T>` gives
    /// `Supplier<T>`.
    pub fn ground(&self, ty: Type<'c>) -> Type<'c> {
        match ty {
            Type::Intersection(parts) => {
                self.intersection(&Vec::from_iter(parts.iter().map(|&it| self.ground(it))))
            }
            Type::Class(ty) if ty.arguments.iter().any(|it| it.is_wildcard()) => {
                let formals = self.type_parameters(ty.class);
                let arguments = ty.arguments.iter().zip(formals).map(|(&argument, &formal)| {
                    let declared =
                        Some(self.bound(formal)).filter(|bound| !bound.mentions(formals));
                    match argument {
                        Type::Wildcard(Wildcard::Unbounded) => {
                            declared.unwrap_or(self.erasure(self.bound(formal)))
                        }
                        Type::Wildcard(Wildcard::Extends(&bound))
                            if !matches!(bound, Type::Inference(_)) =>
                        {
                            declared
                                .and_then(|declared| self.glb(&[bound, declared]))
                                .unwrap_or(bound)
                        }
                        Type::Wildcard(Wildcard::Extends(&bound) | Wildcard::Super(&bound)) => {
                            bound
                        }
                        _ => argument,
                    }
                });
                self.class_type(ty.class, self.collect(arguments), ty.outer.map(Type::Class))
            }
            _ => ty,
        }
    }
}
