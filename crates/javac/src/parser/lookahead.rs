//! Tells declarations, casts and lambdas from the expressions that start alike.
//!
//! Trying one reading and then another takes quadratic time or worse. Instead one pass pairs the
//! brackets, and a look ahead jumps over whatever they enclose.

use super::Parser;
use crate::lexer::{Kind, Token};
use crate::tree::Primitive;

/// Pairs `( )`, `[ ]` and `{ }`, and each `< >` that encloses only what type arguments may.
pub(super) fn closers(tokens: &[Token]) -> Vec<Option<u32>> {
    let mut closers = vec![None; tokens.len()];
    let mut open: Vec<usize> = Vec::new();
    let mut in_annotation_name = false;
    for (index, token) in tokens.iter().enumerate() {
        let kind = token.kind;
        let is_at = |open: &usize, kind| tokens[*open].kind == kind;
        if !(fits_type_arguments(kind) || in_annotation_name && kind == Kind::OpenParen) {
            while open.pop_if(|it| is_at(it, Kind::Less)).is_some() {}
        }
        let opener = match kind {
            Kind::OpenParen | Kind::OpenBracket | Kind::OpenBrace | Kind::Less => {
                open.push(index);
                None
            }
            Kind::Greater => open.pop_if(|it| is_at(it, Kind::Less)),
            Kind::CloseParen => open.pop_if(|it| is_at(it, Kind::OpenParen)),
            Kind::CloseBracket => {
                while open.pop_if(|it| is_at(it, Kind::Less)).is_some() {}
                open.pop_if(|it| is_at(it, Kind::OpenBracket))
            }
            // A brace outranks any other bracket that was left open inside it.
            Kind::CloseBrace => {
                std::iter::from_fn(|| open.pop()).find(|it| is_at(it, Kind::OpenBrace))
            }
            _ => None,
        };
        if let Some(opener) = opener {
            closers[opener] = Some(index as u32);
        }
        in_annotation_name =
            kind == Kind::At || in_annotation_name && matches!(kind, Kind::Identifier | Kind::Dot);
    }
    closers
}

fn fits_type_arguments(kind: Kind) -> bool {
    use Kind::*;
    matches!(kind, Identifier | Dot | Comma | Question | Extends | Super | And | At)
        || matches!(kind, Less | Greater | OpenBracket | CloseBracket)
        || primitive(kind).is_some()
}

pub(super) fn primitive(kind: Kind) -> Option<Primitive> {
    Primitive::from_text(kind.text())
}

