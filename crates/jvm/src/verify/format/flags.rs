//! Which access flags go together (JVMS 4.1, 4.5 and 4.6). Old files are held to fewer rules.

use heaplab_classfile::flags::{ClassFlags, FieldFlags, MethodFlags};
use heaplab_classfile::string::JavaStr;
use heaplab_classfile::{ClassFile, Method};
use heaplab_heap::jdk::Jdk;

use super::{Checked, Format, NO_CLASS_DEF_FOUND_ERROR, Refusal, malformed};

/// Public, private and protected.
const ACCESS: u16 = 0b111;

pub fn fill_in(class: &mut ClassFile) {
    if class.access_flags.contains(ClassFlags::INTERFACE) {
        class.access_flags |= ClassFlags::ABSTRACT;
    }
    for method in &mut class.methods {
        if class.constant_pool.utf8(method.name_index).is_some_and(|name| name == "<clinit>") {
            method.access_flags = MethodFlags::STATIC;
        }
    }
}

impl Format<'_> {
    /// An entry of `InnerClasses` comes with its `inner` name, which is empty if it has none.
    pub(super) fn check_class_flags(&self, bits: u16, inner: Option<&JavaStr>) -> Checked {
        use ClassFlags as F;
        let name = &self.name;
        let mut flags = F::from_bits_retain(bits & if inner.is_some() { 0xf63f } else { 0xf631 });
        if self.major >= 53 && flags.contains(F::MODULE) {
            let message = format!("{name} is not a class because access_flag ACC_MODULE is set");
            return Err(Refusal { error: NO_CLASS_DEF_FOUND_ERROR, message });
        }
        flags.remove(F::MODULE);
        let is_interface = flags.contains(F::INTERFACE);
        if is_interface && self.major < 50 {
            flags |= F::ABSTRACT;
        }
        let misplaced = if is_interface { F::SUPER | F::ENUM } else { F::ANNOTATION };
        let is_illegal = flags.contains(F::ABSTRACT | F::FINAL)
            || is_interface && !flags.contains(F::ABSTRACT)
            || self.major >= 49 && flags.intersects(misplaced);
        if !is_illegal {
            return Ok(());
        }
        let place = match inner.filter(|_| self.jdk >= Jdk::V25) {
            Some(inner) if inner.is_empty() => "anonymous inner class of class".into(),
            Some(inner) => format!("inner class {inner} of class"),
            None => "class".into(),
        };
        Err(malformed(format!("Illegal class modifiers in {place} {name}: 0x{:X}", flags.bits())))
    }

    pub(super) fn check_field_flags(&self, flags: FieldFlags) -> Checked {
        use FieldFlags as F;
        let flags = flags & F::all();
        let is_legal = if self.is_interface() {
            let ignored = if self.major >= 49 { F::SYNTHETIC } else { F::SYNTHETIC | F::ENUM };
            flags - ignored == F::PUBLIC | F::STATIC | F::FINAL
        } else {
            (flags.bits() & ACCESS).count_ones() <= 1 && !flags.contains(F::FINAL | F::VOLATILE)
        };
        let (name, bits) = (&self.name, flags.bits());
        let fault = || malformed(format!("Illegal field modifiers in class {name}: 0x{bits:X}"));
        is_legal.then_some(()).ok_or_else(fault)
    }

    /// Returns the flags that count.
    pub(super) fn check_method_flags(&self, method: &Method) -> Checked<MethodFlags> {
        let (name, flags) =
            (self.text(method.name_index), method.access_flags & MethodFlags::all());
        if name == "<clinit>" {
            let is_static = self.major < 51 || flags.contains(MethodFlags::STATIC);
            self.require(is_static, "Method <clinit> is not static")?;
            return Ok(MethodFlags::STATIC);
        }
        if !self.are_legal(flags, name == "<init>") {
            let (class, bits) = (&self.name, flags.bits());
            let fault = format!("Method {name} in class {class} has illegal modifiers: 0x{bits:X}");
            return Err(malformed(fault));
        }
        let is_misplaced = self.is_interface() && name == "<init>";
        self.require(!is_misplaced, "Interface cannot have a method named <init>")?;
        Ok(flags)
    }

    fn are_legal(&self, flags: MethodFlags, is_constructor: bool) -> bool {
        use MethodFlags as F;
        let since = |major, flags| if self.major >= major { flags } else { F::empty() };
        let is_abstract = flags.contains(F::ABSTRACT);
        let strict = F::STRICT - since(61, F::STRICT);
        let never_abstract =
            F::FINAL | F::NATIVE | F::PRIVATE | F::STATIC | since(49, F::SYNCHRONIZED | strict);
        let (needed, forbidden) = match (self.is_interface(), self.major) {
            (true, 52..) => {
                let access = if flags.contains(F::PRIVATE) { F::PRIVATE } else { F::PUBLIC };
                (access, F::PROTECTED | F::FINAL | F::NATIVE | F::SYNCHRONIZED)
            }
            (true, _) => (F::PUBLIC | F::ABSTRACT, F::empty()),
            (false, _) if is_constructor => {
                let never = F::STATIC | F::FINAL | F::SYNCHRONIZED | F::NATIVE | F::ABSTRACT;
                (F::empty(), never | since(49, F::BRIDGE))
            }
            (false, _) => (F::empty(), F::empty()),
        };
        (flags.bits() & ACCESS).count_ones() <= 1
            && flags.contains(needed)
            && !flags.intersects(if is_abstract { forbidden | never_abstract } else { forbidden })
    }
}
