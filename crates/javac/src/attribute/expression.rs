//! Expressions by their form (JLS 15), and the simple forms themselves.

use super::Value;
use super::name::Usage;
use super::poly::Poly;
use crate::Span;
use crate::enter::Env;
use crate::model::Constant;
use crate::problem::complaint;
use crate::tree::{self, Id, Literal, Primitive};
use crate::typed::ExpressionKind;
use crate::types::Type;

type Syntax = Id<tree::Expression>;

impl<'c> Env<'c> {
    /// An expression with no target type. It may be a call that returns nothing.
    pub(super) fn expression(&self, id: Syntax) -> Value<'c> {
        self.finish(&self.poly(id), None)
    }

    pub(super) fn value(&self, id: Syntax) -> Value<'c> {
        match self.expression(id) {
            value if value.ty == Type::Void => self.error(value.span, complaint!("void_value")),
            value => value,
        }
    }

    /// An expression whose value goes to a variable of this type, or an array's initializer.
    pub(super) fn assigned(&self, id: Syntax, target: Type<'c>) -> Value<'c> {
        let tree::Expression::ArrayInitializer(ids) = &self.tree().expressions[id] else {
            return self.check(&self.poly(id), target);
        };
        let span = self.tree().expressions.span(id);
        let component = match target {
            Type::Array(&component) if !component.is_reifiable() && !target.is_error() => {
                self.type_error(span, complaint!("generic_array", found = target))
            }
            Type::Array(&component) => component,
            Type::Error => target,
            _ => self.type_error(span, complaint!("not_array_type", found = target)),
        };
        let elements = self.cx.collect(ids.iter().map(|&id| self.assigned(id, component)));
        self.node(ExpressionKind::ArrayInitializer(elements), target, span)
    }

    pub(super) fn condition(&self, id: Syntax) -> Value<'c> {
        let poly = self.poly(id);
        match (&poly, &self.tree().expressions[id]) {
            (Poly::Typed(value), tree::Expression::Assignment(None, ..))
                if !self.cx.is_assignable(value.ty, Type::BOOLEAN) =>
            {
                self.error(
                    value.span,
                    complaint!("mismatch" | "use_equals", found = value.ty, wanted = "boolean"),
                )
            }
            _ => self.check(&poly, Type::BOOLEAN),
        }
    }

    /// Attributes as much of an expression as does not depend on its target type.
    pub(super) fn poly(&self, id: Syntax) -> Poly<'c> {
        let span = self.tree().expressions.span(id);
        self.guarded(span, || self.by_form(id, span))
            .unwrap_or_else(|| Poly::Typed(self.broken(span)))
    }

    fn by_form(&self, id: Syntax, span: Span) -> Poly<'c> {
        use tree::Expression as E;
        Poly::Typed(match self.tree().expressions[id] {
            E::Parenthesized(inner) => return self.poly(inner),
            E::MethodInvocation(target, name, ref arguments) => {
                return self.call(target, name, arguments, span);
            }
            E::New(ref new) => return self.new_instance(new, span),
            E::Lambda(ref parameters, body) => return self.lambda(parameters, body, span),
            E::MethodReference { target, ref types, name } => {
                return self.method_reference(target, types, name, span);
            }
            E::Conditional { condition, then, otherwise } => {
                return self.conditional(condition, then, otherwise, span);
            }
            E::Switch(ref switch) => return self.switch_expression(switch, span),
            E::Literal(literal) => self.literal(&self.tree().literals[literal], span),
            E::Name(_) | E::FieldAccess(..) => self.named(id, Usage::Read),
            E::This(class) => self.qualified_this(class, span),
            E::ClassLiteral(ty) => self.class_literal(ty, span),
            E::ArrayAccess { array, index } => self.array_element(array, index, Usage::Read, span),
            E::NewArray { ty, ref lengths, initializer } => {
                self.new_array(ty, lengths, initializer, span)
            }
            E::Prefix(operator, operand) => self.unary(operator, operand, true, span),
            E::Postfix(operator, operand) => self.unary(operator, operand, false, span),
            E::Binary(..) => self.binary_chain(id),
            E::Assignment(operator, variable, value) => {
                self.assignment(operator, variable, value, span)
            }
            E::Cast(ty, operand) => self.cast(ty, operand, span),
            E::InstanceOf(operand, ty) => self.instance_of(operand, ty, span),
            E::Matches(operand, pattern) => self.matches(operand, pattern, span),
            E::ConstructorInvocation(..) => self.error(span, complaint!("constructor_call_here")),
            E::ArrayInitializer(_) => self.error(span, complaint!("needs_target")),
            E::Super(_) | E::Type(_) | E::Annotation(_) | E::Error => {
                self.error(span, complaint!("not_a_value"))
            }
        })
    }

    pub(super) fn constant(&self, constant: Constant<'c>, ty: Type<'c>, span: Span) -> Value<'c> {
        self.node(ExpressionKind::Constant(constant), ty, span)
    }

    fn literal(&self, literal: &'c Literal, span: Span) -> Value<'c> {
        let (constant, ty) = match *literal {
            Literal::Int(value) => (Constant::Int(value), Primitive::Int),
            Literal::Long(value) => (Constant::Long(value), Primitive::Long),
            Literal::Float(value) => (Constant::Float(value), Primitive::Float),
            Literal::Double(value) => (Constant::Double(value), Primitive::Double),
            Literal::Boolean(value) => (Constant::Boolean(value), Primitive::Boolean),
            Literal::Char(unit) => (Constant::Int(unit.into()), Primitive::Char),
            Literal::String(ref units) => {
                return self.constant(Constant::String(units), self.cx.string(), span);
            }
            Literal::Null => return self.node(ExpressionKind::Null, Type::Null, span),
        };
        self.constant(constant, Type::Primitive(ty), span)
    }

    fn class_literal(&self, id: Id<tree::Type>, span: Span) -> Value<'c> {
        let (cx, ty) = (self.cx, self.resolve_type(id));
        let argument = match ty.element() {
            Type::Error => return self.broken(span),
            Type::Void => cx.known("java/lang/Void").erased(),
            element
                if element.class().is_none() && !element.is_primitive()
                    || !element.arguments().is_empty() =>
            {
                return self.error(span, complaint!("erased_literal", found = ty));
            }
            _ => cx.boxed(cx.erasure(ty)),
        };
        self.node(
            ExpressionKind::ClassLiteral(cx.alloc(cx.erasure(ty))),
            cx.generic("java/lang/Class", argument),
            span,
        )
    }

    pub(super) fn array_element(
        &self,
        array: Syntax,
        index: Syntax,
        usage: Usage,
        span: Span,
    ) -> Value<'c> {
        let (array, index) = (self.value(array), self.assigned(index, Type::INT));
        match self.cx.upper(array.ty) {
            Type::Array(&component) => self.node(
                ExpressionKind::ArrayElement { array, index },
                self.as_used(component, usage),
                span,
            ),
            Type::Error => self.broken(span),
            _ => self.error(span, complaint!("not_array", found = array.ty)),
        }
    }

    fn new_array(
        &self,
        id: Id<tree::Type>,
        lengths: &[Syntax],
        initializer: Option<Syntax>,
        span: Span,
    ) -> Value<'c> {
        let mut element = id;
        while let tree::Type::Array(inner) | tree::Type::Annotated(_, inner) =
            self.tree().types[element]
        {
            element = inner;
        }
        let ty = match self.resolve_type(id) {
            ty if (ty.is_reifiable() && !self.tree().types[element].is_diamond())
                || ty.is_error() =>
            {
                ty
            }
            ty => self.type_error(span, complaint!("generic_array", found = ty)),
        };
        let kind = match initializer {
            Some(initializer) => self.assigned(initializer, ty).kind,
            None => ExpressionKind::NewArray(
                self.cx.collect(lengths.iter().map(|&id| self.assigned(id, Type::INT))),
            ),
        };
        self.node(kind, ty, span)
    }

    fn cast(&self, ty: Id<tree::Type>, operand: Syntax, span: Span) -> Value<'c> {
        let (cx, ty, poly) = (self.cx, self.resolve_type(ty), self.poly(operand));
        let operand = self.with_result(self.finish(&poly, poly.is_function().then_some(ty)), ty);
        if !cx.is_castable(operand.ty, ty) && !self.is_broken(operand.ty) && !self.is_broken(ty) {
            self.report(operand.span, complaint!("bad_cast", found = operand.ty, wanted = ty));
            return self.node(ExpressionKind::Error, ty, span);
        }
        match (operand.constant(), ty) {
            (Some(constant), Type::Primitive(to)) => self.constant(constant.cast(to), ty, span),
            (Some(constant), _) if ty == cx.string() => self.constant(constant, ty, span),
            _ => self.node(ExpressionKind::Cast(operand), cx.capture(ty), span),
        }
    }
}
