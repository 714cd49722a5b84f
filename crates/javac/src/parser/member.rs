//! Fields, methods, constructors and initializers (JLS 8.3 to 8.8).

use super::Parser;
use crate::Span;
use crate::lexer::Kind;
use crate::problem::Fault;
use crate::tree::{
    ClassKind, Id, Member, Method, MethodKind, Modifier, Modifiers, Symbol, Type, TypeParameter,
};

/// The class whose member is being read. A bare member has none.
type Owner = Option<(ClassKind, Symbol)>;

impl Parser<'_> {
    pub(super) fn member(&mut self, owner: Owner) -> Option<Member> {
        if self.eat(Kind::Semicolon) {
            return None;
        }
        let start = self.span();
        if self.at_misplaced_statement() {
            self.fault(start, Fault("syntax.statement_in_class", "syntax.fix.into_method"));
            self.block_statement();
            return None;
        }
        let modifiers = self.modifiers();
        Some(match self.class_kind() {
            Some(kind) => Member::Class(self.class(start, modifiers, kind)),
            None if self.at(Kind::OpenBrace) => self.initializer(&modifiers, owner),
            None => self.method_or_fields(start, modifiers, owner),
        })
    }

    fn at_misplaced_statement(&self) -> bool {
        use Kind::*;
        match self.peek(0) {
            If | For | While | Do | Switch | Try | Return | Throw | New | This | Super => true,
            Identifier => {
                self.past_type(self.position).is_some_and(|end| match self.kind_at(end) {
                    OpenParen => !self.at_body_after(end),
                    next => {
                        matches!(next, Assign | PlusAssign | MinusAssign | PlusPlus | MinusMinus)
                    }
                })
            }
            _ => false,
        }
    }

    fn initializer(&mut self, modifiers: &Modifiers, owner: Owner) -> Member {
        self.allow_only(&[Modifier::Static], modifiers);
        let is_static = modifiers.has(Modifier::Static);
        let is_allowed = match owner {
            Some((ClassKind::Interface | ClassKind::Annotation, _)) => false,
            Some((ClassKind::Record, _)) => is_static,
            _ => true,
        };
        if !is_allowed || !modifiers.annotations.is_empty() {
            self.fault(self.span(), Fault("syntax.initializer_here", "syntax.fix.into_method"));
        }
        let block = self.block();
        if is_static {
            Member::StaticInitializer(block)
        } else {
            Member::InstanceInitializer(block)
        }
    }

    pub(super) fn method_or_fields(
        &mut self,
        start: Span,
        mut modifiers: Modifiers,
        owner: Owner,
    ) -> Member {
        let type_parameters = self.type_parameters();
        modifiers.annotations.extend(self.annotations());
        let is_owner = |name| self.word_at(self.position) == &self.tree.symbols[name];
        let kind = match (self.peek(0), self.peek(1), owner) {
            (Kind::Identifier, Kind::OpenParen, _) => {
                if owner.is_some_and(|(_, name)| !is_owner(name)) {
                    self.fault(self.span(), Fault("syntax.no_result", "syntax.fix.add_result"));
                }
                MethodKind::Constructor
            }
            (Kind::Identifier, Kind::OpenBrace, Some((ClassKind::Record, name)))
                if is_owner(name) =>
            {
                MethodKind::CompactConstructor
            }
            _ => {
                let ty = self.type_or_void();
                let is_void = matches!(self.tree.types[ty], Type::Void);
                if self.peek(1) != Kind::OpenParen && !is_void && type_parameters.is_empty() {
                    let fields = self.declarators(start, modifiers, ty);
                    self.semicolon();
                    return Member::Fields(fields);
                }
                MethodKind::Returning(ty)
            }
        };
        Member::Method(self.method(start, modifiers, type_parameters, kind))
    }

    fn method(
        &mut self,
        start: Span,
        modifiers: Modifiers,
        type_parameters: Vec<TypeParameter>,
        mut kind: MethodKind,
    ) -> Id<Method> {
        let name = self.name();
        let (mut receiver, mut parameters) = (None, Vec::new());
        if !matches!(kind, MethodKind::CompactConstructor) {
            self.parenthesized_list(|parser| match parser.past_receiver() {
                Some(end) if receiver.is_none() && parameters.is_empty() => {
                    receiver = Some(parser.ty());
                    parser.position = parser.position.max(end);
                }
                _ => parameters.push(parser.parameter(Self::ty)),
            });
        }
        if let MethodKind::Returning(result) = &mut kind {
            *result = self.dimensions(*result);
        }
        let throws = self.types_after(Kind::Throws);
        let default = self.eat(Kind::Default).then(|| self.element_value());
        let body = self.at(Kind::OpenBrace).then(|| self.block());
        if body.is_none() && !self.eat(Kind::Semicolon) {
            self.expected("syntax.a_body");
            self.skip_line();
        }
        let method = Method {
            modifiers,
            type_parameters,
            kind,
            name,
            receiver,
            parameters,
            throws,
            default,
            body,
        };
        self.tree.methods.add(method, self.since(start))
    }

    /// The index just past `T this` or `T Outer.this`.
    fn past_receiver(&self) -> Option<usize> {
        let mut index = self.past_type(self.position)?;
        while (self.kind_at(index), self.kind_at(index + 1)) == (Kind::Identifier, Kind::Dot) {
            index += 2;
        }
        (self.kind_at(index) == Kind::This).then_some(index + 1)
    }
}
