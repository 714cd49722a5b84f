//! A record's state is its components, which its accessors and constructors must mirror (JLS 8.10).

use super::Checker;
use super::overriding::openness;
use crate::model::{Field, Flags, Method};
use crate::problem::{Complaint, complaint};
use crate::typed::MethodDeclaration;

/// An accessor of one of these names would override a method of `Object`.
const RESERVED: [&str; 8] =
    ["clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait"];

impl<'c> Checker<'_, 'c> {
    pub(super) fn record_field(&self, field: Field<'c>) {
        let (name, is_component) = (field.name, field.flags.contains(Flags::RECORD));
        if is_component && RESERVED.contains(&name) {
            self.report(
                field.span,
                complaint!("record_component_name" | "decl_rename", name = name),
            );
        } else if self.class.is_record() && !is_component && !field.flags.is_static() {
            self.report(field.span, complaint!("record_field", name = name));
        }
    }

    pub(super) fn record_method(&self, declaration: &MethodDeclaration<'c>) {
        let method = declaration.method;
        if !self.class.is_record() || method.flags.contains(Flags::IMPLICIT) {
            return;
        }
        let complaint = if method.flags.contains(Flags::CANONICAL) {
            self.canonical_constructor(declaration)
        } else if method.is_constructor() {
            let is_known =
                declaration.constructor_call().is_some() && !self.has_unknown_parameter(method);
            (is_known && !declaration.delegates()).then(|| complaint!("record_must_delegate"))
        } else {
            self.component_read_by(method).and_then(|component| self.accessor(method, component))
        };
        complaint.into_iter().for_each(|complaint| self.report(method.span, complaint));
    }

    /// The component whose accessor the method is.
    pub(super) fn component_read_by(&self, method: Method<'c>) -> Option<Field<'c>> {
        let field = self.cx.members(self.class).field(method.name)?;
        (field.flags.contains(Flags::RECORD) && self.cx.signature(method).parameters.is_empty())
            .then_some(field)
    }

    fn accessor(&self, method: Method<'c>, component: Field<'c>) -> Option<Complaint> {
        let (signature, ty) = (self.cx.signature(method), self.cx.field_type(component));
        let is_right = method.flags & (Flags::PUBLIC | Flags::STATIC) == Flags::PUBLIC
            && signature.type_parameters.is_empty()
            && signature.throws.is_empty()
            && self.cx.is_same_type(signature.result, ty);
        (!is_right).then(|| complaint!("record_accessor", name = method.name, ty = ty))
    }

    fn canonical_constructor(&self, declaration: &MethodDeclaration<'c>) -> Option<Complaint> {
        let (cx, method) = (self.cx, declaration.method);
        let signature = cx.signature(method);
        let components = cx.members(self.class).components();
        let is_variable_arity = self
            .syntax
            .components
            .last()
            .is_some_and(|&it| self.tree.variables[it].is_variable_arity);
        let mirrors_them = components.zip(declaration.parameters).zip(signature.parameters).all(
            |((component, parameter), &ty)| {
                component.name == parameter.local.name
                    && cx.is_same_type(ty, cx.field_type(component))
            },
        ) && method.flags.contains(Flags::VARARGS) == is_variable_arity;
        let call = declaration.split_after_call().0.last();
        if openness(method.flags) < openness(self.class.flags) {
            Some(complaint!("record_constructor_access", class = self.class))
        } else if !signature.type_parameters.is_empty() || !signature.throws.is_empty() {
            Some(complaint!("record_constructor_form"))
        } else if declaration.is_compact() {
            None
        } else if !mirrors_them {
            Some(complaint!("record_constructor_parameters"))
        } else {
            call.filter(|it| it.span.start < it.span.end)
                .map(|_| complaint!("record_constructor_call"))
        }
    }
}
