//! The attributes of a class, and which attributes may come only once (JVMS 4.7).

use heaplab_classfile::attribute::{Attribute, Info, InnerClass};
use heaplab_classfile::flags::ClassFlags;
use heaplab_classfile::pool::Constant;
use heaplab_heap::jdk::Jdk;
use rustc_hash::FxHashSet;

use super::{Checked, Format};

impl Format<'_> {
    pub(super) fn check_class_attributes(&self) -> Checked {
        let attributes = &self.class.attributes;
        self.check_repeats(attributes, "")?;
        let has = |name| attributes.iter().any(|it| it.info.name() == Some(name));
        self.require(
            !(has("NestHost") && has("NestMembers")),
            "Conflicting NestHost and NestMembers attributes",
        )?;
        let mut bootstraps = None;
        for attribute in attributes {
            match &attribute.info {
                Info::InnerClasses(classes) => self.check_inner_classes(classes)?,
                Info::BootstrapMethods(methods) => bootstraps = Some(methods.len()),
                Info::PermittedSubclasses(_) => self.require(
                    !self.class.access_flags.contains(ClassFlags::FINAL),
                    "PermittedSubclasses attribute in final class",
                )?,
                Info::Record(components) => {
                    for component in components {
                        self.check_field_name(component.name_index)?;
                        self.check_field_type(component.name_index, component.descriptor_index)?;
                        self.check_repeats(&component.attributes, " for Record component")?;
                    }
                }
                _ => {}
            }
        }
        for (_, constant) in self.class.constant_pool.iter() {
            if let Constant::Dynamic { bootstrap_method_attr_index: index, .. }
            | Constant::InvokeDynamic { bootstrap_method_attr_index: index, .. } = *constant
            {
                let count =
                    bootstraps.ok_or_else(|| self.in_file("Missing BootstrapMethods attribute"))?;
                self.require(usize::from(index) < count, "Short length on BootstrapMethods")?;
            }
        }
        Ok(())
    }

    fn check_inner_classes(&self, classes: &[InnerClass]) -> Checked {
        let mut seen = FxHashSet::default();
        for it in classes {
            let (inner, outer) = (it.inner_class_info_index, it.outer_class_info_index);
            self.require(
                self.jdk == Jdk::V8
                    || !outer.is_some_and(|it| self.class_name(it).starts_with('[')),
                "Outer class is an array class in InnerClasses attribute",
            )?;
            self.require(outer != Some(inner), "Class is both outer and inner class")?;
            let name = it.inner_name_index.map(|name| self.text(name));
            let flags = it.inner_class_access_flags.bits();
            self.check_class_flags(flags, Some(name.unwrap_or_default()))?;
            let is_new = seen.insert((inner, outer, it.inner_name_index, flags));
            let suffix = if self.jdk == Jdk::V8 { "" } else { " attribute" };
            let fault = format_args!("Duplicate entry in InnerClasses{suffix}");
            self.require(is_new || self.major < 49, fault)?;
        }
        Ok(())
    }

    /// `owner` is how a message names what holds the attributes.
    pub(super) fn check_repeats(&self, attributes: &[Attribute], owner: &str) -> Checked {
        let mut seen = FxHashSet::default();
        for attribute in attributes {
            let name = self.text(attribute.attribute_name_index);
            let may_repeat = match attribute.info {
                Info::Unknown(_) => {
                    name != "SourceDebugExtension"
                        && name != "RuntimeVisibleTypeAnnotations"
                        && name != "RuntimeInvisibleTypeAnnotations"
                }
                Info::LineNumberTable(_)
                | Info::LocalVariableTable(_)
                | Info::LocalVariableTypeTable(_)
                | Info::ConstantValue(_)
                | Info::Synthetic
                | Info::Deprecated => true,
                _ => false,
            };
            if !may_repeat && !seen.insert(name) {
                return Err(self.in_file(format_args!("Multiple '{name}' attributes{owner}")));
            }
        }
        Ok(())
    }
}
