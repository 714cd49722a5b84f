//! Classes and interfaces.

use std::borrow::Cow;
use std::cell::{Cell, OnceCell, RefCell};
use std::fmt;

use heaplab_classfile::ClassFile;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Flags, Members};
use crate::context::Context;
use crate::enter::{self, Env};
use crate::tree;
use crate::types::{ClassType, Type, TypeVariable};

pub type Class<'c> = &'c ClassSymbol<'c>;

pub struct ClassSymbol<'c> {
    /// The simple name, which is empty for an anonymous class.
    pub name: &'c str,
    /// In internal form, such as `java/util`.
    pub package: &'c str,
    /// Such as `java/util/Map$Entry`. A class inside a body gets it only when it is lowered.
    pub binary_name: OnceCell<&'c str>,
    pub flags: Flags,
    pub nesting: Nesting,
    /// The class whose body declares this one.
    pub owner: Option<Class<'c>>,
    /// The class of the enclosing instance, `this$0`. It is the owner, except in a class that is
    /// declared before the owner's `super(…)` returns, where it is the owner's own.
    pub outer_instance: Option<Class<'c>>,
    /// The first JDK that has it, or 0.
    pub since: u8,
    pub origin: Origin<'c>,
    pub parts: Parts<'c>,
}

by_identity!(ClassSymbol);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Nesting {
    TopLevel,
    Member,
    Local,
    Anonymous,
}

pub enum Origin<'c> {
    Source(Box<SourceClass<'c>>),
    ClassFile(Box<Cow<'c, ClassFile>>),
    /// Something refers to it, but the class path does not have it.
    Missing,
}

pub struct SourceClass<'c> {
    pub syntax: &'c tree::Class,
    /// Where it is declared.
    pub env: Cell<Env<'c>>,
    /// A name has several only by mistake.
    pub member_classes: RefCell<FxHashMap<&'c str, Vec<Class<'c>>>>,
    pub anonymous: Option<enter::Anonymous<'c>>,
    pub is_resolving_header: Cell<bool>,
}

/// What is worked out on demand.
#[derive(Default)]
pub struct Parts<'c> {
    erased: OnceCell<ClassType<'c>>,
    this_type: OnceCell<Type<'c>>,
    ancestors: OnceCell<&'c [Class<'c>]>,
    /// Those that were asked for, by their classes.
    pub supertypes: RefCell<FxHashMap<Class<'c>, &'c ClassType<'c>>>,
    pub type_parameters: OnceCell<&'c [&'c TypeVariable<'c>]>,
    /// The classes of the direct supertypes. It is empty while they are being resolved.
    pub parents: Cell<Option<&'c [Class<'c>]>>,
    pub header: OnceCell<Header<'c>>,
    /// A supertype is in error, so the class may have members that are not known.
    pub has_broken_header: Cell<bool>,
    pub permitted: OnceCell<&'c [Class<'c>]>,
    pub members: OnceCell<Members<'c>>,
}

#[derive(Clone, Copy, Default)]
pub struct Header<'c> {
    /// Only `Object` has none. That of an interface is `Object`.
    pub superclass: Option<Type<'c>>,
    pub interfaces: &'c [Type<'c>],
}

impl<'c> Header<'c> {
    pub fn of(supertypes: &'c [Type<'c>]) -> Self {
        Header {
            superclass: supertypes.first().copied(),
            interfaces: supertypes.get(1..).unwrap_or(&[]),
        }
    }

    pub fn supertypes(self) -> impl Iterator<Item = Type<'c>> {
        self.superclass.into_iter().chain(self.interfaces.iter().copied())
    }
}

impl<'c> ClassSymbol<'c> {
    /// The type without arguments: the raw type, if the class is generic.
    pub fn erased(&'c self) -> Type<'c> {
        Type::Class(self.parts.erased.get_or_init(|| ClassType::new(self, &[], None)))
    }

    pub fn source(&self) -> Option<&SourceClass<'c>> {
        match &self.origin {
            Origin::Source(source) => Some(source),
            _ => None,
        }
    }

