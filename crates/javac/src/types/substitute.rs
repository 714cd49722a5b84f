//! Replacing variables inside a type, and erasure (JLS 4.6).

use super::{Type, TypeVariable, Wildcard};
use crate::context::Context;
use crate::model::Signature;

/// Says what a type variable or an inference variable becomes, if it changes.
pub type Replace<'a, 'c> = &'a dyn Fn(Type<'c>) -> Option<Type<'c>>;

impl<'c> Context<'c> {
    /// Allocates nothing for a part that stays the same.
    pub fn map(&self, ty: Type<'c>, replace: Replace<'_, 'c>) -> Type<'c> {
        self.changed(ty, replace).unwrap_or(ty)
    }

    pub fn map_all(&self, types: &'c [Type<'c>], replace: Replace<'_, 'c>) -> &'c [Type<'c>] {
        self.all_changed(types, replace).unwrap_or(types)
    }

    /// Leaves the type parameters and their bounds alone.
    pub fn map_signature(
        &self,
        signature: Signature<'c>,
        replace: Replace<'_, 'c>,
    ) -> Signature<'c> {
        Signature {
            type_parameters: signature.type_parameters,
            parameters: self.map_all(signature.parameters, replace),
            result: self.map(signature.result, replace),
            throws: self.map_all(signature.throws, replace),
        }
    }

    fn changed(&self, ty: Type<'c>, replace: Replace<'_, 'c>) -> Option<Type<'c>> {
        match ty {
            Type::Variable(_) | Type::Inference(_) => replace(ty),
            Type::Array(&component) => Some(self.array_of(self.changed(component, replace)?)),
            Type::Intersection(parts) => Some(self.intersection(self.all_changed(parts, replace)?)),
            Type::Wildcard(wildcard) => {
                Some(match (wildcard, self.changed(wildcard.bound()?, replace)?) {
                    (Wildcard::Extends(_), same @ Type::Wildcard(Wildcard::Extends(_)))
                    | (Wildcard::Super(_), same @ Type::Wildcard(Wildcard::Super(_))) => same,
                    (_, Type::Wildcard(_)) => Type::Wildcard(Wildcard::Unbounded),
                    (Wildcard::Super(_), bound) => {
                        Type::Wildcard(Wildcard::Super(self.alloc(bound)))
                    }
                    (_, bound) => self.extending(bound),
                })
            }
            Type::Class(ty) => {
                let outer = ty.outer.map(Type::Class);
                let new_outer = outer.and_then(|outer| self.changed(outer, replace));
                let arguments = self.all_changed(ty.arguments, replace);
                (new_outer.is_some() || arguments.is_some()).then(|| {
                    self.class_type(
                        ty.class,
                        arguments.unwrap_or(ty.arguments),
                        new_outer.or(outer),
                    )
                })
            }
            Type::Primitive(_) | Type::Void | Type::Null | Type::Error => None,
        }
    }

    fn all_changed(
        &self,
        types: &'c [Type<'c>],
        replace: Replace<'_, 'c>,
    ) -> Option<&'c [Type<'c>]> {
        let mut copy: Option<Vec<Type>> = None;
        for (index, &ty) in types.iter().enumerate() {
            if let Some(new) = self.changed(ty, replace) {
                copy.get_or_insert_with(|| types.to_vec())[index] = new;
            }
        }
        copy.map(|copy| self.slice(&copy))
    }

    pub fn substitute(
        &self,
        ty: Type<'c>,
        from: &[&'c TypeVariable<'c>],
        to: &[Type<'c>],
    ) -> Type<'c> {
        self.map(ty, &|variable| look_up(variable, from, to))
    }

    /// The signature with these type arguments, after which it is not generic.
    pub fn instantiate(&self, signature: Signature<'c>, arguments: &[Type<'c>]) -> Signature<'c> {
        let replace = |variable| look_up(variable, signature.type_parameters, arguments);
        Signature { type_parameters: &[], ..self.map_signature(signature, &replace) }
    }

    /// With the value of each inference variable whose inference has ended.
    pub fn solved(&self, ty: Type<'c>) -> Type<'c> {
        self.map(ty, &solution)
    }

    pub fn solved_signature(&self, signature: Signature<'c>) -> Signature<'c> {
        self.map_signature(signature, &solution)
    }

    pub fn erasure(&self, ty: Type<'c>) -> Type<'c> {
        match ty {
            Type::Class(ty) => ty.class.erased(),
            Type::Array(&component) => match self.erasure(component) {
                erased if erased == component => ty,
                erased => self.array_of(erased),
            },
            Type::Variable(_) | Type::Wildcard(_) => self.erasure(self.upper(ty)),
            Type::Intersection(parts) => self.erasure(parts[0]),
            Type::Inference(_) => self.object(),
            Type::Primitive(_) | Type::Void | Type::Null | Type::Error => ty,
        }
    }

    pub fn erased_signature(&self, signature: Signature<'c>) -> Signature<'c> {
        let erase = |types: &[Type<'c>]| self.collect(types.iter().map(|&ty| self.erasure(ty)));
        Signature {
            type_parameters: &[],
            parameters: erase(signature.parameters),
            result: self.erasure(signature.result),
            throws: erase(signature.throws),
        }
    }
}

pub fn look_up<'c>(
    variable: Type<'c>,
    from: &[&'c TypeVariable<'c>],
    to: &[Type<'c>],
) -> Option<Type<'c>> {
    to.get(from.iter().position(|&it| Type::Variable(it) == variable)?).copied()
}

/// Sets the argument of each formal that `pattern` mentions to what `actual` has in its place.
pub fn bind<'c>(
    pattern: Type<'c>,
    actual: Type<'c>,
    formals: &[&'c TypeVariable<'c>],
    arguments: &mut [Type<'c>],
) {
    match (pattern, actual) {
        (Type::Variable(variable), _) => {
            formals.iter().position(|&it| it == variable).inspect(|&it| arguments[it] = actual);
        }
        (Type::Array(&pattern), Type::Array(&actual))
        | (
            Type::Wildcard(Wildcard::Extends(&pattern)),
            Type::Wildcard(Wildcard::Extends(&actual)),
        )
        | (Type::Wildcard(Wildcard::Super(&pattern)), Type::Wildcard(Wildcard::Super(&actual))) => {
            bind(pattern, actual, formals, arguments);
        }
        _ if pattern.class() == actual.class() => {
            for (&pattern, &actual) in pattern.arguments().iter().zip(actual.arguments()) {
                bind(pattern, actual, formals, arguments);
            }
        }
        _ => {}
    }
}

fn solution(variable: Type<'_>) -> Option<Type<'_>> {
    match variable {
        Type::Inference(variable) => variable.value.get(),
        _ => None,
    }
}
