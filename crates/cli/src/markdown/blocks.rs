//! Picks out the code blocks that become embeds.

use std::borrow::Cow;
use std::iter;

use heaplab_heap::message::Message;
use heaplab_scene::{Problem, Span, lines};
use pulldown_cmark::{CodeBlockKind, Event, Options, Parser, Tag, TagEnd};

use super::{Dialect, after_marker, options};

pub struct Block {
    /// The line of the file on which `text` starts.
    pub line: u32,
    /// The marks of lists and quotes are blanked out, so that columns are the file's.
    pub text: String,
}

pub enum Found {
    Block(Block),
    /// Something that was meant as an embed, and will not work as it is written.
    Mistake(Problem),
}

/// In the order of the file.
pub fn find(markdown: &str, dialect: Dialect) -> Vec<Found> {
    let file: Vec<&str> = lines(markdown).collect();
    let body = front_matter_length(&file);
    let shown = file[body..].iter().map(|&line| match dialect {
        Dialect::Mdx if is_component(line) => Cow::from(" ".repeat(line.chars().count())),
        _ => Cow::from(line),
    });
    let mut finder = Finder { file: &file, dialect, found: Vec::new() };
    finder.search(&shown.collect::<Vec<_>>().join("\n"), body);
    finder.found
}

/// In lines. The parser's own option would also take two rules in mid-post for front matter, and
/// skip the blocks between them.
fn front_matter_length(file: &[&str]) -> usize {
    let Some(rule @ ("---" | "+++")) = file.first().map(|line| line.trim_end()) else { return 0 };
    file[1..].iter().position(|line| line.trim_end() == rule).map_or(0, |end| end + 2)
}

fn is_component(line: &str) -> bool {
    line.trim_start().starts_with('<') && line.trim_end().ends_with('>')
}

/// Renderers allow more after the language, as in `heaplab,ignore` or `heaplab{2}`.
fn names_heaplab(info: &str) -> bool {
    let language = info.trim_start().split([' ', '\t', ',', '{', ':']).next();
    language.is_some_and(|language| language.eq_ignore_ascii_case("heaplab"))
}

/// Rows are lines of the file, counted from 0.
struct Finder<'a> {
    file: &'a [&'a str],
    dialect: Dialect,
    found: Vec<Found>,
}

impl Finder<'_> {
    /// Each line of `markdown` is the end of a line of the file, from `first_row` on.
    fn search(&mut self, markdown: &str, first_row: usize) {
        let breaks: Vec<usize> = markdown.match_indices('\n').map(|(at, _)| at).collect();
        let mut events = Parser::new_ext(markdown, Options::ENABLE_FOOTNOTES).into_offset_iter();
        while let Some((event, range)) = events.next() {
            let Event::Start(tag @ (Tag::CodeBlock(_) | Tag::HtmlBlock)) = event else { continue };
            let row = first_row + breaks.partition_point(|&at| at < range.start);
            let mut content = String::new();
            for (event, _) in events.by_ref() {
                match event {
                    Event::Text(text) | Event::Html(text) => content += &text,
                    Event::End(TagEnd::CodeBlock | TagEnd::HtmlBlock) => break,
                    _ => {}
                }
            }
            match tag {
                Tag::CodeBlock(CodeBlockKind::Fenced(info)) => self.fence(&info, &content, row),
                Tag::CodeBlock(_) if self.dialect == Dialect::Mdx => {
                    let flush: Vec<_> = content.lines().map(str::trim_start).collect();
                    self.search(&flush.join("\n"), row);
                }
                Tag::CodeBlock(_) => self.code(&content, row, false),
                _ => self.html(&content, row),
            }
        }
    }

    fn fence(&mut self, info: &str, content: &str, row: usize) {
        let is_scene = names_heaplab(info);
        // Renderers drop all but the language, so the loader would never see the option.
        if is_scene && let Some(option) = info.split([' ', ',']).find(|it| options::is_known(it)) {
            let hint = Message::new("cli.option_in_comment").with("word", option);
            self.mistake(row, Message::new("cli.option_on_fence"), Some(hint));
        }
        self.code(content, row + 1, is_scene);
    }

    fn code(&mut self, content: &str, row: usize, is_scene: bool) {
        let first = content.lines().next().unwrap_or_default();
        if after_marker(first, "//").is_some() {
            self.mistake(row, Message::new("cli.java"), None);
        } else if is_scene || after_marker(first, "#").is_some() {
            let rows = iter::zip(content.lines(), self.file.iter().skip(row));
            let text = rows.map(|(code, line)| blank_margin(line, code) + "\n").collect();
            self.found.push(Found::Block(Block { line: row as u32 + 1, text }));
        }
    }

    /// A fence right below a tag such as `<details>` is no fence, though it looks like one.
    fn html(&mut self, content: &str, row: usize) {
        if ["<!--", "<pre", "<script", "<textarea"]
            .iter()
            .any(|it| content.trim_start().starts_with(it))
        {
            return;
        }
        let is_fence = |line: &str| ["```", "~~~"].iter().any(|fence| line.starts_with(fence));
        let lines: Vec<&str> = content.lines().map(str::trim_start).collect();
        for (index, line) in lines.iter().enumerate().filter(|(_, line)| is_fence(line)) {
            let is_marked = lines.get(index + 1).and_then(|next| after_marker(next, "#")).is_some();
            if is_marked || names_heaplab(line.trim_start_matches(['`', '~'])) {
                let hint = Message::new("cli.blank_line");
                self.mistake(row + index, Message::new("cli.fence_in_html"), Some(hint));
            }
        }
    }

    /// Blames a whole row, but for the marks of lists and quotes.
    fn mistake(&mut self, row: usize, message: Message, suggestion: Option<Message>) {
        let line = self.file[row];
        let margin = line.chars().take_while(|c| !"`~/".contains(*c)).count();
        let length = line.trim_end().chars().count().saturating_sub(margin);
        let span = Span { line: row as u32 + 1, column: margin as u32 + 1, length: length as u32 };
        self.found.push(Found::Mistake(Problem { span, message, suggestion }));
    }
}

/// `line`, with spaces for all that stands before its `code`.
fn blank_margin(line: &str, code: &str) -> String {
    // The parser may have turned part of a tab into spaces. A line that it saw as blank may be one
    // that looked like a component.
    let code = if code.trim().is_empty() && is_component(line) { line } else { code.trim_start() };
    " ".repeat(line.chars().count().saturating_sub(code.chars().count())) + code
}
