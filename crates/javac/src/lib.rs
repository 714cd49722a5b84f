//! Compiles Java source to class files, in the passes of a textbook compiler.
//!
//! | Pass | From | To |
//! | --- | --- | --- |
//! | `lexer`, `parser` | text | a syntax [`tree`] |
//! | `debris` | text from a web page | its code |
//! | `paste` | a fragment's tree | a class's |
//! | `enter` | declarations and class files | the symbols of `model` |
//! | `attribute`, with `types` and `infer` | bodies | the `typed` tree |
//! | `check`, `flow` | the typed tree | errors |
//! | `lower`, `generate` | the typed tree | class files |
//!
//! Nothing here fails: [`compile`] and [`parse`] return their problems as data.

#![expect(clippy::mutable_key_type, reason = "symbols are hashed by their address")]

mod attribute;
mod check;
mod class_path;
mod compile;
mod context;
mod debris;
mod enter;
mod flow;
mod generate;
mod infer;
mod lexer;
mod lower;
mod model;
mod parser;
mod paste;
mod problem;
mod span;
pub mod tree;
mod typed;
mod types;

use heaplab_heap::message::Message;

pub use class_path::ClassPath;
pub use compile::{Compiled, CompiledClass, Diagnostic, Options, Source, compile, compile_library};
pub use lexer::{Comment, CommentKind};
pub use problem::Problem;
use problem::Problems;
pub use span::Span;
use tree::Tree;

pub const MAX_SOURCE_BYTES: usize = 4 << 20;
/// How deep brackets, blocks and prefix operators may nest. [`tree`] lists what is not nesting.
pub const MAX_NESTING: usize = 200;
/// How deep an expression may be, counting each link of a chain of calls, `=` or `? :`.
pub const MAX_DEPTH: usize = 1_000;
/// No more errors than this are reported.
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
