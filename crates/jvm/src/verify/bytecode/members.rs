//! The instructions that use a field or call a method, constructors included.

use std::rc::Rc;

use heaplab_classfile::index::{Index, Utf8Index};
use heaplab_classfile::opcode::Opcode::{self, *};
use heaplab_classfile::pool::{Constant, Tag};
use heaplab_classfile::string::JavaStr;
use heaplab_heap::jdk::Jdk;

use super::body::Body;
use super::fault::{Fault, Style, Verdict, require};
use super::frame::expecting;
use super::types::{Class, Signature, Type};

/// A field, a method, or what a bootstrap method makes, which counts as being of `Object`.
pub struct Member<'a> {
    pub class: Class,
    pub is_of_interface: bool,
    pub name: &'a JavaStr,
    pub descriptor: &'a JavaStr,
    pub signature: Rc<Signature>,
}

impl<'a> Body<'_, 'a> {
    pub fn member(&mut self, index: Index) -> Member<'a> {
        let pool = &self.types.class.constant_pool;
        let (class, pair) = match pool.get(index) {
            Some(
                &(Constant::Fieldref { class_index, name_and_type_index }
                | Constant::Methodref { class_index, name_and_type_index }
                | Constant::InterfaceMethodref { class_index, name_and_type_index }),
            ) => (self.types.class_at(class_index), pool.get(name_and_type_index)),
            Some(
                &(Constant::Dynamic { name_and_type_index, .. }
                | Constant::InvokeDynamic { name_and_type_index, .. }),
            ) => (Class::OBJECT, pool.get(name_and_type_index)),
            _ => (Class::OBJECT, None),
        };
        let (name, descriptor) = match pair {
            Some(&Constant::NameAndType { name_index, descriptor_index }) => {
                (name_index, descriptor_index)
            }
            _ => (Utf8Index(0), Utf8Index(0)),
        };
        Member {
            class,
            is_of_interface: pool.get(index).map(Constant::tag) == Some(Tag::InterfaceMethodref),
            name: self.types.text(name),
            descriptor: self.types.text(descriptor),
            signature: self.types.signature(descriptor),
        }
    }

    pub fn access_field(&mut self, opcode: Opcode, index: Index) -> Verdict {
        let field = self.member(index);
        let value = field.signature.result.unwrap_or(Type::Top);
        if field.class.dimensions > 0 {
            let class = self.types.class.name().unwrap_or_default().replace('/', ".");
            return Err(Fault::plain(format!(
                "Expecting reference to class in class {class} at constant pool index {}",
                index.0
            )));
        }
        if matches!(opcode, Putstatic | Putfield) {
            self.pop_as(value, "Bad type in putfield/putstatic")?;
        }
        // A constructor may set its own class's fields before it calls `super()`.
        let is_early =
            opcode == Putfield && self.frame.stack.last() == Some(&Type::UninitializedThis);
        if is_early && self.is_declared_here(&field)? {
            self.pop_slot()?;
        } else if matches!(opcode, Getfield | Putfield) {
            let mismatch = "Incompatible type for getting or setting field";
            let is_named = opcode == Putfield && !self.frame.stack.is_empty();
            let object = self
                .pop_as(Type::Object(field.class), mismatch)
                .map_err(|fault| if is_named { fault.during(opcode) } else { fault })?;
            self.check_protected(&field, object, &format!("data in {}", opcode.mnemonic()))?;
        }
        if matches!(opcode, Getstatic | Getfield) { self.push(value) } else { Ok(()) }
    }

    fn is_declared_here(&mut self, member: &Member) -> Verdict<bool> {
        let fields = &self.types.class.fields;
        self.types.spend(fields.len())?;
        let text = |index| self.types.text(index);
        let mut declared = fields.iter().map(|it| (text(it.name_index), text(it.descriptor_index)));
        Ok(member.class == self.types.this
            && declared.any(|it| it == (member.name, member.descriptor)))
    }

    pub fn invoke(&mut self, opcode: Opcode, index: Index) -> Verdict {
        const MISMATCH: &str = "Incompatible object argument for function call";
        let method = self.member(index);
        self.types.spend(method.signature.parameters.len())?;
        for &parameter in method.signature.parameters.iter().rev() {
            self.pop_as(parameter, "Incompatible argument to function")?;
        }
        match opcode {
            Invokespecial if method.name == "<init>" => self.construct(&method)?,
            Invokespecial => {
                let mismatch = "Incompatible object argument for invokespecial";
                self.pop_as(Type::Object(self.types.this), mismatch)?;
            }
            Invokeinterface => drop(self.pop_as(Type::Object(method.class), MISMATCH)?),
            Invokevirtual => {
                let object = self.pop_as(Type::Object(method.class), MISMATCH)?;
                // An array's `clone` is public, though it is called as that of `Object`.
                let is_array = matches!(object, Type::Object(class) if class.dimensions > 0);
                if !(is_array && method.name == "clone") {
                    self.check_protected(&method, object, "data in invokevirtual")?;
                }
            }
            _ => {}
        }
        method.signature.result.map_or(Ok(()), |it| self.push(it))
    }

    fn construct(&mut self, constructor: &Member) -> Verdict {
        const WRONG: &str = "Call to wrong initialization method";
        let object = self.pop_slot()?;
        let class = match object {
            Type::UninitializedThis => {
                let parent = self.types.class.super_class.map(|it| self.types.class_at(it));
                let is_near =
                    constructor.class == self.types.this || Some(constructor.class) == parent;
                require(is_near, "Bad <init> method call", WRONG)?;
                self.frame.is_this_uninitialized = false;
                self.types.this
            }
            Type::Uninitialized(pc) => {
                let class = self.class_made_at(pc.into());
                require(class == Some(constructor.class), "Call to wrong <init> method", WRONG)?;
                let made = Type::Object(constructor.class);
                self.check_protected(constructor, made, "<init> method")?;
                constructor.class
            }
            _ => {
                let spelling =
                    if self.types.jdk < Jdk::V21 { "unitialized" } else { "uninitialized" };
                let inference = expecting(&format!("{spelling} object"));
                if !object.is_reference() {
                    return Err(self.bad_operand(object, "reference type", inference));
                }
                let fault = Fault::new("Bad operand type when invoking <init>", inference);
                return Err(fault.because(self.misfit(object, "an uninitialized object")));
            }
        };
        self.replace(object, Type::Object(class))
    }

    /// The class of the `new` at this pc, if there is one.
    pub fn class_made_at(&mut self, pc: usize) -> Option<Class> {
        match self.code.code.0.get(pc..)? {
            &[opcode, high, low, ..] if opcode == New as u8 && self.starts_instruction(pc) => {
                Some(self.types.class_at(Index(u16::from_be_bytes([high, low]))))
            }
            _ => None,
        }
    }

    /// From another package, a class reaches a protected member only on objects of its own kind
    /// (JVMS 4.10.1.8).
    fn check_protected(&mut self, member: &Member, object: Type, what: &str) -> Verdict {
        let this = Type::Object(self.types.this);
        if object == this
            || !self.types.is_superclass(member.class)?
            || !self.types.is_protected_elsewhere(member.class, member.name, member.descriptor)?
        {
            return Ok(());
        }
        // Any class passes for an interface, but here `Object` must not.
        if object != Type::Object(Class::OBJECT) && self.types.is_assignable(object, this)? {
            return Ok(());
        }
        let words = match self.style {
            Style::Checking => format!("Bad access to protected {what}"),
            Style::Inference => "Bad access to protected data".into(),
        };
        Err(Fault::plain(words).because(self.misfit(object, &self.types.show(this))))
    }
}
