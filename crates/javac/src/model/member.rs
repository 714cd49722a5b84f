//! Fields, methods and local variables.

use std::cell::{Cell, OnceCell};

use rustc_hash::FxHashMap;

use super::{Class, Constant, Flags};
use crate::context::Context;
use crate::typed::Expression;
use crate::types::{Type, TypeVariable, list};
use crate::{Span, attribute, tree};

pub type Field<'c> = &'c FieldSymbol<'c>;
pub type Method<'c> = &'c MethodSymbol<'c>;
pub type Local<'c> = &'c LocalSymbol<'c>;

pub const CONSTRUCTOR: &str = "<init>";

pub struct FieldSymbol<'c> {
    pub name: &'c str,
    pub owner: Class<'c>,
    pub flags: Flags,
    /// Of the name, if the owner is in source.
    pub span: Span,
    /// Absent for an enum constant. A record's field has its component's.
    pub syntax: Option<&'c tree::Variable>,
    /// A class file's descriptor or generic signature, which is parsed on first use.
    pub encoded: &'c str,
    pub ty: OnceCell<Type<'c>>,
    pub value: Cell<Value<'c>>,
}

/// A constant's initializer is attributed when its value is first needed, from wherever that is.
#[derive(Clone, Copy)]
pub enum Value<'c> {
    Unevaluated,
    Evaluating,
    Initializer(&'c Expression<'c>),
    Stored(Option<Constant<'c>>),
}

pub struct MethodSymbol<'c> {
    /// [`CONSTRUCTOR`] for a constructor.
    pub name: &'c str,
    pub owner: Class<'c>,
    pub flags: Flags,
    /// Of the name, if the owner is in source. An implicit method has that of what implies it.
    pub span: Span,
    pub syntax: Option<&'c tree::Method>,
    /// A class file's descriptor or generic signature, which is parsed on first use.
    pub encoded: &'c str,
    /// The classes in a class file's `Exceptions` attribute.
    pub encoded_throws: &'c [&'c str],
    pub signature: OnceCell<Signature<'c>>,
}

/// As declared in source: with no outer instance, captured value, or enum name and ordinal.
#[derive(Clone, Copy)]
pub struct Signature<'c> {
    pub type_parameters: &'c [&'c TypeVariable<'c>],
    pub parameters: &'c [Type<'c>],
    /// `Void` for a constructor.
    pub result: Type<'c>,
    pub throws: &'c [Type<'c>],
}

impl<'c> Signature<'c> {
    pub fn plain(parameters: &'c [Type<'c>], result: Type<'c>) -> Self {
        Signature { type_parameters: &[], parameters, result, throws: &[] }
    }
}

/// A local variable or a parameter.
pub struct LocalSymbol<'c> {
    /// `_` is unnamed, and several in one scope may be called so.
    pub name: &'c str,
    pub kind: LocalKind,
    /// Declared so, or so by its kind.
    pub is_final: bool,
    /// Of the name.
    pub span: Span,
    /// It is `Void` while the initializer of a `var` is being attributed.
    pub ty: Cell<Type<'c>>,
    /// If it is a constant variable, each use of it has become its value.
    pub constant: Cell<Option<Constant<'c>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalKind {
    Variable,
    Parameter,
    Exception,
    /// Of a `catch` with several alternatives.
    MultiException,
    Resource,
    Pattern,
}

by_identity!(FieldSymbol, MethodSymbol, LocalSymbol);

impl MethodSymbol<'_> {
    pub fn is_constructor(&self) -> bool {
        self.name == CONSTRUCTOR
    }

    /// Whether each call has a descriptor of its own (JLS 15.12.3).
    pub fn is_signature_polymorphic(&self) -> bool {
        self.flags.contains(Flags::NATIVE | Flags::VARARGS)
            && self.owner.package == "java/lang/invoke"
    }
}

#[derive(Default)]
pub struct Members<'c> {
    /// In the order declared, duplicates included. A record's components come first.
    pub fields: Vec<Field<'c>>,
    /// In the order in which javac writes them, duplicates included.
    pub methods: Vec<Method<'c>>,
    pub too_new: Vec<TooNew<'c>>,
    fields_by_name: FxHashMap<&'c str, Field<'c>>,
    methods_by_name: FxHashMap<&'c str, Vec<Method<'c>>>,
}

/// A member that the target JDK does not have yet.
pub struct TooNew<'c> {
    pub name: &'c str,
    /// Absent for a field.
    pub method: Option<Method<'c>>,
    pub since: u8,
}

impl<'c> Members<'c> {
    pub fn add_field(&mut self, field: Field<'c>) {
        self.fields.push(field);
        self.fields_by_name.entry(field.name).or_insert(field);
    }

    pub fn add_method(&mut self, method: Method<'c>) {
        self.methods.push(method);
        self.methods_by_name.entry(method.name).or_default().push(method);
    }

    pub fn field(&self, name: &str) -> Option<Field<'c>> {
        self.fields_by_name.get(name).copied()
    }

    pub fn methods_named(&self, name: &str) -> &[Method<'c>] {
        self.methods_by_name.get(name).map_or(&[], Vec::as_slice)
    }

    /// The fields of a record's components.
    pub fn components(&self) -> impl Iterator<Item = Field<'c>> {
        self.fields.iter().copied().filter(|field| field.flags.contains(Flags::RECORD))
    }

    pub fn enum_constants(&self) -> impl Iterator<Item = Field<'c>> {
        self.fields.iter().copied().filter(|field| field.flags.contains(Flags::ENUM))
    }
}

impl<'c> Context<'c> {
    /// As declared, in terms of its owner's type parameters.
    pub fn field_type(&self, field: Field<'c>) -> Type<'c> {
        *field.ty.get_or_init(|| self.parse_field_type(field))
    }

    /// As declared, in terms of its owner's type parameters.
    pub fn signature(&self, method: Method<'c>) -> Signature<'c> {
        *method.signature.get_or_init(|| self.parse_signature(method))
    }

    /// The value of a constant variable (JLS 4.12.4), converted to the field's type.
    pub fn constant_value(&self, field: Field<'c>) -> Option<Constant<'c>> {
        if matches!(field.value.get(), Value::Unevaluated) {
            attribute::evaluate_field(self, field);
        }
        match field.value.get() {
            Value::Initializer(value) => self.constant_of_variable(self.field_type(field), value),
            Value::Stored(constant) => constant,
            Value::Unevaluated | Value::Evaluating => None,
        }
    }

    /// The value of a final variable of type `ty`, if its initializer makes it a constant.
    pub fn constant_of_variable(
        &self,
        ty: Type<'c>,
        value: &Expression<'c>,
    ) -> Option<Constant<'c>> {
        match (ty, value.constant()?) {
            (Type::Primitive(to), constant) if self.is_assignable_value(value, ty) => {
                Some(constant.cast(to))
            }
            (_, constant @ Constant::String(_)) if ty == self.string() => Some(constant),
            _ => None,
        }
    }

    /// For a message: `add(int, E)`, or `Hen(String)` for a constructor.
    pub fn describe(&self, method: Method<'c>) -> String {
        let name = if method.is_constructor() { method.owner.name } else { method.name };
        let mut parameters = list(self.signature(method).parameters);
        if method.flags.contains(Flags::VARARGS) && parameters.ends_with("[]") {
            parameters.replace_range(parameters.len() - 2.., "...");
        }
        format!("{name}({parameters})")
    }
}
