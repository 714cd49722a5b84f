//! `switch`, as a statement and as an expression. The JVM can switch only on an `int`.

use heaplab_classfile::opcode::Opcode::*;
use rustc_hash::FxHashMap;

use super::code::Reference;
use super::condition::{Condition, Test};
use super::frame::Kind;
use super::jump::Jumps;
use super::lines::{end, last};
use super::method::Generator;
use super::statement::Exits;
use crate::Span;
use crate::lower::{Build, Value, since, string_hash};
use crate::model::Constant;
use crate::typed::{
    Case, Expression, ExpressionKind, Label, Node, Statement, StatementKind, Switch, Target,
};
use crate::types::Type;

pub const MATCH_EXCEPTION: Reference = Reference::new(
    "java/lang/MatchException",
    "<init>",
    "(Ljava/lang/String;Ljava/lang/Throwable;)V",
);

/// How a switch expression hands over its value.
#[derive(Clone, Copy)]
pub struct Yielding<'c> {
    ty: Type<'c>,
    is_condition: bool,
    /// The slots that hold what was on the stack, from the top down.
    spilled: &'c [usize],
    /// The slot in which the value waits while a `finally` runs.
    result: Option<usize>,
}

/// The keys that lead to a case. `None` is the default.
pub type Keys = Vec<Option<i32>>;

impl<'c> Generator<'_, '_, 'c> {
    /// Leaves the value on the stack, unless it is wanted as a condition.
    pub fn switch_expression(
        &mut self,
        switch: &Switch<'c>,
        whole: Value<'c>,
        is_condition: bool,
    ) -> Condition<'c> {
        let first = self.code.next_slot();
        let (mut spilled, mut result) = (Vec::new(), None);
        // Catching an exception empties the stack, so what is on it must wait in variables.
        if has_handler(Node::Expression(whole)) {
            let stack = self.code.snapshot().stack;
            spilled.extend(stack.into_iter().rev().map(|kind| self.code.stash(kind)));
            result = (!is_condition).then(|| self.code.declare(self.kind(whole.ty), None));
        }
        let yielding =
            Yielding { ty: whole.ty, is_condition, spilled: self.cx.slice(&spilled), result };
        let when_false = self.switch(switch, Some(yielding), whole.span);
        self.code.end_scope(first);

