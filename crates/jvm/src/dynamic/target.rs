//! What a direct method handle points at (JVMS 5.4.3.5).

use heaplab_classfile::index::Index;
use heaplab_classfile::opcode::Opcode;
use heaplab_classfile::pool::Constant;
use heaplab_classfile::pool::ReferenceKind::{self, *};

use super::assembler::{Assembler, descriptor_of};
use crate::Jvm;
use crate::classes::{ClassId, parameters, result};
use crate::trap::{Result, Trap};

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Target {
    pub kind: ReferenceKind,
    pub class: ClassId,
    pub class_name: String,
    pub is_interface: bool,
    pub name: String,
    pub descriptor: String,
}

impl Target {
    /// The handle's own type, in which a receiver is a parameter.
    pub fn method_type(&self) -> String {
        let (class, member) = (descriptor_of(&self.class_name), &self.descriptor);
        match self.kind {
            GetField => format!("({class}){member}"),
            GetStatic => format!("(){member}"),
            PutField => format!("({class}{member})V"),
            PutStatic => format!("({member})V"),
            InvokeStatic => member.clone(),
            NewInvokeSpecial => format!("({}){class}", String::from_iter(parameters(member))),
            _ => format!("({class}{}){}", String::from_iter(parameters(member)), result(member)),
        }
    }
}

impl Assembler {
    /// Does what the handle does, with the arguments that `push_arguments` pushes.
    pub fn call(&mut self, target: &Target, push_arguments: impl FnOnce(&mut Self)) {
        let Target { kind, class_name, is_interface, name, descriptor, .. } = target;
        if *kind == NewInvokeSpecial {
            self.allocate(class_name);
        }
        push_arguments(self);
        let opcode = match kind {
            GetField => Opcode::Getfield,
            GetStatic => Opcode::Getstatic,
            PutField => Opcode::Putfield,
            PutStatic => Opcode::Putstatic,
            InvokeStatic => Opcode::Invokestatic,
            InvokeSpecial | NewInvokeSpecial => Opcode::Invokespecial,
            _ if *is_interface => Opcode::Invokeinterface,
            _ => Opcode::Invokevirtual,
        };
        match descriptor.starts_with('(') {
            true => self.invoke(opcode, *is_interface, class_name, name, descriptor),
            false => self.member(opcode, class_name, name, descriptor),
        }
    }
}

impl Jvm {
    pub(super) fn target(
        &self,
        kind: ReferenceKind,
        class: ClassId,
        name: &str,
        descriptor: &str,
    ) -> Target {
        let (class_name, is_interface) =
            (self.classes[class].name.to_string(), self.classes[class].is_interface());
        let (name, descriptor) = (name.into(), descriptor.into());
        Target { kind, class, class_name, is_interface, name, descriptor }
    }

    /// Access is checked here, with `user`'s rights, since a hidden class's never is.
    pub(super) fn resolve_target(&mut self, user: ClassId, index: Index) -> Result<Target> {
        let Some(&Constant::MethodHandle { reference_kind: kind, reference_index }) =
            self.file_of(user)?.constant_pool.get(index)
        else {
            return Err(Trap::raise("java/lang/BootstrapMethodError", "not a method handle"));
        };
        let reference = self.reference_at(user, reference_index.into())?;
        match kind {
            GetField | GetStatic | PutField | PutStatic => {
                _ = self.resolve_field(user, &reference)?
            }
            _ => _ = self.resolve_method(user, &reference)?,
        }
        Ok(self.target(kind, reference.class, &reference.name, &reference.descriptor))
    }
}
