//! One small class for each family of fault. Real JVMs are asked about the same classes.

use heaplab_classfile::ClassFile;
use heaplab_classfile::flags::{ClassFlags, MethodFlags};
use heaplab_heap::jdk::Jdk;

use crate::assemble::{assemble, code_of, file};
use crate::real::{self, first_line, thrown};
use crate::world::{Class, World, library, link, link_noting_loads};

thread_local! {
    static LIBRARY: World = World::of(library());
}

const OK: &str = "accepted";

/// A method, its code, and how the messages of type checking and of inference end.
#[rustfmt::skip]
const CODE: &[(&str, &str, &str, &str)] = &[
    ("f()V", "pop, return", "Operand stack underflow", "Unable to pop operand off an empty stack"),
    ("f()V", "lconst_0, lconst_0, iconst_0, return", "Operand stack overflow", "Stack size too large"),
    ("f()V", "iconst_0, athrow", "Bad type on operand stack", "Expecting to find object on stack"),
    ("f()V", "lconst_0, pop, return", "Bad type on operand stack", "Attempt to split long or double on the stack"),
    ("f(I)V", "aload_0, return", "Bad local variable type", "Register 0 contains wrong type"),
    ("f()V", "iload 4, return", "Local variable table overflow", "Illegal local variable number"),
    ("f()V", "lconst_0, lstore_3, return", "Local variable table overflow", "Illegal local variable number"),
    ("f(J)J", "iconst_0, istore_1, lload_0, lreturn", "Bad local variable type", "Register pair 0/1 contains wrong type"),
    ("f([F)I", "aload_0, iconst_0, iaload, ireturn", "Bad type on operand stack in iaload", "Expecting to find array of ints on stack"),
    ("f()V", "nop", "Control flow falls through code end", "Falling off the end of the code"),
    ("f()V", "goto 1", "Expecting a stackmap frame at branch target 1", "Illegal target of jump or branch"),
    ("f()V", "return, return", "Expecting a stack map frame", OK),
    ("f(I)V", "iload_0, ifeq 5, iconst_0, frame I/I, return", "Inconsistent stackmap frames at branch target 5", "Inconsistent stack height 1 != 0"),
    ("f(I)V", "nop, frame O/, return", "Instruction type does not match stack map", OK),
    ("f(I)V", "nop, return, catch 0 1, frame O/O, return", "Stack map does not match the one at exception handler 2", OK),
    ("f()I", "return", "Method expects a return value", "Wrong return type in function"),
    ("f(Ljava/lang/Object;)LHen;", "aload_0, areturn", "Bad return type", "Wrong return type in function"),
    ("f(Ljava/lang/Object;)Ljava/lang/Runnable;", "aload_0, areturn", OK, OK),
    ("f()V", "new Hen, checkcast Hen, return", "Bad type on operand stack", "Expecting to find object/array on stack"),
    ("f()V", "new Hen, invokespecial java/lang/Object <init> ()V, return", "Call to wrong <init> method", "Call to wrong initialization method"),
    ("f()V", "new Hen, dup, invokespecial Hen <init> ()V, invokespecial Hen <init> ()V, return", "Bad operand type when invoking <init>", "Expecting to find unitialized object on stack"),
    ("f()V", "new Hen, frame /U, nop, goto 3", OK, OK),
    ("<init>()V", "return", "Constructor must call super() or this() before return", "Constructor must call super() or this()"),
    ("<init>()V", "aload_0, invokespecial java/lang/Object <init> ()V, return", OK, OK),
    ("<init>()V", "aload_0, invokespecial java/lang/Object <init> ()V, return, catch 0 4, frame T/O, return", "Stack map does not match the one at exception handler 5", "Constructor must call super() or this()"),
    ("f(Ljava/lang/String;)V", "aload_0, invokevirtual java/lang/Object finalize ()V, return", "Bad access to protected data in invokevirtual", "Bad access to protected data"),
    ("f([I)V", "aload_0, invokevirtual java/lang/Object clone ()Ljava/lang/Object;, return", OK, OK),
    ("f([I)Ljava/lang/Runnable;", "aload_0, areturn", "Bad return type", OK),
    ("f([[I)Ljava/lang/Runnable;", "aload_0, areturn", "Bad return type", "Wrong return type in function"),
    ("f(I)V", "lload_0, return", "get long/double overflows locals", "uninitialized register pair 0/1"),
    ("f()V", "iconst_0, l2i, return", "Operand stack underflow", "Expecting to find long on stack"),
    ("f()V", "fconst_0, iadd, return", "Bad type on operand stack", "Expecting to find integer on stack"),
    ("f()V", "fconst_0, invokestatic Hen g (II)V, return", "Bad type on operand stack", "Expecting to find integer on stack"),
    ("f(LHen;)V", "aload_0, invokespecial java/lang/String length ()I, return", "current class isn't assignable to reference class.", "Illegal use of nonvirtual function call"),
    ("f()V", "getstatic Hen, return", "in class Hen", "Illegal type in constant pool"),
    ("f()V", "jsr 4, return, frame /X, astore_0, ret 0", "Bad instruction: a8", OK),
];

