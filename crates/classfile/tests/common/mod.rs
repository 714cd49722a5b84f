//! The class files that the tests share.

use heaplab_classfile::attribute::{BootstrapMethod, Info};
use heaplab_classfile::code::{Bytecode, Code};
use heaplab_classfile::flags::{ClassFlags, MethodFlags};
use heaplab_classfile::instruction::{Instruction, Operands};
use heaplab_classfile::opcode::Opcode::*;
use heaplab_classfile::pool::ReferenceKind;
use heaplab_classfile::pool_builder::PoolBuilder;
use heaplab_classfile::stack_map::{FrameKind, StackMapFrame, VerificationType};
use heaplab_classfile::{ClassFile, Method, Version};

pub const HEN: &[u8] = include_bytes!("../recorded/Hen.class");
pub const RING: &[u8] = include_bytes!("../recorded/Hen$Ring.class");
pub const LAYER: &[u8] = include_bytes!("../recorded/Hen$Layer.class");
pub const ANONYMOUS: &[u8] = include_bytes!("../recorded/Hen$Layer$1.class");

pub fn all() -> [Vec<u8>; 5] {
    [HEN.into(), RING.into(), LAYER.into(), ANONYMOUS.into(), counter().write().unwrap()]
}

/// A program that prints "egg 0" and "egg 1000", through a wide local, a switch and a call site.
pub fn counter() -> ClassFile {
    let mut pool = PoolBuilder::default();
    let out = pool.fieldref("java/lang/System", "out", "Ljava/io/PrintStream;");
    let println = pool.methodref("java/io/PrintStream", "println", "(Ljava/lang/String;)V");
    let factory = pool.methodref(
        "java/lang/invoke/StringConcatFactory",
        "makeConcatWithConstants",
        "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/MethodType;\
         Ljava/lang/String;[Ljava/lang/Object;)Ljava/lang/invoke/CallSite;",
    );
    let bootstrap = BootstrapMethod {
        bootstrap_method_ref: pool.method_handle(ReferenceKind::InvokeStatic, factory),
        bootstrap_arguments: vec![pool.string("egg \u{1}").into()],
    };
    let concat = pool.invoke_dynamic(0, "concat", "(I)Ljava/lang/String;");

    let count = Operands::Local { index: 1, wide: false };
    let mut code = Vec::new();
    for (opcode, operands) in [
        (Iconst0, Operands::None),
        (Istore, count.clone()),
        (Getstatic, Operands::Constant(out.into())), // pc 3
        (Iload, count.clone()),
        (Invokedynamic, Operands::Constant(concat)),
        (Invokevirtual, Operands::Constant(println.into())),
        (Iinc, Operands::Increment { index: 1, amount: 1000, wide: false }),
        (Iload, Operands::Local { index: 1, wide: true }),
        (Tableswitch, Operands::TableSwitch { default: 18, low: 1000, offsets: vec![-23] }), // 26
        (Return, Operands::None), // pc 44
    ] {
        Instruction { opcode, operands }.encode(&mut code).unwrap();
    }
    let frames = vec![
        StackMapFrame { offset_delta: 3, kind: FrameKind::Append(vec![VerificationType::Integer]) },
        StackMapFrame { offset_delta: 40, kind: FrameKind::Same },
    ];
    let code = Code {
        max_stack: 2,
        max_locals: 2,
        code: Bytecode(code),
        exception_table: vec![],
        attributes: vec![pool.attribute(Info::StackMapTable(frames))],
    };
    let main = Method {
        access_flags: MethodFlags::PUBLIC | MethodFlags::STATIC,
        name_index: pool.utf8("main"),
        descriptor_index: pool.utf8("([Ljava/lang/String;)V"),
        attributes: vec![pool.attribute(Info::Code(code))],
    };
    ClassFile {
        version: Version::of_jdk(17),
        access_flags: ClassFlags::PUBLIC | ClassFlags::SUPER,
        this_class: pool.class("Counter"),
        super_class: Some(pool.class("java/lang/Object")),
        interfaces: vec![],
        fields: vec![],
        methods: vec![main],
        attributes: vec![pool.attribute(Info::BootstrapMethods(vec![bootstrap]))],
        constant_pool: pool.finish().unwrap(),
    }
}
