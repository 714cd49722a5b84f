//! Small random damage to a class file.

use fastrand::Rng;
use heaplab_classfile::ClassFile;
use heaplab_classfile::instruction::{Instruction, Operands};
use heaplab_classfile::opcode::Opcode;

use crate::assemble::code_of;

pub fn mutate(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    let in_code = if rng.u8(..5) < 3 { mutate_code(bytes, rng) } else { None };
    in_code.unwrap_or_else(|| mutate_item(bytes, rng))
}

/// Picks an item and then a byte of it, so that long texts do not draw most of the damage.
fn mutate_item(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    let (_, layout) = ClassFile::read_with_layout(bytes);
    let item = rng.choice(layout.spans()).unwrap().bytes.clone();
    let at =
        if item.len() > 2 { rng.usize(item) } else { item.end - 1 - usize::from(rng.u8(..4) == 0) };
    let mut bytes = bytes.to_vec();
    match rng.u8(..20) {
        0 => drop(bytes.remove(at)),
        1..4 => bytes[at] = rng.u8(..),
        4..6 => bytes[at] = *rng.choice(b"\0./;[<>()VJ").unwrap(),
        6..13 => bytes[at] ^= 1 << rng.u8(..8),
        _ => bytes[at] = bytes[at].wrapping_add_signed(rng.i8(-3..=3)),
    }
    bytes
}

fn mutate_code(bytes: &[u8], rng: &mut Rng) -> Option<Vec<u8>> {
    let mut class = ClassFile::read(bytes).ok()?;
    let code = code_of(rng.choice(&mut class.methods)?)?;
    let all: Vec<_> = code.code.instructions().collect::<Result<_, _>>().ok()?;
    let (pc, instruction) = rng.choice(&all)?;
    let (other_pc, other) = rng.choice(&all)?;
    let end = Instruction::decode(&code.code.0, *pc).ok()?.1;
    let place = &mut code.code.0[*pc..end];
    match (rng.u8(..12), &instruction.operands) {
        (0, _) => code.max_stack = code.max_stack.saturating_sub(1),
        (1, _) => place.fill(Opcode::Nop as u8),
        (2, _) => {
            let handler = rng.choice(&mut code.exception_table)?;
            *rng.choice([&mut handler.start_pc, &mut handler.end_pc, &mut handler.handler_pc])? =
                *pc as u16;
        }
        (3..8, Operands::Branch(_)) if place.len() == 3 => {
            place[1..].copy_from_slice(&(other_pc.wrapping_sub(*pc) as u16).to_be_bytes());
        }
        (3..8, Operands::Local { .. }) => place[place.len() - 1] = rng.u8(..8),
        (3..8, Operands::Constant(_)) if place.len() == 3 => {
            let alike = all.iter().filter(|it| it.1.opcode == instruction.opcode);
            let index = other.constant().or(rng.choice(alike.collect::<Vec<_>>())?.1.constant())?;
            place[1..].copy_from_slice(&index.0.to_be_bytes());
        }
        (choice, _) => {
            let is_near =
                |it: &Opcode| choice % 2 == 0 || (*it as u8).abs_diff(instruction.opcode as u8) < 5;
            let opcodes = (0..=255).filter_map(Opcode::from_byte).filter(is_near);
            let alike = opcodes.filter(|it| it.format() == instruction.opcode.format());
            place[0] = rng.choice(alike.collect::<Vec<_>>())? as u8;
        }
    }
    class.write().ok()
}
