//! Classes and their members.

use super::{Expression, Statement};
use crate::Span;
use crate::model::{Class, Constant, Field, Local, Method};
use crate::types::Type;

#[derive(Clone, Copy)]
pub struct ClassDeclaration<'c> {
    pub class: Class<'c>,
    /// An index into the sources.
    pub file: usize,
    /// Where to report a fault of the whole class: its name, or what follows `new`.
    pub span: Span,
    pub annotations: &'c [Annotation<'c>],
    /// In source order, after the fields of a record's components or an enum's constants. Each
    /// field and method of the class's symbol is here, the implicit ones last.
    pub members: &'c [Member<'c>],
}

#[derive(Clone, Copy)]
pub enum Member<'c> {
    Field(&'c FieldDeclaration<'c>),
    Method(&'c MethodDeclaration<'c>),
    Initializer { is_static: bool, body: &'c Statement<'c> },
    Class(&'c ClassDeclaration<'c>),
}

pub struct FieldDeclaration<'c> {
    pub field: Field<'c>,
    pub annotations: &'c [Annotation<'c>],
    /// For a record's component, those that apply to the component itself.
    pub component_annotations: &'c [Annotation<'c>],
    /// That of an enum constant is a `New` with only the arguments that are written.
    pub initializer: Option<&'c Expression<'c>>,
}

pub struct MethodDeclaration<'c> {
    pub method: Method<'c>,
    pub annotations: &'c [Annotation<'c>],
    pub parameters: &'c [Parameter<'c>],
    /// The value after `default`, in an annotation interface.
    pub default: Option<ElementValue<'c>>,
    /// A block. That of a constructor has one `ConstructorCall` directly in it, except in `Object`.
    /// Default, anonymous and record constructors and record accessors have their bodies written
    /// out, field assignments included. An enum's `values` and `valueOf`, and a record's implicit
    /// `toString`, `hashCode` and `equals`, have none: they are left to code generation.
    pub body: Option<&'c Statement<'c>>,
}

#[derive(Clone, Copy)]
pub struct Parameter<'c> {
    pub local: Local<'c>,
    pub annotations: &'c [Annotation<'c>],
}

/// Repeated annotations are already inside their container.
#[derive(Clone, Copy)]
pub struct Annotation<'c> {
    pub class: Class<'c>,
    pub retention: Retention,
    pub span: Span,
    pub values: &'c [(Method<'c>, ElementValue<'c>)],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Retention {
    Source,
    Class,
    Runtime,
}

#[derive(Clone, Copy)]
pub enum ElementValue<'c> {
    /// Already converted to the element's type, which comes with it.
    Constant(Type<'c>, Constant<'c>),
    Enum(Field<'c>),
    Class(Type<'c>),
    Annotation(&'c Annotation<'c>),
    Array(&'c [ElementValue<'c>]),
}
