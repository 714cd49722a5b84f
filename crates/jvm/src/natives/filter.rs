//! The members of the library that reflection does not show.
//!
//! The JVM trusts some fields to hold what it put there, and some methods to be called only by the
//! library. HotSpot filters its own in the same way. What came after the chosen JDK is left out too.

use heaplab_classfile::annotation::ElementKind;
use heaplab_classfile::attribute::Attribute;
use heaplab_classfile::flags::{FieldFlags, MethodFlags};
use heaplab_classfile::pool::Constant;

use super::members::attribute;
use crate::Jvm;
use crate::classes::{Class, ClassId, LoaderId, MethodId, text};

/// Fields that hold the JVM's own numbers, or keep alive what it counts on.
const TRUSTED_FIELDS: [(&str, &str); 3] = [
    ("java/lang/ClassLoader", "id"),
    ("java/lang/ClassLoader", "dependencies"),
    ("java/lang/Throwable", "backtrace"),
];

/// Whether the class belongs to the JVM's machinery, so that only its public members are shown.
fn is_machinery(class: &Class) -> bool {
    let is_named = matches!(&*class.name, "java/lang/Class" | "java/lang/Lifecycle");
    is_named || class.package() == "java/lang/reflect" && &*class.name != "java/lang/reflect/Proxy"
}

impl Jvm {
    /// Whether `@Since` says that the chosen JDK does not have the member yet.
    fn is_later(&self, class: &Class, attributes: &[Attribute]) -> bool {
        let Some(pool) = class.file.as_ref().map(|it| &it.constant_pool) else { return false };
        let all = attribute!(attributes, RuntimeInvisibleAnnotations).into_iter().flatten();
        let since = all.filter(|it| text(pool.utf8(it.type_index)) == "Lheaplab/Since;");
        since.flat_map(|it| &it.element_value_pairs).flat_map(|it| it.value.elements()).any(|it| {
            let ElementKind::Primitive(_, index) = it.kind else { return false };
            matches!(pool.get(index), Some(&Constant::Integer { value }) if value > self.jdk() as i32)
        })
    }

    pub(super) fn shows_field(&self, class: ClassId, place: usize) -> bool {
        let (class, field) = (&self.classes[class], &self.classes[class].fields[place]);
        let name = (&*class.name, &*field.name);
        match name {
            _ if class.loader != LoaderId::BOOTSTRAP => true,
            // Programs for JDK 8 clear FINAL here, to write to a constant.
            ("java/lang/reflect/Field", "modifiers") => self.jdk() as u8 == 8,
            _ if class
                .file
                .as_ref()
                .is_some_and(|it| self.is_later(class, &it.fields[place].attributes)) =>
            {
                false
            }
            _ if class.package() == "heaplab" || TRUSTED_FIELDS.contains(&name) => false,
            _ => field.flags.contains(FieldFlags::PUBLIC) || !is_machinery(class),
        }
    }

    pub(crate) fn shows_method(&self, method: MethodId) -> bool {
        let (class, flags) =
            (&self.classes[self.classes[method].class], self.classes[method].flags);
        let is_open = flags.intersects(MethodFlags::PUBLIC | MethodFlags::PROTECTED);
        class.loader != LoaderId::BOOTSTRAP
            || class.package() != "heaplab"
                && self
                    .classes
                    .method_info(method)
                    .is_some_and(|it| !self.is_later(class, &it.attributes))
                && (is_open || !(flags.contains(MethodFlags::NATIVE) || is_machinery(class)))
    }
}
