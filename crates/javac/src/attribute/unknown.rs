//! What to say of a variable, a field or a method that is not there.

use super::Value;
use crate::Span;
use crate::enter::{Env, Place};
use crate::problem::complaint;
use crate::tree::Name;
use crate::types::Type;
use heaplab_heap::message::nearest;

impl<'c> Env<'c> {
    pub(super) fn unknown_variable(&self, name: Name) -> Value<'c> {
        let (cx, text) = (self.cx, self.text(name));
        let sites: Vec<_> = self.levels().map(|level| level.class.erased()).collect();
        if let Some(field) = sites
            .iter()
            .find_map(|&site| self.find_field(site, name))
            .filter(|_| self.place != Place::Header)
        {
            self.report_access(name.span, &text, field.flags, field.owner);
            return self.broken(name.span);
        }
        if self.is_excused(&sites, text, None, name.span) {
            return self.broken(name.span);
        }
        let mut known = Vec::new();
        self.levels().for_each(|level| level.env.variables.add_names_to(&mut known));
        known.extend(
            sites
                .iter()
                .flat_map(|&site| cx.classes_of(site))
                .flat_map(|it| &cx.members(it).fields)
                .map(|it| it.name),
        );
        known.extend(["System", "String", "Math", "Thread", "true", "false", "null"]);
        let is_method = sites.iter().any(|&site| !self.methods_of(site, text).is_empty());
        self.error(
            name.span,
            match nearest(text, known).filter(|&guess| guess != text) {
                _ if is_method => complaint!("unknown_variable" | "add_parentheses", name = text),
                Some(guess) => {
                    complaint!("unknown_variable" | "did_you_mean", name = text, guess = guess)
                }
                None => complaint!("unknown_variable", name = text),
            },
        )
    }

    /// Whether a simple name is unknown through a fault that is reported elsewhere, or is ours.
    pub(super) fn is_excused(
        &self,
        sites: &[Type<'c>],
        name: &str,
        arity: Option<usize>,
        span: Span,
    ) -> bool {
        let imported =
            self.statically_imported(name).concat().into_iter().map(|class| class.erased());
        let is_excused = self.file.imports.borrow().excuses(name);
        is_excused
            || sites.iter().copied().chain(imported).any(|site| {
                self.is_broken(site) || self.report_library_gap(site, name, arity, span)
            })
    }

    pub(super) fn unknown_field(&self, site: Type<'c>, name: Name) -> Value<'c> {
        let (cx, text) = (self.cx, self.text(name));
        if self.is_broken(site) || self.report_library_gap(site, text, None, name.span) {
            return self.broken(name.span);
        }
        let fields = cx.classes_of(site).iter().flat_map(|class| &cx.members(class).fields);
        let known = fields.filter(|it| self.can_access(it.flags, it.owner, None)).map(|it| it.name);
        let guess = nearest(text, known.chain(site.component().map(|_| "length")));
        self.error(
            name.span,
            match guess.or(site.component().map(|_| "length")) {
                _ if !self.methods_of(site, text).is_empty() => {
                    complaint!("unknown_field" | "add_parentheses", name = text, class = site)
                }
                Some(guess) => complaint!(
                    "unknown_field" | "did_you_mean",
                    name = text,
                    class = site,
                    guess = guess
                ),
                None => complaint!("unknown_field", name = text, class = site),
            },
        )
    }

    pub(super) fn unknown_method(&self, site: Type<'c>, name: Name, arity: usize) {
        let (cx, text) = (self.cx, self.text(name));
        let mut arities = [arity].into_iter().chain(0..6);
        if self.is_broken(site)
            || arities.any(|it| self.report_library_gap(site, text, Some(it), name.span))
        {
            return;
        }
        let methods = cx.classes_of(site).iter().flat_map(|class| &cx.members(class).methods);
        let known =
            methods.filter(|it| !it.is_constructor() && self.can_access(it.flags, it.owner, None));
        let sized = ["size", "length"]
            .into_iter()
            .find(|it| matches!(text, "size" | "length") && !self.methods_of(site, it).is_empty());
        self.report(
            name.span,
            match sized.or_else(|| nearest(text, known.map(|it| it.name))) {
                _ if site.component().is_some() && matches!(text, "size" | "length") => {
                    complaint!("unknown_method" | "array_length", name = text, class = site)
                }
                _ if text.starts_with(char::is_uppercase) && self.is_class_name(text) => {
                    complaint!("unknown_method" | "add_new", name = text, class = site)
                }
                Some(guess) if guess != text => complaint!(
                    "unknown_method" | "did_you_mean",
                    name = text,
                    class = site,
                    guess = guess
                ),
                _ if site.class().is_none_or(|it| it.source().is_none()) => {
                    complaint!("unknown_method" | "library_method", name = text, class = site)
                }
                _ => complaint!("unknown_method", name = text, class = site),
            },
        );
    }

    fn is_class_name(&self, name: &str) -> bool {
        let classes = &self.tree().classes;
        classes.ids().any(|id| self.text(classes[id].name) == name)
            || self.cx.class_path.likely_class(name).is_some()
    }
}
