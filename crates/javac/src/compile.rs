//! The passes, in order.

use heaplab_heap::sort::sort_by_key;

use crate::class_path::NoClasses;
use crate::context::{Arenas, Context};
use crate::problem::complaint;
use crate::tree::{Form, Modifier, Tree};
use crate::{
    ClassPath, MAX_PROBLEMS, Parsed, Problem, attribute, check, debris, enter, flow, generate,
    paste,
};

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
    let trees: Vec<_> =
        sources.iter().enumerate().map(|it| read(it, options, &mut compiled)).collect();
    if compiled.errors.iter().all(|it| is_mended(&it.problem)) {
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

/// Parses a file, and gives a class to what has none.
fn read((file, source): (usize, &Source), options: Options, compiled: &mut Compiled) -> Tree {
    let Parsed { mut tree, problems, .. } = parse_pasted(file, source.text, options, compiled);
    // A `static main` without its class is far more often a fragment than a compact source file.
    let is_static_main = |id| {
        let method = &tree.methods[id];
        &tree.symbols[method.name.symbol] == "main" && method.modifiers.has(Modifier::Static)
    };
    if tree.form == Form::Compact
        && options.is_forgiving
        && options.jdk < 25
        && tree.methods.ids().any(is_static_main)
    {
        tree.form = Form::BareMembers;
    }
    if problems.iter().all(is_mended) && tree.form != Form::Ordinary {
        let (name, span) = paste::wrap(&mut tree, source.name, options.is_forgiving);
        let complaint = match tree.form {
            Form::Compact => None,
            _ if !options.is_forgiving => Some(complaint!("outside_class")),
            Form::BareMembers => Some(complaint!("wrapped_members", name = name)),
            _ => Some(complaint!("wrapped_statements", name = name)),
        };
        let list = if options.is_forgiving { &mut compiled.notes } else { &mut compiled.errors };
        list.extend(complaint.map(|it| Diagnostic { file, problem: it.at(span) }));
    }
    compiled.errors.extend(problems.into_iter().map(|problem| Diagnostic { file, problem }));
    tree
}

/// Parses a text, or else what is left of it without what a web page added.
fn parse_pasted(file: usize, text: &str, options: Options, compiled: &mut Compiled) -> Parsed {
    let mut parsed = crate::parse(text);
    if parsed.problems.is_empty() {
        return parsed;
    }
    let if_better = |(text, span): (String, _)| {
        Some((crate::parse(&text), span)).filter(|it| it.0.problems.len() < parsed.problems.len())
    };
    if let Some((clean, span)) = debris::blank(text).and_then(if_better) {
        let (list, complaint) = match options.is_forgiving {
            true => (&mut compiled.notes, complaint!("debris_skipped" | "debris")),
            false => (&mut compiled.errors, complaint!("debris")),
        };
        list.push(Diagnostic { file, problem: complaint.at(span) });
        return clean;
    }
    // These are not mended, since a string may well mean them.
    if let Some((_, span)) = debris::unescape(text).and_then(if_better) {
        parsed.problems = vec![complaint!("entity").at(span)];
    }
    parsed
}

/// Whether the tree is just as it will be once the reader has mended this, so that the passes after
/// the parser can say what else is wrong.
fn is_mended(problem: &Problem) -> bool {
    problem.message.key == "syntax.full_width"
}
