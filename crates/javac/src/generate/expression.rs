//! Expressions, which leave their value on the operand stack.

use heaplab_classfile::instruction::{ArrayType, Operands};
use heaplab_classfile::opcode::Opcode::*;

use super::code::{LIMIT, Reference, nth};
use super::frame::Kind;
use super::method::Generator;
use crate::Span;
use crate::context::Context;
use crate::lower::{Value, since};
use crate::model::Constant;
use crate::problem::complaint;
use crate::tree::{Binary, Primitive, Unary};
use crate::typed::{ExpressionKind, FieldAccess, Receiver};
use crate::types::Type;

impl<'c> Generator<'_, '_, 'c> {
    /// Pushes the value, converted to the type `to`.
    pub fn value(&mut self, value: Value<'c>, to: Type<'c>) {
        match (value.kind, to.primitive()) {
            (ExpressionKind::Constant(constant), Some(to)) => self.code.constant(constant.cast(to)),
            // javac widens an `int` in each branch, unless parentheses hide the branches from it.
            (ExpressionKind::Conditional { condition, then, otherwise }, Some(_))
                if value.ty == Type::INT
                    && !self.lines.is_parenthesized(value.span)
                    && then.ty.is_primitive()
                    && otherwise.ty.is_primitive() =>
            {
                self.conditional(condition, [then, otherwise], to)
            }
            _ => {
                let erased = self.evaluate(value);
                self.convert(value, erased, to);
            }
        }
    }

    /// Computes it for its side effects alone.
    pub fn effect(&mut self, value: Value<'c>) {
        if self.update(value, false).is_none() && self.evaluate(value) != Type::Void {
            self.code.pop();
        }
    }

    /// Pushes the value, and returns its type as the JVM knows it. For `list.get(0)` that is
    /// `Object`, whatever the list holds.
    pub fn evaluate(&mut self, expression: Value<'c>) -> Type<'c> {
        use ExpressionKind::*;
        let (cx, ty) = (self.cx, self.cx.erasure(expression.ty));
        if !self.code.is_reachable() {
            return ty;
        }
        if let Some(call) = self.nest.through_accessor(self.class, expression) {
            return self.evaluate(call);
        }
        match expression.kind {
            Constant(constant) => self.constant(constant, expression.span),
            Null => self.code.simple(AconstNull, 0, Some(Kind::Null)),
            This(class) => self.load_this(class),
            Local(local) => {
                self.load_local(local);
                return cx.erasure(local.ty.get());
            }
            Field(access) if let Some(constant) = cx.constant_value(access.field) => {
                self.constant_field(access, constant, expression.span);
            }
            Field(_) | ArrayElement { .. } => {
                let place = self.place(expression);
                return self.read(place);
            }
            Assignment { .. } | CompoundAssignment { .. } | Increment { .. } => {
                return self.update(expression, true).unwrap_or(ty);
            }
            Call(call) => return self.call(call),
            New(new) => return self.instantiate(expression, new),
            Lambda(_) | MethodReference(_) => return self.function(expression),
            ClassLiteral(&ty) => self.class_literal(ty),
            ArrayLength(array) => {
                self.value(array, array.ty);
                self.code.simple(Arraylength, 1, Some(Kind::Int));
            }
            NewArray(lengths) => {
                lengths.iter().for_each(|length| self.value(length, Type::INT));
                self.new_array(ty, lengths.len(), expression.span);
            }
            ArrayInitializer(elements) => self.array(ty, elements, expression.span),
            Unary(crate::tree::Unary::Not, _)
            | Comparison { .. }
            | And(_)
            | Or(_)
            | Matches(..) => self.boolean(expression),
            Unary(operator, operand) => self.unary(operator, operand, ty),
            Arithmetic { first, steps } => {
                self.value(first, ty);
                steps.iter().for_each(|&(operator, operand)| self.operate(operator, operand, ty));
            }
            Concatenation(operands) => drop(self.concatenate(None, operands)),
            Conditional { condition, then, otherwise } => {
                self.conditional(condition, [then, otherwise], ty)
            }
            Cast(operand) => self.cast(expression, operand),
            InstanceOf(operand, &tested) => {
                self.evaluate(operand);
                self.code.with_class(Instanceof, self.spell.name(tested), 1, Kind::Int);
            }
            Switch(switch) => drop(self.switch_expression(switch, expression, false)),
            Error => unreachable!("a program with errors is not generated"),
        }
        ty
    }

    pub fn constant(&mut self, constant: Constant<'c>, span: Span) {
        check_length(self.cx, constant, self.nest.top().file, span);
        self.code.constant(constant);
    }

    /// The value is inlined, but what it is selected from is still computed, and may be null.
    fn constant_field(&mut self, access: &FieldAccess<'c>, constant: Constant<'c>, span: Span) {
        match access.receiver {
            Receiver::Value(object) if access.field.flags.is_static() => self.effect(object),
            Receiver::Value(object) if object.span.end < span.end => {
                self.value(object, object.ty);
                self.consume_non_null();
            }
            _ => {}
        }
        self.constant(constant, span);
    }

    fn class_literal(&mut self, ty: Type<'c>) {
        let wrapper = match ty {
            Type::Primitive(primitive) => primitive.box_name(),
            Type::Void => "java/lang/Void",
            _ => {
                let class = self.code.pool.class(self.spell.name(ty)).into();
                return self.code.load_constant(class, Kind::Object("java/lang/Class"));
            }
        };
        self.code.access_field(Getstatic, Reference::new(wrapper, "TYPE", "Ljava/lang/Class;"));
    }

    /// The lengths are on the stack.
    fn new_array(&mut self, ty: Type<'c>, dimensions: usize, span: Span) {
        let (kind, component) = (self.kind(ty), ty.component().unwrap_or(ty));
        if std::iter::successors(ty.component(), |it| it.component()).nth(255).is_some() {
            self.cx.report(self.nest.top().file, span, complaint!("too_many_dimensions"));
        }
        let (opcode, operands) = match component.primitive() {
            _ if dimensions > 1 => {
                let class = self.code.pool.class(self.spell.name(ty)).into();
                (Multianewarray, Operands::MultiArray { class, dimensions: dimensions as u8 })
            }
            Some(primitive) => {
                use ArrayType::*;
                (
                    Newarray,
                    Operands::ArrayType(
                        [Boolean, Byte, Short, Char, Int, Long, Float, Double][primitive as usize],
                    ),
                )
            }
            None => (
                Anewarray,
                Operands::Constant(self.code.pool.class(self.spell.name(component)).into()),
            ),
        };
        self.code.emit(opcode, operands, dimensions, Some(kind));
    }

    pub fn array(&mut self, ty: Type<'c>, elements: &[Value<'c>], span: Span) {
        let component = ty.component().unwrap_or(ty);
        self.code.int(elements.len() as i32);
        self.new_array(ty, 1, span);
        for (index, element) in (0..).zip(elements) {
            self.code.duplicate(1, 0);
            self.code.int(index);
            self.value(element, component);
            self.code.simple(nth(Iastore, array_rank(component)), 3, None);
        }
    }

