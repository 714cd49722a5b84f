//! Flow analysis.

use crate::context::Context;
use crate::typed::{ClassDeclaration, Statement, StatementKind};
use crate::types::Type;

pub(crate) fn class<'c>(_cx: &Context<'c>, _class: &'c ClassDeclaration<'c>) {}

pub(crate) fn can_complete_normally<'c>(cx: &Context<'c>, statement: &'c Statement<'c>) -> bool {
    use StatementKind::*;
    match statement.kind {
        Block(all) => all.last().is_none_or(|last| can_complete_normally(cx, last)),
        Return(_) | Throw(_) | Break(_) | Continue(_) | Yield(..) => false,
        _ => true,
    }
}

pub(crate) fn thrown_by<'c>(_cx: &Context<'c>, _body: &'c Statement<'c>) -> Vec<Type<'c>> {
    Vec::new()
}
