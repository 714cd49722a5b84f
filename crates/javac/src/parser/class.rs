//! Classes, interfaces, enums, records and annotation interfaces (JLS 8 and 9).

use super::Parser;
use crate::Span;
use crate::lexer::Kind;
use crate::problem::Fault;
use crate::tree::{Class, ClassKind, EnumConstant, Id, Modifiers};

impl Parser<'_> {
    /// The kind of class whose keyword comes next.
    pub(super) fn class_kind(&self) -> Option<ClassKind> {
        match (self.peek(0), self.peek(1), self.peek(2)) {
            (Kind::Class, ..) => Some(ClassKind::Class),
            (Kind::Interface, ..) => Some(ClassKind::Interface),
            (Kind::Enum, ..) => Some(ClassKind::Enum),
            (Kind::At, Kind::Interface, _) => Some(ClassKind::Annotation),
            (_, Kind::Identifier, Kind::OpenParen | Kind::Less | Kind::OpenBrace) => {
                self.at_word("record").then_some(ClassKind::Record)
            }
            _ => None,
        }
    }

    pub(super) fn class(
        &mut self,
        start: Span,
        modifiers: Modifiers,
        kind: ClassKind,
    ) -> Id<Class> {
        self.advance(if kind == ClassKind::Annotation { 2 } else { 1 });
        if matches!(self.word_at(self.position), "var" | "yield" | "record" | "sealed" | "permits")
        {
            self.fault(self.span(), Fault("syntax.restricted_name", "syntax.fix.rename"));
        }
        let mut class = Class::empty(modifiers, kind, self.name());
        self.class_header(&mut class);
        self.class_body(start, class)
    }

    pub(super) fn anonymous_class(&mut self) -> Option<Id<Class>> {
        self.at(Kind::OpenBrace).then(|| {
            let class = Class::empty(Modifiers::default(), ClassKind::Anonymous, self.empty_name());
            self.class_body(self.span(), class)
        })
    }

    fn class_header(&mut self, class: &mut Class) {
        let kind = class.kind;
        if !matches!(kind, ClassKind::Enum | ClassKind::Annotation) {
            class.type_parameters = self.type_parameters();
        }
        if kind == ClassKind::Record {
            class.components = self.parenthesized_list(|parser| parser.parameter(Self::ty));
        }
        if kind == ClassKind::Class && self.eat(Kind::Extends) {
            class.superclass = Some(self.ty());
            if self.at(Kind::Comma) {
                self.fault(self.span(), Fault("syntax.two_superclasses", "syntax.fix.implements"));
            }
        }
        class.interfaces = match kind {
            ClassKind::Annotation => Vec::new(),
            ClassKind::Interface => self.types_after(Kind::Extends),
            _ => self.types_after(Kind::Implements),
        };
        if matches!(kind, ClassKind::Class | ClassKind::Interface) && self.eat_word("permits") {
            class.permits = self.separated(Kind::Comma, Self::ty);
        }
        // Stray words before the brace should not cost the whole body.
        while !self.at(Kind::OpenBrace) && !self.token().starts_line && !self.at_block_end() {
            self.unexpected();
            self.advance(1);
            self.hush();
        }
    }

    fn class_body(&mut self, start: Span, mut class: Class) -> Id<Class> {
        let owner = Some((class.kind, class.name.symbol));
        class.members = self.in_braces(|parser| {
            if class.kind == ClassKind::Enum {
                class.constants = parser.enum_constants();
            }
            parser.repeat(Self::at_block_end, |parser| parser.member(owner))
        });
        self.tree.classes.add(class, self.since(start))
    }

    fn enum_constants(&mut self) -> Vec<EnumConstant> {
        let mut constants = Vec::new();
        while self.at(Kind::Identifier) || self.at(Kind::At) {
            let (annotations, name) = (self.annotations(), self.name());
            let arguments = if self.at(Kind::OpenParen) { self.arguments() } else { Vec::new() };
            let body = self.anonymous_class();
            constants.push(EnumConstant { annotations, name, arguments, body });
            let is_followed =
                matches!(self.peek(1), Kind::Comma | Kind::Semicolon | Kind::CloseBrace);
            if self.at(Kind::Identifier) && is_followed {
                self.expect(Kind::Comma);
            } else if !self.eat(Kind::Comma) {
                break;
            }
        }
        if constants.is_empty() {
            self.eat(Kind::Comma);
        }
        if !self.at_block_end() {
            self.expect(Kind::Semicolon);
        }
        constants
    }
}
