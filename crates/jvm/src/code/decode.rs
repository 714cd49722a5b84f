//! From verified bytecode to operations.
//!
//! Loading a local or a constant writes nothing. The decoder only notes where the value is, and the
//! operation that uses it reads it from there.

use heaplab_classfile::flags::MethodFlags;
use heaplab_classfile::index::Index;
use heaplab_classfile::instruction::{Instruction, Operands};
use heaplab_classfile::opcode::Opcode::{self, *};
use heaplab_classfile::pool::{Constant, ConstantPool};
use rustc_hash::FxHashMap;

use super::effect::{Effect, Value, effect, falls_through, targets};
use super::references::Flow;
use super::{Code, Handler, Op, Origin, Slot, Switch};
use crate::classes::{ClassId, LoaderId, MethodId};
use crate::trap::{Result, Trap};
use crate::{Jvm, natives};

/// Where an operand's value is.
#[derive(Clone, Copy, PartialEq)]
enum Operand {
    Written,
    Local(Slot),
    Constant(i32),
}

struct Decoder<'a> {
    code: &'a mut Code,
    pool: &'a ConstantPool,
    locals: Slot,
    is_synchronized: bool,
    /// Whether its threads can lose an update, as those of the library's other packages never must.
    can_race: bool,
    /// The field that was read last.
    last_read: Option<Index>,
    stack: Vec<Operand>,
    pc: usize,
    previous_pc: usize,
    /// The first operation of the block. One before it must not be changed.
    block_start: usize,
}

impl Jvm {
    /// Returns the method's first operation.
    pub(crate) fn decode(&mut self, id: MethodId) -> Result<u32> {
        let (method, entry) = (&self.classes[id], self.code.ops.len());
        if method.entry != super::DECODE {
            return Ok(method.entry);
        } else if method.frame_slots > Slot::MAX.into() {
            return Err(Trap::bare("java/lang/StackOverflowError"));
        }
        let (class, is_synchronized) =
            (&self.classes[method.class], method.flags.contains(MethodFlags::SYNCHRONIZED));
        let (Some(file), Some(info)) = (&class.file, self.classes.method_info(id)) else {
            return Err(Trap::null());
        };
        let native = method
            .flags
            .contains(MethodFlags::NATIVE)
            .then(|| natives::find(class, method))
            .flatten();
        if info.code().is_none() && native.is_none() {
            let is_native = method.flags.contains(MethodFlags::NATIVE);
            let error = if is_native {
                "java/lang/UnsatisfiedLinkError"
            } else {
                "java/lang/AbstractMethodError"
            };
            return Err(Trap::raise(error, self.describe_method(id)));
        }
        let (pool, locals) = (&file.constant_pool, method.locals);
        let mut decoder = Decoder {
            code: &mut self.code,
            pool,
            locals,
            is_synchronized,
            can_race: class.loader != LoaderId::BOOTSTRAP || class.package() == "java/util",
            last_read: None,
            stack: Vec::new(),
            pc: 0,
            previous_pc: 0,
            block_start: entry,
        };
        if is_synchronized {
            decoder.emit(Op::LockMethod);
        }
        if let Some(native) = native {
            decoder.emit(Op::Native {
                function: decoder.code.natives.len() as u32,
                arguments: locals,
            });
            decoder.code.natives.push(native);
            decoder.leave(0);
        } else if let Some(code) = info.code() {
            let starts = decoder.body(code, &Flow::of(method, code, pool));
            let handlers = code.exception_table.iter().filter_map(|it| {
                let target = *starts.get(&it.handler_pc.into())?;
                Some(Handler { covers: it.start_pc..it.end_pc, catches: it.catch_type, target })
            });
            self.code.handlers.insert(id, handlers.collect());
        }
        self.classes[id].entry = entry as u32;
        Ok(entry as u32)
    }
}

