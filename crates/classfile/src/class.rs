//! The top of a class file, and its fields and methods (JVMS 4.1, 4.5 and 4.6).

use crate::attribute::{Attribute, Info, Place};
use crate::code::Code;
use crate::error::{Cause, ReadError, WriteError};
use crate::flags::{ClassFlags, FieldFlags, MethodFlags};
use crate::index::{ClassIndex, Utf8Index};
use crate::item::structures;
use crate::layout::{Label, Layout};
use crate::pool::ConstantPool;
use crate::reader::Reader;
use crate::string::JavaStr;
use crate::writer::Writer;

const MAGIC: u32 = 0xcafe_babe;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassFile {
    pub version: Version,
    pub constant_pool: ConstantPool,
    pub access_flags: ClassFlags,
    pub this_class: ClassIndex,
    /// Only `Object` and a module have none.
    pub super_class: Option<ClassIndex>,
    pub interfaces: Vec<ClassIndex>,
    pub fields: Vec<Field>,
    pub methods: Vec<Method>,
    pub attributes: Vec<Attribute>,
}

structures! {
    #[derive(Copy)]
    pub struct Version {
        pub minor_version: u16,
        pub major_version: u16,
    }

    pub struct Field as Place::Field {
        pub access_flags: FieldFlags,
        pub name_index: Utf8Index,
        pub descriptor_index: Utf8Index,
        pub attributes: Vec<Attribute>,
    }

    pub struct Method as Place::Method {
        pub access_flags: MethodFlags,
        pub name_index: Utf8Index,
        pub descriptor_index: Utf8Index,
        pub attributes: Vec<Attribute>,
    }
}

impl Version {
    /// The version that this JDK's compiler writes.
    pub fn of_jdk(jdk: u8) -> Self {
        Self { minor_version: 0, major_version: 44 + u16::from(jdk) }
    }
}

impl Method {
    /// An abstract or native method has none.
    pub fn code(&self) -> Option<&Code> {
        self.attributes.iter().find_map(|attribute| match &attribute.info {
            Info::Code(code) => Some(code),
            _ => None,
        })
    }
}

impl ClassFile {
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        let (class, fault) = Self::read_from(&mut Reader::new(bytes, "ClassFile"));
        fault.map_or(Ok(class), Err)
    }

    /// Leaves each `Code` as an unknown attribute, unchecked. That is enough to compile against.
    pub fn read_declarations(bytes: &[u8]) -> Result<Self, ReadError> {
        let mut reader = Reader::new(bytes, "ClassFile");
        reader.skips_code = true;
        let (class, fault) = Self::read_from(&mut reader);
        fault.map_or(Ok(class), Err)
    }

    /// Also says where each item lies. A damaged file's layout goes as far as reading did.
    pub fn read_with_layout(bytes: &[u8]) -> (Result<Self, ReadError>, Layout) {
        let (class, fault, layout) = Self::salvage(bytes);
        (fault.map_or(Ok(class), Err), layout)
    }

    /// Keeps every whole constant, member and attribute before the fault, for showing a damaged
    /// file. What was not reached is empty or zero, and an index may name nothing.
    pub fn salvage(bytes: &[u8]) -> (Self, Option<ReadError>, Layout) {
        let mut reader = Reader::new(bytes, "ClassFile");
        reader.layout = Some(Layout::default());
        let (class, fault) = Self::read_from(&mut reader);
        (class, fault, reader.layout.unwrap_or_default())
    }

    fn read_from(reader: &mut Reader) -> (Self, Option<ReadError>) {
        let mut class = Self {
            version: Version { minor_version: 0, major_version: 0 },
            constant_pool: ConstantPool::default(),
            access_flags: ClassFlags::empty(),
            this_class: ClassIndex(0),
            super_class: None,
            interfaces: Vec::new(),
            fields: Vec::new(),
            methods: Vec::new(),
            attributes: Vec::new(),
        };
        let fault = class.fill(reader).err();
        if let Some(pool) = reader.pool.take() {
            class.constant_pool = pool;
        }
        (class, fault)
    }

    fn fill(&mut self, reader: &mut Reader) -> Result<(), ReadError> {
        reader.checked("magic", |magic| (magic == MAGIC).then_some(()), Cause::BadMagic)?;
        self.version = reader.field("version")?;
        reader.major_version = self.version.major_version;
        reader.span(Label::Field("constant_pool"), |reader| self.constant_pool.fill(reader))?;
        reader.adopt(std::mem::take(&mut self.constant_pool))?;
        self.access_flags = reader.field("access_flags")?;
        self.this_class = reader.field("this_class")?;
        self.super_class = reader.field("super_class")?;
        reader.table("interfaces", &mut self.interfaces)?;
        reader.table("fields", &mut self.fields)?;
        reader.table("methods", &mut self.methods)?;
        reader.table("attributes", &mut self.attributes)?;
        if reader.remaining() > 0 {
            return Err(reader.error(reader.offset, Cause::ExtraBytes));
        }
        Ok(())
    }

    pub fn write(&self) -> Result<Vec<u8>, WriteError> {
        let mut writer = Writer::default();
        writer.field("magic", &MAGIC)?;
        writer.field("version", &self.version)?;
        writer.field("constant_pool", &self.constant_pool)?;
        writer.field("access_flags", &self.access_flags)?;
        writer.field("this_class", &self.this_class)?;
        writer.field("super_class", &self.super_class)?;
        writer.field("interfaces", &self.interfaces)?;
        writer.field("fields", &self.fields)?;
        writer.field("methods", &self.methods)?;
        writer.field("attributes", &self.attributes)?;
        Ok(writer.bytes)
    }

    /// The name in internal form. A class that was read always has one.
    pub fn name(&self) -> Option<&JavaStr> {
        self.constant_pool.class_name(self.this_class)
    }
}
