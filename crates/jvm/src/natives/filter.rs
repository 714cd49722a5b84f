//! The members of the library that reflection does not show.
//!
//! The JVM trusts some fields to hold what it put there, and some methods to be called only by the
//! library. HotSpot filters its own in the same way.

use heaplab_classfile::flags::MethodFlags;

use crate::Jvm;
use crate::classes::{Class, ClassId, LoaderId, MethodId};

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
    pub(super) fn shows_field(&self, class: ClassId, place: usize) -> bool {
        let (class, field) = (&self.classes[class], &self.classes[class].fields[place]);
        let name = (&*class.name, &*field.name);
        match name {
            _ if class.loader != LoaderId::BOOTSTRAP => true,
            // Programs for JDK 8 clear FINAL here, to write to a constant.
            ("java/lang/reflect/Field", "modifiers") => self.jdk() as u8 == 8,
            _ if class.package() == "heaplab" || TRUSTED_FIELDS.contains(&name) => false,
            _ => field.flags.bits() & MethodFlags::PUBLIC.bits() != 0 || !is_machinery(class),
        }
    }

    pub(super) fn shows_method(&self, method: MethodId) -> bool {
        let (class, flags) =
            (&self.classes[self.classes[method].class], self.classes[method].flags);
        let is_open = flags.intersects(MethodFlags::PUBLIC | MethodFlags::PROTECTED);
        class.loader != LoaderId::BOOTSTRAP
            || class.package() != "heaplab"
                && (is_open || !(flags.contains(MethodFlags::NATIVE) || is_machinery(class)))
    }
}
