//! The `+` of strings: a chain of `StringBuilder` calls, or one `invokedynamic`.

use heaplab_classfile::opcode::Opcode::*;

use super::assignment::Place;
use super::bootstrap::{Argument, Bootstrap};
use super::code::{LIMIT, Reference};
use super::expression::{check_length, encoded_length};
use super::method::Generator;
use crate::lower::{Value, since};
use crate::model::Constant;
use crate::tree::Primitive;
use crate::typed::ExpressionKind;
use crate::types::Type;

const BUILDER: &str = "java/lang/StringBuilder";
const FACTORY: Bootstrap = Bootstrap {
    class: "java/lang/invoke/StringConcatFactory",
    name: "makeConcatWithConstants",
    parameters: "Ljava/lang/String;[Ljava/lang/Object;",
};
/// The factory takes no more slots of arguments than this.
const MAX_SLOTS: usize = 200;
/// In a recipe, these stand for the next argument and for the next constant.
const ARGUMENT: u16 = 1;
const CONSTANT: u16 = 2;

/// What one call of the factory joins.
#[derive(Default)]
struct Recipe<'c> {
    text: Vec<u16>,
    bytes: usize,
    constants: Vec<Argument<'c>>,
    arguments: Vec<Type<'c>>,
    slots: usize,
}

impl<'c> Generator<'_, '_, 'c> {
    /// For `+=` the variable comes first, and its place is left under the result.
    pub fn concatenate(
        &mut self,
        variable: Option<Value<'c>>,
        operands: &[Value<'c>],
    ) -> Option<Place<'c>> {
        let mut flat = Vec::new();
        flatten(operands, &mut flat);
        match self.cx.targets(since::INDY_CONCATENATION) {
            true => self.join_by_factory(variable, &flat),
            false => self.join_by_builder(variable, &flat),
        }
    }

    fn join_by_builder(
        &mut self,
        variable: Option<Value<'c>>,
        operands: &[Value<'c>],
    ) -> Option<Place<'c>> {
        self.code.allocate(BUILDER);
        self.code.construct(Reference::new(BUILDER, "<init>", "()V"));
        let place = variable.map(|variable| self.place(variable));
        if let Some(place) = place {
            self.code.duplicate(place.operands(), 1);
            let ty = self.read(place);
            self.call_append(ty);
        }
        for operand in operands {
            let ty = self.operand(operand);
            self.call_append(ty);
        }
        self.code
            .invoke(Invokevirtual, Reference::new(BUILDER, "toString", "()Ljava/lang/String;"));
        place
    }

    fn call_append(&mut self, ty: Type<'c>) {
        let parameter = match ty {
            Type::Primitive(Primitive::Byte | Primitive::Short) => Type::INT,
            _ if ty.is_primitive() || ty == self.cx.string() => ty,
            _ => self.cx.object(),
        };
        let descriptor =
            self.cx.text(&format!("({})L{BUILDER};", self.spell.descriptor(parameter)));
        self.code.invoke(Invokevirtual, Reference::new(BUILDER, "append", descriptor));
    }

    fn operand(&mut self, operand: Value<'c>) -> Type<'c> {
        let erased = self.evaluate(operand);
        if self.cx.erasure(operand.ty) == self.cx.string() {
            self.ensure(erased, operand.ty)
        } else {
            erased
        }
    }

    fn join_by_factory(
        &mut self,
        variable: Option<Value<'c>>,
        operands: &[Value<'c>],
    ) -> Option<Place<'c>> {
        let (mut recipe, mut parts) = (Recipe::default(), Recipe::default());
        let place = variable.map(|variable| self.place(variable));
        if let Some(place) = place {
            self.code.duplicate(place.operands(), 0);
            let ty = self.read(place);
            self.add_argument(&mut recipe, ty);
        }
        for operand in operands {
            let mut text = Vec::new();
            match operand.kind {
                ExpressionKind::Null => text.extend("null".encode_utf16()),
                ExpressionKind::Constant(it) => {
                    let is_char = operand.ty == Type::Primitive(Primitive::Char);
                    it.append_to(&mut text, is_char, self.cx.options.jdk)
                }
                _ => {
                    if recipe.slots + self.kind(operand.ty).width() >= MAX_SLOTS
                        || recipe.bytes >= LIMIT - 1
                    {
                        self.add_part(&mut parts, std::mem::take(&mut recipe));
                    }
                    let ty = self.operand(operand);
                    self.add_argument(&mut recipe, ty);
                    continue;
                }
            }
            let length = encoded_length(&text);
            if text.contains(&ARGUMENT)
                || text.contains(&CONSTANT)
                || recipe.bytes + length > LIMIT - MAX_SLOTS * 2
            {
                let units = self.cx.slice(&text);
                check_length(self.cx, Constant::String(units), self.nest.top().file, operand.span);
                recipe.constants.push(Argument::String(units));
                text = vec![CONSTANT];
            }
            recipe.bytes += encoded_length(&text);
            recipe.text.extend(text);
        }
        if let Some(last) = operands.last() {
            self.mark(self.lines.operator_before(last));
        }
        if !parts.text.is_empty() {
            self.add_part(&mut parts, recipe);
            recipe = parts;
        }
        self.call_factory(recipe);
        place
    }

    /// An object that may change is turned into text at once, before later operands can change it.
    fn add_argument(&mut self, recipe: &mut Recipe<'c>, mut ty: Type<'c>) {
        if ty != self.cx.string() && self.cx.unboxed(ty).is_none() {
            let descriptor = "(Ljava/lang/Object;)Ljava/lang/String;";
            self.code
                .invoke(Invokestatic, Reference::new("java/lang/String", "valueOf", descriptor));
            ty = self.cx.string();
        }
        recipe.text.push(ARGUMENT);
        recipe.arguments.push(ty);
        recipe.bytes += 1;
        recipe.slots += self.kind(ty).width();
    }

    fn add_part(&mut self, parts: &mut Recipe<'c>, part: Recipe<'c>) {
        self.call_factory(part);
        self.add_argument(parts, self.cx.string());
        if parts.slots + 1 == MAX_SLOTS {
            let so_far = std::mem::take(parts);
            self.add_part(parts, so_far);
        }
    }

    fn call_factory(&mut self, recipe: Recipe<'c>) {
        let arguments =
            [&[Argument::String(self.cx.slice(&recipe.text))], &recipe.constants[..]].concat();
        let descriptor = self.spell.method_descriptor(&recipe.arguments, self.cx.string());
        self.invoke_dynamic(FACTORY, &arguments, FACTORY.name, descriptor);
    }
}

fn flatten<'c>(operands: &[Value<'c>], flat: &mut Vec<Value<'c>>) {
    for &operand in operands {
        match operand.kind {
            ExpressionKind::Concatenation(inner) => flatten(inner, flat),
            _ => flat.push(operand),
        }
    }
}
