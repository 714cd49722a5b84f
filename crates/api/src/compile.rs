//! Compiles Java for the right JDK, and says where its errors and notes are.

use heaplab_heap::jdk::Jdk;
use heaplab_heap::message::Message;
use heaplab_javac::{
    ClassPath, CompiledClass, Diagnostic, MAX_SOURCE_BYTES, Problem, Source, Span,
};
use heaplab_scene::lines;

use crate::console::Console;
use crate::diagnostics::{Diagnostics, suggest};
use crate::status::Status;
use crate::text::Text;

/// The compiler recurses as deep as a source may nest, so whoever calls it needs this much stack.
pub const STACK_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// With none, a leading `// jdk: N` decides, or else it is the oldest that has all that the
    /// program uses.
    pub jdk: Option<Jdk>,
    pub is_forgiving: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Build {
    pub jdk: Jdk,
    /// Empty if there is an error.
    pub classes: Vec<CompiledClass>,
    pub errors: Vec<Diagnostic>,
    pub notes: Vec<Diagnostic>,
}

pub fn compile(
    sources: &[Source],
    class_path: &dyn ClassPath,
    options: Options,
) -> Result<Build, Message> {
    check_size(sources.iter().map(|source| source.text.len()).sum())?;
    let mut notes = Vec::new();
    let named = options.jdk.or_else(|| jdk_of_comments(sources, &mut notes));
    let attempt = |jdk: Jdk| {
        let options = heaplab_javac::Options { jdk: jdk as u8, is_forgiving: options.is_forgiving };
        heaplab_javac::compile(sources, class_path, options)
    };
    let mut jdk = named.unwrap_or_default();
    let (mut compiled, mut reason) = (attempt(jdk), None);
    // What a newer class offers can be seen only once that class is found, so this may repeat.
    while let Some(needed) = compiled.needs_jdk.filter(|_| named.is_none())
        && let Some(newer) = Jdk::ALL.into_iter().find(|&it| it > jdk && it as u8 >= needed)
    {
        let older = std::mem::replace(&mut compiled, attempt(newer));
        reason = older.errors.into_iter().find(|error| !compiled.errors.contains(error)).or(reason);
        jdk = newer;
    }
    notes.extend(reason.map(|Diagnostic { file, problem }| {
        let [message, fix] =
            ["cli.newer_jdk", "cli.name_jdk"].map(|key| Message::new(key).with("jdk", jdk));
        Diagnostic { file, problem: Problem { message, fix, ..problem } }
    }));
    notes.extend(compiled.notes);
    Ok(Build { jdk, classes: compiled.classes, errors: compiled.errors, notes })
}

/// Takes the bytes of all the sources together.
pub fn check_size(bytes: usize) -> Result<(), Message> {
    if bytes > MAX_SOURCE_BYTES {
        return Err(Message::new("cli.sources_too_large").with("limit", MAX_SOURCE_BYTES >> 20));
    }
    Ok(())
}

pub fn parse_jdk(number: &str) -> Option<Jdk> {
    Jdk::from_number(if number == "1.8" { 8 } else { number.parse().ok()? })
}

/// The newest that any file asks for.
fn jdk_of_comments(sources: &[Source], notes: &mut Vec<Diagnostic>) -> Option<Jdk> {
    let asked = sources.iter().enumerate().filter_map(|(file, source)| {
        let word = jdk_comment(source.text)?;
        if parse_jdk(word).is_none() {
            let start = (word.as_ptr().addr() - source.text.as_ptr().addr()) as u32;
            let span = Span { start, end: start + word.len() as u32 };
            let message = Message::new("cli.odd_jdk").with("word", word);
            let fix = suggest("", &["8", "17", "21", "25"]);
            notes.push(Diagnostic { file, problem: Problem { span, message, fix } });
        }
        parse_jdk(word)
    });
    asked.max()
}

/// The word after `jdk:` in the `//` comments that open the text.
fn jdk_comment(text: &str) -> Option<&str> {
    let filled = lines(text).map(str::trim).filter(|line| !line.is_empty());
    filled.map_while(|line| line.strip_prefix("//")).find_map(|comment| {
        let (label, value) = comment.split_once([':', '：'])?;
        value.split_whitespace().next().filter(|_| label.trim().eq_ignore_ascii_case("jdk"))
    })
}

/// A span as a line and a column, which counts characters.
pub fn place(text: &str, span: Span) -> heaplab_scene::Span {
    let start = text.floor_char_boundary(span.start as usize);
    let (before, after) = text.split_at(start);
    let line_start = before.rsplit(['\n', '\r']).next().unwrap_or_default();
    let breaks = before.matches(['\n', '\r']).count() - before.matches("\r\n").count();
    let within = after.char_indices().take_while(|&(offset, character)| {
        start + offset < span.end as usize && !matches!(character, '\n' | '\r')
    });
    heaplab_scene::Span {
        line: breaks as u32 + 1,
        column: line_start.trim_start_matches('\u{feff}').chars().count() as u32 + 1,
        length: within.count() as u32,
    }
}

impl Build {
    /// Shows the notes and then the errors on stderr.
    pub fn report(&self, sources: &[Source], console: &mut Console) -> Status {
        for (heading, all) in [("cli.note", &self.notes), ("cli.mistake", &self.errors)] {
            for of_file in all.chunk_by(|one, other| one.file == other.file) {
                let Source { name, text } = sources[of_file[0].file];
                let diagnostics = Diagnostics::new(Text::new(name, text));
                for Diagnostic { problem, .. } in of_file {
                    let Problem { span, message, fix } = problem.clone();
                    let (span, suggestion) = (place(text, span), Some(fix));
                    diagnostics.show(
                        heading,
                        &heaplab_scene::Problem { span, message, suggestion },
                        console,
                    );
                }
            }
        }
        // At a limit of Heaplab's own, the program may well be right.
        let status = |error: &Diagnostic| match error.problem.message.key {
            "syntax.too_deep"
            | "syntax.too_large"
            | "compile.too_complex"
            | "compile.too_many_ancestors"
            | "compile.too_many_copies"
            | "compile.flow_switch_too_hard" => Status::Error,
            _ => Status::Failure,
        };
        self.errors.iter().map(status).max().unwrap_or(Status::Success)
    }
}
