//! Import declarations (JLS 7.5).

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Env, TypeOrPackage};
use crate::model::Class;
use crate::problem::complaint;
use crate::tree::{Import, Item, Member, Name};
use crate::types::Type;

#[derive(Default)]
pub struct Imports<'c> {
    /// Those imported by name, and those found so far. A failed import leaves an error here.
    pub types: FxHashMap<&'c str, Type<'c>>,
    /// For each name that is imported statically, the classes that it comes from.
    pub statics: FxHashMap<&'c str, Vec<Class<'c>>>,
    pub packages: Vec<&'c str>,
    /// Those whose member classes are imported on demand.
    pub classes: Vec<Class<'c>>,
    /// Those whose static members are imported on demand.
    pub static_classes: Vec<Class<'c>>,
    /// The binary names of the JDK's classes that are imported by name, but that the library lacks.
    pub lacking: FxHashMap<&'c str, &'c str>,
    /// The names that failed imports would have given, with `*` for an import on demand.
    failed: FxHashSet<&'c str>,
}

impl Imports<'_> {
    /// Whether a failed import, which has been reported, may be why this name is unknown.
    pub fn excuses(&self, name: &str) -> bool {
        self.failed.contains(name) || self.failed.contains("*")
    }
}

impl<'c> Env<'c> {
    pub(super) fn enter_imports(&self) {
        self.file.imports.borrow_mut().packages.push("java/lang");
        for import in &self.tree().imports {
            if self.enter_import(import).is_none() {
                let last = import.name.last().filter(|_| !import.is_on_demand);
                self.file.imports.borrow_mut().failed.insert(last.map_or("*", |&it| self.text(it)));
            }
        }
    }

    fn enter_import(&self, import: &Import) -> Option<()> {
        fn add<T: PartialEq>(list: &mut Vec<T>, item: T) {
            if !list.contains(&item) {
                list.push(item);
            }
        }
        let (&last, qualifier) = import.name.split_last()?;
        let is_member = import.is_static && !import.is_on_demand;
        let path = if is_member { qualifier } else { &import.name };
        let class = match self.canonical_name(path) {
            TypeOrPackage::Package(name)
                if import.is_on_demand
                    && !import.is_static
                    && (self.cx.has_package(name)
                        || self.cx.class_path.lacks_package(name)
                        || is_of_a_jdk(name)) =>
            {
                add(&mut self.file.imports.borrow_mut().packages, name);
                return Some(());
            }
            TypeOrPackage::Package(name) if import.is_on_demand && !import.is_static => {
                self.report(
                    import.span,
                    complaint!("unknown_package", name = name.replace('/', ".")),
                );
                return None;
            }
            // Editors leave imports that nothing uses, and javac has these classes.
            TypeOrPackage::Package(name)
                if !import.is_static && self.cx.class_path.lacks_class(name) =>
            {
                self.file.imports.borrow_mut().lacking.insert(self.text(last), name);
                return Some(());
            }
            TypeOrPackage::Package(name) if !import.is_static && is_of_a_jdk(name) => {
                let complaint = complaint!("import_skipped", name = name.replace('/', "."));
                self.cx.note(self.file.index, import.span, complaint);
                self.file.imports.borrow_mut().lacking.insert(self.text(last), name);
                return Some(());
            }
            TypeOrPackage::Package(name) => {
                return self.report_unknown_class(name, path.last()?.span).class().map(drop);
            }
            TypeOrPackage::Type(ty) => ty.class()?,
        };
        let mut imports = self.file.imports.borrow_mut();
        match (import.is_static, import.is_on_demand) {
            (true, true) => add(&mut imports.static_classes, class),
            (true, false) => add(imports.statics.entry(self.text(last)).or_default(), class),
            (false, true) => add(&mut imports.classes, class),
            (false, false) => {
                let is_declared =
                    class.source().is_none_or(|it| !std::ptr::eq(it.env.get().file, self.file))
                        && self.top_level_names().any(|name| name == class.name);
                if is_declared
                    || *imports.types.entry(class.name).or_insert(class.erased()) != class.erased()
                {
                    self.report(import.span, complaint!("import_clash", name = class.name));
                }
            }
        }
        Some(())
    }

    pub(super) fn top_level_names(&self) -> impl Iterator<Item = &'c str> {
        self.tree().items.iter().filter_map(|item| match *item {
            Item::Member(Member::Class(id)) => Some(self.text(self.tree().classes[id].name)),
            _ => None,
        })
    }

    /// An import names a class in full, and through the classes that declare it.
    fn canonical_name(&self, names: &[Name]) -> TypeOrPackage<'c> {
        let mut found = TypeOrPackage::Package(self.text(names[0]));
        for &name in &names[1..] {
            found = match found {
                TypeOrPackage::Type(Type::Class(ty)) => {
                    let member = self.cx.member_class(ty.class, self.text(name));
                    TypeOrPackage::Type(self.checked_member_class(ty.class, member, name))
                }
                _ => self.select_type(found, name),
            };
        }
        found
    }

    pub(super) fn check_static_imports(&self) {
        for import in self.tree().imports.iter().filter(|it| it.is_static && !it.is_on_demand) {
            let Some((&last, qualifier @ [_, ..])) = import.name.split_last() else { continue };
            let TypeOrPackage::Type(Type::Class(ty)) = self.canonical_name(qualifier) else {
                continue;
            };
            let (cx, name) = (self.cx, self.text(last));
            let has_it = |&class: &Class<'c>| {
                let members = cx.members(class);
                let methods = members.methods_named(name).iter().map(|it| it.flags);
                let others = [
                    members.field(name).map(|it| it.flags),
                    cx.member_class(class, name).map(|it| it.flags),
                ];
                let mut all = methods.chain(others.into_iter().flatten());
                all.any(|flags| flags.is_static() && self.can_access(flags, class, None))
            };
            if !cx.ancestors(ty.class).iter().any(has_it) {
                self.file.imports.borrow_mut().failed.insert(name);
                let arities = (0..8).map(Some).chain([None]);
                if !arities
                    .into_iter()
                    .any(|arity| self.report_library_gap(Type::Class(ty), name, arity, last.span))
                {
                    self.report(
                        last.span,
                        complaint!("no_static_member", name = name, class = ty.class),
                    );
                }
            }
        }
    }
}

/// Whether it is among the packages that JDKs have had besides `java` and `javax`, which the
/// library keeps no list of. An editor's completion strays into them.
fn is_of_a_jdk(path: &str) -> bool {
    ["com/sun/", "sun/", "jdk/", "javafx/", "org/omg/", "org/w3c/", "org/xml/"]
        .iter()
        .any(|it| path.starts_with(it))
}
