//! Classes, interfaces and their members (JLS 8 and 9).

use std::rc::Rc;

use super::{Expression, Id, Name, Statement, Type, TypeParameter};
use crate::Span;

#[derive(Debug)]
pub struct Class {
    pub modifiers: Modifiers,
    pub kind: ClassKind,
    pub name: Name,
    pub type_parameters: Vec<TypeParameter>,
    pub components: Vec<Id<Variable>>,
    pub superclass: Option<Id<Type>>,
    /// What a class implements, or an interface extends.
    pub interfaces: Vec<Id<Type>>,
    pub permits: Vec<Id<Type>>,
    pub constants: Vec<EnumConstant>,
    pub members: Vec<Member>,
}

impl Class {
    pub fn empty(modifiers: Modifiers, kind: ClassKind, name: Name) -> Class {
        Class {
            modifiers,
            kind,
            name,
            type_parameters: Vec::new(),
            components: Vec::new(),
            superclass: None,
            interfaces: Vec::new(),
            permits: Vec::new(),
            constants: Vec::new(),
            members: Vec::new(),
        }
    }
}

spelled! { ClassKind:
    Class "class" Interface "interface" Enum "enum" Record "record" Annotation "@interface"
    Anonymous "anonymous"
}

#[derive(Debug)]
pub struct EnumConstant {
    pub annotations: Vec<Id<Annotation>>,
    pub name: Name,
    pub arguments: Vec<Id<Expression>>,
    pub body: Option<Id<Class>>,
}

#[derive(Debug)]
pub enum Member {
    Fields(Vec<Id<Variable>>),
    Method(Id<Method>),
    Class(Id<Class>),
    InstanceInitializer(Id<Statement>),
    StaticInitializer(Id<Statement>),
}

#[derive(Debug)]
pub struct Method {
    pub modifiers: Modifiers,
    pub type_parameters: Vec<TypeParameter>,
    pub kind: MethodKind,
    pub name: Name,
    /// The type of an explicit `this` parameter.
    pub receiver: Option<Id<Type>>,
    pub parameters: Vec<Id<Variable>>,
    pub throws: Vec<Id<Type>>,
    /// Of an annotation's element.
    pub default: Option<Id<Expression>>,
    pub body: Option<Id<Statement>>,
}

#[derive(Clone, Copy, Debug)]
pub enum MethodKind {
    Returning(Id<Type>),
    Constructor,
    CompactConstructor,
}

/// A field, local variable, parameter, record component or pattern variable.
#[derive(Debug)]
pub struct Variable {
    /// Shared among the variables of one declaration.
    pub modifiers: Rc<Modifiers>,
    /// With the brackets that follow the name, and the array that `...` implies.
    pub ty: Id<Type>,
    pub name: Name,
    pub is_variable_arity: bool,
    pub initializer: Option<Id<Expression>>,
}

#[derive(Debug, Default)]
pub struct Modifiers {
    pub annotations: Vec<Id<Annotation>>,
    pub keywords: Vec<(Modifier, Span)>,
}

impl Modifiers {
    pub fn has(&self, modifier: Modifier) -> bool {
        self.keywords.iter().any(|&(keyword, _)| keyword == modifier)
    }

    pub fn is_empty(&self) -> bool {
        self.annotations.is_empty() && self.keywords.is_empty()
    }
}

spelled! { Modifier:
    Public "public" Protected "protected" Private "private" Abstract "abstract" Static "static"
    Final "final" Sealed "sealed" NonSealed "non-sealed" Default "default" Transient "transient"
    Volatile "volatile" Synchronized "synchronized" Native "native" Strictfp "strictfp"
}

#[derive(Debug)]
pub struct Annotation {
    pub name: Vec<Name>,
    /// The name is absent in a single-element annotation.
    pub elements: Vec<(Option<Name>, Id<Expression>)>,
}
