//! Making objects: `new`, anonymous classes and enum constants (JLS 15.9).

use super::call::{Callee, PolyCall};
use super::overload::{Actuals, Candidate};
use super::poly::Poly;
use super::{Value, attribute};
use crate::Span;
use crate::enter::{Anonymous, Env, TypeOrPackage};
use crate::model::{CONSTRUCTOR, Class, Flags, Method, Nesting, Signature};
use crate::problem::complaint;
use crate::tree::{self, Id};
use crate::typed::*;
use crate::types::Type;

#[derive(Clone, Copy)]
pub struct Creation<'c> {
    /// What is written before `.new`.
    qualifier: Option<Value<'c>>,
    body: Option<Id<tree::Class>>,
    is_diamond: bool,
}

impl<'c> Env<'c> {
    pub(super) fn new_instance(&self, syntax: &tree::New, span: Span) -> Poly<'c> {
        let qualifier = syntax.outer.map(|id| self.value(id));
        let (ty, is_diamond) = self.created_type(syntax.ty, qualifier);
        let creation = Creation { qualifier, body: syntax.body, is_diamond };
        let (arguments, types) = self.arguments(&syntax.arguments);
        let name = self.tree().types.span(syntax.ty);
        let is_allowed =
            ty.class().is_some_and(|class| self.may_create(class, ty, syntax.body.is_some(), name));
        if is_diamond && !types.is_empty() {
            self.report(name, complaint!("diamond_with_arguments"));
        } else if ty.class().is_none() && ty != Type::Error {
            self.report(name, complaint!("class_expected", found = ty));
        }
        self.creation(
            if is_allowed { ty } else { Type::Error },
            creation,
            arguments,
            &types,
            name,
            span,
        )
    }

    fn creation(
        &self,
        ty: Type<'c>,
        creation: Creation<'c>,
        arguments: Vec<Poly<'c>>,
        types: &[Type<'c>],
        name: Span,
        span: Span,
    ) -> Poly<'c> {
        let candidates = self.constructors(ty, creation.is_diamond, creation.body.is_some());
        let actuals = Actuals { arguments: &arguments, types };
        if candidates.is_empty()
            && ty != Type::Error
            && !self.report_library_gap(ty, CONSTRUCTOR, Some(arguments.len()), name)
        {
            self.report(name, complaint!("package_access", name = ty));
        }
        match self.select_or_report(&candidates, actuals, name) {
            Some(selection) => self.pending_call(
                PolyCall {
                    selection,
                    arguments,
                    callee: Callee::Constructor(creation),
                    span: name,
                },
                span,
            ),
            None => Poly::Typed(self.node(
                ExpressionKind::Error,
                if creation.is_diamond { Type::Error } else { ty },
                span,
            )),
        }
    }

    /// The type after `new`, and whether it has a diamond. If so, it has its own type parameters.
    fn created_type(&self, id: Id<tree::Type>, qualifier: Option<Value<'c>>) -> (Type<'c>, bool) {
        let (cx, span) = (self.cx, self.tree().types.span(id));
        let segments = match &self.tree().types[id] {
            tree::Type::Named(segments) => segments,
            &tree::Type::Annotated(ref annotations, inner) => {
                self.check_type_annotations(annotations);
                return self.created_type(inner, qualifier);
            }
            _ => return (self.resolve_type(id), false),
        };
        let site = qualifier.map(|it| cx.capture(cx.upper(it.ty)));
        let ty = match (site, &segments[..]) {
            (None, _) => self.unchecked_type(id),
            (Some(site), [segment]) => {
                let named = self.expect_type(
                    self.select_type(TypeOrPackage::Type(cx.erasure(site)), segment.name),
                    span,
                );
                match named.class() {
                    Some(class) if class.outer_instance.is_none() => {
                        self.type_error(span, complaint!("not_inner", name = class))
                    }
                    _ => self.parameterize(named, Some(site), segment),
                }
            }
            (Some(_), _) => self.type_error(span, complaint!("class_expected", found = "a.B")),
        };
        self.check_bounds(ty, span);
        match ty.class().filter(|_| self.tree().types[id].is_diamond()) {
            Some(class) => (self.with_own_parameters(class, site, span), true),
            None => (ty, false),
        }
    }

    pub(super) fn with_own_parameters(
        &self,
        class: Class<'c>,
        qualifier: Option<Type<'c>>,
        span: Span,
    ) -> Type<'c> {
        self.cx.class_type(
            class,
            self.cx.this_type(class).arguments(),
            self.enclosing_type(class, qualifier, span),
        )
    }

    pub(super) fn may_create(
        &self,
        class: Class<'c>,
        ty: Type<'c>,
        has_body: bool,
        span: Span,
    ) -> bool {
        self.report(
            span,
            match () {
                () if class.is_enum() => complaint!("new_enum", name = class),
                () if class.flags.intersects(Flags::ABSTRACT | Flags::INTERFACE) && !has_body => {
                    complaint!("new_abstract", name = class)
                }
                () if ty.arguments().iter().any(|it| it.is_wildcard()) => {
                    complaint!("wildcard_here", found = ty)
                }
                () => return true,
            },
        );
        false
    }

    /// With a diamond, the class's type parameters are inferred as if they were each constructor's.
    /// `is_for_subclass` allows a protected one.
    pub(super) fn constructors(
        &self,
        ty: Type<'c>,
        is_diamond: bool,
        is_for_subclass: bool,
    ) -> Vec<Candidate<'c>> {
        let cx = self.cx;
        let Type::Class(generic) = ty else { return Vec::new() };
        // Renewed, since inside the class they may be among the arguments' types too.
        let (formals, ty) = match is_diamond {
            true => cx.renewed(generic),
            false => (&[][..], ty),
        };
        let class = if generic.class.is_interface() {
            cx.object().class().unwrap_or(generic.class)
        } else {
            generic.class
        };
        let candidate = |&method: &Method<'c>| {
            let declared = cx.signature_in(ty, method);
            let type_parameters =
                cx.collect(formals.iter().chain(declared.type_parameters).copied());
            let is_protected = method.flags.contains(Flags::PROTECTED);
            let is_accessible = match is_protected {
                true => is_for_subclass || class.package == self.file.package,
                false => self.can_access(method.flags, class, None),
            };
            Candidate {
                method,
                signature: Signature { type_parameters, result: ty, ..declared },
                site: ty,
                is_accessible,
            }
        };
        cx.members(class).methods_named(CONSTRUCTOR).iter().map(candidate).collect()
    }

    pub(super) fn create(
        &self,
        creation: Creation<'c>,
        mut invocation: Invocation<'c>,
        span: Span,
    ) -> Value<'c> {
        let cx = self.cx;
        let ty = std::mem::replace(&mut invocation.signature.result, Type::Void);
        let Creation { qualifier, is_diamond, .. } = creation;
        let (Some(id), false) = (creation.body, ty.is_error()) else {
            let outer = qualifier.or_else(|| self.outer_instance(ty.class()?, invocation.span));
            return self.node(
                ExpressionKind::New(cx.alloc(New { outer, invocation, body: None, is_diamond })),
                ty,
                span,
            );
        };
        let is_denotable = !ty.any(&mut |it| match it {
            Type::Variable(variable) => variable.captured.is_some(),
            _ => {
                matches!(it, Type::Intersection(_))
                    || it.class().is_some_and(|it| it.nesting == Nesting::Anonymous)
            }
        });
        if is_diamond && !is_denotable {
            self.report(invocation.span, complaint!("cannot_infer", name = ty));
        }
        if let Some(qualifier) = qualifier {
            invocation.signature.parameters =
                cx.slice(&[&[qualifier.ty], invocation.signature.parameters].concat());
            invocation.arguments = cx.slice(&[&[qualifier], invocation.arguments].concat());
        }
        let Invocation {
            method: chosen,
            signature: constructor,
            is_variable_arity,
            span: name,
            ..
        } = invocation;
        let has_qualifier = qualifier.is_some();
        let class = self.enter_anonymous_class(
            id,
            Anonymous {
                supertype: ty,
                chosen,
                constructor,
                is_variable_arity,
                has_qualifier,
                span: name,
            },
        );
        let Some(&method) = cx.members(class).methods_named(CONSTRUCTOR).first() else {
            return self.broken(span);
        };
        let outer = class.outer_instance.map(|outer| self.this(outer, span));
        let new = New {
            outer,
            invocation: Invocation { method, ..invocation },
            body: attribute(class),
            is_diamond,
        };
        self.node(ExpressionKind::New(cx.alloc(new)), cx.this_type(class), span)
    }

    /// The enclosing instance that a new object of this class gets when none is written.
    pub(super) fn outer_instance(&self, class: Class<'c>, span: Span) -> Option<Value<'c>> {
        self.outer_instance_from(0, class, span)
    }

    pub(super) fn outer_instance_from(
        &self,
        skipped: usize,
        class: Class<'c>,
        span: Span,
    ) -> Option<Value<'c>> {
        let is_cut_off = |owner| self.levels().any(|it| it.class == owner && it.is_cut_off);
        if class.nesting == Nesting::Local
            && !class.flags.is_static()
            && class.owner.is_some_and(is_cut_off)
        {
            self.report(span, complaint!("static_local", name = class));
        }
        let outer = class.outer_instance?;
        let has_it = |it: Class<'c>| match class.nesting {
            Nesting::Member => {
                self.cx.is_subclass(it, outer)
                    && (skipped == 0 || self.cx.is_inherited(class.flags, outer, it))
            }
            _ => it == outer,
        };
        match self.levels().skip(skipped).find(|level| has_it(level.class)) {
            Some(level) if !level.is_static => Some(self.instance(level, class, span)),
            _ => Some(self.error(span, complaint!("needs_outer", name = class, class = outer))),
        }
    }

    pub(super) fn enum_constant(&self, class: Class<'c>, syntax: &tree::EnumConstant) -> Value<'c> {
        let creation = Creation { qualifier: None, body: syntax.body, is_diamond: false };
        let arguments = syntax.arguments.iter().map(|&id| self.poly(id)).collect();
        self.finish(
            &self.creation(
                class.erased(),
                creation,
                arguments,
                &[],
                syntax.name.span,
                syntax.name.span,
            ),
            None,
        )
    }
}
