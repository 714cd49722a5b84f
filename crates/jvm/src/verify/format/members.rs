//! Fields and methods (JVMS 4.5 and 4.6).

use heaplab_classfile::Method;
use heaplab_classfile::attribute::Info;
use heaplab_classfile::flags::{FieldFlags, MethodFlags};
use heaplab_classfile::index::{Utf8Index, ValueIndex};
use heaplab_classfile::pool::{Constant, Tag};
use rustc_hash::FxHashSet;

use super::{Checked, Format};

impl Format<'_> {
    pub(super) fn check_fields(&self) -> Checked {
        for field in &self.class.fields {
            self.check_field_flags(field.access_flags)?;
            self.check_field_name(field.name_index)?;
            self.check_field_type(field.name_index, field.descriptor_index)?;
            // Only a static field takes its value from the attribute.
            if field.access_flags.contains(FieldFlags::STATIC) {
                let mut values = field.attributes.iter().filter_map(|it| match it.info {
                    Info::ConstantValue(value) => Some(value),
                    _ => None,
                });
                values.next().map_or(Ok(()), |it| self.check_value(it, field.descriptor_index))?;
                self.require(values.next().is_none(), "Duplicate ConstantValue attribute")?;
            }
            self.check_repeats(&field.attributes, " for field")?;
        }
        let fields = self.class.fields.iter();
        self.check_distinct("field", fields.map(|it| (it.name_index, it.descriptor_index)))
    }

    fn check_value(&self, value: ValueIndex, descriptor: Utf8Index) -> Checked {
        let tag = self.class.constant_pool.get(value).map(Constant::tag);
        let wanted = match self.text(descriptor).as_bytes() {
            b"J" => Tag::Long,
            b"F" => Tag::Float,
            b"D" => Tag::Double,
            [_] => Tag::Integer,
            [b'[', ..] => {
                return Err(self.in_file(format_args!("Unable to set initial value {}", value.0)));
            }
            class => {
                let suits = class == b"Ljava/lang/String;" && tag == Some(Tag::String);
                return self.require(suits, "Bad string initial value");
            }
        };
        self.require(tag == Some(wanted), "Inconsistent constant value type")
    }

    pub(super) fn check_methods(&self) -> Checked {
        self.class.methods.iter().try_for_each(|method| self.check_method(method))?;
        let methods = self.class.methods.iter();
        self.check_distinct("method", methods.map(|it| (it.name_index, it.descriptor_index)))
    }

    fn check_method(&self, method: &Method) -> Checked {
        self.check_method_name(method.name_index)?;
        let flags = self.check_method_flags(method)?;
        let slots = self
            .check_method_type(self.text(method.name_index), method.descriptor_index)?
            + usize::from(!flags.contains(MethodFlags::STATIC));
        self.require(slots <= 255, "Too many arguments in method signature")?;
        let needs_code = !flags.intersects(MethodFlags::ABSTRACT | MethodFlags::NATIVE);
        if let Some(code) = method.code() {
            self.require(needs_code, "Code attribute in native or abstract methods")?;
            self.require(slots <= code.max_locals.into(), "Arguments can't fit into locals")?;
            self.check_code(code)?;
        }
        self.check_repeats(&method.attributes, " for method")?;
        self.require(
            !needs_code || method.code().is_some(),
            "Absent Code attribute in method that is not native or abstract",
        )
    }

    fn check_distinct(
        &self,
        kind: &str,
        mut members: impl Iterator<Item = (Utf8Index, Utf8Index)>,
    ) -> Checked {
        let mut seen = FxHashSet::default();
        members.try_for_each(|(name, descriptor)| {
            let is_new = seen.insert([name, descriptor].map(|it| self.first_with_text.get(&it)));
            let (name, descriptor) = (self.text(name), self.text(descriptor));
            let fault =
                format_args!("Duplicate {kind} name \"{name}\" with signature \"{descriptor}\"");
            self.require(is_new, fault)
        })
    }
}
