//! Verification by type inference (JVMS 4.10.2): follows every path, and merges the frames where
//! paths meet, until no frame changes.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use heaplab_classfile::opcode::Opcode::*;

use super::body::{Body, Placed};
use super::fault::{Fault, Verdict, require};
use super::frame::Frame;
use super::operands::local_access;
use super::step::falls_through;
use super::types::{Type, Types};

#[derive(Clone, Default)]
struct State {
    frame: Frame,
    /// The subroutines that are running on every path here, by their first pc, each with the locals
    /// that it may have written. A caller keeps its own types for the other locals.
    subroutines: BTreeMap<u16, BTreeSet<usize>>,
}

impl State {
    /// The work of copying or merging all but the locals, which are shared.
    fn weight(&self) -> usize {
        let written = self.subroutines.values().map(|it| 16 + 2 * it.len());
        1 + self.frame.stack.len() + written.sum::<usize>()
    }

    fn note_writes(
        &mut self,
        locals: impl IntoIterator<Item = usize>,
        types: &mut Types,
    ) -> Verdict {
        for local in locals {
            types.spend(self.subroutines.len())?;
            self.subroutines.values_mut().for_each(|it| it.extend([local]));
        }
        Ok(())
    }
}

/// The calls of one subroutine that have been reached, and its one `ret`.
#[derive(Default)]
struct Subroutine {
    /// The pc of each `jsr`, and the pc after it.
    calls: BTreeSet<(usize, usize)>,
    ret: Option<usize>,
}

struct Inference<'b, 't, 'a> {
    body: &'b mut Body<'t, 'a>,
    /// What is known before each instruction that has been reached, by pc.
    states: Vec<Option<State>>,
    changed: BTreeSet<usize>,
    subroutines: BTreeMap<u16, Subroutine>,
}

pub fn infer(body: &mut Body) -> Verdict {
    let instructions = body.open()?;
    instructions.iter().try_for_each(|placed| check_statically(body, placed))?;
    let first = State { frame: body.frame.clone(), ..State::default() };
    let states = vec![None; body.code.code.0.len()];
    let mut inference =
        Inference { body, states, changed: BTreeSet::new(), subroutines: BTreeMap::new() };
    inference.flow(0, &first)?;
    // Sweeping forwards lets the paths into a loop meet before it is followed again.
    let mut pc = 0;
    while let Some(&next) = inference.changed.range(pc..).next().or(inference.changed.first()) {
        pc = next;
        inference.changed.remove(&pc);
        inference.visit(&instructions[instructions.partition_point(|it| it.pc < pc)])?;
    }
    Ok(())
}

/// Even an instruction that no path reaches must make sense.
fn check_statically(body: &mut Body, placed: &Placed) -> Verdict {
    body.pc = placed.pc;
    body.check_operands(&placed.instruction)?;
    let lands = placed.targets().into_iter().all(|it| body.starts_instruction(it));
    let is_switch = matches!(placed.instruction.opcode, Tableswitch | Lookupswitch);
    let words = if is_switch {
        "Illegal default target in switch"
    } else {
        "Illegal target of jump or branch"
    };
    require(lands, "", words)?;
    let Some((opcode, index)) = local_access(&placed.instruction) else { return Ok(()) };
    let last = index.saturating_add(matches!(opcode, Lload | Dload | Lstore | Dstore).into());
    require(last < body.code.max_locals, "", "Illegal local variable number")
}

