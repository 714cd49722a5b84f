//! Finding a field, and the rules on when it may be read and written (JLS 8.3 and 15.11).

use super::Value;
use super::name::{Qualifier, Usage};
use crate::Span;
use crate::enter::{Env, Place, Returns};
use crate::model::{Field, Flags};
use crate::problem::complaint;
use crate::tree::{self, Id, Name};
use crate::typed::{ExpressionKind, FieldAccess, Receiver};
use crate::types::Type;
type Syntax = Id<tree::Expression>;

impl<'c> Env<'c> {
    /// The nearest field of this name, whether or not it may be used here.
    pub(super) fn find_field(&self, site: Type<'c>, name: Name) -> Option<Field<'c>> {
        let (cx, text) = (self.cx, self.text(name));
        let mut all = cx.classes_of(site).iter().filter_map(|class| cx.members(class).field(text));
        let first = all.next()?;
        let mut rivals: Vec<_> = all.filter(|it| !cx.is_subclass(first.owner, it.owner)).collect();
        if rivals.is_empty() {
            return Some(first);
        }
        rivals.insert(0, first);
        let is_hidden = |field: Field<'c>| {
            rivals.iter().any(|&it| it != field && cx.is_subclass(it.owner, field.owner))
        };
        let mut visible = rivals
            .iter()
            .copied()
            .filter(|&it| !is_hidden(it) && self.can_access(it.flags, it.owner, Some(site)));
        let one = visible.next().unwrap_or(first);
        if let Some(other) = visible.next() {
            self.report(
                name.span,
                complaint!("ambiguous_name", name = text, one = one.owner, other = other.owner),
            );
        }
        Some(one)
    }

    /// `None` if there is no such field.
    pub(super) fn select_field(
        &self,
        qualifier: Qualifier<'c>,
        target: Syntax,
        name: Name,
        usage: Usage,
        span: Span,
    ) -> Option<Value<'c>> {
        let site = self.site(qualifier, name.span);
        match (site, qualifier) {
            (Type::Error, _) => return Some(self.broken(span)),
            (Type::Array(_), Qualifier::Value(array)) if self.text(name) == "length" => {
                return Some(match usage {
                    Usage::Read => self.node(ExpressionKind::ArrayLength(array), Type::INT, span),
                    _ => self.error(name.span, complaint!("assigns_final", name = "length")),
                });
            }
            _ => {}
        }
        let field = self.find_field(site, name)?;
        if !self.can_access(field.flags, field.owner, qualifier.access_site()) {
            self.report_access(name.span, &field.name, field.flags, field.owner);
        } else if matches!(qualifier, Qualifier::Type(_)) && !field.flags.is_static() {
            self.report(
                name.span,
                complaint!("needs_instance", name = field.name, class = field.owner),
            );
        }
        self.check_enum_initializer_use(field, name.span);
        let is_simple = matches!(self.tree().expressions[target], tree::Expression::This(None));
        Some(self.field(
            FieldAccess { receiver: qualifier.receiver(), site, field, is_simple },
            usage,
            span,
        ))
    }

    pub(super) fn field(&self, access: FieldAccess<'c>, usage: Usage, span: Span) -> Value<'c> {
        let (cx, field) = (self.cx, access.field);
        let ty = self.as_used(cx.field_type_in(access.site, field), usage);
        if usage != Usage::Read {
            if field.flags.contains(Flags::FINAL)
                && !(access.is_simple && self.may_initialize(field))
            {
                self.report(span, complaint!("assigns_final", name = field.name));
            }
        } else if self.is_by_name(&access, span)
            && let Some(constant) = cx.constant_value(field)
        {
            return self.constant(constant, ty, span);
        }
        self.node(ExpressionKind::Field(cx.alloc(access)), ty, span)
    }

    /// Whether it is written `name` or `Class.name`, as a constant expression must be.
    fn is_by_name(&self, access: &FieldAccess<'c>, span: Span) -> bool {
        match access.receiver {
            Receiver::None => true,
            Receiver::Value(this) => this.span == span,
            Receiver::Super(_) => false,
        }
    }

    /// Whether this is a place that may give a blank final field its value.
    fn may_initialize(&self, field: Field<'c>) -> bool {
        let is_initializing = match self.place {
            Place::Field(_) | Place::Initializer => true,
            Place::Method(method) => {
                method.is_constructor()
                    && method
                        .syntax
                        .is_some_and(|it| !matches!(it.kind, tree::MethodKind::CompactConstructor))
            }
            Place::Header | Place::Declarations => false,
        };
        is_initializing
            && self.class == Some(field.owner)
            && self.is_static == field.flags.is_static()
            && self.returns != Returns::FromLambda
            && field.syntax.is_some_and(|it| it.initializer.is_none())
    }

    /// From JDK 25 on, a constructor may set its own fields before it calls `super(…)`.
    pub(super) fn may_store_early(&self, field: Field<'c>) -> bool {
        self.is_early && self.cx.options.jdk >= 25 && self.may_initialize(field)
    }

    /// An initializer may not read, by its simple name, a field that comes later (JLS 8.3.3).
    pub(super) fn check_initializer_use(&self, field: Field<'c>, usage: Usage, span: Span) {
        if matches!(self.place, Place::Field(_) | Place::Initializer)
            && self.class == Some(field.owner)
            && self.is_static == field.flags.is_static()
            && usage != Usage::Write
        {
            if self.place == Place::Field(field) {
                self.report(span, complaint!("self_reference", name = field.name));
            } else if span.start < field.span.start {
                self.report(span, complaint!("forward_reference", name = field.name));
            }
        }
        self.check_enum_initializer_use(field, span);
    }

    /// An enum's constants are made before its other static fields are set (JLS 8.9.2).
    fn check_enum_initializer_use(&self, field: Field<'c>, span: Span) {
        let is_constructing = match self.place {
            Place::Field(_) | Place::Initializer => !self.is_static,
            Place::Method(method) => method.is_constructor(),
            Place::Header | Place::Declarations => false,
        };
        if field.owner.is_enum()
            && is_constructing
            && field.flags.is_static()
            && self.class.is_some_and(|class| self.cx.is_subclass(class, field.owner))
            && self.cx.constant_value(field).is_none()
        {
            self.report(span, complaint!("enum_static", name = field.name));
        }
    }
}
