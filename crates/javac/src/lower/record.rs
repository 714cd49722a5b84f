//! A record's `toString`, `hashCode` and `equals`, written out for a JDK that has no records.

use super::{Build, Value};
use crate::model::{Field, Method};
use crate::tree::{Binary, Primitive};
use crate::typed::{ExpressionKind, MethodDeclaration};
use crate::types::Type;

impl<'c> Build<'_, 'c> {
    pub(super) fn record_method(self, method: Method<'c>) -> &'c MethodDeclaration<'c> {
        let (cx, class) = (self.cx, method.owner);
        let components = cx.members(class).components();
        let own = |field| self.select(Some(self.this(class)), field);
        let other = (method.name == "equals").then(|| self.local("o", cx.object()));
        let value = if let Some(other) = other.map(|it| self.read(it)) {
            let is_same_class = self.expression(
                ExpressionKind::InstanceOf(other, cx.alloc(class.erased())),
                Type::BOOLEAN,
            );
            let tests = components.map(|it| {
                self.same(own(it), self.select(Some(self.cast(other, class.erased())), it))
            });
            self.and(&Vec::from_iter([is_same_class].into_iter().chain(tests)))
        } else if method.name == "hashCode" {
            let steps = components.flat_map(|it| {
                [(Binary::Multiply, self.int(31)), (Binary::Add, self.hash(own(it)))]
            });
            self.expression(
                ExpressionKind::Arithmetic { first: self.int(0), steps: cx.collect(steps) },
                Type::INT,
            )
        } else {
            let labelled = |(index, field): (usize, Field<'c>)| {
                [
                    self.string(&format!("{}{}=", if index == 0 { "" } else { ", " }, field.name)),
                    own(field),
                ]
            };
            let start = self.string(&format!("{}[", class.name));
            let parts = [start]
                .into_iter()
                .chain(components.enumerate().flat_map(labelled))
                .chain([self.string("]")]);
            self.expression(ExpressionKind::Concatenation(cx.collect(parts)), cx.string())
        };
        self.define(method, other.as_slice(), self.returning(value, value.ty))
    }

    fn same(self, one: Value<'c>, other: Value<'c>) -> Value<'c> {
        match one.ty.primitive() {
            Some(floating @ (Primitive::Float | Primitive::Double)) => self.equal(
                self.library(None, (floating.box_name(), "compare"), &[one, other], Type::INT),
                self.int(0),
            ),
            Some(_) => self.equal(one, other),
            None => self.library(
                None,
                ("java/util/Objects", "equals"),
                &[one, other].map(|it| self.as_object(it)),
                Type::BOOLEAN,
            ),
        }
    }

    fn hash(self, value: Value<'c>) -> Value<'c> {
        match value.ty.primitive() {
            Some(primitive) => {
                self.library(None, (primitive.box_name(), "hashCode"), &[value], Type::INT)
            }
            None => self.library(
                None,
                ("java/util/Objects", "hashCode"),
                &[self.as_object(value)],
                Type::INT,
            ),
        }
    }
}
