//! The members that every enum has (JLS 8.9.3), and the tables behind a switch on one.

use rustc_hash::FxHashMap;

use super::{Address, Body, Nest, Value, binary_name, since};
use crate::model::{Class, Field, Flags, Signature};
use crate::typed::*;
use crate::types::Type;

/// An array from a constant's ordinal to its case. It is filled at run time, so the switch still
/// works if the enum is compiled again with other ordinals.
pub(super) struct SwitchMap<'c> {
    class: Class<'c>,
    array: Field<'c>,
    constants: Vec<Field<'c>>,
    cases: FxHashMap<Field<'c>, i32>,
}

impl<'c> Nest<'_, 'c> {
    /// Returns the field `$VALUES`, and the statement that sets it.
    pub(super) fn add_values_field(
        &mut self,
        declaration: &ClassDeclaration<'c>,
    ) -> (Field<'c>, Body<'c>) {
        let (cx, class, build) = (self.cx, declaration.class, self.build(declaration.span));
        let mut constants = Vec::new();
        for member in declaration.members {
            if let Member::Field(&FieldDeclaration { field, initializer: Some(new), .. }) = *member
                && field.flags.contains(Flags::ENUM)
            {
                let arguments = [build.string(field.name), build.int(constants.len() as i32)];
                self.enum_arguments.insert(Address::of(new), arguments);
                constants.push(build.select(None, field));
            }
        }
        let (ty, flags) = (cx.array_of(class.erased()), Flags::PRIVATE | Flags::STATIC);
        let mut array =
            build.expression(ExpressionKind::ArrayInitializer(cx.slice(&constants)), ty);
        if cx.targets(since::VALUES_METHOD) {
            let name = unused("$values", &|name| !cx.members(class).methods_named(name).is_empty());
            let method =
                build.method(class, &name, flags | Flags::SYNTHETIC, Signature::plain(&[], ty));
            self.class_mut(class).values_method =
                Some(build.define(method, &[], build.returning(array, ty)));
            array = build.call(None, method, &[]);
        }
        let field = build.field(
            class,
            &unused("$VALUES", &|name| cx.members(class).field(name).is_some()),
            flags,
            ty,
        );
        (field, build.assign(build.select(None, field), array))
    }

    /// `values` or `valueOf`.
    pub(super) fn enum_method(
        &self,
        declaration: &MethodDeclaration<'c>,
        values: Field<'c>,
    ) -> &'c MethodDeclaration<'c> {
        let (cx, method) = (self.cx, declaration.method);
        let build = self.build(self.class(method.owner).declaration.span);
        let name = (method.name == "valueOf").then(|| build.local("name", cx.string()));
        let value = match name {
            Some(name) => {
                let arguments = [build.class_literal(method.owner), build.read(name)];
                build.library(
                    None,
                    ("java/lang/Enum", "valueOf"),
                    &arguments,
                    cx.known("java/lang/Enum").erased(),
                )
            }
            None => build.library(
                Some(build.select(None, values)),
                ("java/lang/Object", "clone"),
                &[],
                cx.object(),
            ),
        };
        build.define(method, name.as_slice(), build.returning(value, value.ty))
    }

    pub(super) fn reserve_cases(&mut self, switch: &Switch<'c>) {
        if !self.cx.is_enhanced(switch) {
            self.enum_switch(switch);
        }
    }

    /// For a switch on an enum, the `int` to switch on, and the key of each constant in it.
    pub fn enum_switch(
        &mut self,
        switch: &Switch<'c>,
    ) -> Option<(Value<'c>, FxHashMap<Field<'c>, i32>)> {
        let (cx, build) = (self.cx, self.build(switch.selector.span));
        let class = cx
            .erasure(switch.selector.ty)
            .class()
            .filter(|class| class.flags.contains(Flags::ENUM))?;
        let ordinal = self.ordinal(switch.selector);
        if cx.targets(since::ORDINAL_SWITCH) && self.positions.contains_key(class) {
            return Some((ordinal, cx.members(class).enum_constants().zip(0..).collect()));
        }
        let position =
            self.switch_maps.iter().position(|map| map.class == class).unwrap_or_else(|| {
                let name = format!("$SwitchMap${}", binary_name(class).replace('/', "$"));
                let name = unused(&name, &|name| {
                    self.switch_maps.iter().any(|map| map.array.name == name)
                });
                let array =
                    build.field(self.helper(), &name, Flags::STATIC, cx.array_of(Type::INT));
                self.switch_maps.push(SwitchMap {
                    class,
                    array,
                    constants: Vec::new(),
                    cases: FxHashMap::default(),
                });
                self.switch_maps.len() - 1
            });
        let SwitchMap { array, constants, cases, .. } = &mut self.switch_maps[position];
        let keys = switch.cases.iter().flat_map(|case| case.labels).filter_map(|&(label, _)| {
            let Label::Enum(constant) = label else { return None };
            let key = cases.entry(constant).or_insert_with(|| {
                constants.push(constant);
                constants.len() as i32
            });
            Some((constant, *key))
        });
        Some((build.element(build.select(None, array), ordinal), keys.collect()))
    }

    fn ordinal(&self, constant: Value<'c>) -> Value<'c> {
        self.build(constant.span).library(
            Some(constant),
            ("java/lang/Enum", "ordinal"),
            &[],
            Type::INT,
        )
    }

    /// The helper class's field for each map, with the statements that fill it.
    pub(super) fn switch_map_fields(&self) -> Vec<(Field<'c>, Body<'c>)> {
        let cx = self.cx;
        let fill = |map: &SwitchMap<'c>| {
            let build = self.build(map.array.span);
            let array = build.select(None, map.array);
            let signature = Signature::plain(&[], cx.array_of(map.class.erased()));
            let values =
                build.call(None, build.method(map.class, "values", Flags::STATIC, signature), &[]);
            let length = build.expression(ExpressionKind::ArrayLength(values), Type::INT);
            let create = build.expression(ExpressionKind::NewArray(cx.slice(&[length])), array.ty);
            let missing = build.local("", cx.known("java/lang/NoSuchFieldError").erased());
            let entries = map.constants.iter().zip(1..).map(|(constant, key)| {
                let entry = build.element(array, self.ordinal(build.select(None, constant)));
                build.attempt(build.try_catch(
                    build.assign(entry, build.int(key)),
                    missing,
                    build.block(&[]),
                ))
            });
            (
                map.array,
                build.block(&Vec::from_iter(
                    [build.assign(array, create)].into_iter().chain(entries),
                )),
            )
        };
        self.switch_maps.iter().rev().map(fill).collect()
    }
}

impl<'c> crate::context::Context<'c> {
    /// Whether a switch needs more than a jump on an `int`, a string or an enum (JLS 14.11.2).
    pub fn is_enhanced(&self, switch: &Switch<'c>) -> bool {
        let is_enum = self
            .erasure(switch.selector.ty)
            .class()
            .is_some_and(|it| it.flags.contains(Flags::ENUM));
        let is_classic = is_enum
            || self.unboxed(switch.selector.ty).is_some()
            || self.erasure(switch.selector.ty) == self.string();
        let mut labels = switch.cases.iter().flat_map(|case| case.labels);
        !is_classic || labels.any(|(label, _)| matches!(label, Label::Null | Label::Pattern(_)))
    }
}

/// The name, with as many `$` after it as make it free.
pub(super) fn unused(name: &str, is_taken: &dyn Fn(&str) -> bool) -> String {
    let mut name = name.to_owned();
    while is_taken(&name) {
        name.push('$');
    }
    name
}
