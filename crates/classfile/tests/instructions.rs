//! Instructions are decoded and encoded as the specification lays them out.

use heaplab_classfile::code::Bytecode;
use heaplab_classfile::index::Index;
use heaplab_classfile::instruction::{Instruction, Operands};
use heaplab_classfile::opcode::Opcode::{self, *};
use heaplab_classfile::{Cause, WriteError};

fn check(pc: usize, opcode: Opcode, operands: Operands, bytes: &[u8]) {
    let (instruction, mut code) = (Instruction { opcode, operands }, vec![0; pc]);
    instruction.encode(&mut code).unwrap();
    assert_eq!(&code[pc..], bytes);
    assert_eq!(Instruction::decode(&code, pc), Ok((instruction, code.len())));
}

#[test]
fn operands_keep_their_sign_and_width() {
    check(0, Bipush, Operands::Immediate(-2), &[0x10, 0xfe]);
    check(0, Ldc, Operands::Constant(Index(200)), &[0x12, 200]);
    check(0, Ret, Operands::Local { index: 256, wide: true }, &[0xc4, 0xa9, 1, 0]);
    check(0, Iinc, Operands::Increment { index: 255, amount: -1, wide: false }, &[0x84, 255, 255]);
    check(0, GotoW, Operands::Branch(-2), &[0xc8, 255, 255, 255, 254]);
    check(0, Invokedynamic, Operands::Constant(Index(3)), &[0xba, 0, 3, 0, 0]);
}

#[test]
fn a_switch_is_padded_to_four_bytes() {
    for (pc, padding) in [(0, 3), (1, 2), (2, 1), (3, 0)] {
        let bytes = |opcode, words: [i32; 4]| {
            [vec![opcode], vec![0; padding], words.map(i32::to_be_bytes).concat()].concat()
        };
        let table = Operands::TableSwitch { default: 9, low: i32::MAX, offsets: vec![-4] };
        check(pc, Tableswitch, table, &bytes(0xaa, [9, i32::MAX, i32::MAX, -4]));
        let lookup = Operands::LookupSwitch { default: 9, pairs: vec![(-1, 5)] };
        check(pc, Lookupswitch, lookup, &bytes(0xab, [9, 1, -1, 5]));
    }
}

#[test]
fn every_opcode_is_encoded_as_it_was_decoded() {
    let mut random = fastrand::Rng::with_seed(5);
    for byte in 0..=255 {
        let mut decoded = 0;
        for _ in 0..300 {
            let mut code = vec![0, 0, 0, byte];
            code.extend((0..20).map(|_| if random.u8(..4) == 0 { random.u8(..22) } else { 0 }));
            if let Ok((instruction, end)) = Instruction::decode(&code, 3) {
                let mut encoded = vec![0; 3];
                instruction.encode(&mut encoded).unwrap();
                assert_eq!(encoded, code[..end]);
                decoded += 1;
            }
        }
        assert_eq!(decoded > 0, byte <= 0xc9, "{byte:#x}");
    }
}

#[test]
fn a_damaged_instruction_ends_the_code_with_its_fault() {
    let table = |low: i32, high: i32| [0xaa << 24, 0, low, high].map(i32::to_be_bytes).concat();
    for (code, cause, offset) in [
        (vec![0, 0xca, 0], Cause::UnknownOpcode(0xca), 1),
        (vec![0xc4, 0xc4], Cause::CannotWiden(Wide), 1),
        (vec![0x11, 0], Cause::Truncated, 1),
        (vec![0xbc, 3], Cause::UnknownArrayType(3), 1),
        (vec![0xba, 0, 1, 0, 1], Cause::ReservedNotZero, 4),
        (table(1, 0), Cause::BadSwitch, 12),
        (table(i32::MIN, i32::MAX), Cause::Truncated, 16),
    ] {
        let error = Bytecode(code).instructions().last().unwrap().unwrap_err();
        assert_eq!((error.cause, error.offset), (cause, offset));
    }
}

#[test]
fn an_instruction_that_cannot_be_encoded_leaves_the_code_alone() {
    for (opcode, operands, error) in [
        (Goto, Operands::Branch(32_768), WriteError::OperandOutOfRange(Goto)),
        (Ldc, Operands::Constant(Index(256)), WriteError::OperandOutOfRange(Ldc)),
        (Iload, Operands::None, WriteError::WrongOperands(Iload)),
    ] {
        let mut code = vec![0];
        assert_eq!(Instruction { opcode, operands }.encode(&mut code), Err(error));
        assert_eq!(code, [0]);
    }
}
