//! A listing as text, in the layout of the JDK's `javap`.

use heaplab_heap::message::Message;

use crate::{Kind, Listing, Row};

/// Comments start this far to the right of their row's indentation.
const COMMENT_COLUMN: usize = 40;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub code: bool,
    pub lines: bool,
    pub descriptors: bool,
    pub private: bool,
    /// Everything but private members.
    pub verbose: bool,
}

pub struct Line<'a> {
    pub text: String,
    /// Only instructions, constants and declarations have one here.
    pub meaning: Option<&'a Message>,
    /// The column for the meaning to start in.
    pub margin: usize,
}

pub fn lines(listing: &Listing, options: Options) -> Vec<Line<'_>> {
    let mut page = Page { options, lines: Vec::new() };
    if let Some(file) = &listing.source_file {
        page.plain(format!("{}Compiled from \"{file}\"", if options.verbose { "  " } else { "" }));
    }
    let rows = &listing.rows[..];
    let is_member = |row: &Row| matches!(row.kind, Kind::Member { .. });
    let end = rows.iter().position(|row| row.kind == Kind::ClassAttribute).unwrap_or(rows.len());
    let start = rows.iter().position(is_member).unwrap_or(end);
    page.rows(&rows[..start]);
    if options.verbose && start > 0 {
        page.plain("{".into());
    }
    let members = rows[start..end].chunk_by(|_, next| !is_member(next));
    let shown =
        members.filter(|it| options.private || it[0].kind != Kind::Member { is_private: true });
    for (position, member) in shown.enumerate() {
        if position > 0 && (options.verbose || options.code || options.lines) {
            page.plain(String::new());
        }
        page.rows(member);
    }
    if start > 0 {
        page.plain("}".into());
    }
    page.rows(&rows[end..]);
    page.lines
}

struct Page<'a> {
    options: Options,
    lines: Vec<Line<'a>>,
}

impl<'a> Page<'a> {
    fn plain(&mut self, text: String) {
        self.lines.push(Line { text, meaning: None, margin: 0 });
    }

    fn rows(&mut self, rows: &'a [Row]) {
        let Options { code, lines, descriptors, verbose, .. } = self.options;
        let is_constant = |row: &&Row| matches!(row.kind, Kind::Constant(_));
        let index_width = rows.iter().rfind(is_constant).map_or(0, |row| row.label.len());
        for (position, row) in rows.iter().enumerate() {
            let Row { label, name, operands, .. } = row;
            let (is_shown, text) = match row.kind {
                Kind::Class if verbose => (true, name.clone()),
                Kind::Class => (true, format!("{name} {{")),
                Kind::Member { .. } => (true, format!("{name};")),
                Kind::Constant(_) => {
                    (verbose, format!("{label:>index_width$} = {name:<18} {operands}"))
                }
                Kind::Instruction if name.ends_with("switch") => {
                    (code, format!("{label:>4}: {name:<13} {{ // {operands}"))
                }
                Kind::Instruction => (code, format!("{label:>4}: {name:<13} {operands}")),
                Kind::Case => (code, format!("{label:>18}: {operands}")),
                Kind::Code | Kind::Handler => (code, name.clone()),
                Kind::Debug => (lines, name.clone()),
                Kind::Descriptor => (descriptors, name.clone()),
                Kind::Header | Kind::Pool | Kind::Detail | Kind::ClassAttribute => {
                    (verbose, name.clone())
                }
            };
            if !is_shown && !verbose {
                continue;
            }
            self.row(row, text.trim_end());
            if row.kind == Kind::Case && rows.get(position + 1).is_none_or(|it| it.kind != row.kind)
            {
                self.plain(format!("{}      }}", self.indentation(row)));
            }
        }
    }

    fn row(&mut self, row: &'a Row, text: &str) {
        let (indentation, width) = (self.indentation(row), COMMENT_COLUMN - 1);
        let text = match row.comment.as_str() {
            "" => format!("{indentation}{text}"),
            comment => format!("{indentation}{text:<width$} // {}", comment.trim_end()),
        };
        let is_explained = matches!(
            row.kind,
            Kind::Class | Kind::Constant(_) | Kind::Member { .. } | Kind::Instruction
        );
        let margin = indentation.len() + if row.label.is_empty() { 2 } else { 8 };
        self.lines.push(Line { text, margin, meaning: is_explained.then_some(&row.meaning) });
    }

    /// Only the verbose form sets a method's code in from the word `Code`.
    fn indentation(&self, row: &Row) -> String {
        let is_outdented = !self.options.verbose && row.depth > 2;
        "  ".repeat(usize::from(row.depth) - usize::from(is_outdented))
    }
}
