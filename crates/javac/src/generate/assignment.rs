//! Variables as places to read and write: assignment, `+=` and `++`.

use heaplab_classfile::opcode::Opcode::*;

use super::code::{Reference, nth};
use super::expression::array_rank;
use super::method::Generator;
use crate::lower::{Value, since};
use crate::model::Constant;
use crate::tree::{Binary, Primitive};
use crate::typed::{ExpressionKind, FieldAccess, Receiver};
use crate::types::Type;

/// A variable whose object, or array and index, are on the stack.
#[derive(Clone, Copy)]
pub struct Place<'c> {
    location: Location<'c>,
    /// The erasure of its declared type.
    ty: Type<'c>,
}

#[derive(Clone, Copy)]
enum Location<'c> {
    Local(usize),
    Static(Reference<'c>),
    Field(Reference<'c>),
    Element,
}

impl Place<'_> {
    /// How many values it has on the stack.
    pub fn operands(self) -> usize {
        match self.location {
            Location::Local(_) | Location::Static(_) => 0,
            Location::Field(_) => 1,
            Location::Element => 2,
        }
    }
}

impl<'c> Generator<'_, '_, 'c> {
    pub fn place(&mut self, variable: Value<'c>) -> Place<'c> {
        let (location, ty) = match variable.kind {
            ExpressionKind::Local(local) => (Location::Local(self.slots[local]), local.ty.get()),
            ExpressionKind::Field(&FieldAccess { receiver, site, field, .. }) => {
                let (site, ty) =
                    (self.cx.qualifying_type(site, field.owner, ""), self.cx.field_type(field));
                self.receiver(receiver, site, field.flags);
                let reference =
                    Reference::new(self.spell.name(site), field.name, self.spell.descriptor(ty));
                (
                    if field.flags.is_static() {
                        Location::Static(reference)
                    } else {
                        Location::Field(reference)
                    },
                    ty,
                )
            }
            ExpressionKind::ArrayElement { array, index } => {
                self.value(array, array.ty);
                self.value(index, Type::INT);

                (Location::Element, self.cx.erasure(array.ty).component().unwrap_or(variable.ty))
            }
            _ => unreachable!("nothing else is a variable"),
        };
        Place { location, ty: self.cx.erasure(ty) }
    }

    pub fn read(&mut self, place: Place<'c>) -> Type<'c> {
        match place.location {
            Location::Local(slot) => self.code.load(slot),
            Location::Static(field) => self.code.access_field(Getstatic, field),
            Location::Field(field) => self.code.access_field(Getfield, field),
            Location::Element => self.read_element(place.ty),
        }
        place.ty
    }

    pub fn read_element(&mut self, component: Type<'c>) {
        self.code.simple(nth(Iaload, array_rank(component)), 2, Some(self.kind(component)));
    }

    fn write(&mut self, place: Place<'c>, keeps_value: bool) {
        self.code.duplicate(keeps_value.into(), place.operands());
        match place.location {
            Location::Local(slot) => self.code.store(slot),
            Location::Static(field) => self.code.access_field(Putstatic, field),
            Location::Field(field) => self.code.access_field(Putfield, field),
            Location::Element => self.code.simple(nth(Iastore, array_rank(place.ty)), 3, None),
        }
    }

    /// If the expression changes a variable in place, does so and returns the variable's erased type.
    pub fn update(&mut self, expression: Value<'c>, keeps_value: bool) -> Option<Type<'c>> {
        let needs_accessor = |variable| self.nest.needs_accessor(self.class, variable);
        match expression.kind {
            ExpressionKind::Assignment { variable, value } if !needs_accessor(variable) => {
                let place = self.place(variable);
                self.value(value, place.ty);
                self.write(place, keeps_value);
                Some(place.ty)
            }
            ExpressionKind::CompoundAssignment { operator, as_type, variable, value } => {
                if needs_accessor(variable) || (as_type.is_some() && !variable.ty.is_primitive()) {
                    return Some(self.spelt_out(
                        variable,
                        (operator, value),
                        as_type,
                        keeps_value,
                        false,
                    ));
                }

                Some(match as_type {
                    Some(as_type) => {
                        self.compound(variable, (operator, value), as_type, keeps_value, false)
                    }
                    None => self.append(variable, value, keeps_value),
                })
            }
            ExpressionKind::Increment { variable, amount, is_prefix } => {
                let as_type = self.cx.unboxed(variable.ty)?.promoted(Primitive::Int);
                let step = (
                    if amount < 0 { Binary::Subtract } else { Binary::Add },
                    self.build(expression.span).int(1),
                );
                if !variable.ty.is_primitive() {
                    return Some(self.spelt_out(
                        variable,
                        step,
                        Some(as_type),
                        keeps_value,
                        !is_prefix,
                    ));
                } else if needs_accessor(variable) {
                    return None;
                }

                if keeps_value
                    && as_type == Primitive::Int
                    && matches!(variable.kind, ExpressionKind::Local(_))
                {
                    // A local is simply read before or after it changes.
                    (!is_prefix).then(|| self.evaluate(variable));
                    self.effect(expression);
                    is_prefix.then(|| self.evaluate(variable));
                    return Some(variable.ty);
                }
                Some(self.compound(variable, step, as_type, keeps_value, !is_prefix))
            }
            _ => None,
        }
    }

    /// `variable op= operand` on a primitive. The value of a postfix operator is the old one.
    fn compound(
        &mut self,
        variable: Value<'c>,
        (operator, operand): (Binary, Value<'c>),
        as_type: Primitive,
        keeps_value: bool,
        is_postfix: bool,
    ) -> Type<'c> {
        let place = self.place(variable);
        let (keeps_old, keeps_new) = (keeps_value && is_postfix, keeps_value && !is_postfix);
        let amount = match (operator, operand.constant()) {
            (Binary::Add, Some(Constant::Int(amount))) => Some(amount),
            (Binary::Subtract, Some(Constant::Int(amount))) => amount.checked_neg(),
            _ => None,
        };
        let amount = amount.and_then(|amount| i16::try_from(amount).ok());
        if let (Location::Local(slot), Type::INT, Some(amount)) = (place.location, place.ty, amount)
        {
            self.code.increment(slot, amount);
            keeps_new.then(|| self.code.load(slot));
            return place.ty;
        }
        let own = place.ty.primitive().unwrap_or(as_type);
        self.code.duplicate(place.operands(), 0);
        self.read(place);
        self.code.duplicate(keeps_old.into(), place.operands());
        self.convert_primitive(own, as_type);
        self.operate(operator, operand, Type::Primitive(as_type));
        self.convert_primitive(as_type, own);
        self.write(place, keeps_new);
        place.ty
    }

    fn append(&mut self, variable: Value<'c>, operand: Value<'c>, keeps_value: bool) -> Type<'c> {
        let place = self.concatenate(Some(variable), &[operand]).expect("a variable has a place");
        self.write(place, keeps_value);
        place.ty
    }

    /// `variable = (T) (variable op operand)`, where reading or writing takes a call.
    fn spelt_out(
        &mut self,
        variable: Value<'c>,
        step: (Binary, Value<'c>),
        as_type: Option<Primitive>,
        keeps_value: bool,
        is_postfix: bool,
    ) -> Type<'c> {
        let (cx, build, first) = (self.cx, self.build(variable.span), self.code.next_slot());
        let variable = self.repeatable(variable);
        let old = is_postfix.then(|| self.temporary(variable));
        let value = match as_type.zip(cx.unboxed(variable.ty)) {
            Some((as_type, own)) => {
                let kind = ExpressionKind::Arithmetic { first: variable, steps: cx.slice(&[step]) };
                build.cast(build.expression(kind, Type::Primitive(as_type)), Type::Primitive(own))
            }
            None => build.expression(
                ExpressionKind::Concatenation(cx.slice(&[variable, step.1])),
                cx.string(),
            ),
        };
        let assignment = build.assignment(variable, value);
        if is_postfix && !cx.targets(since::LEAN_CONVERSIONS) {
            self.keep(assignment);
        } else if is_postfix {
            self.effect(assignment);
        }
        let mut ty = Type::Void;
        match old.unwrap_or(assignment) {
            result if !keeps_value && self.code.next_slot() == first => self.effect(result),
            result => ty = self.evaluate(result),
        }
        if !keeps_value && ty != Type::Void {
            self.code.pop();
        }
        self.code.end_scope(first);
        ty
    }

    /// The same variable, in a form that can be evaluated twice.
    fn repeatable(&mut self, variable: Value<'c>) -> Value<'c> {
        let mut once = |part: Value<'c>| match part.kind {
            ExpressionKind::Constant(_) | ExpressionKind::This(_) => part,
            ExpressionKind::Local(local) if local.is_final => part,
            _ => self.temporary(part),
        };
        let kind = match variable.kind {
            ExpressionKind::ArrayElement { array, index } => {
                ExpressionKind::ArrayElement { array: once(array), index: once(index) }
            }
            ExpressionKind::Field(
                access @ &FieldAccess { receiver: Receiver::Value(object), .. },
            ) => {
                let receiver = Receiver::Value(once(object));
                ExpressionKind::Field(self.cx.alloc(FieldAccess { receiver, ..*access }))
            }
            _ => return variable,
        };
        self.build(variable.span).expression(kind, variable.ty)
    }

    /// Like [`Self::temporary`], but the variable has the type that the JVM knows, so nothing is cast.
    pub fn keep(&mut self, value: Value<'c>) -> Value<'c> {
        let (erased, build) = (self.evaluate(value), self.build(value.span));
        let local = build.local("", erased);
        let slot = self.declare(local);
        self.code.store(slot);
        build.read(local)
    }

    /// Computes the value into a new variable, and returns an expression that reads it.
    pub fn temporary(&mut self, value: Value<'c>) -> Value<'c> {
        let build = self.build(value.span);
        let local = build.local("", value.ty);
        let slot = self.declare(local);
        self.value(value, value.ty);
        self.code.store(slot);
        build.read(local)
    }
}