    pub fn is(&self, binary_name: &str) -> bool {
        self.binary_name.get() == Some(&binary_name)
    }

    pub fn is_interface(&self) -> bool {
        self.flags.contains(Flags::INTERFACE)
    }

    /// Not the body of an enum's constant.
    pub fn is_enum(&self) -> bool {
        self.flags.contains(Flags::ENUM) && self.nesting != Nesting::Anonymous
    }

    pub fn is_record(&self) -> bool {
        self.flags.contains(Flags::RECORD)
    }

    /// The class and each one around it, from the inside out.
    pub fn enclosing(&'c self) -> impl Iterator<Item = Class<'c>> {
        std::iter::successors(Some(self), |class| class.owner)
    }

    pub fn top_level(&'c self) -> Class<'c> {
        self.enclosing().last().unwrap_or(self)
    }
}

/// As a reader would write it: `Map.Entry`.
impl fmt::Display for ClassSymbol<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match (self.nesting, self.owner, self.parts.parents.get()) {
            (Nesting::Member, Some(owner), _) if !owner.flags.contains(Flags::IMPLICIT) => {
                write!(formatter, "{owner}.{}", self.name)
            }
            (Nesting::Anonymous, _, Some([.., parent])) => {
                write!(formatter, "new {parent}() {{…}}")
            }
            _ => formatter.write_str(self.name),
        }
    }
}

