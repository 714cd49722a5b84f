//! Jumps, which are emitted before their targets are known and patched afterwards.

use heaplab_classfile::code::ExceptionHandler;
use heaplab_classfile::instruction::{Instruction, Operands};
use heaplab_classfile::opcode::Opcode::{self, *};
use heaplab_heap::sort::sort_by_key;

use super::code::{Code, nth};
use super::frame::{Kind, State};

pub struct Jump<'c> {
    pc: usize,
    pub state: State<'c>,
}

/// Jumps that will all go to the same place.
pub type Jumps<'c> = Vec<Jump<'c>>;

/// The branch that is taken when this one is not.
pub fn opposite(opcode: Opcode) -> Opcode {
    match opcode {
        Ifnull => Ifnonnull,
        Ifnonnull => Ifnull,
        _ => nth(Ifeq, usize::from(opcode as u8 - Ifeq as u8) ^ 1),
    }
}

impl<'c> Code<'_, 'c> {
    /// Jumps that were about to land on the `goto` go straight to where it goes.
    pub fn goto(&mut self) -> Jumps<'c> {
        let mut jumps = std::mem::take(&mut self.arriving);
        let opcode = if self.has_wide_jumps { GotoW } else { Goto };
        jumps.extend(self.jump(opcode, 0, 0));
        jumps
    }

    pub fn branch(&mut self, opcode: Opcode) -> Jumps<'c> {
        let pops = 1 + usize::from((IfIcmpeq as u8..=IfAcmpne as u8).contains(&(opcode as u8)));
        if !self.has_wide_jumps {
            return Vec::from_iter(self.jump(opcode, 0, pops));
        }
        // Only `goto` has a wide form, so the opposite branch hops over one.
        let hop = self.jump(opposite(opcode), 8, pops);
        let jumps = self.goto();
        (self.falls_through, self.needs_frame) = (hop.is_some(), true);
        jumps
    }

    fn jump(&mut self, opcode: Opcode, offset: i32, pops: usize) -> Option<Jump<'c>> {
        let pc = self.emit(opcode, Operands::Branch(offset), pops, None)?;
        self.is_pc_fixed = self.has_wide_jumps;
        Some(Jump { pc, state: self.state.clone() })
    }

    /// Sends the jumps to the next instruction.
    pub fn land(&mut self, jumps: Jumps<'c>) {
        self.arriving.extend(jumps);
    }

    pub fn land_arriving(&mut self) {
        let jumps = std::mem::take(&mut self.arriving);
        let mut state = None;
        let is_needless = |code: &Self, pc: usize| {
            !code.is_pc_fixed && pc + 3 == code.bytes.len() && code.bytes[pc] == Goto as u8
        };
        let needless = jumps.iter().map(|jump| jump.pc).find(|&pc| is_needless(self, pc));
        self.bytes.truncate(needless.unwrap_or(usize::MAX));
        for Jump { pc, state: arrival } in jumps {
            if Some(pc) != needless {
                self.patch(pc, self.bytes.len());
                (self.is_pc_fixed, self.needs_frame) = (true, true);
            }
            state
                .get_or_insert_with(|| {
                    if self.falls_through { self.state.clone() } else { arrival.clone() }
                })
                .join(&arrival);
        }
        state.into_iter().for_each(|state| self.resume(state));
    }

    /// Sends the jumps to an [entry](Self::enter) that has been passed.
    pub fn land_at(&mut self, jumps: Jumps<'c>, target: usize) {
        jumps.iter().for_each(|jump| self.patch(jump.pc, target));
        self.is_pc_fixed = true;
    }

    fn patch(&mut self, pc: usize, target: usize) {
        let offset = target as i32 - pc as i32;
        self.needs_wide_jumps |= i16::try_from(offset).is_err();
        let bytes = &offset.to_be_bytes()[if self.has_wide_jumps { 0 } else { 2 }..];
        self.bytes[pc + 1..][..bytes.len()].copy_from_slice(bytes);
    }

    /// Makes the next instruction a target for jumps that come later, and returns its pc.
    pub fn enter(&mut self) -> usize {
        self.needs_frame = true;
        self.pc()
    }

    /// Likewise where control arrives from a switch or an exception, in this state.
    pub fn enter_with(&mut self, state: &State<'c>) -> usize {
        let pc = self.enter();
        self.resume(state.clone());
        pc
    }

    pub fn enter_handler(&mut self, state: &State<'c>, exception: Kind<'c>) -> usize {
        let pc = self.enter_with(&State { stack: Vec::new(), ..state.clone() });
        self.push(exception);
        pc
    }

    pub fn snapshot(&mut self) -> State<'c> {
        self.land_arriving();
        self.state.clone()
    }

    /// With no class, the handler catches everything.
    pub fn protect(&mut self, start: usize, end: usize, handler: usize, class: Option<&str>) {
        let [start_pc, end_pc, handler_pc] = [start, end, handler].map(|pc| pc as u16);
        // A handler's first instruction only stores the exception, and cannot throw.
        if start != end && (start, end) != (handler, handler + 1) {
            let catch_type = class.map(|class| self.pool.class(class));
            self.handlers.push(ExceptionHandler { start_pc, end_pc, handler_pc, catch_type });
        }
    }

    /// Emits a switch on these keys, whose targets are [filled in](Self::fill_switch) later.
    pub fn switch(&mut self, keys: &[i32]) -> Option<usize> {
        let Instruction { opcode, operands } =
            switch_instruction(keys.iter().map(|&key| (key, 0)).collect(), 0);
        self.emit(opcode, operands, 1, None)
    }

    pub fn fill_switch(&mut self, pc: usize, targets: &[(i32, usize)], default: usize) {
        let offset = |target: usize| (target - pc) as i32;
        let instruction = switch_instruction(
            targets.iter().map(|&(key, it)| (key, offset(it))).collect(),
            offset(default),
        );
        let mut bytes = vec![0; pc % 4];
        instruction.encode(&mut bytes).expect("it has been encoded once");
        self.bytes[pc..][..bytes.len() - pc % 4].copy_from_slice(&bytes[pc % 4..]);
    }
}

/// A table is quicker and a sorted list may be smaller. A step counts for as much as three words.
fn switch_instruction(mut pairs: Vec<(i32, i32)>, default: i32) -> Instruction {
    sort_by_key(&mut pairs, |&(key, _)| key.abs_diff(i32::MIN).into());
    if let (Some(&(low, _)), Some(&(high, _))) = (pairs.first(), pairs.last()) {
        let (range, count) = (u64::from(high.abs_diff(low)) + 1, pairs.len() as u64);
        if (4 + range) + 3 * 3 <= (3 + 2 * count) + 3 * count {
            let mut offsets = vec![default; range as usize];
            pairs.iter().for_each(|&(key, offset)| offsets[key.abs_diff(low) as usize] = offset);
            return Instruction {
                opcode: Tableswitch,
                operands: Operands::TableSwitch { default, low, offsets },
            };
        }
    }
    Instruction { opcode: Lookupswitch, operands: Operands::LookupSwitch { default, pairs } }
}

impl State<'_> {
    /// Keeps only what is also true on another path.
    pub fn join(&mut self, other: &Self) {
        self.assigned.intersect_with(&other.assigned);
        self.declared = self.declared.min(other.declared);
    }
}
