//! Resolution (JVMS 5.4.3): from a name in the constant pool to the class, field or method itself.

use std::rc::Rc;

use heaplab_classfile::attribute::Info;
use heaplab_classfile::flags::{ClassFlags, MethodFlags};
use heaplab_classfile::index::Index;
use heaplab_classfile::pool::Constant;
use heaplab_heap::jdk::Jdk;

use super::{ClassId, Field, LoaderId, MethodId, text};
use crate::Jvm;
use crate::trap::{Result, Trap};

/// A field or a method as a constant pool names it.
pub struct Reference {
    pub class: ClassId,
    pub name: Rc<str>,
    pub descriptor: Rc<str>,
    is_interface: bool,
}

impl Jvm {
    /// Resolves a class that `user`'s constant pool names.
    pub(crate) fn resolve_class_at(&mut self, user: ClassId, index: Index) -> Result<ClassId> {
        let name = self.classes[user]
            .file
            .as_ref()
            .map(|it| text(it.constant_pool.class_name(index)).into_owned())
            .unwrap_or_default();
        if *name == *self.classes[user].name {
            return Ok(user);
        }
        let is_helper = self.classes[user].is_hidden && name.starts_with("java/");
        let class = self.resolve_class(
            if is_helper { LoaderId::BOOTSTRAP } else { self.classes[user].loader },
            &name,
        )?;
        let element = std::iter::successors(Some(class), |&it| self.classes[it].component)
            .last()
            .unwrap_or(class);
        if !self.is_trusted(user)
            && !self.classes[element].flags.contains(ClassFlags::PUBLIC)
            && !self.classes.is_same_package(element, user)
        {
            let [shown, from] = [element, user].map(|it| self.class_name(it));
            return Err(Trap::raise(
                "java/lang/IllegalAccessError",
                match self.jdk() {
                    Jdk::V8 => format!("tried to access class {shown} from class {from}"),
                    _ => format!(
                        "failed to access class {shown} from class {from} {}",
                        self.describe_origins(element, user)
                    ),
                },
            ));
        }
        Ok(class)
    }

    pub(crate) fn reference_at(&mut self, user: ClassId, index: Index) -> Result<Reference> {
        let file = self.classes[user].file.clone();
        let pool = file.as_ref().map(|file| &file.constant_pool);
        let (class, is_interface) = match pool.and_then(|pool| pool.get(index)) {
            Some(
                &(Constant::Fieldref { class_index, .. } | Constant::Methodref { class_index, .. }),
            ) => (class_index, false),
            Some(&Constant::InterfaceMethodref { class_index, .. }) => (class_index, true),
            _ => return Err(Trap::bare("java/lang/VerifyError")),
        };
        let member = pool.and_then(|pool| pool.member(index));
        let [name, descriptor] =
            [member.map(|it| it.name), member.map(|it| it.descriptor)].map(|it| text(it).into());
        Ok(Reference {
            class: self.resolve_class_at(user, class.into())?,
            name,
            descriptor,
            is_interface,
        })
    }

    /// Looks in the class, then its interfaces, and then its superclass.
    pub(crate) fn resolve_field(&mut self, user: ClassId, reference: &Reference) -> Result<Field> {
        let (classes, Reference { name, descriptor, .. }) = (&self.classes, reference);
        let places = classes.lineage(reference.class).flat_map(|class| {
            let inherited = classes[class]
                .interfaces
                .iter()
                .flat_map(|&it| [it].into_iter().chain(classes[it].supertypes.iter().copied()));
            [class].into_iter().chain(inherited)
        });
        let found = places
            .flat_map(|class| &*classes[class].fields)
            .find(|it| it.name == *name && it.descriptor == *descriptor)
            .cloned();
        let field = found.ok_or_else(|| Trap::raise("java/lang/NoSuchFieldError", name))?;
        if !self.can_access(user, field.class, MethodFlags::from_bits_truncate(field.flags.bits()))
        {
            let shown = format!("{}.{name}", self.class_name(field.class));
            return Err(self.access_error(user, field.class, field.flags.bits(), "field", &shown));
        }
        self.constrain(user, field.class, name, descriptor)?;
        Ok(field)
    }

    /// Looks in the class and its superclasses, and then in their interfaces.
    pub(crate) fn resolve_method(
        &mut self,
        user: ClassId,
        reference: &Reference,
    ) -> Result<MethodId> {
        let &Reference { class, ref name, ref descriptor, is_interface } = reference;
        if self.classes[class].is_interface() != is_interface {
            let (found, wanted) =
                if is_interface { ("class", "interface") } else { ("interface", "class") };
            let message =
                format!("Found {found} {}, but {wanted} was expected", self.class_name(class));
            return Err(Trap::raise("java/lang/IncompatibleClassChangeError", message));
        }
        let found = self.classes.find_method(class, name, descriptor);
        let method = found.ok_or_else(|| {
            Trap::raise(
                "java/lang/NoSuchMethodError",
                self.describe_member(class, name, descriptor),
            )
        })?;
        let (owner, flags) = (self.classes[method].class, self.classes[method].flags);
        // An array's `clone` is public.
        if !self.can_access(user, owner, flags) && self.classes[class].component.is_none() {
            return Err(self.access_error(
                user,
                owner,
                flags.bits(),
                "method",
                &self.describe_method(method),
            ));
        }
        self.constrain(user, owner, name, descriptor)?;
        Ok(method)
    }

    fn is_trusted(&self, class: ClassId) -> bool {
        self.classes[class].is_hidden || self.classes[class].loader == LoaderId::BOOTSTRAP
    }

    /// Fields and methods give their access in the same bits.
    pub(crate) fn can_access(&self, user: ClassId, owner: ClassId, flags: MethodFlags) -> bool {
        let is_neighbour = || self.classes.is_same_package(user, owner);
        match () {
            () if flags.contains(MethodFlags::PUBLIC) || user == owner || self.is_trusted(user) => {
                true
            }
            () if flags.contains(MethodFlags::PRIVATE) => {
                is_neighbour() && self.nest_host_name(user) == self.nest_host_name(owner)
            }
            () => {
                is_neighbour()
                    || (flags.contains(MethodFlags::PROTECTED)
                        && self.classes.is_assignable(user, owner))
            }
        }
    }

    fn nest_host_name(&self, class: ClassId) -> Option<&heaplab_classfile::string::JavaStr> {
        let file = self.classes[class].file.as_ref()?;
        let host = file
            .attributes
            .iter()
            .find_map(|it| if let Info::NestHost(host) = it.info { Some(host) } else { None });
        file.constant_pool.class_name(host.unwrap_or(file.this_class))
    }

    fn access_error(
        &self,
        user: ClassId,
        owner: ClassId,
        flags: u16,
        kind: &str,
        member: &str,
    ) -> Trap {
        let (from, flags) = (self.class_name(user), MethodFlags::from_bits_truncate(flags));
        let access = match () {
            () if flags.contains(MethodFlags::PRIVATE) => "private ",
            () if flags.contains(MethodFlags::PROTECTED) => "protected ",
            () => "",
        };
        Trap::raise(
            "java/lang/IllegalAccessError",
            match self.jdk() {
                Jdk::V8 => format!("tried to access {kind} {member} from class {from}"),
                _ => format!(
                    "class {from} tried to access {access}{kind} {member} {}",
                    self.describe_origins(user, owner)
                ),
            },
        )
    }
}
