//! Verification types, and which may stand for which (JVMS 4.10.1.2).

use std::rc::Rc;

use heaplab_classfile::ClassFile;
use heaplab_classfile::descriptor::{BaseType, ElementType, FieldType, MethodType};
use heaplab_classfile::index::{Index, Utf8Index};
use heaplab_classfile::pool::Constant;
use heaplab_classfile::string::{JavaStr, JavaString};
use heaplab_heap::jdk::Jdk;
use rustc_hash::FxHashMap;

use super::fault::{Fault, Verdict};
use crate::verify::Hierarchy;

/// What one slot holds. A long or a double is followed by its second half.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    /// Anything, so nothing that can be used.
    Top,
    Int,
    Float,
    Long,
    LongHalf,
    Double,
    DoubleHalf,
    Null,
    Object(Class),
    /// Made by the `new` at this pc, and not yet given to a constructor.
    Uninitialized(u16),
    UninitializedThis,
    /// Pushed by a `jsr` to the subroutine at this pc.
    ReturnAddress(u16),
}

impl Type {
    pub fn second_half(self) -> Option<Type> {
        match self {
            Type::Long => Some(Type::LongHalf),
            Type::Double => Some(Type::DoubleHalf),
            _ => None,
        }
    }

    pub fn is_second_half(self) -> bool {
        matches!(self, Type::LongHalf | Type::DoubleHalf)
    }

    pub fn slots(self) -> impl DoubleEndedIterator<Item = Type> {
        [self].into_iter().chain(self.second_half())
    }

    pub fn is_uninitialized(self) -> bool {
        matches!(self, Type::Uninitialized(_) | Type::UninitializedThis)
    }

    pub fn is_reference(self) -> bool {
        matches!(self, Type::Null | Type::Object(_)) || self.is_uninitialized()
    }
}

/// A class, an interface or an array, by the number of its element's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Class {
    pub dimensions: u8,
    pub element: Element,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Element {
    Base(BaseType),
    Named(u32),
}

impl Class {
    pub const OBJECT: Class = Class { dimensions: 0, element: Element::Named(0) };

    pub fn array_of(base: BaseType) -> Class {
        Class { dimensions: 1, element: Element::Base(base) }
    }

    /// How many components down there is still a reference.
    fn depth(self) -> u8 {
        self.dimensions.saturating_sub(matches!(self.element, Element::Base(_)).into())
    }

    pub fn component(self, levels: u8) -> Class {
        Class { dimensions: self.dimensions - levels, ..self }
    }
}

/// A descriptor's types. That of a field has only a result.
pub struct Signature {
    pub parameters: Vec<Type>,
    pub result: Option<Type>,
}

/// The most work that can be saved up, counted in slots of frames.
const MOST_FUEL: usize = 1 << 24;
const FUEL_PER_BYTE: usize = 256;

/// What the methods of one class share. Names are numbered, and each constant is parsed once.
pub struct Types<'a> {
    pub class: &'a ClassFile,
    pub jdk: Jdk,
    pub this: Class,
    hierarchy: &'a mut dyn Hierarchy<Stop = Fault>,
    names: Vec<JavaString>,
    numbers: FxHashMap<JavaString, u32>,
    classes: FxHashMap<Utf8Index, Class>,
    signatures: FxHashMap<Utf8Index, Rc<Signature>>,
    ancestors: FxHashMap<Class, Rc<[Class]>>,
    assignable: FxHashMap<(Class, Class), bool>,
    fuel: usize,
}

impl<'a> Types<'a> {
    pub fn new(
        class: &'a ClassFile,
        jdk: Jdk,
        hierarchy: &'a mut dyn Hierarchy<Stop = Fault>,
    ) -> Self {
        let mut types = Self {
            class,
            jdk,
            this: Class::OBJECT,
            hierarchy,
            names: Vec::new(),
            numbers: FxHashMap::default(),
            classes: FxHashMap::default(),
            signatures: FxHashMap::default(),
            ancestors: FxHashMap::default(),
            assignable: FxHashMap::default(),
            fuel: MOST_FUEL,
        };
        types.named("java/lang/Object");
        types.this = types.class_at(class.this_class);
        types
    }