impl<'c> Context<'c> {
    /// The class of this binary name, from the sources or else from the class path.
    pub fn find_class(&self, name: &str) -> Option<Class<'c>> {
        if let Some(&known) = self.classes.borrow().get(name) {
            return known.filter(|class| !matches!(class.origin, Origin::Missing));
        }
        // Recorded first, so that a class file that claims to enclose itself ends the search.
        let name = self.text(name);
        self.classes.borrow_mut().insert(name, None);
        let class = self.load_class(name);
        self.classes.borrow_mut().insert(name, class);
        class
    }

    /// A class that the language or a class file needs. If it is missing, an empty one stands in.
    pub fn known(&self, name: &str) -> Class<'c> {
        self.find_class(name).unwrap_or_else(|| {
            let mut classes = self.classes.borrow_mut();
            let name = self.text(name);
            let entry = classes.entry(name).or_default();
            entry.get_or_insert_with(|| self.add_class(ClassSymbol::top(name, Origin::Missing)))
        })
    }

    pub fn has_package(&self, name: &str) -> bool {
        self.source_packages.borrow().contains(name) || self.class_path.has_package(name)
    }

    pub fn type_parameters(&self, class: Class<'c>) -> &'c [&'c TypeVariable<'c>] {
        if class.parts.type_parameters.get().is_none() {
            self.header(class);
        }
        class.parts.type_parameters.get().copied().unwrap_or_default()
    }

    /// The direct supertypes, in terms of the class's own type parameters.
    pub fn header(&self, class: Class<'c>) -> Header<'c> {
        class.parts.header.get().copied().unwrap_or_else(|| {
            let header = match &class.origin {
                Origin::Source(source) => match enter::header(self, class, source) {
                    Some(header) => header,
                    None => {
                        return Header::of(
                            self.collect(self.parents(class).iter().map(|it| it.erased())),
                        );
                    }
                },
                Origin::ClassFile(file) => self.read_header(class, file),
                Origin::Missing if class.is("java/lang/Object") => Header::default(),
                Origin::Missing => Header::of(self.slice(&[self.object()])),
            };
            *class.parts.header.get_or_init(|| header)
        })
    }

    /// The classes of the direct supertypes. Names can be looked up in these before any type
    /// argument is resolved, which is what lets headers refer to each other.
    pub fn parents(&self, class: Class<'c>) -> &'c [Class<'c>] {
        class.parts.parents.get().unwrap_or_else(|| {
            class.parts.parents.set(Some(&[]));
            let parents = match class.source() {
                Some(source) => enter::parents(self, class, source),
                None => self.collect(self.header(class).supertypes().filter_map(Type::class)),
            };
            class.parts.parents.set(Some(parents));
            parents
        })
    }

    /// The class, its superclasses from the nearest up, and then all their interfaces.
    pub fn ancestors(&self, class: Class<'c>) -> &'c [Class<'c>] {
        class.parts.ancestors.get().copied().unwrap_or_else(|| {
            let (mut all, mut seen) = (vec![class], FxHashSet::from_iter([class]));
            for wants_interfaces in [false, true] {
                let mut next = 0;
                while let Some(&child) = all.get(next) {
                    let parents = self.header(child).supertypes().filter_map(Type::class);
                    let wanted = parents.filter(|parent| parent.is_interface() == wants_interfaces);
                    all.extend(wanted.filter(|&parent| seen.insert(parent)));
                    next += 1;
                }
            }
            class.parts.ancestors.get_or_init(|| self.slice(&all))
        })
    }

    pub fn is_subclass(&self, class: Class<'c>, ancestor: Class<'c>) -> bool {
        class == ancestor || self.ancestors(class).contains(&ancestor)
    }

    /// As [`Self::is_subclass`], but slower, and safe to ask while parents are being resolved.
    pub fn descends_from(&self, class: Class<'c>, ancestor: Class<'c>) -> bool {
        let (mut work, mut seen) = (vec![class], FxHashSet::default());
        while let Some(class) = work.pop() {
            if class == ancestor {
                return true;
            }
            work.extend(self.parents(class).iter().filter(|&&it| seen.insert(it)));
        }
        false
    }

    pub fn superclass(&self, class: Class<'c>) -> Option<Class<'c>> {
        self.header(class).superclass?.class()
    }

    /// The direct subclasses of a sealed class, as written or as its file implies.
    pub fn permitted(&self, class: Class<'c>) -> &'c [Class<'c>] {
        class.parts.permitted.get_or_init(|| match &class.origin {
            Origin::Source(source) => enter::permitted(self, class, source),
            Origin::ClassFile(file) => self.read_permitted(file),
            Origin::Missing => &[],
        })
    }

    /// The fields, methods and constructors that the class itself declares.
    pub fn members(&self, class: Class<'c>) -> &'c Members<'c> {
        class.parts.members.get_or_init(|| match &class.origin {
            Origin::Source(source) => enter::members(self, class, source),
            Origin::ClassFile(file) => self.read_members(class, file),
            Origin::Missing => Members::default(),
        })
    }

    /// A member class that the class itself declares.
    pub fn member_class(&self, class: Class<'c>, name: &str) -> Option<Class<'c>> {
        match &class.origin {
            Origin::Source(source) => source.member_classes.borrow().get(name).map(|all| all[0]),
            Origin::ClassFile(file) => self.read_member_class(file, name),
            Origin::Missing => None,
        }
    }

    /// The type of `this` inside the class.
    pub fn this_type(&self, class: Class<'c>) -> Type<'c> {
        class.parts.this_type.get().copied().unwrap_or_else(|| {
            let parameters = self.type_parameters(class).iter().map(|&it| Type::Variable(it));
            let outer = class.owner.filter(|_| class.outer_instance.is_some());
            let outer = outer.map(|outer| self.this_type(outer));
            let ty = self.class_type(class, self.collect(parameters), outer);
            *class.parts.this_type.get_or_init(|| ty)
        })
    }
}

impl<'c> ClassSymbol<'c> {
    /// A public top-level class.
    pub(super) fn top(binary_name: &'c str, origin: Origin<'c>) -> Self {
        let (package, name) = binary_name.rsplit_once('/').unwrap_or(("", binary_name));
        ClassSymbol {
            name,
            package,
            binary_name: binary_name.into(),
            flags: Flags::PUBLIC,
            nesting: Nesting::TopLevel,
            owner: None,
            outer_instance: None,
            since: 0,
            origin,
            parts: Parts::default(),
        }
    }
}
