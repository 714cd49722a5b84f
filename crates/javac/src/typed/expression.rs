//! Expressions and patterns.

use std::cell::OnceCell;

use super::{ClassDeclaration, Statement, Switch};
use crate::Span;
use crate::model::{Class, Constant, Field, Local, Method, Signature};
use crate::tree::{Binary, Primitive, Unary};
use crate::types::Type;

#[derive(Clone, Copy)]
pub struct Expression<'c> {
    pub kind: ExpressionKind<'c>,
    /// After capture conversion, except where it is a variable that is being assigned.
    pub ty: Type<'c>,
    pub span: Span,
}

type Operand<'c> = &'c Expression<'c>;

#[derive(Clone, Copy)]
pub enum ExpressionKind<'c> {
    Constant(Constant<'c>),
    Null,
    /// It may belong to a method that encloses the current lambda or class.
    Local(Local<'c>),
    /// The instance of this class, which is the current one or lexically encloses it.
    This(Class<'c>),
    Field(&'c FieldAccess<'c>),
    ArrayLength(Operand<'c>),
    ArrayElement {
        array: Operand<'c>,
        index: Operand<'c>,
    },
    ClassLiteral(&'c Type<'c>),
    Call(&'c Call<'c>),
    New(&'c New<'c>),
    /// With the lengths that are given, from the outermost dimension in.
    NewArray(&'c [Operand<'c>]),
    /// With or without `new`. Each element is converted to the component type.
    ArrayInitializer(&'c [Operand<'c>]),
    /// `+`, `-`, `~` or `!`. The operand is converted to the expression's type.
    Unary(Unary, Operand<'c>),
    /// `++` or `--`, where `amount` is 1 or -1.
    Increment {
        variable: Operand<'c>,
        amount: i8,
        is_prefix: bool,
    },
    /// `first op a op b …`, from left to right, with arithmetic, bitwise and shift operators. Each
    /// operand is converted to the expression's type, but a shift's distance to `int`.
    Arithmetic {
        first: Operand<'c>,
        steps: &'c [(Binary, Operand<'c>)],
    },
    /// Both operands are converted to the primitive type `as_type`, or else are references.
    Comparison {
        operator: Binary,
        as_type: Option<Primitive>,
        left: Operand<'c>,
        right: Operand<'c>,
    },
    /// Two or more operands joined by `&&`.
    And(&'c [Operand<'c>]),
    /// Two or more operands joined by `||`.
    Or(&'c [Operand<'c>]),
    /// Two or more operands joined by the `+` of strings.
    Concatenation(&'c [Operand<'c>]),
    /// The variable is a `Local`, a `Field` or an `ArrayElement`.
    Assignment {
        variable: Operand<'c>,
        value: Operand<'c>,
    },
    /// The operation is done in the primitive type `as_type`, or else is the `+` of strings.
    CompoundAssignment {
        operator: Binary,
        as_type: Option<Primitive>,
        variable: Operand<'c>,
        value: Operand<'c>,
    },
    /// Each branch is converted to the expression's type.
    Conditional {
        condition: Operand<'c>,
        then: Operand<'c>,
        otherwise: Operand<'c>,
    },
    /// To the expression's type.
    Cast(Operand<'c>),
    InstanceOf(Operand<'c>, &'c Type<'c>),
    Matches(Operand<'c>, &'c Pattern<'c>),
    /// Each `Yield` is converted to the expression's type.
    Switch(&'c Switch<'c>),
    Lambda(&'c Lambda<'c>),
    MethodReference(&'c MethodReference<'c>),
    /// It has been reported.
    Error,
}

impl<'c> Expression<'c> {
    pub fn constant(&self) -> Option<Constant<'c>> {
        match self.kind {
            ExpressionKind::Constant(constant) => Some(constant),
            _ => None,
        }
    }
}

/// The result of a lambda or of a switch expression, which is typed only once its target is known.
/// Attribution may analyse a body whose slots are still empty. All are full by the time it ends.
pub type Slot<'c> = &'c OnceCell<&'c Expression<'c>>;

/// What a field or a method is selected from.
#[derive(Clone, Copy)]
pub enum Receiver<'c> {
    /// The member is static, and is named alone or after its class.
    None,
    /// If the member is static, the value is computed and dropped. A member that is named alone
    /// has a `This` here.
    Value(Operand<'c>),
    /// `super`, `Outer.super` or `Interface.super`, on the instance of this class, which is the
    /// current one or encloses it.
    Super(Class<'c>),
}

/// A constant that is selected from a value stays a field, though its value is inlined.
pub struct FieldAccess<'c> {
    pub receiver: Receiver<'c>,
    /// The type in which the field was looked up, which gives the qualifying type (JLS 13.1).
    pub site: Type<'c>,
    pub field: Field<'c>,
    /// Whether it is written as `name` or `this.name`, the forms that definite assignment knows.
    pub is_simple: bool,
}

/// A method or a constructor with its arguments.
#[derive(Clone, Copy)]
pub struct Invocation<'c> {
    pub method: Method<'c>,
    /// As a member of the site, with inferred type arguments. Its result is not captured. For a
    /// signature polymorphic method, it is that of this one call.
    pub signature: Signature<'c>,
    pub arguments: &'c [Operand<'c>],
    /// Whether the trailing arguments must be gathered into an array.
    pub is_variable_arity: bool,
    /// Of the method's name, or of the class after `new`.
    pub span: Span,
}

