//! Types, type arguments and type parameters (JLS 4).

use super::Parser;
use super::lookahead::primitive;
use crate::lexer::Kind;
use crate::problem::Fault;
use crate::tree::{Annotation, Id, Segment, Type, TypeParameter};

/// The JVM's limit, which also keeps a type shallow enough to recurse over.
const MAX_DIMENSIONS: usize = 255;

/// Whether `<>` may stand for type arguments.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Diamond {
    Allowed,
    Refused,
}

impl Parser<'_> {
    pub(super) fn ty(&mut self) -> Id<Type> {
        let element = self.element_type(Diamond::Refused);
        self.dimensions(element)
    }

    pub(super) fn type_or_void(&mut self) -> Id<Type> {
        let start = self.span();
        if self.eat(Kind::Void) { self.add_type(start, Type::Void) } else { self.ty() }
    }

    pub(super) fn local_type(&mut self) -> Id<Type> {
        let start = self.span();
        if self.peek(1) == Kind::Identifier && self.eat_word("var") {
            return self.add_type(start, Type::Inferred);
        }
        self.ty()
    }

    /// A type without its brackets.
    pub(super) fn element_type(&mut self, diamond: Diamond) -> Id<Type> {
        let annotations = self.annotations();
        let start = self.span();
        let node = if let Some(primitive) = primitive(self.peek(0)) {
            self.advance(1);
            Type::Primitive(primitive)
        } else if self.at(Kind::Identifier) {
            if self.at_word("var") && self.peek(1) != Kind::Dot {
                self.fault(start, Fault("syntax.var_here", "syntax.fix.write_type"));
            }
            let mut segments = vec![self.segment(diamond)];
            while self.next_segment(self.position).is_some() {
                self.advance(1);
                segments.push(self.segment(diamond));
            }
            Type::Named(segments)
        } else {
            self.expected("syntax.a_type");
            self.eat(Kind::Void);
            Type::Error
        };
        let ty = self.add_type(start, node);
        self.annotated(annotations, ty)
    }

    fn segment(&mut self, diamond: Diamond) -> Segment {
        let (annotations, name) = (self.annotations(), self.name());
        let arguments = self.at(Kind::Less).then(|| {
            if diamond == Diamond::Allowed && self.peek(1) == Kind::Greater {
                self.advance(2);
                return Vec::new();
            }
            self.type_arguments()
        });
        Segment { annotations, name, arguments }
    }

    fn annotated(&mut self, annotations: Vec<Id<Annotation>>, ty: Id<Type>) -> Id<Type> {
        let Some(&first) = annotations.first() else { return ty };
        self.add_type(self.tree.annotations.span(first), Type::Annotated(annotations, ty))
    }

    /// Wraps `ty` in an array for each `[]` that follows.
    pub(super) fn dimensions(&mut self, mut ty: Id<Type>) -> Id<Type> {
        while self.past_dimension(self.position).is_some() {
            let annotations = self.annotations();
            self.advance(2);
            ty = self.array_of(ty, annotations);
        }
        ty
    }

    pub(super) fn array_of(&mut self, ty: Id<Type>, annotations: Vec<Id<Annotation>>) -> Id<Type> {
        let start = self.tree.types.span(ty);
        if self.rank(ty) == MAX_DIMENSIONS {
            self.fault(self.since(start), Fault("syntax.dimensions", "syntax.fix.split"));
            return self.add_type(start, Type::Error);
        }
        let array = self.add_type(start, Type::Array(ty));
        self.annotated(annotations, array)
    }

    fn rank(&self, mut ty: Id<Type>) -> usize {
        let mut rank = 0;
        loop {
            match self.tree.types[ty] {
                Type::Array(component) => (ty, rank) = (component, rank + 1),
                Type::Annotated(_, inner) => ty = inner,
                _ => return rank,
            }
        }
    }

    /// Joins one type or more into an intersection or a union.
    pub(super) fn joined_types(
        &mut self,
        separator: Kind,
        join: fn(Vec<Id<Type>>) -> Type,
    ) -> Id<Type> {
        let start = self.span();
        match self.separated(separator, Self::ty) {
            types if types.len() == 1 => types[0],
            types => self.add_type(start, join(types)),
        }
    }

    pub(super) fn types_after(&mut self, keyword: Kind) -> Vec<Id<Type>> {
        if self.eat(keyword) { self.separated(Kind::Comma, Self::ty) } else { Vec::new() }
    }

    fn angled_list<T>(&mut self, item: fn(&mut Self) -> T) -> Vec<T> {
        if !self.at(Kind::Less) {
            return Vec::new();
        }
        self.enclosed(Kind::Less, Kind::Greater, |parser| parser.separated(Kind::Comma, item))
    }

    pub(super) fn type_arguments(&mut self) -> Vec<Id<Type>> {
        self.angled_list(Self::type_argument)
    }

    fn type_argument(&mut self) -> Id<Type> {
        if self.kind_at(self.past_annotations(self.position)) != Kind::Question {
            return self.ty();
        }
        let annotations = self.annotations();
        let start = self.span();
        self.advance(1);
        let node = if self.eat(Kind::Extends) {
            Type::WildcardExtends(self.ty())
        } else if self.eat(Kind::Super) {
            Type::WildcardSuper(self.ty())
        } else {
            Type::Wildcard
        };
        let wildcard = self.add_type(start, node);
        self.annotated(annotations, wildcard)
    }

    pub(super) fn type_parameters(&mut self) -> Vec<TypeParameter> {
        self.angled_list(|parser| {
            let (annotations, name) = (parser.annotations(), parser.name());
            let bounds = parser.eat(Kind::Extends).then(|| parser.separated(Kind::And, Self::ty));
            TypeParameter { annotations, name, bounds: bounds.unwrap_or_default() }
        })
    }
}
