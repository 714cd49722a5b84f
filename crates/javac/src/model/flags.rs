//! Modifiers, written or implied.

use crate::tree::{Modifier, Modifiers};

bitflags::bitflags! {
    /// The low 16 bits are those of a class file's fields and inner classes.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Flags: u32 {
        const PUBLIC = 0x0001;
        const PRIVATE = 0x0002;
        const PROTECTED = 0x0004;
        const STATIC = 0x0008;
        const FINAL = 0x0010;
        const SYNCHRONIZED = 0x0020;
        const VOLATILE = 0x0040;
        const TRANSIENT = 0x0080;
        const NATIVE = 0x0100;
        const INTERFACE = 0x0200;
        const ABSTRACT = 0x0400;
        const STRICTFP = 0x0800;
        const SYNTHETIC = 0x1000;
        const ANNOTATION = 0x2000;
        /// On an enum, on the body of one of its constants, and on each constant's field.
        const ENUM = 0x4000;
        const VARARGS = 1 << 16;
        const DEFAULT = 1 << 17;
        const SEALED = 1 << 18;
        const NON_SEALED = 1 << 19;
        /// On a record, and on the field of each of its components.
        const RECORD = 1 << 20;
        /// The language declares it, and the source does not.
        const IMPLICIT = 1 << 21;
        /// On a record's canonical constructor, however it is declared.
        const CANONICAL = 1 << 22;
        /// On an annotation's element that has a default value.
        const OPTIONAL = 1 << 23;

        const ACCESS = Self::PUBLIC.bits() | Self::PRIVATE.bits() | Self::PROTECTED.bits();
    }
}

impl Flags {
    pub fn of(modifier: Modifier) -> Flags {
        match modifier {
            Modifier::Public => Flags::PUBLIC,
            Modifier::Protected => Flags::PROTECTED,
            Modifier::Private => Flags::PRIVATE,
            Modifier::Abstract => Flags::ABSTRACT,
            Modifier::Static => Flags::STATIC,
            Modifier::Final => Flags::FINAL,
            Modifier::Sealed => Flags::SEALED,
            Modifier::NonSealed => Flags::NON_SEALED,
            Modifier::Default => Flags::DEFAULT,
            Modifier::Transient => Flags::TRANSIENT,
            Modifier::Volatile => Flags::VOLATILE,
            Modifier::Synchronized => Flags::SYNCHRONIZED,
            Modifier::Native => Flags::NATIVE,
            Modifier::Strictfp => Flags::STRICTFP,
        }
    }

    pub fn written(modifiers: &Modifiers) -> Flags {
        modifiers.keywords.iter().map(|&(keyword, _)| Flags::of(keyword)).collect()
    }

    pub fn is_static(self) -> bool {
        self.contains(Flags::STATIC)
    }
}
