//! `invokedynamic`: lambdas, method references, and the methods that a record gets for free.

use heaplab_classfile::opcode::Opcode::*;
use heaplab_classfile::pool::ReferenceKind;
use rustc_hash::FxHashMap;

use super::bootstrap::{Argument, Bootstrap, OBJECT_METHODS};
use super::code::{Reference, nth};
use super::method::Generator;
use crate::lower::{Address, Value};
use crate::model::{Flags, Local, Method};
use crate::typed::{ExpressionKind, FunctionType, Receiver, Referent, StatementKind, Target};
use crate::types::Type;

const METAFACTORY: Bootstrap = Bootstrap {
    class: "java/lang/invoke/LambdaMetafactory",
    name: "metafactory",
    parameters: "Ljava/lang/invoke/MethodType;Ljava/lang/invoke/MethodHandle;Ljava/lang/invoke/MethodType;",
};
const ALT_METAFACTORY: Bootstrap =
    Bootstrap { name: "altMetafactory", parameters: "[Ljava/lang/Object;", ..METAFACTORY };

/// The flags of `altMetafactory`.
const SERIALIZABLE: i32 = 1;
const MARKERS: i32 = 2;
const BRIDGES: i32 = 4;

pub const DESERIALIZE: &str = "$deserializeLambda$";
pub const SERIALIZED_LAMBDA: &str = "java/lang/invoke/SerializedLambda";

/// A call site that makes an instance of a functional interface.
#[derive(Clone, Copy)]
pub struct LambdaSite<'c> {
    /// The type of the expression, which may be an intersection.
    ty: Type<'c>,
    interface: Type<'c>,
    function: FunctionType<'c>,
    captured: &'c [Type<'c>],
    handle: (ReferenceKind, Reference<'c>),
}

