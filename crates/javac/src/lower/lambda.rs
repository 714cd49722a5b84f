//! Lifts the body of each lambda into a method of its class, such as `lambda$main$0`.

use rustc_hash::FxHashMap;

use super::{Address, Build, Nest, Value, binary_name, since};
use crate::Span;
use crate::model::{Class, Flags, Local, Method, Nesting, Signature};
use crate::typed::*;
use crate::types::Type;

pub(crate) struct Closure<'c> {
    pub lambda: &'c Lambda<'c>,
    /// For `value::name`, the captured variable that stands for the value.
    pub receiver: Option<(Local<'c>, Value<'c>)>,
    /// The method takes these before the lambda's own parameters.
    pub captures: Vec<Local<'c>>,
    pub uses_this: bool,
    pub method: Option<Method<'c>>,
}

impl<'c> Closure<'c> {
    pub fn new(lambda: &'c Lambda<'c>, receiver: Option<(Local<'c>, Value<'c>)>) -> Self {
        Closure { lambda, receiver, captures: Vec::new(), uses_this: false, method: None }
    }
}

/// How many lambdas of a class have been given each kind of name.
type Counts = FxHashMap<String, u32>;

impl<'c> Nest<'_, 'c> {
    pub(super) fn lift_lambdas(&mut self, declaration: &'c ClassDeclaration<'c>) {
        let mut counts = Counts::default();
        for &member in declaration.members {
            let name = match member {
                Member::Method(it) if !it.method.is_constructor() => it.method.name,
                Member::Field(it) if it.field.flags.is_static() => "static",
                Member::Initializer { is_static: true, .. } => "static",
                _ => "new",
            };
            self.lift_within(Node::Member(member), declaration.class, name, &mut counts);
        }
        self.class_mut(declaration.class).lambdas.reverse();
    }

    fn lift_within(&mut self, node: Node<'c>, class: Class<'c>, method: &str, counts: &mut Counts) {
        let cx = self.cx;
        let expression = match node {
            Node::Class(_) => return,
            Node::Expression(it) if self.closures.contains_key(&Address::of(it)) => it,
            _ => return node.for_each_child(&mut |it| self.lift_within(it, class, method, counts)),
        };
        let is_lambda = matches!(expression.kind, ExpressionKind::Lambda(_));
        let name_first = is_lambda && cx.targets(since::LATE_LAMBDAS);
        let name = name_first.then(|| self.next_name(expression, method, counts));
        let inside =
            if is_lambda && !cx.targets(since::NAMED_NESTED_LAMBDAS) { "null" } else { method };
        node.for_each_child(&mut |child| self.lift_within(child, class, inside, counts));
        let name = name.unwrap_or_else(|| self.next_name(expression, method, counts));

        let build = self.build(expression.span);
        let Some(closure) = self.closures.get_mut(&Address::of(expression)) else { return };
        let own = cx.erased_function(closure.lambda.function);
        let captured = closure.captures.iter().map(|local| cx.erasure(local.ty.get()));
        let parameters = cx.collect(captured.chain(own.parameters.iter().copied()));
        let mut flags = Flags::PRIVATE | Flags::SYNTHETIC;
        flags.set(Flags::STATIC, !closure.uses_this);
        let method = *closure.method.insert(build.method(
            class,
            &name,
            flags,
            Signature { parameters, ..own },
        ));
        let locals = [&closure.captures, closure.lambda.parameters].concat();
        let mut body = closure.lambda.body;
        if let StatementKind::Block([only]) = body.kind
            && let StatementKind::Expression(value) = only.kind
            && only.span == body.span
            && matches!(value.ty, Type::Class(_))
            && !cx.targets(since::LEAN_CONVERSIONS)
        {
            // A body that is an expression is cast to its type, even where its value is dropped.
            let build = Build::at(cx, body.span.start);
            body = build.effect(build.cast(value, value.ty));
        }
        let declaration = build.define(method, &locals, body);
        self.class_mut(class).lambdas.push(declaration);
    }

    /// A serializable lambda's name is stored with it, so it is counted apart from the others.
    fn next_name(&self, expression: Value<'c>, method: &str, counts: &mut Counts) -> String {
        let mut stem = format!("lambda${method}$");
        let is_serializable = self.cx.is_a(expression.ty, "java/io/Serializable");
        if is_serializable {
            let interface = self.cx.erasure(expression.ty).class().map_or("", binary_name);
            stem += &format!("{:x}$", super::string_hash(interface.encode_utf16()));
        }
        let is_apart = is_serializable || self.cx.targets(since::LATE_LAMBDAS);
        let count = counts.entry(if is_apart { stem.clone() } else { String::new() }).or_default();
        *count += 1;
        format!("{stem}{}", *count - u32::from(!is_serializable))
    }

    /// The lambda that a method reference means, if no method handle can do its work.
    pub(super) fn reference_as_lambda(
        &self,
        class: Class<'c>,
        reference: &MethodReference<'c>,
        span: Span,
    ) -> Option<Closure<'c>> {
        if !self.needs_lambda(class, reference) {
            return None;
        }
        let (cx, build, mut function) = (self.cx, self.build(span), reference.function);
        let first = function.signature.parameters.first().copied();
        function.signature.parameters = self.loosened_parameters(reference);
        let parameters = build.locals(Some("x$"), function.signature.parameters);
        let mut arguments = build.read_all(parameters);
        let mut bound = None;
        let value = match reference.referent {
            Referent::Array(ty) => build.expression(ExpressionKind::NewArray(arguments), ty),
            Referent::Constructor { outer, invocation } => {
                let invocation = Invocation { arguments, ..invocation };
                let new = cx.alloc(New { outer, invocation, body: None, is_diamond: false });
                build.expression(ExpressionKind::New(new), invocation.method.owner.erased())
            }
            Referent::Method { mut receiver, site, invocation, result } => {
                if let Receiver::Value(value) = receiver {
                    let (local, _) = *bound.insert((build.local("rec$", value.ty), value));
                    receiver = Receiver::Value(build.read(local));
                } else if matches!(receiver, Receiver::None) && !invocation.method.flags.is_static()
                {
                    receiver = Receiver::Value(build.cast(arguments.split_off_first()?, first?));
                }
                let call = build.call_in(receiver, site, Invocation { arguments, ..invocation });
                build.expression(call.kind, result)
            }
        };
        let body = build.returning(value, function.signature.result);
        Some(Closure::new(cx.alloc(Lambda { function, parameters, body }), bound))
    }

    /// As javac declares them: a receiver as the interface's method has it, and what is gathered
    /// into an array as that array's component.
    fn loosened_parameters(&self, reference: &MethodReference<'c>) -> &'c [Type<'c>] {
        let (cx, function) = (self.cx, reference.function);
        let mut all = function.signature.parameters.to_vec();
        if let Referent::Method { receiver, invocation, .. } = reference.referent {
            let is_unbound =
                matches!(receiver, Receiver::None) && !invocation.method.flags.is_static();
            if is_unbound && !cx.targets(since::LATE_LAMBDAS) {
                all[0] = cx.erased_method(function.method).parameters[0];
            }
            if let (true, [fixed @ .., Type::Array(component)]) =
                (invocation.is_variable_arity, invocation.signature.parameters)
            {
                let gathered = all.iter_mut().skip(usize::from(is_unbound) + fixed.len());
                gathered
                    .filter(|it| it.is_reference() && component.is_reference())
                    .for_each(|it| *it = **component);
            }
        }
        cx.slice(&all)
    }

    fn needs_lambda(&self, class: Class<'c>, reference: &MethodReference<'c>) -> bool {
        let (invocation, is_special) = match reference.referent {
            Referent::Array(_) => return true,
            Referent::Constructor { invocation, .. } => {
                let class = invocation.method.owner;
                (invocation, class.outer_instance.is_some() || class.nesting == Nesting::Local)
            }
            Referent::Method { receiver, site, invocation, .. } => {
                let is_array = matches!(self.cx.erasure(site), Type::Array(_));
                (invocation, is_array || matches!(receiver, Receiver::Super(_)))
            }
        };
        let Invocation { method, is_variable_arity, .. } = invocation;
        let is_intersection = |&ty: &Type<'c>| matches!(self.cx.upper(ty), Type::Intersection(_));
        is_special
            || is_variable_arity
            || method.is_signature_polymorphic()
            || self.is_private_to_another(class, method.flags, method.owner)
            || (method.flags.contains(Flags::PROTECTED) && method.owner.package != class.package)
            || reference.function.signature.parameters.iter().any(is_intersection)
    }
}
