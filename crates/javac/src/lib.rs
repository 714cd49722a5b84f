//! Reads Java source into a syntax tree.
//!
//! [`parse`] never fails: it returns a tree, with placeholders where the text is broken, and the
//! problems as data. It checks the grammar only, so `int x = "one";` passes.

mod class_path;
mod compile;
mod lexer;
mod parser;
mod problem;
mod span;
pub mod tree;

use heaplab_heap::message::Message;

pub use class_path::ClassPath;
pub use compile::{Compiled, CompiledClass, Diagnostic, Options, Source, compile};
pub use lexer::{Comment, CommentKind};
pub use problem::Problem;
use problem::Problems;
pub use span::Span;
use tree::Tree;

pub const MAX_SOURCE_BYTES: usize = 4 << 20;
/// How deep brackets, blocks and prefix operators may nest. [`tree`] lists what is not nesting.
pub const MAX_NESTING: usize = 200;
/// The lexer and the parser each report no more than this.
pub const MAX_PROBLEMS: usize = 100;

#[derive(Debug)]
pub struct Parsed {
    pub tree: Tree,
    pub comments: Vec<Comment>,
    /// In source order.
    pub problems: Vec<Problem>,
}

pub fn parse(source: &str) -> Parsed {
    let mut tree = Tree::default();
    let mut problems = Problems::default();
    let mut comments = Vec::new();
    if source.len() > MAX_SOURCE_BYTES {
        let message = Message::new("syntax.too_large").with("limit", MAX_SOURCE_BYTES >> 20);
        problems.report(Span::default(), message, Message::new("syntax.fix.shorten"));
    } else {
        let tokens = lexer::lex(source, &mut tree, &mut comments, &mut problems);
        problems.append(parser::parse(source, &tokens, &mut tree));
    }
    Parsed { tree, comments, problems: problems.into_sorted() }
}
