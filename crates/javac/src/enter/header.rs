//! What a class extends, implements and permits (JLS 8.1.4 to 8.1.6).

use rustc_hash::FxHashSet;

use super::{Env, Place};
use crate::MAX_DEPTH;
use crate::context::Context;
use crate::model::{Class, Flags, Header, Nesting, SourceClass};
use crate::problem::complaint;
use crate::tree::{self, ClassKind, Id};
use crate::types::Type;

/// How many supertypes a class may have. Each search for a member goes through them all.
const MAX_ANCESTORS: usize = MAX_DEPTH / 2;

/// The superclass comes first. One that is in error is left out, or replaced by `Object`.
pub fn parents<'c>(
    cx: &Context<'c>,
    class: Class<'c>,
    source: &SourceClass<'c>,
) -> &'c [Class<'c>] {
    let (env, syntax) = (source.env.get().inside(class, Place::Header), source.syntax);
    let anonymous = source.anonymous.and_then(|it| it.supertype.class());
    let superclass = match syntax.kind {
        _ if class.is("java/lang/Object") => return &[],
        ClassKind::Enum => Some(cx.known("java/lang/Enum")),
        ClassKind::Record if cx.options.jdk >= 16 => Some(cx.known("java/lang/Record")),
        ClassKind::Anonymous => anonymous.filter(|it| !it.is_interface()),
        _ => syntax.superclass.and_then(|id| env.parent(class, id, false)),
    };
    let implied = match syntax.kind {
        ClassKind::Annotation => Some(cx.known("java/lang/annotation/Annotation")),
        _ => anonymous.filter(|it| it.is_interface()),
    };
    let interfaces = syntax.interfaces.iter().filter_map(|&id| env.parent(class, id, true));
    cx.collect(superclass.or(cx.object().class()).into_iter().chain(implied).chain(interfaces))
}

/// `None` if the header is needed to resolve itself.
pub fn header<'c>(
    cx: &Context<'c>,
    class: Class<'c>,
    source: &SourceClass<'c>,
) -> Option<Header<'c>> {
    let parents = cx.parents(class);
    if source.is_resolving_header.replace(true) {
        return None;
    }
    let (env, syntax) = (source.env.get().inside(class, Place::Header), source.syntax);
    env.resolve_bounds(cx.type_parameters(class), &syntax.type_parameters);
    let written = syntax.superclass.iter().chain(&syntax.interfaces).map(|&id| env.supertype(id));
    let mut written: Vec<_> = written.chain(source.anonymous.map(|it| it.supertype)).collect();
    let types = cx.collect(parents.iter().map(|&parent| {
        match written.iter().position(|ty| ty.class() == Some(parent)) {
            Some(index) => written.remove(index),
            None if class.is_enum() && parent.is("java/lang/Enum") => {
                cx.generic("java/lang/Enum", class.erased())
            }
            None => parent.erased(),
        }
    }));
    class.parts.has_broken_header.set(!written.is_empty());
    Some(Header::of(types))
}

pub fn permitted<'c>(
    cx: &Context<'c>,
    class: Class<'c>,
    source: &SourceClass<'c>,
) -> &'c [Class<'c>] {
    let env = source.env.get().inside(class, Place::Header);
    if !source.syntax.permits.is_empty() || !class.flags.contains(Flags::SEALED) {
        let named = |&id| match env.unchecked_type(id) {
            Type::Class(ty) if ty.arguments.is_empty() => Some(ty.class),
            Type::Error => None,
            found => env
                .type_error(env.tree().types.span(id), complaint!("class_expected", found = found))
                .class(),
        };
        return cx.collect(source.syntax.permits.iter().filter_map(named));
    }
    let file = env.file.classes.borrow().clone();
    cx.collect(file.into_iter().filter(|it| cx.parents(it).contains(&class)))
}

impl<'c> Env<'c> {
    fn parent(
        &self,
        class: Class<'c>,
        id: Id<tree::Type>,
        wants_interface: bool,
    ) -> Option<Class<'c>> {
        let span = self.tree().types.span(id);
        let found = match &self.tree().types[id] {
            tree::Type::Named(segments) => {
                self.named_type(&Vec::from_iter(segments.iter().map(|it| it.name)))
            }
            &tree::Type::Annotated(_, id) => return self.parent(class, id, wants_interface),
            _ => self.unchecked_type(id),
        };
        let complaint = match found.class() {
            _ if found == Type::Error => return None,
            None => complaint!("class_expected", found = found),
            Some(parent) if parent.is_interface() && !wants_interface => {
                complaint!("extends_interface", name = parent)
            }
            Some(parent) if !parent.is_interface() && wants_interface => match parent.source() {
                Some(_) => complaint!("implements_class", name = parent),
                None => complaint!("implements_class" | "extend_it", name = parent),
            },
            Some(parent) => match self.cx.deeper(|| self.dependencies(parent)) {
                Some(all) if all.contains(&class) => complaint!("cyclic_inheritance", name = class),
                Some(all) if all.len() <= MAX_ANCESTORS => return Some(parent),
                _ => complaint!("too_many_ancestors", limit = MAX_ANCESTORS),
            },
        };
        self.report(span, complaint);
        None
    }

    /// The classes that must be known before this one is: its supertypes, and the classes around
    /// each. Of the classes in a cycle, the first to be resolved finds itself among these.
    fn dependencies(&self, class: Class<'c>) -> FxHashSet<Class<'c>> {
        let (mut all, mut work) = (FxHashSet::from_iter([class]), vec![class]);
        while let Some(class) = work.pop().filter(|_| all.len() <= MAX_ANCESTORS) {
            let parents = self.cx.parents(class);
            let owner = class.owner.filter(|_| class.nesting == Nesting::Member);
            work.extend(parents.iter().copied().chain(owner).filter(|&it| all.insert(it)));
        }
        all
    }

    fn supertype(&self, id: Id<tree::Type>) -> Type<'c> {
        match self.unchecked_type(id) {
            ty if ty.arguments().iter().any(|it| it.is_wildcard()) => {
                self.report(self.tree().types.span(id), complaint!("wildcard_here", found = ty));
                self.cx.erasure(ty)
            }
            ty => ty,
        }
    }
}