impl Parser<'_> {
    pub(super) fn closer(&self, index: usize) -> Option<usize> {
        self.closers.get(index).copied().flatten().map(|closer| closer as usize)
    }

    pub(super) fn past_annotations(&self, mut index: usize) -> usize {
        while self.kind_at(index) == Kind::At && self.kind_at(index + 1) == Kind::Identifier {
            index += 2;
            while self.kind_at(index) == Kind::Dot && self.kind_at(index + 1) == Kind::Identifier {
                index += 2;
            }
            if self.kind_at(index) == Kind::OpenParen {
                index = self.closer(index).map_or(index, |closer| closer + 1);
            }
        }
        index
    }

    /// The index just past the type that starts at `index`, if one does.
    pub(super) fn past_type(&self, index: usize) -> Option<usize> {
        let mut index = self.past_annotations(index);
        if primitive(self.kind_at(index)).is_some() || self.kind_at(index) == Kind::Void {
            return Some(self.past_dimensions(index + 1));
        }
        while self.kind_at(index) == Kind::Identifier {
            index += 1;
            if self.kind_at(index) == Kind::Less {
                index = self.closer(index)? + 1;
            }
            match self.next_segment(index) {
                Some(next) => index = next,
                None => return Some(self.past_dimensions(index)),
            }
        }
        None
    }

    /// The index of the identifier that a dot at `index` adds to a type's name.
    pub(super) fn next_segment(&self, index: usize) -> Option<usize> {
        let next = (self.kind_at(index) == Kind::Dot).then(|| self.past_annotations(index + 1))?;
        (self.kind_at(next) == Kind::Identifier).then_some(next)
    }

    /// The index just past the `[]` at `index`, which may be annotated.
    pub(super) fn past_dimension(&self, index: usize) -> Option<usize> {
        let open = self.past_annotations(index);
        let pair = (self.kind_at(open), self.kind_at(open + 1));
        (pair == (Kind::OpenBracket, Kind::CloseBracket)).then_some(open + 2)
    }

    fn past_dimensions(&self, mut index: usize) -> usize {
        while let Some(next) = self.past_dimension(index) {
            index = next;
        }
        index
    }

    /// Whether a type and a name come next, or something else that only a declaration starts with.
    pub(super) fn at_variable(&self) -> bool {
        if matches!(self.peek(0), Kind::Final | Kind::At) {
            return true;
        }
        self.past_type(self.position).is_some_and(|end| match self.kind_at(end) {
            // Where `a.b` ends a line and a call starts the next, a semicolon is missing.
            Kind::Identifier => {
                !self.token_at(end).starts_line || self.kind_at(end + 1) != Kind::Dot
            }
            Kind::Dot | Kind::ColonColon => false,
            _ => primitive(self.peek(0)).is_some(),
        })
    }

    pub(super) fn at_lambda(&self) -> bool {
        let last = match self.peek(0) {
            _ if self.label_depth == Some(self.depth) => None,
            Kind::Identifier => Some(self.position),
            Kind::OpenParen => self.closer(self.position),
            _ => None,
        };
        last.is_some_and(|last| self.kind_at(last + 1) == Kind::Arrow)
    }

    /// `(a) - b` subtracts, but `(int) - b` casts (JLS 15.16).
    pub(super) fn at_cast(&self) -> bool {
        use Kind::*;
        if !self.at(OpenParen) {
            return false;
        }
        let mut end = self.past_type(self.position + 1);
        while let Some(and) = end.filter(|&end| self.kind_at(end) == And) {
            end = self.past_type(and + 1);
        }
        let Some(end) = end.filter(|&end| self.kind_at(end) == CloseParen) else { return false };
        let next = self.kind_at(end + 1);
        primitive(self.kind_at(end - 1)).is_some()
            || primitive(next).is_some()
            || matches!(next, Identifier | Literal | OpenParen | Bang | Tilde)
            || matches!(next, This | Super | New | Switch | Void)
    }

    /// Whether a type starts this expression: any in a class literal, and before `::` one that
    /// could not be a name.
    pub(super) fn at_type_operand(&self) -> bool {
        self.past_type(self.position).is_some_and(|end| match self.kind_at(end) {
            Kind::Dot => self.kind_at(end + 1) == Kind::Class,
            Kind::ColonColon => self.kind_at(end - 1) != Kind::Identifier,
            _ => false,
        })
    }

    pub(super) fn at_pattern(&self) -> bool {
        let next = self.past_type(self.position).map(|end| self.kind_at(end));
        self.at(Kind::Final) || matches!(next, Some(Kind::Identifier | Kind::OpenParen))
    }

    /// Whether a method's result, name and `(` come next.
    pub(super) fn at_method(&self) -> bool {
        self.past_type(self.position).is_some_and(|end| {
            (self.kind_at(end), self.kind_at(end + 1)) == (Kind::Identifier, Kind::OpenParen)
                && self.at_body_after(end + 1)
        })
    }

    /// Whether a method's body follows the parentheses that open at `index`.
    pub(super) fn at_body_after(&self, index: usize) -> bool {
        let next = self.closer(index).map(|closer| self.kind_at(closer + 1));
        matches!(next, Some(Kind::OpenBrace | Kind::Throws))
    }

    /// `yield` is a keyword unless it is used as a variable.
    pub(super) fn at_yield(&self) -> bool {
        use Kind::*;
        self.at_word("yield")
            && match self.peek(1) {
                PlusPlus | MinusMinus => self.peek(2) != Semicolon,
                OpenParen => self.peek(2) != CloseParen || self.peek(3) == Arrow,
                Identifier | Literal | Plus | Minus | Bang | Tilde => true,
                This | Super | New | Switch | Void | Semicolon => true,
                next => primitive(next).is_some(),
            }
    }
}
