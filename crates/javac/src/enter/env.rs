//! A place in the program: what is in scope there, and what may be done there.

use std::cell::RefCell;

use super::imports::Imports;
use super::scope::Scope;
use crate::Span;
use crate::context::Context;
use crate::model::{Class, Field, Local, Method};
use crate::problem::{Complaint, complaint};
use crate::tree::{Name, Tree};
use crate::typed::Target;
use crate::types::Type;

pub struct File<'c> {
    /// Among the sources.
    pub index: usize,
    pub tree: &'c Tree,
    /// In internal form.
    pub package: &'c str,
    pub imports: RefCell<Imports<'c>>,
    /// Those outside any body, in source order.
    pub classes: RefCell<Vec<Class<'c>>>,
}

/// A pass copies it and changes the copy, so nothing has to be restored.
#[derive(Clone, Copy)]
pub struct Env<'c> {
    pub cx: &'c Context<'c>,
    pub file: &'c File<'c>,
    /// The innermost class.
    pub class: Option<Class<'c>>,
    /// Where that class is declared.
    pub outer: Option<&'c Env<'c>>,
    /// Only those declared inside the innermost class.
    pub variables: Scope<'c, Local<'c>>,
    /// Local classes and methods' type parameters, inside the innermost class.
    pub types: Scope<'c, Type<'c>>,
    pub place: Place<'c>,
    pub is_static: bool,
    /// In a constructor, before `super(…)` or `this(…)` has returned.
    pub is_early: bool,
    pub returns: Returns<'c>,
    pub jumps: Option<&'c Jump<'c>>,
}

/// Which part of the innermost class.
#[derive(Clone, Copy, PartialEq)]
pub enum Place<'c> {
    /// The class's members are not in scope here.
    Header,
    /// In its body, and in no code.
    Declarations,
    Field(Field<'c>),
    Initializer,
    Method(Method<'c>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Returns<'c> {
    Never,
    Type(Type<'c>),
    /// The type is not known until the lambda's results are.
    FromLambda,
}

/// An enclosing statement that `break`, `continue` or `yield` may name.
pub struct Jump<'c> {
    pub kind: JumpKind<'c>,
    pub target: Target,
    pub outer: Option<&'c Jump<'c>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum JumpKind<'c> {
    Loop,
    Switch,
    SwitchExpression,
    /// Nothing jumps out of one, though the labels around it stay taken.
    Lambda,
    /// With the loop that it labels, if it labels one.
    Label(&'c str, Option<Target>),
}

/// One class around a place, and what of it can be reached from that place.
#[derive(Clone, Copy)]
pub struct Level<'a, 'c> {
    pub env: &'a Env<'c>,
    pub class: Class<'c>,
    /// There is no instance of this class.
    pub is_static: bool,
    /// Something static lies between, so not even local variables can be reached.
    pub is_cut_off: bool,
}

impl<'c> Env<'c> {
    pub(super) fn of_file(cx: &'c Context<'c>, index: usize, tree: &'c Tree) -> Self {
        let names = tree.package.iter().flat_map(|package| &package.name);
        let package = cx.text(&Vec::from_iter(names.map(|it| &tree.symbols[it.symbol])).join("/"));
        cx.source_packages.borrow_mut().insert(package);
        Env {
            cx,
            file: cx.add_file(File {
                index,
                tree,
                package,
                imports: RefCell::default(),
                classes: RefCell::default(),
            }),
            class: None,
            outer: None,
            variables: Scope::EMPTY,
            types: Scope::EMPTY,
            place: Place::Header,
            is_static: false,
            is_early: false,
            returns: Returns::Never,
            jumps: None,
        }
    }

    /// A place in a class that is declared here.
    pub fn inside(&self, class: Class<'c>, place: Place<'c>) -> Self {
        Env {
            class: Some(class),
            outer: Some(self.cx.alloc(*self)),
            variables: Scope::EMPTY,
            types: Scope::EMPTY,
            place,
            is_static: false,
            is_early: false,
            returns: Returns::Never,
            jumps: None,
            ..*self
        }
    }

    /// The enclosing classes, from the inside out.
    pub fn levels(&self) -> impl Iterator<Item = Level<'_, 'c>> {
        fn level<'a, 'c>(env: &'a Env<'c>, is_cut_off: bool) -> Option<Level<'a, 'c>> {
            Some(Level {
                env,
                class: env.class?,
                is_static: is_cut_off || env.is_static,
                is_cut_off,
            })
        }
        std::iter::successors(level(self, false), |inner| {
            level(inner.env.outer?, inner.is_static || inner.class.flags.is_static())
        })
    }

    pub fn tree(&self) -> &'c Tree {
        self.file.tree
    }

    pub fn text(&self, name: Name) -> &'c str {
        &self.file.tree.symbols[name.symbol]
    }

    /// When the type system has given up, whatever it then says is wrong may well be right.
    pub fn report(&self, span: Span, complaint: Complaint) {
        let complaint = if self.cx.is_exhausted() {
            complaint!("too_complex", limit = crate::MAX_DEPTH)
        } else {
            complaint
        };
        self.cx.report(self.file.index, span, complaint);
    }

    /// Reports the use of a part of the library that the target JDK does not have yet.
    pub fn report_too_new(&self, span: Span, name: &dyn std::fmt::Display, since: u8) {
        let complaint =
            complaint!("too_new", name = name, since = since, jdk = self.cx.options.jdk);
        self.cx.report_too_new(self.file.index, span, since, complaint);
    }
}
