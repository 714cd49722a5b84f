//! The constants that are objects of `java.lang.invoke`, and those that a bootstrap method computes.

use heaplab_classfile::flags::MethodFlags;
use heaplab_classfile::index::Index;
use heaplab_classfile::opcode::Opcode::*;
use heaplab_classfile::pool::Constant;
use heaplab_heap::objects::ObjectId;

use super::LINKER;
use super::assembler::OBJECT;
use super::site::Site;
use super::target::Target;
use crate::Jvm;
use crate::classes::{ClassId, LoaderId, Primitive, parameters, result, text};
use crate::memory::{reference, slot};
use crate::natives::boxed;
use crate::trap::{Result, Trap};

impl Jvm {
    /// A method type, a method handle or a dynamic constant, as a slot. It lives as long as `user`.
    pub(crate) fn dynamic_constant(&mut self, user: ClassId, index: Index) -> Result<u64> {
        let (value, file) = (self.boxed_constant(user, index)?, self.file_of(user)?);
        match Site::at(&file, index).and_then(|it| Primitive::of(&it.descriptor)) {
            Some(it) => self.unboxed(value, self.classes.known.primitives[it as usize]),
            None => Ok(slot(value)),
        }
    }

    /// Any constant, as a bootstrap method is given it.
    pub(super) fn boxed_constant(
        &mut self,
        user: ClassId,
        index: Index,
    ) -> Result<Option<ObjectId>> {
        if let Some(&value) = self.dynamic.constants.get(&(user, index)) {
            return Ok(value);
        }
        let file = self.file_of(user)?;
        let object = match *file.constant_pool.get(index).ok_or_else(Trap::null)? {
            Constant::MethodType { descriptor_index } => {
                let descriptor = text(file.constant_pool.utf8(descriptor_index));
                self.new_method_type(self.classes[user].loader, &descriptor)?
            }
            Constant::MethodHandle { .. } => {
                let target = self.resolve_target(user, index)?;
                self.new_handle(target)?
            }
            // The one object of a lambda that captures nothing.
            Constant::Dynamic { .. } if self.classes[user].is_hidden => self.instantiate(user)?,
            Constant::Dynamic { .. } => {
                let (step, user) = (self.boot_method(LINKER, "resolve", None)?, self.mirror(user)?);
                return Err(Trap::first_call(step, vec![slot(user), index.0.into()]));
            }
            ref plain => {
                let primitive = match plain {
                    Constant::Integer { .. } => Some(Primitive::Int),
                    Constant::Long { .. } => Some(Primitive::Long),
                    Constant::Float { .. } => Some(Primitive::Float),
                    Constant::Double { .. } => Some(Primitive::Double),
                    _ => None,
                };
                let value = self.load_constant(user, index)?;
                return boxed(self, value, primitive).map(reference);
            }
        };
        self.keep_constant(user, index, Some(object))
    }

    /// If two threads compute a constant at once, the first to finish decides its value.
    pub(super) fn keep_constant(
        &mut self,
        user: ClassId,
        index: Index,
        value: Option<ObjectId>,
    ) -> Result<Option<ObjectId>> {
        value.map_or(Ok(()), |it| self.keep_with(self.classes[user].loader, it))?;
        Ok(*self.dynamic.constants.entry((user, index)).or_insert(value))
    }

    fn instantiate(&mut self, class: ClassId) -> Result<ObjectId> {
        self.initialize(class)?;
        self.new_object(class)
    }

    pub(super) fn resolve_mirror(
        &mut self,
        loader: LoaderId,
        descriptor: &str,
    ) -> Result<ObjectId> {
        let class = self.resolve_descriptor(loader, descriptor)?;
        self.mirror(class)
    }

    pub(super) fn new_method_type(
        &mut self,
        loader: LoaderId,
        descriptor: &str,
    ) -> Result<ObjectId> {
        let taken: Result<Vec<_>> =
            parameters(descriptor).map(|it| self.resolve_mirror(loader, it).map(Some)).collect();
        let (taken, returned) = (taken?, self.resolve_mirror(loader, result(descriptor))?);
        let class = self.boot_class("java/lang/invoke/MethodType")?;
        let object = self.instantiate(class)?;
        let taken = self.new_references(self.classes.known.class, &taken)?;
        self.set(object, "rtype", Some(returned));
        self.set(object, "ptypes", Some(taken));
        Ok(object)
    }

    pub(super) fn new_handle(&mut self, target: Target) -> Result<ObjectId> {
        let method = self.classes.find_method(target.class, &target.name, &target.descriptor);
        let is_varargs =
            parameters(&target.descriptor).last().is_some_and(|it| it.starts_with('['))
                && method.is_some_and(|it| self.classes[it].flags.contains(MethodFlags::VARARGS));
        let class = self.boot_class("java/lang/invoke/SimpleMethodHandle")?;
        let (loader, descriptor) = (self.classes[target.class].loader, target.method_type());
        let body = self.body_class(target)?;
        let (body, handle) = (self.instantiate(body)?, self.instantiate(class)?);
        let method_type = self.new_method_type(loader, &descriptor)?;
        self.set(handle, "type", Some(method_type));
        self.set(handle, "body", Some(body));
        self.set_bits(handle, "isVarargs", is_varargs.into());
        Ok(handle)
    }

    /// A `MethodHandle.Body` that takes its arguments out of their array, and uses the member.
    fn body_class(&mut self, target: Target) -> Result<ClassId> {
        if let Some(&class) = self.dynamic.bodies.get(&target) {
            return Ok(class);
        }
        let (mut code, descriptor) =
            (self.hidden_class(target.class, "$$Handle"), target.method_type());
        code.interfaces.push("java/lang/invoke/MethodHandle$Body".into());
        code.call(&target, |code| {
            for (position, parameter) in (0..).zip(parameters(&descriptor)) {
                code.op(Aload1);
                code.int(position);
                code.op(Aaload);
                code.convert(OBJECT, parameter);
            }
        });
        code.convert(result(&descriptor), OBJECT);
        code.op(Areturn);
        code.end_method(MethodFlags::PUBLIC, "run", &format!("([{OBJECT}){OBJECT}"));
        let run = self.install(target.class, code)?;
        Ok(*self.dynamic.bodies.entry(target).or_insert(self.classes[run].class))
    }
}
