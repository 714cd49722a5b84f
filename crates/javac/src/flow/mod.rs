//! Flow analysis: what can be reached, what has a value by then, and what can be thrown.

mod assignment;
mod exceptions;
mod exhaustiveness;
mod reachability;

pub(crate) use exceptions::thrown_by;
pub(crate) use exhaustiveness::is_enhanced;
pub(crate) use reachability::{can_all_complete_normally, can_complete_normally};

use crate::context::Context;
use crate::typed::{ClassDeclaration, Node};

/// Analyses a top-level class that has no errors so far, and every class inside it.
pub(crate) fn class<'c>(cx: &Context<'c>, declaration: &'c ClassDeclaration<'c>) {
    Node::Class(declaration).for_each_descendant(&mut |node| {
        reachability::check(cx, declaration.file, node);
        exhaustiveness::check(cx, declaration.file, node);
    });
    assignment::check(cx, declaration);
    exceptions::check(cx, declaration);
}