pub struct Call<'c> {
    pub receiver: Receiver<'c>,
    /// The type in which the method was looked up. An array's `clone` is `Object`'s method.
    pub site: Type<'c>,
    pub invocation: Invocation<'c>,
    pub has_type_arguments: bool,
}

pub struct New<'c> {
    /// The enclosing instance, if the class has one. One that is not a `This` may be null.
    pub outer: Option<Operand<'c>>,
    /// For an anonymous class, the constructor is that class's own. If its superclass needs an
    /// enclosing instance that is written before `.new`, that is the first argument.
    pub invocation: Invocation<'c>,
    pub body: Option<&'c ClassDeclaration<'c>>,
    pub is_diamond: bool,
}

/// The abstract method that a lambda or a method reference implements.
#[derive(Clone, Copy)]
pub struct FunctionType<'c> {
    pub method: Method<'c>,
    /// As a member of the expression's type, which has no wildcards, and may be an intersection.
    pub signature: Signature<'c>,
}

pub struct Lambda<'c> {
    pub function: FunctionType<'c>,
    pub parameters: &'c [Local<'c>],
    /// A block. A body that is an expression has become a block with one statement.
    pub body: &'c Statement<'c>,
}

pub struct MethodReference<'c> {
    pub function: FunctionType<'c>,
    pub referent: Referent<'c>,
}

#[derive(Clone, Copy)]
pub enum Referent<'c> {
    /// An instance method with no receiver takes the function's first parameter as its receiver.
    /// The invocation has no arguments, and `result` is its type after capture.
    Method { receiver: Receiver<'c>, site: Type<'c>, invocation: Invocation<'c>, result: Type<'c> },
    /// The invocation has no arguments.
    Constructor { outer: Option<Operand<'c>>, invocation: Invocation<'c> },
    /// `int[]::new`, with the array's type.
    Array(Type<'c>),
}

#[derive(Clone, Copy)]
pub struct Pattern<'c> {
    pub kind: PatternKind<'c>,
    pub ty: Type<'c>,
    /// Whether it is a type pattern that every value of the matched type fits. Inside a record
    /// pattern or as a case label, such a pattern matches null too.
    pub is_unconditional: bool,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub enum PatternKind<'c> {
    Binding(Local<'c>),
    Record(&'c [Component<'c>]),
}

#[derive(Clone, Copy)]
pub struct Component<'c> {
    /// Absent only after an error.
    pub accessor: Option<Method<'c>>,
    /// As a member of the record pattern's type.
    pub ty: Type<'c>,
    pub pattern: &'c Pattern<'c>,
}
