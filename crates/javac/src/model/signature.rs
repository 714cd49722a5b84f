//! Types from a class file's generic signatures (JVMS 4.7.9.1), of which descriptors are a subset.

use super::*;
use crate::MAX_NESTING;
use crate::context::Context;
use crate::tree::Primitive;
use crate::types::{Type, TypeVariable, Wildcard};

impl<'c> Context<'c> {
    pub(super) fn parse_header(&self, class: Class<'c>, text: &'c str) -> Option<Header<'c>> {
        let mut parser = Parser::new(self, class.owner, text);
        parser.type_parameters()?;
        class.parts.type_parameters.get_or_init(|| parser.own);
        let superclass = Some(parser.ty()?);
        Some(Header { superclass, interfaces: parser.types_while(|rest| !rest.is_empty())? })
    }

    pub(super) fn parse_field_type(&self, field: Field<'c>) -> Type<'c> {
        Parser::new(self, Some(field.owner), field.encoded).ty().unwrap_or(self.object())
    }

    pub(super) fn parse_signature(&self, method: Method<'c>) -> Signature<'c> {
        let parsed = Parser::new(self, Some(method.owner), method.encoded).method();
        let mut signature = parsed.unwrap_or(Signature::plain(&[], Type::Void));
        if signature.throws.is_empty() {
            let erased = method.encoded_throws.iter().map(|name| self.known(name).erased());
            signature.throws = self.collect(erased);
        }
        signature
    }
}

struct Parser<'a, 'c> {
    cx: &'a Context<'c>,
    /// The innermost class whose type parameters are in scope, after `own`.
    class: Option<Class<'c>>,
    own: &'c [&'c TypeVariable<'c>],
    rest: &'c str,
    depth: usize,
}

impl<'a, 'c> Parser<'a, 'c> {
    fn new(cx: &'a Context<'c>, class: Option<Class<'c>>, rest: &'c str) -> Self {
        Parser { cx, class, own: &[], rest, depth: 0 }
    }

    fn eat(&mut self, symbol: char) -> bool {
        self.rest.strip_prefix(symbol).map(|rest| self.rest = rest).is_some()
    }

    fn until(&mut self, ends: &[char]) -> Option<&'c str> {
        let (name, rest) = self.rest.split_at(self.rest.find(ends)?);
        self.rest = rest;
        Some(name)
    }

    fn method(&mut self) -> Option<Signature<'c>> {
        self.type_parameters()?;
        self.eat('(');
        let parameters = self.types_while(|rest| !rest.starts_with(')'))?;
        self.eat(')');
        let result = if self.eat('V') { Type::Void } else { self.ty()? };
        let throws = self.types_while(|rest| rest.starts_with('^'))?;
        Some(Signature { type_parameters: self.own, parameters, result, throws })
    }

    /// Reads the list twice, since a bound may name a later parameter.
    fn type_parameters(&mut self) -> Option<()> {
        if self.eat('<') {
            let start = self.rest;
            let names = self.bounded_names()?.into_iter().map(|(name, _)| name);
            self.own = self.cx.collect(names.map(|name| self.cx.type_variable(name)));
            self.rest = start;
            for (variable, (_, bounds)) in self.own.iter().zip(self.bounded_names()?) {
                variable.set_upper(self.cx.intersection(bounds));
            }
            self.cx.break_bound_cycles(self.own);
        }
        Some(())
    }

    fn bounded_names(&mut self) -> Option<Vec<(&'c str, &'c [Type<'c>])>> {
        let mut parameters = Vec::new();
        while !self.eat('>') {
            parameters.push((self.until(&[':'])?, self.types_while(|rest| rest.starts_with(':'))?));
        }
        Some(parameters)
    }

    fn types_while(&mut self, has_more: fn(&str) -> bool) -> Option<&'c [Type<'c>]> {
        let mut types = Vec::new();
        while has_more(self.rest) {
            self.rest = self.rest.trim_start_matches([':', '^']);
            types.push(self.ty()?);
        }
        Some(self.cx.slice(&types))
    }

    fn ty(&mut self) -> Option<Type<'c>> {
        let first = self.rest.chars().next().filter(|_| self.depth < MAX_NESTING + 255)?;
        self.eat(first);
        self.depth += 1;
        let ty = match first {
            'L' => self.class_type()?,
            'T' => self.variable()?,
            '[' => self.cx.array_of(self.ty()?),
            '*' => Type::Wildcard(Wildcard::Unbounded),
            '+' => Type::Wildcard(Wildcard::Extends(self.cx.alloc(self.ty()?))),
            '-' => Type::Wildcard(Wildcard::Super(self.cx.alloc(self.ty()?))),
            _ => Type::Primitive(*Primitive::ALL.iter().find(|it| it.descriptor() == first)?),
        };
        self.depth -= 1;
        Some(ty)
    }

    fn variable(&mut self) -> Option<Type<'c>> {
        let name = self.until(&[';'])?;
        self.eat(';');
        let classes = self.class.into_iter().flat_map(ClassSymbol::enclosing);
        let mut all = self.own.iter().chain(classes.flat_map(|it| self.cx.type_parameters(it)));
        Some(all.find(|it| it.name == name).map_or(self.cx.object(), |&it| Type::Variable(it)))
    }

    fn class_type(&mut self) -> Option<Type<'c>> {
        let (mut name, mut outer) = (String::new(), None);
        loop {
            name += self.until(&['<', '.', ';'])?;
            let mut arguments: &[Type] = &[];
            if self.eat('<') {
                arguments = self.types_while(|rest| !rest.starts_with('>'))?;
                self.eat('>');
            }
            let ty = self.cx.class_type(self.cx.known(&name), arguments, outer);
            if !self.eat('.') {
                return self.eat(';').then_some(ty);
            }
            name.push('$');
            outer = Some(ty);
        }
    }
}
