//! Writes the small classes that the JVM makes for itself. Types are given as descriptors.

use heaplab_classfile::attribute::Info;
use heaplab_classfile::code::{Bytecode, Code, ExceptionHandler};
use heaplab_classfile::flags::{ClassFlags, FieldFlags, MethodFlags};
use heaplab_classfile::index::Index;
use heaplab_classfile::instruction::{Instruction, Operands};
use heaplab_classfile::opcode::Opcode::{self, *};
use heaplab_classfile::pool::Constant;
use heaplab_classfile::pool_builder::PoolBuilder;
use heaplab_classfile::string::JavaStr;
use heaplab_classfile::{ClassFile, Field, Method, Version};

use crate::classes::{parameters, slots};
use crate::trap::{Result, Trap};

pub const OBJECT: &str = "Ljava/lang/Object;";
pub const STRING: &str = "Ljava/lang/String;";
/// No code here holds more than this on the operand stack, besides the arguments of one call.
const SPARE_STACK: u16 = 8;

pub struct Assembler {
    pub name: String,
    pub superclass: &'static str,
    pub interfaces: Vec<String>,
    pub flags: ClassFlags,
    pool: PoolBuilder,
    fields: Vec<Field>,
    methods: Vec<Method>,
    /// Of the method that is being written.
    code: Vec<u8>,
    handlers: Vec<ExceptionHandler>,
    widest_call: u16,
    is_too_large: bool,
}

/// A branch whose target is still to come.
#[must_use]
pub struct Jump(usize);

/// A value that a method can push: a local, or a field of `this`.
#[derive(Clone, Copy)]
pub enum Variable<'a> {
    Local(u16, &'a str),
    Field(&'a str, &'a str),
}

impl<'a> Variable<'a> {
    pub fn descriptor(self) -> &'a str {
        let (Variable::Local(_, descriptor) | Variable::Field(_, descriptor)) = self;
        descriptor
    }
}

/// A method's parameters, the first of which is in the local `first`.
pub fn locals(descriptor: &str, first: u16) -> Vec<Variable<'_>> {
    let place = |next: &mut u16, it| {
        Some(Variable::Local(std::mem::replace(next, next.saturating_add(slots(it))), it))
    };
    parameters(descriptor).scan(first, place).collect()
}

/// The name by which a constant pool knows a reference type.
pub fn name_of(descriptor: &str) -> &str {
    descriptor.strip_prefix('L').and_then(|it| it.strip_suffix(';')).unwrap_or(descriptor)
}

pub fn descriptor_of(name: &str) -> String {
    if name.starts_with('[') { name.into() } else { format!("L{name};") }
}

/// Picks from the forms of an instruction for int, long, float, double and references.
fn typed(descriptor: &str, forms: [Opcode; 5]) -> Opcode {
    forms[match descriptor {
        "J" => 1,
        "F" => 2,
        "D" => 3,
        _ if descriptor.len() > 1 => 4,
        _ => 0,
    }]
}

impl Assembler {
    pub fn new(name: String) -> Assembler {
        Assembler {
            name,
            superclass: "java/lang/Object",
            interfaces: Vec::new(),
            flags: ClassFlags::FINAL | ClassFlags::SUPER | ClassFlags::SYNTHETIC,
            pool: PoolBuilder::default(),
            fields: Vec::new(),
            methods: Vec::new(),
            code: Vec::new(),
            handlers: Vec::new(),
            widest_call: 0,
            is_too_large: false,
        }
    }

    pub fn finish(mut self) -> Result<ClassFile> {
        let (this_class, superclass) =
            (self.pool.class(&self.name), self.pool.class(self.superclass));
        let interfaces = self.interfaces.iter().map(|it| self.pool.class(it)).collect();
        let pool = self.pool.finish().ok().filter(|_| !self.is_too_large);
        let too_large = || Trap::raise("java/lang/LinkageError", self.name + " is too large");
        Ok(ClassFile {
            // The last version that needs no stack maps.
            version: Version::of_jdk(5),
            constant_pool: pool.ok_or_else(too_large)?,
            access_flags: self.flags,
            this_class,
            super_class: Some(superclass),
            interfaces,
            fields: self.fields,
            methods: self.methods,
            attributes: Vec::new(),
        })
    }

    pub fn field(&mut self, access_flags: FieldFlags, name: &str, descriptor: &str) {
        let (name_index, descriptor_index) = (self.pool.utf8(name), self.pool.utf8(descriptor));
        self.fields.push(Field { access_flags, name_index, descriptor_index, attributes: vec![] });
    }

    /// Makes a method of the instructions written since the last one.
    pub fn end_method(&mut self, access_flags: MethodFlags, name: &str, descriptor: &str) {
        self.is_too_large |= self.code.len() > u16::MAX.into();
        let code = Code {
            max_stack: std::mem::take(&mut self.widest_call) + SPARE_STACK,
            max_locals: parameters(descriptor).map(slots).sum::<u16>() + 1,
            code: Bytecode(std::mem::take(&mut self.code)),
            exception_table: std::mem::take(&mut self.handlers),
            attributes: Vec::new(),
        };
        let (name_index, descriptor_index) = (self.pool.utf8(name), self.pool.utf8(descriptor));
        let attributes = vec![self.pool.attribute(Info::Code(code))];
        self.methods.push(Method { access_flags, name_index, descriptor_index, attributes });
    }

