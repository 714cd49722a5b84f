//! `this` and `super`, plain or qualified (JLS 15.8.3, 15.8.4 and 15.11.2).

use super::Value;
use super::name::Qualifier;
use crate::Span;
use crate::enter::{Env, Level};
use crate::model::{Class, Method};
use crate::problem::complaint;
use crate::tree::{self, Id};
use crate::typed::ExpressionKind;
use crate::types::Type;
type Syntax = Id<tree::Expression>;

impl<'c> Env<'c> {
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

    pub(super) fn qualified_super(&self, named: Option<Syntax>, span: Span) -> Qualifier<'c> {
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
                    // JDK 8's compiler does not mind if the superclass has it too.
                    let counts = |it: Class| it.is_interface() || cx.options.jdk > 8;
                    let is_redundant = cx
                        .parents(class)
                        .iter()
                        .any(|&it| it != interface && counts(it) && cx.is_subclass(it, interface));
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

    /// `Name.super` may not reach past a method that another supertype overrides it with
    /// (JLS 15.12.3).
    pub(super) fn check_default_call(&self, class: Class<'c>, method: Method<'c>, span: Span) {
        let cx = self.cx;
        let below = cx.ancestors(class)[1..].iter().filter(|it| cx.is_subclass(it, method.owner));
        let mut namesakes = below.flat_map(|it| cx.members(it).methods_named(method.name));
        if let Some(other) = namesakes.find(|it| cx.overrides(cx.this_type(it.owner), it, method)) {
            let name = cx.describe(method);
            self.report(span, complaint!("overridden_default", name = name, class = other.owner));
        }
    }
}
