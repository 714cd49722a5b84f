//! A rough Java lexer, independent of the one under test.

use std::ops::Range;

use logos::Logos;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Logos)]
#[logos(skip r"[ \t\r\n]+")]
#[logos(skip(r"//[^\n]*", allow_greedy = true))]
#[logos(skip r"/\*([^*]|\*+[^*/])*\*+/")]
pub enum Kind {
    #[regex(r"[a-zA-Z_$\u{4e00}-\u{9fff}][a-zA-Z0-9_$\u{4e00}-\u{9fff}]*")]
    Word,
    #[regex(r"[0-9][0-9a-zA-Z_.]*")]
    #[regex(r#""([^"\\\n]|\\.)*""#)]
    #[regex(r#""""\n([^"\\]|\\(.|\n)|""?[^"])*""""#)]
    #[regex(r"'([^'\\]|\\.)+'")]
    Literal,
    #[regex(r"([-+*/%&|^!=<>]|<<|>>|>>>)=|&&|\|\||\+\+|--|<<|->|::|\.\.\.")]
    Symbol,
}

pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub span: Range<usize>,
}

pub fn tokens(source: &str) -> Vec<Token<'_>> {
    let token = |(kind, span): (Result<Kind, ()>, Range<usize>)| {
        Some(Token { kind: kind.unwrap_or(Kind::Symbol), text: source.get(span.clone())?, span })
    };
    Kind::lexer(source).spanned().filter_map(token).collect()
}
