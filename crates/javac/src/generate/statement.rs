//! Statements, and the jumps out of them.

use heaplab_classfile::opcode::Opcode::*;

use super::code::{Reference, nth};
use super::exception::Guard;
use super::frame::Kind;
use super::jump::Jumps;
use super::lines::{end, last};
use super::method::Generator;
use super::switch::Yielding;
use crate::lower::{Body, Build, Value, since};
use crate::model::Constant;
use crate::typed::{Branch, EnhancedFor, StatementKind, Target};
use crate::types::Type;

pub enum Enclosure<'c> {
    Target(Exits<'c>),
    Guard(Guard<'c>),
}

/// The jumps out of a statement that `break`, `continue` or `yield` can name.
pub struct Exits<'c> {
    pub target: Target,
    pub breaks: Jumps<'c>,
    /// In a switch expression that is a condition, these are the yields of false.
    pub continues: Jumps<'c>,
    pub yielding: Option<Yielding<'c>>,
}

type Part<'p, G, T = ()> = &'p dyn Fn(&mut G) -> T;

impl<'c> Generator<'_, '_, 'c> {
    pub fn statement(&mut self, statement: Body<'c>) {
        if let StatementKind::Variable(local, _) = statement.kind {
            // A later case of a switch can use a variable whose declaration is never reached.
            self.declare(local);
        }
        if self.code.is_reachable() {
            // Nested `finally` blocks are copied exponentially often, and need not add any code.
            let cx = self.cx;
            let is_done = cx.burn() && cx.deeper(|| self.with_bindings(statement)).is_some();
            self.has_given_up |= !is_done;
        }
    }

    pub fn plain_statement(&mut self, statement: Body<'c>) {
        use StatementKind::*;
        let (first, span) = (self.code.next_slot(), statement.span);
        self.mark(span.start);
        match statement.kind {
            Empty | Variable(_, None) => {}
            Class(_) => self.code.next_line = None,
            Block(statements) => {
                statements.iter().for_each(|statement| self.statement(statement));
                self.end_block(first, last(span));
            }
            Variable(local, Some(value)) => {
                if span.start < span.end {
                    self.mark(local.span.start);
                }
                self.value(value, local.ty.get());
                self.code.store(self.slots[local]);
            }
            Expression(value) => self.effect(value),
            ConstructorCall(call) => self.constructor_call(call),
            If { branches, otherwise } => self.branches(branches, otherwise),
            Labeled(target, body) => {
                let exits = self.within(target, None, &|this| this.statement(body));
                self.code.land(exits.breaks);
            }
            While { target, condition, body } => {
                let parenthesis = self.lines.operator_before(condition);
                self.repeat(
                    target,
                    &|this| this.loop_test(condition, parenthesis),
                    &|this| this.statement(body),
                    &|_| {},
                );
            }
            Do { target, body, condition } => {
                let start = self.code.enter();
                let exits = self.within(target, None, &|this| this.statement(body));
                self.code.land(exits.continues);
                self.mark(self.lines.operator_before(condition));
                let again = self.condition(condition).negated();
                let again = self.require(again);
                self.code.land_at(again, start);
                self.code.land(exits.breaks);
            }
            For(it) => {
                it.init.iter().for_each(|statement| self.statement(statement));
                let test = |this: &mut Self| {
                    it.condition
                        .map_or_else(Jumps::new, |it| this.loop_test(it, this.lines.position(it)))
                };
                let update = |this: &mut Self| it.update.iter().for_each(|it| this.statement(it));
                self.repeat(it.target, &test, &|this| this.statement(it.body), &update);
                self.code.end_scope(first);
            }
            EnhancedFor(it) => {
                match self.cx.erasure(it.iterable.ty).component() {
                    Some(component) => self.for_array(it, component, span.start),
                    None => self.for_iterable(it),
                }
                self.code.end_scope(first);
            }
            Switch(switch) => drop(self.switch(switch, None, span)),
            Break(target) => {
                self.leave(target, &|this| this.code.goto(), |exits| &mut exits.breaks)
            }
            Continue(target) => {
                self.leave(target, &|this| this.code.goto(), |exits| &mut exits.continues)
            }
            Yield(target, value) => {
                value.get().into_iter().for_each(|value| self.give(target, value))
            }
            Return(value) => self.exit(value.and_then(|slot| slot.get().copied())),
            Throw(exception) => {
                self.value(exception, exception.ty);

                self.code.simple(Athrow, 1, None);
            }
            Assert { condition, detail } => {
                let assertion = self.nest.assertion(self.class, span, condition, detail);
                self.plain_statement(assertion);
            }
            Synchronized { lock, body } => self.synchronized(lock, body),
            Try(it) => self.attempt(it, span),
        }
    }

