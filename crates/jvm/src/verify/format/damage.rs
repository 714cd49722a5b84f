//! Words for a file that cannot be read to its end.

use heaplab_classfile::index::Utf8Index;
use heaplab_classfile::layout::Label;
use heaplab_classfile::pool::Tag;
use heaplab_classfile::string::JavaStr;
use heaplab_classfile::{Cause, ClassFile, Layout, ReadError};
use heaplab_heap::jdk::Jdk;

use super::{Checked, Format, Refusal, malformed};

/// A fault in the part that can be read comes before the `error` that ended the reading.
pub fn refusal(bytes: &[u8], error: ReadError, expected: Option<&str>, jdk: Jdk) -> Refusal {
    let (class, _, layout) = ClassFile::salvage(bytes);
    let mut format = Format::new(&class, expected, jdk);
    format.check_salvage(&layout).err().unwrap_or_else(|| format.word(error, &layout))
}

impl Format<'_> {
    fn check_salvage(&mut self, layout: &Layout) -> Checked {
        let reached = |item| layout.find(&[Label::Field(item)]).is_some();
        if !reached("access_flags") {
            return self.check_tags();
        }
        self.check_pool()?;
        if reached("super_class") {
            self.check_header()?;
        }
        if reached("interfaces") {
            self.check_superclass()?;
            self.check_members()?;
        }
        Ok(())
    }

    /// The name of the innermost attribute that holds the fault, or nothing.
    fn attribute_at(&self, error: ReadError, layout: &Layout) -> &JavaStr {
        // A fault of length may lie at the very end of its attribute.
        let is_length = matches!(
            error.cause,
            Cause::AttributeTooShort | Cause::AttributeTooLong | Cause::Truncated
        );
        let offset = error.offset + usize::from(!is_length);
        let spans = layout.spans();
        let mut infos = spans.iter().enumerate().rev();
        let holder =
            infos.find(|(_, it)| it.label == Label::Field("info") && it.bytes.end >= offset);
        // An attribute's name and length are the two items before its contents.
        let name = holder.and_then(|(at, _)| spans[at.checked_sub(2)?].refers_to);
        self.text(Utf8Index(name.map_or(0, |it| it.0)))
    }

    fn word(&self, error: ReadError, layout: &Layout) -> Refusal {
        let attribute = self.attribute_at(error, layout);
        let name = &self.name;
        let fault = match error.cause {
            Cause::Truncated if attribute == "SourceFile" && error.item == "info" => {
                "Wrong SourceFile attribute length".into()
            }
            Cause::Truncated => return malformed("Truncated class file".into()),
            Cause::AttributeTooShort if attribute == "StackMapTable" && error.item == "info" => {
                return malformed("Truncated class file".into());
            }
            Cause::ExtraBytes => {
                return malformed(format!("Extra bytes at the end of class file {name}"));
            }
            cause if attribute == "StackMapTable" => {
                return malformed(format!("StackMapTable format error: {}", in_stack_map(cause)));
            }
            Cause::UnknownConstantTag(tag) => return self.unknown_tag(tag),
            Cause::BadMagic(magic) => format!("Incompatible magic value {magic}"),
            Cause::BadPoolCount(0) => "Illegal constant pool size 0".into(),
            Cause::BadPoolCount(count) => format!("Invalid constant pool entry {}", count - 1),
            Cause::BadUtf8 => "Illegal UTF8 string in constant pool".into(),
            Cause::UnknownReferenceKind(_) => {
                let index = self.class.constant_pool.count();
                format!("Bad method handle kind at constant pool index {index}")
            }
            Cause::BadCodeLength(length) => format!("Invalid method Code length {length}"),
            Cause::WrongConstant { expected: [Tag::Integer, .., Tag::String], .. } => {
                "Inconsistent constant value type".into()
            }
            Cause::NoSuchConstant(index) | Cause::WrongConstant { index, .. } => {
                let start = |item| layout.find(&[Label::Field(item)]).map(|it| it.bytes.start);
                let is_past = |item| start(item).is_some_and(|start| start <= error.offset);
                let owner = ["methods", "fields", "interfaces"].into_iter().find(|it| is_past(it));
                let owner = if is_past("attributes") { "" } else { owner.unwrap_or("pool") };
                bad_index(error.item, attribute.as_str().unwrap_or(""), owner, index.0)
            }
            _ if attribute == "Code" => "Code segment has wrong length".into(),
            _ if attribute == "LocalVariableTable" || attribute == "LocalVariableTypeTable" => {
                format!("{attribute} has wrong length")
            }
            _ if attribute == "SourceFile" || attribute == "InnerClasses" => {
                format!("Wrong {attribute} attribute length")
            }
            _ => format!("{attribute} attribute has wrong length"),
        };
        self.in_file(fault)
    }
}

