//! The code behind `invokedynamic` and method handles.

use heaplab_classfile::index::Index;

use crate::Jvm;
use crate::classes::{ClassId, MethodId, Reference};
use crate::trap::{Result, Trap};

impl Jvm {
    /// A static method that does what the call site does, with the site's own descriptor.
    pub(crate) fn link_call_site(&mut self, _user: ClassId, _index: Index) -> Result<MethodId> {
        Err(Trap::bare("java/lang/BootstrapMethodError"))
    }

    /// For a signature polymorphic call, a method that takes the receiver and the call's arguments.
    pub(crate) fn link_polymorphic(
        &mut self,
        _user: ClassId,
        _reference: &Reference,
    ) -> Result<Option<MethodId>> {
        Ok(None)
    }

    /// A method type, a method handle or a dynamic constant, as a slot. It lives as long as `user`.
    pub(crate) fn dynamic_constant(&mut self, _user: ClassId, _index: Index) -> Result<u64> {
        Err(Trap::bare("java/lang/BootstrapMethodError"))
    }
}
