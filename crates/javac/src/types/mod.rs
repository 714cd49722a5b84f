//! Types (JLS 4), and what the language says about them.

mod capture;
mod cast;
mod convert;
mod function;
mod lub;
mod member;
mod primitive;
mod substitute;

use std::cell::Cell;
use std::fmt;

use crate::context::Context;
use crate::infer::InferenceVariable;
use crate::model::{Class, Nesting, by_identity};
use crate::tree::Primitive;

/// `==` compares the structure, and holds two variables equal only if they are the same one.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Type<'c> {
    Primitive(Primitive),
    Void,
    Null,
    Class(&'c ClassType<'c>),
    Array(&'c Type<'c>),
    Variable(&'c TypeVariable<'c>),
    /// Only as a type argument.
    Wildcard(Wildcard<'c>),
    /// Two or more types, of which the first gives the erasure.
    Intersection(&'c [Type<'c>]),
    /// Only while inference runs: none is left in the typed tree.
    Inference(&'c InferenceVariable<'c>),
    /// It has been reported, so it fits anywhere.
    Error,
}

#[derive(PartialEq, Eq, Hash)]
pub struct ClassType<'c> {
    pub class: Class<'c>,
    /// Empty if the class is not generic, or the type is raw.
    pub arguments: &'c [Type<'c>],
    /// The enclosing type of an inner class, only if that is parameterized.
    pub outer: Option<&'c ClassType<'c>>,
    /// How many nodes it has when written out.
    size: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Wildcard<'c> {
    Unbounded,
    Extends(&'c Type<'c>),
    Super(&'c Type<'c>),
}

/// A type parameter, or the fresh variable that capture conversion makes of a wildcard.
pub struct TypeVariable<'c> {
    pub name: &'c str,
    pub captured: Option<Wildcard<'c>>,
    /// The bounds are set after the variable is made, since they may mention it.
    upper: Cell<Type<'c>>,
    lower: Cell<Option<Type<'c>>>,
}

by_identity!(TypeVariable);

/// Types share their parts, so a few lines can make one that is exponentially large.
const MAX_SIZE: u32 = 1_000;

impl<'c> ClassType<'c> {
    pub fn new(class: Class<'c>, arguments: &'c [Type<'c>], outer: Option<&'c Self>) -> Self {
        let size =
            1 + outer.map_or(0, |it| it.size) + arguments.iter().map(|it| it.size()).sum::<u32>();
        ClassType { class, arguments, outer, size }
    }

    pub fn is_parameterized(&self) -> bool {
        !self.arguments.is_empty() || self.outer.is_some()
    }

    /// Its own arguments, and then those of its enclosing types.
    pub fn all_arguments(&'c self) -> impl Iterator<Item = Type<'c>> {
        std::iter::successors(Some(self), |ty| ty.outer).flat_map(|ty| ty.arguments).copied()
    }
}

impl<'c> Wildcard<'c> {
    pub fn bound(self) -> Option<Type<'c>> {
        match self {
            Wildcard::Unbounded => None,
            Wildcard::Extends(&bound) | Wildcard::Super(&bound) => Some(bound),
        }
    }
}

impl<'c> TypeVariable<'c> {
    pub fn set_upper(&self, bound: Type<'c>) {
        self.upper.set(bound);
    }
}

impl<'c> Type<'c> {
    pub const BOOLEAN: Self = Type::Primitive(Primitive::Boolean);
    pub const INT: Self = Type::Primitive(Primitive::Int);

    pub fn class(self) -> Option<Class<'c>> {
        match self {
            Type::Class(ty) => Some(ty.class),
            _ => None,
        }
    }

    pub fn primitive(self) -> Option<Primitive> {
        match self {
            Type::Primitive(primitive) => Some(primitive),
            _ => None,
        }
    }

