//! Spells types as descriptors and generic signatures (JVMS 4.3 and 4.7.9.1).

use std::cell::RefCell;

use rustc_hash::FxHashSet;

use crate::context::Context;
use crate::lower::binary_name;
use crate::model::{Class, Header, Nesting, Signature};
use crate::types::{ClassType, Type, TypeVariable, Wildcard};

/// Remembers each nested class that it spells, since `InnerClasses` must list them all.
pub struct Speller<'a, 'c> {
    cx: &'a Context<'c>,
    nested: RefCell<(Vec<Class<'c>>, FxHashSet<Class<'c>>)>,
}

impl<'a, 'c> Speller<'a, 'c> {
    pub fn new(cx: &'a Context<'c>) -> Self {
        Speller { cx, nested: RefCell::default() }
    }

    /// Each comes after the one that it is a member of.
    pub fn nested_classes(&self) -> Vec<Class<'c>> {
        self.nested.borrow().0.clone()
    }

    pub fn class(&self, class: Class<'c>) -> &'c str {
        if let Some(owner) = class.owner.filter(|_| self.nested.borrow_mut().1.insert(class)) {
            self.class(owner);
            self.nested.borrow_mut().0.push(class);
        }
        binary_name(class)
    }

    /// As a class constant names a reference type: an array by its descriptor.
    pub fn name(&self, ty: Type<'c>) -> &'c str {
        match self.cx.erasure(ty) {
            Type::Class(ty) => self.class(ty.class),
            Type::Null => "java/lang/Object",
            array => self.descriptor(array),
        }
    }

    pub fn descriptor(&self, ty: Type<'c>) -> &'c str {
        self.signature(self.cx.erasure(ty))
    }

    pub fn method_descriptor(&self, parameters: &[Type<'c>], result: Type<'c>) -> &'c str {
        let mut text = String::from("(");
        parameters.iter().for_each(|&ty| self.write(self.cx.erasure(ty), &mut text));
        text.push(')');
        self.write(self.cx.erasure(result), &mut text);
        self.cx.text(&text)
    }

    pub fn signature(&self, ty: Type<'c>) -> &'c str {
        let mut text = String::new();
        self.write(ty, &mut text);
        self.cx.text(&text)
    }

    pub fn method_signature(&self, signature: Signature<'c>) -> String {
        let mut text = self.type_parameters(signature.type_parameters) + "(";
        signature.parameters.iter().for_each(|&ty| self.write(ty, &mut text));
        text.push(')');
        self.write(signature.result, &mut text);
        if signature.throws.iter().any(|&ty| is_generic(ty)) {
            for &ty in signature.throws {
                text.push('^');
                self.write(ty, &mut text);
            }
        }
        text
    }

    pub fn class_signature(
        &self,
        parameters: &[&'c TypeVariable<'c>],
        header: Header<'c>,
    ) -> String {
        let mut text = self.type_parameters(parameters);
        header.supertypes().for_each(|ty| self.write(ty, &mut text));
        text
    }

    fn type_parameters(&self, parameters: &[&'c TypeVariable<'c>]) -> String {
        let mut text = String::new();
        for parameter in parameters {
            let bound = self.cx.bound(parameter);
            text += parameter.name;
            text.extend(bound.parts()[0].is_interface().then_some(':'));
            for &part in bound.parts() {
                text.push(':');
                self.write(part, &mut text);
            }
        }
        if text.is_empty() { text } else { format!("<{text}>") }
    }

    fn write(&self, ty: Type<'c>, text: &mut String) {
        let mut prefixed = |prefix, ty| {
            text.push(prefix);
            self.write(ty, text);
        };
        match ty {
            Type::Array(&component) => prefixed('[', component),
            Type::Wildcard(Wildcard::Extends(&bound)) => prefixed('+', bound),
            Type::Wildcard(Wildcard::Super(&bound)) => prefixed('-', bound),
            Type::Wildcard(Wildcard::Unbounded) => text.push('*'),
            Type::Primitive(primitive) => text.push(primitive.descriptor()),
            Type::Void => text.push('V'),
            Type::Variable(variable) if variable.captured.is_none() => {
                text.extend(["T", variable.name, ";"])
            }
            Type::Class(ty) => {
                text.push('L');
                self.write_class(ty, text);
                text.push(';');
            }
            // What is left can be inferred, but never written.
            Type::Variable(_) | Type::Intersection(_) => self.write(self.cx.erasure(ty), text),
            Type::Null | Type::Inference(_) | Type::Error => self.write(self.cx.object(), text),
        }
    }

    fn write_class(&self, ty: &ClassType<'c>, text: &mut String) {
        let name = self.class(ty.class);
        match ty.outer.filter(|_| ty.class.nesting == Nesting::Member) {
            Some(outer) => {
                self.write_class(outer, text);
                text.extend([".", ty.class.name]);
            }
            None => *text += name,
        }
        if !ty.arguments.is_empty() {
            text.push('<');
            ty.arguments.iter().for_each(|&argument| self.write(argument, text));
            text.push('>');
        }
    }
}

/// Whether its signature says more than its descriptor.
pub fn is_generic(ty: Type) -> bool {
    match ty.element() {
        Type::Class(ty) => ty.is_parameterized(),
        Type::Variable(variable) => variable.captured.is_none(),
        _ => false,
    }
}
