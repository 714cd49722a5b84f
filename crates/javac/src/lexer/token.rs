//! The tokens of JLS 3.5.

use logos::Logos;

use crate::Span;
use crate::tree::{Id, Literal, Symbol};

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub value: Value,
    pub span: Span,
    /// Recovery trusts the reader's line breaks.
    pub starts_line: bool,
    /// The lexer has reported this token, so the parser need not.
    pub is_faulty: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Value {
    None,
    Symbol(Symbol),
    Literal(Id<Literal>),
    /// 2147483648 or 9223372036854775808L, which may only follow a unary minus.
    Magnitude(Id<Literal>),
}

macro_rules! kinds {
    ($($name:ident $text:tt)*) => {
        /// `>` is always a token alone, since it may close type arguments. The parser joins it.
        #[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Kind {
            $(#[token($text)] $name,)*
            #[regex("[A-Za-z_$][A-Za-z0-9_$]*")]
            Identifier,
            // Looser than the grammar, so that a malformed number is one token with one error.
            #[regex(r"([0-9][0-9_]*(\.[0-9_]*)?|\.[0-9][0-9_]*)([eE][+-]?[0-9_]*)?[fFdDlL]?")]
            #[regex(r"0[xX][0-9a-fA-F_]*(\.[0-9a-fA-F_]*)?([pP][+-]?[0-9_]*[fFdD]?)?[lL]?")]
            #[regex("0[bB][0-9_]*[lL]?")]
            Literal,
            End,
        }

        impl Kind {
            /// The spelling, or nothing for a kind that has many.
            pub fn text(self) -> &'static str {
                match self {
                    $(Kind::$name => $text,)*
                    Kind::Identifier | Kind::Literal | Kind::End => "",
                }
            }
        }
    };
}

kinds! {
    Abstract "abstract" Assert "assert" Boolean "boolean" Break "break" Byte "byte" Case "case"
    Catch "catch" Char "char" Class "class" Const "const" Continue "continue" Default "default"
    Do "do" Double "double" Else "else" Enum "enum" Extends "extends" Final "final"
    Finally "finally" Float "float" For "for" Goto "goto" If "if" Implements "implements"
    Import "import" Instanceof "instanceof" Int "int" Interface "interface" Long "long"
    Native "native" New "new" Package "package" Private "private" Protected "protected"
    Public "public" Return "return" Short "short" Static "static" Strictfp "strictfp"
    Super "super" Switch "switch" Synchronized "synchronized" This "this" Throw "throw"
    Throws "throws" Transient "transient" Try "try" Void "void" Volatile "volatile" While "while"
    True "true" False "false" Null "null"

    OpenParen "(" CloseParen ")" OpenBrace "{" CloseBrace "}" OpenBracket "[" CloseBracket "]"
    Semicolon ";" Comma "," Dot "." Ellipsis "..." At "@" ColonColon "::"

    Assign "=" Greater ">" Less "<" Bang "!" Tilde "~" Question "?" Colon ":" Arrow "->"
    Equal "==" LessEqual "<=" NotEqual "!=" AndAnd "&&" OrOr "||" PlusPlus "++" MinusMinus "--"
    Plus "+" Minus "-" Star "*" Slash "/" And "&" Or "|" Caret "^" Percent "%" ShiftLeft "<<"
    PlusAssign "+=" MinusAssign "-=" StarAssign "*=" SlashAssign "/=" AndAssign "&=" OrAssign "|="
    CaretAssign "^=" PercentAssign "%=" ShiftLeftAssign "<<="

    LineComment "//" BlockComment "/*" Apostrophe "'" Quote "\"" TripleQuote "\"\"\""
}

impl Kind {
    pub fn is_reserved_word(self) -> bool {
        self.text().starts_with(|first: char| first.is_ascii_lowercase())
    }
}
