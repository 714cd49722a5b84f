//! The scene blocks of a Markdown file, found as the loader finds them in the page made from it.

mod blocks;
pub mod options;

use std::path::Path;

pub use blocks::{Block, Found, find};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialect {
    CommonMark,
    /// Has components in place of HTML blocks, and no indented code.
    Mdx,
}

impl Dialect {
    pub fn of(path: &Path) -> Option<Dialect> {
        match path.extension()?.to_ascii_lowercase().to_str()? {
            "md" | "markdown" => Some(Dialect::CommonMark),
            "mdx" => Some(Dialect::Mdx),
            _ => None,
        }
    }
}

/// What follows `heaplab`, if the line is a comment that starts with that word.
fn after_marker<'a>(line: &'a str, comment: &str) -> Option<&'a str> {
    let rest = line.trim_start().strip_prefix(comment)?.trim_start().strip_prefix("heaplab")?;
    rest.chars().next().is_none_or(char::is_whitespace).then_some(rest)
}
