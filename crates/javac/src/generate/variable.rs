//! The slots of a method's local variables. They are given out like a stack, so a slot is used again
//! once its block ends, and until then it keeps alive whatever it last held.

use std::ops::Range;

use heaplab_classfile::instruction::Operands;
use heaplab_classfile::opcode::Opcode::{self, *};

use super::code::{Code, nth};
use super::frame::{Kind, State};
use crate::model::Local;

#[derive(Default)]
pub struct Variables<'c> {
    /// By slot, up to the first free one.
    slots: Vec<Option<Variable<'c>>>,
    declared: usize,
    pub max_locals: usize,
    /// Each stretch of code over which a named variable has a value, with its slot.
    pub ranges: Vec<(Local<'c>, usize, Range<usize>)>,
}

#[derive(Clone, Copy)]
struct Variable<'c> {
    kind: Kind<'c>,
    name: Option<Local<'c>>,
    /// How many were declared before it.
    number: usize,
    /// The pc from which it has had a value, if it has one.
    since: Option<usize>,
}

impl<'c> Code<'_, 'c> {
    pub fn next_slot(&self) -> usize {
        self.variables.slots.len()
    }

    pub fn declare(&mut self, kind: Kind<'c>, name: Option<Local<'c>>) -> usize {
        self.land_arriving();
        let (slot, variables) = (self.next_slot(), &mut self.variables);
        variables.slots.push(Some(Variable {
            kind,
            name,
            number: variables.declared,
            since: None,
        }));
        variables.slots.resize(slot + kind.width(), None);
        variables.max_locals = variables.max_locals.max(variables.slots.len());
        variables.declared += 1;
        self.state.declared = variables.declared;
        self.state.assigned.grow(variables.slots.len());
        slot
    }

    /// Moves the top of the stack into a new variable.
    pub fn stash(&mut self, kind: Kind<'c>) -> usize {
        let slot = self.declare(kind, None);
        self.store(slot);
        slot
    }

    /// Passes over every slot that has been used so far.
    pub fn skip_used_slots(&mut self) {
        self.variables.slots.resize(self.variables.max_locals, None);
    }

    /// Frees the slots from `first` on.
    pub fn end_scope(&mut self, first: usize) {
        let ended = self.variables.slots.split_off(first.min(self.next_slot()));
        for (slot, variable) in (first..).zip(ended) {
            if let Some(variable) = variable.filter(|it| it.since.is_some()) {
                self.pc();
                self.close_range(slot, variable);
            }
        }
        self.forget_from(first);
    }

    fn forget_from(&mut self, slot: usize) {
        self.state.assigned.remove_range(slot.min(self.state.assigned.len())..);
    }

    fn close_range(&mut self, slot: usize, variable: Variable<'c>) {
        let range =
            variable.since.map(|start| start..self.bytes.len()).filter(|range| !range.is_empty());
        self.variables
            .ranges
            .extend(variable.name.zip(range).map(|(name, range)| (name, slot, range)));
    }

    pub fn mark_assigned(&mut self, slot: usize) {
        if let Some(Some(variable)) =
            self.variables.slots.get_mut(slot).filter(|_| self.falls_through)
        {
            variable.since.get_or_insert(self.bytes.len());
            self.state.assigned.grow_and_insert(slot);
        }
    }

    /// Goes on from the state in which control arrives here.
    pub fn resume(&mut self, state: State<'c>) {
        let old = std::mem::replace(&mut self.state, state);
        let was_declared =
            |it: &Option<Variable>| it.is_some_and(|it| it.number < self.state.declared);
        self.forget_from(
            self.variables.slots.iter().rposition(was_declared).map_or(0, |slot| slot + 1),
        );
        (self.falls_through, self.state.declared) = (true, self.variables.declared);
        for slot in Vec::from_iter(old.assigned.symmetric_difference(&self.state.assigned)) {
            match self.variables.slots.get_mut(slot) {
                Some(Some(variable)) if old.assigned.contains(slot) => {
                    let ended = *variable;
                    variable.since = None;
                    self.close_range(slot, ended);
                }
                _ => self.mark_assigned(slot),
            }
        }
    }

    /// Once `super(…)` has returned, `this` is an object like any other.
    pub fn initialize_this(&mut self, class: &'c str) {
        if let Some(Some(this)) = self.variables.slots.first_mut() {
            this.kind = Kind::Object(class);
        }
    }

    /// As a frame lists them: a `long` or a `double` once, and nothing past the last in use.
    pub fn frame_locals(&self) -> Vec<Kind<'c>> {
        let (mut locals, mut next) = (Vec::new(), 0);
        for slot in self.state.assigned.ones() {
            locals.resize(locals.len() + slot - next, Kind::Top);
            locals.push(self.kind_in(slot));
            next = slot + self.kind_in(slot).width();
        }
        locals
    }

    fn kind_in(&self, slot: usize) -> Kind<'c> {
        self.variables
            .slots
            .get(slot)
            .copied()
            .flatten()
            .map_or(Kind::Top, |variable| variable.kind)
    }

    pub fn load(&mut self, slot: usize) {
        self.access([Iload, Iload0], slot, 0, Some(self.kind_in(slot)));
    }

    pub fn store(&mut self, slot: usize) {
        self.access([Istore, Istore0], slot, 1, None);
        self.mark_assigned(slot);
    }

    fn access(
        &mut self,
        [general, short]: [Opcode; 2],
        slot: usize,
        pops: usize,
        push: Option<Kind<'c>>,
    ) {
        let rank = self.kind_in(slot).rank();
        match slot {
            0..4 => self.emit(nth(short, 4 * rank + slot), Operands::None, pops, push),
            _ => self.emit(
                nth(general, rank),
                Operands::Local { index: slot as u16, wide: false },
                pops,
                push,
            ),
        };
    }

    pub fn increment(&mut self, slot: usize, amount: i16) {
        self.emit(Iinc, Operands::Increment { index: slot as u16, amount, wide: false }, 0, None);
    }
}
