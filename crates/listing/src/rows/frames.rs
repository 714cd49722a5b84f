//! The frames of a stack map.

use heaplab_classfile::stack_map::{FrameKind, StackMapFrame, VerificationType};
use heaplab_heap::message::Message;

use super::code::Body;
use super::{Level, Lister, MAX_NAMED, Node};
use crate::Row;

impl Lister<'_> {
    pub(super) fn frames(
        &mut self,
        frames: &[StackMapFrame],
        body: &Body,
        table: Node,
        level: Level,
    ) {
        let mut pc = -1;
        self.each(frames, table, |lister, frame, node| {
            pc += i64::from(frame.offset_delta) + 1;
            lister.frame(frame, pc, body, node, level);
        });
    }

    fn frame(&mut self, frame: &StackMapFrame, pc: i64, body: &Body, node: Node, level: Level) {
        use FrameKind::*;
        use std::slice::from_ref;
        let (name, key, locals, stack) = match &frame.kind {
            Same => ("same", "listing.frame.same", None, None),
            SameExtended => ("same_frame_extended", "listing.frame.same", None, None),
            SameLocals1StackItem(item) => {
                ("same_locals_1_stack_item", "listing.frame.item", None, Some(from_ref(item)))
            }
            SameLocals1StackItemExtended(item) => {
                let name = "same_locals_1_stack_item_frame_extended";
                (name, "listing.frame.item", None, Some(from_ref(item)))
            }
            Chop(_) => ("chop", "listing.frame.chop", None, None),
            Append(locals) => ("append", "listing.frame.append", Some(&locals[..]), None),
            Full { locals, stack } => {
                ("full_frame", "listing.frame.full", Some(&locals[..]), Some(&stack[..]))
            }
        };
        let frame_type = self.bytes[node.bytes().start];
        let row = |level: Level, text| {
            let meaning = Message::new(key).with("target", pc);
            Row { targets: body.target(pc), ..level.row(node, text, meaning) }
        };
        self.push(row(level, format!("frame_type = {frame_type} /* {name} */")));
        if !node.field("offset_delta").bytes().is_empty() {
            self.push(row(level.deeper(), format!("offset_delta = {}", frame.offset_delta)));
        }
        for (name, types) in [("locals", locals), ("stack", stack)] {
            if let Some(types) = types {
                self.push(row(level.deeper(), format!("{name} = {}", self.types(types))));
            }
        }
    }

    fn types(&self, types: &[VerificationType]) -> String {
        let name = |&of_type: &VerificationType| match of_type {
            VerificationType::Integer => "int".into(),
            VerificationType::UninitializedThis => "this".into(),
            VerificationType::Object(class) => self.names.tagged(class),
            VerificationType::Uninitialized(pc) => format!("uninitialized {pc}"),
            plain => format!("{plain:?}").to_lowercase(),
        };
        let mut names: Vec<_> = types.iter().take(MAX_NAMED).map(name).collect();
        names.extend((types.len() > MAX_NAMED).then(|| "…".into()));
        if names.is_empty() { "[]".into() } else { format!("[ {} ]", names.join(", ")) }
    }
}
