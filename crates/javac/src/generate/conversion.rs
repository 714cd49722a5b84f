//! Conversions between types (JLS 5): widening, narrowing, boxing, and the casts that erasure needs.

use heaplab_classfile::opcode::Opcode::*;

use super::code::{Reference, nth};
use super::frame::Kind;
use super::method::Generator;
use crate::lower::{Value, since};
use crate::tree::Primitive;
use crate::typed::ExpressionKind;
use crate::types::Type;

impl<'c> Generator<'_, '_, 'c> {
    pub fn kind(&self, ty: Type<'c>) -> Kind<'c> {
        ty.primitive().map_or_else(|| Kind::Object(self.spell.name(ty)), Kind::of)
    }

    /// Converts the value of an expression, which the JVM knows only to be of the type `erased`.
    pub fn convert(&mut self, value: Value<'c>, erased: Type<'c>, to: Type<'c>) {
        match (erased.primitive(), to.primitive()) {
            (Some(from), Some(to)) => self.convert_primitive(from, to),
            (None, None) => drop(self.ensure(erased, to)),
            (Some(from), None) => {
                let primitive = self.cx.unboxed(to).unwrap_or(from);
                let (class, parameter) = (primitive.box_name(), primitive.descriptor());
                let descriptor = self.cx.text(&format!("({parameter})L{class};"));
                self.mark(self.lines.position(value));
                self.code.invoke(Invokestatic, Reference::new(class, "valueOf", descriptor));
            }
            (None, Some(to)) => {
                let from = self.cx.unboxed(value.ty).unwrap_or(to);
                self.ensure(erased, self.cx.boxed(Type::Primitive(from)));
                let name = self.cx.text(&format!("{}Value", from.text()));
                let descriptor = self.spell.method_descriptor(&[], Type::Primitive(from));
                self.mark(self.lines.position(value));
                self.code.invoke(Invokevirtual, Reference::new(from.box_name(), name, descriptor));
                self.convert_primitive(from, to);
            }
        }
    }

    /// Casts a reference unless its erased type makes that needless. Returns its erased type then.
    pub fn ensure(&mut self, erased: Type<'c>, to: Type<'c>) -> Type<'c> {
        let to = self.cx.erasure(to);
        if self.cx.is_erased_subtype(erased, to) {
            return erased;
        }
        self.check_cast(to);
        to
    }

    pub fn check_cast(&mut self, to: Type<'c>) {
        self.code.with_class(Checkcast, self.spell.name(to), 1, self.kind(to));
    }

    pub fn convert_primitive(&mut self, from: Primitive, to: Primitive) {
        let (source, target) = (Kind::of(from).rank(), Kind::of(to).rank());
        if source != target {
            // From each of the four types there is an opcode to each of the other three.
            let places = 3 * source + target - usize::from(target > source);
            self.code.simple(nth(I2l, places), 1, Some(Kind::of(to)));
        }
        let narrow =
            [Primitive::Byte, Primitive::Char, Primitive::Short].iter().position(|&it| it == to);
        if let Some(places) = narrow.filter(|_| from != to) {
            self.code.simple(nth(I2b, places), 1, Some(Kind::Int));
        }
    }

    /// A cast that is written in the source.
    pub fn cast(&mut self, cast: Value<'c>, operand: Value<'c>) {
        if cast.ty.is_primitive() || operand.ty.is_primitive() {
            return self.value(operand, cast.ty);
        }
        let mut erased = self.evaluate(operand);
        let to = self.cx.erasure(cast.ty);
        // javac does not look for a reason to leave out the cast of `null` or to another array.
        let is_forced = match (erased, to) {
            (Type::Null, _) => to != self.cx.object(),
            (_, Type::Array(_)) => {
                (erased != to || !self.cx.targets(since::LEAN_CONVERSIONS))
                    && !self.cx.targets(since::LEAN_ARRAY_CASTS)
            }
            _ => false,
        };
        if !self.cx.targets(since::LEAN_CONVERSIONS)
            && !matches!(
                operand.kind,
                ExpressionKind::Lambda(_) | ExpressionKind::MethodReference(_)
            )
        {
            erased = self.ensure(erased, to);
        }
        erased =
            cast.ty.parts()[1..].iter().fold(erased, |erased, &part| self.ensure(erased, part));
        if is_forced { self.check_cast(to) } else { _ = self.ensure(erased, to) }
    }

    /// Throws if the reference on the stack is null, and leaves it there.
    pub fn check_null(&mut self) {
        self.code.duplicate(1, 0);
        self.consume_non_null();
    }

    pub fn consume_non_null(&mut self) {
        if self.cx.targets(since::REQUIRE_NON_NULL) {
            let descriptor = "(Ljava/lang/Object;)Ljava/lang/Object;";
            self.code.invoke(
                Invokestatic,
                Reference::new("java/util/Objects", "requireNonNull", descriptor),
            );
        } else {
            self.code.invoke(
                Invokevirtual,
                Reference::new("java/lang/Object", "getClass", "()Ljava/lang/Class;"),
            );
        }
        self.code.pop();
    }

    pub fn non_null(&mut self, value: Value<'c>, to: Type<'c>) {
        self.value(value, to);
        let is_new = matches!(value.kind, ExpressionKind::New(_))
            && self.cx.targets(since::REQUIRE_NON_NULL);
        if !is_new && !matches!(value.kind, ExpressionKind::This(_)) {
            self.code.duplicate(1, 0);
            self.mark_finely(self.lines.position(value));
            self.consume_non_null();
        }
    }
}
