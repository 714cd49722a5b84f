//! The assembler for one method. It follows the operand stack as instructions are added, and drops
//! those that nothing can reach.

use heaplab_classfile::code::{ExceptionHandler, LineNumber};
use heaplab_classfile::index::{Index, LoadableIndex, MemberIndex};
use heaplab_classfile::instruction::{Instruction, Operands};
use heaplab_classfile::opcode::Opcode::{self, *};
use heaplab_classfile::pool_builder::PoolBuilder;
use heaplab_classfile::string::from_utf16;

use super::frame::{Frames, Kind, State};
use super::jump::Jumps;
use super::variable::Variables;
use crate::model::Constant;

/// The most bytes of code in a method, and the most of nearly anything else in a class file.
pub const LIMIT: usize = u16::MAX as usize;
pub const STRING: Kind = Kind::Object("java/lang/String");

pub struct Code<'p, 'c> {
    pub pool: &'p mut PoolBuilder,
    pub bytes: Vec<u8>,
    pub state: State<'c>,
    pub max_stack: usize,
    pub variables: Variables<'c>,
    pub frames: Frames<'c>,
    pub handlers: Vec<ExceptionHandler>,
    pub lines: Vec<LineNumber>,
    /// The line of the next instruction, if that starts one.
    pub next_line: Option<u16>,
    /// Whether the last instruction can go on to the next.
    pub falls_through: bool,
    /// Jumps to the next instruction. They wait for it, since it may be a `goto` that they can skip.
    pub arriving: Jumps<'c>,
    pub needs_frame: bool,
    /// Whether something has recorded the current pc, so that the last `goto` cannot be taken back.
    pub is_pc_fixed: bool,
    pub has_wide_jumps: bool,
    pub needs_wide_jumps: bool,
}

/// A field or a method, as the constant pool names it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Reference<'c> {
    pub class: &'c str,
    pub name: &'c str,
    pub descriptor: &'c str,
    pub is_interface: bool,
}

impl<'c> Reference<'c> {
    pub const fn new(class: &'c str, name: &'c str, descriptor: &'c str) -> Self {
        Reference { class, name, descriptor, is_interface: false }
    }

    pub fn intern(self, pool: &mut PoolBuilder) -> MemberIndex {
        let Reference { class, name, descriptor, is_interface } = self;
        match descriptor.starts_with('(') {
            true if is_interface => pool.interface_methodref(class, name, descriptor),
            true => pool.methodref(class, name, descriptor),
            false => pool.fieldref(class, name, descriptor),
        }
    }
}

/// The opcode so many places after `first`.
pub fn nth(first: Opcode, places: usize) -> Opcode {
    Opcode::from_byte(first as u8 + places as u8).expect("opcodes come in runs")
}

impl<'p, 'c> Code<'p, 'c> {
    pub fn new(pool: &'p mut PoolBuilder, has_wide_jumps: bool) -> Self {
        Code {
            pool,
            bytes: Vec::new(),
            state: State::default(),
            max_stack: 0,
            variables: Variables::default(),
            frames: Frames::default(),
            handlers: Vec::new(),
            lines: Vec::new(),
            next_line: None,
            falls_through: true,
            arriving: Jumps::new(),
            needs_frame: false,
            is_pc_fixed: false,
            has_wide_jumps,
            needs_wide_jumps: false,
        }
    }

    /// Nothing is reachable past the limit, which is what stops a method that grows and grows.
    pub fn is_reachable(&self) -> bool {
        (self.falls_through || !self.arriving.is_empty()) && self.bytes.len() <= LIMIT
    }

    /// The pc of the next instruction, which is then bound to be there.
    pub fn pc(&mut self) -> usize {
        self.land_arriving();
        self.start_line();
        self.is_pc_fixed = true;
        self.bytes.len()
    }

