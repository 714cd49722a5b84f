//! Class bodies: fields, methods and initializers.

use super::Value as Typed;
use crate::context::Context;
use crate::enter::{Env, Place, Returns};
use crate::model::{Class, Field, Flags, LocalKind, Method, Value};
use crate::tree::{self, Id};
use crate::typed::*;
use crate::types::Type;

/// `None` for a class that is not in source.
pub fn attribute<'c>(class: Class<'c>) -> Option<&'c ClassDeclaration<'c>> {
    let source = class.source()?;
    let (outer, syntax) = (source.env.get(), source.syntax);
    let (cx, span) = (outer.cx, source.anonymous.map_or(syntax.name.span, |it| it.span));
    let header = outer.inside(class, Place::Header);
    header.check_type_parameters(cx.type_parameters(class), &syntax.type_parameters);
    cx.header(class).supertypes().for_each(|supertype| header.check_bounds(supertype, span));
    let kinds: &[_] = if class.flags.contains(Flags::ANNOTATION) {
        &["ANNOTATION_TYPE", "TYPE", "TYPE_USE"]
    } else {
        &["TYPE", "TYPE_USE"]
    };
    let annotations = header.annotations(&syntax.modifiers.annotations, kinds);
    let members = outer.inside(class, Place::Declarations).members(class, syntax);
    Some(cx.alloc(ClassDeclaration { class, file: outer.file.index, span, annotations, members }))
}

/// Attributes a field's initializer ahead of its turn, if that may make the field a constant.
pub fn evaluate_field<'c>(cx: &Context<'c>, field: Field<'c>) {
    let ty = cx.field_type(field);
    if let Some((source, id)) = field.owner.source().zip(field.syntax.and_then(|it| it.initializer))
        && field.flags.contains(Flags::FINAL)
        && (ty.is_primitive() || ty == cx.string())
        && may_be_constant(source.env.get().tree(), id)
    {
        source.env.get().inside(field.owner, Place::Declarations).initializer(field);
    }
}

/// Whether it has only the forms that a constant expression may have.
fn may_be_constant(tree: &tree::Tree, id: Id<tree::Expression>) -> bool {
    use tree::Expression::*;
    let mut work = vec![id];
    while let Some(id) = work.pop() {
        match tree.expressions[id] {
            Literal(_) | Name(_) => {}
            Parenthesized(a) | FieldAccess(a, _) | Prefix(_, a) | Cast(_, a) => work.push(a),
            Binary(_, a, b) => work.extend([a, b]),
            Conditional { condition, then, otherwise } => work.extend([condition, then, otherwise]),
            _ => return false,
        }
    }
    true
}

