//! What a class's attributes tell of the classes around it and inside it.

use heaplab_classfile::attribute::InnerClass;
use heaplab_classfile::flags::ClassFlags;
use heaplab_classfile::index::ClassIndex;

use super::loader::mirror_or_null;
use super::members::attribute;
use super::{Arguments, Native};
use crate::Jvm;
use crate::classes::{ClassId, text};
use crate::memory::slot;
use crate::trap::Result;

/// An attribute of the class that a native method was called on.
macro_rules! own {
    ($jvm:ident, $class:ident, $kind:ident) => {
        $jvm.classes[$class].file.as_ref().and_then(|it| attribute!(it.attributes, $kind)).cloned()
    };
}

pub fn find(class: &str, method: &str) -> Option<Native> {
    Some(match (class, method) {
        ("Class", "getModifiers") => |jvm, a| Ok(modifiers(jvm, this(jvm, a)?).into()),
        ("Class", "signature") => |jvm, a| {
            let class = this(jvm, a)?;
            jvm.pool_string(class, own!(jvm, class, Signature)).map(slot)
        },
        ("Class", "innerName") => |jvm, a| {
            let class = this(jvm, a)?;
            match own_entry(jvm, class).map(|it| it.inner_name_index) {
                Some(None) => jvm.literal(&[]).map(slot),
                name => jvm.pool_string(class, name.flatten()).map(slot),
            }
        },
        ("Class", "getDeclaringClass") => |jvm, a| {
            let class = this(jvm, a)?;
            let outer = own_entry(jvm, class).and_then(|it| it.outer_class_info_index);
            named_mirror(jvm, class, outer)
        },
        ("Class", "classAroundCode") => |jvm, a| {
            let class = this(jvm, a)?;
            named_mirror(jvm, class, own!(jvm, class, EnclosingMethod).map(|it| it.class_index))
        },
        ("Class", "enclosingExecutable") => enclosing_executable,
        ("Class", "getDeclaredClasses") => |jvm, a| {
            let class = this(jvm, a)?;
            let mut entries = own!(jvm, class, InnerClasses).unwrap_or_default();
            entries.retain(|it| it.outer_class_info_index.is_some_and(|it| is_own(jvm, class, it)));
            let members = entries.iter().map(|it| it.inner_class_info_index).collect();
            named_mirrors(jvm, class, Some(members))
        },
        ("Class", "claimedNestHost") => |jvm, a| {
            let class = this(jvm, a)?;
            named_mirror(jvm, class, own!(jvm, class, NestHost))
        },
        ("Class", "claimedNestMembers") => |jvm, a| {
            let class = this(jvm, a)?;
            named_mirrors(jvm, class, Some(own!(jvm, class, NestMembers).unwrap_or_default()))
        },
        ("Class", "getPermittedSubclasses") => |jvm, a| {
            let class = this(jvm, a)?;
            named_mirrors(jvm, class, own!(jvm, class, PermittedSubclasses))
        },
        ("Class", "isRecord") => |jvm, a| {
            let file = jvm.classes[this(jvm, a)?].file.as_ref();
            Ok(file.is_some_and(|it| attribute!(it.attributes, Record).is_some()).into())
        },
        _ => return None,
    })
}

fn this(jvm: &Jvm, arguments: Arguments) -> Result<ClassId> {
    Ok(jvm.mirrored(arguments.object(0)?))
}

fn is_own(jvm: &Jvm, class: ClassId, index: ClassIndex) -> bool {
    let file = jvm.classes[class].file.as_ref();
    file.is_some_and(|file| file.constant_pool.class_name(index) == file.name())
}

/// What `InnerClasses` says of the class itself. A top-level class has no entry.
fn own_entry(jvm: &Jvm, class: ClassId) -> Option<InnerClass> {
    let entries = attribute!(jvm.classes[class].file.as_ref()?.attributes, InnerClasses)?;
    entries.iter().find(|it| is_own(jvm, class, it.inner_class_info_index)).cloned()
}

/// As the source had them. An array class has the access of its elements.
fn modifiers(jvm: &Jvm, class: ClassId) -> u16 {
    const ACCESS: u16 = 0x7;
    let flags = (jvm.classes[class].flags - ClassFlags::SUPER).bits();
    match jvm.classes[class].component {
        Some(component) => flags | modifiers(jvm, component) & ACCESS,
        None => own_entry(jvm, class).map_or(flags, |it| it.inner_class_access_flags.bits()),
    }
}

fn enclosing_executable(jvm: &mut Jvm, arguments: Arguments) -> Result<u64> {
    let class = this(jvm, arguments)?;
    let (Some(file), Some(enclosing)) =
        (jvm.classes[class].file.clone(), own!(jvm, class, EnclosingMethod))
    else {
        return Ok(slot(None));
    };
    let outer = jvm.named_class(class, enclosing.class_index)?;
    let named = enclosing.method_index.and_then(|it| file.constant_pool.name_and_type(it));
    let method = named.and_then(|(name, descriptor)| {
        jvm.classes.declared_method(outer, &text(Some(name)), Some(&text(Some(descriptor))))
    });
    let method = method.filter(|&it| jvm.shows_method(it) && &*jvm.classes[it].name != "<clinit>");
    method.map(|it| jvm.new_executable(it)).transpose().map(slot)
}

fn named_mirror(jvm: &mut Jvm, user: ClassId, index: Option<ClassIndex>) -> Result<u64> {
    let class = index.map(|index| jvm.named_class(user, index)).transpose()?;
    mirror_or_null(jvm, class)
}

fn named_mirrors(jvm: &mut Jvm, user: ClassId, indexes: Option<Vec<ClassIndex>>) -> Result<u64> {
    let classes = indexes.map(|indexes| jvm.named_classes(user, &indexes)).transpose()?;
    classes.map(|classes| jvm.new_mirrors(&classes)).transpose().map(slot)
}

impl Jvm {
    /// A class that one of `user`'s attributes names, whether or not `user` has access to it.
    fn named_class(&mut self, user: ClassId, index: ClassIndex) -> Result<ClassId> {
        let file = self.classes[user].file.clone();
        let name = text(file.as_ref().and_then(|it| it.constant_pool.class_name(index)));
        self.resolve_class(self.classes[user].loader, &name)
    }

    pub(super) fn named_classes(
        &mut self,
        user: ClassId,
        indexes: &[ClassIndex],
    ) -> Result<Vec<ClassId>> {
        indexes.iter().map(|&index| self.named_class(user, index)).collect()
    }
}
