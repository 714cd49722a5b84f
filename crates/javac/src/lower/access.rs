//! Accessors such as `access$000`, for members that Java lets a nested class use and the JVM does
//! not: private ones before nestmates, protected ones of another package, and `Outer.super`.

use heaplab_heap::sort::sort_by_key;
use rustc_hash::FxHashMap;

use super::{Address, Nest, Value, since};
use crate::model::{CONSTRUCTOR, Class, Flags, Method, Signature};
use crate::typed::*;
use crate::types::Type;

#[derive(Default)]
pub(super) struct Accessors<'c> {
    /// The first part of an accessor's name counts the members that have one.
    numbers: FxHashMap<Address, usize>,
    /// By the member's number, the class that holds the accessor, and the operation.
    methods: FxHashMap<(usize, Class<'c>, u8), Method<'c>>,
    declarations: FxHashMap<Class<'c>, Vec<(usize, &'c MethodDeclaration<'c>)>>,
}

/// The last two digits of an accessor's name say what it does. One more means through `super`.
const READ: u8 = 0;
const ASSIGN: u8 = 2;
const INCREMENT: u8 = 4;

/// The use of a field or a method that needs an accessor.
pub(super) struct Use<'c> {
    member: Address,
    is_static: bool,
    receiver: Receiver<'c>,
    /// The class that may use the member.
    host: Class<'c>,
}

