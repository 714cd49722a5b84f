//! One method while it is verified: its instructions, its handlers and the current frame.

use std::ops::Range;
use std::rc::Rc;

use heaplab_classfile::code::Code;
use heaplab_classfile::descriptor::{ElementType, FieldType, MethodType};
use heaplab_classfile::flags::MethodFlags;
use heaplab_classfile::instruction::{Instruction, Operands};
use heaplab_classfile::opcode::Opcode;
use heaplab_classfile::string::JavaStr;
use heaplab_classfile::{Cause, Method, ReadError};

use super::fault::{Fault, Style, Verdict};
use super::frame::Frame;
use super::types::{Class, Type, Types};

pub struct Body<'t, 'a> {
    pub types: &'t mut Types<'a>,
    pub method: &'a Method,
    pub code: &'a Code,
    pub style: Style,
    pub pc: usize,
    pub frame: Frame,
    /// The locals that were written, which inference must know for subroutines.
    pub written: Vec<usize>,
    /// For each pc, whether an instruction starts there.
    starts: Vec<bool>,
    handlers: Vec<Handler>,
    /// For each pc, whether a handler's range starts there.
    opens_range: Vec<bool>,
}

struct Handler {
    range: Range<usize>,
    pc: usize,
    caught: Type,
}

/// An instruction, with its pc and the pc after it.
pub struct Placed {
    pub pc: usize,
    pub next: usize,
    pub instruction: Instruction,
}

impl Placed {
    /// Where it may jump, which need not be inside the code.
    pub fn targets(&self) -> Vec<i64> {
        let offsets = match &self.instruction.operands {
            Operands::Branch(offset) => vec![*offset],
            Operands::TableSwitch { default, offsets, .. } => [&[*default][..], offsets].concat(),
            Operands::LookupSwitch { default, pairs } => {
                [*default].into_iter().chain(pairs.iter().map(|pair| pair.1)).collect()
            }
            _ => vec![],
        };
        offsets.into_iter().map(|offset| self.pc as i64 + i64::from(offset)).collect()
    }
}

impl<'t, 'a> Body<'t, 'a> {
    pub fn new(types: &'t mut Types<'a>, method: &'a Method, code: &'a Code, style: Style) -> Self {
        let length = code.code.0.len();
        types.earn(length);
        Self {
            types,
            method,
            code,
            style,
            pc: 0,
            frame: Frame::default(),
            written: Vec::new(),
            starts: vec![false; length],
            handlers: Vec::new(),
            opens_range: vec![false; length],
        }
    }