impl Inference<'_, '_, '_> {
    fn visit(&mut self, placed: &Placed) -> Verdict {
        let mut state = self.state(placed.pc)?;
        self.body.pc = placed.pc;
        self.throw(&state)?;
        match (placed.instruction.opcode, local_access(&placed.instruction)) {
            (Jsr | JsrW, _) => return self.call(placed, state),
            (Ret, Some((_, local))) => return self.come_back(local, &state),
            _ => {}
        }
        let was_uninitialized = state.frame.is_this_uninitialized;
        self.body.frame = state.frame;
        self.body.step(&placed.instruction)?;
        state.frame = std::mem::take(&mut self.body.frame);
        state.note_writes(std::mem::take(&mut self.body.written), self.body.types)?;
        // A constructor that throws may have done any part of its work.
        if placed.instruction.opcode == Invokespecial {
            let frame = Frame { is_this_uninitialized: was_uninitialized, ..state.frame.clone() };
            self.throw(&State { frame, subroutines: state.subroutines.clone() })?;
        }
        if falls_through(placed.instruction.opcode) {
            self.flow(placed.next, &state)?;
        }
        for target in placed.targets().into_iter().map(|it| it as usize) {
            self.flow(target, &state)?;
        }
        Ok(())
    }

    fn state(&mut self, pc: usize) -> Verdict<State> {
        let state = self.states[pc].clone().unwrap_or_default();
        self.body.types.spend(state.weight())?;
        Ok(state)
    }

    /// Objects from one `new` have one type, so an old one must not meet the next. Merging keeps
    /// them apart in a loop, but the locals that a subroutine leaves alone are not merged.
    fn forget_new_objects(&mut self, frame: &mut Frame) -> Verdict {
        self.body.types.spend(frame.size())?;
        let is_new = |it: &Type| matches!(it, Type::Uninitialized(_));
        if frame.types().any(|it| is_new(&it)) {
            let slots = Rc::make_mut(&mut frame.locals).iter_mut().chain(&mut frame.stack);
            slots.filter(|it| is_new(it)).for_each(|it| *it = Type::Top);
        }
        Ok(())
    }

    fn throw(&mut self, state: &State) -> Verdict {
        for (pc, frame) in self.body.throws(&state.frame)? {
            require(self.body.code.max_stack > 0, "", "Stack size too large")?;
            self.flow(pc, &State { frame, subroutines: state.subroutines.clone() })?;
        }
        Ok(())
    }

    fn call(&mut self, placed: &Placed, mut state: State) -> Verdict {
        let entry = placed.targets()[0] as u16;
        let is_fresh = state.subroutines.insert(entry, BTreeSet::new()).is_none();
        require(is_fresh, "", "Recursive call to jsr entry")?;
        self.forget_new_objects(&mut state.frame)?;
        state.frame.stack.push(Type::ReturnAddress(entry));
        let fits = state.frame.stack.len() <= self.body.code.max_stack.into();
        require(fits, "", "Stack size too large")?;
        let subroutine = self.subroutines.entry(entry).or_default();
        subroutine.calls.insert((placed.pc, placed.next));
        // What follows this call depends on this frame, even if the subroutine's frames stay.
        self.changed.extend(subroutine.ret);
        self.flow(entry.into(), &state)
    }

    fn come_back(&mut self, local: u16, state: &State) -> Verdict {
        let Type::ReturnAddress(entry) = state.frame.local(local.into()) else {
            return Err(Fault::plain(if usize::from(local) < state.frame.locals.len() {
                format!("Register {local} contains wrong type")
            } else {
                format!("Accessing value from uninitialized register {local}")
            }));
        };

        let subroutine = self.subroutines.entry(entry).or_default();
        let is_only = *subroutine.ret.get_or_insert(self.body.pc) == self.body.pc;
        require(is_only, "", "Multiple returns to single jsr")?;
        let written = state.subroutines.get(&entry);
        let written = written.ok_or_else(|| Fault::plain("Illegal return from subroutine"))?;
        for (call, next) in subroutine.calls.clone() {
            let mut after = self.state(call)?;
            let length = after.frame.locals.len().max(state.frame.locals.len());
            self.body.types.spend(length)?;
            let source = |at| if written.contains(&at) { &state.frame } else { &after.frame };
            let locals = Rc::new((0..length).map(|at| source(at).local(at)).collect());
            after.frame = Frame { locals, ..state.frame.clone() };
            self.forget_new_objects(&mut after.frame)?;
            after.note_writes(written.iter().copied(), self.body.types)?;
            self.flow(next, &after)?;
        }
        Ok(())
    }

    /// Merges a state into what is known at `pc`.
    fn flow(&mut self, pc: usize, new: &State) -> Verdict {
        let known = self.states.get_mut(pc);
        let known = known.ok_or_else(|| Fault::plain("Falling off the end of the code"))?;
        self.body.types.spend(new.weight())?;
        let has_changed = match known {
            Some(old) => {
                self.body.types.spend(old.weight())?;
                merge_frames(self.body.types, &mut old.frame, &new.frame)?
                    | merge_subroutines(old, new)
            }
            None => {
                *known = Some(new.clone());
                true
            }
        };
        self.changed.extend(has_changed.then_some(pc));
        Ok(())
    }
}

/// Says whether `old` changed.
fn merge_frames(types: &mut Types, old: &mut Frame, new: &Frame) -> Verdict<bool> {
    let (height, new_height) = (old.stack.len(), new.stack.len());
    if height != new_height {
        let values = |it: &Frame| it.stack.iter().filter(|it| !it.is_second_half()).count();
        let (old, new) = (values(old), values(new));
        require(old != new, "", "Mismatched stack types")?;
        return Err(Fault::plain(format!("Inconsistent stack height {new} != {old}")));
    }
    let mut has_changed = new.is_this_uninitialized && !old.is_this_uninitialized;
    old.is_this_uninitialized |= new.is_this_uninitialized;
    for (slot, &other) in old.stack.iter_mut().zip(&new.stack) {
        let merged = types.merge(*slot, other)?;
        require(merged != Type::Top || *slot == other, "", "Mismatched stack types")?;
        has_changed |= std::mem::replace(slot, merged) != merged;
    }
    if !Rc::ptr_eq(&old.locals, &new.locals) {
        types.spend(old.locals.len())?;
        let pairs = old.locals.iter().zip(new.locals.iter());
        let merged: Vec<_> = pairs.map(|(&a, &b)| types.merge(a, b)).collect::<Verdict<_>>()?;
        has_changed |= merged != *old.locals;
        if merged == *new.locals {
            old.locals = new.locals.clone();
        } else if merged != *old.locals {
            old.locals = Rc::new(merged);
        }
    }
    Ok(has_changed)
}

/// Says whether `old` changed.
fn merge_subroutines(old: &mut State, new: &State) -> bool {
    let mut has_changed = false;
    old.subroutines.retain(|entry, written| {
        let (before, more) = (written.len(), new.subroutines.get(entry));
        written.extend(more.into_iter().flatten());
        has_changed |= more.is_none() || written.len() > before;
        more.is_some()
    });
    has_changed
}
