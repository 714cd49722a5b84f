//! Who may use what (JLS 6.6).

use super::Env;
use crate::Span;
use crate::model::{Class, Flags, Nesting};
use crate::problem::complaint;
use crate::types::Type;

impl<'c> Env<'c> {
    pub fn can_access_class(&self, class: Class<'c>) -> bool {
        match class.nesting {
            Nesting::TopLevel | Nesting::Member => {
                self.can_access(class.flags, class.owner.unwrap_or(class), None)
            }
            Nesting::Local | Nesting::Anonymous => true,
        }
    }

    /// Whether a member of `owner` may be used here. `site` is the type that it is selected from,
    /// unless it is named alone or after `super`.
    pub fn can_access(&self, flags: Flags, owner: Class<'c>, site: Option<Type<'c>>) -> bool {
        let cx = self.cx;
        let is_inherited = || match site {
            Some(Type::Variable(_)) if flags.contains(Flags::PRIVATE) => false,
            _ => site
                .and_then(|it| cx.upper(it).class())
                .is_none_or(|it| cx.is_inherited(flags, owner, it)),
        };
        if flags.contains(Flags::PUBLIC) {
            true
        } else if flags.contains(Flags::PRIVATE) {
            self.class.is_some_and(|class| class.top_level() == owner.top_level()) && is_inherited()
        } else if owner.package == self.file.package {
            is_inherited()
        } else {
            // A subclass may touch a protected member only in objects of its own kind.
            let is_entitled = |class: Class<'c>| {
                cx.descends_from(class, owner)
                    && (flags.is_static()
                        || site.is_none_or(|it| {
                            !class.is_interface() && cx.as_super(it, class).is_some()
                        }))
            };
            flags.contains(Flags::PROTECTED) && self.levels().any(|level| is_entitled(level.class))
        }
    }

    pub fn report_access(
        &self,
        span: Span,
        name: &dyn std::fmt::Display,
        flags: Flags,
        owner: Class<'c>,
    ) {
        let complaint = match (flags & Flags::ACCESS, owner.source()) {
            (Flags::PRIVATE, Some(_)) => complaint!("private_access", name = name, class = owner),
            (Flags::PRIVATE, None) => {
                complaint!("private_access" | "library_access", name = name, class = owner)
            }
            (Flags::PROTECTED, Some(_)) => {
                complaint!("protected_access", name = name, class = owner)
            }
            (Flags::PROTECTED, None) => {
                complaint!("protected_access" | "override_it", name = name, class = owner)
            }
            (_, Some(_)) => complaint!("package_access", name = name),
            (_, None) => complaint!("package_access" | "library_access", name = name),
        };
        self.report(span, complaint);
    }
}