fn in_stack_map(cause: Cause) -> &'static str {
    match cause {
        Cause::UnknownFrameType(_) => "reserved frame type",
        Cause::UnknownVerificationType(_) => "bad verification type",
        Cause::AttributeTooShort => "access beyond the end of attribute",
        Cause::AttributeTooLong => "wrong attribute size",
        _ => "bad class index",
    }
}

/// The `item` is in this `attribute`, if any, of the part of the file called `owner`.
fn bad_index(item: &str, attribute: &str, owner: &str, index: u16) -> String {
    let invalid = format!("Invalid constant pool index {index}");
    let bad_type = "has bad constant type";
    match (item, attribute, owner) {
        ("this_class", ..) => format!("Invalid this class index {index} in constant pool"),
        ("super_class", ..) => format!("Invalid superclass index {index}"),
        (_, _, "interfaces") => format!("Interface name has bad constant pool index {index}"),
        ("attribute_name_index", "Code", _) => format!("Invalid code attribute name index {index}"),
        ("attribute_name_index", _, "fields") => format!("Invalid field attribute index {index}"),
        ("attribute_name_index", _, "methods") => {
            format!("Invalid method attribute name index {index}")
        }
        ("attribute_name_index", ..) => {
            format!("Attribute name has bad constant pool index {index}")
        }
        ("name_index", "", "fields") => format!("{invalid} for field name"),
        ("descriptor_index", "", "fields") => format!("{invalid} for field signature"),
        ("name_index", "", "methods") => {
            format!("Illegal constant pool index {index} for method name")
        }
        ("descriptor_index", "", "methods") => {
            format!("Illegal constant pool index {index} for method signature")
        }
        ("catch_type", ..) => format!("Catch type in exception table {bad_type}"),
        (_, "LocalVariableTable" | "LocalVariableTypeTable", _) => {
            let what = if item == "name_index" { "Name" } else { "Signature" };
            format!("{what} index {index} in {attribute} {bad_type}")
        }
        (_, "Exceptions", _) => format!("Exception name has bad type at constant pool {index}"),
        (_, "ConstantValue", _) => {
            format!("Bad initial value index {index} in ConstantValue attribute")
        }
        (_, "SourceFile", _) => {
            format!("Invalid SourceFile attribute at constant pool index {index}")
        }
        (_, "Signature", _) => format!("{invalid} in Signature attribute"),
        (_, "InnerClasses", _) => format!("{item} {index} {bad_type}"),
        ("class_index", "EnclosingMethod", _) => {
            "Invalid or out-of-bounds class index in EnclosingMethod attribute".into()
        }
        (_, "EnclosingMethod", _) => {
            "Invalid or out-of-bounds method index in EnclosingMethod attribute".into()
        }
        ("bootstrap_method_ref", ..) => format!("bootstrap_method_index {index} {bad_type}"),
        (_, "BootstrapMethods", _) => format!("argument_index {index} {bad_type}"),
        (_, "NestHost", _) => format!("Nest-host class_info_index {index} {bad_type}"),
        (_, "NestMembers", _) => format!("Nest member class_info_index {index} {bad_type}"),
        _ => invalid,
    }
}
