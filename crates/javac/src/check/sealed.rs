//! A sealed class and its subclasses must name each other (JLS 8.1.1.2 and 8.1.6).

use rustc_hash::FxHashSet;

use super::{Checker, has_unknown_parent};
use crate::model::{Class, Flags, Nesting};
use crate::problem::complaint;

impl<'c> Checker<'_, 'c> {
    pub(super) fn sealed(&self) {
        let (class, span) = (self.class, self.declaration.span);
        if let Some(&first) = self.syntax.permits.first() {
            match class.flags.contains(Flags::SEALED) {
                true => self.permits(),
                false => self.report(
                    self.tree.types.span(first),
                    complaint!("sealed_permits", class = class),
                ),
            }
        } else if class.flags.contains(Flags::SEALED)
            && !class.is_enum()
            && self.cx.permitted(class).is_empty()
        {
            self.report(span, complaint!("sealed_childless", class = class));
        }
        let is_sealed = |it: &&Class<'c>| it.flags.contains(Flags::SEALED) && !it.is_enum();
        let sealed: Vec<_> = self.cx.parents(class).iter().filter(is_sealed).collect();
        if sealed.is_empty()
            && class.flags.contains(Flags::NON_SEALED)
            && !has_unknown_parent(self.cx, class)
        {
            self.report(span, complaint!("sealed_no_parent", class = class));
        }
        sealed.into_iter().for_each(|parent| self.sealed_parent(parent));
    }

    fn permits(&self) {
        let (class, mut seen) = (self.class, FxHashSet::default());
        for &child in self.cx.permitted(class) {
            let complaint = if !seen.insert(child) {
                complaint!("decl_repeated", name = child)
            } else if !self.cx.parents(child).contains(&class)
                && !has_unknown_parent(self.cx, child)
            {
                complaint!("sealed_not_child", class = class, child = child)
            } else if child.package != class.package {
                complaint!("sealed_package", class = class, child = child)
            } else {
                continue;
            };
            self.report(self.mention(&self.syntax.permits, child), complaint);
        }
    }

    fn sealed_parent(&self, parent: Class<'c>) {
        let child = self.class;
        if matches!(child.nesting, Nesting::Local | Nesting::Anonymous) {
            self.report(self.parent_span(parent), complaint!("sealed_local", class = parent));
        } else if !self.cx.permitted(parent).contains(&child) {
            self.report(
                self.parent_span(parent),
                complaint!("sealed_not_permitted", class = parent, child = child),
            );
        } else if !child
            .flags
            .intersects(Flags::FINAL | Flags::SEALED | Flags::NON_SEALED | Flags::ENUM)
        {
            let complaint = match child.is_interface() {
                true => complaint!(
                    "sealed_open" | "sealed_open_interface",
                    class = parent,
                    child = child
                ),
                false => complaint!("sealed_open", class = parent, child = child),
            };
            self.report(self.declaration.span, complaint);
        }
    }
}
