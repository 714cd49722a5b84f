//! Calls of methods and constructors.

use heaplab_classfile::opcode::Opcode::{self, *};

use super::code::Reference;
use super::method::Generator;
use crate::lower::{Address, Value, since};
use crate::model::{Flags, Method};
use crate::typed::{self, Call, Invocation, Receiver};
use crate::types::Type;

impl<'c> Generator<'_, '_, 'c> {
    /// Returns the erasure of the declared result.
    pub fn call(&mut self, &Call { receiver, site, invocation, .. }: &Call<'c>) -> Type<'c> {
        let (cx, method) = (self.cx, invocation.method);
        let site = cx.qualifying_type(site, method.owner, method.name);
        self.receiver(receiver, site, method.flags);
        let (mut reference, mut result) =
            (self.reference(site, method), cx.signature(method).result);
        if method.is_signature_polymorphic() {
            result = invocation.signature.result;
            reference.descriptor =
                self.spell.method_descriptor(invocation.signature.parameters, result);
        }
        self.arguments(invocation, false);
        self.mark(self.lines.parenthesis_after(invocation.span));
        let is_super = matches!(receiver, Receiver::Super(class) if class == self.class)
            && !method.flags.is_static();
        self.code.invoke(
            if is_super { Invokespecial } else { self.dispatch(method, reference) },
            reference,
        );
        cx.erasure(result)
    }

    pub fn dispatch(&self, method: Method<'c>, reference: Reference) -> Opcode {
        match method.flags {
            flags if flags.is_static() => Invokestatic,
            flags if flags.contains(Flags::PRIVATE) && !self.cx.targets(since::NESTMATES) => {
                Invokespecial
            }
            _ if reference.is_interface => Invokeinterface,
            _ => Invokevirtual,
        }
    }

    pub fn reference(&self, site: Type<'c>, method: Method<'c>) -> Reference<'c> {
        let site = if method.flags.contains(Flags::PRIVATE) { method.owner.erased() } else { site };
        Reference {
            class: self.spell.name(site),
            name: self.nest.method_name(method),
            descriptor: self
                .spell
                .method_descriptor(&self.nest.parameters(method), self.cx.signature(method).result),
            is_interface: site.is_interface(),
        }
    }

    /// Pushes the object that a member with these flags is used on, unless the member is static.
    pub fn receiver(&mut self, receiver: Receiver<'c>, site: Type<'c>, flags: Flags) {
        match receiver {
            Receiver::Value(object) => {
                let erased = self.evaluate(object);
                let erased = self.ensure(erased, object.ty);
                if flags.is_static() { self.code.pop() } else { _ = self.ensure(erased, site) }
            }
            Receiver::Super(class) if !flags.is_static() => self.load_this(class),
            _ => {}
        }
    }

    /// In `outer.new Inner() {…}` the first is the outer instance, which may not be null.
    fn arguments(&mut self, invocation: Invocation<'c>, starts_with_outer: bool) {
        let Invocation { method, signature, arguments, is_variable_arity, span } = invocation;
        let is_declared =
            !self.cx.targets(since::INFERRED_CASTS) && !method.is_signature_polymorphic();
        let declared = self.cx.signature(method).parameters;
        let gathered = signature.parameters.split_last().filter(|_| is_variable_arity);
        let fixed = gathered.map_or(signature.parameters, |(_, fixed)| fixed);
        for (index, (argument, &inferred)) in arguments.iter().zip(fixed).enumerate() {
            match declared.get(index) {
                _ if starts_with_outer && index == 0 => self.non_null(argument, inferred),
                Some(&declared) if is_declared && !argument.ty.is_primitive() => {
                    self.value(argument, declared)
                }
                _ => self.value(argument, inferred),
            }
        }
        if let Some((&array, _)) = gathered {
            self.array(self.cx.erasure(array), &arguments[fixed.len()..], span);
        }
    }

    pub fn instantiate(&mut self, expression: Value<'c>, new: &typed::New<'c>) -> Type<'c> {
        let class = new.invocation.method.owner;
        self.code.allocate(self.spell.class(class));
        for argument in
            self.nest.enum_arguments.get(&Address::of(expression)).copied().into_iter().flatten()
        {
            self.evaluate(argument);
        }
        let constructor = self.constructor_arguments(new.outer, new.invocation);
        self.code.construct(constructor);
        class.erased()
    }

    /// Pushes the written arguments between the hidden ones, and returns the constructor to call.
    pub fn constructor_arguments(
        &mut self,
        outer: Option<Value<'c>>,
        invocation: Invocation<'c>,
    ) -> Reference<'c> {
        let class = invocation.method.owner;
        match (class.outer_instance, outer) {
            (Some(wanted), Some(outer)) => self.non_null(outer, wanted.erased()),
            (Some(wanted), None) => self.load_this(wanted),
            (None, _) => {}
        }
        let is_qualified =
            class.source().and_then(|it| it.anonymous).is_some_and(|it| it.has_qualifier);
        self.arguments(invocation, is_qualified);
        let accessor = self.nest.access_constructor(self.class, invocation.method);
        if accessor.is_some() {
            self.evaluate(self.build(invocation.span).null());
        }
        self.nest.captures(class).iter().for_each(|local| self.load_local(local));
        self.reference(class.erased(), accessor.unwrap_or(invocation.method))
    }
}
