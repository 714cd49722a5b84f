//! Decides whether a class file may run (JVMS 4.8 to 4.10), and refuses it in HotSpot's words.
//!
//! [`parse`] belongs to loading and [`verify`] to linking. Neither knows the rest of the JVM.

mod bytecode;
mod format;

use heaplab_classfile::string::{JavaStr, JavaString};

pub use bytecode::verify;
pub use format::parse;

const CLASS_FORMAT_ERROR: &str = "java/lang/ClassFormatError";

/// The error that the JVM must throw.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// In internal form, such as `java/lang/VerifyError`.
    pub error: &'static str,
    pub message: String,
}

/// What the verifier asks about classes, which it names in internal form, as the loader of the
/// class being verified sees them. It may name that class itself, and never names an array.
///
/// Each question loads the classes that it names, in order, and a program can observe that.
pub trait Hierarchy {
    /// Why there is no answer yet, such as that a class loader must run first.
    type Stop;

    fn is_interface(&mut self, class: &JavaStr) -> Result<bool, Self::Stop>;

    /// Whether `ancestor` is `class` or one of its superclasses. Names cannot tell, since another
    /// loader may have defined a superclass.
    fn is_subclass(&mut self, class: &JavaStr, ancestor: &JavaStr) -> Result<bool, Self::Stop>;

    /// From the direct superclass up to `Object`.
    fn superclasses(&mut self, class: &JavaStr) -> Result<Vec<JavaString>, Self::Stop>;

    /// Whether the field or method that `class` declares or inherits is protected, and declared
    /// outside the runtime package of the class being verified. A missing member is not.
    fn is_protected_elsewhere(
        &mut self,
        class: &JavaStr,
        name: &JavaStr,
        descriptor: &JavaStr,
    ) -> Result<bool, Self::Stop>;
}
