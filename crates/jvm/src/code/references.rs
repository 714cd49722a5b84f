//! Which slots of a frame hold references. Slots carry no types, so this is worked out from the
//! bytecode, as HotSpot works out its oop maps: a slot is one only if it is so on every path.

use std::collections::BTreeMap;
use std::rc::Rc;

use heaplab_classfile::code::Code as Bytecode;
use heaplab_classfile::instruction::Instruction;
use heaplab_classfile::opcode::Opcode;
use heaplab_classfile::pool::ConstantPool;

use super::effect::{Effect, Value, effect, falls_through, targets};
use super::{Code, DECODE};
use crate::classes::{Classes, Method, MethodId, parameters};

/// For the locals and then the operands, whether each is a reference.
pub type Slots = Vec<bool>;

/// The slots at the start of each block that can be reached, by pc.
pub struct Flow<'a> {
    code: &'a Bytecode,
    pool: &'a ConstantPool,
    pub blocks: BTreeMap<usize, Slots>,
}

impl Code {
    /// The slots that hold references while a frame stands at this operation.
    pub fn reference_slots(&mut self, classes: &Classes, id: MethodId, op: u32) -> Rc<[u32]> {
        let (method, origin) = (&classes[id], self.origins[op as usize]);
        let found = self.reference_slots.entry((id, op)).or_insert_with(|| {
            let body = classes
                .method_info(id)
                .and_then(|it| it.code())
                .zip(classes[method.class].file.as_ref());
            let slots = match body.filter(|_| op != DECODE) {
                Some((code, file)) => {
                    Flow::of(method, code, &file.constant_pool).at(origin.pc.into())
                }
                None => arguments(method),
            };
            let is_unwritten = |slot: u32| {
                slot.checked_sub(method.locals.into())
                    .is_some_and(|it| it < 16 && origin.unwritten >> it & 1 == 1)
            };
            (0..)
                .zip(slots)
                .filter(|&(slot, is_reference)| is_reference && !is_unwritten(slot))
                .map(|it| it.0)
                .collect()
        });
        found.clone()
    }
}

fn arguments(method: &Method) -> Slots {
    let mut slots = vec![true; usize::from(!method.is_static())];
    parameters(&method.descriptor).for_each(|it| push(&mut slots, Value::of(it)));
    slots.resize(method.locals.into(), false);
    slots
}

fn push(slots: &mut Slots, value: Value) {
    slots.extend((0..value.slots()).map(|_| value == Value::Reference));
}

impl<'a> Flow<'a> {
    pub fn of(method: &Method, code: &'a Bytecode, pool: &'a ConstantPool) -> Self {
        let mut is_start = vec![false; code.code.0.len() + 1];
        let jumped_to = code.code.instructions().flatten().flat_map(|(pc, it)| targets(pc, &it));
        jumped_to
            .chain(code.exception_table.iter().map(|it| it.handler_pc.into()))
            .for_each(|pc| is_start[pc] = true);
        let mut flow = Flow { code, pool, blocks: BTreeMap::from([(0, arguments(method))]) };
        let mut work = vec![0];
        while let Some(mut pc) = work.pop() {
            let mut slots = flow.blocks[&pc].clone();
            while let Ok((instruction, next)) = Instruction::decode(&code.code.0, pc) {
                for handler in code
                    .exception_table
                    .iter()
                    .filter(|it| (it.start_pc..it.end_pc).contains(&(pc as u16)))
                {
                    flow.merge(
                        handler.handler_pc.into(),
                        &[&slots[..code.max_locals.into()], &[true]].concat(),
                        &mut work,
                    );
                }
                flow.apply(&instruction, &mut slots);
                targets(pc, &instruction)
                    .into_iter()
                    .for_each(|target| flow.merge(target, &slots, &mut work));
                let is_call = matches!(instruction.opcode, Opcode::Jsr | Opcode::JsrW);
                if falls_through(instruction.opcode) && (is_start[next] || is_call) {
                    flow.merge(next, &slots[..slots.len() - usize::from(is_call)], &mut work);
                }
                if !falls_through(instruction.opcode) || is_start[next] || is_call {
                    break;
                }
                pc = next;
            }
        }
        flow
    }

    fn merge(&mut self, pc: usize, slots: &[bool], work: &mut Vec<usize>) {
        let is_new = !self.blocks.contains_key(&pc);
        let known = self.blocks.entry(pc).or_insert_with(|| slots.to_vec());
        if is_new || known.iter().zip(slots).any(|(&was, &is)| was && !is) {
            known.iter_mut().zip(slots).for_each(|(was, &is)| *was &= is);
            work.push(pc);
        }
    }

    fn apply(&self, instruction: &Instruction, slots: &mut Slots) {
        match effect(instruction, self.pool) {
            Effect::Load(_, value) => push(slots, value),
            Effect::Store(local, value) => {
                let stored = slots.split_off(slots.len() - usize::from(value.slots()));
                slots[local.into()..][..stored.len()].copy_from_slice(&stored);
            }
            Effect::Shuffle(count, order) => {
                let taken = slots.split_off(slots.len() - count);
                slots.extend(order.iter().map(|&it| taken[it]));
            }
            Effect::Compute(taken, left) => {
                slots.truncate(slots.len() - usize::from(taken));
                push(slots, left);
            }
        }
    }

    /// Just before the instruction at this pc.
    fn at(&self, wanted: usize) -> Slots {
        let Some((&(mut pc), slots)) = self.blocks.range(..=wanted).next_back() else {
            return Vec::new();
        };
        let mut slots = slots.clone();
        while let Some((instruction, next)) =
            Instruction::decode(&self.code.code.0, pc).ok().filter(|_| pc < wanted)
        {
            self.apply(&instruction, &mut slots);
            pc = next;
        }
        slots
    }
}
