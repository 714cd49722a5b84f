//! The rules that declarations must follow, once their names and types are known.
//!
//! These run even after attribution has found errors, so each keeps quiet about what is unknown.

mod annotation_interface;
mod annotations;
mod inherited;
mod members;
mod modifiers;
mod overriding;
mod records;
mod sealed;
mod supertypes;
mod switch;

use crate::context::Context;
use crate::enter::Env;
use crate::model::Class;
use crate::problem::Complaint;
use crate::tree::{self, Tree};
use crate::typed::{ClassDeclaration, Expression, ExpressionKind, Member, New, Node};
use crate::types::Type;
use crate::{MAX_PROBLEMS, Span};

/// Checks a top-level class, and every class and switch inside it.
pub(crate) fn class<'c>(cx: &Context<'c>, declaration: &'c ClassDeclaration<'c>) {
    Node::Class(declaration).for_each_descendant(&mut |node| match node {
        Node::Class(class) => Checker::new(cx, class).into_iter().for_each(|it| it.run()),
        Node::Expression(&Expression {
            kind: ExpressionKind::New(&New { body: Some(body), is_diamond: true, .. }),
            ..
        }) => {
            Checker::new(cx, body).into_iter().for_each(|it| it.diamond_body());
        }
        _ => switch::check(cx, declaration.file, node),
    });
}

/// Checks one class, apart from the classes inside it.
struct Checker<'a, 'c> {
    cx: &'a Context<'c>,
    declaration: &'c ClassDeclaration<'c>,
    class: Class<'c>,
    /// The type of `this`.
    site: Type<'c>,
    syntax: &'c tree::Class,
    tree: &'c Tree,
    /// Where the class is declared.
    env: Env<'c>,
}

impl<'a, 'c> Checker<'a, 'c> {
    fn new(cx: &'a Context<'c>, declaration: &'c ClassDeclaration<'c>) -> Option<Self> {
        let (class, source) = (declaration.class, declaration.class.source()?);
        let env = source.env.get();
        Some(Checker {
            cx,
            declaration,
            class,
            site: cx.this_type(class),
            syntax: source.syntax,
            tree: env.file.tree,
            env,
        })
    }

    /// A place gets only its first complaint, so the most telling rules come first.
    fn run(&self) {
        self.cx.refuel();
        self.class_modifiers();
        self.class_name();
        self.supertypes();
        self.sealed();
        self.duplicates();
        self.constructor_cycles();
        let has_room = |_: &&Member<'c>| self.cx.error_count() < MAX_PROBLEMS;
        for &member in self.declaration.members.iter().take_while(has_room) {
            self.cx.refuel();
            self.static_in_inner_class(member);
            match member {
                Member::Field(it) => {
                    self.field_modifiers(it.field);
                    self.field(it.field);
                    self.record_field(it.field);
                }
                Member::Method(it) => {
                    self.method_modifiers(it.method);
                    self.method(it.method);
                    self.record_method(it);
                    self.annotation_element(it.method);
                    self.overriding(it.method);
                    self.method_annotations(it);
                }
                Member::Initializer { .. } | Member::Class(_) => {}
            }
        }
        self.inherited_methods();
        self.class_annotations();
    }

    fn report(&self, span: Span, complaint: Complaint) {
        self.cx.report(self.declaration.file, span, complaint);
    }

    /// Where one of `types` names `class` for the last time, or else the name of this class.
    fn mention<'t>(
        &self,
        types: impl IntoIterator<Item = &'t tree::Id<tree::Type>>,
        class: Class<'c>,
    ) -> Span {
        let names_it = |&&id: &&_| match &self.tree.types[id] {
            tree::Type::Named(path) => {
                path.last().is_some_and(|it| &self.tree.symbols[it.name.symbol] == class.name)
            }
            _ => false,
        };
        types
            .into_iter()
            .filter(names_it)
            .last()
            .map_or(self.declaration.span, |&id| self.tree.types.span(id))
    }

    /// Where `extends` or `implements` names this parent.
    fn parent_span(&self, parent: Class<'c>) -> Span {
        self.mention(self.syntax.superclass.iter().chain(&self.syntax.interfaces), parent)
    }

    /// Whether every supertype was found, so that all inherited members are known.
    fn knows_all_supertypes(&self) -> bool {
        self.cx.ancestors(self.class).iter().all(|&class| !has_unknown_parent(self.cx, class))
    }
}

fn has_unknown_parent<'c>(cx: &Context<'c>, class: Class<'c>) -> bool {
    cx.header(class).supertypes().any(Type::is_error) || class.parts.has_broken_header.get()
}
