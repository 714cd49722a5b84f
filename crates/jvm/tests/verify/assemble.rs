//! Makes the class `Hen`, with one method, from a few words of assembly.

use heaplab_classfile::attribute::Info;
use heaplab_classfile::code::{Bytecode, Code, ExceptionHandler};
use heaplab_classfile::flags::{ClassFlags, MethodFlags};
use heaplab_classfile::index::Index;
use heaplab_classfile::opcode::{Format, Opcode};
use heaplab_classfile::pool_builder::PoolBuilder;
use heaplab_classfile::stack_map::{FrameKind, StackMapFrame, VerificationType};
use heaplab_classfile::{ClassFile, Method, Version};

use crate::world::Class;

/// `method` is a name and a descriptor, and only a constructor is not static. It has four locals
/// and four operands. Commas part the instructions, in which a jump names a pc. Among them,
/// `frame LOCALS/STACK` declares a frame with a letter for each type, and `catch START END` starts
/// a handler.
pub fn assemble(major_version: u16, method: &str, text: &str) -> ClassFile {
    let mut pool = PoolBuilder::default();
    let (mut code, mut frames, mut handlers, mut next_frame) = (vec![], vec![], vec![], 0);
    for line in text.split(',') {
        let (words, pc): (Vec<_>, _) = (line.split_whitespace().collect(), code.len() as u16);
        let number = |at: usize| words[at].parse::<u16>().unwrap();
        if words[0] == "frame" {
            let (locals, stack) = words[1].split_once('/').unwrap();
            let [locals, stack] =
                [locals, stack].map(|it| it.chars().map(|it| type_of(it, &mut pool)).collect());
            frames.push(StackMapFrame {
                offset_delta: pc - next_frame,
                kind: FrameKind::Full { locals, stack },
            });
            next_frame = pc + 1;
            continue;
        }
        if words[0] == "catch" {
            handlers.push(ExceptionHandler {
                start_pc: number(1),
                end_pc: number(2),
                handler_pc: pc,
                catch_type: None,
            });
            continue;
        }
        let opcode =
            (0..=255).filter_map(Opcode::from_byte).find(|it| it.mnemonic() == words[0]).unwrap();
        code.push(opcode as u8);
        match (opcode.format(), &words[1..]) {
            (_, []) => {}
            (Format::Branch, _) => code.extend(number(1).wrapping_sub(pc).to_be_bytes()),
            (Format::Constant, operand) => {
                let index: Index = match *operand {
                    [class, name, it] if it.starts_with('(') => {
                        pool.methodref(class, name, it).into()
                    }
                    [class, name, it] => pool.fieldref(class, name, it).into(),
                    _ => pool.class(operand[0]).into(),
                };
                code.extend(index.0.to_be_bytes());
            }
            _ => code.push(number(1) as u8),
        }
    }
    let attributes = vec![pool.attribute(Info::StackMapTable(frames))];
    let code = Code {
        max_stack: 4,
        max_locals: 4,
        code: Bytecode(code),
        exception_table: handlers,
        attributes,
    };
    let (name, descriptor) = method.split_at(method.find('(').unwrap());
    let method = Method {
        access_flags: if name == "<init>" { MethodFlags::PUBLIC } else { MethodFlags::STATIC },
        name_index: pool.utf8(name),
        descriptor_index: pool.utf8(descriptor),
        attributes: vec![pool.attribute(Info::Code(code))],
    };
    ClassFile {
        version: Version { minor_version: 0, major_version },
        access_flags: ClassFlags::PUBLIC | ClassFlags::SUPER,
        this_class: pool.class("Hen"),
        super_class: Some(pool.class("java/lang/Object")),
        interfaces: vec![],
        fields: vec![],
        methods: vec![method],
        attributes: vec![],
        constant_pool: pool.finish().unwrap(),
    }
}

fn type_of(letter: char, pool: &mut PoolBuilder) -> VerificationType {
    match letter {
        'I' => VerificationType::Integer,
        'J' => VerificationType::Long,
        'O' => VerificationType::Object(pool.class("java/lang/Object")),
        'U' => VerificationType::Uninitialized(0),
        'T' => VerificationType::UninitializedThis,
        _ => VerificationType::Top,
    }
}

pub fn file(class: &ClassFile) -> Class {
    ("Hen".into(), class.write().unwrap())
}

pub fn code_of(method: &mut Method) -> Option<&mut Code> {
    method.attributes.iter_mut().find_map(|attribute| match &mut attribute.info {
        Info::Code(code) => Some(code),
        _ => None,
    })
}