/// Code with subroutines, for a method that takes an int and an object.
#[rustfmt::skip]
pub const SUBROUTINES: &[(&str, &str)] = &[
    // Each caller keeps its own type for the local that the subroutine leaves alone.
    ("iload_0, istore_2, jsr 14, iload_2, pop, aload_1, astore_2, jsr 14, aload_2, areturn, astore_3, ret 3", OK),
    ("jsr 5, aload_1, areturn, astore_3, jsr 11, ret 3, astore_2, iconst_0, istore_0, ret 2", OK),
    ("jsr 5, aload_1, areturn, astore_3, jsr 11, ret 3, astore_2, iconst_0, istore_1, ret 2", "Register 1 contains wrong type"),
    ("jsr 5, aload_1, areturn, astore_3, jsr 5, ret 3", "Recursive call to jsr entry"),
    ("jsr 5, ret 3, astore_3, ret 3", "Multiple returns to single jsr"),
    ("jsr 5, aload_1, areturn, astore_3, aload_3, areturn", "Cannot load return address from register 3"),
    ("jsr 8, jsr 8, aload_1, areturn, astore_3, new Hen, astore_2, ret 3", OK),
    ("ret 0", "Register 0 contains wrong type"),
];

pub fn with_subroutines(code: &str) -> Class {
    file(&assemble(49, "f(ILjava/lang/Object;)Ljava/lang/Object;", code))
}

