//! Modifiers and annotations (JLS 8.1.1 and 9.7).

use super::Parser;
use crate::lexer::Kind;
use crate::problem::Fault;
use crate::tree::{Annotation, Expression, Id, Modifier, Modifiers};

impl Parser<'_> {
    pub(super) fn modifiers(&mut self) -> Modifiers {
        let mut modifiers = Modifiers::default();
        loop {
            modifiers.annotations.extend(self.annotations());
            let Some((modifier, length)) = self.modifier() else { return modifiers };
            let start = self.span();
            self.advance(length);
            if modifiers.has(modifier) {
                self.fault(start, Fault("syntax.repeated_modifier", "syntax.fix.remove"));
            } else {
                modifiers.keywords.push((modifier, self.since(start)));
            }
        }
    }

    /// The modifier that comes next, and how many tokens spell it.
    pub(super) fn modifier(&self) -> Option<(Modifier, usize)> {
        let precedes_class = |distance| match self.peek(distance) {
            Kind::Class | Kind::Interface | Kind::At => true,
            Kind::Identifier => matches!(self.word_at(self.position + distance), "sealed" | "non"),
            next => Modifier::from_text(next.text()).is_some(),
        };
        match (self.peek(0), self.peek(1)) {
            (Kind::Identifier, Kind::Minus) => {
                let is_spelled = self.at_word("non") && self.word_at(self.position + 2) == "sealed";
                let is_whole = is_spelled && self.is_joined(1) && self.is_joined(2);
                (is_whole && precedes_class(3)).then_some((Modifier::NonSealed, 3))
            }
            (Kind::Identifier, _) => {
                (self.at_word("sealed") && precedes_class(1)).then_some((Modifier::Sealed, 1))
            }
            (Kind::Default, Kind::Colon | Kind::Arrow) => None,
            (Kind::Synchronized, Kind::OpenParen) => None,
            (kind, _) => Some((Modifier::from_text(kind.text())?, 1)),
        }
    }

    /// The modifiers of a parameter or a local variable.
    pub(super) fn variable_modifiers(&mut self) -> Modifiers {
        let modifiers = self.modifiers();
        self.allow_only(&[Modifier::Final], &modifiers);
        modifiers
    }

    pub(super) fn allow_only(&mut self, allowed: &[Modifier], modifiers: &Modifiers) {
        if let Some(&(_, span)) = modifiers.keywords.iter().find(|(it, _)| !allowed.contains(it)) {
            self.fault(span, Fault("syntax.modifier_here", "syntax.fix.remove"));
        }
    }

    pub(super) fn annotations(&mut self) -> Vec<Id<Annotation>> {
        let mut annotations = Vec::new();
        while self.at(Kind::At) && self.peek(1) != Kind::Interface {
            annotations.push(self.annotation());
        }
        annotations
    }

    fn annotation(&mut self) -> Id<Annotation> {
        let start = self.span();
        self.advance(1);
        let name = self.qualified_name();
        let mut elements = Vec::new();
        if self.at(Kind::OpenParen) {
            elements = self.parenthesized_list(|parser| {
                let is_named = parser.at(Kind::Identifier) && parser.peek(1) == Kind::Assign;
                let name = is_named.then(|| parser.name());
                parser.advance(is_named.into());
                (name, parser.element_value())
            });
        }
        self.tree.annotations.add(Annotation { name, elements }, self.since(start))
    }

    pub(super) fn element_value(&mut self) -> Id<Expression> {
        let start = self.span();
        match self.peek(0) {
            Kind::OpenBrace => self.array_initializer(Self::element_value),
            Kind::At => {
                let annotation = self.annotation();
                self.add_expression(start, Expression::Annotation(annotation))
            }
            _ => self.expression(),
        }
    }
}
