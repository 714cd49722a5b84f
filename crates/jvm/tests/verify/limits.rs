//! Large methods are verified, and those built to take quadratic time are refused.

use heaplab_classfile::code::ExceptionHandler;
use heaplab_classfile::opcode::Opcode::*;
use heaplab_heap::jdk::Jdk;

use crate::assemble::{assemble, code_of, file};
use crate::world::link;

#[test]
fn the_longest_method_is_accepted() {
    for major in [49, 52] {
        let mut class = assemble(major, "f()V", "return");
        let code = &mut code_of(&mut class.methods[0]).unwrap().code.0;
        code.splice(..0, [Iconst0, Istore0, Fconst0, Fstore0].map(|it| it as u8).repeat(16_383));
        assert_eq!(link(&file(&class), Jdk::V8, &[]), Ok(()));
    }
}

#[test]
fn every_local_under_every_handler_is_too_complex() {
    let mut class = assemble(49, "f()V", "return");
    let code = code_of(&mut class.methods[0]).unwrap();
    let store = |at: u16| {
        [[Iconst0 as u8, Wide as u8, Istore as u8].as_slice(), &(!at).to_be_bytes()].concat()
    };
    code.code.0.splice(..0, (1..13_000).flat_map(store));
    let end_pc = code.code.0.len() as u16 - 1;
    let handler = ExceptionHandler { start_pc: 0, end_pc, handler_pc: end_pc, catch_type: None };
    (code.max_locals, code.exception_table) = (u16::MAX, vec![handler; 60_000]);
    let refusal = link(&file(&class), Jdk::V8, &[]).unwrap_err();
    assert!(refusal.message.ends_with("too complex for Heaplab to verify"), "{refusal:?}");
}
