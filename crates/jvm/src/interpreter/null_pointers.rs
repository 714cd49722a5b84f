//! The message of a NullPointerException: what could not be done, and what was null (JEP 358).
//!
//! Only the bytecode is left by then. So each operand is traced to the instruction that pushed it,
//! and those instructions are written back as the expression that they came from.

use std::collections::BTreeMap;

use heaplab_classfile::attribute::Info;
use heaplab_classfile::code::Code;
use heaplab_classfile::instruction::{Instruction, Operands};
use heaplab_classfile::opcode::Opcode::*;
use heaplab_classfile::pool::ConstantPool;

use crate::classes::{Classes, Method, MethodId, parameters, slots, text, written};
use crate::code::{Effect, effect, falls_through, targets};

/// How many steps of `a.b.c` or `a[i][j]` are written.
const DETAIL: u32 = 5;
/// In the order of the loads from arrays, and of the stores.
const ELEMENTS: [&str; 8] =
    ["int", "long", "float", "double", "object", "byte/boolean", "char", "short"];

/// What is known just before an instruction.
#[derive(Clone, Default, PartialEq)]
struct State {
    /// For each slot of the operand stack, the pc that pushed it, unless paths disagree.
    sources: Vec<Option<u16>>,
    /// A bit for each local that may have been assigned, and so is no longer the argument.
    assigned: u64,
}

struct Body<'a> {
    method: &'a Method,
    code: &'a Code,
    pool: &'a ConstantPool,
    states: BTreeMap<usize, State>,
}

/// For the instruction at this pc of the bytecode.
pub fn explain(classes: &Classes, id: MethodId, pc: usize) -> Option<String> {
    let (method, code) = (&classes[id], classes.method_info(id)?.code()?);
    let pool = &classes[method.class].file.as_ref()?.constant_pool;
    let mut body = Body { method, code, pool, states: BTreeMap::new() };
    body.follow_until(pc);
    let action = body.action(&body.instruction(pc)?)?;
    let cause = body.operand(pc, 0).and_then(|source| {
        let is_call = (Invokevirtual as u8..=Invokeinterface as u8).contains(&code.code.0[source]);
        let what = if is_call { "the return value of " } else { "" };
        Some(format!(" because {what}\"{}\" is null", body.expression(source, DETAIL)?))
    });
    Some(format!("Cannot {action}{}", cause.unwrap_or_default()))
}

