//! `instanceof`, patterns, and where their variables are in scope (JLS 6.3.1, 14.30 and 15.20.2).

use super::Value;
use crate::Span;
use crate::enter::Env;
use crate::model::{Local, LocalKind};
use crate::problem::complaint;
use crate::tree::{self, Id, Unary};
use crate::typed::{Component, ExpressionKind, Pattern, PatternKind};
use crate::types::Type;

/// The pattern variables that have matched whenever the condition has this outcome.
pub fn bindings(condition: Value<'_>, outcome: bool) -> Vec<Local<'_>> {
    match (condition.kind, outcome) {
        (ExpressionKind::Matches(_, pattern), true) => pattern_bindings(pattern),
        (ExpressionKind::Unary(Unary::Not, operand), _) => bindings(operand, !outcome),
        (ExpressionKind::And(all), true) | (ExpressionKind::Or(all), false) => {
            all.iter().flat_map(|operand| bindings(operand, outcome)).collect()
        }
        _ => Vec::new(),
    }
}

pub fn pattern_bindings<'c>(pattern: &Pattern<'c>) -> Vec<Local<'c>> {
    match pattern.kind {
        PatternKind::Binding(local) => vec![local],
        PatternKind::Record(components) => {
            components.iter().flat_map(|it| pattern_bindings(it.pattern)).collect()
        }
    }
}

impl<'c> Env<'c> {
    /// Where the condition is known to have had this outcome.
    pub(super) fn knowing(&self, condition: Value<'c>, outcome: bool) -> Self {
        let mut env = *self;
        env.bind(&bindings(condition, outcome));
        env
    }

    pub(super) fn instance_of(
        &self,
        operand: Id<tree::Expression>,
        ty: Id<tree::Type>,
        span: Span,
    ) -> Value<'c> {
        let (operand, ty) = (self.tested(operand), self.resolve_type(ty));
        self.check_test(operand.ty, ty, span);
        self.node(ExpressionKind::InstanceOf(operand, self.cx.alloc(ty)), Type::BOOLEAN, span)
    }

    pub(super) fn matches(
        &self,
        operand: Id<tree::Expression>,
        pattern: Id<tree::Pattern>,
        span: Span,
    ) -> Value<'c> {
        let operand = self.tested(operand);
        let pattern = self.pattern(pattern, operand.ty);
        { *self }.bind(&pattern_bindings(pattern));
        self.node(ExpressionKind::Matches(operand, pattern), Type::BOOLEAN, span)
    }

    fn tested(&self, id: Id<tree::Expression>) -> Value<'c> {
        match self.value(id) {
            value if value.ty.is_primitive() => {
                self.error(value.span, complaint!("object_expected", found = value.ty))
            }
            value => value,
        }
    }

    fn check_test(&self, known: Type<'c>, tested: Type<'c>, span: Span) {
        if known.is_error() || tested.is_error() || self.is_broken(known) || self.is_broken(tested)
        {
        } else if tested.is_primitive() || known.is_primitive() {
            self.report(span, complaint!("primitive_test", found = known, wanted = tested));
        } else if !self.cx.is_castable(known, tested) {
            self.report(span, complaint!("never_instance", found = known, wanted = tested));
        } else if !self.cx.is_checked_cast(known, tested) {
            self.report(span, complaint!("erased_test", wanted = tested));
        }
    }

    /// A pattern for a value of type `known`.
    pub(super) fn pattern(&self, id: Id<tree::Pattern>, known: Type<'c>) -> &'c Pattern<'c> {
        self.nested_pattern(id, known, false)
    }

    fn nested_pattern(
        &self,
        id: Id<tree::Pattern>,
        known: Type<'c>,
        is_component: bool,
    ) -> &'c Pattern<'c> {
        let (cx, span) = (self.cx, self.tree().patterns.span(id));
        let (kind, ty) = match &self.tree().patterns[id] {
            &tree::Pattern::Type(variable) => {
                let ty = self.declared_type(variable).unwrap_or_else(|| match is_component {
                    true => known,
                    false => self.type_error(span, complaint!("var_here")),
                });
                (PatternKind::Binding({ *self }.declare(variable, ty, LocalKind::Pattern)), ty)
            }
            tree::Pattern::Record(ty, patterns) => self.record_pattern(*ty, patterns, known, span),
        };
        if !is_component || ty != known {
            self.check_test(known, ty, span);
        }
        let is_unconditional = matches!(kind, PatternKind::Binding(_))
            && cx.is_subtype(cx.erasure(known), cx.erasure(ty));
        cx.alloc(Pattern { kind, ty, is_unconditional, span })
    }

    fn record_pattern(
        &self,
        id: Id<tree::Type>,
        patterns: &[Id<tree::Pattern>],
        known: Type<'c>,
        span: Span,
    ) -> (PatternKind<'c>, Type<'c>) {
        let (cx, mut ty) = (self.cx, self.resolve_type(id));
        let record = ty.class().filter(|class| class.is_record());
        let fields: Vec<_> =
            record.iter().flat_map(|class| cx.members(class).components()).collect();
        if ty != Type::Error && record.is_none() {
            ty = self.type_error(span, complaint!("not_record", found = ty));
        } else if ty != Type::Error && fields.len() != patterns.len() {
            ty = self
                .type_error(span, complaint!("component_count", name = ty, count = fields.len()));
        } else if let Some(class) = record.filter(|_| cx.is_raw(ty)) {
            ty = cx.parameterization_within(known, class).unwrap_or(ty);
        }
        let captured = cx.capture(ty);
        let mut components = Vec::new();
        for (index, &id) in patterns.iter().enumerate() {
            let field = fields.get(index).filter(|_| ty != Type::Error);
            let ty = field
                .map_or(Type::Error, |field| cx.project_upward(cx.field_type_in(captured, field)));
            let pattern = self.nested_pattern(id, ty, true);
            let mut accessors =
                field.iter().flat_map(|it| cx.members(it.owner).methods_named(it.name));
            let accessor = accessors.find(|it| cx.signature(it).parameters.is_empty()).copied();
            components.push(Component { accessor, ty, pattern });
        }
        (PatternKind::Record(cx.slice(&components)), ty)
    }
}