    fn branches(&mut self, branches: &[Branch<'c>], mut otherwise: Option<Body<'c>>) {
        let mut to_end = Jumps::new();
        for &Branch { condition, body, span } in branches {
            match condition.constant() {
                Some(Constant::Boolean(false)) => self.code.next_line = None,
                Some(_) => {
                    otherwise = Some(body);
                    break;
                }
                None => {
                    self.mark(span.start);
                    let to_next = self.test(condition);
                    self.statement(body);
                    to_end.extend(self.code.goto());
                    self.code.land(to_next);
                }
            }
        }
        otherwise.into_iter().for_each(|body| self.statement(body));
        self.code.land(to_end);
    }

    fn loop_test(&mut self, condition: Value<'c>, position: u32) -> Jumps<'c> {
        self.mark(position);
        self.test(condition)
    }

    /// A loop with its test at the top. The test returns the jumps that end the loop.
    fn repeat(
        &mut self,
        target: Target,
        test: Part<Self, Jumps<'c>>,
        body: Part<Self>,
        update: Part<Self>,
    ) {
        let start = self.code.enter();
        let done = test(self);
        let exits = self.within(target, None, body);
        self.code.land(exits.continues);
        update(self);
        let again = self.code.goto();
        self.code.land_at(again, start);
        self.code.land(done);
        self.code.land(exits.breaks);
    }

    /// Keeps the array, its length and the index in hidden variables.
    fn for_array(&mut self, it: &EnhancedFor<'c>, component: Type<'c>, start: u32) {
        let array = self.code.next_slot();
        self.mark(self.lines.position(it.iterable));
        self.temporary(it.iterable);
        self.code.load(array);
        self.code.simple(Arraylength, 1, Some(Kind::Int));
        let length = self.code.stash(Kind::Int);
        self.code.int(0);
        let index = self.code.stash(Kind::Int);
        let test = |this: &mut Self| {
            this.code.load(index);
            this.code.load(length);
            this.code.branch(IfIcmpge)
        };
        let next = |this: &mut Self| {
            this.code.load(array);
            this.code.load(index);
            this.read_element(component);
            component
        };
        let update = |this: &mut Self| {
            this.mark(start);
            this.code.increment(index, 1);
        };
        self.repeat(it.target, &test, &|this| this.for_body(it, &next), &update);
    }

    fn for_iterable(&mut self, it: &EnhancedFor<'c>) {
        let (cx, build) = (self.cx, Build::at(self.cx, self.lines.position(it.iterable)));
        let ty = cx.known("java/util/Iterator").erased();
        self.mark(build.span.start);
        let iterator = self.code.next_slot();
        let mut methods = cx
            .classes_of(it.iterable.ty)
            .iter()
            .flat_map(|class| cx.members(class).methods_named("iterator"));
        let Some(method) = methods.find(|method| cx.signature(method).parameters.is_empty()) else {
            return;
        };
        self.temporary(build.cast(build.call(Some(it.iterable), method, &[]), ty));
        let ask = |this: &mut Self, name, descriptor| {
            this.mark(build.span.start);
            this.code.load(iterator);
            this.code.invoke(
                Invokeinterface,
                Reference { class: this.spell.name(ty), name, descriptor, is_interface: true },
            );
        };
        let test = |this: &mut Self| {
            ask(this, "hasNext", "()Z");
            this.code.branch(Ifeq)
        };
        let next = |this: &mut Self| {
            ask(this, "next", "()Ljava/lang/Object;");
            let is_unboxed = it.variable.ty.get().is_primitive();
            this.ensure(cx.object(), if is_unboxed { it.element } else { it.variable.ty.get() })
        };
        self.repeat(it.target, &test, &|this| this.for_body(it, &next), &|_| {});
    }

    /// `next` pushes the next element, and returns its erased type.
    fn for_body(&mut self, it: &EnhancedFor<'c>, next: Part<Self, Type<'c>>) {
        let slot = self.declare(it.variable);
        let erased = next(self);
        let build = self.build(it.iterable.span);
        self.convert(build.cast(it.iterable, it.element), erased, it.variable.ty.get());
        self.code.store(slot);
        self.statement(it.body);
        self.end_block(slot, end(it.body));
    }

    /// The closing brace gets a line number only if a variable's range ends there.
    pub fn end_block(&mut self, first_slot: usize, brace: u32) {
        self.mark(brace);
        self.code.end_scope(first_slot);
        self.code.next_line = None;
    }

    /// Generates a body, and returns the jumps in it that name `target`.
    pub fn within(
        &mut self,
        target: Target,
        yielding: Option<Yielding<'c>>,
        body: Part<Self>,
    ) -> Exits<'c> {
        self.open(target, yielding);
        body(self);
        self.close()
    }

    pub fn open(&mut self, target: Target, yielding: Option<Yielding<'c>>) {
        self.enclosures.push(Enclosure::Target(Exits {
            target,
            breaks: Jumps::new(),
            continues: Jumps::new(),
            yielding,
        }));
    }

    pub fn close(&mut self) -> Exits<'c> {
        let Some(Enclosure::Target(exits)) = self.enclosures.pop() else {
            unreachable!("enclosures nest")
        };
        exits
    }

