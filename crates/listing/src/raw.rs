//! The smallest items of a file, by the specification's names.

use std::ops::Range;

use heaplab_classfile::layout::{Label, Span};
use heaplab_heap::message::Message;

use crate::Listing;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RawItem {
    pub bytes: Range<usize>,
    /// Such as `methods[1].name_index`.
    pub path: String,
    pub meaning: Message,
}

impl Listing {
    pub fn item_at(&self, offset: usize) -> Option<RawItem> {
        let nest: Vec<&Span> = self.layout.at(offset).collect();
        let (item, mut path) = (*nest.first()?, String::new());
        for span in nest.iter().rev() {
            match span.label {
                // These only wrap other items.
                Label::Field("version" | "info" | "body" | "instructions") => {}
                Label::Field(name) if path.is_empty() => path += name,
                Label::Field(name) => path += &format!(".{name}"),
                Label::Entry(position) | Label::Instruction(position) => {
                    path += &format!("[{position}]");
                }
                Label::Constant(index) => path += &format!("[{}]", index.0),
            }
        }
        let parent = nest.get(1).map(|parent| parent.label);
        Some(RawItem { bytes: item.bytes.clone(), path, meaning: self.explain(item, parent) })
    }

    /// Where each item that starts within `bytes` does.
    pub fn item_starts(&self, bytes: Range<usize>) -> impl Iterator<Item = usize> {
        let spans = self.layout.spans();
        let from = &spans[spans.partition_point(|span| span.bytes.start < bytes.start)..];
        from.iter().map(|span| span.bytes.start).take_while(move |&start| start < bytes.end)
    }

    fn explain(&self, item: &Span, parent: Option<Label>) -> Message {
        let bytes = &self.bytes[item.bytes.clone()];
        let value = bytes.iter().take(8).fold(0, |value, &byte| value << 8 | u64::from(byte));
        let owner = self.row_at(item.bytes.start).map(|row| &self.rows[row]);
        let name = match (item.label, owner) {
            (Label::Instruction(_), Some(row)) => {
                let opcode = Message::new("listing.raw.instruction").with("name", &row.name);
                return opcode.with("opcode", format!("{:02x}", bytes[0]));
            }
            (Label::Field(name), _) => name,
            _ => "",
        };
        if let Some(index) = item.refers_to {
            let Some(row) = self.row_of(index) else {
                return Message::new("listing.fault.no_constant").with("value", index.0);
            };
            let reference = Message::new("listing.raw.index").with("value", index.0);
            return reference.with("text", &self.rows[row].gist);
        }
        let in_pool = matches!(parent, Some(Label::Constant(_)));
        let key = match name {
            "magic" => "listing.raw.magic",
            "minor_version" => "listing.raw.minor",
            "major_version" => "listing.raw.major",
            "count" if parent == Some(Label::Field("constant_pool")) => "listing.raw.pool_count",
            "count" => "listing.raw.count",
            "tag" if in_pool => "listing.raw.constant_tag",
            "tag" | "frame_type" | "reference_kind" => "listing.raw.tag",
            "length" if parent != Some(Label::Field("text")) => "listing.raw.extent",
            "length" | "attribute_length" | "code_length" => "listing.raw.length",
            "bytes" => "listing.raw.text",
            "value" | "bits" if in_pool => "listing.raw.number",
            "access_flags" | "inner_class_access_flags" => "listing.raw.flags",
            "max_stack" => "listing.raw.max_stack",
            "max_locals" => "listing.raw.max_locals",
            "start_pc" | "end_pc" | "handler_pc" | "offset" => "listing.raw.pc",
            "offset_delta" => "listing.raw.delta",
            "line_number" => "listing.raw.line",
            "index" => "listing.raw.slot",
            "bootstrap_method_attr_index" => "listing.raw.bootstrap",
            _ if bytes == [0, 0] && name != "info" => "listing.raw.none",
            _ => "listing.raw.unread",
        };
        Message::new(key).with("value", value).with("jdk", jdk_of(value))
    }
}

/// The first JDK that runs class files of this major version.
pub fn jdk_of(major_version: u64) -> String {
    match major_version.saturating_sub(44) {
        old @ ..5 => format!("1.{old}"),
        jdk => jdk.to_string(),
    }
}
