//! The labels of one switch, taken together (JLS 14.11.1).

use rustc_hash::FxHashSet;

use crate::Span;
use crate::context::Context;
use crate::flow::can_all_complete_normally;
use crate::model::{Constant, Field};
use crate::problem::{Complaint, complaint};
use crate::typed::*;
use crate::types::Type;

/// Does nothing unless the node is a switch.
pub fn check<'c>(cx: &Context<'c>, file: usize, node: Node<'c>) {
    let report = |span, complaint| cx.report(file, span, complaint);
    let switch = match node {
        Node::Statement(&Statement { kind: StatementKind::Switch(switch), .. }) => switch,
        Node::Expression(&Expression { kind: ExpressionKind::Switch(switch), span, .. }) => {
            if !has_result(node, switch.target) {
                report(span.to(switch.selector.span), complaint!("switch_no_result"));
            }
            switch
        }
        _ => return,
    };
    let mut above = Above {
        cx,
        selector: cx.boxed(switch.selector.ty),
        values: FxHashSet::default(),
        patterns: Vec::new(),
        default: None,
    };
    for (index, case) in switch.cases.iter().enumerate() {
        let fault = combination(case).or_else(|| falling(cx, switch.cases, index));
        fault.into_iter().for_each(|(span, complaint)| report(span, complaint));
        for &(label, span) in case.labels {
            above.add(case, label).into_iter().for_each(|complaint| report(span, complaint));
        }
        if let Some(guard) = case.guard.filter(|it| it.constant() == Some(Constant::Boolean(false)))
        {
            report(guard.span, complaint!("switch_false_guard" | "switch_remove"));
        }
    }
}

fn has_result(switch: Node, target: Target) -> bool {
    let mut has_result = false;
    switch.for_each_descendant(&mut |node| {
        has_result |= matches!(node, Node::Statement(&Statement { kind: StatementKind::Yield(it, _), .. }) if it == target);
    });
    has_result
}

/// The first label that cannot share its `case` with the others.
fn combination(case: &Case) -> Option<(Span, Complaint)> {
    let (&(first, _), rest) = case.labels.split_first()?;
    let fault = |&(label, span): &(Label, Span)| match (first, label) {
        (Label::Null, Label::Default) if rest.len() == 1 => None,
        (Label::Constant(_) | Label::Enum(_), Label::Constant(_) | Label::Enum(_)) => None,
        (Label::Pattern(one), Label::Pattern(other)) => (has_bindings(one) || has_bindings(other))
            .then(|| (span, complaint!("switch_several_patterns"))),
        _ => Some((span, complaint!("switch_combination"))),
    };
    rest.iter().find_map(fault)
}

/// A pattern's variables have no values if control falls in from another case.
fn falling<'c>(cx: &Context<'c>, cases: &[Case<'c>], index: usize) -> Option<(Span, Complaint)> {
    let case = cases[index];
    let &(Label::Pattern(pattern), span) = case.labels.first()? else { return None };
    if case.is_rule || !has_bindings(pattern) {
        None
    } else if case.body.is_empty() {
        cases[index..]
            .iter()
            .any(|it| !it.body.is_empty())
            .then(|| (span, complaint!("switch_falls_out")))
    } else {
        let previous = cases[..index].last()?;
        can_all_complete_normally(cx, previous.body).then(|| (span, complaint!("switch_falls_in")))
    }
}

fn has_bindings(pattern: &Pattern) -> bool {
    match pattern.kind {
        PatternKind::Binding(local) => local.name != "_",
        PatternKind::Record(components) => components.iter().any(|it| has_bindings(it.pattern)),
    }
}

