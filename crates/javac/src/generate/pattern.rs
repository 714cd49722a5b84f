//! Patterns, after `instanceof` and in a switch (JLS 14.30).

use heaplab_classfile::opcode::Opcode::*;

use super::bootstrap::{Argument, Bootstrap};
use super::code::Reference;
use super::condition::Condition;
use super::exception::THROWABLE;
use super::frame::{Kind, State};
use super::jump::Jumps;
use super::method::Generator;
use super::switch::{Keys, MATCH_EXCEPTION};
use crate::lower::{Body, Value, since};
use crate::model::{Constant, Local};
use crate::typed::*;
use crate::types::Type;

const TYPE_SWITCH: Bootstrap = Bootstrap {
    class: "java/lang/runtime/SwitchBootstraps",
    name: "typeSwitch",
    parameters: "[Ljava/lang/Object;",
};
const ENUM_SWITCH: Bootstrap = Bootstrap { name: "enumSwitch", ..TYPE_SWITCH };

/// The calls of record accessors in the current statement's patterns, and what holds at them all.
pub struct AccessorCalls<'c> {
    ranges: Vec<(usize, usize)>,
    state: State<'c>,
}

impl<'c> Generator<'_, '_, 'c> {
    /// A statement's pattern variables get their slots before it starts. Those that later
    /// statements use keep them until the block ends.
    pub fn with_bindings(&mut self, statement: Body<'c>) {
        let mut locals = Vec::new();
        match statement.kind {
            StatementKind::Switch(switch) => {
                bindings(Node::Expression(switch.selector), &mut locals)
            }
            _ => {
                Node::Statement(statement).for_each_child(&mut |child| bindings(child, &mut locals))
            }
        }
        let can_introduce = statement.span.start < statement.span.end;
        let is_used_later = |it: &&mut Local<'c>| {
            can_introduce
                && self.nest.last_uses.get(**it).is_some_and(|&at| at >= statement.span.end)
        };
        let lasting: Vec<_> = locals.extract_if(.., |it| is_used_later(&it)).collect();
        lasting.into_iter().for_each(|local| _ = self.declare(local));
        let first = locals.into_iter().map(|local| self.declare(local)).min();
        let outer_calls = self.accessor_calls.take();
        self.plain_statement(statement);
        first.into_iter().for_each(|first| self.code.end_scope(first));
        self.catch_accessor_failures();
        self.accessor_calls = outer_calls;
    }

    /// `operand instanceof pattern`.
    pub fn matches(&mut self, operand: Value<'c>, pattern: &Pattern<'c>) -> Condition<'c> {
        let first = self.code.next_slot();
        let subject = if matches!(operand.kind, ExpressionKind::Local(_)) {
            operand
        } else {
            self.keep(operand)
        };
        let mut failures = self.test_type(subject, pattern);
        failures.extend(self.bind(subject, pattern));
        self.code.end_scope(first);
        Condition::unless(failures)
    }

    fn test_type(&mut self, subject: Value<'c>, pattern: &Pattern<'c>) -> Jumps<'c> {
        self.evaluate(subject);
        self.code.with_class(Instanceof, self.spell.name(pattern.ty), 1, Kind::Int);
        self.code.branch(Ifeq)
    }

    /// The subject is known to be of the pattern's type. Returns the jumps for a component that
    /// does not match.
    fn bind(&mut self, subject: Value<'c>, pattern: &Pattern<'c>) -> Jumps<'c> {
        let (build, first) = (self.build(pattern.span), self.code.next_slot());
        let mut failures = Jumps::new();
        match pattern.kind {
            PatternKind::Binding(local) => {
                self.value(subject, local.ty.get());
                self.code.store(self.slots[local]);
            }
            PatternKind::Record(components) => {
                let record = self.temporary(build.cast(subject, pattern.ty));
                for component in components {
                    let local = build.local("", component.ty);
                    let slot = self.declare(local);
                    let (start, call) = (
                        self.code.pc(),
                        build.call(
                            Some(record),
                            component.accessor.expect("no code is made after an error"),
                            &[],
                        ),
                    );
                    let erased = self.evaluate(call);
                    self.note_accessor_call(start);
                    self.convert(call, erased, component.ty);
                    self.code.store(slot);
                    if !component.pattern.is_unconditional {
                        failures.extend(self.test_type(build.read(local), component.pattern));
                    }
                    failures.extend(self.bind(build.read(local), component.pattern));
                    self.code.end_scope(slot);
                }
            }
        }
        self.code.end_scope(first);
        failures
    }

    fn note_accessor_call(&mut self, start: usize) {
        if self.cx.targets(since::PATTERN_SWITCH) && self.code.is_reachable() {
            let (end, state) = (self.code.pc(), self.code.snapshot());
            let calls = self
                .accessor_calls
                .get_or_insert_with(|| AccessorCalls { ranges: Vec::new(), state: state.clone() });
            calls.ranges.push((start, end));
            calls.state.join(&state);
        }
    }

    /// Whatever an accessor throws is wrapped in a `MatchException` (JLS 14.30.2).
    pub fn catch_accessor_failures(&mut self) {
        let Some(AccessorCalls { ranges, state }) = self.accessor_calls.take() else { return };
        let onwards = self.code.goto();
        let handler = self.code.enter_handler(&state, Kind::Object(THROWABLE));
        ranges
            .into_iter()
            .for_each(|(start, end)| self.code.protect(start, end, handler, Some(THROWABLE)));
        let cause = self.code.stash(Kind::Object(THROWABLE));
        self.code.allocate(MATCH_EXCEPTION.class);
        self.code.load(cause);
        self.code
            .invoke(Invokevirtual, Reference::new(THROWABLE, "toString", "()Ljava/lang/String;"));
        self.code.load(cause);
        self.code.construct(MATCH_EXCEPTION);
        self.code.simple(Athrow, 1, None);
        self.code.end_scope(cause);
        self.code.land(onwards);
    }

    /// A switch with patterns or `null` among its labels. It closes the open enclosure.
    pub fn pattern_switch(&mut self, switch: &Switch<'c>) -> Jumps<'c> {
        let (cx, build) = (self.cx, self.build(switch.selector.span));
        let labels = || switch.cases.iter().flat_map(|case| case.labels).map(|&(label, _)| label);
        let local = build.local("", cx.boxed(switch.selector.ty));
        let slot = self.declare(local);
        self.value(switch.selector, local.ty.get());
        if !labels().any(|label| matches!(label, Label::Null)) {
            self.check_null();
        }
        self.code.store(slot);
        let is_enum = cx.erasure(local.ty.get()).class().is_some_and(|class| class.is_enum());
        match cx.targets(since::PATTERN_SWITCH)
            && (is_enum || !labels().any(|it| matches!(it, Label::Enum(_))))
        {
            true => self.switch_by_bootstrap(switch, build.read(local), is_enum),
            false => self.switch_by_tests(switch, build.read(local)),
        }
    }

    /// The call site gives the first label from some position on that fits the subject. When a
    /// guard then fails, it is asked again from the next.
    fn switch_by_bootstrap(
        &mut self,
        switch: &Switch<'c>,
        subject: Value<'c>,
        is_enum: bool,
    ) -> Jumps<'c> {
        let build = self.build(subject.span);
        let mut arguments = Vec::new();
        let mut key = |case: &Case<'c>, label| {
            arguments.push(match label {
                Label::Default => return None,
                Label::Null => return Some(-1),
                Label::Constant(Constant::Int(value)) => Argument::Int(value),
                Label::Constant(Constant::String(units)) => Argument::String(units),
                Label::Constant(_) => unreachable!("a label has no other type"),
                Label::Enum(constant) => {
                    Argument::String(self.cx.collect(constant.name.encode_utf16()))
                }
                Label::Pattern(pattern) => Argument::Class(self.spell.name(pattern.ty)),
            });
            Some(arguments.len() as i32 - 1).filter(|_| !is_catch_all(case, label))
        };
        let keys: Vec<Keys> = switch
            .cases
            .iter()
            .map(|case| case.labels.iter().map(|it| key(case, it.0)).collect())
            .collect();

        let restart = self.temporary(build.int(0));
        let start = self.code.enter();
        self.evaluate(subject);
        self.evaluate(restart);
        let bootstrap = if is_enum { ENUM_SWITCH } else { TYPE_SWITCH };
        let ty = if is_enum || self.cx.targets(since::TYPED_SELECTOR) {
            subject.ty
        } else {
            self.cx.object()
        };
        self.invoke_dynamic(
            bootstrap,
            &arguments,
            bootstrap.name,
            self.spell.method_descriptor(&[ty, Type::INT], Type::INT),
        );
        self.dispatch_cases(&keys, true, &mut |this, index| {
            let condition = this.enter_case(&switch.cases[index], subject, false);
            if !condition.is_known(true) {
                let matched = this.require(condition.negated());
                this.effect(build.assignment(
                    restart,
                    build.int(keys[index].iter().flatten().max().map_or(0, |last| last + 1)),
                ));
                let again = this.code.goto();
                this.code.land_at(again, start);
                this.code.land(matched);
            }
            this.case_body(switch, index);
        })
    }

    /// Tries the cases one after another, and the default last wherever it is written.
    fn switch_by_tests(&mut self, switch: &Switch<'c>, subject: Value<'c>) -> Jumps<'c> {
        let state = self.code.snapshot();
        let (mut to_next, mut default) = (self.code.goto(), None);
        for (index, case) in switch.cases.iter().enumerate() {
            if case.labels.iter().any(|(label, _)| matches!(label, Label::Default)) {
                if index + 1 == switch.cases.len() {
                    self.code.land(std::mem::take(&mut to_next));
                } else {
                    default = Some(self.code.enter_with(&state));
                }
            } else {
                let fallen = self.code.goto();
                self.code.land(to_next);
                let condition = self.enter_case(case, subject, true);
                to_next = self.require(condition);
                self.code.land(fallen);
            }
            self.case_body(switch, index);
        }
        let mut exits = self.close();
        exits.breaks.extend(self.code.goto());
        match default {
            Some(default) => self.code.land_at(to_next, default),
            None => {
                self.code.land(to_next);
                self.no_match();
            }
        }
        self.code.land(exits.breaks);
        exits.continues
    }

    /// Binds the case's variables and tests its guard.
    fn enter_case(
        &mut self,
        case: &Case<'c>,
        subject: Value<'c>,
        must_test: bool,
    ) -> Condition<'c> {
        let mut locals = Vec::new();
        for (label, _) in case.labels {
            if let Label::Pattern(pattern) = label {
                bindings(Node::Pattern(pattern), &mut locals);
            }
        }
        case.guard.into_iter().for_each(|guard| bindings(Node::Expression(guard), &mut locals));
        locals.into_iter().for_each(|local| _ = self.declare(local));

        let is_pattern = |(label, _): &(Label, _)| matches!(label, Label::Pattern(_));
        let (mut matched, mut failures) = (Jumps::new(), Jumps::new());
        if must_test || case.labels.iter().any(is_pattern) {
            self.mark(case.span.start);
            for (index, &(label, _)) in case.labels.iter().enumerate() {
                if index > 0 {
                    matched.extend(self.code.goto());
                    self.code.land(failures);
                }
                failures = self.test_label(label, subject, must_test || case.labels.len() > 1);
            }
        }
        self.code.land(matched);
        let mut condition =
            case.guard.map_or(Condition::unless(Jumps::new()), |guard| self.condition(guard));
        condition.when_false.extend(failures);
        condition
    }

    fn test_label(&mut self, label: Label<'c>, subject: Value<'c>, must_test: bool) -> Jumps<'c> {
        let build = self.build(subject.span);
        let equals = |value| {
            let arguments = [build.as_object(subject), build.as_object(value)];
            build.library(None, ("java/util/Objects", "equals"), &arguments, Type::BOOLEAN)
        };
        match label {
            Label::Default => Jumps::new(),
            Label::Null => self.test(build.equal(subject, build.null())),
            Label::Enum(constant) => self.test(build.equal(subject, build.select(None, constant))),
            Label::Constant(constant) => {
                let is_string = matches!(constant, Constant::String(_));
                let ty = self
                    .cx
                    .unboxed(subject.ty)
                    .filter(|_| !is_string)
                    .map_or(self.cx.string(), Type::Primitive);
                self.test(equals(build.expression(ExpressionKind::Constant(constant), ty)))
            }
            Label::Pattern(pattern) => {
                let mut failures =
                    if must_test { self.test_type(subject, pattern) } else { Jumps::new() };
                failures.extend(self.bind(subject, pattern));
                failures
            }
        }
    }
}

fn is_catch_all(case: &Case, label: Label) -> bool {
    let is_unguarded =
        case.guard.is_none_or(|guard| guard.constant() == Some(Constant::Boolean(true)));
    is_unguarded && matches!(label, Label::Pattern(pattern) if pattern.is_unconditional)
}

/// Collects the variables of the patterns in an expression, but not of statements inside it.
fn bindings<'c>(node: Node<'c>, locals: &mut Vec<Local<'c>>) {
    match node {
        Node::Pattern(&Pattern { kind: PatternKind::Binding(local), .. }) => locals.push(local),
        Node::Expression(&Expression { kind: ExpressionKind::Switch(switch), .. }) => {
            bindings(Node::Expression(switch.selector), locals);
        }
        Node::Expression(_) | Node::Pattern(_) => {
            node.for_each_child(&mut |child| bindings(child, locals))
        }
        Node::Class(_) | Node::Member(_) | Node::Statement(_) => {}
    }
}
