//! Expressions (JLS 15).

use super::{Annotation, Class, Id, Name, Pattern, Statement, Switch, Type, Variable};

#[derive(Debug)]
pub enum Expression {
    Literal(Id<Literal>),
    Name(Name),
    /// With the class that qualifies it, if any.
    This(Option<Id<Expression>>),
    /// With the class or the outer instance that qualifies it, if any.
    Super(Option<Id<Expression>>),
    ClassLiteral(Id<Type>),
    Parenthesized(Id<Expression>),
    /// Also a qualified name, which only resolution can tell apart.
    FieldAccess(Id<Expression>, Name),
    ArrayAccess {
        array: Id<Expression>,
        index: Id<Expression>,
    },
    MethodInvocation(Option<Id<Expression>>, Name, Arguments),
    /// Its target is a `This` or a `Super`.
    ConstructorInvocation(Id<Expression>, Arguments),
    /// The name is absent for `::new`.
    MethodReference {
        target: Id<Expression>,
        types: Vec<Id<Type>>,
        name: Option<Name>,
    },
    /// Before `::`, a type that could not be an expression, such as `int[]`.
    Type(Id<Type>),
    New(New),
    /// `ty` is the whole array's type.
    NewArray {
        ty: Id<Type>,
        lengths: Vec<Id<Expression>>,
        initializer: Option<Id<Expression>>,
    },
    ArrayInitializer(Vec<Id<Expression>>),
    /// As the value of another annotation's element.
    Annotation(Id<Annotation>),
    Prefix(Unary, Id<Expression>),
    Postfix(Unary, Id<Expression>),
    Cast(Id<Type>, Id<Expression>),
    Binary(Binary, Id<Expression>, Id<Expression>),
    InstanceOf(Id<Expression>, Id<Type>),
    Matches(Id<Expression>, Id<Pattern>),
    Conditional {
        condition: Id<Expression>,
        then: Id<Expression>,
        otherwise: Id<Expression>,
    },
    /// The operator is that of a compound assignment.
    Assignment(Option<Binary>, Id<Expression>, Id<Expression>),
    Lambda(Vec<Id<Variable>>, LambdaBody),
    Switch(Switch),
    Error,
}

#[derive(Debug)]
pub struct Arguments {
    pub types: Vec<Id<Type>>,
    pub values: Vec<Id<Expression>>,
}

#[derive(Debug)]
pub struct New {
    pub outer: Option<Id<Expression>>,
    pub ty: Id<Type>,
    pub arguments: Arguments,
    pub body: Option<Id<Class>>,
}

#[derive(Clone, Copy, Debug)]
pub enum LambdaBody {
    Expression(Id<Expression>),
    Block(Id<Statement>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Literal {
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
    Boolean(bool),
    Char(u16),
    /// UTF-16, since a Java string may hold half a surrogate pair.
    String(Vec<u16>),
    Null,
}

spelled! { Unary: Plus "+" Minus "-" Not "!" Complement "~" Increment "++" Decrement "--" }

spelled! { Binary:
    ConditionalOr "||" ConditionalAnd "&&" Or "|" Xor "^" And "&" Equal "==" NotEqual "!="
    Less "<" Greater ">" LessEqual "<=" GreaterEqual ">=" ShiftLeft "<<" ShiftRight ">>"
    UnsignedShiftRight ">>>" Add "+" Subtract "-" Multiply "*" Divide "/" Remainder "%"
}

impl Binary {
    /// The higher binds the tighter.
    pub fn precedence(self) -> u8 {
        match self {
            Self::ConditionalOr => 1,
            Self::ConditionalAnd => 2,
            Self::Or => 3,
            Self::Xor => 4,
            Self::And => 5,
            Self::Equal | Self::NotEqual => 6,
            Self::Less | Self::Greater | Self::LessEqual | Self::GreaterEqual => 7,
            Self::ShiftLeft | Self::ShiftRight | Self::UnsignedShiftRight => 8,
            Self::Add | Self::Subtract => 9,
            Self::Multiply | Self::Divide | Self::Remainder => 10,
        }
    }
}
