//! Symbols for a class's fields, methods and constructors, the implicit ones too.

use super::{Env, Place};
use crate::Span;
use crate::context::Context;
use crate::model::*;
use crate::problem::complaint;
use crate::tree::{self, Id, Member, MethodKind};
use crate::types::{Type, TypeVariable};

pub fn members<'c>(cx: &Context<'c>, class: Class<'c>, source: &SourceClass<'c>) -> Members<'c> {
    let (env, syntax) = (source.env.get().inside(class, Place::Declarations), source.syntax);
    let mut entry = Entry { env, class, members: Members::default(), span: syntax.name.span };
    for &component in &syntax.components {
        entry.field(component, Flags::RECORD | Flags::PRIVATE | Flags::FINAL);
    }
    let constant = Flags::PUBLIC | Flags::STATIC | Flags::FINAL;
    for name in syntax.constants.iter().map(|it| it.name) {
        entry.add_field(name, constant | Flags::ENUM, class.erased(), None);
    }
    let mut declared = Vec::new();
    for member in &syntax.members {
        match *member {
            Member::Fields(ref fields) => {
                let implied = if class.is_interface() { constant } else { Flags::empty() };
                fields.iter().for_each(|&field| entry.field(field, implied));
            }
            Member::Method(id) => declared.push(entry.method(&env.tree().methods[id])),
            _ => {}
        }
    }
    if class.is_enum() {
        let flags = Flags::PUBLIC | Flags::STATIC;
        entry.implicit("values", flags, Signature::plain(&[], cx.array_of(class.erased())));
        entry.implicit(
            "valueOf",
            flags,
            Signature::plain(cx.slice(&[cx.string()]), class.erased()),
        );
    }
    entry.implicit_constructor(source, &declared);
    declared.iter().for_each(|method| entry.members.add_method(method));
    if class.is_record() {
        entry.implicit_record_methods();
    }
    entry.members
}

struct Entry<'c> {
    env: Env<'c>,
    class: Class<'c>,
    members: Members<'c>,
    /// Of what implies the next implicit member.
    span: Span,
}

impl<'c> Entry<'c> {
    fn field(&mut self, id: Id<tree::Variable>, implied: Flags) {
        let syntax = &self.env.tree().variables[id];
        let flags = Flags::written(&syntax.modifiers) | implied;
        let ty = Env { is_static: flags.is_static(), ..self.env }.resolve_type(syntax.ty);
        self.add_field(syntax.name, flags, ty, Some(syntax));
    }

    fn add_field(
        &mut self,
        name: tree::Name,
        flags: Flags,
        ty: Type<'c>,
        syntax: Option<&'c tree::Variable>,
    ) {
        self.members.add_field(self.env.cx.alloc(FieldSymbol {
            name: self.env.text(name),
            owner: self.class,
            flags,
            span: name.span,
            syntax,
            encoded: "",
            ty: ty.into(),
            value: Value::Unevaluated.into(),
        }));
    }

    fn method(&self, syntax: &'c tree::Method) -> Method<'c> {
        let (cx, tree) = (self.env.cx, self.env.tree());
        let mut flags = Flags::written(&syntax.modifiers);
        let type_parameters = self.env.enter_type_parameters(&syntax.type_parameters);
        let env =
            Env { is_static: flags.is_static(), ..self.env }.with_type_parameters(type_parameters);
        env.resolve_bounds(type_parameters, &syntax.type_parameters);
        let parameters =
            cx.collect(syntax.parameters.iter().map(|&it| env.resolve_type(tree.variables[it].ty)));
        let throws = cx.collect(syntax.throws.iter().map(|&it| env.exception_type(it)));
        let mut signature = Signature { type_parameters, parameters, result: Type::Void, throws };
        flags.set(
            Flags::VARARGS,
            syntax.parameters.last().is_some_and(|&it| tree.variables[it].is_variable_arity),
        );
        flags.set(Flags::OPTIONAL, syntax.default.is_some());
        let MethodKind::Returning(result) = syntax.kind else {
            let (canonical, arity) = self.canonical_constructor();
            if matches!(syntax.kind, MethodKind::CompactConstructor) {
                (signature.parameters, flags) = (canonical.parameters, flags | arity);
            }
            let erased = |signature| cx.erased_signature(signature).parameters;
            flags.set(
                Flags::CANONICAL,
                self.class.is_record() && erased(signature) == erased(canonical),
            );
            if self.class.is_enum() && !flags.intersects(Flags::ACCESS) {
                flags |= Flags::PRIVATE;
            }
            return self.symbol(CONSTRUCTOR, flags, signature, Some(syntax));
        };
        if self.class.is_interface() && !flags.contains(Flags::PRIVATE) {
            flags |= Flags::PUBLIC;
            flags.set(
                Flags::ABSTRACT,
                flags.contains(Flags::ABSTRACT)
                    || !flags.intersects(Flags::DEFAULT | Flags::STATIC),
            );
        }
        signature.result = env.resolve_type(result);
        self.symbol(env.text(syntax.name), flags, signature, Some(syntax))
    }

    fn symbol(
        &self,
        name: &'c str,
        flags: Flags,
        signature: Signature<'c>,
        syntax: Option<&'c tree::Method>,
    ) -> Method<'c> {
        self.env.cx.alloc(MethodSymbol {
            name,
            owner: self.class,
            flags,
            span: syntax.map_or(self.span, |it| it.name.span),
            syntax,
            encoded: "",
            encoded_throws: &[],
            signature: signature.into(),
        })
    }

