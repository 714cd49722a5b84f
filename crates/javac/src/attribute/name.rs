//! What a name in an expression means (JLS 6.5.2 and 6.5.6).

use super::Value;
use crate::Span;
use crate::enter::{Env, Level, Place, TypeOrPackage};
use crate::model::{Class, Local};
use crate::problem::complaint;
use crate::tree::{self, Id, Name};
use crate::typed::{ExpressionKind, FieldAccess, Receiver};
use crate::types::Type;

type Syntax = Id<tree::Expression>;

#[derive(Clone, Copy, PartialEq)]
pub enum Usage {
    Read,
    Write,
    /// Both, as by `+=` or `++`.
    Update,
}

/// What stands before a dot.
#[derive(Clone, Copy)]
pub enum Qualifier<'c> {
    Value(Value<'c>),
    Type(Type<'c>),
    /// With the class whose instance it is, and the supertype that it is seen as.
    Super(Class<'c>, Type<'c>),
}

enum Meaning<'c> {
    Value(Value<'c>),
    Other(TypeOrPackage<'c>),
}

impl<'c> Qualifier<'c> {
    pub fn ty(self) -> Type<'c> {
        match self {
            Qualifier::Value(value) => value.ty,
            Qualifier::Type(ty) | Qualifier::Super(_, ty) => ty,
        }
    }

    pub fn receiver(self) -> Receiver<'c> {
        match self {
            Qualifier::Value(value) => Receiver::Value(value),
            Qualifier::Type(_) => Receiver::None,
            Qualifier::Super(class, _) => Receiver::Super(class),
        }
    }

    /// The type by which access to a protected member is judged.
    pub fn access_site(self) -> Option<Type<'c>> {
        (!matches!(self, Qualifier::Super(..))).then(|| self.ty())
    }
}

