//! What a method owes to each method that it overrides or hides (JLS 8.4.8).

use super::Checker;
use crate::model::{Flags, Method, Signature};
use crate::problem::{Complaint, complaint};
use crate::types::Type;

impl<'c> Checker<'_, 'c> {
    pub(super) fn overriding(&self, method: Method<'c>) {
        if method.is_constructor() || self.has_unknown_parameter(method) {
            return;
        }
        let is_overridden = |other: &Method<'c>| self.cx.overrides(self.site, method, other);
        let overridden: Vec<_> = self.rivals(method).filter(is_overridden).collect();
        let breach = overridden.iter().find_map(|other| self.breach(method, other));
        if let Some(complaint) = breach.or_else(|| self.clash(method, &overridden)) {
            self.report(method.span, complaint);
        }
    }

    /// Finds an inherited method that the JVM would take this one to override, though Java does not.
    fn clash(&self, method: Method<'c>, overridden: &[Method<'c>]) -> Option<Complaint> {
        // A bridge gives the method the erasure of each that it overrides, too.
        let mut erasures = vec![method];
        for &other in overridden {
            if !erasures.iter().any(|it| self.have_same_erasure(it, other)) {
                erasures.push(other);
            }
        }
        let is_stranger = |other: &Method<'c>| {
            other.owner != self.class
                && !overridden.contains(other)
                && !(method.flags.is_static() && other.owner.is_interface())
        };
        let other = erasures.into_iter().find_map(|it| {
            self.rivals(it).filter(is_stranger).find(|other| self.have_same_erasure(it, other))
        })?;
        Some(self.erasure_clash(method, other))
    }

    /// The other methods of the class and its supertypes that may have the same signature or
    /// erasure as this one. Those of the nearest classes come first.
    pub(super) fn namesakes(&self, method: Method<'c>) -> impl Iterator<Item = Method<'c>> {
        // The class's own overloads meet in `duplicates`, which need not compare each pair.
        let ancestors =
            self.cx.ancestors(self.class).iter().skip((method.owner == self.class).into());
        let named = ancestors.flat_map(|it| self.cx.members(it).methods_named(method.name));
        named.copied().filter(move |&other| other != method && self.could_match(method, other))
    }

    /// The namesakes that the class declares or could inherit.
    pub(super) fn rivals(&self, method: Method<'c>) -> impl Iterator<Item = Method<'c>> {
        self.namesakes(method).filter(|it| self.is_inheritable(it))
    }

    /// Whether a method that the class declares overrides any.
    pub(super) fn overrides_any(&self, method: Method<'c>) -> bool {
        self.rivals(method).any(|other| self.cx.overrides(self.site, method, other))
    }

    /// A quick test of the parameters, which spares most overloads an exact one.
    fn could_match(&self, one: Method<'c>, other: Method<'c>) -> bool {
        let [one, other] = [one, other].map(|it| self.cx.signature(it).parameters);
        one.len() == other.len()
            && one.iter().zip(other).all(|(one, other)| match (one.element(), other.element()) {
                (Type::Variable(_) | Type::Error, _) | (_, Type::Variable(_) | Type::Error) => true,
                (Type::Class(one), Type::Class(other)) => one.class == other.class,
                (one, other) => one == other,
            })
    }

    /// Whether the method is a member of this class, unless something overrides it.
    pub(super) fn is_inheritable(&self, method: Method<'c>) -> bool {
        let (flags, owner) = (method.flags, method.owner);
        let is_passed_down = match (owner.is_interface(), self.class.is_interface()) {
            (true, _) => !flags.intersects(Flags::STATIC | Flags::PRIVATE),
            (false, true) => flags.contains(Flags::PUBLIC),
            (false, false) if flags.intersects(Flags::ACCESS) => !flags.contains(Flags::PRIVATE),
            (false, false) => owner.package == self.class.package,
        };
        !method.is_constructor() && (owner == self.class || is_passed_down)
    }

    /// Why `method` cannot take the place of `other`, if it cannot.
    pub(super) fn breach(&self, method: Method<'c>, other: Method<'c>) -> Option<Complaint> {
        let cx = self.cx;
        if self.has_unknown_parameter(method) || self.has_unknown_parameter(other) {
            return None;
        }
        let [new, old] = [method, other].map(|it| cx.signature_in(self.site, it));
        let wanted = cx.adapt(old, new).unwrap_or_else(|| cx.erased_signature(old));
        let is_extra = |&&ty: &&Type<'c>| {
            cx.is_checked_exception(ty)
                && !wanted.throws.iter().any(|&it| cx.is_subtype(ty, cx.erasure(it)))
        };
        let (name, class) = (|| self.qualified(method), other.owner);
        Some(if method.flags.is_static() && !other.flags.is_static() {
            complaint!("override_by_static", name = name(), class = class)
        } else if other.flags.is_static() && !method.flags.is_static() {
            complaint!("override_static", name = name(), class = class)
        } else if other.flags.contains(Flags::FINAL) {
            complaint!("override_final" | "decl_rename", name = name(), class = class)
        } else if method.flags.contains(Flags::DEFAULT)
            && method.owner.is_interface()
            && !class.is_interface()
        {
            complaint!("override_object_by_default", name = name())
        } else if openness(method.flags) < openness(other.flags)
            && other.flags.intersects(Flags::ACCESS)
        {
            let word = if other.flags.contains(Flags::PUBLIC) { "public" } else { "protected" };
            complaint!("override_access", name = name(), class = class, word = word)
        } else if openness(method.flags) < openness(other.flags) {
            complaint!("override_private", name = name(), class = class)
        } else if !self.has_fitting_result(new, old) {
            complaint!(
                "override_result",
                name = name(),
                class = class,
                found = new.result,
                wanted = wanted.result
            )
        } else {
            complaint!(
                "override_throws",
                ty = new.throws.iter().find(is_extra)?,
                name = name(),
                class = class
            )
        })
    }

    pub(super) fn has_fitting_result(&self, new: Signature<'c>, old: Signature<'c>) -> bool {
        let cx = self.cx;
        // A method that was written without generics may also return the erasure.
        let is_erased = || !cx.is_subsignature(old, new) && new.result == cx.erasure(old.result);
        new.result.is_error()
            || old.result.is_error()
            || cx.is_result_substitutable(new, old)
            || is_erased()
    }

    pub(super) fn have_same_erasure(&self, one: Method<'c>, other: Method<'c>) -> bool {
        let erased =
            |method| self.cx.signature(method).parameters.iter().map(|&it| self.cx.erasure(it));
        erased(one).eq(erased(other))
    }

    pub(super) fn erasure_clash(&self, one: Method<'c>, other: Method<'c>) -> Complaint {
        complaint!(
            "override_same_erasure",
            name = self.qualified(one),
            other = self.qualified(other)
        )
    }

    pub(super) fn has_unknown_parameter(&self, method: Method<'c>) -> bool {
        self.cx.signature_in(self.site, method).parameters.iter().any(|it| it.is_error())
    }

    /// For a message: with its class, unless that is this one.
    pub(super) fn qualified(&self, method: Method<'c>) -> String {
        let name = self.cx.describe(method);
        if method.owner == self.class { name } else { format!("{}.{name}", method.owner) }
    }
}

/// Orders the four levels of access.
pub(super) fn openness(flags: Flags) -> u8 {
    let levels = [(Flags::PUBLIC, 3), (Flags::PROTECTED, 2), (Flags::PRIVATE, 0)];
    levels.into_iter().find(|&(it, _)| flags.contains(it)).map_or(1, |(_, level)| level)
}
