//! Code generation: from lowered classes to class files.
//!
//! The instructions, local slots and line numbers are those of `javac -g` of the target JDK, so
//! that a reader can hold them beside a book's.

mod annotation;
mod assignment;
mod bootstrap;
mod call;
mod class;
mod code;
mod concatenation;
mod condition;
mod conversion;
mod descriptor;
mod dynamic;
mod exception;
mod expression;
mod frame;
mod jump;
mod lines;
mod member;
mod method;
mod pattern;
mod statement;
mod switch;
mod variable;

use crate::context::Context;
use crate::lower::lower;
use crate::typed::ClassDeclaration;
use crate::{CompiledClass, Source};
use class::ClassWriter;
use lines::Lines;

/// Takes the top-level classes of a program that has no errors, and reports each limit of the
/// class file format that it exceeds.
pub(crate) fn generate<'c>(
    cx: &Context<'c>,
    classes: &[&'c ClassDeclaration<'c>],
    sources: &[Source],
) -> Vec<CompiledClass> {
    let files: Vec<_> = sources.iter().map(Lines::new).collect();
    let mut compiled = Vec::new();
    for &top in classes {
        let mut nest = lower(cx, top);
        let mut writers = Vec::new();
        let declared = nest.classes.len();
        // Any method may need an accessor in another class, so no class is finished until the end.
        while let Some(class) = nest.classes.get(writers.len()) {
            let mut writer = ClassWriter::new(cx, class.declaration, &files[top.file]);
            writer.add_methods(&mut nest);
            writers.push(writer);
            if writers.len() == declared {
                nest.add_helper();
            }
        }
        compiled.extend(writers.into_iter().filter_map(|writer| writer.finish(&mut nest)));
    }
    compiled
}
