//! Linking (JVMS 5.4): a class is verified, after its supertypes, before any of its code runs.

use heaplab_classfile::flags::MethodFlags;
use heaplab_heap::jdk::Jdk;

use super::{ClassId, LoaderId, State};
use crate::Jvm;
use crate::trap::{Result, Trap};

impl Jvm {
    pub(crate) fn link(&mut self, class: ClassId) -> Result<()> {
        if self.classes[class].state != State::Loaded {
            return Ok(());
        }
        let supertypes = self.classes[class].supertypes.clone();
        for &class in supertypes.iter().rev().chain([&class]) {
            if self.classes[class].state == State::Loaded {
                // As on HotSpot, what the bootstrap loader defines is trusted.
                if self.classes[class].loader != LoaderId::BOOTSTRAP && !self.classes[class].is_hidden {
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
            let (name, descriptor) = (self.classes[method].name.clone(), self.classes[method].descriptor.clone());
            for &parent in &*supertypes {
                let found = self.classes.declared_method(parent, &name, Some(&descriptor));
                let Some(other) = found.filter(|&other| self.classes.overrides(method, other)) else { continue };
                if self.classes[other].flags.contains(MethodFlags::FINAL) {
                    let error = if self.jdk() == Jdk::V8 { "java/lang/VerifyError" } else { "java/lang/IncompatibleClassChangeError" };
                    let [class, parent] = [class, parent].map(|it| self.class_name(it));
                    return Err(Trap::raise(error, format!("class {class} overrides final method {parent}.{name}{descriptor}")));
                }
                self.constrain(class, parent, &name, &descriptor)?;
            }
        }
        Ok(())
    }

    fn verify(&mut self, _class: ClassId) -> Result<()> {
        Ok(())
    }
}
