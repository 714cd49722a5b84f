//! Dynamic dispatch (JVMS 5.4.5 and 5.4.6): which method an object of a given class runs.
//!
//! HotSpot builds a table for each class ahead of time. Here each answer is found when it is first
//! wanted, and is remembered.

use heaplab_classfile::flags::MethodFlags;

use super::{ClassId, Classes, MethodId};
use crate::Jvm;
use crate::trap::{Result, Trap};

impl Classes {
    /// A method that the class declares or inherits.
    pub fn find_method(&self, class: ClassId, name: &str, descriptor: &str) -> Option<MethodId> {
        self.lineage(class).find_map(|it| self.declared_method(it, name, Some(descriptor))).or_else(
            || {
                let all = self.most_specific_in_interfaces(class, name, descriptor);
                all.iter()
                    .find(|&&it| !self[it].flags.contains(MethodFlags::ABSTRACT))
                    .or(all.first())
                    .copied()
            },
        )
    }

    fn most_specific_in_interfaces(
        &self,
        class: ClassId,
        name: &str,
        descriptor: &str,
    ) -> Vec<MethodId> {
        let interfaces = self[class].supertypes.iter().filter(|&&it| self[it].is_interface());
        let declared =
            interfaces.filter_map(|&it| self.declared_method(it, name, Some(descriptor)));
        let all: Vec<_> = declared.filter(|&it| self.is_virtual(it)).collect();
        let is_overridden = |method: MethodId| {
            all.iter().any(|&it| self[self[it].class].supertypes.contains(&self[method].class))
        };
        all.iter().copied().filter(|&it| !is_overridden(it)).collect()
    }

    pub fn is_virtual(&self, method: MethodId) -> bool {
        !self[method].flags.intersects(MethodFlags::PRIVATE | MethodFlags::STATIC)
            && !self[method].name.starts_with('<')
    }

    /// For two methods of one name and descriptor, where the first is in a subclass.
    pub fn overrides(&self, method: MethodId, other: MethodId) -> bool {
        let is_open =
            |it: MethodId| self[it].flags.intersects(MethodFlags::PUBLIC | MethodFlags::PROTECTED);
        let (class, owner) = (self[method].class, self[other].class);
        // One that has package access can also be reached through a method that widened it.
        let is_widened = || {
            let between = self
                .lineage(class)
                .take_while(|&it| it != owner)
                .filter(|&it| self.is_same_package(it, owner));
            between
                .filter_map(|it| {
                    self.declared_method(it, &self[other].name, Some(&self[other].descriptor))
                })
                .any(is_open)
        };
        self.is_virtual(method)
            && self.is_virtual(other)
            && (is_open(other) || self.is_same_package(class, owner) || is_widened())
    }
}

impl Jvm {
    pub(crate) fn select(&mut self, class: ClassId, resolved: MethodId) -> Result<MethodId> {
        if let Some(&method) = self.classes.selected.get(&(class, resolved)) {
            return Ok(method);
        }
        const CHANGE: &str = "java/lang/IncompatibleClassChangeError";
        let classes = &self.classes;
        let (owner, name, descriptor) =
            (classes[resolved].class, &classes[resolved].name, &classes[resolved].descriptor);
        // The verifier lets any object pass for an interface, and leaves the check to here.
        if !classes.is_assignable(class, owner) {
            let [class, owner] = [class, owner].map(|it| self.class_name(it));
            return Err(Trap::raise(
                CHANGE,
                format!("Class {class} does not implement the requested interface {owner}"),
            ));
        }
        let declared = |class| classes.declared_method(class, name, Some(descriptor));
        let found = classes
            .lineage(class)
            .filter_map(declared)
            .find(|&it| it == resolved || classes.overrides(it, resolved));
        let method = match found {
            _ if !classes.is_virtual(resolved) => resolved,
            Some(method) => method,
            None => {
                let mut defaults = classes.most_specific_in_interfaces(class, name, descriptor);
                defaults.retain(|&it| !classes[it].flags.contains(MethodFlags::ABSTRACT));
                if let [one, other, ..] = defaults[..] {
                    let [one, other] = [one, other].map(|it| &classes[classes[it].class].name);
                    return Err(Trap::raise(
                        CHANGE,
                        format!("Conflicting default methods: {one}.{name} {other}.{name}"),
                    ));
                }
                defaults.first().copied().unwrap_or(resolved)
            }
        };
        if classes[method].flags.contains(MethodFlags::ABSTRACT) {
            return Err(Trap::raise(
                "java/lang/AbstractMethodError",
                self.describe_member(class, name, descriptor),
            ));
        }
        self.classes.selected.insert((class, resolved), method);
        Ok(method)
    }
}
