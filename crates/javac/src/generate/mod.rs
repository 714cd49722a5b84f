//! Code generation.

use crate::context::Context;
use crate::typed::ClassDeclaration;
use crate::{CompiledClass, Source};

pub(crate) fn generate<'c>(
    _cx: &Context<'c>,
    _classes: &[&'c ClassDeclaration<'c>],
    _sources: &[Source],
) -> Vec<CompiledClass> {
    Vec::new()
}
