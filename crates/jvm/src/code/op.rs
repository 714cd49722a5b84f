//! The operations that the interpreter runs.

use heaplab_classfile::opcode::Opcode;
use heaplab_heap::objects::ObjectId;

use crate::classes::{ClassId, MethodId};

/// A place in the frame: the locals, and then the operand stack.
pub type Slot = u16;

/// `to` is written, `a`, `b` and `from` are read, and `k` is a constant.
#[derive(Clone, Copy, Debug)]
pub enum Op {
    Move {
        to: Slot,
        from: Slot,
    },
    /// An int, a float or a reference.
    Constant {
        to: Slot,
        bits: u32,
    },
    WideConstant {
        to: Slot,
        bits: [u32; 2],
    },
    /// A `dup` or a `swap`, on the operands that end below `top`.
    Shuffle {
        opcode: Opcode,
        top: Slot,
    },

    Add {
        to: Slot,
        a: Slot,
        b: Slot,
    },
    Subtract {
        to: Slot,
        a: Slot,
        b: Slot,
    },
    Multiply {
        to: Slot,
        a: Slot,
        b: Slot,
    },
    And {
        to: Slot,
        a: Slot,
        b: Slot,
    },
    Xor {
        to: Slot,
        a: Slot,
        b: Slot,
    },
    AddConstant {
        to: Slot,
        a: Slot,
        k: i32,
    },
    MultiplyConstant {
        to: Slot,
        a: Slot,
        k: i32,
    },
    AndConstant {
        to: Slot,
        a: Slot,
        k: i32,
    },
    /// The rarer operations on ints, with a constant.
    WithConstant {
        opcode: Opcode,
        to: Slot,
        a: Slot,
        k: i32,
    },
    /// All other arithmetic, conversions and comparisons. One operand is given twice.
    Arithmetic {
        opcode: Opcode,
        to: Slot,
        a: Slot,
        b: Slot,
    },

    /// Only forwards, like every branch. One that goes back does so through a [`Op::Loop`].
    Jump {
        target: u32,
    },
    /// A place where the thread's turn may end.
    Loop {
        target: u32,
    },
    /// Another such place.
    Tick,
    IfEqual {
        a: Slot,
        b: Slot,
        target: u32,
    },
    IfNotEqual {
        a: Slot,
        b: Slot,
        target: u32,
    },
    IfLess {
        a: Slot,
        b: Slot,
        target: u32,
    },
    IfNotLess {
        a: Slot,
        b: Slot,
        target: u32,
    },
    IfEqualConstant {
        a: Slot,
        k: i32,
        target: u32,
    },
    IfNotEqualConstant {
        a: Slot,
        k: i32,
        target: u32,
    },
    IfLessConstant {
        a: Slot,
        k: i32,
        target: u32,
    },
    IfNotLessConstant {
        a: Slot,
        k: i32,
        target: u32,
    },
    Switch {
        key: Slot,
        table: u32,
    },
    /// `jsr` and `ret`.
    Subroutine {
        to: Slot,
        target: u32,
    },
    ReturnTo {
        from: Slot,
    },

    GetReference {
        to: Slot,
        object: Slot,
        field: u32,
    },
    GetWord {
        to: Slot,
        object: Slot,
        word: u32,
    },
    GetPair {
        to: Slot,
        object: Slot,
        word: u32,
    },
    PutReference {
        object: Slot,
        from: Slot,
        field: u32,
    },
    PutWord {
        object: Slot,
        from: Slot,
        word: u32,
    },
    PutPair {
        object: Slot,
        from: Slot,
        word: u32,
    },
    /// A static field is a field of its class's mirror.
    GetStatic {
        to: Slot,
        kind: Kind,
        mirror: ObjectId,
        cell: u32,
    },
    PutStatic {
        from: Slot,
        kind: Kind,
        mirror: ObjectId,
        cell: u32,
    },