    fn emit(&mut self, opcode: Opcode, operands: Operands) {
        self.is_too_large |= Instruction { opcode, operands }.encode(&mut self.code).is_err();
    }

    fn with_constant(&mut self, opcode: Opcode, index: impl Into<Index>) {
        self.emit(opcode, Operands::Constant(index.into()));
    }

    pub fn op(&mut self, opcode: Opcode) {
        self.emit(opcode, Operands::None);
    }

    pub fn push(&mut self, variable: Variable) {
        match variable {
            Variable::Local(index, descriptor) => self.emit(
                typed(descriptor, [Iload, Lload, Fload, Dload, Aload]),
                Operands::Local { index, wide: false },
            ),
            Variable::Field(name, descriptor) => {
                self.op(Aload0);
                self.own_member(Getfield, name, descriptor);
            }
        }
    }

    pub fn return_value(&mut self, descriptor: &str) {
        self.op(match descriptor {
            "V" => Return,
            _ => typed(descriptor, [Ireturn, Lreturn, Freturn, Dreturn, Areturn]),
        });
    }

    pub fn return_int(&mut self, value: i32) {
        self.int(value);
        self.op(Ireturn);
    }

    pub fn int(&mut self, value: i32) {
        let index = self.pool.integer(value);
        self.with_constant(LdcW, index);
    }

    pub fn string(&mut self, text: impl AsRef<JavaStr>) {
        let index = self.pool.string(text);
        self.with_constant(LdcW, index);
    }

    pub fn method_type(&mut self, descriptor: &str) {
        let index = self.pool.method_type(descriptor);
        self.with_constant(LdcW, index);
    }

    /// Pushes the class's one shared object, which the JVM makes on first use.
    pub fn shared_instance(&mut self) {
        let name_and_type_index = self.pool.name_and_type("instance", OBJECT);
        let constant = Constant::Dynamic { bootstrap_method_attr_index: 0, name_and_type_index };
        let index = self.pool.intern(constant);
        self.with_constant(LdcW, index);
    }

    /// `new`, `checkcast`, `instanceof`, `anewarray`, or `ldc_w` of a class.
    pub fn with_class(&mut self, opcode: Opcode, name: &str) {
        let index = self.pool.class(name);
        self.with_constant(opcode, index);
    }

    /// An instruction that names a field, or a method of a class.
    pub fn member(&mut self, opcode: Opcode, class: &str, name: &str, descriptor: &str) {
        if descriptor.starts_with('(') {
            return self.invoke(opcode, opcode == Invokeinterface, class, name, descriptor);
        }
        let index = self.pool.fieldref(class, name, descriptor);
        self.with_constant(opcode, index);
    }

    pub fn own_member(&mut self, opcode: Opcode, name: &str, descriptor: &str) {
        self.member(opcode, &self.name.clone(), name, descriptor);
    }

    pub fn invoke(
        &mut self,
        opcode: Opcode,
        is_interface: bool,
        class: &str,
        name: &str,
        descriptor: &str,
    ) {
        let method = match is_interface {
            true => self.pool.interface_methodref(class, name, descriptor).into(),
            false => self.pool.methodref(class, name, descriptor).into(),
        };
        let count = parameters(descriptor).map(slots).sum::<u16>() + 1;
        self.widest_call = self.widest_call.max(count);
        match opcode {
            Invokeinterface => {
                self.emit(opcode, Operands::Interface { method, count: count as u8 });
            }
            _ => self.with_constant(opcode, method),
        }
    }

    /// Starts an object. Its constructor's arguments and call must follow.
    pub fn allocate(&mut self, class: &str) {
        self.with_class(New, class);
        self.op(Dup);
    }

    /// Pushes an array of references, with an element that `push` makes from each item.
    pub fn array<T: Copy>(&mut self, class: &str, items: &[T], push: impl Fn(&mut Self, T)) {
        self.int(items.len() as i32);
        self.with_class(Anewarray, class);
        for (index, &item) in (0..).zip(items) {
            self.op(Dup);
            self.int(index);
            push(self, item);
            self.op(Aastore);
        }
    }

    pub fn jump(&mut self, opcode: Opcode) -> Jump {
        let jump = Jump(self.code.len());
        self.emit(opcode, Operands::Branch(0));
        jump
    }

    pub fn land(&mut self, Jump(from): Jump) {
        let offset = i16::try_from(self.code.len() - from);
        self.is_too_large |= offset.is_err();
        self.code[from + 1..from + 3].copy_from_slice(&offset.unwrap_or(0).to_be_bytes());
    }

    pub fn position(&self) -> u16 {
        self.code.len() as u16
    }

    /// What follows handles this exception, for the code before `end_pc`.
    pub fn catch(&mut self, end_pc: u16, class: &str) {
        let (handler_pc, catch_type) = (self.position(), Some(self.pool.class(class)));
        self.handlers.push(ExceptionHandler { start_pc: 0, end_pc, handler_pc, catch_type });
    }
}
