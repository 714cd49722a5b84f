//! Where the classes that a program does not declare come from.

use std::borrow::Cow;

use heaplab_classfile::ClassFile;

/// Names are in internal form: `java/util/Map$Entry`, and `java/util` for a package.
///
/// A class or member that carries the annotation `@heaplab.Since(N)` exists only from JDK N on.
/// `@heaplab.LastInterfaceSince(N)` says the same of the last interface that a class names.
pub trait ClassPath {
    /// The class file of this name.
    fn class(&self, name: &str) -> Option<&[u8]>;

    /// That file's declarations. Reading them is most of a small program's compile, so a path that
    /// serves many should keep them.
    fn declarations(&self, name: &str) -> Option<Cow<'_, ClassFile>> {
        ClassFile::read_declarations(self.class(name)?).ok().map(Cow::Owned)
    }

    /// Whether any class is directly in this package.
    fn has_package(&self, name: &str) -> bool;

    /// The top-level class that a reader who forgot the import most likely means by this simple
    /// name. It may be one that the path [lacks](Self::lacks_class).
    fn likely_class(&self, _simple_name: &str) -> Option<&str> {
        None
    }

    /// Whether a real JDK has this class, though this path does not.
    fn lacks_class(&self, _name: &str) -> bool {
        false
    }

    /// Whether a real JDK has this package, though this path does not.
    fn lacks_package(&self, _name: &str) -> bool {
        false
    }

    /// Whether a real JDK declares in `class` a member that this path's copy neither declares nor
    /// inherits: a method or `<init>` that can take so many arguments, or a field if `None`.
    fn lacks_member(&self, _class: &str, _name: &str, _arguments: Option<usize>) -> bool {
        false
    }
}

pub(crate) struct NoClasses;

impl ClassPath for NoClasses {
    fn class(&self, _name: &str) -> Option<&[u8]> {
        None
    }

    fn has_package(&self, _name: &str) -> bool {
        false
    }
}
