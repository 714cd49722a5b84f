//! Questions about erased types, which are all that the JVM sees.

use super::since;
use crate::context::Context;
use crate::model::{Class, Method, Signature};
use crate::typed::FunctionType;
use crate::types::Type;

impl<'c> Context<'c> {
    /// Whether a value of one erased reference type is of another without a cast.
    pub fn is_erased_subtype(&self, sub: Type<'c>, sup: Type<'c>) -> bool {
        match (sub, sup) {
            _ if sub == sup => true,
            (Type::Null, _) | (_, Type::Null) => true,
            (Type::Array(&sub), Type::Array(&sup)) => self.is_erased_subtype(sub, sup),
            (Type::Array(_), _) => self.array_supertypes().contains(&sup),
            (Type::Class(_), _) if sup == self.object() => true,
            (Type::Class(sub), Type::Class(sup)) => self.is_subclass(sub.class, sup.class),
            _ => false,
        }
    }

    pub fn erased_method(&self, method: Method<'c>) -> Signature<'c> {
        self.erased_signature(self.signature(method))
    }

    /// The type that a reference to a member of `owner` names when it is found in `site` (JLS 13.1).
    pub fn qualifying_type(&self, site: Type<'c>, owner: Class<'c>, name: &str) -> Type<'c> {
        let site = self.erasure(site);
        let is_named = match site {
            Type::Array(_) => name == "clone",
            _ if owner.erased() == self.object() => {
                site.is_interface() && self.targets(since::EXACT_QUALIFIERS)
            }
            _ => site != Type::Null && self.is_erased_subtype(site, owner.erased()),
        };
        if is_named { site } else { owner.erased() }
    }

    /// The erased signature of a lambda's body. The erasure of an intersection may have lost the
    /// bound that the interface's own method needs, and then that bound is used.
    pub fn erased_function(&self, function: FunctionType<'c>) -> Signature<'c> {
        let own = self.erased_signature(function.signature);
        let declared = self.erased_method(function.method);
        let narrower =
            |(&own, &declared)| if self.is_erased_subtype(own, declared) { own } else { declared };
        let parameters = self.collect(own.parameters.iter().zip(declared.parameters).map(narrower));
        Signature { parameters, result: narrower((&own.result, &declared.result)), ..own }
    }
}

impl Signature<'_> {
    /// Whether two erased signatures are one to the JVM.
    pub fn has_descriptor_of(self, other: Self) -> bool {
        self.parameters == other.parameters && self.result == other.result
    }
}
