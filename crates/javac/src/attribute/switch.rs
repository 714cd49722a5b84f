//! Switch blocks: the selector, and the type of each label (JLS 14.11.1).

use super::Value;
use super::pattern::pattern_bindings;
use crate::Span;
use crate::enter::{Env, JumpKind};
use crate::model::Flags;
use crate::problem::complaint;
use crate::tree::{self, CaseBody, CaseLabel, Id, Primitive};
use crate::typed::*;
use crate::types::Type;

impl<'c> Env<'c> {
    pub(super) fn switch(
        &self,
        syntax: &tree::Switch,
        kind: JumpKind<'c>,
        target: Target,
    ) -> &'c Switch<'c> {
        let (cx, mut selector) = (self.cx, self.value(syntax.selector));
        if selector.ty == Type::Null
            || (selector.ty.is_primitive() && !self.is_small_integer(selector.ty))
        {
            selector = self.error(selector.span, complaint!("switch_type", found = selector.ty));
        }
        let mut block = self.around(kind, target);
        let cases = cx.collect(syntax.cases.iter().map(|case| {
            let mut env = block;
            let labels = cx.collect(
                case.labels.iter().filter_map(|label| env.label(label, selector, case.span)),
            );
            for (label, _) in labels {
                if let Label::Pattern(pattern) = label {
                    env.bind(&pattern_bindings(pattern));
                }
            }
            let guard = case.guard.map(|id| env.condition(id));
            env = guard.map_or(env, |guard| env.knowing(guard, true));
            let (is_rule, body) = match &case.body {
                &CaseBody::Rule(id) => (true, cx.slice(&[env.body(id)])),
                CaseBody::Group(ids) => (false, env.statements(ids)),
            };
            // A variable of one group is in scope, though unassigned, in the groups after it.
            for statement in body {
                if let StatementKind::Variable(local, _) = statement.kind {
                    block.bind(&[local]);
                }
            }
            Case { labels, guard, is_rule, body, span: case.span }
        }));
        cx.alloc(Switch { target, selector, cases })
    }

    fn is_small_integer(&self, ty: Type<'c>) -> bool {
        self.cx.unboxed(ty).is_some_and(|it| it.widens_to(Primitive::Int))
    }

    fn label(
        &self,
        syntax: &CaseLabel,
        selector: Value<'c>,
        case: Span,
    ) -> Option<(Label<'c>, Span)> {
        Some(match *syntax {
            CaseLabel::Default => (Label::Default, case),
            CaseLabel::Pattern(id) => {
                let pattern = self.pattern(id, selector.ty);
                (Label::Pattern(pattern), pattern.span)
            }
            CaseLabel::Constant(id) => {
                (self.constant_label(id, selector.ty)?, self.tree().expressions.span(id))
            }
        })
    }

    fn constant_label(&self, id: Id<tree::Expression>, selector: Type<'c>) -> Option<Label<'c>> {
        let (cx, upper) = (self.cx, self.cx.upper(selector));
        if let tree::Expression::Name(name) = self.tree().expressions[id] {
            if selector == Type::Error {
                return None;
            } else if let Some(class) = upper.parts()[0].class().filter(|class| class.is_enum()) {
                let constant = cx
                    .members(class)
                    .field(self.text(name))
                    .filter(|it| it.flags.contains(Flags::ENUM));
                if constant.is_none()
                    && !self.report_library_gap(upper, self.text(name), None, name.span)
                {
                    self.report(
                        name.span,
                        complaint!("no_constant", name = self.text(name), class = class),
                    );
                }
                return constant.map(Label::Enum);
            }
        }
        let value = self.value(id);
        let complaint = match value.kind {
            _ if value.ty == Type::Error || selector == Type::Error => return None,
            _ if !cx.is_assignable_value(value, upper) => {
                complaint!("label_mismatch", found = value.ty, wanted = selector)
            }
            ExpressionKind::Null => return Some(Label::Null),
            ExpressionKind::Field(it) if it.field.flags.contains(Flags::ENUM) => {
                return Some(Label::Enum(it.field));
            }
            ExpressionKind::Constant(it)
                if upper == cx.string() || self.is_small_integer(upper) =>
            {
                return Some(Label::Constant(it));
            }
            ExpressionKind::Constant(_) => complaint!("switch_type", found = selector),
            _ => complaint!("label_not_constant"),
        };
        self.report(value.span, complaint);
        None
    }
}
