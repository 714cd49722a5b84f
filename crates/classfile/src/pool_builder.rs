//! Builds a constant pool that holds each constant once, in the order first asked for.

use rustc_hash::FxHashMap;

use crate::attribute::{Attribute, BootstrapMethod, Info};
use crate::error::WriteError;
use crate::index::*;
use crate::pool::{Constant, ConstantPool, ReferenceKind};
use crate::string::JavaStr;

/// A pool that overflows says so once, in [`Self::finish`], so that a compiler need not check
/// each constant. Until then it hands out index 0.
#[derive(Clone, Debug, Default)]
pub struct PoolBuilder {
    pool: ConstantPool,
    indexes: FxHashMap<Constant, Index>,
    bootstraps: Vec<BootstrapMethod>,
    bootstrap_positions: FxHashMap<BootstrapMethod, usize>,
    overflowed: bool,
}

impl PoolBuilder {
    pub fn finish(self) -> Result<ConstantPool, WriteError> {
        if self.overflowed { Err(WriteError::TooManyConstants) } else { Ok(self.pool) }
    }

    pub fn intern(&mut self, constant: Constant) -> Index {
        *self.indexes.entry(constant).or_insert_with_key(|constant| {
            let index = self.pool.push(constant.clone(), u16::MAX);
            self.overflowed |= index.is_none();
            index.unwrap_or(Index(0))
        })
    }

    /// Puts a name on an attribute's contents.
    ///
    /// # Panics
    /// If they are [`Info::Unknown`], whose name only the caller knows.
    pub fn attribute(&mut self, info: Info) -> Attribute {
        let name = info.name().expect("an unknown attribute is named by its maker");
        Attribute { attribute_name_index: self.utf8(name), info }
    }

    pub fn utf8(&mut self, text: impl AsRef<JavaStr>) -> Utf8Index {
        Utf8Index(self.intern(Constant::Utf8 { text: text.as_ref().to_owned() }).0)
    }

    pub fn integer(&mut self, value: i32) -> ValueIndex {
        ValueIndex(self.intern(Constant::Integer { value }).0)
    }

    pub fn float(&mut self, value: f32) -> ValueIndex {
        ValueIndex(self.intern(Constant::Float { bits: value.to_bits() }).0)
    }

    pub fn long(&mut self, value: i64) -> ValueIndex {
        ValueIndex(self.intern(Constant::Long { value }).0)
    }

    pub fn double(&mut self, value: f64) -> ValueIndex {
        ValueIndex(self.intern(Constant::Double { bits: value.to_bits() }).0)
    }

    pub fn string(&mut self, text: impl AsRef<JavaStr>) -> ValueIndex {
        let string_index = self.utf8(text);
        ValueIndex(self.intern(Constant::String { string_index }).0)
    }

    /// Takes a name in internal form, such as `java/lang/Object`, or an array's descriptor.
    pub fn class(&mut self, name: impl AsRef<JavaStr>) -> ClassIndex {
        let name_index = self.utf8(name);
        ClassIndex(self.intern(Constant::Class { name_index }).0)
    }

    pub fn name_and_type(
        &mut self,
        name: impl AsRef<JavaStr>,
        descriptor: impl AsRef<JavaStr>,
    ) -> NameAndTypeIndex {
        let (name_index, descriptor_index) = (self.utf8(name), self.utf8(descriptor));
        NameAndTypeIndex(self.intern(Constant::NameAndType { name_index, descriptor_index }).0)
    }

    pub fn fieldref(
        &mut self,
        class: impl AsRef<JavaStr>,
        name: impl AsRef<JavaStr>,
        descriptor: impl AsRef<JavaStr>,
    ) -> MemberIndex {
        self.member(class, name, descriptor, |class_index, name_and_type_index| {
            Constant::Fieldref { class_index, name_and_type_index }
        })
    }

    pub fn methodref(
        &mut self,
        class: impl AsRef<JavaStr>,
        name: impl AsRef<JavaStr>,
        descriptor: impl AsRef<JavaStr>,
    ) -> MemberIndex {
        self.member(class, name, descriptor, |class_index, name_and_type_index| {
            Constant::Methodref { class_index, name_and_type_index }
        })
    }

    pub fn interface_methodref(
        &mut self,
        class: impl AsRef<JavaStr>,
        name: impl AsRef<JavaStr>,
        descriptor: impl AsRef<JavaStr>,
    ) -> MemberIndex {
        self.member(class, name, descriptor, |class_index, name_and_type_index| {
            Constant::InterfaceMethodref { class_index, name_and_type_index }
        })
    }

    fn member(
        &mut self,
        class: impl AsRef<JavaStr>,
        name: impl AsRef<JavaStr>,
        descriptor: impl AsRef<JavaStr>,
        kind: fn(ClassIndex, NameAndTypeIndex) -> Constant,
    ) -> MemberIndex {
        let constant = kind(self.class(class), self.name_and_type(name, descriptor));
        MemberIndex(self.intern(constant).0)
    }

    pub fn method_handle(&mut self, kind: ReferenceKind, member: MemberIndex) -> MethodHandleIndex {
        let handle = Constant::MethodHandle { reference_kind: kind, reference_index: member };
        MethodHandleIndex(self.intern(handle).0)
    }

    pub fn method_type(&mut self, descriptor: impl AsRef<JavaStr>) -> LoadableIndex {
        let descriptor_index = self.utf8(descriptor);
        LoadableIndex(self.intern(Constant::MethodType { descriptor_index }).0)
    }

    /// Interns a call site and its bootstrap method. The class then needs the attribute that
    /// [`Self::bootstrap_methods`] makes.
    pub fn invoke_dynamic(
        &mut self,
        bootstrap: BootstrapMethod,
        name: impl AsRef<JavaStr>,
        descriptor: impl AsRef<JavaStr>,
    ) -> Index {
        let position = *self.bootstrap_positions.entry(bootstrap).or_insert_with_key(|method| {
            self.bootstraps.push(method.clone());
            self.bootstraps.len() - 1
        });
        let name_and_type_index = self.name_and_type(name, descriptor);
        // Each bootstrap method has a call site, so the pool overflows before this number does.
        let bootstrap_method_attr_index = position as u16;
        self.intern(Constant::InvokeDynamic { bootstrap_method_attr_index, name_and_type_index })
    }

    /// The `BootstrapMethods` attribute for the call sites so far, if there are any.
    pub fn bootstrap_methods(&mut self) -> Option<Attribute> {
        let methods = self.bootstraps.clone();
        (!methods.is_empty()).then(|| self.attribute(Info::BootstrapMethods(methods)))
    }
}