    /// A few bytes can declare a huge frame, and inference can revisit code many times. Work is
    /// therefore paid for with fuel, which bytes of code earn, and so it stays linear.
    pub fn spend(&mut self, work: usize) -> Verdict {
        let fault = || Fault::plain("Method is too complex for Heaplab to verify");
        self.fuel = self.fuel.checked_sub(work).ok_or_else(fault)?;
        Ok(())
    }

    pub fn earn(&mut self, code_length: usize) {
        self.fuel = MOST_FUEL.min(self.fuel + code_length * FUEL_PER_BYTE);
    }

    pub fn text(&self, index: Utf8Index) -> &'a JavaStr {
        self.class.constant_pool.utf8(index).unwrap_or_default()
    }

    pub fn named(&mut self, name: impl AsRef<JavaStr>) -> Class {
        let name = name.as_ref();
        let number = self.numbers.get(name).copied().unwrap_or_else(|| {
            let number = self.names.len() as u32;
            self.names.push(name.to_owned());
            self.numbers.insert(name.to_owned(), number);
            number
        });
        Class { dimensions: 0, element: Element::Named(number) }
    }

    /// The index must be known to name a class.
    pub fn class_at(&mut self, index: impl Into<Index>) -> Class {
        let Some(&Constant::Class { name_index }) = self.class.constant_pool.get(index) else {
            return Class::OBJECT;
        };
        if let Some(&class) = self.classes.get(&name_index) {
            return class;
        }
        let name = self.text(name_index);
        let class = match FieldType::parse(name) {
            Ok(array) if array.dimensions > 0 => self.class_of(&array),
            _ => self.named(name),
        };
        self.classes.insert(name_index, class);
        class
    }

    fn class_of(&mut self, field_type: &FieldType) -> Class {
        let element = match &field_type.element {
            ElementType::Base(base) => Element::Base(*base),
            ElementType::Class(name) => self.named(name).element,
        };
        Class { dimensions: field_type.dimensions, element }
    }

    pub fn signature(&mut self, descriptor: Utf8Index) -> Rc<Signature> {
        if let Some(signature) = self.signatures.get(&descriptor) {
            return signature.clone();
        }
        let text = self.text(descriptor);
        let MethodType { parameters, result } = MethodType::parse(text).unwrap_or_else(|_| {
            MethodType { parameters: vec![], result: FieldType::parse(text).ok() }
        });
        let mut type_of = |it: &FieldType| match (it.dimensions, &it.element) {
            (0, &ElementType::Base(base)) => primitive(base),
            _ => Type::Object(self.class_of(it)),
        };
        let result = result.as_ref().map(&mut type_of);
        let signature = Signature { parameters: parameters.iter().map(type_of).collect(), result };
        self.signatures.entry(descriptor).or_insert(Rc::new(signature)).clone()
    }

    pub fn is_assignable(&mut self, from: Type, to: Type) -> Verdict<bool> {
        match (from, to) {
            _ if from == to => Ok(true),
            (_, Type::Top) | (Type::Null, Type::Object(_)) => Ok(true),
            (Type::Object(from), Type::Object(to)) => {
                if let Some(&known) = self.assignable.get(&(from, to)) {
                    return Ok(known);
                }
                let levels = from.depth().min(to.depth());
                let answer = self.extends(from.component(levels), to.component(levels))?;
                self.assignable.insert((from, to), answer);
                Ok(answer)
            }
            _ => Ok(false),
        }
    }

    /// Any object passes for an interface, since `invokeinterface` checks its receiver as it runs.
    fn extends(&mut self, from: Class, to: Class) -> Verdict<bool> {
        if to == Class::OBJECT {
            return Ok(true);
        }
        let Some(ancestor) = plain_name(&self.names, to) else { return Ok(false) };
        let is_interface = self.hierarchy.is_interface(ancestor)?;
        match plain_name(&self.names, from) {
            Some(class) => Ok(is_interface || self.hierarchy.is_subclass(class, ancestor)?),
            None if self.takes_for_object(from) => Ok(is_interface),
            None => Ok(ancestor == "java/lang/Cloneable" || ancestor == "java/io/Serializable"),
        }
    }

    /// Whether HotSpot lets this array pass for any interface, as it does other objects.
    fn takes_for_object(&self, array: Class) -> bool {
        match self.class.version.major_version {
            ..50 => array.depth() == 0,
            _ => self.jdk == Jdk::V8,
        }
    }

    /// The most precise type that both are assignable to.
    pub fn merge(&mut self, old: Type, new: Type) -> Verdict<Type> {
        Ok(match (old, new) {
            _ if old == new => old,
            (Type::Null, Type::Object(_)) => new,
            (Type::Object(_), Type::Null) => old,
            (Type::Object(old), Type::Object(new)) => {
                let levels = old.depth().min(new.depth());
                let common = self.common_ancestor(old.component(levels), new.component(levels))?;
                Type::Object(Class { dimensions: levels, ..common })
            }
            _ => Type::Top,
        })
    }

    fn common_ancestor(&mut self, old: Class, new: Class) -> Verdict<Class> {
        if [old, new].iter().any(|&it| it == Class::OBJECT || it.dimensions > 0) {
            return Ok(Class::OBJECT);
        }
        for class in [old, new] {
            if self.hierarchy.is_interface(plain_name(&self.names, class).unwrap_or_default())? {
                return Ok(class);
            }
        }
        let (old, new) = (self.ancestors(old)?, self.ancestors(new)?);
        self.spend(old.len().min(new.len()))?;
        let shared = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b);
        Ok(shared.last().map_or(Class::OBJECT, |(&class, _)| class))
    }

    /// The class itself, and then its superclasses.
    fn ancestors(&mut self, class: Class) -> Verdict<Rc<[Class]>> {
        if let Some(known) = self.ancestors.get(&class) {
            return Ok(known.clone());
        }
        let name = plain_name(&self.names, class).unwrap_or_default();
        let superclasses = self.hierarchy.superclasses(name)?;
        let all = [class].into_iter().chain(superclasses.iter().map(|it| self.named(it))).collect();
        Ok(self.ancestors.entry(class).or_insert(all).clone())
    }

    /// Whether the class being verified extends this one. No class is loaded to find out.
    pub fn is_superclass(&mut self, class: Class) -> Verdict<bool> {
        let ancestors = self.ancestors(self.this)?;
        self.spend(ancestors.len())?;
        Ok(ancestors[1..].contains(&class))
    }

    pub fn is_protected_elsewhere(
        &mut self,
        class: Class,
        name: &JavaStr,
        descriptor: &JavaStr,
    ) -> Verdict<bool> {
        let class = plain_name(&self.names, class).unwrap_or_default();
        self.hierarchy.is_protected_elsewhere(class, name, descriptor)
    }

    /// How a message names a type.
    pub fn show(&self, it: Type) -> String {
        match it {
            Type::Top => "top".into(),
            Type::Int => "integer".into(),
            Type::Float => "float".into(),
            Type::Long => "long".into(),
            Type::LongHalf => "long_2nd".into(),
            Type::Double => "double".into(),
            Type::DoubleHalf => "double_2nd".into(),
            Type::Null => "null".into(),
            Type::Uninitialized(pc) => format!("uninitialized {pc}"),
            Type::UninitializedThis => "uninitializedThis".into(),
            Type::ReturnAddress(_) => "return address".into(),
            Type::Object(Class { dimensions, element }) => {
                let element = match element {
                    Element::Base(base) => ElementType::Base(base),
                    Element::Named(number) => {
                        ElementType::Class(self.names[number as usize].clone())
                    }
                };
                match element {
                    ElementType::Class(name) if dimensions == 0 => format!("'{name}'"),
                    element => format!("'{}'", FieldType { dimensions, element }.descriptor()),
                }
            }
        }
    }
}

/// An array has none.
fn plain_name(names: &[JavaString], class: Class) -> Option<&JavaStr> {
    match class {
        Class { dimensions: 0, element: Element::Named(number) } => Some(&names[number as usize]),
        _ => None,
    }
}

pub fn primitive(base: BaseType) -> Type {
    match base {
        BaseType::Long => Type::Long,
        BaseType::Float => Type::Float,
        BaseType::Double => Type::Double,
        _ => Type::Int,
    }
}
