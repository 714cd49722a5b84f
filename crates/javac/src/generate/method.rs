//! The code of one method: its parameters, its body, and what a constructor does unasked.

use heaplab_classfile::opcode::Opcode::*;
use rustc_hash::FxHashMap;

use super::bootstrap::Bootstraps;
use super::code::{Code, LIMIT, Reference};
use super::descriptor::Speller;
use super::dynamic::{DESERIALIZE, LambdaSite};
use super::exception::statements;
use super::frame::Kind;
use super::lines::{Lines, last};
use super::pattern::AccessorCalls;
use super::statement::Enclosure;
use crate::Span;
use crate::context::Context;
use crate::lower::{Body, Build, CLASS_INITIALIZER, Nest, since};
use crate::model::{Class, Field, Flags, Local, Method};
use crate::problem::{Complaint, complaint};
use crate::typed::{ConstructorCall, MethodDeclaration, StatementKind};
use crate::types::Type;

pub struct Generator<'g, 'a, 'c> {
    pub cx: &'a Context<'c>,
    pub nest: &'g mut Nest<'a, 'c>,
    pub spell: &'g Speller<'a, 'c>,
    pub lines: &'g Lines<'g>,
    pub bootstraps: &'g mut Bootstraps<'c>,
    pub serializable: &'g mut Vec<LambdaSite<'c>>,
    pub code: Code<'g, 'c>,
    pub method: Method<'c>,
    pub class: Class<'c>,
    pub slots: FxHashMap<Local<'c>, usize>,
    /// The statements around the current one that a jump must know of, from the outside in.
    pub enclosures: Vec<Enclosure<'c>>,
    pub accessor_calls: Option<AccessorCalls<'c>>,
    /// Whether generation stopped short, at a limit of Heaplab's own.
    pub has_given_up: bool,
}

