//! The method area: every class, with its fields and methods (JVMS 5).
//!
//! A class passes through [`loading`], [`linking`] and [`initialization`]. Its symbolic references
//! are turned into direct ones by [`resolution`], each when it is first used.

mod constraints;
mod definition;
mod initialization;
mod layout;
mod linking;
mod loading;
mod names;
mod resolution;
mod selection;
mod unloading;

use std::ops::{Index, IndexMut, Range};
use std::rc::Rc;

use heaplab_classfile::ClassFile;
use heaplab_classfile::flags::{ClassFlags, FieldFlags, MethodFlags};
use heaplab_heap::objects::{ObjectId, Shape};
use heaplab_heap::units::Bytes;
use rustc_hash::FxHashMap;

pub(crate) use layout::{Cell, Layout};
pub(crate) use names::{Primitive, parameters, result, slots, text, written};
pub(crate) use resolution::Reference;

use crate::threads::ThreadId;

/// Also the label of each of the class's objects on the heap. It is never reused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ClassId(pub u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct MethodId(pub u32);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct LoaderId(pub u32);

impl LoaderId {
    pub const BOOTSTRAP: LoaderId = LoaderId(0);
}

#[derive(Clone, Default)]
pub struct Class {
    /// Such as `java/util/Map$Entry`, `[I` or `int`.
    pub name: Rc<str>,
    /// The defining loader. A class is its name and this.
    pub loader: LoaderId,
    /// Absent for an array class, a primitive type, and a class that has been unloaded.
    pub file: Option<Rc<ClassFile>>,
    pub flags: ClassFlags,
    pub superclass: Option<ClassId>,
    pub interfaces: Rc<[ClassId]>,
    /// Each superclass from the nearest up, and then each interface, direct or not.
    pub supertypes: Rc<[ClassId]>,
    pub component: Option<ClassId>,
    pub primitive: Option<Primitive>,
    /// Those that it declares, in the order of its file.
    pub fields: Rc<[Field]>,
    pub methods: Range<u32>,
    pub layout: Layout,
    /// Of its `Class` object, which holds the static fields.
    pub static_layout: Layout,
    pub shape: Shape,
    pub state: State,
    /// Its `Class` object, once one is needed.
    pub mirror: Option<ObjectId>,
    pub array_class: Option<ClassId>,
    pub has_finalizer: bool,
    /// The JVM made it. It cannot be found by name, is not verified, and may use any member.
    pub is_hidden: bool,
    pub metaspace: Bytes,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum State {
    #[default]
    Loaded,
    Linked,
    Initializing(ThreadId),
    Initialized,
    /// Its initializer threw.
    Erroneous,
    Unloaded,
}

#[derive(Clone)]
pub struct Field {
    pub class: ClassId,
    pub name: Rc<str>,
    pub descriptor: Rc<str>,
    pub flags: FieldFlags,
    /// Where Heaplab keeps it: in an instance, or if it is static in the class's mirror.
    pub cell: Cell,
    /// Where HotSpot would.
    pub offset: u32,
}

#[derive(Clone)]
pub struct Method {
    pub class: ClassId,
    pub name: Rc<str>,
    pub descriptor: Rc<str>,
    pub flags: MethodFlags,
    /// Its first operation, which until it is first called is the one that decodes it.
    pub entry: u32,
    pub locals: u16,
    /// Its locals and its operand stack together.
    pub frame_slots: u32,
}

#[derive(Clone, Default)]
pub struct Loader {
    /// Absent for the bootstrap loader, and once it has been collected.
    pub object: Option<ObjectId>,
    /// Those that it has defined, or has been asked for and got from another loader.
    pub classes: FxHashMap<Rc<str>, ClassId>,
    /// The classes that it is defining, whose supertypes are still being loaded.
    defining: Vec<(ThreadId, usize, Rc<str>)>,
    pub can_unload: bool,
    pub enables_assertions: Option<bool>,
}

#[derive(Clone, Default)]
pub struct Classes {
    all: Vec<Class>,
    methods: Vec<Method>,
    loaders: Vec<Loader>,
    /// Those that have not been unloaded, and whose loader can be collected.
    unloadable: Vec<ClassId>,
    /// The method that each class runs for each method that it has been sent.
    selected: FxHashMap<(ClassId, MethodId), MethodId>,
    constraints: constraints::Constraints,
    pub metaspace: unloading::Metaspace,
    pub known: Known,
}

/// The classes that the JVM uses too often to look up by name.
#[derive(Clone, Copy, Default)]
pub struct Known {
    pub object: ClassId,
    pub class: ClassId,
    pub string: ClassId,
    /// In the order of [`Primitive::ALL`].
    pub primitives: [ClassId; 9],
}

impl Class {
    pub fn is_interface(&self) -> bool {
        self.flags.contains(ClassFlags::INTERFACE)
    }

