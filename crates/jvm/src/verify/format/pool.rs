//! The constant pool (JVMS 4.4). Reading has checked that each index names the right kind.

use heaplab_classfile::index::{Index, MemberIndex, NameAndTypeIndex, Utf8Index};
use heaplab_classfile::pool::{Constant, ReferenceKind, Tag};
use heaplab_heap::jdk::Jdk;

use super::{Checked, Format, Refusal};

impl Format<'_> {
    pub(super) fn check_pool(&self) -> Checked {
        let pool = &self.class.constant_pool;
        self.check_tags()?;
        // JDK 8 finds a bad name and type through the member that has it, and words it so.
        let is_late = |it: &Constant| self.jdk == Jdk::V8 && it.tag() == Tag::NameAndType;
        let early = pool.iter().filter(|(_, it)| !is_late(it));
        let mut constants = early.chain(pool.iter().filter(|(_, it)| is_late(it)));
        constants.try_for_each(|(index, constant)| self.check_constant(index, constant))
    }

    pub(super) fn check_tags(&self) -> Checked {
        let is_module = self.major >= 53 && self.class.access_flags.bits() & 0x8000 != 0;
        for tag in self.class.constant_pool.iter().map(|(_, constant)| constant.tag()) {
            let since = match tag {
                Tag::MethodHandle | Tag::MethodType | Tag::InvokeDynamic => 51,
                Tag::Dynamic if self.jdk > Jdk::V8 => 55,
                // A module is refused for its flags.
                Tag::Module | Tag::Package if is_module => 53,
                Tag::Dynamic | Tag::Module | Tag::Package => {
                    return Err(self.unknown_tag(tag as u8));
                }
                _ => 45,
            };
            self.require(
                self.major >= since,
                format_args!("Class file version does not support constant tag {}", tag as u8),
            )?;
        }
        Ok(())
    }

    pub(super) fn unknown_tag(&self, tag: u8) -> Refusal {
        self.in_file(format_args!("Unknown constant tag {tag}"))
    }

    fn check_constant(&self, index: Index, constant: &Constant) -> Checked {
        match *constant {
            Constant::Class { name_index } => self.check_class_name(name_index),
            Constant::NameAndType { descriptor_index, .. } => {
                let pair = NameAndTypeIndex(index.0);
                if self.text(descriptor_index).starts_with('(') {
                    self.check_method_pair(pair)
                } else {
                    self.check_field_pair(pair)
                }
            }
            Constant::Fieldref { name_and_type_index: pair, .. }
            | Constant::Dynamic { name_and_type_index: pair, .. } => self.check_field_pair(pair),
            Constant::InterfaceMethodref { name_and_type_index: pair, .. }
            | Constant::InvokeDynamic { name_and_type_index: pair, .. } => {
                self.check_method_pair(pair)
            }
            Constant::Methodref { name_and_type_index: pair, .. } => {
                self.check_method_pair(pair)?;
                let (name, _) = self.pair(pair);
                self.require(
                    self.text(name) != "<clinit>",
                    format_args!("Bad method name at constant pool index {}", name.0),
                )
            }
            Constant::MethodType { descriptor_index } => {
                self.check_method_type("".into(), descriptor_index).map(drop)
            }
            Constant::MethodHandle { reference_kind, reference_index } => {
                self.check_method_handle(reference_kind, reference_index)
            }
            _ => Ok(()),
        }
    }

    fn check_field_pair(&self, pair: NameAndTypeIndex) -> Checked {
        let (name, descriptor) = self.pair(pair);
        self.check_field_name(name)?;
        self.check_field_type(name, descriptor).map(drop)
    }

    fn check_method_pair(&self, pair: NameAndTypeIndex) -> Checked {
        let (name, descriptor) = self.pair(pair);
        self.check_method_name(name)?;
        self.check_method_type(self.text(name), descriptor).map(drop)
    }

    fn check_method_handle(&self, kind: ReferenceKind, member: MemberIndex) -> Checked {
        use ReferenceKind::*;
        let (pair, suits) = match self.class.constant_pool.get(member) {
            Some(&Constant::Methodref { name_and_type_index, .. }) => (
                name_and_type_index,
                matches!(kind, InvokeVirtual | InvokeStatic | InvokeSpecial | NewInvokeSpecial),
            ),
            Some(&Constant::InterfaceMethodref { name_and_type_index, .. }) => (
                name_and_type_index,
                kind == InvokeInterface
                    || self.major >= 52 && matches!(kind, InvokeStatic | InvokeSpecial),
            ),
            _ if matches!(kind, GetField | GetStatic | PutField | PutStatic) => return Ok(()),
            _ => (NameAndTypeIndex(0), false),
        };
        if !suits {
            let wanted = match kind {
                GetField | GetStatic | PutField | PutStatic => "a field",
                InvokeInterface => "an interface method",
                _ => "a method",
            };
            let fault = self.in_file(format_args!("Invalid constant pool index {}", member.0));
            return Err(Refusal { message: format!("{} (not {wanted})", fault.message), ..fault });
        }
        let (name, _) = self.pair(pair);
        let what = if kind == NewInvokeSpecial { "constructor" } else { "method" };
        self.require(
            (self.text(name) == "<init>") == (kind == NewInvokeSpecial),
            format_args!("Bad {what} name at constant pool index {}", name.0),
        )
    }

    fn pair(&self, index: NameAndTypeIndex) -> (Utf8Index, Utf8Index) {
        match self.class.constant_pool.get(index) {
            Some(&Constant::NameAndType { name_index, descriptor_index }) => {
                (name_index, descriptor_index)
            }
            _ => (Utf8Index(0), Utf8Index(0)),
        }
    }
}