impl<'a, 'c> Generator<'_, 'a, 'c> {
    pub fn method(&mut self, declaration: &MethodDeclaration<'c>) {
        self.cx.refuel();
        self.parameters(declaration);
        match declaration.body {
            None => self.record_method(),
            Some(_)
                if self.method.name == DESERIALIZE
                    && self.method.flags.contains(Flags::SYNTHETIC) =>
            {
                self.deserialize(declaration.parameters[0].local);
            }
            Some(body) => self.body(body),
        }
        self.code.end_scope(0);
    }

    fn parameters(&mut self, declaration: &MethodDeclaration<'c>) {
        let (cx, class, build) = (self.cx, self.class, self.build(self.method.span));
        let mut locals: Vec<_> =
            declaration.parameters.iter().map(|parameter| parameter.local).collect();
        let mut hidden = &[][..];
        if self.method.is_constructor() {
            locals.splice(..0, self.nest.class(class).outer);
            if class.flags.contains(Flags::ENUM) {
                locals.splice(..0, build.locals(None, &[cx.string(), Type::INT]).iter().copied());
            }
            hidden = self.nest.captures(class);
        }
        if !self.method.flags.is_static() {
            let is_early = self.method.is_constructor() && cx.superclass(class).is_some();
            let kind = if is_early { Kind::UninitializedThis } else { self.kind(class.erased()) };
            self.code.declare(kind, Some(build.local("this", cx.this_type(class))));
        }
        let named =
            locals.iter().map(|&it| (it, is_named(it))).chain(hidden.iter().map(|&it| (it, false)));
        for ((local, is_named), ty) in named.zip(self.nest.parameters(self.method)) {
            let slot = self.code.declare(self.kind(ty), is_named.then_some(local));
            self.slots.insert(local, slot);
        }
        (0..self.code.next_slot()).for_each(|slot| self.code.mark_assigned(slot));
        self.code.frames.last_locals = self.code.frame_locals();
    }

    fn body(&mut self, body: Body<'c>) {
        let statements = statements(&body);
        let calls_super = statements
            .iter()
            .any(|it| matches!(it.kind, StatementKind::ConstructorCall(call) if call.is_super));
        if calls_super {
            self.mark(body.span.start);
            self.store_copies();
        }
        let first = self.code.next_slot();
        statements.iter().for_each(|statement| self.statement(statement));
        if !self.code.is_reachable() {
            return;
        }
        if self.lines.ends_with_brace(body.span) || self.method.name == CLASS_INITIALIZER {
            self.mark(last(body.span));
        } else if let Some(block) =
            self.nest.class(self.class).instance_initializers.last().filter(|_| calls_super)
        {
            self.mark(last(block.span));
        }
        if self.cx.signature(self.method).result == Type::Void {
            self.code.simple(Return, 0, None);
        } else {
            // Flow analysis has proved that control never gets here, but the verifier cannot.
            self.code.end_scope(first);
            let here = self.code.enter();
            let forever = self.code.goto();
            self.code.land_at(forever, here);
        }
    }

    /// They are stored before `super(…)`, since that may call a method that needs them.
    fn store_copies(&mut self) {
        let outer = self.nest.class(self.class).outer;
        let is_flexible = self.cx.targets(since::FLEXIBLE_CONSTRUCTORS);
        let mut locals = self.nest.captures(self.class).to_vec();
        locals.splice(if is_flexible { locals.len()..locals.len() } else { 0..0 }, outer);
        for local in locals {
            let field = self.nest.copies.get(&(self.class, local)).copied();
            let is_checked = is_flexible && Some(local) == outer;
            if field.is_some() {
                self.code.load(0);
            } else if !is_checked {
                continue;
            }
            self.load_local(local);
            if is_checked {
                self.check_null();
            }
            match field {
                Some(field) => self.code.access_field(Putfield, self.own_field(field)),
                None => self.code.pop(),
            }
        }
    }

    pub fn constructor_call(&mut self, call: &ConstructorCall<'c>) {
        let (class, owner) = (self.class, call.invocation.method.owner);
        self.code.load(0);
        if class.flags.contains(Flags::ENUM) {
            self.code.load(1);
            self.code.load(2);
        }
        let constructor = self.constructor_arguments(call.outer, call.invocation);
        self.catch_accessor_failures();
        self.mark(call.invocation.span.start);
        self.code.invoke(Invokespecial, constructor);
        self.code.initialize_this(self.spell.class(class));

        if !self.cx.targets(since::FLEXIBLE_CONSTRUCTORS) {
            self.nest.captures(class).iter().for_each(|local| _ = self.slots.remove(local));
        }
        if owner != class {
            // The initializers see none of the constructor's variables.
            let slots = std::mem::take(&mut self.slots);
            self.nest.class(class).instance_initializers.iter().for_each(|it| self.statement(it));
            self.slots = slots;
        }
    }

    /// A variable of the code around this class is read from the field that has its copy.
    pub fn load_local(&mut self, local: Local<'c>) {
        if let Some(&slot) = self.slots.get(local) {
            return self.code.load(slot);
        }
        let mut instances = std::iter::successors(Some(self.class), |class| class.outer_instance);
        if let Some(field) =
            instances.find_map(|class| self.nest.copies.get(&(class, local)).copied())
        {
            self.load_this(field.owner);
            self.code.access_field(Getfield, self.own_field(field));
        }
    }

    /// Follows `this$0` outwards as far as the instance of `class`.
    pub fn load_this(&mut self, class: Class<'c>) {
        let outer = self.nest.class(self.class).outer.filter(|_| class != self.class);
        let parameter =
            outer.and_then(|outer| self.slots.get(outer).copied()).zip(self.class.outer_instance);
        let (slot, mut reached) = parameter.unwrap_or((0, self.class));
        self.code.load(slot);
        while reached != class {
            let field = self
                .nest
                .class(reached)
                .outer
                .and_then(|outer| self.nest.copies.get(&(reached, outer)));
            let Some((&field, outer)) = field.zip(reached.outer_instance) else { return };
            self.code.access_field(Getfield, self.own_field(field));
            reached = outer;
        }
    }

    pub fn own_field(&self, field: Field<'c>) -> Reference<'c> {
        Reference::new(
            self.spell.class(field.owner),
            field.name,
            self.spell.descriptor(self.cx.field_type(field)),
        )
    }

    pub fn declare(&mut self, local: Local<'c>) -> usize {
        let slot =
            self.code.declare(self.kind(local.ty.get()), Some(local).filter(|it| is_named(it)));
        self.slots.insert(local, slot);
        slot
    }

    /// Gives the next instruction the line of this place in the source.
    pub fn mark(&mut self, offset: u32) {
        self.code.next_line = self.lines.line(offset);
    }

    pub fn build(&self, span: Span) -> Build<'a, 'c> {
        Build::at(self.cx, span.start)
    }

    /// The limit that the finished code exceeds, if any.
    pub fn excess(&self) -> Option<Complaint> {
        if self.code.bytes.len() > LIMIT {
            Some(complaint!("code_too_large"))
        } else if self.has_given_up {
            Some(complaint!("too_many_copies" | "code_too_large"))
        } else {
            (self.code.variables.max_locals.max(self.code.max_stack) > LIMIT)
                .then(|| complaint!("too_many_locals" | "code_too_large"))
        }
    }
}

fn is_named(local: Local) -> bool {
    !matches!(local.name, "" | "_")
}