impl<'c> Nest<'_, 'c> {
    pub(super) fn is_private_to_another(
        &self,
        class: Class<'c>,
        flags: Flags,
        owner: Class<'c>,
    ) -> bool {
        flags.contains(Flags::PRIVATE) && owner != class && !self.cx.targets(since::NESTMATES)
    }

    pub fn needs_accessor(&self, class: Class<'c>, expression: Value<'c>) -> bool {
        self.forbidden_use(class, expression).is_some()
    }

    fn forbidden_use(&self, class: Class<'c>, expression: Value<'c>) -> Option<Use<'c>> {
        let cx = self.cx;
        let (member, flags, owner, receiver, site) = match expression.kind {
            ExpressionKind::Field(&FieldAccess { receiver, site, field, .. })
                if cx.constant_value(field).is_none() =>
            {
                (Address::of(field), field.flags, field.owner, receiver, site)
            }
            ExpressionKind::Call(&Call {
                receiver,
                site,
                invocation: Invocation { method, .. },
                ..
            }) => (Address::of(method), method.flags, method.owner, receiver, site),
            _ => return None,
        };
        let host = match receiver {
            _ if self.is_private_to_another(class, flags, owner) => owner,
            Receiver::Super(host) if !flags.contains(Flags::PRIVATE) => host,
            _ if flags.contains(Flags::PROTECTED) && owner.package != class.package => {
                let may_use = |&host: &Class<'c>| {
                    let is_own_object = || cx.is_erased_subtype(cx.erasure(site), host.erased());
                    cx.is_subclass(host, owner) && (flags.is_static() || is_own_object())
                };
                class.enclosing().find(may_use)?
            }
            _ => return None,
        };
        (host != class).then_some(Use { member, is_static: flags.is_static(), receiver, host })
    }

    pub(super) fn reserve_accessor(&mut self, class: Class<'c>, expression: Value<'c>) {
        if let Some(it) = self.forbidden_use(class, expression) {
            self.number(it.member);
        }
    }

    fn number(&mut self, member: Address) -> usize {
        let next = self.accessors.numbers.len();
        *self.accessors.numbers.entry(member).or_insert(next)
    }

    /// The call that must stand in for a call, a read, an assignment or an increment in `class`.
    pub fn through_accessor(
        &mut self,
        class: Class<'c>,
        expression: Value<'c>,
    ) -> Option<Value<'c>> {
        let (target, operation) = match expression.kind {
            ExpressionKind::Assignment { variable, .. } => (variable, ASSIGN),
            ExpressionKind::Increment { variable, amount, is_prefix }
                if variable.ty.is_primitive() =>
            {
                (variable, INCREMENT + 2 * u8::from(amount < 0) + 4 * u8::from(!is_prefix))
            }
            _ => (expression, READ),
        };
        let it = self.forbidden_use(class, target)?;
        let (cx, build) = (self.cx, self.build(expression.span));
        let is_super = matches!(it.receiver, Receiver::Super(host) if host == it.host);
        let key = (self.number(it.member), it.host, operation + u8::from(is_super));
        let method = self.accessors.methods.get(&key).copied();
        let method = method.unwrap_or_else(|| self.add_accessor(key, &it, expression, target));

        let mut invocation = match (expression.kind, target.kind) {
            (ExpressionKind::Call(call), _) => Invocation { method, ..call.invocation },
            (ExpressionKind::Assignment { value, .. }, _) => build.invocation(method, &[value]),
            _ => build.invocation(method, &[]),
        };
        let (object, dropped) = match it.receiver {
            Receiver::Value(object) if !it.is_static => (Some(object), Receiver::None),
            Receiver::Super(class) if !it.is_static => (Some(build.this(class)), Receiver::None),
            receiver => (None, receiver),
        };
        invocation.arguments =
            cx.collect(object.into_iter().chain(invocation.arguments.iter().copied()));
        if object.is_some() && matches!(expression.kind, ExpressionKind::Call(_)) {
            invocation.signature.parameters =
                cx.slice(&[&[it.host.erased()], invocation.signature.parameters].concat());
        }
        Some(
            build.expression(
                build.call_in(dropped, it.host.erased(), invocation).kind,
                expression.ty,
            ),
        )
    }

    fn add_accessor(
        &mut self,
        key: (usize, Class<'c>, u8),
        it: &Use<'c>,
        expression: Value<'c>,
        target: Value<'c>,
    ) -> Method<'c> {
        let (cx, (number, host, operation)) = (self.cx, key);
        let build = self.build(self.class(host).declaration.span);
        let member = match target.kind {
            ExpressionKind::Call(call) => cx.erased_method(call.invocation.method),
            ExpressionKind::Field(access) => {
                let ty = cx.erasure(cx.field_type(access.field));
                Signature::plain(cx.collect((operation & !1 == ASSIGN).then_some(ty)), ty)
            }
            _ => unreachable!("only fields and methods are members"),
        };
        let object = (!it.is_static).then(|| host.erased());
        let parameters = cx.collect(object.into_iter().chain(member.parameters.iter().copied()));
        let locals = build.locals(Some("x"), parameters);
        let (object, arguments) = build.read_all(locals).split_at(object.iter().len());
        // The object is in slot 0, so it serves as the `this` of `super`.
        let is_super = operation % 2 == 1;
        let receiver = object.first().map_or(Receiver::None, |it| {
            if is_super { Receiver::Super(host) } else { Receiver::Value(it) }
        });
        let site = |site| if is_super { site } else { host.erased() };
        let kind = match target.kind {
            ExpressionKind::Call(call) => {
                build
                    .call_in(
                        receiver,
                        site(call.site),
                        build.invocation(call.invocation.method, arguments),
                    )
                    .kind
            }
            ExpressionKind::Field(access) => ExpressionKind::Field(cx.alloc(FieldAccess {
                receiver,
                site: site(access.site),
                ..*access
            })),
            kind => kind,
        };
        let variable = build.expression(kind, member.result);
        let value = match expression.kind {
            ExpressionKind::Assignment { .. } => build.assignment(variable, arguments[0]),
            ExpressionKind::Increment { amount, is_prefix, .. } => build.expression(
                ExpressionKind::Increment { variable, amount, is_prefix },
                member.result,
            ),
            _ => variable,
        };
        let mut flags = Flags::STATIC | Flags::SYNTHETIC;
        flags.set(Flags::PUBLIC, host.is_interface());
        let name = format!("access${number}{operation:02}");
        let method = build.method(host, &name, flags, Signature { parameters, ..member });
        self.record(key, build.define(method, locals, build.returning(value, member.result)))
    }

    /// The constructor that `class` must call instead of a private one. It takes one more argument,
    /// always null, whose only job is to make the descriptor differ.
    pub fn access_constructor(
        &mut self,
        class: Class<'c>,
        private: Method<'c>,
    ) -> Option<Method<'c>> {
        let (cx, host) = (self.cx, private.owner);
        if !self.is_private_to_another(class, private.flags, host) {
            return None;
        }
        let key = (self.number(Address::of(private)), host, READ);
        if let Some(&known) = self.accessors.methods.get(&key) {
            return Some(known);
        }
        let first_anonymous = format!("{}$1", super::binary_name(self.top().class));
        let tag = cx.classes.borrow().get(first_anonymous.as_str()).copied().flatten();
        let tag = tag.filter(|it| self.positions.contains_key(it)).unwrap_or_else(|| self.helper());
        let build = self.build(self.class(host).declaration.span);
        let signature = cx.erased_method(private);
        let parameters: &[Type] = cx.slice(&[signature.parameters, &[tag.erased()]].concat());
        let locals = build.locals(Some("x"), parameters);
        let invocation = build.invocation(private, build.read_all(&locals[..locals.len() - 1]));
        let call = cx.alloc(ConstructorCall { is_super: false, outer: None, invocation });
        let method = build.method(
            host,
            CONSTRUCTOR,
            Flags::SYNTHETIC,
            Signature { parameters, ..signature },
        );
        Some(self.record(
            key,
            build.define(method, locals, build.statement(StatementKind::ConstructorCall(call))),
        ))
    }

    fn record(
        &mut self,
        key: (usize, Class<'c>, u8),
        declaration: &'c MethodDeclaration<'c>,
    ) -> Method<'c> {
        self.accessors.methods.insert(key, declaration.method);
        self.accessors.declarations.entry(key.1).or_default().push((key.0, declaration));
        declaration.method
    }

    /// They are all known once the other methods of the whole nest have been generated.
    pub fn take_accessors(&mut self, class: Class<'c>) -> Vec<&'c MethodDeclaration<'c>> {
        let mut all = self.accessors.declarations.remove(class).unwrap_or_default();
        sort_by_key(&mut all, |&(number, _)| number as u64);
        all.into_iter().map(|(_, declaration)| declaration).collect()
    }
}
