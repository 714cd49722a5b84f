//! The methods that a class inherits and does not override: they must agree with each other, and
//! none may stay abstract in a class that has instances (JLS 8.1.1.1 and 8.4.8.4).

use super::Checker;
use crate::model::{Class, Flags, Method};
use crate::problem::{Complaint, complaint};
use crate::types::Type;

impl<'c> Checker<'_, 'c> {
    pub(super) fn inherited_methods(&self) {
        if !self.knows_all_supertypes() {
            return;
        }
        let cx = self.cx;
        // Two concrete methods can meet only where a type argument makes their signatures alike.
        let has_arguments = cx.header(self.class).superclass.is_some_and(is_parameterized);
        let methods = cx.ancestors(self.class).iter().flat_map(|it| &cx.members(it).methods);
        let mut unimplemented = None;
        for &method in methods {
            let is_variable = &mut |part| matches!(part, Type::Variable(_));
            let mut is_generic =
                || cx.signature(method).parameters.iter().any(|it| it.any(is_variable));
            let may_conflict =
                (has_arguments && is_generic()) || method.flags.contains(Flags::DEFAULT);
            if !(is_abstract(method) || may_conflict && self.is_inheritable(method)) {
                continue;
            }
            cx.refuel();
            if self.is_overridden(method) {
                continue;
            }
            let rivals = self.rivals(method).filter(|it| !self.is_overridden(it));
            let (equivalent, others): (Vec<_>, Vec<_>) =
                rivals.partition(|it| self.are_equivalent(method, it));
            if let Some(complaint) = self.conflict(method, &equivalent, &others) {
                return self.report(self.declaration.span, complaint);
            }
            if is_abstract(method) && !equivalent.iter().any(|it| self.implements(it, method)) {
                unimplemented.get_or_insert(method);
            }
        }
        unimplemented.into_iter().for_each(|method| self.unimplemented(method));
    }

    /// Whether this class, or one between it and the method's owner, overrides the method.
    fn is_overridden(&self, method: Method<'c>) -> bool {
        let cx = self.cx;
        self.namesakes(method).any(|it| {
            self.is_below(it.owner, method) && cx.overrides(cx.this_type(it.owner), it, method)
        })
    }

    /// Whether the method's owner is `class` or a supertype. An interface is not below `Object`:
    /// declaring `equals` again does not take away the one that every class has.
    fn is_below(&self, class: Class<'c>, method: Method<'c>) -> bool {
        self.cx.is_subclass(class, method.owner)
            && (method.owner.is_interface() || !class.is_interface())
    }

    /// Why the class cannot inherit this method along with those that have an equivalent signature,
    /// and the others of its name.
    fn conflict(
        &self,
        method: Method<'c>,
        equivalent: &[Method<'c>],
        others: &[Method<'c>],
    ) -> Option<Complaint> {
        let meets_here = |other: &&Method<'c>| self.first_meet(method, other);
        if let Some(other) =
            others.iter().filter(meets_here).find(|it| self.have_same_erasure(method, it))
        {
            return Some(self.erasure_clash(method, other));
        }
        let signature = |method| self.cx.signature_in(self.site, method);
        let is_in_class = |it: &Method<'c>| !it.owner.is_interface();
        let is_implemented = equivalent.iter().any(|it| self.implements(it, method));
        equivalent.iter().filter(meets_here).find_map(|&other| {
            let (class, name) = (self.class, || self.cx.describe(method));
            let (one, two) = (|| self.qualified(method), || self.qualified(other));
            if is_concrete(method) {
                is_concrete(other)
                    .then(|| complaint!("inherit_alike", class = class, one = one(), other = two()))
            } else if is_implemented {
                self.implements(other, method).then(|| self.breach(other, method))?
            } else if method.flags.contains(Flags::DEFAULT) && !equivalent.iter().any(is_in_class) {
                Some(complaint!(
                    "inherit_defaults",
                    class = class,
                    name = name(),
                    one = method.owner,
                    other = other.owner
                ))
            } else if is_concrete(other) {
                None
            } else {
                let (first, second) = (signature(method), signature(other));
                let agree = self.has_fitting_result(first, second)
                    || self.has_fitting_result(second, first);
                (!agree).then(|| {
                    complaint!("inherit_results", class = class, one = one(), other = two())
                })
            }
        })
    }

    /// Whether either is a subsignature of the other (JLS 8.4.2).
    fn are_equivalent(&self, one: Method<'c>, other: Method<'c>) -> bool {
        let [one, other] = [one, other].map(|it| self.cx.signature_in(self.site, it));
        self.cx.is_subsignature(one, other) || self.cx.is_subsignature(other, one)
    }

    /// Of two inherited methods, whether the first stands in for the second.
    fn implements(&self, one: Method<'c>, other: Method<'c>) -> bool {
        let signature = |method| self.cx.signature_in(self.site, method);
        let is_visible =
            other.flags.intersects(Flags::ACCESS) || one.owner.package == other.owner.package;
        is_concrete(one)
            && is_visible
            && !is_concrete(other)
            && self.cx.is_subsignature(signature(one), signature(other))
    }

    /// Whether the two are inherited, and no parent has already had them both as they are here.
    fn first_meet(&self, one: Method<'c>, other: Method<'c>) -> bool {
        let had_both = |parent: Type<'c>| {
            let has = |it: Method<'c>| parent.class().is_some_and(|class| self.is_below(class, it));
            !is_parameterized(parent) && has(one) && has(other)
        };
        let are_duplicates = one.owner == other.owner && self.have_same_erasure(one, other);
        !are_duplicates
            && [one, other]
                .iter()
                .all(|it| it.owner != self.class && !self.has_unknown_parameter(it))
            && !self.cx.header(self.class).supertypes().any(had_both)
    }

    fn unimplemented(&self, method: Method<'c>) {
        let (class, constants) = (self.class, &self.syntax.constants);
        let name = self.describe_as_member(method);
        let missing = |class: &dyn std::fmt::Display| {
            complaint!("inherit_abstract", class = class, name = name, owner = method.owner)
        };
        if constants.iter().any(|it| it.body.is_some()) {
            for constant in constants.iter().filter(|it| it.body.is_none()) {
                self.report(constant.name.span, missing(&&self.tree.symbols[constant.name.symbol]));
            }
        } else if class.is_enum() || !class.flags.intersects(Flags::ABSTRACT | Flags::INTERFACE) {
            let complaint = match method.owner == class {
                true => complaint!("inherit_own_abstract", class = class, name = name),
                false => missing(&class),
            };
            self.report(self.declaration.span, complaint);
        }
    }

    /// With the parameter types that the class must write: `compareTo(Hen)`, not `compareTo(T)`.
    fn describe_as_member(&self, method: Method<'c>) -> String {
        let parameters = self.cx.signature_in(self.site, method).parameters;
        format!("{}({})", method.name, crate::types::list(parameters))
    }
}

fn is_abstract(method: Method) -> bool {
    method.flags & (Flags::ABSTRACT | Flags::PRIVATE) == Flags::ABSTRACT
}

/// Neither abstract nor a default.
fn is_concrete(method: Method) -> bool {
    !is_abstract(method) && !method.owner.is_interface()
}

fn is_parameterized(ty: Type) -> bool {
    matches!(ty, Type::Class(ty) if ty.is_parameterized())
}