    Length {
        to: Slot,
        array: Slot,
    },
    LoadReference {
        to: Slot,
        array: Slot,
        index: Slot,
    },
    LoadByte {
        to: Slot,
        array: Slot,
        index: Slot,
    },
    LoadChar {
        to: Slot,
        array: Slot,
        index: Slot,
    },
    LoadShort {
        to: Slot,
        array: Slot,
        index: Slot,
    },
    LoadWord {
        to: Slot,
        array: Slot,
        index: Slot,
    },
    LoadPair {
        to: Slot,
        array: Slot,
        index: Slot,
    },
    StoreReference {
        array: Slot,
        index: Slot,
        from: Slot,
    },
    StoreByte {
        array: Slot,
        index: Slot,
        from: Slot,
    },
    StoreHalf {
        array: Slot,
        index: Slot,
        from: Slot,
    },
    StoreWord {
        array: Slot,
        index: Slot,
        from: Slot,
    },
    StorePair {
        array: Slot,
        index: Slot,
        from: Slot,
    },

    New {
        to: Slot,
        class: ClassId,
    },
    NewArray {
        to: Slot,
        length: Slot,
        class: ClassId,
    },
    /// The lengths start at `at`, where the array is left.
    NewMultiArray {
        at: Slot,
        dimensions: u8,
        class: ClassId,
    },
    CheckCast {
        object: Slot,
        class: ClassId,
    },
    InstanceOf {
        to: Slot,
        object: Slot,
        class: ClassId,
    },

    /// The arguments start at `at`. So does the callee's frame, which leaves its result there.
    CallStatic {
        at: Slot,
        method: MethodId,
    },
    CallDirect {
        at: Slot,
        method: MethodId,
    },
    CallVirtual {
        at: Slot,
        site: u32,
    },
    /// `Object`'s constructor, which does nothing but register an object that has a finalizer.
    Construct {
        at: Slot,
    },
    Native {
        function: u32,
        arguments: u16,
    },
    /// A method without a result returns any slot.
    Return {
        from: Slot,
    },
    Throw {
        from: Slot,
    },
    Lock {
        object: Slot,
    },
    Unlock {
        object: Slot,
    },
    /// These two begin and end a synchronized method.
    LockMethod,
    UnlockMethod,

    /// Decodes the method that has just been called.
    Decode,
    /// Resolves its instruction's constant, and becomes the operation of this number.
    Unlinked(u32),
}

/// Which sort of cell a static field has.
#[derive(Clone, Copy, Debug)]
pub enum Kind {
    Reference,
    Word,
    Pair,
}

impl Op {
    /// The slot that it writes, if that could as well be any other.
    pub fn destination(&mut self) -> Option<&mut Slot> {
        use Op::*;
        match self {
            Constant { to, .. }
            | WideConstant { to, .. }
            | Add { to, .. }
            | Subtract { to, .. }
            | Multiply { to, .. }
            | And { to, .. }
            | Xor { to, .. }
            | AddConstant { to, .. }
            | MultiplyConstant { to, .. }
            | AndConstant { to, .. }
            | WithConstant { to, .. }
            | Arithmetic { to, .. }
            | GetReference { to, .. }
            | GetWord { to, .. }
            | GetPair { to, .. }
            | Length { to, .. }
            | LoadReference { to, .. }
            | LoadByte { to, .. }
            | LoadChar { to, .. }
            | LoadShort { to, .. }
            | LoadWord { to, .. }
            | LoadPair { to, .. }
            | NewArray { to, .. }
            | InstanceOf { to, .. } => Some(to),
            _ => None,
        }
    }

    pub fn target(&mut self) -> Option<&mut u32> {
        use Op::*;
        match self {
            Jump { target }
            | Loop { target }
            | IfEqual { target, .. }
            | IfNotEqual { target, .. }
            | IfLess { target, .. }
            | IfNotLess { target, .. }
            | IfEqualConstant { target, .. }
            | IfNotEqualConstant { target, .. }
            | IfLessConstant { target, .. }
            | IfNotLessConstant { target, .. }
            | Subroutine { target, .. } => Some(target),
            _ => None,
        }
    }
}
