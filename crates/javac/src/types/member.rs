//! Supertypes, the types of members, and overriding (JLS 4.5.2, 4.10.2 and 8.4.8).

use super::substitute::look_up;
use super::{ClassType, Type, TypeVariable};
use crate::context::Context;
use crate::model::{Class, Field, Flags, Method, Signature};

impl<'c> Context<'c> {
    /// Whether it names a generic class, or an inner class of one, without arguments.
    pub fn is_raw(&self, ty: Type<'c>) -> bool {
        match ty.element() {
            Type::Class(ty) => {
                !ty.is_parameterized() && self.this_type(ty.class) != ty.class.erased()
            }
            _ => false,
        }
    }

    /// What a type parameter of the class, or of one around it, stands for in `ty`.
    pub(super) fn argument_for(
        &self,
        ty: &'c ClassType<'c>,
        variable: Type<'c>,
    ) -> Option<Type<'c>> {
        std::iter::successors(Some(ty), |ty| ty.outer)
            .find_map(|ty| look_up(variable, self.type_parameters(ty.class), ty.arguments))
    }

    /// A type that is written inside a class, as seen through a parameterization of that class.
    pub fn seen_from(&self, site: &'c ClassType<'c>, ty: Type<'c>) -> Type<'c> {
        match site.is_parameterized() {
            true => self.map(ty, &|variable| self.argument_for(site, variable)),
            false if self.is_raw(Type::Class(site)) => self.erasure(ty),
            false => ty,
        }
    }

    /// The supertype of `ty` whose class is `class`, as `List<String>` is for `ArrayList<String>`.
    pub fn as_super(&self, ty: Type<'c>, class: Class<'c>) -> Option<&'c ClassType<'c>> {
        match ty {
            Type::Class(ty) if ty.class == class => Some(ty),
            Type::Class(raw) if self.is_raw(ty) => {
                let parent = self.erasure(self.parent_towards(raw.class, class)?);
                self.deeper(|| self.as_super(parent, class))?
            }
            Type::Class(ty) => {
                let declared = Type::Class(self.declared_super(ty.class, class)?);
                self.as_super(self.seen_from(ty, declared), class)
            }
            Type::Variable(_) | Type::Wildcard(_) => self.as_super(self.upper(ty), class),
            Type::Intersection(parts) => parts.iter().find_map(|&part| self.as_super(part, class)),
            Type::Array(_) if self.array_supertypes().contains(&class.erased()) => {
                self.as_super(class.erased(), class)
            }
            _ => None,
        }
    }

    fn parent_towards(&self, class: Class<'c>, ancestor: Class<'c>) -> Option<Type<'c>> {
        let leads_there =
            |it: &Type<'c>| it.class().is_some_and(|it| self.is_subclass(it, ancestor));
        self.header(class).supertypes().find(leads_there)
    }

    /// A supertype in terms of the class's own type parameters. It is kept, or a deep hierarchy
    /// would be climbed again for each method that is overridden in it.
    fn declared_super(&self, class: Class<'c>, ancestor: Class<'c>) -> Option<&'c ClassType<'c>> {
        if let Some(&known) = class.parts.supertypes.borrow().get(ancestor) {
            return Some(known);
        }
        let parent = self.parent_towards(class, ancestor)?;
        let found = self.deeper(|| self.as_super(parent, ancestor))??;
        // A header that is still being resolved has no type arguments yet.
        if self.ancestors(class).iter().all(|it| it.parts.header.get().is_some()) {
            class.parts.supertypes.borrow_mut().insert(ancestor, found);
        }
        Some(found)
    }

    pub fn array_supertypes(&self) -> [Type<'c>; 3] {
        let erased = |name| self.known(name).erased();
        [self.object(), erased("java/io/Serializable"), erased("java/lang/Cloneable")]
    }

    /// Whether `ty` is a subtype of the library class of this name, whatever the arguments.
    pub fn is_a(&self, ty: Type<'c>, name: &str) -> bool {
        matches!(ty, Type::Error | Type::Null) || self.as_super(ty, self.known(name)).is_some()
    }

    /// Whether it must be caught or declared (JLS 11.1.1).
    pub fn is_checked_exception(&self, ty: Type<'c>) -> bool {
        !self.is_a(ty, "java/lang/RuntimeException") && !self.is_a(ty, "java/lang/Error")
    }

    /// The classes whose members a value of this type has, in the order to search them.
    pub fn classes_of(&self, ty: Type<'c>) -> &'c [Class<'c>] {
        match self.upper(ty) {
            Type::Class(ty) => self.ancestors(ty.class),
            Type::Array(_) => {
                self.collect(self.array_supertypes().iter().filter_map(|it| it.class()))
            }
            Type::Intersection(parts) => {
                let mut all = Vec::new();
                for &class in parts.iter().flat_map(|&part| self.classes_of(part)) {
                    all.extend((!all.contains(&class)).then_some(class));
                }
                self.slice(&all)
            }
            _ => &[],
        }
    }

    pub fn field_type_in(&self, site: Type<'c>, field: Field<'c>) -> Type<'c> {
        let declared = self.field_type(field);
        let owner = self.as_super(site, field.owner).filter(|_| !field.flags.is_static());
        owner.map_or(declared, |owner| self.seen_from(owner, declared))
    }

    /// The method's signature as a member of `site`.
    pub fn signature_in(&self, site: Type<'c>, method: Method<'c>) -> Signature<'c> {
        let declared = self.signature(method);
        if method.flags.is_static() || self.this_type(method.owner) == method.owner.erased() {
            return declared;
        }
        let Some(owner) = self.as_super(site, method.owner) else { return declared };
        if !owner.is_parameterized() {
            return self.erased_signature(declared);
        }
        // The method's own type parameters are renewed, since their bounds may change.
        let old = declared.type_parameters;
        let (new, renewed) = self.renew(old, owner);
        let replace = |it| look_up(it, old, renewed).or_else(|| self.argument_for(owner, it));
        Signature { type_parameters: new, ..self.map_signature(declared, &replace) }
    }

    /// Copies of a generic class's type parameters, and the type that has them as its arguments.
    pub fn renewed(&self, ty: &'c ClassType<'c>) -> (&'c [&'c TypeVariable<'c>], Type<'c>) {
        let (new, arguments) = self.renew(self.type_parameters(ty.class), ty);
        (new, self.class_type(ty.class, arguments, ty.outer.map(Type::Class)))
    }

    /// Copies type parameters, with their bounds as seen from `site`.
    fn renew(
        &self,
        old: &[&'c TypeVariable<'c>],
        site: &'c ClassType<'c>,
    ) -> (&'c [&'c TypeVariable<'c>], &'c [Type<'c>]) {
        let new = self.collect(old.iter().map(|variable| self.type_variable(variable.name)));
        let types = self.collect(new.iter().map(|&variable| Type::Variable(variable)));
        let replace = |it| look_up(it, old, types).or_else(|| self.argument_for(site, it));
        new.iter()
            .zip(old)
            .for_each(|(new, old)| new.set_upper(self.map(self.bound(old), &replace)));
        (new, types)
    }

    /// `signature` in terms of the type parameters of `other`, if both have the same ones.
    pub fn adapt(&self, signature: Signature<'c>, other: Signature<'c>) -> Option<Signature<'c>> {
        let (from, to) = (signature.type_parameters, other.type_parameters);
        let arguments: Vec<_> = to.iter().map(|&variable| Type::Variable(variable)).collect();
        let has_same_bound = |(&from_one, &to_one)| {
            let bound = self.substitute(self.bound(from_one), from, &arguments);
            self.is_same_type(bound, self.bound(to_one))
        };
        (from.len() == to.len() && from.iter().zip(to).all(has_same_bound))
            .then(|| Signature { type_parameters: to, ..self.instantiate(signature, &arguments) })
    }

    /// Whether `one` has the parameters of `other`, or of its erasure (JLS 8.4.2).
    pub fn is_subsignature(&self, one: Signature<'c>, other: Signature<'c>) -> bool {
        let pairs = |other: Signature<'c>| one.parameters.iter().zip(other.parameters);
        one.parameters.len() == other.parameters.len()
            && (self
                .adapt(other, one)
                .is_some_and(|it| pairs(it).all(|(&a, &b)| self.is_same_type(a, b)))
                || (one.type_parameters.is_empty()
                    && pairs(other).all(|(&a, &b)| self.is_same_type(a, self.erasure(b)))))
    }

    /// Whether a method with signature `one` may stand in for one with `other` (JLS 8.4.5).
    pub fn is_result_substitutable(&self, one: Signature<'c>, other: Signature<'c>) -> bool {
        let wanted =
            self.adapt(other, one).map_or_else(|| self.erasure(other.result), |it| it.result);
        match one.result {
            Type::Primitive(_) | Type::Void => self.is_same_type(one.result, wanted),
            result => self.is_unchecked_subtype(result, wanted),
        }
    }

    /// Whether `class` inherits, or itself declares, a member of `owner` that has these flags.
    pub fn is_inherited(&self, flags: Flags, owner: Class<'c>, class: Class<'c>) -> bool {
        match flags & Flags::ACCESS {
            _ if owner == class => true,
            Flags::PRIVATE => false,
            access if access.is_empty() => {
                let mut between = self.ancestors(class).iter().take_while(|&&it| it != owner);
                between.all(|it| it.package == owner.package)
            }
            _ => true,
        }
    }

    /// Whether `method` overrides, implements or hides `other` when both are members of `site`.
    /// Their owners need not be related, and their results are not compared.
    pub fn overrides(&self, site: Type<'c>, method: Method<'c>, other: Method<'c>) -> bool {
        let is_visible = other.flags.intersects(Flags::PUBLIC | Flags::PROTECTED)
            || (!other.flags.contains(Flags::PRIVATE)
                && other.owner.package == method.owner.package);
        let matches_in = |site| {
            self.is_subsignature(self.signature_in(site, method), self.signature_in(site, other))
        };
        method.name == other.name
            && method.owner != other.owner
            && is_visible
            && !method.is_constructor()
            && self.signature(method).parameters.len() == self.signature(other).parameters.len()
            && (self.is_subclass(method.owner, other.owner)
                && matches_in(self.this_type(method.owner))
                || matches_in(site))
    }
}
