//! Names in expressions: variables, fields, `this` and `super` (JLS 6.5.6, 15.8.3 and 15.11).

use heaplab_heap::message::nearest;

use super::Value;
use crate::Span;
use crate::enter::{Env, Level, Place, Returns, TypeOrPackage};
use crate::model::{Class, Field, Flags, Local};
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
    fn names_of(&self, mut id: Syntax) -> Option<Vec<Name>> {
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

    /// From JDK 25 on, a constructor may set its own fields before it calls `super(…)`.
    fn may_store_early(&self, field: Field<'c>) -> bool {
        self.is_early && self.cx.options.jdk >= 25 && self.may_initialize(field)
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

    /// The nearest field of this name, whether or not it may be used here.
    fn find_field(&self, site: Type<'c>, name: Name) -> Option<Field<'c>> {
        let (cx, text) = (self.cx, self.text(name));
        let mut all = cx.classes_of(site).iter().filter_map(|class| cx.members(class).field(text));
        let first = all.next()?;
        let mut rivals: Vec<_> = all.filter(|it| !cx.is_subclass(first.owner, it.owner)).collect();
        if rivals.is_empty() {
            return Some(first);
        }
        rivals.insert(0, first);
        let is_hidden = |field: Field<'c>| {
            rivals.iter().any(|&it| it != field && cx.is_subclass(it.owner, field.owner))
        };
        let mut visible = rivals
            .iter()
            .copied()
            .filter(|&it| !is_hidden(it) && self.can_access(it.flags, it.owner, Some(site)));
        let one = visible.next().unwrap_or(first);
        if let Some(other) = visible.next() {
            self.report(
                name.span,
                complaint!("ambiguous_name", name = text, one = one.owner, other = other.owner),
            );
        }
        Some(one)
    }

    /// `None` if there is no such field.
    fn select_field(
        &self,
        qualifier: Qualifier<'c>,
        target: Syntax,
        name: Name,
        usage: Usage,
        span: Span,
    ) -> Option<Value<'c>> {
        let site = self.site(qualifier, name.span);
        match (site, qualifier) {
            (Type::Error, _) => return Some(self.broken(span)),
            (Type::Array(_), Qualifier::Value(array)) if self.text(name) == "length" => {
                return Some(match usage {
                    Usage::Read => self.node(ExpressionKind::ArrayLength(array), Type::INT, span),
                    _ => self.error(name.span, complaint!("assigns_final", name = "length")),
                });
            }
            _ => {}
        }
        let field = self.find_field(site, name)?;
        if !self.can_access(field.flags, field.owner, qualifier.access_site()) {
            self.report_access(name.span, &field.name, field.flags, field.owner);
        } else if matches!(qualifier, Qualifier::Type(_)) && !field.flags.is_static() {
            self.report(
                name.span,
                complaint!("needs_instance", name = field.name, class = field.owner),
            );
        }
        self.check_enum_initializer_use(field, name.span);
        let is_simple = matches!(self.tree().expressions[target], tree::Expression::This(None));
        Some(self.field(
            FieldAccess { receiver: qualifier.receiver(), site, field, is_simple },
            usage,
            span,
        ))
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

    fn field(&self, access: FieldAccess<'c>, usage: Usage, span: Span) -> Value<'c> {
        let (cx, field) = (self.cx, access.field);
        let ty = self.as_used(cx.field_type_in(access.site, field), usage);
        if usage != Usage::Read {
            if field.flags.contains(Flags::FINAL)
                && !(access.is_simple && self.may_initialize(field))
            {
                self.report(span, complaint!("assigns_final", name = field.name));
            }
        } else if self.is_by_name(&access, span)
            && let Some(constant) = cx.constant_value(field)
        {
            return self.constant(constant, ty, span);
        }
        self.node(ExpressionKind::Field(cx.alloc(access)), ty, span)
    }

    /// Whether it is written `name` or `Class.name`, as a constant expression must be.
    fn is_by_name(&self, access: &FieldAccess<'c>, span: Span) -> bool {
        match access.receiver {
            Receiver::None => true,
            Receiver::Value(this) => this.span == span,
            Receiver::Super(_) => false,
        }
    }

    /// Whether this is a place that may give a blank final field its value.
    fn may_initialize(&self, field: Field<'c>) -> bool {
        let is_initializing = match self.place {
            Place::Field(_) | Place::Initializer => true,
            Place::Method(method) => {
                method.is_constructor()
                    && method
                        .syntax
                        .is_some_and(|it| !matches!(it.kind, tree::MethodKind::CompactConstructor))
            }
            Place::Header | Place::Declarations => false,
        };
        is_initializing
            && self.class == Some(field.owner)
            && self.is_static == field.flags.is_static()
            && self.returns != Returns::FromLambda
            && field.syntax.is_some_and(|it| it.initializer.is_none())
    }

    /// An initializer may not read, by its simple name, a field that comes later (JLS 8.3.3).
    fn check_initializer_use(&self, field: Field<'c>, usage: Usage, span: Span) {
        if matches!(self.place, Place::Field(_) | Place::Initializer)
            && self.class == Some(field.owner)
            && self.is_static == field.flags.is_static()
            && usage != Usage::Write
        {
            if self.place == Place::Field(field) {
                self.report(span, complaint!("self_reference", name = field.name));
            } else if span.start < field.span.start {
                self.report(span, complaint!("forward_reference", name = field.name));
            }
        }
        self.check_enum_initializer_use(field, span);
    }

    /// An enum's constants are made before its other static fields are set (JLS 8.9.2).
    fn check_enum_initializer_use(&self, field: Field<'c>, span: Span) {
        let is_constructing = match self.place {
            Place::Field(_) | Place::Initializer => !self.is_static,
            Place::Method(method) => method.is_constructor(),
            Place::Header | Place::Declarations => false,
        };
        if field.owner.is_enum()
            && is_constructing
            && field.flags.is_static()
            && self.class.is_some_and(|class| self.cx.is_subclass(class, field.owner))
            && self.cx.constant_value(field).is_none()
        {
            self.report(span, complaint!("enum_static", name = field.name));
        }
    }

    fn unknown_variable(&self, name: Name) -> Value<'c> {
        let (cx, text) = (self.cx, self.text(name));
        let sites: Vec<_> = self.levels().map(|level| level.class.erased()).collect();
        if let Some(field) = sites
            .iter()
            .find_map(|&site| self.find_field(site, name))
            .filter(|_| self.place != Place::Header)
        {
            self.report_access(name.span, &text, field.flags, field.owner);
            return self.broken(name.span);
        }
        if self.is_excused(&sites, text, None, name.span) {
            return self.broken(name.span);
        }
        let mut known = Vec::new();
        self.levels().for_each(|level| level.env.variables.add_names_to(&mut known));
        known.extend(
            sites
                .iter()
                .flat_map(|&site| cx.classes_of(site))
                .flat_map(|it| &cx.members(it).fields)
                .map(|it| it.name),
        );
        known.extend(["System", "String", "Math", "Thread", "true", "false", "null"]);
        let is_method = sites.iter().any(|&site| !self.methods_of(site, text).is_empty());
        self.error(
            name.span,
            match nearest(text, known).filter(|&guess| guess != text) {
                _ if is_method => complaint!("unknown_variable" | "add_parentheses", name = text),
                Some(guess) => {
                    complaint!("unknown_variable" | "did_you_mean", name = text, guess = guess)
                }
                None => complaint!("unknown_variable", name = text),
            },
        )
    }

    /// Whether a simple name is unknown through a fault that is reported elsewhere, or is ours.
    pub(super) fn is_excused(
        &self,
        sites: &[Type<'c>],
        name: &str,
        arity: Option<usize>,
        span: Span,
    ) -> bool {
        let imported =
            self.statically_imported(name).concat().into_iter().map(|class| class.erased());
        let is_excused = self.file.imports.borrow().excuses(name);
        is_excused
            || sites.iter().copied().chain(imported).any(|site| {
                self.is_broken(site) || self.report_library_gap(site, name, arity, span)
            })
    }

    fn unknown_field(&self, site: Type<'c>, name: Name) -> Value<'c> {
        let (cx, text) = (self.cx, self.text(name));
        if self.is_broken(site) || self.report_library_gap(site, text, None, name.span) {
            return self.broken(name.span);
        }
        let fields = cx.classes_of(site).iter().flat_map(|class| &cx.members(class).fields);
        let known = fields.filter(|it| self.can_access(it.flags, it.owner, None)).map(|it| it.name);
        let guess = nearest(text, known.chain(site.component().map(|_| "length")));
        self.error(
            name.span,
            match guess.or(site.component().map(|_| "length")) {
                _ if !self.methods_of(site, text).is_empty() => {
                    complaint!("unknown_field" | "add_parentheses", name = text, class = site)
                }
                Some(guess) => complaint!(
                    "unknown_field" | "did_you_mean",
                    name = text,
                    class = site,
                    guess = guess
                ),
                None => complaint!("unknown_field", name = text, class = site),
            },
        )
    }

    pub(super) fn this(&self, class: Class<'c>, span: Span) -> Value<'c> {
        self.node(ExpressionKind::This(class), self.cx.this_type(class), span)
    }

    /// The instance of an enclosing class, which the use of `name` needs.
    pub(super) fn instance(
        &self,
        level: Level<'_, 'c>,
        name: &dyn std::fmt::Display,
        span: Span,
    ) -> Value<'c> {
        if level.is_static {
            self.report(span, complaint!("static_context", name = name, class = level.class));
        } else if level.env.is_early {
            self.report(span, complaint!("before_super", name = name));
        }
        self.this(level.class, span)
    }

    /// The class that is named before `.this` or `.super`.
    fn named_class(&self, id: Syntax) -> Option<Class<'c>> {
        let span = self.tree().expressions.span(id);
        match self.names_of(id).map(|names| self.named_type(&names)) {
            Some(Type::Class(ty)) => Some(ty.class),
            Some(Type::Error) => None,
            _ => self.type_error(span, complaint!("not_a_value")).class(),
        }
    }

    fn enclosing_instance(
        &self,
        class: Option<Class<'c>>,
        word: &str,
        span: Span,
    ) -> Option<Value<'c>> {
        let level = self.levels().find(|level| class.is_none_or(|class| level.class == class));
        if let (None, Some(class)) = (level, class) {
            self.report(span, complaint!("not_enclosing", name = class));
        }
        Some(self.instance(level?, &word, span))
    }

    pub(super) fn qualified_this(&self, class: Option<Syntax>, span: Span) -> Value<'c> {
        let this = match class.map(|id| self.named_class(id)) {
            Some(None) => None,
            class => self.enclosing_instance(class.flatten(), "this", span),
        };
        this.unwrap_or_else(|| self.broken(span))
    }

    fn qualified_super(&self, named: Option<Syntax>, span: Span) -> Qualifier<'c> {
        let cx = self.cx;
        let found = || {
            let named = named.map_or(Some(None), |id| self.named_class(id).map(Some))?;
            let interface = named.filter(|class| class.is_interface());
            let class = self
                .enclosing_instance(named.filter(|_| interface.is_none()), "super", span)?
                .ty
                .class()?;
            let header = cx.header(class);
            let supertype = match interface {
                None => header.superclass.filter(|_| !class.is_interface()),
                Some(interface) => {
                    let is_redundant = cx
                        .parents(class)
                        .iter()
                        .any(|&it| it != interface && cx.is_subclass(it, interface));
                    header
                        .interfaces
                        .iter()
                        .copied()
                        .find(|it| it.class() == Some(interface) && !is_redundant)
                }
            };
            if supertype.is_none() && !self.is_broken(class.erased()) {
                self.report(span, complaint!("bad_super"));
            }
            Some(Qualifier::Super(
                class,
                supertype.filter(|_| !class.parts.has_broken_header.get())?,
            ))
        };
        found().unwrap_or(Qualifier::Type(Type::Error))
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