    pub fn component(self) -> Option<Type<'c>> {
        match self {
            Type::Array(&component) => Some(component),
            _ => None,
        }
    }

    /// What is left when all dimensions are taken off.
    pub fn element(self) -> Type<'c> {
        std::iter::successors(Some(self), |ty| ty.component()).last().unwrap_or(self)
    }

    pub fn arguments(self) -> &'c [Type<'c>] {
        match self {
            Type::Class(ty) => ty.arguments,
            _ => &[],
        }
    }

    /// The parts of an intersection, or else the type alone.
    pub fn parts(&self) -> &[Type<'c>] {
        match self {
            Type::Intersection(parts) => parts,
            _ => std::slice::from_ref(self),
        }
    }

    pub fn is(self, binary_name: &str) -> bool {
        self.class().is_some_and(|class| class.is(binary_name))
    }

    pub fn is_primitive(self) -> bool {
        matches!(self, Type::Primitive(_))
    }

    /// The null type counts.
    pub fn is_reference(self) -> bool {
        !matches!(self, Type::Primitive(_) | Type::Void)
    }

    pub fn is_interface(self) -> bool {
        self.class().is_some_and(|class| class.is_interface())
    }

    pub fn is_wildcard(self) -> bool {
        matches!(self, Type::Wildcard(_))
    }

    pub fn is_error(self) -> bool {
        self.any(&mut |part| part == Type::Error)
    }

    /// Whether the test holds for the type or for any type written inside it.
    pub fn any(self, test: &mut dyn FnMut(Type<'c>) -> bool) -> bool {
        test(self)
            || match self {
                Type::Class(ty) => ty.all_arguments().any(|argument| argument.any(test)),
                Type::Array(component) => component.any(test),
                Type::Wildcard(wildcard) => wildcard.bound().is_some_and(|bound| bound.any(test)),
                Type::Intersection(parts) => parts.iter().any(|part| part.any(test)),
                _ => false,
            }
    }

    pub fn mentions(self, variables: &[&'c TypeVariable<'c>]) -> bool {
        self.any(&mut |part| matches!(part, Type::Variable(it) if variables.contains(&it)))
    }

    /// Whether it survives erasure whole (JLS 4.7).
    pub fn is_reifiable(self) -> bool {
        match self.element() {
            Type::Class(ty) => {
                ty.all_arguments().all(|it| it == Type::Wildcard(Wildcard::Unbounded))
            }
            Type::Variable(_) | Type::Intersection(_) => false,
            _ => true,
        }
    }

    fn size(self) -> u32 {
        match self {
            Type::Class(ty) => ty.size,
            Type::Array(component) => 1 + component.size(),
            Type::Wildcard(wildcard) => 1 + wildcard.bound().map_or(0, Type::size),
            Type::Intersection(parts) => parts.iter().map(|part| part.size()).sum(),
            _ => 1,
        }
    }
}

