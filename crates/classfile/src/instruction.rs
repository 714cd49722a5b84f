//! One instruction with its operands.

mod decode;
mod encode;

use crate::index::Index;
use crate::item::byte_enum;
use crate::opcode::Opcode;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Instruction {
    /// Never `wide`, which is a property of the operands.
    pub opcode: Opcode,
    pub operands: Operands,
}

/// Branch offsets count from the instruction's own pc. `wide` says that the instruction has that
/// prefix even if it could do without: encoding adds it wherever it is needed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Operands {
    None,
    /// The number that `bipush` or `sipush` pushes.
    Immediate(i16),
    Constant(Index),
    Local {
        index: u16,
        wide: bool,
    },
    Increment {
        index: u16,
        amount: i16,
        wide: bool,
    },
    Branch(i32),
    TableSwitch {
        default: i32,
        low: i32,
        offsets: Vec<i32>,
    },
    /// Each pair is a key and an offset. The verifier wants them sorted by key.
    LookupSwitch {
        default: i32,
        pairs: Vec<(i32, i32)>,
    },
    /// `count` is the slots of the arguments, with the receiver.
    Interface {
        method: Index,
        count: u8,
    },
    ArrayType(ArrayType),
    MultiArray {
        class: Index,
        dimensions: u8,
    },
}

byte_enum! {
    /// What the array that `newarray` makes holds.
    pub enum ArrayType {
        Boolean = 4,
        Char = 5,
        Float = 6,
        Double = 7,
        Byte = 8,
        Short = 9,
        Int = 10,
        Long = 11,
    }
}

impl Instruction {
    /// The constant that the instruction names, if it names one.
    pub fn constant(&self) -> Option<Index> {
        match self.operands {
            Operands::Constant(index)
            | Operands::Interface { method: index, .. }
            | Operands::MultiArray { class: index, .. } => Some(index),
            _ => None,
        }
    }
}

/// A switch's operands start at a multiple of four bytes from the start of the code.
fn padding(offset: usize) -> usize {
    offset.next_multiple_of(4) - offset
}
