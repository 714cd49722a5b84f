//! The passes, in order.

use heaplab_heap::sort::sort_by_key;

use crate::class_path::NoClasses;
use crate::context::{Arenas, Context};
use crate::{ClassPath, MAX_PROBLEMS, Problem, attribute, check, enter, flow, generate, paste};

#[derive(Clone, Copy, Debug)]
pub struct Source<'a> {
    /// Any name. Its last part is recorded in the class files.
    pub name: &'a str,
    pub text: &'a str,
}

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// The JDK that must run the class files. Newer syntax is translated for it.
    pub jdk: u8,
    /// Whether to mend what pasting breaks, with a note: a missing import, or a missing class or
    /// method around the code. Otherwise these are errors, as they are for javac.
    pub is_forgiving: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Compiled {
    /// In source order, each class before those inside it. Empty if there is an error.
    pub classes: Vec<CompiledClass>,
    /// In source order.
    pub errors: Vec<Diagnostic>,
    /// What was mended.
    pub notes: Vec<Diagnostic>,
    /// The oldest JDK that has every library class and member that the errors say is too new.
    pub needs_jdk: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CompiledClass {
    /// In internal form, such as `demo/Outer$1`.
    pub name: String,
    /// An index into the sources.
    pub file: usize,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    /// An index into the sources.
    pub file: usize,
    pub problem: Problem,
}

pub fn compile(sources: &[Source], class_path: &dyn ClassPath, options: Options) -> Compiled {
    run(sources, class_path, options, false)
}

/// Compiles a class library, which needs no other. Only Heaplab's JVM loads it and trusts it, so it
/// has no stack maps, nor the generic types of local variables.
pub fn compile_library(sources: &[Source]) -> Compiled {
    run(sources, &NoClasses, Options { jdk: 8, is_forgiving: false }, true)
}

fn run(
    sources: &[Source],
    class_path: &dyn ClassPath,
    options: Options,
    is_lean: bool,
) -> Compiled {
    let mut compiled = Compiled::default();
    let mut trees = Vec::new();
    for (file, source) in sources.iter().enumerate() {
        trees.extend(
            paste::read(file, source, options, &mut compiled).into_iter().map(|tree| (file, tree)),
        );
    }
    if compiled.errors.iter().all(|it| paste::is_mended(&it.problem)) {
        let arenas = Arenas::default();
        let cx = Context::new(&arenas, class_path, options, is_lean);
        let classes =
            Vec::from_iter(enter::enter(&cx, &trees).into_iter().filter_map(attribute::attribute));
        classes.iter().for_each(|class| check::class(&cx, class));
        if cx.error_count() == 0 {
            classes.iter().for_each(|class| flow::class(&cx, class));
        }
        if cx.error_count() == 0 {
            compiled.classes = generate::generate(&cx, &classes, sources);
        }
        compiled.errors.extend(cx.errors.take());
        compiled.notes.extend(cx.notes.take());
        compiled.needs_jdk = cx.needs_jdk.get();
    }
    if !compiled.errors.is_empty() {
        compiled.classes.clear();
    }
    for list in [&mut compiled.errors, &mut compiled.notes] {
        sort_by_key(list, |it| (it.file as u64) << 32 | u64::from(it.problem.span.start));
        list.truncate(MAX_PROBLEMS);
    }
    compiled
}