impl<'c> Generator<'_, '_, 'c> {
    pub fn invoke_dynamic(
        &mut self,
        bootstrap: Bootstrap,
        arguments: &[Argument<'c>],
        name: &str,
        descriptor: &'c str,
    ) {
        let position = self.bootstraps.position(bootstrap, self.cx.slice(arguments));
        let site = self.code.pool.invoke_dynamic(position, name, descriptor);
        self.code.invoke_constant(Invokedynamic, site, descriptor);
    }

    /// Pushes what a lambda or a method reference captures, and makes its object from that.
    pub fn function(&mut self, expression: Value<'c>) -> Type<'c> {
        let cx = self.cx;
        let mut captured = Vec::new();
        let closure = self.nest.closures.get(&Address::of(expression));
        let (function, site, method) =
            match (closure.and_then(|it| it.method.map(|method| (it, method))), expression.kind) {
                (Some((closure, method)), _) => {
                    let (function, receiver, locals) =
                        (closure.lambda.function, closure.receiver, closure.captures.clone());
                    if closure.uses_this {
                        self.code.load(0);
                        captured.push(self.class.erased());
                    }
                    for local in locals {
                        match receiver {
                            Some((bound, value)) if bound == local => {
                                self.non_null(value, value.ty)
                            }
                            _ => self.load_local(local),
                        }
                        captured.push(cx.erasure(local.ty.get()));
                    }
                    (function, self.class.erased(), method)
                }
                (None, ExpressionKind::MethodReference(reference)) => match reference.referent {
                    Referent::Method { receiver, site, invocation, .. } => {
                        let (owner, name) = (invocation.method.owner, invocation.method.name);
                        let site = cx.qualifying_type(site, owner, name);
                        if let Receiver::Value(value) = receiver {
                            let is_member = cx.is_erased_subtype(cx.erasure(value.ty), site);
                            captured.push(if is_member { cx.erasure(value.ty) } else { site });
                            self.non_null(value, captured[0]);
                        }
                        let is_qualified = !owner.flags.contains(Flags::PUBLIC);
                        (
                            reference.function,
                            if is_qualified { site } else { owner.erased() },
                            invocation.method,
                        )
                    }
                    Referent::Constructor { invocation, .. } => {
                        (reference.function, invocation.method.owner.erased(), invocation.method)
                    }
                    Referent::Array(_) => unreachable!("it has become a lambda"),
                },
                _ => unreachable!("every lambda has been lifted"),
            };
        let mut parts = expression.ty.parts().iter().map(|&part| cx.erasure(part));
        let owner = function.method.owner.erased();
        let interface = parts.find(|&part| cx.is_erased_subtype(part, owner)).unwrap_or(owner);
        let site = LambdaSite {
            ty: expression.ty,
            interface,
            function,
            captured: cx.slice(&captured),
            handle: self.handle(site, method),
        };
        if self.link(site) {
            self.serializable.push(site);
        }
        interface
    }

    fn handle(&self, site: Type<'c>, method: Method<'c>) -> (ReferenceKind, Reference<'c>) {
        let reference = self.reference(site, method);
        let kind = match self.dispatch(method, reference) {
            _ if method.is_constructor() => ReferenceKind::NewInvokeSpecial,
            Invokestatic => ReferenceKind::InvokeStatic,
            Invokespecial => ReferenceKind::InvokeSpecial,
            Invokeinterface => ReferenceKind::InvokeInterface,
            _ => ReferenceKind::InvokeVirtual,
        };
        (kind, reference)
    }

    fn erased_descriptor(&self, method: Method<'c>) -> &'c str {
        self.reference(method.owner.erased(), method).descriptor
    }

    /// Emits the call site, and says whether its objects are serializable.
    fn link(
        &mut self,
        LambdaSite { ty, interface, function, captured, handle }: LambdaSite<'c>,
    ) -> bool {
        let (cx, spell) = (self.cx, self.spell);
        let (declared, own) =
            (self.erased_descriptor(function.method), cx.erased_function(function));
        let mut bridges = Vec::new();
        for descriptor in cx.abstract_methods(ty).into_iter().map(|it| self.erased_descriptor(it)) {
            bridges.extend(
                (descriptor != declared && !bridges.contains(&descriptor)).then_some(descriptor),
            );
        }
        let is_marker = |part: &Type<'c>| {
            *part != interface && part.is_interface() && !part.is("java/io/Serializable")
        };
        let markers: Vec<_> =
            ty.parts().iter().map(|&part| cx.erasure(part)).filter(is_marker).collect();
        let is_serializable = cx.is_a(ty, "java/io/Serializable");

        let mut arguments = vec![
            Argument::MethodType(declared),
            Argument::Handle(handle.0, handle.1),
            Argument::MethodType(spell.method_descriptor(own.parameters, own.result)),
        ];
        let is_plain = !is_serializable && markers.is_empty() && bridges.is_empty();
        if !is_plain {
            let flags = SERIALIZABLE * i32::from(is_serializable)
                + MARKERS * i32::from(!markers.is_empty())
                + BRIDGES;
            arguments.push(Argument::Int(flags));
            arguments.extend((!markers.is_empty()).then_some(Argument::Int(markers.len() as i32)));
            arguments.extend(markers.iter().map(|&marker| Argument::Class(spell.name(marker))));
            arguments.push(Argument::Int(bridges.len() as i32));
            arguments.extend(bridges.into_iter().map(Argument::MethodType));
        }
        let bootstrap = if is_plain { METAFACTORY } else { ALT_METAFACTORY };
        self.invoke_dynamic(
            bootstrap,
            &arguments,
            function.method.name,
            spell.method_descriptor(captured, interface),
        );
        is_serializable
    }

    /// The body of [`DESERIALIZE`], which finds the call site that a stored lambda came from.
    pub fn deserialize(&mut self, parameter: Local<'c>) {
        let (cx, build) = (self.cx, self.build(self.method.span));
        let ask = |name, arguments, ty| {
            build.library(Some(build.read(parameter)), (SERIALIZED_LAMBDA, name), arguments, ty)
        };
        self.mark(build.span.start);
        let (mut sites, mut names) = (FxHashMap::<_, Vec<_>>::default(), Vec::new());
        for site in std::mem::take(self.serializable) {
            let name = cx.collect(site.handle.1.name.encode_utf16());
            sites
                .entry(name)
                .or_insert_with(|| {
                    names.push((name, names.len() as i32));
                    Vec::new()
                })
                .push(site);
        }
        let (first, target) = (self.code.next_slot(), Target(cx.fresh_id()));
        self.string_position(ask("getImplMethodName", &[], cx.string()), &names);
        self.open(target, None);
        let keys: Vec<_> = names.iter().map(|&(_, key)| vec![Some(key)]).collect();
        self.dispatch_cases(&keys, false, &mut |this, index| {
            for &site in &sites[names[index].0] {
                let (kind, implementation) = site.handle;
                let facts = [
                    ("getFunctionalInterfaceClass", this.spell.name(site.interface)),
                    ("getFunctionalInterfaceMethodName", site.function.method.name),
                    (
                        "getFunctionalInterfaceMethodSignature",
                        this.erased_descriptor(site.function.method),
                    ),
                    ("getImplClass", implementation.class),
                    ("getImplMethodSignature", implementation.descriptor),
                ];
                let tests = facts.map(|(getter, expected)| {
                    let (actual, expected) =
                        (ask(getter, &[], cx.string()), build.as_object(build.string(expected)));
                    build.library(
                        Some(actual),
                        ("java/lang/Object", "equals"),
                        &[expected],
                        Type::BOOLEAN,
                    )
                });
                let is_kind =
                    build.equal(ask("getImplMethodKind", &[], Type::INT), build.int(kind as i32));
                let to_next = this.test(build.and(&[is_kind, build.and(&tests)]));
                for (index, &ty) in (0..).zip(site.captured) {
                    this.value(
                        ask("getCapturedArg", cx.slice(&[build.int(index)]), cx.object()),
                        ty,
                    );
                }
                this.link(site);
                this.code.simple(Areturn, 1, None);
                this.code.land(to_next);
            }
            this.statement(build.statement(StatementKind::Break(target)));
        });
        self.code.end_scope(first);
        let message = build.string("Invalid lambda deserialization");
        self.statement(
            build.throw(build.instance(cx.known("java/lang/IllegalArgumentException"), &[message])),
        );
    }

    /// A record's implicit `toString`, `hashCode` or `equals`.
    pub fn record_method(&mut self) {
        let (class, signature) = (self.class, self.cx.signature(self.method));
        let components: Vec<_> =
            self.cx.members(class).components().map(|field| self.own_field(field)).collect();
        let names = Vec::from_iter(components.iter().map(|field| field.name)).join(";");
        let mut arguments = vec![
            Argument::Class(self.spell.class(class)),
            Argument::String(self.cx.collect(names.encode_utf16())),
        ];
        arguments
            .extend(components.into_iter().map(|it| Argument::Handle(ReferenceKind::GetField, it)));
        self.mark(self.nest.class(class).declaration.span.start);
        (0..self.code.next_slot()).for_each(|slot| self.code.load(slot));
        let descriptor = self.spell.method_descriptor(
            &[&[class.erased()], signature.parameters].concat(),
            signature.result,
        );
        self.invoke_dynamic(OBJECT_METHODS, &arguments, self.method.name, descriptor);
        self.code.simple(nth(Ireturn, self.kind(signature.result).rank()), 1, None);
    }
}