    fn unary(&mut self, operator: Unary, operand: Value<'c>, ty: Type<'c>) {
        let kind = self.kind(ty);

        self.value(operand, ty);
        match operator {
            Unary::Minus => self.code.simple(nth(Ineg, kind.rank()), 1, Some(kind)),
            Unary::Complement => {
                self.code.constant(if kind == Kind::Long {
                    Constant::Long(-1)
                } else {
                    Constant::Int(-1)
                });
                self.code.simple(nth(Ixor, kind.rank()), 2, Some(kind));
            }
            _ => {}
        }
    }

    /// The left operand is on the stack, and is of the primitive type `ty`.
    pub fn operate(&mut self, operator: Binary, right: Value<'c>, ty: Type<'c>) {
        let opcode = match operator {
            Binary::Add => Iadd,
            Binary::Subtract => Isub,
            Binary::Multiply => Imul,
            Binary::Divide => Idiv,
            Binary::Remainder => Irem,
            Binary::ShiftLeft => Ishl,
            Binary::ShiftRight => Ishr,
            Binary::UnsignedShiftRight => Iushr,
            Binary::And => Iand,
            Binary::Or => Ior,
            _ => Ixor,
        };
        let kind = self.kind(ty);
        self.value(right, if matches!(opcode, Ishl | Ishr | Iushr) { Type::INT } else { ty });

        self.code.simple(nth(opcode, kind.rank()), 2, Some(kind));
    }

    pub fn mark_finely(&mut self, offset: u32) {
        if self.cx.targets(since::FINER_LINES) {
            self.mark(offset);
        }
    }
}

/// The place of a component type's opcode in the runs that start at `iaload` and `iastore`.
pub fn array_rank(component: Type) -> usize {
    match component.primitive() {
        None => 4,
        Some(Primitive::Boolean | Primitive::Byte) => 5,
        Some(Primitive::Char) => 6,
        Some(Primitive::Short) => 7,
        Some(primitive) => Kind::of(primitive).rank(),
    }
}

/// The bytes that a string takes in a class file.
pub fn encoded_length(units: &[u16]) -> usize {
    units
        .iter()
        .map(|unit| 1 + usize::from(!(1..0x80).contains(unit)) + usize::from(*unit >= 0x800))
        .sum()
}

pub fn check_length(cx: &Context, constant: Constant, file: usize, span: Span) {
    if matches!(constant, Constant::String(units) if encoded_length(units) > LIMIT) {
        cx.report(file, span, complaint!("string_too_long"));
    }
}
