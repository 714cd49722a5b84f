//! Builds a constant pool that holds each constant once, in the order first asked for.
//!
//! As in javac's pools, a constant comes before the new ones that it names.

use rustc_hash::FxHashMap;

use crate::attribute::{Attribute, Info};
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
        let (start, string_index) = (self.pool.count(), self.utf8(text));
        ValueIndex(self.intern_before(start, Constant::String { string_index }))
    }

    /// Takes a name in internal form, such as `java/lang/Object`, or an array's descriptor.
    pub fn class(&mut self, name: impl AsRef<JavaStr>) -> ClassIndex {
        let (start, name_index) = (self.pool.count(), self.utf8(name));
        ClassIndex(self.intern_before(start, Constant::Class { name_index }))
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
        let start = self.pool.count();
        let constant = kind(self.class(class), self.name_and_type(name, descriptor));
        MemberIndex(self.intern_before(start, constant))
    }

    pub fn method_handle(&mut self, kind: ReferenceKind, member: MemberIndex) -> MethodHandleIndex {
        let handle = Constant::MethodHandle { reference_kind: kind, reference_index: member };
        MethodHandleIndex(self.intern(handle).0)
    }

    pub fn method_type(&mut self, descriptor: impl AsRef<JavaStr>) -> LoadableIndex {
        let descriptor_index = self.utf8(descriptor);
        LoadableIndex(self.intern(Constant::MethodType { descriptor_index }).0)
    }

    /// The bootstrap method is given by its position in the class's `BootstrapMethods`.
    pub fn invoke_dynamic(
        &mut self,
        bootstrap_method_attr_index: u16,
        name: impl AsRef<JavaStr>,
        descriptor: impl AsRef<JavaStr>,
    ) -> Index {
        let start = self.pool.count();
        let name_and_type_index = self.name_and_type(name, descriptor);
        Index(self.intern_before(
            start,
            Constant::InvokeDynamic { bootstrap_method_attr_index, name_and_type_index },
        ))
    }

    /// Interns a constant whose parts have been added from `start` on, and reorders them all
    /// breadth first.
    fn intern_before(&mut self, start: u16, whole: Constant) -> u16 {
        let index = self.intern(whole).0;
        if index <= start || self.overflowed {
            return index;
        }
        let mut added = self.pool.split_off(start);
        for constant in &added {
            self.indexes.remove(constant);
        }
        let (mut order, mut next) = (vec![index], 0);
        while let Some(&old) = order.get(next) {
            let constant = &mut added[usize::from(old - start)];
            for part in parts(constant).into_iter().flatten().filter(|part| **part >= start) {
                order.extend((!order.contains(part)).then_some(*part));
                *part = start + order.iter().take_while(|&old| old != part).count() as u16;
            }
            self.intern(constant.clone());
            next += 1;
        }
        start
    }
}

/// The indexes in a constant of a kind that [`PoolBuilder::intern_before`] is given.
fn parts(constant: &mut Constant) -> [Option<&mut u16>; 2] {
    use Constant::*;
    match constant {
        Class { name_index: text } | String { string_index: text } => [Some(&mut text.0), None],
        InvokeDynamic { name_and_type_index, .. } => [Some(&mut name_and_type_index.0), None],
        NameAndType { name_index, descriptor_index } => {
            [Some(&mut name_index.0), Some(&mut descriptor_index.0)]
        }
        Fieldref { class_index, name_and_type_index }
        | Methodref { class_index, name_and_type_index }
        | InterfaceMethodref { class_index, name_and_type_index } => {
            [Some(&mut class_index.0), Some(&mut name_and_type_index.0)]
        }
        _ => [None, None],
    }
}
