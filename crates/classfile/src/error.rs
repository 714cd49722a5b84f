//! What can go wrong, as data for others to word.

use crate::index::Index;
use crate::opcode::Opcode;
use crate::pool::Tag;

/// The first fault in a file, or in a method's bytecode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub cause: Cause,
    /// Counted from the start of the bytes that were given to be read.
    pub offset: usize,
    /// The specification's name for the item that was being read, such as `this_class`.
    pub item: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The input ends before the item does.
    Truncated,
    BadMagic(u32),
    /// Bytes follow the class's last attribute.
    ExtraBytes,
    /// `constant_pool_count` is zero, or leaves no second slot for a long or a double.
    BadPoolCount(u16),
    UnknownConstantTag(u8),
    BadUtf8,
    UnknownReferenceKind(u8),
    /// The index is zero, past the pool's end, or the second slot of a long or a double.
    NoSuchConstant(Index),
    WrongConstant {
        index: Index,
        found: Tag,
        expected: &'static [Tag],
    },
    /// The attribute's contents need more bytes than its `attribute_length`.
    AttributeTooShort,
    /// The attribute's contents end before its `attribute_length` does.
    AttributeTooLong,
    /// A method has from 1 to 65,535 bytes of code.
    BadCodeLength(u32),
    UnknownFrameType(u8),
    UnknownVerificationType(u8),
    UnknownElementTag(u8),
    UnknownOpcode(u8),
    /// `wide` precedes an instruction that names no local variable.
    CannotWiden(Opcode),
    UnknownArrayType(u8),
    /// A byte that `invokeinterface` or `invokedynamic` reserves is not zero.
    ReservedNotZero,
    /// A `tableswitch` has `low` above `high`, or a `lookupswitch` a negative `npairs`.
    BadSwitch,
}

/// Why a model has no class file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteError {
    TooManyConstants,
    /// A string takes more than 65,535 bytes of modified UTF-8.
    StringTooLong,
    /// The item of this name has more entries or bytes than its count can say.
    TooMany(&'static str),
    /// A method has from 1 to 65,535 bytes of code.
    BadCodeLength(usize),
    /// A chop or append frame must change from one to three locals.
    BadFrame,
    /// The operands are not of the form that the opcode takes.
    WrongOperands(Opcode),
    /// An operand needs a wider instruction, such as `ldc_w` or `goto_w`.
    OperandOutOfRange(Opcode),
}
