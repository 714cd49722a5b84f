//! Finds the sets of flags in a program's comments.

use heaplab_heap::flags::setting;
use heaplab_javac::{Comment, CommentKind, Parsed, Source, Span};

use super::written;

/// Of a program with more sets than this, the first are kept.
pub const MAX_SETS: usize = 100;
const MAX_FLAGS: usize = 200;
/// No more of a file's comments is searched than this many bytes of lines that may hold a flag.
const MAX_SEARCHED: usize = 64 << 10;

/// Flags that are meant to be used together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FlagSet {
    /// An index into the sources.
    pub file: usize,
    /// Each with its place. Only a header can have none.
    pub flags: Vec<(String, Span)>,
    /// From the first of its own flags to the last. An alternative may share earlier ones.
    pub span: Span,
    /// The name of the method that it stands above, or in.
    pub method: Option<String>,
    /// It is a `// flags:` line among the comments that open the file.
    pub is_header: bool,
}

impl FlagSet {
    /// As `--flags` takes them.
    pub fn text(&self) -> String {
        self.flags.iter().map(|(flag, _)| flag.as_str()).collect::<Vec<_>>().join(" ")
    }

    fn clashes_with(&self, flag: &str) -> bool {
        self.flags.iter().any(|(own, _)| subject(own) == subject(flag))
    }
}

/// In the order in which they are written.
pub fn flag_sets(sources: &[Source]) -> Vec<FlagSet> {
    let sets = sources.iter().enumerate().flat_map(|(file, source)| of_file(file, source.text));
    sets.take(MAX_SETS).collect()
}

/// Splits a command line at the spaces that are outside quotes, and drops the quotes.
pub fn words(line: &str, offset: usize) -> Vec<(String, Span)> {
    let (mut words, mut quote) = (Vec::<(String, Span)>::new(), None);
    for (at, character) in line.char_indices() {
        if character.is_whitespace() && quote.is_none() {
            continue;
        }
        let place = span(offset + at, offset + at + character.len_utf8());
        if words.last().is_none_or(|(_, last)| last.end != place.start) {
            words.push((String::new(), place));
        }
        let Some((word, whole)) = words.last_mut() else { continue };
        whole.end = place.end;
        match character {
            '"' | '\'' if quote.is_none() => quote = Some(character),
            _ if quote == Some(character) => quote = None,
            _ => word.push(character),
        }
    }
    words
}

fn of_file(file: usize, text: &str) -> Vec<FlagSet> {
    let Parsed { tree, comments, .. } = heaplab_javac::parse(text);
    let between = |from: u32, to: u32| text.get(from as usize..to as usize).unwrap_or("…");
    let is_blank = |from, to| between(from, to).trim_start_matches('\u{feff}').trim().is_empty();
    let (mut sets, mut allowance) = (Vec::new(), MAX_SEARCHED);

    // Comments with no code between them stand above the same thing.
    for stack in comments.chunk_by(|one, next| is_blank(one.span.end, next.span.start)) {
        let (start, end) = (stack[0].span.start, stack[stack.len() - 1].span.end);
        let first = sets.len();
        let are_one = |one: &Comment, next: &Comment| {
            [one.kind, next.kind] == [CommentKind::EndOfLine; 2]
                && between(one.span.end, next.span.start).matches('\n').count() <= 1
        };
        for block in stack.chunk_by(are_one) {
            let from = block[0].span.start;
            let comment = between(from, block[block.len() - 1].span.end);
            let may_be_header = is_blank(0, start);
            sets.extend(of_comment(file, comment, from as usize, may_be_header, &mut allowance));
        }
        if sets.len() > first {
            let next_code = (text.len() - text[end as usize..].trim_start().len()) as u32;
            let methods = tree.methods.ids().map(|id| (tree.methods.span(id), id));
            let around =
                methods.filter(|(method, _)| method.start <= next_code && start < method.end);
            let outermost = around.min_by_key(|(method, _)| method.start);
            let name =
                outermost.map(|(_, id)| tree.symbols[tree.methods[id].name.symbol].to_string());
            sets[first..].iter_mut().for_each(|set: &mut FlagSet| set.method = name.clone());
        }
        if sets.len() >= MAX_SETS {
            break;
        }
    }
    sets
}

/// Lines add up to one set, until one of them sets something again.
fn of_comment(
    file: usize,
    comment: &str,
    mut offset: usize,
    may_be_header: bool,
    allowance: &mut usize,
) -> Vec<FlagSet> {
    let mut sets: Vec<FlagSet> = Vec::new();
    for line in comment.split_inclusive(['\n', '\r']) {
        let start = offset;
        offset += line.len();
        if let Some(value) = header(line).filter(|_| may_be_header) {
            let (flags, span) =
                (words(value, offset - value.len()), span(start, start + line.trim_end().len()));
            sets.push(FlagSet { file, flags, span, method: None, is_header: true });
            continue;
        }
        let Some(left) = allowance.checked_sub(line.len()).filter(|_| may_hold_flag(line)) else {
            continue;
        };
        *allowance = left;
        for (nth, run) in written::runs(line).into_iter().enumerate() {
            let place = |(flag, at): written::Found| (flag, span(start + at.start, start + at.end));
            let flags: Vec<_> = run.into_iter().take(MAX_FLAGS).map(place).collect();
            let span = flags[0].1.to(flags[flags.len() - 1].1);
            let mut set = FlagSet { file, flags, span, method: None, is_header: false };
            match sets.last_mut().filter(|last| !last.is_header && last.flags.len() < MAX_FLAGS) {
                Some(last) if nth == 0 && !set.flags.iter().any(|it| last.clashes_with(&it.0)) => {
                    last.span.end = set.span.end;
                    last.flags.append(&mut set.flags);
                    continue;
                }
                // One flag that differs is a variation on the set before it.
                Some(last) if set.flags.len() == 1 && last.clashes_with(&set.flags[0].0) => {
                    let shared = last.flags.iter().filter(|it| !set.clashes_with(&it.0)).cloned();
                    set.flags = shared.chain(set.flags.clone()).collect();
                }
                _ => {}
            }
            sets.push(set);
        }
    }
    sets
}

fn may_hold_flag(line: &str) -> bool {
    ["X", "-x", "-D", "-e", "-da", "-dis", "verbose", "-server", "-client", "-nov", "--add"]
        .iter()
        .any(|part| line.contains(part))
}

/// What follows `// flags:`.
fn header(line: &str) -> Option<&str> {
    let (label, value) = line.trim_start().strip_prefix("//")?.split_once([':', '：'])?;
    let holds_flags = value.trim().is_empty() || value.trim_start().starts_with('-');
    (label.trim().eq_ignore_ascii_case("flags") && holds_flags).then_some(value)
}

/// Two flags with one subject cannot both be meant.
fn subject(flag: &str) -> &str {
    match setting(flag) {
        Some("UseSerialGC" | "UseParallelGC" | "UseConcMarkSweepGC" | "UseG1GC" | "UseZGC") => {
            "collector"
        }
        Some("Xlog" | "D") | None => flag.split('=').next().unwrap_or(flag),
        Some("Xint" | "Xcomp" | "Xmixed") => "mode",
        Some(setting) => setting,
    }
}

fn span(start: usize, end: usize) -> Span {
    Span { start: start as u32, end: end as u32 }
}