impl Decoder<'_> {
    /// Returns the first operation of each block, by pc.
    fn body(&mut self, code: &heaplab_classfile::code::Code, flow: &Flow) -> FxHashMap<usize, u32> {
        let (first, first_switch) = (self.code.ops.len(), self.code.switches.len());
        let (mut starts, mut is_reached) = (FxHashMap::default(), false);
        for (pc, instruction) in code.code.instructions().flatten() {
            if let Some(slots) = flow.blocks.get(&pc) {
                if is_reached {
                    self.write_all();
                }
                self.stack = vec![Operand::Written; slots.len() - usize::from(self.locals)];
                (self.block_start, is_reached) = (self.code.ops.len(), true);
                starts.insert(pc, self.block_start as u32);
            }
            if is_reached {
                (self.previous_pc, self.pc) = (self.pc, pc);
                self.instruction(&instruction);
                is_reached = falls_through(instruction.opcode);
            }
        }
        self.connect(first, first_switch, &starts);
        starts
    }

    /// Until now each target has been a pc in the bytecode.
    fn connect(&mut self, first: usize, mut next_switch: usize, starts: &FxHashMap<usize, u32>) {
        for index in first..self.code.ops.len() {
            let mut op = self.code.ops[index];
            let is_loop = matches!(op, Op::Loop { .. });
            let place = |decoder: &mut Self, pc: u32| match starts[&(pc as usize)] {
                target if target as usize > index || is_loop => target,
                target => {
                    decoder.pc = pc as usize;
                    decoder.emit(Op::Loop { target });
                    decoder.code.ops.len() as u32 - 1
                }
            };
            self.stack.clear();
            if let Op::Switch { .. } = self.code.ops[index] {
                let Switch { cases, default } = self.code.switches[next_switch].clone();
                let cases = cases.iter().map(|&(key, pc)| (key, place(self, pc))).collect();
                self.code.switches[next_switch] = Switch { cases, default: place(self, default) };
                next_switch += 1;
            } else if let Some(&mut pc) = { op }.target() {
                let target = place(self, pc);
                op.target().into_iter().for_each(|it| *it = target);
                self.code.ops[index] = op;
            }
        }
    }

    fn emit(&mut self, op: Op) {
        let operands = self.stack.iter().take(16).enumerate();
        let unwritten =
            operands.map(|(depth, &it)| u16::from(it != Operand::Written) << depth).sum();
        self.code.ops.push(op);
        self.code.origins.push(Origin { pc: self.pc as u16, unwritten });
    }

    fn emit_unlinked(&mut self, op: Op) {
        self.emit(Op::Unlinked(self.code.unlinked.len() as u32));
        self.code.unlinked.push(op);
    }

    fn slot(&self, depth: usize) -> Slot {
        self.locals + depth as Slot
    }

    /// Puts an operand in its own slot.
    fn write(&mut self, depth: usize) {
        let to = self.slot(depth);
        match self.stack[depth] {
            Operand::Written => return,
            Operand::Local(from) => self.emit(Op::Move { to, from }),
            Operand::Constant(value) => self.emit(Op::Constant { to, bits: value as u32 }),
        }
        self.stack[depth] = Operand::Written;
    }

    fn write_from(&mut self, depth: usize) {
        (depth..self.stack.len().min(16)).for_each(|depth| self.write(depth));
    }

    fn write_all(&mut self) {
        self.write_from(0);
    }

    /// A slot from which an operand can be read.
    fn read(&mut self, depth: usize) -> Slot {
        if let Operand::Local(local) = self.stack[depth] {
            return local;
        }
        self.write(depth);
        self.slot(depth)
    }

    /// Only the lowest 16 may stay unwritten, since an [`Origin`] must say which they are.
    fn push(&mut self, operand: Operand) {
        self.stack.push(operand);
        if self.stack.len() > 16 {
            self.write(self.stack.len() - 1);
        }
    }

    /// Operands that stand for a local must take its value before it changes.
    fn before_changing(&mut self, local: Slot) {
        while let Some(depth) =
            self.stack.iter().take(16).position(|&it| it == Operand::Local(local))
        {
            self.write(depth);
        }
    }

    /// A turn may end between the two halves of `count++`, so that it can go wrong as on a real JVM.
    fn allow_race(&mut self, instruction: &Instruction) {
        match instruction.opcode {
            Getfield | Getstatic => self.last_read = instruction.constant(),
            Putfield | Putstatic if self.can_race && self.last_read == instruction.constant() => {
                self.emit(Op::Tick)
            }
            _ => {}
        }
    }

    fn instruction(&mut self, instruction: &Instruction) {
        self.allow_race(instruction);
        match effect(instruction, self.pool) {
            Effect::Load(local, value) => {
                self.push(Operand::Local(local));
                self.stack.extend((value == Value::Pair).then_some(Operand::Written));
            }
            Effect::Store(local, value) => {
                self.store(local, self.stack.len() - usize::from(value.slots()))
            }
            Effect::Shuffle(count, order) => {
                self.shuffle(instruction.opcode, self.stack.len() - count, order)
            }
            Effect::Compute(taken, left) => {
                let depth = self.stack.len() - usize::from(taken);
                let result = self
                    .constant(instruction)
                    .map(Operand::Constant)
                    .or_else(|| self.compute(instruction, depth));
                self.stack.truncate(depth);
                (0..left.slots()).for_each(|_| self.push(result.unwrap_or(Operand::Written)));
            }
        }
    }

    fn store(&mut self, to: Slot, depth: usize) {
        let (value, own) = (self.stack[depth], self.slot(depth));
        self.stack.truncate(depth);
        self.before_changing(to);
        let last = self.code.ops[self.block_start..].last_mut().map(|op| match *op {
            Op::Unlinked(number) => &mut self.code.unlinked[number as usize],
            _ => op,
        });
        // What the instruction before has computed can go straight to the local.
        let is_fresh =
            self.code.origins.last().is_some_and(|it| usize::from(it.pc) == self.previous_pc);
        match (value, last.and_then(Op::destination)) {
            (Operand::Written, Some(destination)) if *destination == own && is_fresh => {
                *destination = to
            }
            (Operand::Written, _) => self.emit(Op::Move { to, from: own }),
            (Operand::Local(from), _) => self.emit(Op::Move { to, from }),
            (Operand::Constant(value), _) => self.emit(Op::Constant { to, bits: value as u32 }),
        }
    }

    fn shuffle(&mut self, opcode: Opcode, depth: usize, order: &[usize]) {
        let top = self.slot(self.stack.len());
        match (opcode, self.stack[depth]) {
            (Pop | Pop2, _) => self.stack.truncate(depth),
            (Dup, Operand::Written) => {
                self.emit(Op::Move { to: top, from: top - 1 });
                self.stack.push(Operand::Written);
            }
            (Dup, operand) => self.push(operand),
            _ => {
                self.write_from(depth);
                self.emit(Op::Shuffle { opcode, top });
                self.stack.resize(depth + order.len(), Operand::Written);
            }
        }
    }

    /// The value of an instruction that pushes a constant of one word, and needs no resolving.
    fn constant(&self, instruction: &Instruction) -> Option<i32> {
        let (opcode, number) = (instruction.opcode, instruction.opcode as i32);
        Some(match (opcode, &instruction.operands) {
            (AconstNull, _) => 0,
            (IconstM1 | Iconst0 | Iconst1 | Iconst2 | Iconst3 | Iconst4 | Iconst5, _) => {
                number - Iconst0 as i32
            }
            (Fconst0 | Fconst1 | Fconst2, _) => ((number - Fconst0 as i32) as f32).to_bits() as i32,
            (_, &Operands::Immediate(value)) => value.into(),
            (Ldc | LdcW, &Operands::Constant(index)) => match *self.pool.get(index)? {
                Constant::Integer { value } => value,
                Constant::Float { bits } => bits as i32,
                _ => return None,
            },
            _ => return None,
        })
    }

    /// The operands start at `depth`. Says where the result is, if not in its own slot.
    fn compute(&mut self, instruction: &Instruction, depth: usize) -> Option<Operand> {
        let (opcode, to, class) = (instruction.opcode, self.slot(depth), ClassId::default());
        let wide = |bits: u64| Op::WideConstant { to, bits: [bits as u32, (bits >> 32) as u32] };
        let op = match opcode {
            Nop | Wide => return None,
            Lconst0 | Lconst1 => wide(opcode as u64 - Lconst0 as u64),
            Dconst0 | Dconst1 => wide(f64::from(opcode as u8 - Dconst0 as u8).to_bits()),
            Iinc => {
                let Operands::Increment { index, amount, .. } = instruction.operands else {
                    return None;
                };
                self.before_changing(index);
                Op::AddConstant { to: index, a: index, k: amount.into() }
            }
            Iaload | Laload | Faload | Daload | Aaload | Baload | Caload | Saload => {
                let (array, index) = (self.read(depth), self.read(depth + 1));
                match opcode {
                    Aaload => Op::LoadReference { to, array, index },
                    Baload => Op::LoadByte { to, array, index },
                    Caload => Op::LoadChar { to, array, index },
                    Saload => Op::LoadShort { to, array, index },
                    Iaload | Faload => Op::LoadWord { to, array, index },
                    _ => Op::LoadPair { to, array, index },
                }
            }
            Iastore | Lastore | Fastore | Dastore | Aastore | Bastore | Castore | Sastore => {
                let (array, index, from) =
                    (self.read(depth), self.read(depth + 1), self.read(depth + 2));
                match opcode {
                    Aastore => Op::StoreReference { array, index, from },
                    Bastore => Op::StoreByte { array, index, from },
                    Castore | Sastore => Op::StoreHalf { array, index, from },
                    Iastore | Fastore => Op::StoreWord { array, index, from },
                    _ => Op::StorePair { array, index, from },
                }
            }
            Arraylength => Op::Length { to, array: self.read(depth) },
            Athrow => Op::Throw { from: self.read(depth) },
            Monitorenter => Op::Lock { object: self.read(depth) },
            Monitorexit => Op::Unlock { object: self.read(depth) },
            Ireturn | Lreturn | Freturn | Dreturn | Areturn | Return => {
                let from = if opcode == Return { 0 } else { self.read(depth) };
                self.leave(from);
                return None;
            }
            _ if (Iadd as u8..=Dcmpg as u8).contains(&(opcode as u8)) => {
                self.arithmetic(opcode, depth)
            }
            _ if instruction.constant().is_none() && opcode != Newarray => {
                self.branch(instruction, depth)
            }
            _ => {
                let op = match opcode {
                    Ldc | LdcW | Ldc2W | Getstatic => wide(0),
                    Putstatic => Op::Move { to, from: self.read(depth) },
                    Getfield => Op::GetWord { to, object: self.read(depth), word: 0 },
                    Putfield => Op::PutWord {
                        object: self.read(depth),
                        from: self.read(depth + 1),
                        word: 0,
                    },
                    New => Op::New { to, class },
                    Newarray | Anewarray => Op::NewArray { to, length: self.read(depth), class },
                    Checkcast => Op::CheckCast { object: self.read(depth), class },
                    Instanceof => Op::InstanceOf { to, object: self.read(depth), class },
                    _ => {
                        self.write_from(depth);
                        Op::Construct { at: to }
                    }
                };
                self.emit_unlinked(op);
                return (opcode == Checkcast).then(|| self.stack[depth]);
            }
        };
        self.emit(op);
        None
    }

    fn leave(&mut self, from: Slot) {
        if self.is_synchronized {
            self.emit(Op::UnlockMethod);
        }
        self.emit(Op::Return { from });
    }

    fn arithmetic(&mut self, opcode: Opcode, depth: usize) -> Op {
        let (to, a, count) = (self.slot(depth), self.read(depth), self.stack.len() - depth);
        if let (
            Iadd | Isub | Imul | Idiv | Irem | Iand | Ior | Ixor | Ishl | Ishr | Iushr,
            Some(&Operand::Constant(k)),
        ) = (opcode, self.stack.last())
        {
            return match opcode {
                Iadd => Op::AddConstant { to, a, k },
                Isub => Op::AddConstant { to, a, k: k.wrapping_neg() },
                Imul => Op::MultiplyConstant { to, a, k },
                Iand => Op::AndConstant { to, a, k },
                _ => Op::WithConstant { opcode, to, a, k },
            };
        }
        // The second operand starts halfway. For one long, that is its own unused slot.
        let b = self.read(depth + count.div_ceil(2).min(count - 1));
        match opcode {
            Iadd => Op::Add { to, a, b },
            Isub => Op::Subtract { to, a, b },
            Imul => Op::Multiply { to, a, b },
            Iand => Op::And { to, a, b },
            Ixor => Op::Xor { to, a, b },
            _ => Op::Arithmetic { opcode, to, a, b },
        }
    }

    /// What stays on the stack is written first, since the target expects it in its own slots.
    fn branch(&mut self, instruction: &Instruction, depth: usize) -> Op {
        (0..depth.min(16)).for_each(|depth| self.write(depth));
        let (opcode, all) = (instruction.opcode, targets(self.pc, instruction));
        let target = all.last().map_or(0, |&pc| pc as u32);
        let keys: Vec<i32> = match instruction.operands {
            Operands::Local { index, .. } => return Op::ReturnTo { from: index },
            Operands::TableSwitch { low, ref offsets, .. } => {
                (0..offsets.len() as i32).map(|it| low + it).collect()
            }
            Operands::LookupSwitch { ref pairs, .. } => pairs.iter().map(|it| it.0).collect(),
            _ if matches!(opcode, Jsr | JsrW) => {
                return Op::Subroutine { to: self.slot(depth), target };
            }
            _ if !falls_through(opcode) => {
                return if target as usize > self.pc {
                    Op::Jump { target }
                } else {
                    Op::Loop { target }
                };
            }
            _ => return self.comparison(opcode, depth, target),
        };
        let cases = keys.into_iter().zip(all.iter().map(|&pc| pc as u32)).collect();
        self.code.switches.push(Switch { cases, default: target });
        Op::Switch { key: self.read(depth), table: self.code.switches.len() as u32 - 1 }
    }

    fn comparison(&mut self, opcode: Opcode, depth: usize, target: u32) -> Op {
        // Each family goes equal, not equal, less, not less, greater, not greater.
        let test = if matches!(opcode, Ifnull | Ifnonnull) {
            opcode as u8 - Ifnull as u8
        } else {
            (opcode as u8 - Ifeq as u8) % 6
        };
        let a = self.read(depth);
        if let Operand::Constant(k) =
            self.stack.get(depth + 1).copied().unwrap_or(Operand::Constant(0))
            && k < i32::MAX
        {
            return match test {
                0 => Op::IfEqualConstant { a, k, target },
                1 => Op::IfNotEqualConstant { a, k, target },
                2 => Op::IfLessConstant { a, k, target },
                3 => Op::IfNotLessConstant { a, k, target },
                4 => Op::IfNotLessConstant { a, k: k + 1, target },
                _ => Op::IfLessConstant { a, k: k + 1, target },
            };
        }
        let b = self.read(depth + 1);
        match test {
            0 => Op::IfEqual { a, b, target },
            1 => Op::IfNotEqual { a, b, target },
            2 => Op::IfLess { a, b, target },
            3 => Op::IfNotLess { a, b, target },
            4 => Op::IfLess { a: b, b: a, target },
            _ => Op::IfNotLess { a: b, b: a, target },
        }
    }
}
