//! The meaning of type and package names (JLS 6.5).

use rustc_hash::FxHashSet;

use super::{Env, Place};
use crate::Span;
use crate::model::{Class, Flags, Nesting};
use crate::problem::{Complaint, complaint};
use crate::tree::{Form, Name};
use crate::types::Type;

#[derive(Clone, Copy)]
pub enum TypeOrPackage<'c> {
    /// A class here is erased.
    Type(Type<'c>),
    /// In internal form. Any name that is no type is taken for one, whether or not it exists.
    Package(&'c str),
}

impl<'c> Env<'c> {
    pub fn type_or_package(&self, name: Name) -> TypeOrPackage<'c> {
        let found = self.find_in_classes(name).or_else(|| self.find_in_file(name));
        found.map_or(TypeOrPackage::Package(self.text(name)), TypeOrPackage::Type)
    }

    pub fn select_type(&self, qualifier: TypeOrPackage<'c>, name: Name) -> TypeOrPackage<'c> {
        TypeOrPackage::Type(match qualifier {
            TypeOrPackage::Package(package) => {
                match self.class_in_package(package, self.text(name)) {
                    Some(class) => self.usable(class, name.span),
                    // No package has so long a name, and copying it at each step would be quadratic.
                    None if package.len() > 1_000 => return qualifier,
                    None => {
                        return TypeOrPackage::Package(
                            self.cx.text(&format!("{package}/{}", self.text(name))),
                        );
                    }
                }
            }
            TypeOrPackage::Type(Type::Class(ty)) => {
                self.checked_member_class(ty.class, self.find_member_class(ty.class, name), name)
            }
            TypeOrPackage::Type(Type::Error) => Type::Error,
            TypeOrPackage::Type(ty) => {
                self.type_error(name.span, complaint!("no_members", found = ty))
            }
        })
    }

    /// The type that a name must be, or else an error.
    pub fn expect_type(&self, found: TypeOrPackage<'c>, span: Span) -> Type<'c> {
        match found {
            TypeOrPackage::Type(ty) => ty,
            TypeOrPackage::Package(name) => self.report_unknown_class(name, span),
        }
    }

    pub fn named_type(&self, names: &[Name]) -> Type<'c> {
        let Some((&first, rest)) = names.split_first() else { return Type::Error };
        let found =
            rest.iter().fold(self.type_or_package(first), |found, &it| self.select_type(found, it));
        self.expect_type(found, rest.last().unwrap_or(&first).span)
    }

    pub fn type_error(&self, span: Span, complaint: Complaint) -> Type<'c> {
        self.report(span, complaint);
        Type::Error
    }

    fn find_in_classes(&self, name: Name) -> Option<Type<'c>> {
        let text = self.text(name);
        let from_static =
            || self.type_error(name.span, complaint!("static_type_variable", name = text));
        self.levels().find_map(|level| {
            if let Some(ty) = level.env.types.get(text) {
                return Some(if level.is_cut_off && ty.class().is_none() {
                    from_static()
                } else {
                    ty
                });
            }
            let sees_members = level.env.place != Place::Header;
            let declared = self.cx.member_class(level.class, text).filter(|_| sees_members);
            let parameter = self.cx.type_parameters(level.class).iter().find(|it| it.name == text);
            match (declared, parameter) {
                (None, Some(_)) if level.is_static => Some(from_static()),
                (None, Some(&variable)) => Some(Type::Variable(variable)),
                _ => {
                    let member =
                        sees_members.then(|| self.find_member_class(level.class, name))??;
                    let is_inherited =
                        member.owner == Some(level.class) || self.can_access_class(member);
                    is_inherited.then(|| self.usable(member, name.span))
                }
            }
        })
    }

    /// A member class that `class` declares or inherits, or failing that a private one above it.
    pub fn find_member_class(&self, class: Class<'c>, name: Name) -> Option<Class<'c>> {
        let (mut found, mut work, mut seen) = (Vec::new(), vec![class], FxHashSet::default());
        while let Some(class) = work.pop() {
            match self.cx.member_class(class, self.text(name)) {
                Some(member) => found.push(member),
                None => work.extend(self.cx.parents(class).iter().filter(|&&it| seen.insert(it))),
            }
        }
        let visible = found.iter().copied().filter(|it| !it.flags.contains(Flags::PRIVATE));
        self.only_one(visible, name).or(found.first().copied())
    }

    fn only_one(
        &self,
        classes: impl IntoIterator<Item = Class<'c>>,
        name: Name,
    ) -> Option<Class<'c>> {
        let mut classes = classes.into_iter();
        let first = classes.next()?;
        if let Some(second) = classes.find(|&it| it != first) {
            let [one, other] = [first, second].map(full_name);
            self.report(
                name.span,
                complaint!("ambiguous_name", name = self.text(name), one = one, other = other),
            );
        }
        Some(first)
    }

    fn find_in_file(&self, name: Name) -> Option<Type<'c>> {
        let text = self.text(name);
        let known = self.file.imports.borrow().types.get(text).copied();
        known.or_else(|| {
            let lacking = self.file.imports.borrow().lacking.get(text).copied();
            if let Some(path) = lacking {
                self.file.imports.borrow_mut().types.insert(text, Type::Error);
                return Some(self.report_unknown_class(path, name.span));
            }
            let class = self.find_imported(name).or_else(|| self.supply_import(name))?;
            let ty = self.usable(class, name.span);
            self.file.imports.borrow_mut().types.insert(text, ty);
            Some(ty)
        })
    }

    fn find_imported(&self, name: Name) -> Option<Class<'c>> {
        let text = self.text(name);
        // Copied, since a search of a class's parents may come back here.
        let (named, packages, classes, static_classes) = {
            let it = self.file.imports.borrow();
            (
                it.statics.get(text).cloned(),
                it.packages.clone(),
                it.classes.clone(),
                it.static_classes.clone(),
            )
        };
        let static_member =
            |class| self.find_member_class(class, name).filter(|it| it.flags.is_static());
        self.only_one(named.into_iter().flatten().filter_map(static_member), name)
            .or_else(|| self.class_in_package(self.file.package, text))
            .or_else(|| {
                let all =
                    packages.iter().filter_map(|package| self.class_in_package(package, text));
                let all =
                    all.chain(classes.iter().filter_map(|class| self.cx.member_class(class, text)));
                let all = all.chain(static_classes.into_iter().filter_map(static_member));
                let (usable, other): (Vec<_>, _) = all
                    .partition(|it| it.since <= self.cx.options.jdk && self.can_access_class(it));
                self.only_one(usable, name)
                    .or(other.into_iter().find(|it| it.source().is_some() || it.since > 0))
            })
    }

    /// A compact source file imports the whole library, and a pasted one is helped to.
    fn supply_import(&self, name: Name) -> Option<Class<'c>> {
        let (cx, text) = (self.cx, self.text(name));
        let is_implied = self.tree().form == Form::Compact || self.tree().imports_library;
        let is_wanted =
            (is_implied || cx.options.is_forgiving) && !self.file.imports.borrow().excuses(text);
        let class = cx.find_class(cx.class_path.likely_class(text).filter(|_| is_wanted)?)?;
        if !is_implied {
            cx.note(
                self.file.index,
                name.span,
                complaint!("import_added", name = full_name(class)),
            );
        }
        Some(class)
    }

    fn class_in_package(&self, package: &str, name: &str) -> Option<Class<'c>> {
        let found = match package {
            "" => self.cx.find_class(name),
            _ => self.cx.find_class(&[package, "/", name].concat()),
        };
        found.filter(|class| class.nesting == Nesting::TopLevel)
    }

    fn usable(&self, class: Class<'c>, span: Span) -> Type<'c> {
        if class.since > self.cx.options.jdk {
            self.report_too_new(span, class, class.since);
        } else if !self.can_access_class(class) {
            self.report_access(span, class, class.flags, class.owner.unwrap_or(class));
        }
        class.erased()
    }

    pub(super) fn checked_member_class(
        &self,
        owner: Class<'c>,
        member: Option<Class<'c>>,
        name: Name,
    ) -> Type<'c> {
        let text = self.text(name);
        let is_lacking = |it: &&str| self.cx.class_path.lacks_class(&format!("{it}${text}"));
        match member {
            Some(member) => self.usable(member, name.span),
            None if owner.binary_name.get().is_some_and(is_lacking) => self.type_error(
                name.span,
                complaint!("library_class", name = format!("{}.{text}", full_name(owner))),
            ),
            None => self
                .type_error(name.span, complaint!("no_member_class", name = text, class = owner)),
        }
    }
}

fn full_name(class: Class) -> String {
    match class.package {
        "" => class.to_string(),
        package => format!("{}.{class}", package.replace('/', ".")),
    }
}
