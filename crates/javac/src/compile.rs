//! The passes, in order.

use crate::{ClassPath, Problem};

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

pub fn compile(sources: &[Source], _class_path: &dyn ClassPath, _options: Options) -> Compiled {
    let problems = |(file, source): (usize, &Source)| {
        let problems = crate::parse(source.text).problems;
        problems.into_iter().map(move |problem| Diagnostic { file, problem })
    };
    let errors = sources.iter().enumerate().flat_map(problems).collect();
    Compiled { errors, ..Compiled::default() }
}
