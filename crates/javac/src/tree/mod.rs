//! The syntax tree. Each sort of node has its own [`Arena`], which also holds the spans.
//!
//! Nesting is bounded by [`crate::MAX_NESTING`], so a pass may recurse, except along these chains,
//! which are as long as the source and need a loop:
//! - the left operand of a binary operator, of `instanceof` or of a postfix operator;
//! - the target of a field access, call, array access, method reference or `new`;
//! - the last operand of an assignment or of `? :`;
//! - the `else` of an `if`.

/// Declares an enum whose variants each have one spelling.
macro_rules! spelled {
    ($name:ident: $($variant:ident $text:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $name {
            $($variant,)*
        }

        impl $name {
            pub fn text(self) -> &'static str {
                match self {
                    $(Self::$variant => $text,)*
                }
            }

            pub fn from_text(text: &str) -> Option<Self> {
                match text {
                    $($text => Some(Self::$variant),)*
                    _ => None,
                }
            }
        }
    };
}

mod arena;
mod declaration;
mod expression;
mod print;
mod statement;
mod symbol;
mod types;

use crate::Span;
pub use arena::{Arena, Id};
pub use declaration::*;
pub use expression::*;
pub use statement::*;
pub use symbol::{Name, Symbol, Symbols};
pub use types::*;

/// One compilation unit. It displays as one line of S-expressions.
#[derive(Debug, Default)]
pub struct Tree {
    pub package: Option<Package>,
    pub imports: Vec<Import>,
    /// Whether it has an `import module` of the JDK, which is taken to import the whole library.
    pub imports_library: bool,
    pub items: Vec<Item>,
    pub form: Form,
    /// The class that has been put around the items, if they had none.
    pub wrapper: Option<Id<Class>>,
    pub symbols: Symbols,
    pub classes: Arena<Class>,
    pub methods: Arena<Method>,
    pub variables: Arena<Variable>,
    pub statements: Arena<Statement>,
    pub expressions: Arena<Expression>,
    pub patterns: Arena<Pattern>,
    pub types: Arena<Type>,
    pub annotations: Arena<Annotation>,
    pub literals: Arena<Literal>,
}

#[derive(Debug)]
pub struct Package {
    pub annotations: Vec<Id<Annotation>>,
    pub name: Vec<Name>,
}

#[derive(Debug)]
pub struct Import {
    pub is_static: bool,
    pub name: Vec<Name>,
    pub is_on_demand: bool,
    pub span: Span,
}

/// What stands at the top level. A variable there is a field, unless `var` declares it.
#[derive(Debug)]
pub enum Item {
    Member(Member),
    Statement(Id<Statement>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    /// Only classes and interfaces.
    #[default]
    Ordinary,
    /// Members with a `main` among them, which declare a class implicitly (JLS 7.3).
    Compact,
    /// Not Java until a class is wrapped around it.
    BareMembers,
    /// Not Java until a class and a method are wrapped around it. It may have members too.
    BareStatements,
}

impl Form {
    pub fn needs_wrapper(self) -> bool {
        matches!(self, Form::BareMembers | Form::BareStatements)
    }
}
