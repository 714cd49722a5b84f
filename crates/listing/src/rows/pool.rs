//! The constant pool.

use heaplab_classfile::index::Index;
use heaplab_classfile::pool::Constant;
use heaplab_heap::message::Message;

use super::{Level, Lister, Node};
use crate::names::escape;
use crate::{Kind, Row};

impl Lister<'_> {
    pub(super) fn pool(&mut self, node: Node) {
        let pool = &self.class.constant_pool;
        let heading = Level(Kind::Pool, 0);
        self.push(heading.row(node, "Constant pool:", Message::new("listing.pool")));
        self.each(pool.iter(), node, |lister, (index, constant), node| {
            lister.constant(index, constant, node);
        });
    }

    fn constant(&mut self, index: Index, constant: &Constant, node: Node) {
        use Constant::*;
        let key = match constant {
            Utf8 { .. } => "listing.constant.utf8",
            Integer { .. } | Float { .. } => "listing.constant.number",
            Long { .. } | Double { .. } => "listing.constant.wide",
            Class { .. } => "listing.constant.class",
            String { .. } => "listing.constant.string",
            Fieldref { .. } => "listing.constant.field",
            Methodref { .. } => "listing.constant.method",
            InterfaceMethodref { .. } => "listing.constant.interface_method",
            NameAndType { .. } => "listing.constant.name_and_type",
            MethodHandle { .. } => "listing.constant.handle",
            MethodType { .. } => "listing.constant.method_type",
            Dynamic { .. } => "listing.constant.dynamic",
            InvokeDynamic { .. } => "listing.constant.call_site",
            Module { .. } | Package { .. } => "listing.constant.module",
        };
        let (resolved, gist) = (self.names.resolved(index), self.names.gist(index));
        let (operands, comment) = match (constant, references(constant)) {
            (Utf8 { text }, _) => (escape(text), "".into()),
            (_, None) => (resolved, "".into()),
            (_, Some(references)) => (references, resolved),
        };
        let meaning = Message::new(key).with("text", &gist);
        let row =
            Level(Kind::Constant(index), 1).row(node, format!("{:?}", constant.tag()), meaning);
        self.push(Row { label: format!("#{}", index.0), operands, comment, gist, ..row });
    }
}

/// The indexes that a constant is made of, if it is not a value itself.
fn references(constant: &Constant) -> Option<String> {
    use Constant::*;
    Some(match *constant {
        Utf8 { .. } | Integer { .. } | Float { .. } | Long { .. } | Double { .. } => return None,
        Class { name_index: text }
        | Module { name_index: text }
        | Package { name_index: text }
        | String { string_index: text }
        | MethodType { descriptor_index: text } => format!("#{}", text.0),
        Fieldref { class_index: class, name_and_type_index: member }
        | Methodref { class_index: class, name_and_type_index: member }
        | InterfaceMethodref { class_index: class, name_and_type_index: member } => {
            format!("#{}.#{}", class.0, member.0)
        }
        NameAndType { name_index, descriptor_index } => {
            format!("#{}:#{}", name_index.0, descriptor_index.0)
        }
        MethodHandle { reference_kind, reference_index } => {
            format!("{}:#{}", reference_kind as u8, reference_index.0)
        }
        Dynamic { bootstrap_method_attr_index: bootstrap, name_and_type_index: site }
        | InvokeDynamic { bootstrap_method_attr_index: bootstrap, name_and_type_index: site } => {
            format!("#{bootstrap}:#{}", site.0)
        }
    })
}