type Case = (Class, &'static str);

fn code_cases() -> Vec<Case> {
    let both = CODE.iter().flat_map(|&(method, code, checking, inference)| {
        [(52, checking), (49, inference)]
            .map(|(major, end)| (file(&assemble(major, method, code)), end))
    });
    let fallback = (file(&assemble(50, "f()V", "goto 3, return")), OK);
    let subroutines = SUBROUTINES.iter().map(|&(code, end)| (with_subroutines(code), end));
    both.chain(subroutines).chain([fallback]).collect()
}

#[rustfmt::skip]
fn format_cases() -> Vec<Case> {
    let sound = || assemble(52, "f(J)V", "return");
    let bytes = |change: fn(&mut Vec<u8>)| { let mut it = file(&sound()); change(&mut it.1); it };
    let model = |change: fn(&mut ClassFile)| { let mut it = sound(); change(&mut it); file(&it) };
    vec![
        (bytes(|it| it[0] = 0), "Incompatible magic value 16693950 in class file Hen"),
        (bytes(|it| it[7] = 99), "only recognizes class file versions up to 61.0"),
        (bytes(|it| it.truncate(20)), "Truncated class file"),
        (bytes(|it| it.push(0)), "Extra bytes at the end of class file Hen"),
        (bytes(|it| it[10] = 2), "Unknown constant tag 2 in class file Hen"),
        (("Egg".into(), file(&sound()).1), "Egg (wrong name: Hen)"),
        (file(&assemble(52, "a.b()V", "return")), "Illegal method name \"a.b\" in class Hen"),
        (file(&assemble(52, "f(V)V", "return")), "has illegal signature \"(V)V\""),
        (file(&assemble(52, "f()V", "new a;b, return")), "Illegal class name \"a;b\" in class file Hen"),
        (file(&assemble(52, "f(JJJ)V", "return")), "Arguments can't fit into locals in class file Hen"),
        (file(&assemble(52, "f()V", "catch 0 2, return")), "Illegal exception table range in class file Hen"),
        (model(|it| it.access_flags = ClassFlags::INTERFACE), "Illegal class modifiers in class Hen: 0x200"),
        (model(|it| it.super_class = None), "Invalid superclass index 0 in class file Hen"),
        (model(|it| it.methods[0].access_flags |= MethodFlags::ABSTRACT), "has illegal modifiers: 0x408"),
        (model(|it| it.methods[0].access_flags |= MethodFlags::NATIVE), "native or abstract methods in class file Hen"),
        (model(|it| it.methods[0].attributes.clear()), "not native or abstract in class file Hen"),
        (model(|it| it.methods.push(it.methods[0].clone())), "Duplicate method name \"f\" with signature \"(J)V\" in class file Hen"),
        (model(|it| code_of(&mut it.methods[0]).unwrap().code.0[0] = 0xfe), "Bad instruction"),
    ]
}

fn outcome(class: &Class, jdk: Jdk) -> String {
    LIBRARY.with(|it| link(class, jdk, &[it])).map_or_else(|it| thrown(&it), |()| OK.into())
}

fn check(cases: Vec<Case>) {
    let outcomes = cases.iter().map(|(class, end)| (outcome(class, Jdk::V17), end));
    let wrong: Vec<_> = outcomes.filter(|(it, end)| !first_line(it).ends_with(*end)).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn each_fault_of_format_is_named() {
    check(format_cases());
}

#[test]
fn each_fault_of_code_is_named_by_both_verifiers() {
    check(code_cases());
}

/// HotSpot allows this, but the subroutine could run the same `new` again.
#[test]
fn an_uninitialized_object_does_not_outlive_a_subroutine() {
    let code = "new Hen, astore_2, jsr 10, aload_2, aload_1, areturn, astore_3, ret 3";
    check(vec![(with_subroutines(code), "uninitialized register 2")]);
}

#[test]
fn a_verify_error_says_where_and_why() {
    assert_eq!(
        outcome(&file(&assemble(52, "f()V", "iconst_0, athrow")), Jdk::V8),
        "java.lang.VerifyError: Bad type on operand stack\nException Details:\n  Location:\n    \
         Hen.f()V @1: athrow\n  Reason:\n    Type integer (current frame, stack[0]) is not \
         assignable to 'java/lang/Throwable'\n"
    );
}

#[test]
fn a_class_is_loaded_only_when_names_cannot_answer() {
    let loads = |from: &str, to: &str| {
        let class = file(&assemble(
            52,
            &format!("f(Ljava/lang/{from};)Ljava/lang/{to};"),
            "aload_0, areturn",
        ));
        LIBRARY.with(|it| link_noting_loads(&class, Jdk::V8, &[it]).1).join(" ")
    };
    assert_eq!(loads("Missing", "Missing"), "");
    assert_eq!(loads("Missing", "Object"), "");
    assert_eq!(loads("Missing", "Runnable"), "java/lang/Runnable");
    assert_eq!(loads("Integer", "Number"), "java/lang/Number java/lang/Integer");
}

#[test]
#[ignore = "needs real JDKs: run cargo xtask test"]
fn real_jvms_name_each_fault_alike() {
    let cases = [format_cases(), code_cases()].concat();
    let jobs: Vec<_> = cases.iter().map(|(class, _)| vec![class]).collect();
    let mut wrong = Vec::new();
    for jdk in Jdk::ALL {
        for ((class, _), real) in cases.iter().zip(real::link_all(jdk, &jobs)) {
            let (ours, real) = (outcome(class, jdk), real.unwrap_or(OK.into()));
            // JDK 8 has words of its own for a handler around `super()`.
            let is_old_wording = real.contains("after the start of a try block") && ours != OK;
            if first_line(&ours) != first_line(&real) && !is_old_wording {
                wrong.push(format!("{jdk}: {}\n    not {}", first_line(&real), first_line(&ours)));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}