    /// The exits of a statement, and how many enclosures are outside its body.
    pub fn exits(&mut self, target: Target) -> (usize, &mut Exits<'c>) {
        let found = self.enclosures.iter_mut().enumerate().rev().find_map(|(index, enclosure)| {
            match enclosure {
                Enclosure::Target(exits) if exits.target == target => Some((index + 1, exits)),
                _ => None,
            }
        });
        found.expect("a jump is inside its target")
    }

    /// Runs each `finally` on the way out to `target`, and then the jump.
    pub fn leave(
        &mut self,
        target: Target,
        jump: Part<Self, Jumps<'c>>,
        list: for<'e> fn(&'e mut Exits<'c>) -> &'e mut Jumps<'c>,
    ) {
        let (depth, line) = (self.exits(target).0, self.code.next_line);
        self.unwind(depth);
        if self.cx.targets(since::FINER_LINES) {
            self.code.next_line = line;
        }
        let jumps = jump(self);
        list(self.exits(target).1).extend(jumps);
        self.end_gaps(depth);
    }

    fn exit(&mut self, value: Option<Value<'c>>) {
        let (first, line) = (self.code.next_slot(), self.code.next_line);
        let ty = self.cx.signature(self.method).result;
        let kind = value.map(|_| self.kind(ty));
        value.into_iter().for_each(|value| self.value(value, ty));
        // The result waits in a variable while `finally` runs, so changing its source is too late.
        let saved = kind.filter(|_| self.has_finally()).map(|kind| self.code.stash(kind));
        self.unwind(0);
        self.code.next_line = line;
        saved.into_iter().for_each(|slot| self.code.load(slot));
        self.code.simple(
            kind.map_or(Return, |kind| nth(Ireturn, kind.rank())),
            kind.iter().len(),
            None,
        );
        self.end_gaps(0);
        self.code.end_scope(first);
    }
}
