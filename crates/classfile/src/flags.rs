//! Access flags. One bit means different things in different places, so each place has a type.

use crate::item::Item;
use crate::reader::{self, Reader};
use crate::writer::{self, Writer};

macro_rules! flags {
    ($($name:ident { $($flag:ident = $bit:literal,)* })*) => {$(
        bitflags::bitflags! {
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
            pub struct $name: u16 {
                $(const $flag = $bit;)*
            }
        }

        /// Unassigned bits are kept: a JVM must ignore them, not refuse them.
        impl Item for $name {
            fn read(reader: &mut Reader) -> reader::Result<Self> {
                reader.read().map(Self::from_bits_retain)
            }

            fn write(&self, writer: &mut Writer) -> writer::Result {
                self.bits().write(writer)
            }
        }
    )*};
}

flags! {
    ClassFlags {
        PUBLIC = 0x0001,
        FINAL = 0x0010,
        SUPER = 0x0020,
        INTERFACE = 0x0200,
        ABSTRACT = 0x0400,
        SYNTHETIC = 0x1000,
        ANNOTATION = 0x2000,
        ENUM = 0x4000,
        MODULE = 0x8000,
    }
    InnerClassFlags {
        PUBLIC = 0x0001,
        PRIVATE = 0x0002,
        PROTECTED = 0x0004,
        STATIC = 0x0008,
        FINAL = 0x0010,
        INTERFACE = 0x0200,
        ABSTRACT = 0x0400,
        SYNTHETIC = 0x1000,
        ANNOTATION = 0x2000,
        ENUM = 0x4000,
    }
    FieldFlags {
        PUBLIC = 0x0001,
        PRIVATE = 0x0002,
        PROTECTED = 0x0004,
        STATIC = 0x0008,
        FINAL = 0x0010,
        VOLATILE = 0x0040,
        TRANSIENT = 0x0080,
        SYNTHETIC = 0x1000,
        ENUM = 0x4000,
    }
    MethodFlags {
        PUBLIC = 0x0001,
        PRIVATE = 0x0002,
        PROTECTED = 0x0004,
        STATIC = 0x0008,
        FINAL = 0x0010,
        SYNCHRONIZED = 0x0020,
        BRIDGE = 0x0040,
        VARARGS = 0x0080,
        NATIVE = 0x0100,
        ABSTRACT = 0x0400,
        STRICT = 0x0800,
        SYNTHETIC = 0x1000,
    }
    ParameterFlags {
        FINAL = 0x0010,
        SYNTHETIC = 0x1000,
        MANDATED = 0x8000,
    }
}