    pub fn name(&self) -> &'a JavaStr {
        self.types.text(self.method.name_index)
    }

    pub fn starts_instruction(&self, pc: impl TryInto<usize>) -> bool {
        pc.try_into().is_ok_and(|pc| self.starts.get(pc) == Some(&true))
    }

    pub fn is_boundary(&self, pc: usize) -> bool {
        pc == self.starts.len() || self.starts_instruction(pc)
    }

    /// Decodes the instructions, checks the handlers, and makes the first frame.
    pub fn open(&mut self) -> Verdict<Vec<Placed>> {
        let mut all = Vec::new();
        while self.pc < self.starts.len() {
            let (instruction, next) = Instruction::decode(&self.code.code.0, self.pc)
                .map_err(|error| self.undecodable(error))?;
            self.starts[self.pc] = true;
            all.push(Placed { pc: self.pc, next, instruction });
            self.pc = next;
        }
        self.pc = 0;
        self.read_handlers()?;
        let is_constructor = self.name() == "<init>" && self.types.this != Class::OBJECT;
        let this =
            if is_constructor { Type::UninitializedThis } else { Type::Object(self.types.this) };
        let this = (!self.method.access_flags.contains(MethodFlags::STATIC)).then_some(this);
        let signature = self.types.signature(self.method.descriptor_index);
        let arguments = this.iter().chain(&signature.parameters).flat_map(|it| it.slots());
        self.frame.locals = Rc::new(arguments.collect());
        self.frame.is_this_uninitialized = is_constructor;
        Ok(all)
    }

    fn undecodable(&self, error: ReadError) -> Fault {
        let is_dynamic = self.code.code.0[self.pc] == Opcode::Invokedynamic as u8;
        match error.cause {
            Cause::UnknownArrayType(_) => {
                Fault::new("Illegal primitive array type", "Bad type passed to newarray")
            }
            Cause::ReservedNotZero if is_dynamic => {
                Fault::plain("Third and fourth operand bytes of invokedynamic must be zero")
            }
            Cause::ReservedNotZero => {
                Fault::plain("Fourth operand byte of invokeinterface must be zero")
            }
            Cause::Truncated => Fault::new(
                "Bad instruction",
                format!("Code stops in the middle of instruction  starting at offset {}", self.pc),
            ),
            Cause::UnknownOpcode(byte @ 0xca..=0xee) => Fault::new(
                format!("Bad instruction: {byte:x}"),
                format!("Illegal instruction found at offset {}", self.pc),
            ),
            _ => Fault::new(
                "Bad instruction",
                format!("Illegal instruction found at offset {}", self.pc),
            ),
        }
    }

    fn read_handlers(&mut self) -> Verdict {
        let throwable = Type::Object(self.types.named("java/lang/Throwable"));
        for entry in &self.code.exception_table {
            let [start, end, pc] =
                [entry.start_pc, entry.end_pc, entry.handler_pc].map(usize::from);
            for (holds, item, at, what) in [
                (self.starts_instruction(start), "start_pc", start, "range"),
                (self.is_boundary(end), "end_pc", end, "range"),
                (self.starts_instruction(pc), "handler_pc", pc, "handler"),
            ] {
                if !holds {
                    let table = "Illegal exception table";
                    let fault =
                        Fault::new(format!("{table} {item} {at}"), format!("{table} {what}"));
                    return Err(fault.malformed());
                }
            }
            let caught =
                entry.catch_type.map_or(throwable, |it| Type::Object(self.types.class_at(it)));
            if !self.types.is_assignable(caught, throwable)? {
                self.pc = pc;
                let caught = self.types.show(caught);
                let index = entry.catch_type.map_or(0, |it| it.0);
                return Err(Fault::new(
                    format!("Catch type is not a subclass of Throwable in exception handler {pc}"),
                    "catch_type not a subclass of Throwable",
                )
                .because(format!(
                    "Type {caught} (constant pool {index}) is not assignable to \
                     'java/lang/Throwable'"
                )));
            }
            self.opens_range[start] = true;
            self.handlers.push(Handler { range: start..end, pc, caught });
        }
        Ok(())
    }

    /// Whether a handler covers this instruction and not the one before it.
    pub fn enters_range(&self) -> bool {
        self.opens_range[self.pc]
    }

    /// Each handler of the current instruction, with what it would get from a throw in `frame`.
    pub fn throws(&mut self, frame: &Frame) -> Verdict<Vec<(usize, Frame)>> {
        self.types.spend(self.handlers.len() / 8)?;
        let active = self.handlers.iter().filter(|it| it.range.contains(&self.pc));
        let thrown = |it: &Handler| Frame {
            locals: frame.locals.clone(),
            stack: vec![it.caught],
            is_this_uninitialized: frame.is_this_uninitialized,
        };
        Ok(active.map(|it| (it.pc, thrown(it))).collect())
    }

    /// The method as Java would declare it, such as `void demo.Hen.lay(int)`.
    pub fn declaration(&self) -> String {
        let descriptor = MethodType::parse(self.types.text(self.method.descriptor_index)).ok();
        let (parameters, result) =
            descriptor.map(|it| (it.parameters, it.result)).unwrap_or_default();
        let parameters: Vec<_> = parameters.iter().map(in_java).collect();
        let result = result.as_ref().map_or("void".into(), in_java);
        let class = self.types.class.name().unwrap_or_default();
        format!("{result} {class}.{}({})", self.name(), parameters.join(", ")).replace('/', ".")
    }
}

fn in_java(it: &FieldType) -> String {
    let element = match &it.element {
        ElementType::Base(base) => format!("{base:?}").to_lowercase(),
        ElementType::Class(name) => name.to_string(),
    };
    element + &"[]".repeat(it.dimensions.into())
}
