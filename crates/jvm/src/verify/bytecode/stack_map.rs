//! Expands a `StackMapTable`, which gives each frame as a change to the last (JVMS 4.7.4).

use std::collections::BTreeMap;
use std::rc::Rc;

use heaplab_classfile::attribute::Info;
use heaplab_classfile::stack_map::{FrameKind, VerificationType};

use super::body::Body;
use super::fault::{Fault, Verdict};
use super::frame::Frame;
use super::types::Type;

/// The declared frames, by pc.
pub type StackMap = BTreeMap<usize, Frame>;

pub fn expand(body: &mut Body) -> Verdict<StackMap> {
    let entries = body.code.attributes.iter().flat_map(|attribute| match &attribute.info {
        Info::StackMapTable(entries) => entries.as_slice(),
        _ => &[],
    });
    let (mut map, mut locals, mut next) = (StackMap::new(), body.frame.locals.clone(), 0);
    let mut is_this_in_locals = body.frame.is_this_uninitialized;
    for entry in entries {
        let (changed, stack) = match &entry.kind {
            FrameKind::Same | FrameKind::SameExtended => (None, vec![]),
            FrameKind::SameLocals1StackItem(it) | FrameKind::SameLocals1StackItemExtended(it) => {
                (None, slots(body, &[*it])?)
            }
            FrameKind::Chop(count) => (Some(chop(&locals, *count)?), vec![]),
            FrameKind::Append(more) => (Some([&locals[..], &slots(body, more)?].concat()), vec![]),
            FrameKind::Full { locals, stack } => (Some(slots(body, locals)?), slots(body, stack)?),
        };
        if let Some(changed) = changed {
            body.types.spend(changed.len())?;
            is_this_in_locals = changed.contains(&Type::UninitializedThis);
            locals = Rc::new(changed);
        }
        if locals.len() > body.code.max_locals.into() || stack.len() > body.code.max_stack.into() {
            return Err(malformed("bad type array size"));
        }
        let pc = next + usize::from(entry.offset_delta);
        if !body.starts_instruction(pc) {
            let reason = "Invalid stackmap specification.";
            return Err(Fault::plain("StackMapTable error: bad offset").because(reason));
        }
        let is_this_uninitialized = is_this_in_locals || stack.contains(&Type::UninitializedThis);
        map.insert(pc, Frame { locals: locals.clone(), stack, is_this_uninitialized });
        next = pc + 1;
    }
    Ok(map)
}

fn chop(locals: &[Type], count: u8) -> Verdict<Vec<Type>> {
    let mut starts = (0..locals.len()).rev().filter(|&at| !locals[at].is_second_half());
    let end =
        starts.nth(usize::from(count).saturating_sub(1)).ok_or_else(|| malformed("bad chop"))?;
    Ok(locals[..end].to_vec())
}

fn slots(body: &mut Body, declared: &[VerificationType]) -> Verdict<Vec<Type>> {
    let mut slots = Vec::new();
    for &it in declared {
        let it = match it {
            VerificationType::Top => Type::Top,
            VerificationType::Integer => Type::Int,
            VerificationType::Float => Type::Float,
            VerificationType::Double => Type::Double,
            VerificationType::Long => Type::Long,
            VerificationType::Null => Type::Null,
            VerificationType::UninitializedThis => Type::UninitializedThis,
            VerificationType::Object(class) => Type::Object(body.types.class_at(class)),
            VerificationType::Uninitialized(pc) => match body.class_made_at(pc.into()) {
                Some(_) => Type::Uninitialized(pc),
                None => return Err(malformed("bad offset for Uninitialized")),
            },
        };
        slots.extend(it.slots());
    }
    Ok(slots)
}

fn malformed(what: &str) -> Fault {
    Fault::plain(format!("StackMapTable format error: {what}")).malformed()
}