/// What a label that is no pattern matches.
#[derive(PartialEq, Eq, Hash)]
enum Value<'c> {
    Int(i32),
    String(&'c [u16]),
    Enum(Field<'c>),
    Null,
    /// A `default`, or a pattern that everything matches.
    Any,
}

/// The labels that have been passed.
struct Above<'a, 'c> {
    cx: &'a Context<'c>,
    /// Boxed.
    selector: Type<'c>,
    values: FxHashSet<Value<'c>>,
    /// Those without a guard.
    patterns: Vec<&'c Pattern<'c>>,
    default: Option<DefaultLabel>,
}

#[derive(Clone, Copy, PartialEq)]
enum DefaultLabel {
    Alone,
    WithNull,
}

impl<'c> Above<'_, 'c> {
    /// Says why the label can never be chosen, or may not stand here.
    fn add(&mut self, case: &Case<'c>, label: Label<'c>) -> Option<Complaint> {
        self.cx.refuel();
        let (value, dominator) = match label {
            Label::Constant(Constant::Int(value)) => {
                (Some(Value::Int(value)), self.covering(self.selector))
            }
            Label::Constant(Constant::String(text)) => {
                (Some(Value::String(text)), self.covering(self.cx.string()))
            }
            Label::Constant(_) => return None,
            Label::Enum(field) => (Some(Value::Enum(field)), self.covering(field.owner.erased())),
            Label::Null => (Some(Value::Null), None),
            Label::Default => (Some(Value::Any), None),
            Label::Pattern(pattern) if pattern.ty.is_error() || self.selector.is_error() => {
                return None;
            }
            Label::Pattern(pattern) => {
                let dominator =
                    self.patterns.iter().copied().find(|it| self.dominates(it, pattern));
                self.patterns.extend(case.is_unguarded().then_some(pattern));
                ((pattern.is_unconditional && case.is_unguarded()).then_some(Value::Any), dominator)
            }
        };
        let is_late = match label {
            Label::Null | Label::Pattern(_) => self.default.is_some(),
            _ => self.default == Some(DefaultLabel::WithNull),
        };
        if let Label::Default = label {
            self.default = Some(if case.labels.len() > 1 {
                DefaultLabel::WithNull
            } else {
                DefaultLabel::Alone
            });
        }
        let is_any = value == Some(Value::Any);
        if value.is_some_and(|value| !self.values.insert(value)) {
            Some(if is_any {
                complaint!("switch_two_defaults" | "switch_remove")
            } else {
                complaint!("switch_duplicate" | "switch_remove")
            })
        } else if is_late {
            // Moving the one label mends them all.
            self.default = None;
            Some(complaint!("switch_after_default"))
        } else {
            dominator.map(|pattern| complaint!("switch_dominated", ty = pattern.ty))
        }
    }

    /// A pattern above that matches every constant of this type.
    fn covering(&self, ty: Type<'c>) -> Option<&'c Pattern<'c>> {
        let covers = |it: &&Pattern<'c>| {
            matches!(it.kind, PatternKind::Binding(_)) && self.is_within(ty, it.ty)
        };
        self.patterns.iter().copied().find(covers)
    }

    /// Whether `earlier` matches all that `later` does (JLS 14.30.3).
    fn dominates(&self, earlier: &Pattern<'c>, later: &Pattern<'c>) -> bool {
        self.is_within(later.ty, earlier.ty)
            && match (earlier.kind, later.kind) {
                (PatternKind::Binding(_), _) => true,
                (PatternKind::Record(_), PatternKind::Binding(_)) => false,
                (PatternKind::Record(one), PatternKind::Record(other)) => one
                    .iter()
                    .zip(other)
                    .all(|(one, other)| self.dominates(one.pattern, other.pattern)),
            }
    }

    fn is_within(&self, sub: Type<'c>, sup: Type<'c>) -> bool {
        match (self.cx.erasure(sub), self.cx.erasure(sup)) {
            (Type::Error, _) | (_, Type::Error) => false,
            (Type::Class(sub), Type::Class(sup)) => self.cx.is_subclass(sub.class, sup.class),
            (sub, sup) => self.cx.is_subtype(sub, sup),
        }
    }
}
