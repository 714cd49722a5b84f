//! What a class may declare: bodies, names used twice, and constructors that call each other.

use rustc_hash::FxHashMap;

use super::Checker;
use crate::model::{Field, Flags, Method, Nesting};
use crate::problem::complaint;
use crate::typed::Member;
use crate::types::Type;

impl<'c> Checker<'_, 'c> {
    pub(super) fn class_name(&self) {
        let name = self.class.name;
        let mut around =
            self.class.enclosing().skip(1).filter(|it| !it.flags.contains(Flags::IMPLICIT));
        if !name.is_empty() && around.any(|it| it.name == name) {
            self.report(
                self.declaration.span,
                complaint!("decl_enclosing_name" | "decl_rename", name = name),
            );
        }
    }

    pub(super) fn field(&self, field: Field<'c>) {
        if self.class.is_interface() && field.syntax.is_some_and(|it| it.initializer.is_none()) {
            self.report(field.span, complaint!("decl_constant_value", name = field.name));
        }
    }

    pub(super) fn method(&self, method: Method<'c>) {
        let Some(syntax) = method.syntax else { return };
        let (written, is_interface) =
            (Flags::written(&syntax.modifiers), self.class.is_interface());
        let is_concrete = written.intersects(Flags::DEFAULT | Flags::STATIC | Flags::PRIVATE);
        let bodiless = written & (Flags::ABSTRACT | Flags::NATIVE);
        let needs_body = bodiless.is_empty() && (is_concrete || !is_interface);
        let name = || self.cx.describe(method);
        let complaint = match syntax.body {
            _ if is_interface && method.is_constructor() => {
                complaint!("decl_interface_constructor")
            }
            _ if self.class.flags.contains(Flags::ENUM)
                && method.name == "finalize"
                && syntax.parameters.is_empty() =>
            {
                complaint!("decl_enum_finalize" | "decl_rename")
            }
            None if needs_body => complaint!("decl_no_body", name = name()),
            Some(_) if !needs_body && is_interface => {
                complaint!("decl_interface_body", name = name())
            }
            Some(_) if !needs_body => {
                let word = if bodiless == Flags::NATIVE { "native" } else { "abstract" };
                complaint!("decl_body", name = name(), word = word)
            }
            _ => return,
        };
        self.report(method.span, complaint);
    }

    pub(super) fn duplicates(&self) {
        let members = self.cx.members(self.class);
        for &field in members.fields.iter().filter(|&&it| members.field(it.name) != Some(it)) {
            let complaint =
                complaint!("decl_duplicate" | "decl_rename", name = field.name, class = self.class);
            self.report(field.span, complaint);
        }
        // Two methods with equivalent signatures also have the same erasure.
        let mut by_erasure = FxHashMap::default();
        let overloaded =
            self.declaration.methods().filter(|it| members.methods_named(it.method.name).len() > 1);
        for method in overloaded.map(|it| it.method) {
            let signature = self.cx.signature(method);
            let erased = self.cx.erased_signature(signature).parameters;
            let first = *by_erasure.entry((method.name, erased)).or_insert(method);
            if first == method || erased.contains(&Type::Error) {
                continue;
            }
            let (name, other) = (self.cx.describe(method), self.cx.describe(first));
            let earlier = self.cx.signature(first);
            let complaint = match self.cx.is_subsignature(signature, earlier)
                && self.cx.is_subsignature(earlier, signature)
            {
                true => {
                    complaint!("decl_duplicate" | "decl_overload", name = name, class = self.class)
                }
                false => complaint!("decl_same_erasure", name = name, other = other),
            };
            let is_implicit = method.flags.contains(Flags::IMPLICIT);
            self.report(if is_implicit { first.span } else { method.span }, complaint);
        }
    }

    pub(super) fn constructor_cycles(&self) {
        let delegating = || self.declaration.constructors().filter(|it| it.delegates());
        let calls =
            delegating().filter_map(|it| Some((it.method, it.constructor_call()?.invocation)));
        let mut unvisited: FxHashMap<_, _> = calls.collect();
        for start in delegating() {
            let (mut path, mut next) = (Vec::new(), start.method);
            while let Some(call) = unvisited.remove(next) {
                path.push((next, call));
                next = call.method;
            }
            let entry = path.iter().find(|(_, call)| call.method == next);
            if let Some((_, call)) = entry.filter(|_| path.iter().any(|&(it, _)| it == next)) {
                self.report(
                    call.span,
                    complaint!("decl_constructor_cycle", name = self.cx.describe(next)),
                );
            }
        }
    }

    /// Before Java 16, the only static members of an inner class were constants (JLS 8.1.3).
    pub(super) fn static_in_inner_class(&self, member: Member<'c>) {
        let never_inner = Flags::STATIC | Flags::INTERFACE | Flags::RECORD;
        let is_inner =
            self.class.nesting != Nesting::TopLevel && !self.class.flags.intersects(never_inner);
        if self.cx.options.jdk >= 16 || !is_inner || self.class.is_enum() {
            return;
        }
        let span = match member {
            Member::Field(it)
                if it.field.flags.is_static() && self.cx.constant_value(it.field).is_none() =>
            {
                it.field.span
            }
            Member::Method(it) if it.method.flags.is_static() => it.method.span,
            Member::Initializer { is_static: true, body } => body.span.first(),
            Member::Class(it) if it.class.flags & (never_inner | Flags::ENUM) == Flags::STATIC => {
                it.span
            }
            _ => return,
        };
        let complaint =
            complaint!("decl_static_in_inner", class = self.class, jdk = self.cx.options.jdk);
        self.cx.report_too_new(self.declaration.file, span, 17, complaint);
    }
}
