//! Bytes to an instruction.

use super::{ArrayType, Instruction, Operands, padding};
use crate::error::{Cause, ReadError};
use crate::index::Index;
use crate::opcode::{Format, Opcode};
use crate::reader::{Reader, Result};

impl Instruction {
    /// The instruction at `pc` in the whole of a method's `code`, and the pc after it.
    pub fn decode(code: &[u8], pc: usize) -> std::result::Result<(Self, usize), ReadError> {
        let reader = &mut Reader::new(code, "code");
        reader.offset = pc;
        let mut opcode = read_opcode(reader)?;
        let wide = opcode == Opcode::Wide;
        if wide {
            opcode = read_opcode(reader)?;
            if !matches!(opcode.format(), Format::Local | Format::Increment) {
                return Err(reader.error(pc + 1, Cause::CannotWiden(opcode)));
            }
        }
        Ok((Self { opcode, operands: operands(reader, opcode.format(), wide)? }, reader.offset))
    }
}

fn read_opcode(reader: &mut Reader) -> Result<Opcode> {
    reader.checked("opcode", Opcode::from_byte, Cause::UnknownOpcode)
}

fn operands(reader: &mut Reader, format: Format, wide: bool) -> Result<Operands> {
    Ok(match format {
        Format::None | Format::Prefix => Operands::None,
        Format::Byte => Operands::Immediate(reader.read::<i8>()?.into()),
        Format::Short => Operands::Immediate(reader.read()?),
        Format::NarrowConstant => Operands::Constant(Index(reader.read::<u8>()?.into())),
        Format::Constant => Operands::Constant(Index(reader.read()?)),
        Format::Local if wide => Operands::Local { index: reader.read()?, wide },
        Format::Local => Operands::Local { index: reader.read::<u8>()?.into(), wide },
        Format::Increment if wide => {
            Operands::Increment { index: reader.read()?, amount: reader.read()?, wide }
        }
        Format::Increment => {
            let (index, amount): (u8, i8) = (reader.read()?, reader.read()?);
            Operands::Increment { index: index.into(), amount: amount.into(), wide }
        }
        Format::Branch => Operands::Branch(reader.read::<i16>()?.into()),
        Format::WideBranch => Operands::Branch(reader.read()?),
        Format::TableSwitch => {
            reader.take(padding(reader.offset))?;
            let (default, low) = (reader.read()?, reader.read()?);
            let high = switch_bound(reader, "high", low)?;
            let offsets = (low..=high).map(|_| reader.read()).collect::<Result<_>>()?;
            Operands::TableSwitch { default, low, offsets }
        }
        Format::LookupSwitch => {
            reader.take(padding(reader.offset))?;
            let default = reader.read()?;
            let count = switch_bound(reader, "npairs", 0)?;
            let pairs = (0..count).map(|_| Ok((reader.read()?, reader.read()?)));
            Operands::LookupSwitch { default, pairs: pairs.collect::<Result<_>>()? }
        }
        Format::Interface => {
            let (method, count) = (Index(reader.read()?), reader.read()?);
            reserved(reader, 1)?;
            Operands::Interface { method, count }
        }
        Format::Dynamic => {
            let call_site = Index(reader.read()?);
            reserved(reader, 2)?;
            Operands::Constant(call_site)
        }
        Format::ArrayType => {
            let atype = reader.checked("atype", ArrayType::from_byte, Cause::UnknownArrayType)?;
            Operands::ArrayType(atype)
        }
        Format::MultiArray => {
            Operands::MultiArray { class: Index(reader.read()?), dimensions: reader.read()? }
        }
    })
}

fn switch_bound(reader: &mut Reader, name: &'static str, least: i32) -> Result<i32> {
    reader.checked(name, |bound| (bound >= least).then_some(bound), |_| Cause::BadSwitch)
}

fn reserved(reader: &mut Reader, length: usize) -> Result<()> {
    let start = reader.offset;
    match reader.take(length)?.iter().position(|&byte| byte != 0) {
        Some(position) => Err(reader.error(start + position, Cause::ReservedNotZero)),
        None => Ok(()),
    }
}