impl<'c> Env<'c> {
    /// A simple or qualified name, or a field access, that must be a variable.
    pub(super) fn named(&self, id: Syntax, usage: Usage) -> Value<'c> {
        let span = self.tree().expressions.span(id);
        match self.tree().expressions[id] {
            tree::Expression::Name(name) => {
                self.simple_variable(name, usage).unwrap_or_else(|| self.unknown_variable(name))
            }
            tree::Expression::FieldAccess(target, name) => {
                let qualifier = self.qualifier(target);
                self.select_field(qualifier, target, name, usage, span)
                    .unwrap_or_else(|| self.unknown_field(qualifier.ty(), name))
            }
            _ => self.error(span, complaint!("not_a_variable")),
        }
    }

    pub(super) fn qualifier(&self, id: Syntax) -> Qualifier<'c> {
        let span = self.tree().expressions.span(id);
        match self.tree().expressions[id] {
            tree::Expression::Super(class) => self.qualified_super(class, span),
            tree::Expression::Type(ty) => Qualifier::Type(self.resolve_type(ty)),
            _ => match (self.meaning(id), self.first_name(id)) {
                (Meaning::Value(value), _) => Qualifier::Value(self.selectable(value)),
                // `dog.name` with no `dog` is far more likely a variable than a package.
                (Meaning::Other(TypeOrPackage::Package(path)), Some(first))
                    if is_like_a_variable(path) =>
                {
                    Qualifier::Value(self.unknown_variable(first))
                }
                (Meaning::Other(found), _) => Qualifier::Type(self.expect_type(found, span)),
            },
        }
    }

    fn selectable(&self, value: Value<'c>) -> Value<'c> {
        match value.ty {
            Type::Void => self.error(value.span, complaint!("void_value")),
            Type::Primitive(_) | Type::Null => {
                self.error(value.span, complaint!("no_members", found = value.ty))
            }
            _ => value,
        }
    }

    fn first_name(&self, id: Syntax) -> Option<Name> {
        self.names_of(id)?.first().copied()
    }

    /// The parts of an expression that is only a dotted name.
    pub(super) fn names_of(&self, mut id: Syntax) -> Option<Vec<Name>> {
        let mut names = Vec::new();
        while let tree::Expression::FieldAccess(target, name) = self.tree().expressions[id] {
            names.push(name);
            id = target;
        }
        let tree::Expression::Name(first) = self.tree().expressions[id] else { return None };
        Some([first].into_iter().chain(names.into_iter().rev()).collect())
    }

    /// A name before a dot is a variable if it can be, else a type, and else a package (JLS 6.5.2).
    fn meaning(&self, id: Syntax) -> Meaning<'c> {
        let span = self.tree().expressions.span(id);
        let (target, name) = match self.tree().expressions[id] {
            tree::Expression::Name(name) => {
                return self
                    .simple_variable(name, Usage::Read)
                    .map_or_else(|| Meaning::Other(self.type_or_package(name)), Meaning::Value);
            }
            tree::Expression::FieldAccess(target, name)
                if !matches!(self.tree().expressions[target], tree::Expression::Super(_)) =>
            {
                (target, name)
            }
            _ => return Meaning::Value(self.expression(id)),
        };
        let qualifier = match self.guarded(span, || self.meaning(target)) {
            None => return Meaning::Value(self.broken(span)),
            Some(Meaning::Value(value)) => Qualifier::Value(self.selectable(value)),
            Some(Meaning::Other(TypeOrPackage::Type(ty))) => Qualifier::Type(ty),
            Some(Meaning::Other(package)) => {
                return Meaning::Other(self.select_type(package, name));
            }
        };
        match (self.select_field(qualifier, target, name, Usage::Read, span), qualifier) {
            (Some(value), _) => Meaning::Value(value),
            (None, Qualifier::Type(ty @ Type::Class(it)))
                if self.has_member_class(it.class, name) =>
            {
                Meaning::Other(self.select_type(TypeOrPackage::Type(ty), name))
            }
            (None, _) => Meaning::Value(self.unknown_field(qualifier.ty(), name)),
        }
    }

    fn has_member_class(&self, class: Class<'c>, name: Name) -> bool {
        let is_lacking =
            |outer: &&str| self.cx.class_path.lacks_class(&format!("{outer}${}", self.text(name)));
        self.find_member_class(class, name).is_some()
            || class.binary_name.get().is_some_and(is_lacking)
    }

    fn simple_variable(&self, name: Name, usage: Usage) -> Option<Value<'c>> {
        let (cx, text, span) = (self.cx, self.text(name), name.span);
        for level in self.levels() {
            if let Some(local) = level.env.variables.get(text) {
                return Some(self.local(local, level, usage, span));
            }
            let site = cx.this_type(level.class);
            let field =
                (level.env.place != Place::Header).then(|| self.find_field(site, name)).flatten();
            if let Some(field) = field.filter(|it| cx.is_inherited(it.flags, it.owner, level.class))
            {
                self.check_initializer_use(field, usage, span);
                let is_first_store = usage == Usage::Write && self.may_store_early(field);
                let receiver = match field.flags.is_static() {
                    true => Receiver::None,
                    false if is_first_store => Receiver::Value(self.this(level.class, span)),
                    false => Receiver::Value(self.instance(level, &text, span)),
                };
                return Some(self.field(
                    FieldAccess { receiver, site, field, is_simple: true },
                    usage,
                    span,
                ));
            }
        }
        let (site, field) = self.statically_imported(text).iter().find_map(|classes| {
            let found = classes
                .iter()
                .filter_map(|class| Some((class.erased(), self.find_field(class.erased(), name)?)));
            let mut found = found.filter(|(_, it)| {
                it.flags.is_static() && self.can_access(it.flags, it.owner, None)
            });
            let first = found.next()?;
            if let Some((_, other)) = found.find(|it| it.1 != first.1) {
                self.report(
                    span,
                    complaint!(
                        "ambiguous_name",
                        name = text,
                        one = first.1.owner,
                        other = other.owner
                    ),
                );
            }
            Some(first)
        })?;
        Some(self.field(
            FieldAccess { receiver: Receiver::None, site, field, is_simple: false },
            usage,
            span,
        ))
    }

    /// The classes that a static member of this name may be imported from: by name, then on demand.
    pub(super) fn statically_imported(&self, name: &str) -> [Vec<Class<'c>>; 2] {
        let imports = self.file.imports.borrow();
        [imports.statics.get(name).cloned().unwrap_or_default(), imports.static_classes.clone()]
    }

    fn local(&self, local: Local<'c>, level: Level<'_, 'c>, usage: Usage, span: Span) -> Value<'c> {
        match (local.ty.get(), local.constant.get()) {
            _ if level.is_cut_off => {
                self.error(span, complaint!("static_local", name = local.name))
            }
            (Type::Void, _) => self.error(span, complaint!("var_unknown", name = local.name)),
            (ty, Some(constant)) if usage == Usage::Read => self.constant(constant, ty, span),
            (ty, _) => self.node(ExpressionKind::Local(local), self.as_used(ty, usage), span),
        }
    }

    pub(super) fn as_used(&self, ty: Type<'c>, usage: Usage) -> Type<'c> {
        if usage == Usage::Read { self.cx.capture(ty) } else { ty }
    }

    /// The type in which to look for a member.
    pub(super) fn site(&self, qualifier: Qualifier<'c>, span: Span) -> Type<'c> {
        let site = self.cx.capture(self.cx.upper(qualifier.ty()));
        match (qualifier, site.class()) {
            (Qualifier::Type(ty @ Type::Variable(_)), _) => {
                self.type_error(span, complaint!("no_members", found = ty))
            }
            (Qualifier::Value(_), Some(class))
                if !self.can_access_class(class) && class.source().is_some() =>
            {
                self.report_access(span, class, class.flags, class.owner.unwrap_or(class));
                Type::Error
            }
            _ => site,
        }
    }

    /// The variable on the left of an assignment, or under `++` or `--`.
    pub(super) fn variable(&self, id: Syntax, usage: Usage) -> Value<'c> {
        let span = self.tree().expressions.span(id);
        match self.tree().expressions[id] {
            tree::Expression::Parenthesized(inner) => self.variable(inner, usage),
            tree::Expression::ArrayAccess { array, index } => {
                self.array_element(array, index, usage, span)
            }
            tree::Expression::FieldAccess(this, name)
                if usage == Usage::Write
                    && matches!(self.tree().expressions[this], tree::Expression::This(None))
                    && self
                        .class
                        .and_then(|it| self.cx.members(it).field(self.text(name)))
                        .is_some_and(|it| self.may_store_early(it)) =>
            {
                Env { is_early: false, ..*self }.named(id, usage)
            }
            _ => self.named(id, usage),
        }
    }
}

fn is_like_a_variable(path: &str) -> bool {
    let is_package = ["java/", "javax/", "sun/", "jdk/", "com/", "org/", "net/"]
        .iter()
        .any(|it| path.starts_with(it));
    !is_package && !path.split('/').any(|part| part.starts_with(char::is_uppercase))
}
