//! The meaning of type and package names (JLS 6.5), and who may use what (JLS 6.6).

use heaplab_heap::message::nearest;
use rustc_hash::FxHashSet;

use super::{Env, Place};
use crate::Span;
use crate::model::{CONSTRUCTOR, Class, Flags, Nesting};
use crate::problem::complaint;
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

    pub fn type_error(&self, span: Span, complaint: crate::problem::Complaint) -> Type<'c> {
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

    /// `path` is a simple name, or a qualified one in internal form.
    pub fn report_unknown_class(&self, path: &str, span: Span) -> Type<'c> {
        let (cx, name) = (self.cx, path.replace('/', "."));
        let mut prefixes = path.match_indices('/').map(|(end, _)| &path[..end]).chain([path]);
        let complaint = match path.rsplit_once('/') {
            _ if prefixes.any(|prefix| cx.class_path.lacks_class(prefix)) => {
                complaint!("library_class", name = name)
            }
            Some((package, _)) if cx.has_package(package) || package.starts_with("java/") => {
                complaint!("unknown_class", name = name)
            }
            Some(_) if path.starts_with(char::is_uppercase) => {
                return self.report_unknown_class(path.split('/').next().unwrap_or(path), span);
            }
            Some(_) => complaint!("library_class", name = name),
            None if self.file.imports.borrow().excuses(path) => return Type::Error,
            None => self.unknown_simple_class(path),
        };
        self.type_error(span, complaint)
    }

    fn unknown_simple_class(&self, name: &str) -> crate::problem::Complaint {
        let cx = self.cx;
        let classes = self.tree().classes.ids().map(|id| self.text(self.tree().classes[id].name));
        let common = [
            "String",
            "System",
            "Object",
            "Integer",
            "Math",
            "Thread",
            "Exception",
            "boolean",
            "double",
            "void",
        ];
        let imported: Vec<_> = self.file.imports.borrow().types.keys().copied().collect();
        let guess =
            nearest(name, classes.chain(common).chain(imported)).filter(|&guess| guess != name);
        match (cx.class_path.likely_class(name), guess) {
            (Some(path), _) if cx.find_class(path).is_some() => {
                complaint!(
                    "unknown_class" | "add_import",
                    name = name,
                    path = path.replace('/', ".")
                )
            }
            (Some(path), _) => {
                complaint!("library_likely", name = name, path = path.replace('/', "."))
            }
            (None, Some(guess)) => {
                complaint!("unknown_class" | "did_you_mean", name = name, guess = guess)
            }
            (None, None) => complaint!("unknown_class", name = name),
        }
    }

    /// Reports a member that is missing through no fault of the reader, and says whether it is one.
    /// `arity` is `None` for a field.
    pub fn report_library_gap(
        &self,
        site: Type<'c>,
        name: &str,
        arity: Option<usize>,
        span: Span,
    ) -> bool {
        let cx = self.cx;
        let classes = cx.classes_of(site);
        let classes = if name == CONSTRUCTOR { &classes[..classes.len().min(1)] } else { classes };
        for &class in classes.iter().filter(|class| class.source().is_none()) {
            let shown = if name == CONSTRUCTOR {
                format!("new {class}(…)")
            } else {
                format!("{class}.{name}")
            };
            let members = cx.members(class);
            let too_new = members.too_new.iter().filter(|it| {
                it.name == name
                    && it.method.map_or(arity.is_none(), |method| self.takes(method, arity))
            });
            if let Some(since) = too_new.map(|it| it.since).min() {
                self.report_too_new(span, &shown, since);
            } else if !class
                .binary_name
                .get()
                .is_some_and(|it| cx.class_path.lacks_member(it, name, arity))
            {
                continue;
            } else if members.methods_named(name).is_empty() {
                self.report(span, complaint!("library_member", name = shown));
            } else {
                self.report(span, complaint!("library_overload", name = shown));
            }
            return true;
        }
        false
    }

    /// Whether a method can be called with so many arguments.
    pub fn takes(&self, method: crate::model::Method<'c>, arity: Option<usize>) -> bool {
        let count = self.cx.signature(method).parameters.len();
        arity.is_some_and(|it| {
            it == count || (method.flags.contains(Flags::VARARGS) && it + 1 >= count)
        })
    }

    pub fn can_access_class(&self, class: Class<'c>) -> bool {
        match class.nesting {
            Nesting::TopLevel | Nesting::Member => {
                self.can_access(class.flags, class.owner.unwrap_or(class), None)
            }
            Nesting::Local | Nesting::Anonymous => true,
        }
    }

    /// Whether a member of `owner` may be used here. `site` is the type that it is selected from,
    /// unless it is named alone or after `super`.
    pub fn can_access(&self, flags: Flags, owner: Class<'c>, site: Option<Type<'c>>) -> bool {
        let cx = self.cx;
        let is_inherited = || match site {
            Some(Type::Variable(_)) if flags.contains(Flags::PRIVATE) => false,
            _ => site
                .and_then(|it| cx.upper(it).class())
                .is_none_or(|it| cx.is_inherited(flags, owner, it)),
        };
        if flags.contains(Flags::PUBLIC) {
            true
        } else if flags.contains(Flags::PRIVATE) {
            self.class.is_some_and(|class| class.top_level() == owner.top_level()) && is_inherited()
        } else if owner.package == self.file.package {
            is_inherited()
        } else {
            // A subclass may touch a protected member only in objects of its own kind.
            let is_entitled = |class: Class<'c>| {
                cx.descends_from(class, owner)
                    && (flags.is_static()
                        || site.is_none_or(|it| {
                            !class.is_interface() && cx.as_super(it, class).is_some()
                        }))
            };
            flags.contains(Flags::PROTECTED) && self.levels().any(|level| is_entitled(level.class))
        }
    }

    pub fn report_access(
        &self,
        span: Span,
        name: &dyn std::fmt::Display,
        flags: Flags,
        owner: Class<'c>,
    ) {
        self.report(
            span,
            match flags & Flags::ACCESS {
                Flags::PRIVATE => complaint!("private_access", name = name, class = owner),
                Flags::PROTECTED => complaint!("protected_access", name = name, class = owner),
                _ => complaint!("package_access", name = name),
            },
        );
    }
}

fn full_name(class: Class) -> String {
    match class.package {
        "" => class.to_string(),
        package => format!("{}.{class}", package.replace('/', ".")),
    }
}