impl<'c> Context<'c> {
    pub fn object(&self) -> Type<'c> {
        self.object_class.get_or_init(|| self.known("java/lang/Object")).erased()
    }

    pub fn string(&self) -> Type<'c> {
        self.string_class.get_or_init(|| self.known("java/lang/String")).erased()
    }

    pub fn array_of(&self, component: Type<'c>) -> Type<'c> {
        match component {
            Type::Error => Type::Error,
            _ if component.size() > MAX_SIZE => self.too_large(),
            _ => Type::Array(self.alloc(component)),
        }
    }

    pub fn class_type(
        &self,
        class: Class<'c>,
        arguments: &'c [Type<'c>],
        outer: Option<Type<'c>>,
    ) -> Type<'c> {
        let outer = match outer {
            Some(Type::Class(outer)) if outer.is_parameterized() => Some(outer),
            _ if arguments.is_empty() => return class.erased(),
            _ => None,
        };
        let ty = ClassType::new(class, arguments, outer);
        if ty.size > MAX_SIZE { self.too_large() } else { Type::Class(self.alloc(ty)) }
    }

    /// The generic library class of this name, with one argument.
    pub fn generic(&self, name: &str, argument: Type<'c>) -> Type<'c> {
        self.class_type(self.known(name), self.slice(&[argument]), None)
    }

    fn too_large(&self) -> Type<'c> {
        self.exhaust();
        Type::Error
    }

    pub fn intersection(&self, parts: &[Type<'c>]) -> Type<'c> {
        match parts {
            [] => self.object(),
            &[only] => only,
            _ => Type::Intersection(self.collect(parts.iter().flat_map(Type::parts).copied())),
        }
    }

    /// `? extends bound`.
    pub fn extending(&self, bound: Type<'c>) -> Type<'c> {
        Type::Wildcard(Wildcard::Extends(self.alloc(bound)))
    }

    /// A variable whose bound is `Object` until another is set.
    pub fn type_variable(&self, name: &'c str) -> &'c TypeVariable<'c> {
        let (upper, lower) = (Cell::new(Type::Void), Cell::new(None));
        self.alloc(TypeVariable { name, captured: None, upper, lower })
    }

    /// The upper bound. A capture made during inference learns its bound as inference ends.
    pub fn bound(&self, variable: &'c TypeVariable<'c>) -> Type<'c> {
        match variable.upper.get() {
            Type::Void => self.object(),
            bound if variable.captured.is_some() => self.solved(bound),
            bound => bound,
        }
    }

    pub fn lower_bound(&self, variable: &'c TypeVariable<'c>) -> Option<Type<'c>> {
        variable.lower.get().map(|bound| self.solved(bound))
    }

    /// The nearest bound that is no variable or wildcard, or else the type itself.
    pub fn upper(&self, ty: Type<'c>) -> Type<'c> {
        match ty {
            Type::Variable(variable) => self.upper(self.bound(variable)),
            Type::Wildcard(Wildcard::Extends(&bound)) => self.upper(bound),
            Type::Wildcard(_) => self.object(),
            _ => ty,
        }
    }

    /// Cuts each bound that leads back to its own variable, or through too many, and returns those
    /// variables.
    pub fn break_bound_cycles(
        &self,
        variables: &[&'c TypeVariable<'c>],
    ) -> Vec<&'c TypeVariable<'c>> {
        let next = |variable: &&'c TypeVariable<'c>| match variable.upper.get().parts()[0] {
            Type::Variable(next) => Some(next),
            _ => None,
        };
        let is_endless =
            |it| std::iter::successors(Some(it), next).nth(crate::MAX_NESTING).is_some();
        let cyclic = variables.iter().copied().filter(|&variable| is_endless(variable));
        cyclic.inspect(|variable| variable.set_upper(Type::Error)).collect()
    }
}

/// For a message: `int, String`.
pub fn list(types: &[Type]) -> String {
    types.iter().map(Type::to_string).collect::<Vec<_>>().join(", ")
}

impl fmt::Display for Type<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Type::Primitive(primitive) => formatter.write_str(primitive.text()),
            Type::Void => formatter.write_str("void"),
            Type::Null => formatter.write_str("null"),
            Type::Array(component) => write!(formatter, "{component}[]"),
            Type::Wildcard(Wildcard::Unbounded) | Type::Error => formatter.write_str("?"),
            Type::Wildcard(Wildcard::Extends(bound)) => write!(formatter, "? extends {bound}"),
            Type::Wildcard(Wildcard::Super(bound)) => write!(formatter, "? super {bound}"),
            Type::Variable(&TypeVariable { captured: Some(wildcard), .. }) => {
                Type::Wildcard(wildcard).fmt(formatter)
            }
            Type::Variable(variable) => formatter.write_str(variable.name),
            Type::Inference(variable) => formatter.write_str(variable.name),
            Type::Intersection(parts) => {
                let parts: Vec<_> = parts.iter().map(Type::to_string).collect();
                formatter.write_str(&parts.join(" & "))
            }
            Type::Class(ty) => {
                match ty.outer.filter(|_| ty.class.nesting == Nesting::Member) {
                    Some(outer) => write!(formatter, "{}.{}", Type::Class(outer), ty.class.name)?,
                    None => ty.class.fmt(formatter)?,
                }
                match ty.arguments {
                    [] => Ok(()),
                    arguments => write!(formatter, "<{}>", list(arguments)),
                }
            }
        }
    }
}
