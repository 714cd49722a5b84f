//! Colours for Java until the editor comes. It never fails, since the text is often broken.

use std::ops::Range;

use logos::Logos;

const KEYWORDS: &str = "abstract assert boolean break byte case catch char class continue default \
    do double else enum extends false final finally float for if implements import instanceof int \
    interface long native new null package private protected public return short static strictfp \
    super switch synchronized this throw throws transient true try var void volatile while";

#[derive(Logos)]
enum Token {
    #[regex(r"//[^\n]*", allow_greedy = true)]
    #[regex(r"/\*([^*]|\*+[^*/])*(\*+/)?")]
    Comment,
    #[regex(r#""([^"\\\n]|\\.)*"?"#)]
    #[regex(r#"'([^'\\\n]|\\.)*'?"#)]
    #[regex(r#""""([^"\\]|\\(.|\n)|""?[^"])*(""")?"#)]
    Text,
    #[regex(r"[0-9][0-9A-Za-z_.]*")]
    Number,
    #[regex(r"[A-Za-z_$][A-Za-z0-9_$]*")]
    Word,
}

/// The stretches that have a colour, in order, each with its CSS class.
pub fn highlight(text: &str) -> impl Iterator<Item = (Range<usize>, &'static str)> {
    Token::lexer(text).spanned().filter_map(|(token, range)| {
        let class = match token.ok()? {
            Token::Comment => "comment",
            Token::Text => "string",
            Token::Number => "number",
            Token::Word => {
                KEYWORDS.split(' ').any(|it| *it == text[range.clone()]).then_some("keyword")?
            }
        };
        Some((range, class))
    })
}
