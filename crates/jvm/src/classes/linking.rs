//! Linking (JVMS 5.4): a class is verified, after its supertypes, before any of its code runs.

use heaplab_classfile::flags::MethodFlags;
use heaplab_classfile::string::{JavaStr, JavaString};
use heaplab_heap::jdk::Jdk;

use super::{ClassId, LoaderId, State};
use crate::trap::{Result, Trap};
use crate::{Jvm, verify};

impl Jvm {
    pub(crate) fn link(&mut self, class: ClassId) -> Result<()> {
        if self.classes[class].state != State::Loaded {
            return Ok(());
        }
        let supertypes = self.classes[class].supertypes.clone();
        for &class in supertypes.iter().rev().chain([&class]) {
            if self.classes[class].state == State::Loaded {
                // As on HotSpot, what the bootstrap loader defines is trusted.
                if self.classes[class].loader != LoaderId::BOOTSTRAP
                    && !self.classes[class].is_hidden
                {
                    self.check_overrides(class)?;
                    self.verify(class)?;
                }
                self.classes[class].state = State::Linked;
            }
        }
        Ok(())
    }

    fn check_overrides(&mut self, class: ClassId) -> Result<()> {
        let supertypes = self.classes[class].supertypes.clone();
        for method in self.classes[class].method_ids() {
            let (name, descriptor) =
                (self.classes[method].name.clone(), self.classes[method].descriptor.clone());
            for &parent in &*supertypes {
                let found = self.classes.declared_method(parent, &name, Some(&descriptor));
                let Some(other) = found.filter(|&other| self.classes.overrides(method, other))
                else {
                    continue;
                };
                if self.classes[other].flags.contains(MethodFlags::FINAL) {
                    let error = if self.jdk() == Jdk::V8 {
                        "java/lang/VerifyError"
                    } else {
                        "java/lang/IncompatibleClassChangeError"
                    };
                    let [class, parent] = [class, parent].map(|it| self.class_name(it));
                    return Err(Trap::raise(
                        error,
                        format!("class {class} overrides final method {parent}.{name}{descriptor}"),
                    ));
                }
                self.constrain(class, parent, &name, &descriptor)?;
            }
        }
        Ok(())
    }

    fn verify(&mut self, class: ClassId) -> Result<()> {
        let Some(file) = self.classes[class].file.clone() else { return Ok(()) };
        Ok(verify::verify(&file, self.jdk(), &mut SeenFrom(self, class))??)
    }
}

/// The classes as one class's loader knows them. A question may make that loader load one.
struct SeenFrom<'a>(&'a mut Jvm, ClassId);

impl SeenFrom<'_> {
    fn class(&mut self, name: &JavaStr) -> Result<ClassId> {
        self.0.resolve_class(self.0.classes[self.1].loader, &name.as_str_lossy())
    }
}

impl verify::Hierarchy for SeenFrom<'_> {
    type Stop = Trap;

    fn is_interface(&mut self, class: &JavaStr) -> Result<bool> {
        self.class(class).map(|class| self.0.classes[class].is_interface())
    }

    fn is_subclass(&mut self, class: &JavaStr, ancestor: &JavaStr) -> Result<bool> {
        let (ancestor, class) = (self.class(ancestor)?, self.class(class)?);
        Ok(self.0.classes.lineage(class).any(|it| it == ancestor))
    }

    fn superclasses(&mut self, class: &JavaStr) -> Result<Vec<JavaString>> {
        let (class, classes) = (self.class(class)?, &self.0.classes);
        Ok(classes.lineage(class).skip(1).map(|it| (*classes[it].name).into()).collect())
    }

    fn is_protected_elsewhere(
        &mut self,
        class: &JavaStr,
        name: &JavaStr,
        descriptor: &JavaStr,
    ) -> Result<bool> {
        let (class, classes) = (self.class(class)?, &self.0.classes);
        let (name, descriptor) = (name.as_str_lossy(), descriptor.as_str_lossy());
        let found = classes.lineage(class).find_map(|owner| {
            let field = classes[owner]
                .fields
                .iter()
                .find(|it| *it.name == *name && *it.descriptor == *descriptor);
            let method = classes.declared_method(owner, &name, Some(&descriptor));
            Some((
                owner,
                field.map(|it| it.flags.bits()).or(method.map(|it| classes[it].flags.bits()))?,
            ))
        });
        Ok(found.is_some_and(|(owner, flags)| {
            flags & MethodFlags::PROTECTED.bits() != 0 && !classes.is_same_package(owner, self.1)
        }))
    }
}
