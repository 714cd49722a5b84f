//! Tokens to a tree, by recursive descent.
//!
//! The parser never backtracks: [`lookahead`] decides each ambiguity beforehand. No rule fails,
//! either. It reports what is missing and returns a placeholder, and every loop consumes a token
//! or ends.

mod class;
mod cursor;
mod expression;
mod lookahead;
mod member;
mod modifiers;
mod primary;
mod recovery;
mod statement;
mod switch;
mod types;
mod unit;
mod variable;

use crate::lexer::Token;
use crate::problem::Problems;
use crate::tree::Tree;

struct Parser<'a> {
    source: &'a str,
    tokens: &'a [Token],
    /// For each opening bracket, the index of the token that closes it.
    closers: Vec<Option<u32>>,
    position: usize,
    depth: usize,
    /// Until this position, a further complaint would only echo the last one.
    quiet_until: usize,
    /// The depth of the `case` label being read. An arrow at that depth is no lambda's.
    label_depth: Option<usize>,
    tree: &'a mut Tree,
    problems: Problems,
}

pub(crate) fn parse(source: &str, tokens: &[Token], tree: &mut Tree) -> Problems {
    let mut parser = Parser {
        source,
        tokens,
        closers: lookahead::closers(tokens),
        position: 0,
        depth: 0,
        quiet_until: 0,
        label_depth: None,
        tree,
        problems: Problems::default(),
    };
    parser.compilation_unit();
    parser.problems
}
