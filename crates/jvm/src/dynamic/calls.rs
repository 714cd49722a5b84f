//! Call sites that box their arguments, and leave the rest to the library's `java.lang.invoke`.

use heaplab_classfile::flags::{FieldFlags, MethodFlags};
use heaplab_classfile::index::Index;
use heaplab_classfile::opcode::Opcode::*;

use super::LINKER;
use super::assembler::{Assembler, OBJECT, STRING, locals};
use super::site::Site;
use crate::Jvm;
use crate::classes::{ClassId, LoaderId, MethodId, Reference, parameters, result};
use crate::trap::Result;

/// A site with a program's own bootstrap method. Its `Linker` runs that on the first call.
pub fn write_custom(code: &mut Assembler, site: &Site, user: &str, index: Index) {
    let linker = format!("L{LINKER};");
    code.field(FieldFlags::STATIC, "linker", &linker);
    code.allocate(LINKER);
    code.with_class(LdcW, user);
    code.int(index.0.into());
    code.member(Invokespecial, LINKER, "<init>", "(Ljava/lang/Class;I)V");
    code.own_member(Putstatic, "linker", &linker);
    code.op(Return);
    code.end_method(MethodFlags::STATIC, "<clinit>", "()V");

    code.own_member(Getstatic, "linker", &linker);
    code.push_boxed(&locals(&site.descriptor, 0));
    code.member(Invokevirtual, LINKER, "call", &format!("([{OBJECT}){OBJECT}"));
    code.return_unboxed(result(&site.descriptor));
}

impl Jvm {
    /// For a signature polymorphic call (JVMS 2.9.3), a method that takes the receiver and the
    /// call's arguments.
    pub(crate) fn link_polymorphic(
        &mut self,
        user: ClassId,
        Reference { class, name, descriptor, .. }: &Reference,
    ) -> Result<Option<MethodId>> {
        let (classes, owner) = (&self.classes, &*self.classes[*class].name);
        let is_polymorphic =
            |it: MethodId| classes[it].flags.contains(MethodFlags::NATIVE | MethodFlags::VARARGS);
        if !matches!(owner, "java/lang/invoke/MethodHandle" | "java/lang/invoke/VarHandle")
            || classes[*class].loader != LoaderId::BOOTSTRAP
            || !classes.declared_method(*class, name, None).is_some_and(is_polymorphic)
        {
            return Ok(None);
        }
        let mut code = self.hidden_class(user, "$$Invoker");
        code.op(Aload0);
        code.string(&**name);
        code.method_type(descriptor);
        code.push_boxed(&locals(descriptor, 1));
        let call = format!("({STRING}Ljava/lang/invoke/MethodType;[{OBJECT}){OBJECT}");
        code.member(Invokevirtual, owner, "call", &call);
        code.return_unboxed(result(descriptor));
        let taken = String::from_iter(parameters(descriptor));
        let own = format!("(L{owner};{taken}){}", result(descriptor));
        code.end_method(MethodFlags::STATIC, name, &own);
        self.install(user, code).map(Some)
    }
}
