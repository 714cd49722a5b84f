//! Capture conversion (JLS 5.1.10), and the projection that undoes it for `var` (JLS 4.10.5).

use std::cell::Cell;

use super::{ClassType, Type, TypeVariable, Wildcard};
use crate::context::Context;

impl<'c> Context<'c> {
    /// Replaces each wildcard argument with a fresh type variable.
    pub fn capture(&self, ty: Type<'c>) -> Type<'c> {
        let Type::Class(old) = ty else { return ty };
        if !old.all_arguments().any(Type::is_wildcard) {
            return ty;
        }
        let fresh = |&argument: &Type<'c>| match argument {
            Type::Wildcard(wildcard) => Type::Variable(self.fresh_capture(wildcard)),
            _ => argument,
        };
        let outer = old.outer.map(|outer| self.capture(Type::Class(outer)));
        let captured =
            self.class_type(old.class, self.collect(old.arguments.iter().map(fresh)), outer);
        let Type::Class(new) = captured else { return captured };
        let mut fresh = Vec::new();
        for ((old, new_one), &formal) in
            old.arguments.iter().zip(new.arguments).zip(self.type_parameters(old.class))
        {
            if let (&Type::Wildcard(wildcard), &Type::Variable(variable)) = (old, new_one) {
                let declared = self.seen_from(new, self.bound(formal));
                variable.set_upper(match wildcard {
                    Wildcard::Extends(&bound) => self.glb(&[bound, declared]).unwrap_or(bound),
                    _ => declared,
                });
                fresh.push(variable);
            }
        }
        self.break_bound_cycles(&fresh);
        captured
    }

    pub fn fresh_capture(&self, wildcard: Wildcard<'c>) -> &'c TypeVariable<'c> {
        let (upper, lower) = match wildcard {
            Wildcard::Extends(&bound) => (bound, None),
            _ => (Type::Void, wildcard.bound()),
        };
        let (upper, lower) = (Cell::new(upper), Cell::new(lower));
        self.alloc(TypeVariable { name: "?", captured: Some(wildcard), upper, lower })
    }

    /// The nearest supertype that mentions no captured variable.
    pub fn project_upward(&self, ty: Type<'c>) -> Type<'c> {
        self.upward(ty, &mut Vec::new())
    }

    fn upward(&self, ty: Type<'c>, open: &mut Vec<&'c TypeVariable<'c>>) -> Type<'c> {
        match ty {
            _ if !has_capture(ty) => ty,
            Type::Variable(variable) if open.contains(&variable) || !self.burn() => self.object(),
            Type::Variable(variable) => {
                open.push(variable);
                let projected = self.deeper(|| self.upward(self.bound(variable), open));
                open.pop();
                projected.unwrap_or(self.object())
            }
            Type::Array(&component) => self.array_of(self.upward(component, open)),
            Type::Intersection(parts) => self
                .intersection(&Vec::from_iter(parts.iter().map(|&part| self.upward(part, open)))),
            Type::Class(ty) => self.upward_class(ty, open),
            _ => ty,
        }
    }

    fn upward_class(
        &self,
        ty: &'c ClassType<'c>,
        open: &mut Vec<&'c TypeVariable<'c>>,
    ) -> Type<'c> {
        let outer = ty.outer.map(|outer| self.upward(Type::Class(outer), open));
        let formals = self.type_parameters(ty.class);
        let arguments = ty.arguments.iter().zip(formals).map(|(&argument, &formal)| {
            let (above, below) = match argument {
                _ if !has_capture(argument) => return argument,
                Type::Wildcard(Wildcard::Extends(&bound)) => (self.upward(bound, open), None),
                Type::Wildcard(wildcard) => (self.object(), wildcard.bound()),
                _ => (self.upward(argument, open), Some(argument)),
            };
            let declared = self.bound(formal);
            if above != self.object()
                && (declared.mentions(formals) || !self.is_subtype(declared, above))
            {
                return self.extending(above);
            }
            let below = below.and_then(|below| self.downward(below));
            Type::Wildcard(below.map_or(Wildcard::Unbounded, |it| Wildcard::Super(self.alloc(it))))
        });
        self.class_type(ty.class, self.collect(arguments), outer)
    }

    fn downward(&self, ty: Type<'c>) -> Option<Type<'c>> {
        match ty {
            _ if !has_capture(ty) => Some(ty),
            Type::Variable(variable) => self.downward(self.lower_bound(variable)?),
            _ => None,
        }
    }
}

fn has_capture(ty: Type) -> bool {
    ty.any(&mut |part| matches!(part, Type::Variable(TypeVariable { captured: Some(_), .. })))
}
