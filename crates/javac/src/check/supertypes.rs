//! What a class may extend and implement (JLS 8.1.2 to 8.1.5).

use super::Checker;
use crate::model::{Class, Flags};
use crate::problem::complaint;
use crate::types::Type;

impl<'c> Checker<'_, 'c> {
    pub(super) fn supertypes(&self) {
        if let Some(superclass) = self.cx.superclass(self.class) {
            self.superclass(superclass);
        }
        let parents: Vec<_> = self.cx.header(self.class).supertypes().collect();
        for (index, &parent) in parents.iter().enumerate() {
            let Some(class) = parent.class() else { continue };
            let earlier = &parents[..index];
            if class.is_interface() && earlier.iter().any(|it| it.class() == Some(class)) {
                self.report(self.parent_span(class), complaint!("decl_repeated", name = class));
            } else if let Some((one, other)) = self.two_parameterizations(earlier, parent) {
                let complaint = complaint!(
                    "decl_two_parameterizations",
                    class = self.class,
                    one = one,
                    other = other
                );
                self.report(self.declaration.span, complaint);
            }
        }
    }

    fn superclass(&self, parent: Class<'c>) {
        let flags = self.class.flags;
        let complaint = if flags.intersects(Flags::ENUM | Flags::RECORD) {
            return;
        } else if parent.flags.contains(Flags::ENUM) {
            complaint!("decl_extends_enum" | "decl_hold", class = parent)
        } else if parent.flags.contains(Flags::FINAL) {
            complaint!("decl_extends_final" | "decl_hold", class = parent)
        } else if parent.is("java/lang/Enum") || parent.is("java/lang/Record") {
            let complaint = complaint!(
                "decl_extends_special",
                class = parent,
                word = parent.name.to_lowercase()
            );
            return self.report(self.declaration.span, complaint);
        } else if self.site != self.class.erased() && self.cx.is_a(self.site, "java/lang/Throwable")
        {
            complaint!("decl_generic_throwable", class = self.class)
        } else {
            return;
        };
        self.report(self.parent_span(parent), complaint);
    }

    /// Two views of one generic interface that differ, through `parent` and through an earlier one.
    fn two_parameterizations(
        &self,
        earlier: &[Type<'c>],
        parent: Type<'c>,
    ) -> Option<(Type<'c>, Type<'c>)> {
        let cx = self.cx;
        let mut generic =
            cx.classes_of(parent).iter().filter(|it| !cx.type_parameters(it).is_empty());
        generic.find_map(|&class| {
            let one = Type::Class(earlier.iter().find_map(|&it| cx.as_super(it, class))?);
            let other = Type::Class(cx.as_super(parent, class)?);
            (!one.is_error() && !other.is_error() && !cx.is_same_type(one, other))
                .then_some((one, other))
        })
    }
}
