//! Makes the symbols and typed trees that the source does not have.

use std::cell::{Cell, OnceCell};

use crate::Span;
use crate::context::Context;
use crate::model::{self, *};
use crate::tree::{Binary, Unary};
use crate::typed::*;
use crate::types::Type;

pub type Value<'c> = &'c Expression<'c>;
pub type Body<'c> = &'c Statement<'c>;

/// All that it makes is at one place in the source, which gives it its line number.
#[derive(Clone, Copy)]
pub struct Build<'a, 'c> {
    pub cx: &'a Context<'c>,
    pub span: Span,
}

impl<'a, 'c> Build<'a, 'c> {
    pub fn at(cx: &'a Context<'c>, start: u32) -> Self {
        Build { cx, span: Span { start, end: start } }
    }

    /// A variable without a name is left out of the debugging tables.
    pub fn local(self, name: &'c str, ty: Type<'c>) -> Local<'c> {
        self.cx.alloc(LocalSymbol {
            name,
            kind: LocalKind::Variable,
            is_final: true,
            span: self.span,
            ty: Cell::new(ty),
            constant: Cell::new(None),
        })
    }

    /// A variable of each type, numbered after the prefix if there is one.
    pub fn locals(self, prefix: Option<&str>, types: &[Type<'c>]) -> &'c [Local<'c>] {
        let name = |index| prefix.map_or("", |prefix| self.cx.text(&format!("{prefix}{index}")));
        self.cx.collect(types.iter().enumerate().map(|(index, &ty)| self.local(name(index), ty)))
    }

    pub fn field(self, owner: Class<'c>, name: &str, flags: Flags, ty: Type<'c>) -> Field<'c> {
        self.cx.alloc(FieldSymbol {
            name: self.cx.text(name),
            owner,
            flags: flags | Flags::FINAL | Flags::SYNTHETIC,
            span: self.span,
            syntax: None,
            encoded: "",
            ty: OnceCell::from(ty),
            value: Cell::new(model::Value::Stored(None)),
        })
    }

    pub fn method(
        self,
        owner: Class<'c>,
        name: &str,
        flags: Flags,
        signature: Signature<'c>,
    ) -> Method<'c> {
        self.cx.alloc(MethodSymbol {
            name: self.cx.text(name),
            owner,
            flags,
            span: self.span,
            syntax: None,
            encoded: "",
            encoded_throws: &[],
            signature: OnceCell::from(signature),
        })
    }

    pub fn declare_field(self, field: Field<'c>) -> &'c FieldDeclaration<'c> {
        self.cx.alloc(FieldDeclaration {
            field,
            annotations: &[],
            component_annotations: &[],
            initializer: None,
        })
    }

    pub fn define(
        self,
        method: Method<'c>,
        parameters: &[Local<'c>],
        body: Body<'c>,
    ) -> &'c MethodDeclaration<'c> {
        let parameters =
            self.cx.collect(parameters.iter().map(|&local| Parameter { local, annotations: &[] }));
        self.cx.alloc(MethodDeclaration {
            method,
            annotations: &[],
            parameters,
            default: None,
            body: Some(body),
        })
    }

    pub fn expression(self, kind: ExpressionKind<'c>, ty: Type<'c>) -> Value<'c> {
        self.cx.alloc(Expression { kind, ty, span: self.span })
    }

    pub fn int(self, value: i32) -> Value<'c> {
        self.expression(ExpressionKind::Constant(Constant::Int(value)), Type::INT)
    }

    pub fn string(self, text: &str) -> Value<'c> {
        let text = Constant::String(self.cx.collect(text.encode_utf16()));
        self.expression(ExpressionKind::Constant(text), self.cx.string())
    }

    pub fn null(self) -> Value<'c> {
        self.expression(ExpressionKind::Null, Type::Null)
    }

    pub fn class_literal(self, class: Class<'c>) -> Value<'c> {
        let ty = self.cx.known("java/lang/Class").erased();
        self.expression(ExpressionKind::ClassLiteral(self.cx.alloc(class.erased())), ty)
    }

    pub fn this(self, class: Class<'c>) -> Value<'c> {
        self.expression(ExpressionKind::This(class), class.erased())
    }

    pub fn read(self, local: Local<'c>) -> Value<'c> {
        self.expression(ExpressionKind::Local(local), local.ty.get())
    }

    pub fn read_all(self, locals: &[Local<'c>]) -> &'c [Value<'c>] {
        self.cx.collect(locals.iter().map(|local| self.read(local)))
    }

    /// The object is absent for a static field.
    pub fn select(self, object: Option<Value<'c>>, field: Field<'c>) -> Value<'c> {
        let receiver = object.map_or(Receiver::None, Receiver::Value);
        let access = FieldAccess { receiver, site: field.owner.erased(), field, is_simple: false };
        self.expression(ExpressionKind::Field(self.cx.alloc(access)), self.cx.field_type(field))
    }

    pub fn element(self, array: Value<'c>, index: Value<'c>) -> Value<'c> {
        self.expression(
            ExpressionKind::ArrayElement { array, index },
            array.ty.component().unwrap_or(Type::Error),
        )
    }

    pub fn not(self, operand: Value<'c>) -> Value<'c> {
        self.expression(ExpressionKind::Unary(Unary::Not, operand), Type::BOOLEAN)
    }

    pub fn and(self, operands: &[Value<'c>]) -> Value<'c> {
        self.expression(ExpressionKind::And(self.cx.slice(operands)), Type::BOOLEAN)
    }

    pub fn equal(self, left: Value<'c>, right: Value<'c>) -> Value<'c> {
        let as_type =
            left.ty.primitive().map(|it| if it.is_numeric() { it.promoted(it) } else { it });
        let kind = ExpressionKind::Comparison { operator: Binary::Equal, as_type, left, right };
        self.expression(kind, Type::BOOLEAN)
    }

    pub fn cast(self, operand: Value<'c>, to: Type<'c>) -> Value<'c> {
        self.expression(ExpressionKind::Cast(operand), to)
    }

    pub fn invocation(self, method: Method<'c>, arguments: &[Value<'c>]) -> Invocation<'c> {
        let (signature, arguments) = (self.cx.erased_method(method), self.cx.slice(arguments));
        Invocation { method, signature, arguments, is_variable_arity: false, span: self.span }
    }

    pub fn call_in(
        self,
        receiver: Receiver<'c>,
        site: Type<'c>,
        invocation: Invocation<'c>,
    ) -> Value<'c> {
        let call = Call { receiver, site, invocation, has_type_arguments: false };
        self.expression(ExpressionKind::Call(self.cx.alloc(call)), invocation.signature.result)
    }

    /// The object is absent for a static method.
    pub fn call(
        self,
        object: Option<Value<'c>>,
        method: Method<'c>,
        arguments: &[Value<'c>],
    ) -> Value<'c> {
        let site = object.map_or(method.owner.erased(), |object| object.ty);
        self.call_in(
            object.map_or(Receiver::None, Receiver::Value),
            site,
            self.invocation(method, arguments),
        )
    }

    /// Calls a method that the library is known to have, whose parameters are of exactly the
    /// arguments' types. The object is absent if it is static.
    pub fn library(
        self,
        object: Option<Value<'c>>,
        (class, name): (&str, &str),
        arguments: &[Value<'c>],
        result: Type<'c>,
    ) -> Value<'c> {
        let flags = if object.is_some() { Flags::PUBLIC } else { Flags::PUBLIC | Flags::STATIC };
        let method = self.method(self.cx.known(class), name, flags, self.taking(arguments, result));
        self.call(object, method, arguments)
    }

    /// Likewise for a constructor.
    pub fn instance(self, class: Class<'c>, arguments: &[Value<'c>]) -> Value<'c> {
        let constructor =
            self.method(class, CONSTRUCTOR, Flags::PUBLIC, self.taking(arguments, Type::Void));
        let invocation = self.invocation(constructor, arguments);
        let new = New { outer: None, invocation, body: None, is_diamond: false };
        self.expression(ExpressionKind::New(self.cx.alloc(new)), class.erased())
    }

    fn taking(self, arguments: &[Value<'c>], result: Type<'c>) -> Signature<'c> {
        Signature::plain(self.cx.collect(arguments.iter().map(|argument| argument.ty)), result)
    }

    /// As an argument for a parameter of type `Object`.
    pub fn as_object(self, value: Value<'c>) -> Value<'c> {
        self.cast(value, self.cx.object())
    }

    pub fn statement(self, kind: StatementKind<'c>) -> Body<'c> {
        self.cx.alloc(Statement { kind, span: self.span })
    }

    pub fn block(self, statements: &[Body<'c>]) -> Body<'c> {
        self.statement(StatementKind::Block(self.cx.slice(statements)))
    }

    pub fn effect(self, value: Value<'c>) -> Body<'c> {
        self.statement(StatementKind::Expression(value))
    }

    pub fn assignment(self, variable: Value<'c>, value: Value<'c>) -> Value<'c> {
        self.expression(ExpressionKind::Assignment { variable, value }, variable.ty)
    }

    pub fn assign(self, variable: Value<'c>, value: Value<'c>) -> Body<'c> {
        self.effect(self.assignment(variable, value))
    }

    pub fn when(
        self,
        condition: Value<'c>,
        body: Body<'c>,
        otherwise: Option<Body<'c>>,
    ) -> Body<'c> {
        let branches = self.cx.slice(&[Branch { condition, body, span: self.span }]);
        self.statement(StatementKind::If { branches, otherwise })
    }

    /// The body of a method that does nothing but compute `value`.
    pub fn returning(self, value: Value<'c>, result: Type<'c>) -> Body<'c> {
        match result {
            Type::Void => self.effect(value),
            _ => self.statement(StatementKind::Return(Some(self.cx.alloc(OnceCell::from(value))))),
        }
    }

    pub fn throw(self, exception: Value<'c>) -> Body<'c> {
        self.statement(StatementKind::Throw(exception))
    }

    pub fn try_catch(self, body: Body<'c>, parameter: Local<'c>, handler: Body<'c>) -> Try<'c> {
        let alternatives = self.cx.slice(&[(parameter.ty.get(), self.span)]);
        let catches = self.cx.slice(&[Catch { parameter, alternatives, body: handler }]);
        Try { resources: &[], body, catches, finally: None }
    }

    pub fn attempt(self, attempt: Try<'c>) -> Body<'c> {
        self.statement(StatementKind::Try(self.cx.alloc(attempt)))
    }
}
