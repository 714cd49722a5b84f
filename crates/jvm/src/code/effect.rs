//! What each instruction does to the operand stack, and where it goes next.

use heaplab_classfile::instruction::{Instruction, Operands};
use heaplab_classfile::opcode::Opcode::{self, *};
use heaplab_classfile::pool::{Constant, ConstantPool};

use crate::classes::{parameters, result, slots, text};

/// What an instruction leaves on the stack, or what a local holds.
#[derive(Clone, Copy, PartialEq)]
pub enum Value {
    Nothing,
    Word,
    Pair,
    Reference,
}

pub enum Effect {
    Load(u16, Value),
    Store(u16, Value),
    /// Takes so many slots, and puts them back in this order.
    Shuffle(usize, &'static [usize]),
    /// Takes so many slots, and leaves a value.
    Compute(u16, Value),
}

/// The order of the typed loads, stores and returns.
const TYPES: [Value; 5] = [Value::Word, Value::Pair, Value::Word, Value::Pair, Value::Reference];

impl Value {
    pub fn of(descriptor: &str) -> Value {
        match slots(descriptor) {
            0 => Value::Nothing,
            2 => Value::Pair,
            _ if descriptor.len() > 1 => Value::Reference,
            _ => Value::Word,
        }
    }

    pub fn slots(self) -> u16 {
        [0, 1, 2, 1][self as usize]
    }
}

pub fn shuffle(opcode: Opcode) -> (usize, &'static [usize]) {
    match opcode {
        Pop => (1, &[]),
        Pop2 => (2, &[]),
        Dup => (1, &[0, 0]),
        DupX1 => (2, &[1, 0, 1]),
        DupX2 => (3, &[2, 0, 1, 2]),
        Dup2 => (2, &[0, 1, 0, 1]),
        Dup2X1 => (3, &[1, 2, 0, 1, 2]),
        Dup2X2 => (4, &[2, 3, 0, 1, 2, 3]),
        _ => (2, &[1, 0]),
    }
}

pub fn effect(instruction: &Instruction, pool: &ConstantPool) -> Effect {
    use Value::*;
    let (opcode, constant) =
        (instruction.opcode, instruction.constant().and_then(|index| pool.get(index)));
    // How far the opcode is into a family whose members are numbered in a row.
    let within = |first: Opcode, last: Opcode| {
        (first as u8..=last as u8)
            .contains(&(opcode as u8))
            .then(|| opcode as usize - first as usize)
    };
    let local = if let Operands::Local { index, .. } = instruction.operands { index } else { 0 };
    let descriptor = match constant {
        Some(
            &(Constant::Fieldref { name_and_type_index: it, .. }
            | Constant::Methodref { name_and_type_index: it, .. }
            | Constant::InterfaceMethodref { name_and_type_index: it, .. }
            | Constant::Dynamic { name_and_type_index: it, .. }
            | Constant::InvokeDynamic { name_and_type_index: it, .. }),
        ) => text(pool.name_and_type(it).map(|it| it.1)),
        Some(Constant::Integer { .. } | Constant::Float { .. }) => "I".into(),
        Some(Constant::Long { .. } | Constant::Double { .. }) => "J".into(),
        _ => "L;".into(),
    };
    let (taken, left) = if let Some(kind) = within(Iload, Aload) {
        return Effect::Load(local, TYPES[kind]);
    } else if let Some(place) = within(Iload0, Aload3) {
        return Effect::Load(place as u16 % 4, TYPES[place / 4]);
    } else if let Some(kind) = within(Istore, Astore) {
        return Effect::Store(local, TYPES[kind]);
    } else if let Some(place) = within(Istore0, Astore3) {
        return Effect::Store(place as u16 % 4, TYPES[place / 4]);
    } else if within(Pop, Swap).is_some() {
        let (taken, order) = shuffle(opcode);
        return Effect::Shuffle(taken, order);
    } else if let Some(kind) = within(Iaload, Saload) {
        (2, *TYPES.get(kind).unwrap_or(&Word))
    } else if let Some(kind) = within(Iastore, Sastore) {
        (2 + TYPES.get(kind).unwrap_or(&Word).slots(), Nothing)
    } else if let Some(place) = within(Iadd, Drem).or(within(Iand, Lxor)) {
        (2 * TYPES[place % 2].slots(), TYPES[place % 2])
    } else if let Some(place) = within(Ineg, Lushr) {
        (TYPES[place % 2].slots() + u16::from(place >= 4), TYPES[place % 2])
    } else if let Some(kind) = within(Ireturn, Areturn) {
        (TYPES[kind].slots(), Nothing)
    } else {
        match opcode {
            Nop | Iinc | Goto | GotoW | Ret | Return | Wide => (0, Nothing),
            AconstNull | New => (0, Reference),
            Lconst0 | Lconst1 | Dconst0 | Dconst1 => (0, Pair),
            Ldc | LdcW | Ldc2W | Getstatic => (0, Value::of(&descriptor)),
            I2f | F2i | I2b | I2c | I2s | Arraylength | Instanceof => (1, Word),
            I2l | I2d | F2l | F2d => (1, Pair),
            L2i | L2f | D2i | D2f | Fcmpl | Fcmpg => (2, Word),
            L2d | D2l => (2, Pair),
            Lcmp | Dcmpl | Dcmpg => (4, Word),
            Ifeq | Ifne | Iflt | Ifge | Ifgt | Ifle | Ifnull | Ifnonnull | Tableswitch
            | Lookupswitch => (1, Nothing),
            Athrow | Monitorenter | Monitorexit => (1, Nothing),
            IfIcmpeq | IfIcmpne | IfIcmplt | IfIcmpge | IfIcmpgt | IfIcmple | IfAcmpeq
            | IfAcmpne => (2, Nothing),
            Putstatic => (slots(&descriptor), Nothing),
            Getfield => (1, Value::of(&descriptor)),
            Putfield => (1 + slots(&descriptor), Nothing),
            Invokevirtual | Invokespecial | Invokeinterface | Invokestatic | Invokedynamic => {
                let receiver = !matches!(opcode, Invokestatic | Invokedynamic);
                (
                    parameters(&descriptor).map(slots).sum::<u16>() + u16::from(receiver),
                    Value::of(result(&descriptor)),
                )
            }
            Newarray | Anewarray | Checkcast => (1, Reference),
            Multianewarray => match instruction.operands {
                Operands::MultiArray { dimensions, .. } => (dimensions.into(), Reference),
                _ => (0, Reference),
            },
            // The constants of one word, and `jsr`'s return address.
            _ => (0, Word),
        }
    };
    Effect::Compute(taken, left)
}

/// The pcs that it may jump to.
pub fn targets(pc: usize, instruction: &Instruction) -> Vec<usize> {
    let offsets = match &instruction.operands {
        Operands::Branch(offset) => vec![*offset],
        Operands::TableSwitch { default, offsets, .. } => {
            offsets.iter().chain([default]).copied().collect()
        }
        Operands::LookupSwitch { default, pairs } => {
            pairs.iter().map(|it| it.1).chain([*default]).collect()
        }
        _ => Vec::new(),
    };
    offsets.into_iter().map(|offset| pc.wrapping_add_signed(offset as isize)).collect()
}

/// Whether the next instruction may follow it. After `jsr` it does, once the subroutine returns.
pub fn falls_through(opcode: Opcode) -> bool {
    !matches!(
        opcode,
        Goto | GotoW
            | Ret
            | Tableswitch
            | Lookupswitch
            | Athrow
            | Ireturn
            | Lreturn
            | Freturn
            | Dreturn
            | Areturn
            | Return
    )
}
