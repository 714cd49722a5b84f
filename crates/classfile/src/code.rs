//! The `Code` attribute, and the tables that tie it to the source (JVMS 4.7.3, 4.7.12 to 4.7.14).

use crate::attribute::{Attribute, Info, Place};
use crate::error::{Cause, ReadError, WriteError};
use crate::index::{ClassIndex, Utf8Index};
use crate::instruction::Instruction;
use crate::item::{Item, structures};
use crate::layout::{Label, Layout};
use crate::reader::{self, Reader};
use crate::writer::{self, Writer};

structures! {
    pub struct Code as Place::Code {
        pub max_stack: u16,
        pub max_locals: u16,
        pub code: Bytecode,
        pub exception_table: Vec<ExceptionHandler>,
        pub attributes: Vec<Attribute>,
    }

    pub struct ExceptionHandler {
        pub start_pc: u16,
        pub end_pc: u16,
        pub handler_pc: u16,
        /// A handler with none catches everything, as `finally` does.
        pub catch_type: Option<ClassIndex>,
    }

    pub struct LineNumber {
        pub start_pc: u16,
        pub line_number: u16,
    }

    pub struct LocalVariable {
        pub start_pc: u16,
        pub length: u16,
        pub name_index: Utf8Index,
        pub descriptor_index: Utf8Index,
        pub index: u16,
    }

    pub struct LocalVariableType {
        pub start_pc: u16,
        pub length: u16,
        pub name_index: Utf8Index,
        pub signature_index: Utf8Index,
        pub index: u16,
    }
}

impl Code {
    /// The source line of the instruction at `pc`. There may be several tables, in any order.
    pub fn line_at(&self, pc: usize) -> Option<u16> {
        let lines = self.attributes.iter().flat_map(|attribute| match &attribute.info {
            Info::LineNumberTable(lines) => lines.as_slice(),
            _ => &[],
        });
        let started = lines.filter(|line| usize::from(line.start_pc) <= pc);
        started.max_by_key(|line| line.start_pc).map(|line| line.line_number)
    }
}

/// A method's instructions. They stay bytes, because a JVM loads a class whose instructions are
/// damaged, and refuses it only when it verifies it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Bytecode(pub Vec<u8>);

impl Bytecode {
    /// Each instruction with its pc. A fault ends them, and its offset counts from pc 0.
    pub fn instructions(&self) -> impl Iterator<Item = Result<(usize, Instruction), ReadError>> {
        let mut next = Some(0);
        std::iter::from_fn(move || {
            let pc = next.take().filter(|&pc| pc < self.0.len())?;
            Some(Instruction::decode(&self.0, pc).map(|(instruction, end)| {
                next = Some(end);
                (pc, instruction)
            }))
        })
    }

    fn lay_out(&self, start: usize, layout: &mut Layout) {
        let mut pc = 0;
        while let Ok((instruction, end)) = Instruction::decode(&self.0, pc) {
            layout.open(Label::Instruction(pc), start + pc);
            if let Some(index) = instruction.constant() {
                layout.refer_to(index);
            }
            layout.close(start + end);
            pc = end;
        }
    }
}

impl Item for Bytecode {
    fn read(reader: &mut Reader) -> reader::Result<Self> {
        let allowed = |length: u32| u16::try_from(length).ok().filter(|&length| length > 0);
        let length = reader.checked("code_length", allowed, Cause::BadCodeLength)?;
        reader.span(Label::Field("instructions"), |reader| {
            let start = reader.offset;
            let code = Self(reader.take(length.into())?.to_vec());
            if let Some(layout) = &mut reader.layout {
                code.lay_out(start, layout);
            }
            Ok(code)
        })
    }

    fn write(&self, writer: &mut Writer) -> writer::Result {
        if !(1..=usize::from(u16::MAX)).contains(&self.0.len()) {
            return Err(WriteError::BadCodeLength(self.0.len()));
        }
        writer.count::<u32>(self.0.len())?;
        writer.raw(&self.0)
    }
}
