//! Types as they are written (JLS 4).

use super::{Annotation, Id, Name};

#[derive(Debug)]
pub enum Type {
    Primitive(Primitive),
    Void,
    /// `var`, or the unwritten type of a lambda's parameter.
    Inferred,
    /// `a.B<C>.D`. Only resolution can tell which segments name a package.
    Named(Vec<Segment>),
    /// In `int[] a, b[]`, the two variables share the node of `int[]`.
    Array(Id<Type>),
    Wildcard,
    WildcardExtends(Id<Type>),
    WildcardSuper(Id<Type>),
    /// `A & B`, in a cast.
    Intersection(Vec<Id<Type>>),
    /// `A | B`, in a `catch`.
    Union(Vec<Id<Type>>),
    Annotated(Vec<Id<Annotation>>, Id<Type>),
    Error,
}

impl Type {
    pub fn is_diamond(&self) -> bool {
        let Type::Named(segments) = self else { return false };
        segments.last().is_some_and(|last| last.arguments.as_ref().is_some_and(Vec::is_empty))
    }
}

#[derive(Debug)]
pub struct Segment {
    pub annotations: Vec<Id<Annotation>>,
    pub name: Name,
    /// Present but empty for the diamond.
    pub arguments: Option<Vec<Id<Type>>>,
}

#[derive(Debug)]
pub struct TypeParameter {
    pub annotations: Vec<Id<Annotation>>,
    pub name: Name,
    pub bounds: Vec<Id<Type>>,
}

spelled! { Primitive:
    Boolean "boolean" Byte "byte" Short "short" Char "char" Int "int" Long "long" Float "float"
    Double "double"
}
