//! A symbol for each class, with its name, its flags and its member classes.

use std::cell::{Cell, OnceCell, RefCell};

use super::{Env, Place, complete};
use crate::Span;
use crate::model::*;
use crate::problem::complaint;
use crate::tree::{self, ClassKind, Id, Member, Modifier};
use crate::types::Type;

/// What `new` says of an anonymous class, which has no header or constructor of its own.
#[derive(Clone, Copy)]
pub struct Anonymous<'c> {
    pub supertype: Type<'c>,
    /// The superclass's constructor that the arguments have chosen.
    pub chosen: Method<'c>,
    pub constructor: Signature<'c>,
    pub is_variable_arity: bool,
    /// Whether the first parameter is the superclass's enclosing instance.
    pub has_qualifier: bool,
    pub span: Span,
}

impl<'c> Env<'c> {
    pub(super) fn enter_top_level(
        &self,
        id: Id<tree::Class>,
        all: &mut Vec<Class<'c>>,
    ) -> Class<'c> {
        self.enter_class(id, Nesting::TopLevel, None, all)
    }

    /// Brings a local class into scope, for itself too.
    pub fn enter_local_class(&mut self, id: Id<tree::Class>) -> Class<'c> {
        let mut all = Vec::new();
        let class = self.enter_class(id, Nesting::Local, None, &mut all);
        if self.types.get(class.name).and_then(Type::class).is_some() {
            self.report(
                self.tree().classes[id].name.span,
                complaint!("duplicate_class", name = class.name),
            );
        }
        self.types = self.types.with(self.cx, class.name, class.erased());
        complete(self.cx, &all);
        class
    }

    pub fn enter_anonymous_class(
        &self,
        id: Id<tree::Class>,
        anonymous: Anonymous<'c>,
    ) -> Class<'c> {
        let mut all = Vec::new();
        let class = self.enter_class(id, Nesting::Anonymous, Some(anonymous), &mut all);
        complete(self.cx, &all);
        class
    }

    fn enter_class(
        &self,
        id: Id<tree::Class>,
        nesting: Nesting,
        anonymous: Option<Anonymous<'c>>,
        all: &mut Vec<Class<'c>>,
    ) -> Class<'c> {
        let (cx, syntax) = (self.cx, &self.tree().classes[id]);
        let mut flags = Flags::written(&syntax.modifiers) | self.implied_flags(syntax, nesting);
        flags.set(Flags::IMPLICIT, self.tree().wrapper == Some(id));
        if anonymous.is_some_and(|it| it.supertype.class().is_some_and(|it| it.is_enum())) {
            flags |= Flags::ENUM | Flags::FINAL;
        }
        let outer_instance = match self.class.filter(|_| !flags.is_static() && !self.is_static) {
            Some(owner) if self.is_early => owner.outer_instance,
            owner => owner,
        };
        let class = cx.add_class(ClassSymbol {
            name: self.text(syntax.name),
            package: self.file.package,
            binary_name: OnceCell::new(),
            flags,
            nesting,
            owner: self.class,
            outer_instance,
            since: 0,
            origin: Origin::Source(Box::new(SourceClass {
                syntax,
                env: Cell::new(*self),
                member_classes: RefCell::default(),
                anonymous,
                is_resolving_header: Cell::new(false),
            })),
            parts: Parts::default(),
        });
        class
            .parts
            .type_parameters
            .get_or_init(|| self.enter_type_parameters(&syntax.type_parameters));
        self.register(class, syntax.name.span);
        all.push(class);
        let mut env = *self;
        if let Some(source) = class.source().filter(|_| nesting == Nesting::Local) {
            env.types = env.types.with(cx, class.name, class.erased());
            source.env.set(env);
        }
        let inside = env.inside(class, Place::Declarations);
        for member in &syntax.members {
            if let &Member::Class(id) = member {
                inside.enter_class(id, Nesting::Member, None, all);
            }
        }
        class
    }

    fn implied_flags(&self, syntax: &tree::Class, nesting: Nesting) -> Flags {
        let mut flags = match syntax.kind {
            ClassKind::Class | ClassKind::Anonymous => Flags::empty(),
            ClassKind::Interface => Flags::INTERFACE | Flags::ABSTRACT,
            ClassKind::Annotation => Flags::INTERFACE | Flags::ABSTRACT | Flags::ANNOTATION,
            ClassKind::Record => Flags::RECORD | Flags::FINAL,
            ClassKind::Enum if syntax.constants.iter().all(|it| it.body.is_none()) => {
                Flags::ENUM | Flags::FINAL
            }
            ClassKind::Enum => {
                let is_abstract = |member: &Member| matches!(*member, Member::Method(id) if self.tree().methods[id].modifiers.has(Modifier::Abstract));
                Flags::ENUM
                    | if syntax.members.iter().any(is_abstract) {
                        Flags::ABSTRACT
                    } else {
                        Flags::empty()
                    }
            }
        };
        flags.set(Flags::STATIC, !flags.is_empty() && nesting != Nesting::TopLevel);
        if nesting == Nesting::Member && self.class.is_some_and(|owner| owner.is_interface()) {
            flags |= Flags::PUBLIC | Flags::STATIC;
        }
        flags
    }

    /// Makes the class findable by its simple name in its owner, and by its binary name.
    fn register(&self, class: Class<'c>, span: Span) {
        let name = class.name;
        let binary_name = match (class.nesting, class.owner.and_then(|it| Some((it, it.source()?))))
        {
            (Nesting::TopLevel, _) if class.package.is_empty() => name,
            (Nesting::TopLevel, _) => self.cx.text(&format!("{}/{name}", class.package)),
            (Nesting::Member, Some((owner, source))) => {
                let mut siblings = source.member_classes.borrow_mut();
                let first = siblings.entry(name).or_default();
                first.push(class);
                match owner.binary_name.get() {
                    _ if first.len() > 1 => {
                        return self.report(span, complaint!("duplicate_class", name = name));
                    }
                    Some(outer) => self.cx.text(&format!("{outer}${name}")),
                    None => return,
                }
            }
            _ => return,
        };
        self.file.classes.borrow_mut().push(class);
        class.binary_name.get_or_init(|| binary_name);
        if *self.cx.classes.borrow_mut().entry(binary_name).or_default().get_or_insert(class)
            != class
        {
            self.report(span, complaint!("duplicate_class", name = name));
        }
    }
}
