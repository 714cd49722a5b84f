//! Lets an older JDK start a program whose `main` only JDK 25 would accept (JLS 12.1.4).

use super::{Nest, since};
use crate::model::{CONSTRUCTOR, Class, Flags, Method, Nesting, Signature};
use crate::typed::MethodDeclaration;
use crate::types::Type;

impl<'c> Nest<'_, 'c> {
    /// A `public static void main(String[])` that calls the class's own `main`.
    pub(super) fn launcher(&mut self, class: Class<'c>) -> Option<&'c MethodDeclaration<'c>> {
        let cx = self.cx;
        if cx.targets(since::INSTANCE_MAIN) || class.nesting != Nesting::TopLevel {
            return None;
        }
        let strings = cx.slice(&[cx.array_of(cx.string())]);
        let find = |owners: &[Class<'c>], name, parameters: &[Type<'c>]| {
            let mut methods = owners.iter().flat_map(|owner| cx.members(owner).methods_named(name));
            methods.find(|it| cx.erased_method(it).parameters == parameters).copied()
        };
        let is_callable = |it: &Method<'c>| {
            !it.flags.contains(Flags::PRIVATE) && cx.signature(it).result == Type::Void
        };
        let flags = Flags::PUBLIC | Flags::STATIC;
        let with_arguments = find(cx.ancestors(class), "main", strings);
        let main = match with_arguments {
            Some(main) => Some(main)
                .filter(|it| class.flags.contains(Flags::IMPLICIT) && !it.flags.contains(flags)),
            None => find(&[class], "main", &[]),
        };
        let main = main.filter(is_callable)?;
        let build = self.build(main.span);
        let mut object = None;
        if !main.flags.is_static() {
            let can_be_made =
                !class.flags.intersects(Flags::ABSTRACT | Flags::INTERFACE | Flags::ENUM);
            find(&[class], CONSTRUCTOR, &[]).filter(|it| can_be_made && is_callable(it))?;
            object = Some(build.instance(class, &[]));
        }
        self.displaced_main = with_arguments;
        let parameter = build.local("args", strings[0]);
        let call =
            build.call(object, main, with_arguments.map(|_| build.read(parameter)).as_slice());
        let signature = Signature::plain(strings, Type::Void);
        Some(build.define(
            build.method(class, "main", flags | Flags::SYNTHETIC, signature),
            &[parameter],
            build.effect(call),
        ))
    }

    /// The method's name in the class file.
    pub fn method_name(&self, method: Method<'c>) -> &'c str {
        if self.displaced_main == Some(method) { "main$" } else { method.name }
    }
}
