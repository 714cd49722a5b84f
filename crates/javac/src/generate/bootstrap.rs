//! The bootstrap methods of a class's `invokedynamic` instructions (JVMS 4.7.23).

use heaplab_classfile::attribute::{BootstrapMethod, Info};
use heaplab_classfile::index::LoadableIndex;
use heaplab_classfile::pool::ReferenceKind;
use heaplab_classfile::pool_builder::PoolBuilder;
use heaplab_classfile::string::from_utf16;
use rustc_hash::FxHashMap;

use super::code::Reference;

/// A static method that links a call site the first time that it runs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bootstrap {
    pub class: &'static str,
    pub name: &'static str,
    /// After the lookup, the name and the type, which they all take.
    pub parameters: &'static str,
}

pub const OBJECT_METHODS: Bootstrap = Bootstrap {
    class: "java/lang/runtime/ObjectMethods",
    name: "bootstrap",
    parameters: "Ljava/lang/Class;Ljava/lang/String;[Ljava/lang/invoke/MethodHandle;",
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Argument<'c> {
    Int(i32),
    String(&'c [u16]),
    Class(&'c str),
    MethodType(&'c str),
    Handle(ReferenceKind, Reference<'c>),
}

/// Their constants enter the pool only when the attribute is made, after those of the code.
#[derive(Default)]
pub struct Bootstraps<'c> {
    all: Vec<(Bootstrap, &'c [Argument<'c>])>,
    positions: FxHashMap<(Bootstrap, &'c [Argument<'c>]), usize>,
}

impl<'c> Bootstraps<'c> {
    /// Each has a call site in the pool, which overflows before this number does.
    pub fn position(&mut self, bootstrap: Bootstrap, arguments: &'c [Argument<'c>]) -> u16 {
        *self.positions.entry((bootstrap, arguments)).or_insert_with(|| {
            self.all.push((bootstrap, arguments));
            self.all.len() - 1
        }) as u16
    }

    pub fn is_empty(&self) -> bool {
        self.all.is_empty()
    }

    pub fn attribute(&self, pool: &mut PoolBuilder) -> Option<Info> {
        let methods = self.all.iter().map(|(bootstrap, arguments)| {
            let method = pool.methodref(bootstrap.class, bootstrap.name, bootstrap.descriptor());
            BootstrapMethod {
                bootstrap_method_ref: pool.method_handle(ReferenceKind::InvokeStatic, method),
                bootstrap_arguments: arguments.iter().map(|it| it.intern(pool)).collect(),
            }
        });
        (!self.is_empty()).then(|| Info::BootstrapMethods(methods.collect()))
    }
}

impl Bootstrap {
    fn descriptor(self) -> String {
        let (ty, result) = match self {
            OBJECT_METHODS => ("TypeDescriptor", "Object"),
            _ => ("MethodType", "invoke/CallSite"),
        };
        let common = "Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;Ljava/lang/invoke/";
        format!("({common}{ty};{})Ljava/lang/{result};", self.parameters)
    }
}

impl Argument<'_> {
    fn intern(self, pool: &mut PoolBuilder) -> LoadableIndex {
        match self {
            Argument::Int(value) => pool.integer(value).into(),
            Argument::String(units) => pool.string(from_utf16(units.iter().copied())).into(),
            Argument::Class(name) => pool.class(name).into(),
            Argument::MethodType(descriptor) => pool.method_type(descriptor),
            Argument::Handle(kind, member) => {
                let member = member.intern(pool);
                pool.method_handle(kind, member).into()
            }
        }
    }
}