    pub fn start_line(&mut self) {
        let Some(line_number) = self.next_line.take().filter(|_| self.falls_through) else {
            return;
        };
        let start_pc = self.bytes.len() as u16;
        self.lines.pop_if(|last| last.start_pc == start_pc);
        if self.lines.last().is_none_or(|last| last.line_number != line_number) {
            self.lines.push(LineNumber { start_pc, line_number });
        }
    }

    /// Adds an instruction that takes `pops` values from the stack, and returns its pc.
    pub fn emit(
        &mut self,
        opcode: Opcode,
        operands: Operands,
        pops: usize,
        push: Option<Kind<'c>>,
    ) -> Option<usize> {
        self.land_arriving();
        if !self.is_reachable() {
            return None;
        }
        self.start_line();
        let pc = self.bytes.len();
        if std::mem::take(&mut self.needs_frame) {
            self.frames.add(pc, self.frame_locals(), self.state.stack.clone());
        }
        Instruction { opcode, operands }
            .encode(&mut self.bytes)
            .expect("the operands suit the opcode");
        self.state.stack.truncate(self.state.stack.len().saturating_sub(pops));
        push.into_iter().for_each(|kind| self.push(kind));
        self.falls_through = !matches!(opcode, Goto | GotoW | Tableswitch | Lookupswitch | Athrow)
            && !(Ireturn as u8..=Return as u8).contains(&(opcode as u8));
        Some(pc)
    }

    pub fn push(&mut self, kind: Kind<'c>) {
        self.state.stack.push(kind);
        self.max_stack = self.max_stack.max(self.state.stack.iter().map(|kind| kind.width()).sum());
    }

    pub fn simple(&mut self, opcode: Opcode, pops: usize, push: Option<Kind<'c>>) {
        self.emit(opcode, Operands::None, pops, push);
    }

    /// An instruction whose operand is a class.
    pub fn with_class(&mut self, opcode: Opcode, class: &str, pops: usize, push: Kind<'c>) {
        let class = self.pool.class(class).into();
        self.emit(opcode, Operands::Constant(class), pops, Some(push));
    }

