//! Blocks, statements and patterns (JLS 14).

use super::{Class, Expression, Id, Name, Type, Variable};
use crate::Span;

#[derive(Debug)]
pub enum Statement {
    Block(Vec<Id<Statement>>),
    Variables(Vec<Id<Variable>>),
    Class(Id<Class>),
    Empty,
    Labeled(Name, Id<Statement>),
    Expression(Id<Expression>),
    If { condition: Id<Expression>, then: Id<Statement>, otherwise: Option<Id<Statement>> },
    Assert { condition: Id<Expression>, detail: Option<Id<Expression>> },
    Switch(Switch),
    While { condition: Id<Expression>, body: Id<Statement> },
    Do { body: Id<Statement>, condition: Id<Expression> },
    For(For),
    EnhancedFor { variable: Id<Variable>, iterable: Id<Expression>, body: Id<Statement> },
    Break(Option<Name>),
    Continue(Option<Name>),
    Yield(Id<Expression>),
    Return(Option<Id<Expression>>),
    Throw(Id<Expression>),
    Synchronized { lock: Id<Expression>, body: Id<Statement> },
    Try(Try),
    Error,
}

#[derive(Debug)]
pub struct For {
    pub init: Vec<Id<Statement>>,
    pub condition: Option<Id<Expression>>,
    pub update: Vec<Id<Statement>>,
    pub body: Id<Statement>,
}

#[derive(Debug)]
pub struct Try {
    pub resources: Vec<Resource>,
    pub body: Id<Statement>,
    pub catches: Vec<Catch>,
    pub finally: Option<Id<Statement>>,
}

#[derive(Debug)]
pub enum Resource {
    Declared(Id<Variable>),
    Existing(Id<Expression>),
}

#[derive(Debug)]
pub struct Catch {
    pub parameter: Id<Variable>,
    pub body: Id<Statement>,
}

#[derive(Debug)]
pub struct Switch {
    pub selector: Id<Expression>,
    pub cases: Vec<Case>,
}

#[derive(Debug)]
pub struct Case {
    pub labels: Vec<CaseLabel>,
    pub guard: Option<Id<Expression>>,
    pub body: CaseBody,
    /// From `case` or `default` to the colon or arrow.
    pub span: Span,
}

#[derive(Debug)]
pub enum CaseLabel {
    Constant(Id<Expression>),
    Pattern(Id<Pattern>),
    Default,
}

#[derive(Debug)]
pub enum CaseBody {
    /// After a colon. Control may fall through.
    Group(Vec<Id<Statement>>),
    /// After an arrow: a block, a `throw` or an expression statement. In a switch expression, a
    /// bare expression is a `yield`.
    Rule(Id<Statement>),
}

#[derive(Debug)]
pub enum Pattern {
    /// A lone `_` is a variable of that name, whose type is inferred.
    Type(Id<Variable>),
    Record(Id<Type>, Vec<Id<Pattern>>),
}
