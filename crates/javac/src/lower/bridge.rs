//! Bridge methods. The JVM overrides by descriptor, so a method whose erasure differs from that of
//! the one it overrides needs a second method that forwards to it (JLS 15.12.4.5).

use super::Nest;
use crate::model::{Class, Flags, Method};
use crate::typed::{ClassDeclaration, Member, MethodDeclaration, Parameter, Receiver};

/// A method's `ACC_BRIDGE` is the same bit as a field's `ACC_VOLATILE`.
const BRIDGE: Flags = Flags::VOLATILE;

impl<'c> Nest<'_, 'c> {
    pub(super) fn bridges(
        &self,
        declaration: &ClassDeclaration<'c>,
    ) -> Vec<&'c MethodDeclaration<'c>> {
        let (cx, class) = (self.cx, declaration.class);
        let mut bridges: Vec<&MethodDeclaration> = Vec::new();
        for inherited in
            cx.ancestors(class)[1..].iter().flat_map(|it| cx.members(it).methods.iter().rev())
        {
            let is_virtual = !inherited.flags.intersects(Flags::STATIC | Flags::PRIVATE)
                && !inherited.is_constructor();
            let Some(target) = is_virtual.then(|| self.bridge_target(class, inherited)).flatten()
            else {
                continue;
            };
            let wanted = cx.erased_method(inherited);
            let is_it = |it: Method<'c>| {
                it.name == inherited.name && cx.erased_method(it).has_descriptor_of(wanted)
            };
            let declared = cx.members(class).methods_named(inherited.name).iter().copied();
            if !declared.chain(bridges.iter().map(|it| it.method)).any(is_it) {
                bridges.push(self.bridge(declaration, inherited, target));
            }
        }
        bridges
    }

    /// The method that a bridge with the descriptor of `inherited` must call, if one is needed.
    fn bridge_target(&self, class: Class<'c>, inherited: Method<'c>) -> Option<Method<'c>> {
        let cx = self.cx;
        cx.refuel();
        let superclasses =
            || cx.ancestors(class).iter().copied().filter(|&it| it == class || !it.is_interface());
        let implements = |it: &Method<'c>| {
            *it == inherited
                || (!it.flags.intersects(Flags::STATIC | Flags::PRIVATE)
                    && cx.overrides(cx.this_type(class), it, inherited))
        };
        let target = superclasses()
            .flat_map(|it| cx.members(it).methods_named(inherited.name))
            .copied()
            .find(implements)?;
        let is_needed = if target == inherited {
            // Reflection could not call a public method through a class that is not public.
            let is_public = |class: Class| class.flags.contains(Flags::PUBLIC);
            target.flags & (Flags::PUBLIC | Flags::ABSTRACT | Flags::FINAL) == Flags::PUBLIC
                && is_public(class)
                && !is_public(target.owner)
                && !superclasses().skip(1).take_while(|&it| it != target.owner).any(is_public)
        } else {
            let is_bridged_above = target.owner != class
                && cx.superclass(class).is_some_and(|it| {
                    class.is_interface()
                        || (cx.is_subclass(it, inherited.owner)
                            && cx.overrides(cx.this_type(it), target, inherited))
                });
            !is_bridged_above
                && !cx.erased_method(target).has_descriptor_of(cx.erased_method(inherited))
        };
        is_needed.then_some(target)
    }

    fn bridge(
        &self,
        declaration: &ClassDeclaration<'c>,
        inherited: Method<'c>,
        target: Method<'c>,
    ) -> &'c MethodDeclaration<'c> {
        let (cx, class, build) = (self.cx, declaration.class, self.build(declaration.span));
        let signature = cx.erased_method(inherited);
        let mut flags = target.flags & Flags::ACCESS | Flags::SYNTHETIC | BRIDGE;
        flags |= target.flags & inherited.flags & Flags::VARARGS;
        let locals = build.locals(None, signature.parameters);
        let (receiver, site) = match cx.superclass(class) {
            Some(superclass) if target.owner != class => (Receiver::Super(class), superclass),
            _ => (Receiver::Value(build.this(class)), class),
        };
        let call = build.call_in(
            receiver,
            site.erased(),
            build.invocation(target, build.read_all(locals)),
        );
        let method = build.method(class, target.name, flags, signature);
        let bridge = build.define(method, locals, build.returning(call, signature.result));
        let source = declaration.members.iter().find_map(|member| match *member {
            Member::Method(it) if it.method == target => Some(it),
            _ => None,
        });
        source.map_or(bridge, |source| {
            let parameters =
                source.parameters.iter().zip(locals).map(|(&it, local)| Parameter { local, ..it });
            cx.alloc(MethodDeclaration {
                annotations: source.annotations,
                parameters: cx.collect(parameters),
                ..*bridge
            })
        })
    }
}