        if is_condition { Condition::unless(when_false) } else { Condition::new(Test::Known(true)) }
    }

    /// `yield value`.
    pub fn give(&mut self, target: Target, value: Value<'c>) {
        let Some(Yielding { ty, is_condition, spilled, result }) = self.exits(target).1.yielding
        else {
            return;
        };
        let line = self.code.next_line;
        let jump = |this: &mut Self| {
            spilled.iter().rev().chain(&result).for_each(|&slot| this.code.load(slot));
            if !is_condition {
                this.code.widen_top(this.kind(ty));
            }
            this.code.goto()
        };
        let mut when_false = Jumps::new();
        if is_condition {
            when_false = self.test(value);
        } else {
            self.value(value, ty);
            result.into_iter().for_each(|slot| self.code.store(slot));
        }
        self.code.next_line = line;
        self.leave(target, &jump, |exits| &mut exits.breaks);
        self.code.land(when_false);
        self.leave(target, &jump, |exits| &mut exits.continues);
    }

    /// Returns the jumps that yield false, if it is a condition.
    pub fn switch(
        &mut self,
        switch: &Switch<'c>,
        yielding: Option<Yielding<'c>>,
        span: Span,
    ) -> Jumps<'c> {
        let first = self.code.next_slot();
        self.open(switch.target, yielding);
        let when_false = if self.cx.is_enhanced(switch) {
            self.pattern_switch(switch)
        } else {
            let keys = self.selector(switch);
            let is_exhaustive = yielding.is_some();
            self.dispatch_cases(&keys, is_exhaustive, &mut |this, index| {
                this.case_body(switch, index)
            })
        };
        if yielding.is_some() {
            self.mark(last(span));
        }
        self.code.end_scope(first);
        when_false
    }

    /// Pushes the `int` to switch on, and returns the keys of each case.
    fn selector(&mut self, switch: &Switch<'c>) -> Vec<Keys> {
        let (mut strings, mut enum_keys) = (Vec::new(), FxHashMap::default());
        let selector = self.nest.enum_switch(switch).map_or(switch.selector, |(selector, keys)| {
            enum_keys = keys;
            selector
        });
        let mut position = -1;
        let mut key = |&(label, _): &(Label<'c>, Span)| {
            position += 1;
            match label {
                Label::Constant(Constant::Int(key)) => Some(key),
                Label::Constant(Constant::String(text)) => {
                    strings.push((text, position));
                    Some(position)
                }
                Label::Enum(constant) => enum_keys.get(constant).copied(),
                _ => None,
            }
        };
        let keys =
            switch.cases.iter().map(|case| case.labels.iter().map(&mut key).collect()).collect();
        if self.cx.erasure(selector.ty) == self.cx.string() {
            self.string_position(selector, &strings);
        } else {
            self.value(selector, Type::INT);
        }
        keys
    }

    /// Pushes the position of the label that equals the string, or -1, by a switch on its hash.
    pub fn string_position(&mut self, selector: Value<'c>, labels: &[(&'c [u16], i32)]) {
        let (mut groups, mut keys, mut by_hash) =
            (Vec::<Vec<_>>::new(), Vec::new(), FxHashMap::default());
        for &(text, position) in labels {
            let hash = string_hash(text.iter().copied());
            let group = *by_hash.entry(hash).or_insert_with(|| {
                keys.push(vec![Some(hash)]);
                groups.push(Vec::new());
                groups.len() - 1
            });
            groups[group].push((text, position));
        }
        let (cx, build) = (self.cx, self.build(selector.span));
        let (string, position) = (self.temporary(selector), self.temporary(build.int(-1)));
        let ask = |name, arguments, ty| {
            build.library(Some(string), ("java/lang/String", name), arguments, ty)
        };
        self.evaluate(ask("hashCode", &[], Type::INT));
        let target = Target(cx.fresh_id());
        self.open(target, None);
        self.dispatch_cases(&keys, false, &mut |this, index| {
            let mut to_end = Jumps::new();
            for &(text, found) in groups[index].iter().rev() {
                let label =
                    build.expression(ExpressionKind::Constant(Constant::String(text)), cx.string());
                let to_next =
                    this.test(ask("equals", cx.slice(&[build.as_object(label)]), Type::BOOLEAN));
                this.effect(build.assignment(position, build.int(found)));
                to_end.extend(this.code.goto());
                this.code.land(to_next);
            }
            this.code.land(to_end);
            this.statement(build.statement(StatementKind::Break(target)));
        });
        self.evaluate(position);
    }

    /// Switches on the `int` on the stack, generates each case, and closes the open enclosure.
    pub fn dispatch_cases(
        &mut self,
        keys: &[Keys],
        is_exhaustive: bool,
        case: &mut dyn FnMut(&mut Self, usize),
    ) -> Jumps<'c> {
        if keys.is_empty() && !is_exhaustive {
            self.code.pop();
            return self.close().continues;
        }
        let Some(pc) = self.code.switch(&Vec::from_iter(keys.iter().flatten().flatten().copied()))
        else {
            return self.close().continues;
        };
        let state = self.code.snapshot();
        let (mut targets, mut default) = (Vec::new(), None);
        if is_exhaustive && !keys.iter().flatten().any(Option::is_none) {
            default = Some(self.code.enter_with(&state));
            self.no_match();
        }
        for (index, keys) in keys.iter().enumerate() {
            let start = self.code.enter_with(&state);
            targets.extend(keys.iter().flatten().map(|&key| (key, start)));
            default = default.or(keys.contains(&None).then_some(start));
            case(self, index);
        }
        let Exits { breaks, continues, .. } = self.close();
        self.code.land(breaks);
        let default = default.unwrap_or_else(|| self.code.enter_with(&state));
        self.code.fill_switch(pc, &targets, default);
        continues
    }

    pub fn case_body(&mut self, switch: &Switch<'c>, index: usize) {
        let Case { body, is_rule, .. } = switch.cases[index];
        body.iter().for_each(|statement| self.statement(statement));
        if let Some(statement) = body.last().filter(|_| is_rule) {
            let build = Build::at(self.cx, end(statement));
            self.statement(build.statement(StatementKind::Break(switch.target)));
        }
    }

    /// A switch that covered everything may meet something new, if another class has changed since.
    pub fn no_match(&mut self) {
        let older = Reference::new("java/lang/IncompatibleClassChangeError", "<init>", "()V");
        let constructor =
            if self.cx.targets(since::PATTERN_SWITCH) { MATCH_EXCEPTION } else { older };
        self.code.allocate(constructor.class);
        if constructor != older {
            (0..2).for_each(|_| self.code.simple(AconstNull, 0, Some(Kind::Null)));
        }
        self.code.construct(constructor);
        self.code.simple(Athrow, 1, None);
    }
}

fn has_handler(node: Node) -> bool {
    match node {
        Node::Statement(Statement {
            kind: StatementKind::Try(_) | StatementKind::Synchronized { .. },
            ..
        }) => true,
        Node::Class(_) | Node::Expression(Expression { kind: ExpressionKind::Lambda(_), .. }) => {
            false
        }
        _ => {
            let mut found = false;
            node.for_each_child(&mut |child| found = found || has_handler(child));
            found
        }
    }
}
