//! Statements.

use super::{ClassDeclaration, Expression, Invocation, Pattern, Slot};
use crate::Span;
use crate::model::{Constant, Field, Local};
use crate::types::Type;

#[derive(Clone, Copy)]
pub struct Statement<'c> {
    pub kind: StatementKind<'c>,
    /// A block's ends with its closing brace. One that the source does not have is empty.
    pub span: Span,
}

/// Names a statement, or a switch expression, that control can jump out of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target(pub u32);

type Body<'c> = &'c Statement<'c>;
type Value<'c> = &'c Expression<'c>;

#[derive(Clone, Copy)]
pub enum StatementKind<'c> {
    Block(&'c [Body<'c>]),
    /// One variable. `int a, b;` is two statements.
    Variable(Local<'c>, Option<Value<'c>>),
    Class(&'c ClassDeclaration<'c>),
    Empty,
    Expression(Value<'c>),
    ConstructorCall(&'c ConstructorCall<'c>),
    /// A whole `else if` chain. The span of each branch starts at its `if`.
    If {
        branches: &'c [Branch<'c>],
        otherwise: Option<Body<'c>>,
    },
    /// `break label` names this target, and `continue label` that of the loop inside.
    Labeled(Target, Body<'c>),
    While {
        target: Target,
        condition: Value<'c>,
        body: Body<'c>,
    },
    Do {
        target: Target,
        body: Body<'c>,
        condition: Value<'c>,
    },
    For(&'c For<'c>),
    EnhancedFor(&'c EnhancedFor<'c>),
    Switch(&'c Switch<'c>),
    Break(Target),
    Continue(Target),
    Yield(Target, Slot<'c>),
    /// The value is converted to the result type of the method or of the lambda's function.
    Return(Option<Slot<'c>>),
    Throw(Value<'c>),
    Assert {
        condition: Value<'c>,
        detail: Option<Value<'c>>,
    },
    Synchronized {
        lock: Value<'c>,
        body: Body<'c>,
    },
    Try(&'c Try<'c>),
}

/// `this(…)` or `super(…)`, written or implied. An enum's name and ordinal are never among the
/// arguments, not even in the call of `Enum`'s own constructor.
pub struct ConstructorCall<'c> {
    pub is_super: bool,
    /// The superclass's enclosing instance, if it has one. One that is not a `This` may be null.
    pub outer: Option<Value<'c>>,
    pub invocation: Invocation<'c>,
}

#[derive(Clone, Copy)]
pub struct Branch<'c> {
    pub condition: Value<'c>,
    pub body: Body<'c>,
    pub span: Span,
}

pub struct For<'c> {
    pub target: Target,
    pub init: &'c [Body<'c>],
    pub condition: Option<Value<'c>>,
    pub update: &'c [Body<'c>],
    pub body: Body<'c>,
}

pub struct EnhancedFor<'c> {
    pub target: Target,
    pub variable: Local<'c>,
    /// An array, or a subtype of `Iterable`.
    pub iterable: Value<'c>,
    /// The type of what it yields, which is then converted to the variable's.
    pub element: Type<'c>,
    pub body: Body<'c>,
}

pub struct Try<'c> {
    pub resources: &'c [Resource<'c>],
    pub body: Body<'c>,
    pub catches: &'c [Catch<'c>],
    pub finally: Option<Body<'c>>,
}

#[derive(Clone, Copy)]
pub struct Resource<'c> {
    /// Absent in `try (existing)`.
    pub variable: Option<Local<'c>>,
    pub value: Value<'c>,
    pub close: Invocation<'c>,
}

#[derive(Clone, Copy)]
pub struct Catch<'c> {
    pub parameter: Local<'c>,
    pub alternatives: &'c [(Type<'c>, Span)],
    pub body: Body<'c>,
}

/// Attribution has checked the type of each label, and nothing about the labels together.
pub struct Switch<'c> {
    pub target: Target,
    pub selector: Value<'c>,
    pub cases: &'c [Case<'c>],
}

#[derive(Clone, Copy)]
pub struct Case<'c> {
    pub labels: &'c [(Label<'c>, Span)],
    pub guard: Option<Value<'c>>,
    /// After an arrow, control does not fall through. The body is then one statement.
    pub is_rule: bool,
    pub body: &'c [Body<'c>],
    /// From `case` or `default` to the colon or arrow.
    pub span: Span,
}

#[derive(Clone, Copy)]
pub enum Label<'c> {
    /// An `Int` or a `String`.
    Constant(Constant<'c>),
    /// The selector may be of a supertype of the enum.
    Enum(Field<'c>),
    Null,
    Pattern(&'c Pattern<'c>),
    Default,
}
