//! An instruction to bytes.

use super::{Instruction, Operands, padding};
use crate::error::WriteError;
use crate::item::Item;
use crate::opcode::{Format, Opcode};
use crate::writer::{self, Writer};

impl Instruction {
    /// Appends the instruction to the whole of a method's `code`, or on failure appends nothing.
    pub fn encode(&self, code: &mut Vec<u8>) -> Result<(), WriteError> {
        let pc = code.len();
        let mut writer = Writer::default();
        writer.bytes = std::mem::take(code);
        let result = self.write(&mut writer);
        *code = writer.bytes;
        result.inspect_err(|_| code.truncate(pc))
    }

    /// Whether the instruction has the prefix `wide`.
    pub fn is_wide(&self) -> bool {
        match self.operands {
            Operands::Local { index, wide } => wide || index > 255,
            Operands::Increment { index, amount, wide } => {
                wide || index > 255 || i8::try_from(amount).is_err()
            }
            _ => false,
        }
    }

    fn write(&self, writer: &mut Writer) -> writer::Result {
        let wide = self.is_wide();
        if wide {
            (Opcode::Wide as u8).write(writer)?;
        }
        (self.opcode as u8).write(writer)?;
        let padding = &[0; 3][..padding(writer.bytes.len())];
        match (self.opcode.format(), &self.operands) {
            (Format::None, Operands::None) => Ok(()),
            (Format::Byte, Operands::Immediate(value)) => self.fit::<i8>(*value)?.write(writer),
            (Format::Short, Operands::Immediate(value)) => value.write(writer),
            (Format::NarrowConstant, Operands::Constant(index)) => {
                self.fit::<u8>(index.0)?.write(writer)
            }
            (Format::Constant, Operands::Constant(index)) => index.0.write(writer),
            (Format::Local, Operands::Local { index, .. }) if wide => index.write(writer),
            (Format::Local, Operands::Local { index, .. }) => writer.raw(&[*index as u8]),
            (Format::Increment, Operands::Increment { index, amount, .. }) if wide => {
                writer.entries(&[*index, *amount as u16])
            }
            (Format::Increment, Operands::Increment { index, amount, .. }) => {
                writer.raw(&[*index as u8, *amount as u8])
            }
            (Format::Branch, Operands::Branch(offset)) => self.fit::<i16>(*offset)?.write(writer),
            (Format::WideBranch, Operands::Branch(offset)) => offset.write(writer),
            (Format::TableSwitch, Operands::TableSwitch { default, low, offsets })
                if !offsets.is_empty() =>
            {
                let high = self.fit(i64::from(*low) + offsets.len() as i64 - 1)?;
                writer.raw(padding)?;
                writer.entries(&[*default, *low, high])?;
                writer.entries(offsets)
            }
            (Format::LookupSwitch, Operands::LookupSwitch { default, pairs }) => {
                writer.raw(padding)?;
                writer.entries(&[*default, self.fit(pairs.len() as i64)?])?;
                pairs.iter().try_for_each(|&(key, offset)| writer.entries(&[key, offset]))
            }
            (Format::Interface, Operands::Interface { method, count }) => {
                method.0.write(writer)?;
                writer.raw(&[*count, 0])
            }
            (Format::Dynamic, Operands::Constant(call_site)) => writer.entries(&[call_site.0, 0]),
            (Format::ArrayType, Operands::ArrayType(atype)) => (*atype as u8).write(writer),
            (Format::MultiArray, Operands::MultiArray { class, dimensions }) => {
                class.0.write(writer)?;
                dimensions.write(writer)
            }
            _ => Err(WriteError::WrongOperands(self.opcode)),
        }
    }

    fn fit<N: TryFrom<i64>>(&self, operand: impl Into<i64>) -> Result<N, WriteError> {
        N::try_from(operand.into()).map_err(|_| WriteError::OperandOutOfRange(self.opcode))
    }
}
