//! Java as people paste it: with bits of the web page, with several files in one, or with no class.
//!
//! Nothing here moves any text. What is taken out becomes spaces, so every span stays true.

mod debris;
mod files;
mod wrap;

use std::ops::Range;

use crate::problem::{Complaint, complaint};
use crate::tree::{Form, Modifier, Tree};
use crate::{Compiled, Diagnostic, Options, Parsed, Problem, Source, Span, parse};

/// Parses a source into one tree, or into one for each file that it holds. What has to be mended is
/// a note if that is allowed, and otherwise an error.
pub fn read(file: usize, source: &Source, options: Options, compiled: &mut Compiled) -> Vec<Tree> {
    let mut mends = Vec::new();
    let mut parts = vec![parse(source.text)];
    // Source that is sound is never touched, whatever its strings and comments look like.
    if !parts[0].problems.is_empty() && source.text.len() <= crate::MAX_SOURCE_BYTES {
        if let Some((range, entity)) = debris::html_entity(source.text, &parts[0].problems) {
            let problem =
                complaint!("html_entity", name = entity.0, text = entity.1).at(span(range));
            compiled.errors.push(Diagnostic { file, problem });
            return Vec::new();
        }
        mend(source.text, &mut parts, &mut mends);
    }
    let mut trees = Vec::new();
    for Parsed { mut tree, problems, .. } in parts {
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
            let (name, span) = wrap::wrap(&mut tree, source.name, options.is_forgiving);
            mends.extend(wrapping(tree.form, &name, options).map(|it| (span, it)));
        }
        compiled.errors.extend(problems.into_iter().map(|problem| Diagnostic { file, problem }));
        trees.push(tree);
    }
    let list = if options.is_forgiving { &mut compiled.notes } else { &mut compiled.errors };
    list.extend(mends.into_iter().map(|(span, it)| Diagnostic { file, problem: it.at(span) }));
    trees
}

/// Keeps each mend that leaves fewer problems.
fn mend(text: &str, parts: &mut Vec<Parsed>, mends: &mut Vec<(Span, Complaint)>) {
    let count = |parts: &[Parsed]| parts.iter().map(|it| it.problems.len()).sum::<usize>();
    let is_better = |new: &[Parsed], old: &[Parsed]| {
        count(new) < count(old) || count(old) >= crate::MAX_PROBLEMS
    };
    let (debris, mut text) = (debris::find(text), text.to_string());
    if let Some(first) = debris.first() {
        let cleaned = blank(&text, &debris);
        let parsed = vec![parse(&cleaned)];
        if is_better(&parsed, parts) {
            (*parts, text) = (parsed, cleaned);
            mends.push((span(first.clone()), complaint!("page_debris")));
        }
    }
    let files = files::split(&text);
    if let Some(second) = files.get(1) {
        let parsed = Vec::from_iter(
            files
                .iter()
                .map(|it| parse(&blank(&text[..it.end], std::slice::from_ref(&(0..it.start))))),
        );
        if is_better(&parsed, parts) {
            *parts = parsed;
            mends.push((
                span(second.start..second.start),
                complaint!("several_files", count = files.len()),
            ));
        }
    }
}

/// Whether the tree is just as it will be once the reader has mended this, so that the passes after
/// the parser can say what else is wrong.
pub fn is_mended(problem: &Problem) -> bool {
    problem.message.key == "syntax.full_width"
}

/// A compact source file is Java as it stands.
fn wrapping(form: Form, name: &str, options: Options) -> Option<Complaint> {
    Some(match form {
        Form::Compact => return None,
        _ if !options.is_forgiving => complaint!("outside_class"),
        Form::BareStatements => complaint!("wrapped_statements", name = name),
        _ => complaint!("wrapped_members", name = name),
    })
}

/// The ranges are in order, and do not overlap.
fn blank(text: &str, ranges: &[Range<usize>]) -> String {
    let mut blanked = String::with_capacity(text.len());
    for range in ranges {
        blanked += &text[blanked.len()..range.start];
        blanked.extend(
            text[range.clone()]
                .bytes()
                .map(|it| if matches!(it, b'\n' | b'\r') { char::from(it) } else { ' ' }),
        );
    }
    let done = blanked.len();
    blanked + &text[done..]
}

fn span(range: Range<usize>) -> Span {
    Span { start: range.start as u32, end: range.end as u32 }
}

/// Each line that is not blank, without the space around it, and where that starts.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let trimmed = text.split(['\n', '\r']).map(|line| line.trim_start_matches('\u{feff}').trim());
    trimmed
        .filter(|line| !line.is_empty())
        .map(|line| (line.as_ptr().addr() - text.as_ptr().addr(), line))
}