impl Body<'_> {
    fn instruction(&self, pc: usize) -> Option<Instruction> {
        Instruction::decode(&self.code.code.0, pc).ok().map(|it| it.0)
    }

    /// Walks the code in order, and again while a jump backwards reaches something new.
    fn follow_until(&mut self, wanted: usize) {
        self.states.insert(0, State::default());
        for handler in &self.code.exception_table {
            let state = State { sources: vec![None], assigned: 0 };
            self.states.insert(handler.handler_pc.into(), state);
        }
        let mut known = 0;
        while std::mem::replace(&mut known, self.states.len()) < self.states.len() {
            let mut pc = 0;
            while let Ok((instruction, next)) = Instruction::decode(&self.code.code.0, pc) {
                if let Some(before) = self.states.get(&pc) {
                    if pc == wanted {
                        return;
                    }
                    let after = self.apply(pc, &instruction, before.clone());
                    let following = falls_through(instruction.opcode).then_some(next);
                    for target in targets(pc, &instruction).into_iter().chain(following) {
                        self.merge(target, &after);
                    }
                }
                pc = next;
            }
        }
    }

    fn apply(&self, pc: usize, instruction: &Instruction, mut state: State) -> State {
        let (taken, left) = match effect(instruction, self.pool) {
            _ if instruction.opcode == Checkcast => (0, 0),
            Effect::Load(_, value) => (0, value.slots()),
            Effect::Compute(taken, value) => (taken, value.slots()),
            Effect::Store(local, value) => {
                state.assigned |= 1u64.checked_shl(local.into()).unwrap_or(0);
                (value.slots(), 0)
            }
            Effect::Shuffle(count, order) => {
                let taken = state.sources.split_off(state.sources.len().saturating_sub(count));
                state.sources.extend(order.iter().map(|&it| taken.get(it).copied().flatten()));
                (0, 0)
            }
        };
        state.sources.truncate(state.sources.len().saturating_sub(taken.into()));
        state.sources.extend((0..left).map(|_| Some(pc as u16)));
        state
    }

    fn merge(&mut self, pc: usize, state: &State) {
        let known = self.states.entry(pc).or_insert_with(|| state.clone());
        known.assigned |= state.assigned;
        for (was, is) in known.sources.iter_mut().zip(&state.sources) {
            *was = was.filter(|_| was == is);
        }
    }

    /// The pc that pushed one of an instruction's operands, which are counted from its first.
    fn operand(&self, pc: usize, place: usize) -> Option<usize> {
        let Effect::Compute(taken, _) = effect(&self.instruction(pc)?, self.pool) else {
            return None;
        };
        let sources = &self.states.get(&pc)?.sources;
        sources.get(sources.len().checked_sub(taken.into())? + place)?.map(usize::from)
    }

    fn action(&self, instruction: &Instruction) -> Option<String> {
        let element =
            |first: u8| ELEMENTS.get((instruction.opcode as u8).checked_sub(first)? as usize);
        Some(match instruction.opcode {
            Arraylength => "read the array length".into(),
            Athrow => "throw exception".into(),
            Monitorenter => "enter synchronized block".into(),
            Monitorexit => "exit synchronized block".into(),
            Getfield => format!("read field \"{}\"", self.member(instruction)?.1),
            Putfield => format!("assign field \"{}\"", self.member(instruction)?.1),
            Invokevirtual | Invokespecial | Invokeinterface => {
                format!("invoke \"{}\"", self.qualified(instruction)?)
            }
            _ => match element(Iaload as u8) {
                Some(element) => format!("load from {element} array"),
                None => format!("store to {} array", element(Iastore as u8)?),
            },
        })
    }

    /// What the instruction at this pc pushed, as source code would write it.
    fn expression(&self, pc: usize, detail: u32) -> Option<String> {
        let (instruction, detail) = (self.instruction(pc)?, detail.checked_sub(1)?);
        let operand = |place, detail| self.expression(self.operand(pc, place)?, detail);
        Some(match (instruction.opcode, &instruction.operands) {
            (AconstNull, _) => "null".into(),
            (IconstM1 | Iconst0 | Iconst1 | Iconst2 | Iconst3 | Iconst4 | Iconst5, _) => {
                (instruction.opcode as i32 - Iconst0 as i32).to_string()
            }
            (_, Operands::Immediate(number)) => number.to_string(),
            (Iaload | Aaload, _) => format!(
                "{}[{}]",
                operand(0, detail).unwrap_or("<array>".into()),
                operand(1, detail).unwrap_or("...".into())
            ),
            (Getfield, _) => {
                let holder = operand(0, detail).map(|it| it + ".");
                holder.unwrap_or_default() + &self.member(&instruction)?.1
            }
            (Getstatic | Invokevirtual | Invokespecial | Invokestatic | Invokeinterface, _) => {
                self.qualified(&instruction)?
            }
            _ => match effect(&instruction, self.pool) {
                Effect::Load(local, _) => self.local(pc, local),
                _ => return None,
            },
        })
    }

    fn local(&self, pc: usize, local: u16) -> String {
        let mut variables = self.code.attributes.iter().flat_map(|it| match &it.info {
            Info::LocalVariableTable(variables) => &variables[..],
            _ => &[],
        });
        let named = variables.find(|it| {
            let start = usize::from(it.start_pc);
            it.index == local && (start..=start + usize::from(it.length)).contains(&pc)
        });
        if let Some(variable) = named {
            return text(self.pool.utf8(variable.name_index)).into_owned();
        }
        let is_argument = local < 64 && self.states[&pc].assigned >> local & 1 == 0;
        let mut end = u16::from(!self.method.is_static());
        if is_argument && local < end {
            return "this".into();
        }
        let place = parameters(&self.method.descriptor).position(|it| {
            end += slots(it);
            local < end
        });
        match place.filter(|_| is_argument) {
            Some(place) => format!("<parameter{}>", place + 1),
            None => format!("<local{local}>"),
        }
    }

    /// The class, name and descriptor of the field or method that an instruction names.
    fn member(&self, instruction: &Instruction) -> Option<(String, String, String)> {
        let member = self.pool.member(instruction.constant()?)?;
        let [class, name, descriptor] =
            [member.class, member.name, member.descriptor].map(|it| text(Some(it)).into_owned());
        Some((class.replace('/', "."), name, descriptor))
    }

    /// `String.indexOf(int)` or `java.lang.System.out`.
    fn qualified(&self, instruction: &Instruction) -> Option<String> {
        const FAMILIAR: [&str; 2] = ["java.lang.Object", "java.lang.String"];
        let shorten = |name: String, is_familiar: bool| match name.strip_prefix("java.lang.") {
            Some(short) if is_familiar => short.to_string(),
            _ => name,
        };
        let (class, name, descriptor) = self.member(instruction)?;
        let class = shorten(class.clone(), FAMILIAR.contains(&&*class));
        if !descriptor.starts_with('(') {
            return Some(format!("{class}.{name}"));
        }
        // Among parameters, HotSpot also shortens a name that only starts like one of the two.
        let types = parameters(&descriptor)
            .map(written)
            .map(|it| shorten(it.clone(), FAMILIAR.iter().any(|start| it.starts_with(start))));
        Some(format!("{class}.{name}({})", Vec::from_iter(types).join(", ")))
    }
}
