//! Descriptors, and the names that programs and error messages see.

use std::borrow::Cow;

use heaplab_classfile::string::JavaStr;
use heaplab_heap::jdk::Jdk;

use super::{ClassId, LoaderId, MethodId};
use crate::Jvm;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Primitive {
    Boolean,
    Char,
    Float,
    Double,
    Byte,
    Short,
    Int,
    Long,
    Void,
}

impl Primitive {
    /// In the order of `newarray`'s codes, which start at 4.
    pub const ALL: [Primitive; 9] = {
        use Primitive::*;
        [Boolean, Char, Float, Double, Byte, Short, Int, Long, Void]
    };

    pub fn keyword(self) -> &'static str {
        ["boolean", "char", "float", "double", "byte", "short", "int", "long", "void"]
            [self as usize]
    }

    pub fn descriptor(self) -> &'static str {
        &"ZCFDBSIJV"[self as usize..][..1]
    }

    pub fn box_name(self) -> &'static str {
        match self {
            Primitive::Boolean => "java/lang/Boolean",
            Primitive::Char => "java/lang/Character",
            Primitive::Float => "java/lang/Float",
            Primitive::Double => "java/lang/Double",
            Primitive::Byte => "java/lang/Byte",
            Primitive::Short => "java/lang/Short",
            Primitive::Int => "java/lang/Integer",
            Primitive::Long => "java/lang/Long",
            Primitive::Void => "java/lang/Void",
        }
    }

    pub fn bytes(self) -> u32 {
        [1, 2, 4, 8, 1, 2, 4, 8, 0][self as usize]
    }

    pub fn of(descriptor: &str) -> Option<Primitive> {
        Self::ALL.into_iter().find(|it| it.descriptor() == descriptor)
    }
}

/// A name from a constant pool that has passed the format checks.
pub fn text(name: Option<&JavaStr>) -> Cow<'_, str> {
    name.map(JavaStr::as_str_lossy).unwrap_or_default()
}

/// The descriptor of each parameter in a method's descriptor.
pub fn parameters(descriptor: &str) -> impl Iterator<Item = &str> {
    let mut rest = descriptor.get(1..).unwrap_or_default();
    std::iter::from_fn(move || {
        let element = rest.trim_start_matches('[');
        let length = match element.bytes().next()? {
            b')' => return None,
            b'L' => element.find(';')? + 1,
            _ => 1,
        };
        let parameter;
        (parameter, rest) = rest.split_at(rest.len() - element.len() + length);
        Some(parameter)
    })
}

pub fn result(descriptor: &str) -> &str {
    &descriptor[parameters(descriptor).map(str::len).sum::<usize>() + 2..]
}

/// How many slots a value of this type takes.
pub fn slots(descriptor: &str) -> u16 {
    match descriptor {
        "V" => 0,
        "J" | "D" => 2,
        _ => 1,
    }
}

/// As source code writes a type: `java.lang.String[]`.
pub fn written(descriptor: &str) -> String {
    let element = descriptor.trim_start_matches('[');
    let name =
        Primitive::of(element).map_or_else(|| &element[1..element.len() - 1], |it| it.keyword());
    name.replace('/', ".") + &"[]".repeat(descriptor.len() - element.len())
}

impl Jvm {
    /// What `Class.getName` returns.
    pub(crate) fn class_name(&self, class: ClassId) -> String {
        match (&*self.classes[class].name, self.jdk() > Jdk::V8) {
            ("sun/misc/Launcher$AppClassLoader", true) => {
                "jdk.internal.loader.ClassLoaders$AppClassLoader".into()
            }
            ("sun/misc/Launcher$ExtClassLoader", true) => {
                "jdk.internal.loader.ClassLoaders$PlatformClassLoader".into()
            }
            // A hidden class's suffix follows a dot here, and a slash there.
            (name, _) => {
                name.split('.').map(|part| part.replace('/', ".")).collect::<Vec<_>>().join("/")
            }
        }
    }

    pub(crate) fn descriptor_of(&self, class: ClassId) -> String {
        let class = &self.classes[class];
        match (class.primitive, class.component) {
            (Some(primitive), _) => primitive.descriptor().into(),
            (_, Some(_)) => class.name.to_string(),
            _ => format!("L{};", class.name),
        }
    }

    /// As the JDK's linkage errors write it: `A.f(I)V` on 8, and `'void A.f(int)'` later.
    pub(crate) fn describe_member(&self, class: ClassId, name: &str, descriptor: &str) -> String {
        let class = self.class_name(class);
        if self.jdk() == Jdk::V8 {
            return format!("{class}.{name}{descriptor}");
        }
        let parameters = Vec::from_iter(parameters(descriptor).map(written)).join(", ");
        format!("'{} {class}.{name}({parameters})'", written(result(descriptor)))
    }

    pub(crate) fn describe_method(&self, method: MethodId) -> String {
        let method = &self.classes[method];
        self.describe_member(method.class, &method.name, &method.descriptor)
    }

    /// As the JDK's errors name a loader from 11 on: `'app'`, or `MyLoader @1b6d3586`.
    pub(crate) fn describe_loader(&self, loader: LoaderId) -> String {
        let Some(object) = self.classes[loader].object else { return "'bootstrap'".into() };
        let name = self.get(object, "name").map(|name| format!("'{}'", self.string(name)));
        let name = name.unwrap_or_else(|| self.class_name(self.class_of(object)));
        if self.classes[loader].can_unload {
            format!("{name} @{:x}", self.identity_hash(object))
        } else {
            name
        }
    }

    /// The part in brackets that ends such errors, which says where two classes come from.
    pub(crate) fn describe_origins(&self, one: ClassId, other: ClassId) -> String {
        let origin = |class: ClassId| match self.classes[class].loader {
            LoaderId::BOOTSTRAP => "module java.base of loader 'bootstrap'".into(),
            loader => format!("unnamed module of loader {}", self.describe_loader(loader)),
        };
        let [first, second] = [one, other].map(|class| self.class_name(class));
        if self.classes[one].loader == self.classes[other].loader {
            return format!("({first} and {second} are in {})", origin(one));
        }
        format!("({first} is in {}; {second} is in {})", origin(one), origin(other))
    }
}
