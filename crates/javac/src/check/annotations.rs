//! The annotations that ask the compiler to check something (JLS 9.6.4).

use heaplab_heap::message::nearest;
use rustc_hash::FxHashSet;

use super::Checker;
use crate::Span;
use crate::model::{Class, Flags, Method, TooNew};
use crate::problem::complaint;
use crate::typed::{Annotation, MethodDeclaration};

/// What says that a method overrides another.
#[derive(Clone, Copy, PartialEq)]
enum Claim {
    Annotation,
    Diamond,
}

impl<'c> Checker<'_, 'c> {
    pub(super) fn class_annotations(&self) {
        let annotations = self.declaration.annotations;
        if let Some(annotation) = find(annotations, "java/lang/FunctionalInterface")
            && self.knows_all_supertypes()
            && !(self.class.is_interface() && self.cx.function_type(self.site).is_some())
        {
            self.report(annotation.span, complaint!("decl_not_functional", class = self.class));
        }
        if let Some(annotation) = find(annotations, "java/lang/annotation/Repeatable") {
            self.container(annotation);
        }
        if let Some(annotation) = find(annotations, "java/lang/annotation/Target") {
            let (kinds, mut seen) =
                (self.env.meta_annotation(self.class, "Target"), FxHashSet::default());
            if let Some(kind) = kinds.into_iter().flatten().find(|&it| !seen.insert(it)) {
                self.report(annotation.span, complaint!("decl_repeated", name = kind));
            }
        }
    }

    /// The methods of `new T<>() {…}` are taken to be marked `@Override`, because inference may
    /// give `T` other arguments than they were written for (JLS 15.9.5).
    pub(super) fn diamond_body(&self) {
        for method in self.declaration.methods().map(|it| it.method) {
            if !method.flags.contains(Flags::PRIVATE) {
                self.claim_to_override(method, method.span, Claim::Diamond);
            }
        }
    }

    pub(super) fn method_annotations(&self, declaration: &MethodDeclaration<'c>) {
        let method = declaration.method;
        if method.flags.contains(Flags::IMPLICIT) {
            return;
        }
        if let Some(annotation) = find(declaration.annotations, "java/lang/Override") {
            self.claim_to_override(method, annotation.span, Claim::Annotation);
        }
        let is_fixed = method.is_constructor()
            || method.flags.intersects(Flags::STATIC | Flags::FINAL | Flags::PRIVATE);
        if find(declaration.annotations, "java/lang/SafeVarargs").is_some()
            && !(is_fixed && method.flags.contains(Flags::VARARGS))
        {
            self.report(method.span, complaint!("decl_safe_varargs"));
        }
    }

    fn claim_to_override(&self, method: Method<'c>, span: Span, claim: Claim) {
        let cx = self.cx;
        let name = || cx.describe(method);
        if method.flags.is_static() && claim == Claim::Annotation {
            return self.report(span, complaint!("override_claim_static", name = name()));
        }
        if method.is_constructor()
            || self.component_read_by(method).is_some()
            || self.overrides_any(method)
            || !self.knows_all_supertypes()
        {
            return;
        }
        let ancestors = &cx.ancestors(self.class)[1..];
        let count = cx.signature(method).parameters.len();
        let too_new = |&class: &Class<'c>| {
            let is_overridden = |it: &&TooNew<'c>| {
                it.method.is_some_and(|other| cx.overrides(self.site, method, other))
            };
            cx.members(class).too_new.iter().find(is_overridden).map(|it| (class, it.since))
        };
        let lacks_it = |class: &&Class<'c>| {
            let binary_name = class.binary_name.get().filter(|_| class.source().is_none());
            binary_name.is_some_and(|it| cx.class_path.lacks_member(it, method.name, Some(count)))
        };
        if let Some((class, since)) = ancestors.iter().find_map(too_new) {
            let complaint =
                complaint!("override_too_new", name = method.name, class = class, since = since);
            return cx.report_too_new(self.declaration.file, span, since, complaint);
        }
        let inherited = ancestors.iter().flat_map(|it| &cx.members(it).methods);
        let inherited: Vec<_> =
            inherited.filter(|it| self.is_inheritable(it) && !it.flags.is_static()).collect();
        let likely = nearest(method.name, inherited.iter().map(|it| it.name));
        let complaint = if let Some(class) = ancestors.iter().find(lacks_it) {
            complaint!("override_not_in_library", name = name(), class = class)
        } else if claim == Claim::Diamond {
            complaint!("override_in_diamond", name = name())
        } else if let Some(other) = inherited.iter().find(|it| Some(it.name) == likely) {
            complaint!(
                "override_nothing" | "override_likely",
                name = name(),
                other = self.qualified(other)
            )
        } else {
            complaint!("override_nothing", name = name())
        };
        self.report(span, complaint);
    }
}

fn find<'c>(annotations: &'c [Annotation<'c>], name: &str) -> Option<&'c Annotation<'c>> {
    annotations.iter().find(|it| it.class.is(name))
}
