//! Lowering: what the JVM does not have is put in terms of what it has.
//!
//! The typed tree is not copied. These passes work out the names, fields and methods that a class
//! needs beyond its source, and build small trees that code generation uses in place of others.

mod access;
mod assertion;
mod bridge;
mod build;
mod capture;
mod enums;
mod erasure;
mod lambda;
mod launcher;
mod members;
mod names;
mod record;
mod reserve;
mod resource;
pub(crate) mod since;

use rustc_hash::FxHashMap;

pub(crate) use build::{Body, Build, Value};
pub(crate) use lambda::Closure;
pub(crate) use members::CLASS_INITIALIZER;

use crate::Span;
use crate::context::Context;
use crate::model::{Class, Field, Flags, Local, Method};
use crate::typed::{ClassDeclaration, FieldDeclaration, MethodDeclaration};
use crate::types::Type;

/// A top-level class and all the classes inside it.
pub(crate) struct Nest<'a, 'c> {
    cx: &'a Context<'c>,
    /// In source order, each class before those inside it.
    pub classes: Vec<LoweredClass<'c>>,
    positions: FxHashMap<Class<'c>, usize>,
    /// For each lambda, and each method reference that needs one.
    pub closures: FxHashMap<Address, Closure<'c>>,
    /// The field in which a class keeps a captured variable, or its outer instance.
    pub copies: FxHashMap<(Class<'c>, Local<'c>), Field<'c>>,
    /// Where each pattern variable is last named.
    pub last_uses: FxHashMap<Local<'c>, u32>,
    /// The name and ordinal that go with the `new` of each enum constant.
    pub enum_arguments: FxHashMap<Address, [Value<'c>; 2]>,
    /// An instance `main` that has given up its name to a launcher.
    displaced_main: Option<Method<'c>>,
    accessors: access::Accessors<'c>,
    switch_maps: Vec<enums::SwitchMap<'c>>,
    /// The synthetic class that holds what has no other home.
    helper: Option<Class<'c>>,
}

pub(crate) struct LoweredClass<'c> {
    pub declaration: &'c ClassDeclaration<'c>,
    pub enclosing_method: Option<Method<'c>>,
    /// The classes that are declared directly in it.
    pub inner: Vec<Class<'c>>,
    /// The constructors' parameter `this$0`.
    pub outer: Option<Local<'c>>,
    /// The variables whose values the constructors take after their declared parameters.
    pub captures: Vec<Local<'c>>,
    pub fields: Vec<&'c FieldDeclaration<'c>>,
    pub methods: Vec<&'c MethodDeclaration<'c>>,
    pub lambdas: Vec<&'c MethodDeclaration<'c>>,
    /// An enum's `$values`.
    pub values_method: Option<&'c MethodDeclaration<'c>>,
    /// What each constructor runs after `super(…)`.
    pub instance_initializers: &'c [Body<'c>],
    pub class_initializer: Option<&'c MethodDeclaration<'c>>,
    /// Whether anything but a constructor needs the outer instance.
    uses_outer: bool,
    assertion_flag: Option<Field<'c>>,
}

/// Identifies a node of the typed tree, or a symbol.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Address(usize);

impl Address {
    pub fn of<T>(node: &T) -> Self {
        Address(std::ptr::from_ref(node).addr())
    }
}

pub(crate) fn lower<'a, 'c>(cx: &'a Context<'c>, top: &'c ClassDeclaration<'c>) -> Nest<'a, 'c> {
    let mut nest = Nest {
        cx,
        classes: Vec::new(),
        positions: FxHashMap::default(),
        closures: FxHashMap::default(),
        copies: FxHashMap::default(),
        last_uses: FxHashMap::default(),
        enum_arguments: FxHashMap::default(),
        displaced_main: None,
        accessors: access::Accessors::default(),
        switch_maps: Vec::new(),
        helper: None,
    };
    nest.name_classes(top);
    nest.find_captures(top);
    let declarations: Vec<_> = nest.classes.iter().map(|class| class.declaration).collect();
    declarations.iter().for_each(|class| nest.lift_lambdas(class));
    nest.reserve(top);
    declarations.iter().for_each(|class| nest.gather_members(class));
    nest
}

impl<'a, 'c> Nest<'a, 'c> {
    pub fn top(&self) -> &'c ClassDeclaration<'c> {
        self.classes[0].declaration
    }

    pub fn class(&self, class: Class<'c>) -> &LoweredClass<'c> {
        &self.classes[self.positions[class]]
    }

    fn class_mut(&mut self, class: Class<'c>) -> &mut LoweredClass<'c> {
        &mut self.classes[self.positions[class]]
    }

    /// Only a class of this nest can have any.
    pub fn captures(&self, class: Class<'c>) -> &'c [Local<'c>] {
        self.positions.get(class).map_or(&[], |&it| self.cx.slice(&self.classes[it].captures))
    }

    /// The erased parameters in a method's descriptor, the hidden ones of a constructor included.
    pub fn parameters(&self, method: Method<'c>) -> Vec<Type<'c>> {
        let (cx, class) = (self.cx, method.owner);
        let mut all = cx.signature(method).parameters.to_vec();
        if method.is_constructor() {
            // A call of `Enum`'s own constructor has no arguments but the hidden ones.
            let is_enum_itself = class.is("java/lang/Enum");
            if is_enum_itself {
                all.clear();
            }
            all.splice(..0, class.outer_instance.map(|outer| outer.erased()));
            if class.flags.contains(Flags::ENUM) || is_enum_itself {
                all.splice(..0, [cx.string(), Type::INT]);
            }
            all.extend(self.captures(class).iter().map(|local| local.ty.get()));
        }
        all.into_iter().map(|ty| cx.erasure(ty)).collect()
    }

    fn build(&self, span: Span) -> Build<'a, 'c> {
        Build::at(self.cx, span.start)
    }
}

/// Every class has one once its nest is lowered.
pub(crate) fn binary_name<'c>(class: Class<'c>) -> &'c str {
    class.binary_name.get().copied().unwrap_or(class.name)
}

/// As `String.hashCode`.
pub(crate) fn string_hash(units: impl IntoIterator<Item = u16>) -> i32 {
    units.into_iter().fold(0, |hash: i32, unit| hash.wrapping_mul(31).wrapping_add(unit.into()))
}