    fn implicit(&mut self, name: &'c str, flags: Flags, signature: Signature<'c>) {
        self.members.add_method(self.symbol(name, flags | Flags::IMPLICIT, signature, None));
    }

    /// The signature that a record's components give, and whether it has variable arity.
    fn canonical_constructor(&self) -> (Signature<'c>, Flags) {
        let cx = self.env.cx;
        let types = cx.collect(self.members.components().map(|it| cx.field_type(it)));
        let last = self.members.components().last().and_then(|it| it.syntax);
        let arity = if last.is_some_and(|it| it.is_variable_arity) {
            Flags::VARARGS
        } else {
            Flags::empty()
        };
        (Signature::plain(types, Type::Void), arity)
    }

    fn implicit_constructor(&mut self, source: &SourceClass<'c>, declared: &[Method<'c>]) {
        let access =
            if self.class.is_enum() { Flags::PRIVATE } else { self.class.flags & Flags::ACCESS };
        if let Some(anonymous) = source.anonymous {
            self.span = anonymous.span;
            let flags = if anonymous.is_variable_arity { Flags::VARARGS } else { Flags::empty() };
            self.implicit(CONSTRUCTOR, flags, anonymous.constructor);
        } else if self.class.is_record() {
            if !declared.iter().any(|it| it.flags.contains(Flags::CANONICAL)) {
                let (signature, arity) = self.canonical_constructor();
                self.implicit(CONSTRUCTOR, access | arity | Flags::CANONICAL, signature);
            }
        } else if !self.class.is_interface() && !declared.iter().any(|it| it.is_constructor()) {
            self.implicit(CONSTRUCTOR, access, Signature::plain(&[], Type::Void));
        }
    }

    fn implicit_record_methods(&mut self) {
        let cx = self.env.cx;
        let of_object = [
            ("toString", Signature::plain(&[], cx.string())),
            ("hashCode", Signature::plain(&[], Type::INT)),
            ("equals", Signature::plain(cx.slice(&[cx.object()]), Type::BOOLEAN)),
        ];
        let of_object =
            of_object.map(|(name, signature)| (name, Flags::PUBLIC | Flags::FINAL, signature));
        let accessor =
            |it: Field<'c>| (it.name, Flags::PUBLIC, Signature::plain(&[], cx.field_type(it)));
        let accessors: Vec<_> = self.members.components().map(accessor).collect();
        for (name, flags, signature) in of_object.into_iter().chain(accessors) {
            let mut declared = self.members.methods_named(name).iter();
            if !declared.any(|it| cx.signature(it).parameters == signature.parameters) {
                self.implicit(name, flags, signature);
            }
        }
    }
}

impl<'c> Env<'c> {
    pub fn with_type_parameters(mut self, variables: &[&'c TypeVariable<'c>]) -> Self {
        for &variable in variables {
            self.types = self.types.with(self.cx, variable.name, Type::Variable(variable));
        }
        self
    }

    /// A type after `throws` or in a `catch`.
    pub fn exception_type(&self, id: Id<tree::Type>) -> Type<'c> {
        match self.resolve_type(id) {
            ty if self.cx.is_a(ty, "java/lang/Throwable") || self.is_broken(ty) => ty,
            ty => {
                self.type_error(self.tree().types.span(id), complaint!("not_throwable", found = ty))
            }
        }
    }

    /// Whether a supertype is in error, so that nothing is known of what the type lacks.
    pub fn is_broken(&self, ty: Type<'c>) -> bool {
        self.cx.upper(ty).is_error()
            || self.cx.classes_of(ty).iter().any(|it| it.parts.has_broken_header.get())
    }
}
