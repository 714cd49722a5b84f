//! From a type as it is written to the type that it means (JLS 4.3 to 4.5).

use super::{Env, TypeOrPackage};
use crate::Span;
use crate::model::{Class, Nesting};
use crate::problem::complaint;
use crate::tree::{self, Id, Segment, TypeParameter};
use crate::types::{ClassType, Type, TypeVariable, Wildcard};

impl<'c> Env<'c> {
    pub fn resolve_type(&self, id: Id<tree::Type>) -> Type<'c> {
        let ty = self.unchecked_type(id);
        self.check_bounds(ty, self.tree().types.span(id));
        ty
    }

    /// Does not check type arguments against their bounds, which may not be known yet.
    pub fn unchecked_type(&self, id: Id<tree::Type>) -> Type<'c> {
        let (cx, span) = (self.cx, self.tree().types.span(id));
        match &self.tree().types[id] {
            &tree::Type::Primitive(primitive) => Type::Primitive(primitive),
            tree::Type::Void => Type::Void,
            tree::Type::Named(segments) => self.class_type(segments),
            &tree::Type::Array(component) => match self.unchecked_type(component) {
                Type::Void => self.type_error(span, complaint!("void_here")),
                component => cx.array_of(component),
            },
            tree::Type::Wildcard => Type::Wildcard(Wildcard::Unbounded),
            &tree::Type::WildcardExtends(bound) => cx.extending(self.reference_type(bound)),
            &tree::Type::WildcardSuper(bound) => {
                Type::Wildcard(Wildcard::Super(cx.alloc(self.reference_type(bound))))
            }
            tree::Type::Intersection(parts) => self.intersection(parts),
            tree::Type::Annotated(annotations, ty) => {
                self.check_type_annotations(annotations);
                self.unchecked_type(*ty)
            }
            tree::Type::Inferred | tree::Type::Union(_) | tree::Type::Error => {
                self.type_error(span, complaint!("var_here"))
            }
        }
    }

    pub fn reference_type(&self, id: Id<tree::Type>) -> Type<'c> {
        match self.unchecked_type(id) {
            ty if ty.is_reference() => ty,
            ty => {
                let complaint =
                    complaint!("primitive_argument", found = ty, boxed = self.cx.boxed(ty));
                self.type_error(self.tree().types.span(id), complaint)
            }
        }
    }

    /// A class or a type variable, and then only interfaces (JLS 4.4 and 15.16).
    fn intersection(&self, ids: &[Id<tree::Type>]) -> Type<'c> {
        let mut parts: Vec<Type> = Vec::new();
        for &id in ids {
            let (part, span) = (self.reference_type(id), self.tree().types.span(id));
            match part {
                Type::Error => return part,
                Type::Array(_) => {
                    return self.type_error(span, complaint!("class_expected", found = part));
                }
                _ if parts.is_empty() => {}
                _ if !part.is_interface() || parts[0].class().is_none() => {
                    return self.type_error(span, complaint!("bound_interface", found = part));
                }
                _ if parts.iter().any(|it| it.class() == part.class()) => {
                    return self.type_error(span, complaint!("bound_repeated", found = part));
                }
                _ => {}
            }
            parts.push(part);
        }
        self.cx.intersection(&parts)
    }

    fn class_type(&self, segments: &[Segment]) -> Type<'c> {
        let mut found = None;
        for segment in segments {
            self.check_type_annotations(&segment.annotations);
            let next = found.map_or_else(
                || self.type_or_package(segment.name),
                |it| self.select_type(it, segment.name),
            );
            let qualifier = match found {
                Some(TypeOrPackage::Type(ty)) => Some(ty),
                _ => None,
            };
            found = Some(match next {
                TypeOrPackage::Package(_) if segment.arguments.is_none() => next,
                _ => TypeOrPackage::Type(self.parameterize(
                    self.expect_type(next, segment.name.span),
                    qualifier,
                    segment,
                )),
            });
        }
        found
            .zip(segments.last())
            .map_or(Type::Error, |(found, last)| self.expect_type(found, last.name.span))
    }

    /// Gives an erased class its arguments, and its enclosing type. A diamond stays erased.
    pub fn parameterize(
        &self,
        named: Type<'c>,
        qualifier: Option<Type<'c>>,
        segment: &Segment,
    ) -> Type<'c> {
        let (cx, span) = (self.cx, segment.name.span);
        let arguments =
            cx.collect(segment.arguments.iter().flatten().map(|&it| self.reference_type(it)));
        let formals = named.class().map_or(&[][..], |class| cx.type_parameters(class));
        let class = match named {
            Type::Error => return named,
            _ if segment.arguments.is_some() && formals.is_empty() => {
                return self.type_error(span, complaint!("not_generic", name = named));
            }
            Type::Class(ty) => ty.class,
            _ => return named,
        };
        if !arguments.is_empty() && arguments.len() != formals.len() {
            return self.type_error(
                span,
                complaint!(
                    "type_argument_count",
                    name = cx.this_type(class),
                    count = formals.len()
                ),
            );
        }
        let is_qualifier_parameterized =
            matches!(qualifier, Some(Type::Class(it)) if it.is_parameterized());
        let outer = self.enclosing_type(class, qualifier, span);
        let is_raw = arguments.is_empty() && !formals.is_empty();
        if (is_qualifier_parameterized
            && (class.flags.is_static() || (is_raw && segment.arguments.is_none())))
            || (!arguments.is_empty()
                && qualifier.is_some()
                && outer.is_some_and(|it| cx.is_raw(it)))
        {
            return self.type_error(span, complaint!("partly_raw", name = class));
        }
        match cx.class_type(class, arguments, outer.filter(|_| !is_raw)) {
            Type::Error => {
                self.type_error(span, complaint!("too_complex", limit = crate::MAX_DEPTH))
            }
            ty => ty,
        }
    }

    /// For an inner class of a generic one, the parameterization of the class around it.
    pub fn enclosing_type(
        &self,
        class: Class<'c>,
        qualifier: Option<Type<'c>>,
        span: Span,
    ) -> Option<Type<'c>> {
        let cx = self.cx;
        let owner = class
            .owner
            .filter(|&owner| class.outer_instance.is_some() && cx.is_raw(owner.erased()))?;
        let site = qualifier.or_else(|| {
            let level = self.levels().find(|it| {
                cx.descends_from(it.class, owner)
                    && (it.env.place != super::Place::Header || it.class == owner)
            })?;
            if level.is_static
                && class.nesting == Nesting::Member
                && cx.is_raw(level.class.erased())
            {
                self.report(span, complaint!("static_inner_type", name = class));
            }
            Some(cx.this_type(level.class))
        });
        cx.as_super(site?, owner).map(Type::Class)
    }

    /// Checks that each type argument, at any depth, can meet its parameter's bound.
    pub fn check_bounds(&self, ty: Type<'c>, span: Span) {
        ty.any(&mut |part| matches!(part, Type::Class(part) if !self.has_arguments_within_bounds(part, span)));
    }

    fn has_arguments_within_bounds(&self, ty: &'c ClassType<'c>, span: Span) -> bool {
        let cx = self.cx;
        ty.arguments.iter().zip(cx.type_parameters(ty.class)).all(|(&argument, &formal)| {
            let bound = cx.seen_from(ty, cx.bound(formal));
            let fits = match argument {
                _ if bound == cx.object() => true,
                Type::Wildcard(Wildcard::Unbounded | Wildcard::Super(Type::Variable(_))) => true,
                Type::Wildcard(Wildcard::Extends(&above)) => cx.is_castable(cx.upper(bound), above),
                Type::Wildcard(Wildcard::Super(&below)) => {
                    bound.parts().iter().all(|&it| cx.is_subtype(below, cx.erasure(it)))
                }
                _ => cx.is_subtype(
                    argument,
                    if bound.is_wildcard() { cx.upper(bound) } else { bound },
                ),
            };
            if !fits {
                self.report(
                    span,
                    complaint!(
                        "out_of_bounds",
                        found = argument,
                        name = formal.name,
                        bound = cx.bound(formal)
                    ),
                );
            }
            fits
        })
    }

    pub(super) fn enter_type_parameters(
        &self,
        syntax: &[TypeParameter],
    ) -> &'c [&'c TypeVariable<'c>] {
        let mut seen = rustc_hash::FxHashSet::default();
        self.cx.collect(syntax.iter().map(|parameter| {
            let name = self.text(parameter.name);
            if !seen.insert(name) {
                self.report(parameter.name.span, complaint!("duplicate_variable", name = name));
            }
            self.cx.type_variable(name)
        }))
    }

    pub(super) fn resolve_bounds(
        &self,
        variables: &[&'c TypeVariable<'c>],
        syntax: &[TypeParameter],
    ) {
        for (variable, parameter) in variables.iter().zip(syntax) {
            variable.set_upper(self.intersection(&parameter.bounds));
        }
        let cyclic = self.cx.break_bound_cycles(variables);
        for (variable, parameter) in
            variables.iter().zip(syntax).filter(|(it, _)| cyclic.contains(it))
        {
            self.report(
                parameter.name.span,
                complaint!("cyclic_inheritance", name = variable.name),
            );
        }
    }

    /// What could not be checked while bounds were still being resolved.
    pub fn check_type_parameters(
        &self,
        variables: &[&'c TypeVariable<'c>],
        syntax: &[TypeParameter],
    ) {
        for (variable, parameter) in variables.iter().zip(syntax) {
            self.annotations(&parameter.annotations, &["TYPE_PARAMETER", "TYPE_USE"]);
            self.check_bounds(self.cx.bound(variable), parameter.name.span);
        }
    }
}
