//! Entering: a symbol for each declaration, and the environments in which names are looked up.
//!
//! It goes in phases, each for all classes before the next, so that declarations may refer to each
//! other in any order: class names, imports, parents, headers, and then members.

mod access;
mod classes;
mod env;
mod header;
mod imports;
mod lookup;
mod members;
mod missing;
mod scope;
mod types;

pub(crate) use classes::Anonymous;
pub(crate) use env::{Env, File, Jump, JumpKind, Level, Place, Returns};
pub(crate) use header::{header, parents, permitted};
pub(crate) use lookup::TypeOrPackage;
pub(crate) use members::members;

use crate::context::Context;
use crate::model::Class;
use crate::tree::{Item, Member, Tree};

/// Each tree comes with the index of its source.
/// Returns the top-level classes, with everything that is outside a body complete.
pub(crate) fn enter<'c>(cx: &'c Context<'c>, trees: &'c [(usize, Tree)]) -> Vec<Class<'c>> {
    let files = trees.iter().map(|(index, tree)| Env::of_file(cx, *index, tree));
    let files: Vec<Env> = files.collect();
    let (mut top_level, mut all) = (Vec::new(), Vec::new());
    for env in &files {
        for item in &env.file.tree.items {
            if let &Item::Member(Member::Class(id)) = item {
                top_level.push(env.enter_top_level(id, &mut all));
            }
        }
    }
    files.iter().for_each(Env::enter_imports);
    complete(cx, &all);
    files.iter().for_each(Env::check_static_imports);
    top_level
}

fn complete<'c>(cx: &Context<'c>, classes: &[Class<'c>]) {
    classes.iter().for_each(|class| _ = cx.parents(class));
    classes.iter().for_each(|class| _ = cx.header(class));
    classes.iter().for_each(|class| _ = cx.members(class));
}
