//! A call site or a dynamic constant, as its class file describes it (JVMS 4.7.23).

use heaplab_classfile::ClassFile;
use heaplab_classfile::attribute::Info;
use heaplab_classfile::index::{Index, LoadableIndex};
use heaplab_classfile::pool::{Constant, Member};
use heaplab_classfile::string::JavaStr;

use crate::classes::text;
use crate::trap::{Result, Trap};

pub struct Site<'a> {
    pub file: &'a ClassFile,
    pub name: String,
    pub descriptor: String,
    pub bootstrap: Index,
    pub arguments: &'a [LoadableIndex],
}

impl<'a> Site<'a> {
    pub fn at(file: &'a ClassFile, index: impl Into<Index>) -> Option<Site<'a>> {
        let (Constant::InvokeDynamic { bootstrap_method_attr_index: number, name_and_type_index }
        | Constant::Dynamic { bootstrap_method_attr_index: number, name_and_type_index }) =
            *file.constant_pool.get(index)?
        else {
            return None;
        };
        let (name, descriptor) = file.constant_pool.name_and_type(name_and_type_index)?;
        let method = file.attributes.iter().find_map(|it| match &it.info {
            Info::BootstrapMethods(methods) => methods.get(usize::from(number)),
            _ => None,
        })?;
        Some(Site {
            file,
            name: name.as_str_lossy().into(),
            descriptor: descriptor.as_str_lossy().into(),
            bootstrap: method.bootstrap_method_ref.into(),
            arguments: &method.bootstrap_arguments,
        })
    }

    pub fn bootstrap_method(&self) -> Option<Member<'a>> {
        match *self.file.constant_pool.get(self.bootstrap)? {
            Constant::MethodHandle { reference_index, .. } => {
                self.file.constant_pool.member(reference_index)
            }
            _ => None,
        }
    }

    /// The site does not have the shape that its bootstrap method takes.
    pub fn misfit(&self) -> Trap {
        let (bootstrap, Site { name, descriptor, .. }) =
            (text(self.bootstrap_method().map(|it| it.name)), self);
        let message = format!("bootstrap method {bootstrap} cannot link {name}{descriptor}");
        Trap::raise("java/lang/BootstrapMethodError", message)
    }

    pub fn require(&self, fits: bool) -> Result<()> {
        if fits { Ok(()) } else { Err(self.misfit()) }
    }

    pub fn argument(&self, position: usize) -> Result<Index> {
        self.arguments.get(position).map(|&it| it.into()).ok_or_else(|| self.misfit())
    }

    pub fn constant(&self, position: usize) -> Result<&'a Constant> {
        self.file.constant_pool.get(self.argument(position)?).ok_or_else(|| self.misfit())
    }

    pub fn string(&self, position: usize) -> Result<&'a JavaStr> {
        self.file.constant_pool.string(self.argument(position)?).ok_or_else(|| self.misfit())
    }

    pub fn class(&self, position: usize) -> Result<String> {
        let name = self.file.constant_pool.class_name(self.argument(position)?);
        Ok(name.ok_or_else(|| self.misfit())?.as_str_lossy().into())
    }

    pub fn int(&self, position: usize) -> Result<i32> {
        match *self.constant(position)? {
            Constant::Integer { value } => Ok(value),
            _ => Err(self.misfit()),
        }
    }

    pub fn method_type(&self, position: usize) -> Result<String> {
        match *self.constant(position)? {
            Constant::MethodType { descriptor_index } => {
                Ok(text(self.file.constant_pool.utf8(descriptor_index)).into())
            }
            _ => Err(self.misfit()),
        }
    }
}