impl<'c> Env<'c> {
    fn members(&self, class: Class<'c>, syntax: &'c tree::Class) -> &'c [Member<'c>] {
        let (cx, symbols) = (self.cx, self.cx.members(class));
        let mut fields = symbols.fields.iter().copied();
        let mut methods = symbols.methods.iter().copied().filter(|method| method.syntax.is_some());
        let mut members = Vec::from_iter(
            fields.by_ref().take(syntax.components.len()).map(|it| self.field_declaration(it)),
        );
        for (constant, field) in syntax.constants.iter().zip(&mut fields) {
            let env = Env { place: Place::Field(field), is_static: true, ..*self };
            let initializer = env.metered(field.span, || env.enum_constant(class, constant));
            let annotations = self.annotations(&constant.annotations, &["FIELD", "TYPE_USE"]);
            members.push(Member::Field(cx.alloc(FieldDeclaration {
                field,
                annotations,
                component_annotations: &[],
                initializer,
            })));
        }
        for member in &syntax.members {
            match *member {
                tree::Member::Fields(ref ids) => members
                    .extend(fields.by_ref().take(ids.len()).map(|it| self.field_declaration(it))),
                tree::Member::Method(_) => {
                    members.extend(methods.next().map(|it| self.method_declaration(it)))
                }
                tree::Member::Class(id) => {
                    members.extend(self.member_class(class, id).map(Member::Class))
                }
                tree::Member::InstanceInitializer(id) | tree::Member::StaticInitializer(id) => {
                    let is_static = matches!(member, tree::Member::StaticInitializer(_));
                    let body = Env { place: Place::Initializer, is_static, ..*self }.body(id);
                    members.push(Member::Initializer { is_static, body });
                }
            }
        }
        let implicit = symbols.methods.iter().filter(|method| method.syntax.is_none());
        members.extend(implicit.map(|method| self.method_declaration(method)));
        cx.slice(&members)
    }

    fn member_class(
        &self,
        owner: Class<'c>,
        id: Id<tree::Class>,
    ) -> Option<&'c ClassDeclaration<'c>> {
        let syntax = &self.tree().classes[id];
        let is_it =
            |class: &Class| class.source().is_some_and(|it| std::ptr::eq(it.syntax, syntax));
        let class = owner
            .source()?
            .member_classes
            .borrow()
            .get(self.text(syntax.name))?
            .iter()
            .copied()
            .find(is_it)?;
        self.guarded(syntax.name.span, || attribute(class))?
    }

    fn field_declaration(&self, field: Field<'c>) -> Member<'c> {
        let written = field.syntax.map_or(&[][..], |it| &it.modifiers.annotations);
        let (annotations, component_annotations) = if field.flags.contains(Flags::RECORD) {
            self.annotations(
                written,
                &["RECORD_COMPONENT", "FIELD", "METHOD", "PARAMETER", "TYPE_USE"],
            );
            (
                self.component_annotations(field, "FIELD"),
                self.component_annotations(field, "RECORD_COMPONENT"),
            )
        } else {
            (self.annotations(written, &["FIELD", "TYPE_USE"]), &[][..])
        };
        // Evaluated first, so that only an initializer of the right form makes a constant.
        self.cx.constant_value(field);
        let initializer = self.initializer(field);
        Member::Field(self.cx.alloc(FieldDeclaration {
            field,
            annotations,
            component_annotations,
            initializer,
        }))
    }

    fn initializer(&self, field: Field<'c>) -> Option<Typed<'c>> {
        if let Value::Initializer(value) = field.value.get() {
            return Some(value);
        }
        let id = field.syntax?.initializer?;
        let env = Env { place: Place::Field(field), is_static: field.flags.is_static(), ..*self };
        field.value.set(Value::Evaluating);
        let value = env.metered(field.span, || env.assigned(id, self.cx.field_type(field)));
        let value = value.unwrap_or_else(|| self.broken(field.span));
        field.value.set(if field.flags.contains(Flags::FINAL) {
            Value::Initializer(value)
        } else {
            Value::Stored(None)
        });
        Some(value)
    }

    fn method_declaration(&self, method: Method<'c>) -> Member<'c> {
        let (cx, signature) = (self.cx, self.cx.signature(method));
        let mut env = Env {
            place: Place::Method(method),
            is_static: method.flags.is_static(),
            returns: Returns::Type(signature.result),
            ..self.with_type_parameters(signature.type_parameters)
        };
        let Some(syntax) = method.syntax else {
            return Member::Method(env.implicit_method(method));
        };
        env.check_type_parameters(signature.type_parameters, &syntax.type_parameters);
        let kinds: &[_] = match signature.result {
            _ if method.is_constructor() => &["CONSTRUCTOR", "TYPE_USE"],
            Type::Void => &["METHOD"],
            _ => &["METHOD", "TYPE_USE"],
        };
        let annotations = env.annotations(&syntax.modifiers.annotations, kinds);
        let is_compact = matches!(syntax.kind, tree::MethodKind::CompactConstructor);
        let parameters = if is_compact {
            env.implicit_parameters(method)
        } else {
            cx.collect(syntax.parameters.iter().zip(signature.parameters).map(|(&id, &ty)| {
                let annotations = env.annotations(
                    &env.tree().variables[id].modifiers.annotations,
                    &["PARAMETER", "TYPE_USE"],
                );
                Parameter { local: env.declare(id, ty, LocalKind::Parameter), annotations }
            }))
        };
        let default = syntax.default.and_then(|id| env.element_value(id, signature.result));
        let body = syntax.body.map(|id| match method.is_constructor() {
            true => env.constructor_body(method, id, if is_compact { parameters } else { &[] }),
            false => env.body(id),
        });
        Member::Method(cx.alloc(MethodDeclaration {
            method,
            annotations,
            parameters,
            default,
            body,
        }))
    }
}