    pub fn package(&self) -> &str {
        self.name.rsplit_once('/').map_or("", |(package, _)| package)
    }

    pub fn method_ids(&self) -> impl Iterator<Item = MethodId> + use<> {
        self.methods.clone().map(MethodId)
    }
}

impl Field {
    pub fn is_static(&self) -> bool {
        self.flags.contains(FieldFlags::STATIC)
    }
}

impl Method {
    pub fn is_static(&self) -> bool {
        self.flags.contains(MethodFlags::STATIC)
    }
}

impl Classes {
    pub fn new() -> Classes {
        Classes { loaders: vec![Loader::default()], ..Classes::default() }
    }

    pub fn ids(&self) -> impl Iterator<Item = ClassId> + use<> {
        (0..self.all.len() as u32).map(ClassId)
    }

    /// The class and its superclasses, from the nearest up.
    pub fn lineage(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        std::iter::successors(Some(class), |&class| self[class].superclass)
    }

    /// Whether an object of class `from` is an instance of `to`.
    #[inline]
    pub fn is_assignable(&self, mut from: ClassId, mut to: ClassId) -> bool {
        while from != to && !self[from].supertypes.contains(&to) {
            let Some(components) = self[from].component.zip(self[to].component) else {
                return false;
            };
            (from, to) = components;
        }
        true
    }

    /// A method that the class itself declares. Any descriptor will do for `None`.
    pub fn declared_method(
        &self,
        class: ClassId,
        name: &str,
        descriptor: Option<&str>,
    ) -> Option<MethodId> {
        self[class].method_ids().find(|&it| {
            *self[it].name == *name
                && descriptor.is_none_or(|wanted| *self[it].descriptor == *wanted)
        })
    }

    /// The method as its class file has it.
    pub fn method_info(&self, method: MethodId) -> Option<&heaplab_classfile::Method> {
        let class = &self[self[method].class];
        class.file.as_ref()?.methods.get((method.0 - class.methods.start) as usize)
    }

    pub fn is_same_package(&self, one: ClassId, other: ClassId) -> bool {
        self[one].loader == self[other].loader && self[one].package() == self[other].package()
    }

    pub fn footprint(&self) -> usize {
        // A parsed class file takes several times its bytes.
        size_of_val(&*self.all) + size_of_val(&*self.methods) + 4 * self.metaspace.used.0 as usize
    }
}

macro_rules! tables {
    ($($id:ident: $table:ident of $item:ident),*) => {$(
        impl Index<$id> for Classes {
            type Output = $item;

            #[inline]
            fn index(&self, id: $id) -> &$item {
                &self.$table[id.0 as usize]
            }
        }

        impl IndexMut<$id> for Classes {
            fn index_mut(&mut self, id: $id) -> &mut $item {
                &mut self.$table[id.0 as usize]
            }
        }
    )*};
}

tables!(ClassId: all of Class, MethodId: methods of Method, LoaderId: loaders of Loader);
