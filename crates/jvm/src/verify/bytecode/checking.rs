//! Verification by type checking (JVMS 4.10.1): one pass, which trusts the declared frame at each
//! target of a jump and checks that every way there agrees with it.

use std::rc::Rc;

use heaplab_classfile::attribute::Info;
use heaplab_classfile::opcode::Opcode;

use super::body::{Body, Placed};
use super::fault::{Fault, Verdict, require};
use super::frame::Frame;
use super::stack_map::{self, StackMap};
use super::step::falls_through;
use super::types::{Type, Types};

const NO_FRAME: &str = "Expected stackmap frame at this location.";

pub fn check(body: &mut Body) -> Verdict {
    let instructions = body.open()?;
    check_variable_ranges(body)?;
    let map = stack_map::expand(body)?;
    let mut is_reached = true;
    // The locals that the handlers have last been shown.
    let mut shown = Rc::default();
    for placed in &instructions {
        body.pc = placed.pc;
        if let Some(declared) = map.get(&placed.pc) {
            if is_reached && let Some(reason) = mismatch(body.types, &body.frame, declared)? {
                return Err(
                    Fault::plain("Instruction type does not match stack map").because(reason)
                );
            }
            body.frame = declared.clone();
        } else if !is_reached {
            return Err(Fault::plain("Expecting a stack map frame").because(NO_FRAME));
        }
        let before = Frame { stack: Vec::new(), locals: body.frame.locals.clone(), ..body.frame };
        body.check_operands(&placed.instruction)?;
        body.step(&placed.instruction)?;
        check_jumps(body, placed, &map)?;
        let is_news = map.contains_key(&placed.pc) || !Rc::ptr_eq(&shown, &before.locals);
        if is_news || body.enters_range() || before.is_this_uninitialized {
            check_handlers(body, &before, &map)?;
            shown = before.locals.clone();
        }
        // A constructor that throws may have done any part of its work.
        if placed.instruction.opcode == Opcode::Invokespecial
            && !Rc::ptr_eq(&shown, &body.frame.locals)
        {
            check_handlers(body, &Frame { locals: body.frame.locals.clone(), ..before }, &map)?;
        }
        is_reached = falls_through(placed.instruction.opcode);
    }
    body.pc = body.code.code.0.len();
    require(!is_reached, "Control flow falls through code end", "")
}

fn check_variable_ranges(body: &Body) -> Verdict {
    for attribute in &body.code.attributes {
        let Info::LocalVariableTable(variables) = &attribute.info else { continue };
        for variable in variables {
            let (start, length) = (usize::from(variable.start_pc), usize::from(variable.length));
            let (item, number) = match body.starts_instruction(start) {
                true if body.is_boundary(start + length) => continue,
                true => ("length", length),
                false => ("start_pc", start),
            };
            let words = format!("Illegal local variable table {item} {number}");
            return Err(Fault::plain(words).malformed());
        }
    }
    Ok(())
}

fn check_jumps(body: &mut Body, placed: &Placed, map: &StackMap) -> Verdict {
    for target in placed.targets() {
        let Some(declared) = usize::try_from(target).ok().and_then(|pc| map.get(&pc)) else {
            let words = format!("Expecting a stackmap frame at branch target {target}");
            return Err(Fault::plain(words).because(NO_FRAME));
        };
        if let Some(reason) = mismatch(body.types, &body.frame, declared)? {
            let words = format!("Inconsistent stackmap frames at branch target {target}");
            return Err(Fault::plain(words).because(reason));
        }
    }
    Ok(())
}

fn check_handlers(body: &mut Body, frame: &Frame, map: &StackMap) -> Verdict {
    for (pc, thrown) in body.throws(frame)? {
        let Some(declared) = map.get(&pc) else {
            let words = format!("Expecting a stackmap frame at branch target {pc}");
            return Err(Fault::plain(words).because(NO_FRAME));
        };
        if let Some(reason) = mismatch(body.types, &thrown, declared)? {
            body.pc = pc;
            let words = format!("Stack map does not match the one at exception handler {pc}");
            return Err(Fault::plain(words).because(reason));
        }
    }
    Ok(())
}

/// Why the frame is not assignable to the declared one, if it is not.
fn mismatch(types: &mut Types, frame: &Frame, declared: &Frame) -> Verdict<Option<String>> {
    if frame.stack.len() != declared.stack.len() {
        return Ok(Some("Current frame's stack size doesn't match stackmap.".into()));
    }
    let locals =
        if Rc::ptr_eq(&frame.locals, &declared.locals) { &[] } else { &declared.locals[..] };
    types.spend(1 + locals.len() + declared.stack.len())?;
    for (part, found, wanted) in
        [("locals", &frame.locals[..], locals), ("stack", &frame.stack, &declared.stack)]
    {
        for (at, &to) in wanted.iter().enumerate() {
            let from = found.get(at).copied().unwrap_or(Type::Top);
            if !types.is_assignable(from, to)? {
                let (from, to) = (types.show(from), types.show(to));
                return Ok(Some(format!(
                    "Type {from} (current frame, {part}[{at}]) is not assignable to {to} \
                     (stack map, {part}[{at}])"
                )));
            }
        }
    }
    let hides_this = frame.is_this_uninitialized && !declared.is_this_uninitialized;
    Ok(hides_this.then(|| "Current frame's flags are not assignable to stack map frame's.".into()))
}