    pub fn top(&mut self) -> Kind<'c> {
        self.land_arriving();
        self.state.stack.last().copied().unwrap_or(Kind::Top)
    }

    /// Where branches meet, their values must be of one type.
    pub fn widen_top(&mut self, kind: Kind<'c>) {
        let arriving = self.arriving.iter_mut().map(|jump| &mut jump.state);
        let states = arriving.chain(self.falls_through.then_some(&mut self.state));
        states.filter_map(|state| state.stack.last_mut()).for_each(|top| *top = kind);
    }

    pub fn pop(&mut self) {
        let width = self.top().width();
        self.simple(nth(Pop, width - 1), 1, None);
    }

    /// Copies the top `count` values to beneath the `depth` values under them.
    pub fn duplicate(&mut self, count: usize, depth: usize) {
        self.land_arriving();
        let Some(start) = self.state.stack.len().checked_sub(count + depth).filter(|_| count > 0)
        else {
            return;
        };
        let (under, copied) = self.state.stack[start..].split_at(depth);
        let width = |kinds: &[Kind]| kinds.iter().map(|kind| kind.width()).sum::<usize>();
        let (places, result) =
            (3 * (width(copied) - 1) + width(under), [copied, under, copied].concat());
        if self.is_reachable() {
            self.simple(nth(Dup, places), count + depth, None);
            result.into_iter().for_each(|kind| self.push(kind));
        }
    }

    pub fn int(&mut self, value: i32) {
        self.constant(Constant::Int(value));
    }

    pub fn constant(&mut self, constant: Constant) {
        let small = |bits: u64, most: u8| (0..=most).position(|it| f64::from(it).to_bits() == bits);
        let (kind, short_form) = match constant {
            Constant::Boolean(value) => return self.int(value.into()),
            Constant::Int(value @ -1..=5) => (Kind::Int, Some(nth(IconstM1, (value + 1) as usize))),
            Constant::Int(value @ -32768..=32767) => {
                let opcode = if i8::try_from(value).is_ok() { Bipush } else { Sipush };
                self.emit(opcode, Operands::Immediate(value as i16), 0, Some(Kind::Int));
                return;
            }
            Constant::Int(_) => (Kind::Int, None),
            Constant::Long(value) => {
                (Kind::Long, matches!(value, 0 | 1).then(|| nth(Lconst0, value as usize)))
            }
            Constant::Float(value) => {
                (Kind::Float, small(f64::from(value).to_bits(), 2).map(|it| nth(Fconst0, it)))
            }
            Constant::Double(value) => {
                (Kind::Double, small(value.to_bits(), 1).map(|it| nth(Dconst0, it)))
            }
            Constant::String(_) => (STRING, None),
        };
        match short_form {
            Some(opcode) => self.simple(opcode, 0, Some(kind)),
            None => {
                let index = intern(self.pool, constant).into();
                self.load_constant(index, kind);
            }
        }
    }

    pub fn load_constant(&mut self, index: LoadableIndex, kind: Kind<'c>) {
        let opcode = if kind.width() == 2 {
            Ldc2W
        } else if index.0 > 255 {
            LdcW
        } else {
            Ldc
        };
        self.emit(opcode, Operands::Constant(index.into()), 0, Some(kind));
    }

    pub fn access_field(&mut self, opcode: Opcode, field: Reference<'c>) {
        let is_read = matches!(opcode, Getstatic | Getfield);
        let pops = usize::from(!is_read) + usize::from(matches!(opcode, Getfield | Putfield));
        let index = field.intern(self.pool).into();
        self.emit(
            opcode,
            Operands::Constant(index),
            pops,
            Kind::parse(field.descriptor).filter(|_| is_read),
        );
    }

    /// `new` and `dup`, which leave the object ready for its constructor's arguments.
    pub fn allocate(&mut self, class: &str) {
        self.land_arriving();
        self.with_class(New, class, 0, Kind::Uninitialized(self.bytes.len() as u16));
        self.duplicate(1, 0);
    }

    pub fn construct(&mut self, constructor: Reference<'c>) {
        self.invoke(Invokespecial, constructor);
        self.widen_top(Kind::Object(constructor.class));
    }

    pub fn invoke(&mut self, opcode: Opcode, method: Reference<'c>) {
        let index = method.intern(self.pool).into();
        self.invoke_constant(opcode, index, method.descriptor);
    }

    pub fn invoke_constant(&mut self, opcode: Opcode, method: Index, descriptor: &'c str) {
        let (mut rest, mut count) =
            (&descriptor[1..], usize::from(!matches!(opcode, Invokestatic | Invokedynamic)));
        let mut slots = count;
        while !rest.starts_with(')') {
            (count, slots) = (count + 1, slots + 1 + usize::from(rest.starts_with(['J', 'D'])));
            rest = rest.trim_start_matches('[');
            rest = rest
                .split_once(';')
                .filter(|_| rest.starts_with('L'))
                .map_or(&rest[1..], |(_, rest)| rest);
        }
        let operands = match opcode {
            Invokeinterface => Operands::Interface { method, count: slots as u8 },
            _ => Operands::Constant(method),
        };
        self.emit(opcode, operands, count, Kind::parse(&rest[1..]));
    }
}

pub fn intern(pool: &mut PoolBuilder, constant: Constant) -> heaplab_classfile::index::ValueIndex {
    match constant {
        Constant::Boolean(value) => pool.integer(value.into()),
        Constant::Int(value) => pool.integer(value),
        Constant::Long(value) => pool.long(value),
        // Rust does not say which NaN its arithmetic makes, and Java has only one.
        Constant::Float(value) => {
            pool.float(if value.is_nan() { f32::from_bits(0x7fc << 20) } else { value })
        }
        Constant::Double(value) => {
            pool.double(if value.is_nan() { f64::from_bits(0x7ff8 << 48) } else { value })
        }
        Constant::String(units) => pool.string(from_utf16(units.iter().copied())),
    }
}
