//! Checks of declarations.

use crate::context::Context;
use crate::typed::ClassDeclaration;

pub(crate) fn class<'c>(_cx: &Context<'c>, _class: &'c ClassDeclaration<'c>) {}
