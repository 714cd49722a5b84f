//! Loading constraints (JVMS 5.3.4): two loaders that pass objects to each other must agree on what
//! each class name means. Otherwise one class's object could be taken for another's.

use std::rc::Rc;

use rustc_hash::FxHashMap;

use super::{ClassId, LoaderId, parameters, result};
use crate::Jvm;
use crate::trap::{Result, Trap};

/// For each name, the pairs of loaders that must agree on it.
#[derive(Clone, Default)]
pub struct Constraints(FxHashMap<Rc<str>, Vec<[LoaderId; 2]>>);

impl Constraints {
    pub fn forget(&mut self, is_gone: impl Fn(LoaderId) -> bool) {
        self.0
            .values_mut()
            .for_each(|pairs| pairs.retain(|pair| !pair.iter().any(|&it| is_gone(it))));
    }
}

impl Jvm {
    /// Binds two classes' loaders on each class that a field's or a method's descriptor names.
    pub(super) fn constrain(
        &mut self,
        user: ClassId,
        owner: ClassId,
        member: &str,
        descriptor: &str,
    ) -> Result<()> {
        let loaders = [user, owner].map(|class| self.classes[class].loader);
        let types = match descriptor.starts_with('(') {
            _ if loaders[0] == loaders[1] => return Ok(()),
            true => parameters(descriptor).chain([result(descriptor)]).collect(),
            false => vec![descriptor],
        };
        let names = types
            .iter()
            .filter_map(|it| it.trim_start_matches('[').strip_prefix('L')?.strip_suffix(';'));
        // Only the bootstrap loader may define a class in `java`.
        for name in names.filter(|name| !name.starts_with("java/")) {
            if let [Some(one), Some(other)] = loaders.map(|loader| self.bound_class(loader, name))
                && one != other
            {
                let [user, owner] = [user, owner].map(|class| self.class_name(class));
                let message = format!(
                    "loader constraint violation: when resolving \"{owner}.{member}\" the class loader of the current class, {user}, \
                     and the class loader for {owner} have different Class objects for the type {name} used in the signature"
                );
                return Err(Trap::raise("java/lang/LinkageError", message));
            }
            let pairs = self.classes.constraints.0.entry(name.into()).or_default();
            pairs.extend((!pairs.contains(&loaders)).then_some(loaders));
        }
        Ok(())
    }

    /// Refuses to let a loader have this class, or a new one, if it is bound to have another.
    pub(super) fn check_constraints(
        &self,
        loader: LoaderId,
        name: &str,
        class: Option<ClassId>,
    ) -> Result<()> {
        match self.bound_class(loader, name) {
            Some(bound) if Some(bound) != class => {
                let message = format!(
                    "loader constraint violation: loader {} previously initiated loading for a different type with name \"{name}\"",
                    self.describe_loader(loader)
                );
                Err(Trap::raise("java/lang/LinkageError", message))
            }
            _ => Ok(()),
        }
    }

    /// The class that this loader, or any that must agree with it, has for the name.
    fn bound_class(&self, loader: LoaderId, name: &str) -> Option<ClassId> {
        let pairs = self.classes.constraints.0.get(name).map_or(&[][..], Vec::as_slice);
        let (mut bound, mut next) = (vec![loader], 0);
        while let Some(&loader) = bound.get(next) {
            if let Some(&class) = self.classes[loader].classes.get(name) {
                return Some(class);
            }
            for &other in pairs.iter().filter(|pair| pair.contains(&loader)).flatten() {
                bound.extend((!bound.contains(&other)).then_some(other));
            }
            next += 1;
        }
        None
    }
}
