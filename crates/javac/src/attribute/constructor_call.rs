//! `this(…)` and `super(…)` (JLS 8.8.7.1).

use super::Value;
use super::overload::Actuals;
use super::poly::Poly;
use crate::Span;
use crate::enter::{Env, Place};
use crate::model::{CONSTRUCTOR, Flags, Method, Nesting, Signature};
use crate::problem::complaint;
use crate::tree::{self, Arguments, Id};
use crate::typed::*;
use crate::types::Type;

impl<'c> Env<'c> {
    /// `target` is the `this` or the `super` before the arguments.
    pub(super) fn explicit_constructor_call(
        &self,
        method: Method<'c>,
        target: Id<tree::Expression>,
        syntax: &Arguments,
        span: Span,
    ) -> Option<&'c Statement<'c>> {
        let (arguments, types) = self.arguments(syntax);
        let complaint = match self.tree().expressions[target] {
            _ if method.flags.contains(Flags::CANONICAL) => complaint!("canonical_calls"),
            tree::Expression::Super(_) if method.owner.is_enum() => complaint!("enum_super"),
            tree::Expression::Super(outer) => {
                return self.super_call(
                    method,
                    outer.map(|id| self.value(id)),
                    &arguments,
                    &types,
                    span,
                );
            }
            tree::Expression::This(None) => {
                let actuals = Actuals { arguments: &arguments, types: &types };
                return self.constructor_call(
                    self.cx.this_type(method.owner),
                    false,
                    None,
                    actuals,
                    span,
                );
            }
            _ => complaint!("constructor_call_here"),
        };
        self.report(span, complaint);
        None
    }

    pub(super) fn super_call(
        &self,
        method: Method<'c>,
        qualifier: Option<Value<'c>>,
        arguments: &[Poly<'c>],
        types: &[Type<'c>],
        span: Span,
    ) -> Option<&'c Statement<'c>> {
        let (cx, owner) = (self.cx, method.owner);
        let supertype =
            cx.header(owner).superclass.filter(|_| !owner.parts.has_broken_header.get())?;
        let class = supertype.class()?;
        if class.is("java/lang/Enum") || (class.is_enum() && owner.nesting != Nesting::Anonymous) {
            let method = *cx.members(class).methods_named(CONSTRUCTOR).first()?;
            let invocation = Invocation {
                method,
                signature: Signature::plain(&[], Type::Void),
                arguments: &[],
                is_variable_arity: false,
                span,
            };
            return Some(self.statement_node(
                StatementKind::ConstructorCall(cx.alloc(ConstructorCall {
                    is_super: true,
                    outer: None,
                    invocation,
                })),
                span,
            ));
        }
        let outer = match (qualifier, class.outer_instance) {
            (None, _) => self.outer_instance_from(1, class, span),
            (Some(value), Some(outer)) if class.nesting == Nesting::Member => {
                Some(self.check(&Poly::Typed(value), outer.erased()))
            }
            (Some(value), _) => Some(self.error(value.span, complaint!("not_inner", name = class))),
        };
        self.constructor_call(supertype, true, outer, Actuals { arguments, types }, span)
    }

    fn constructor_call(
        &self,
        ty: Type<'c>,
        is_super: bool,
        outer: Option<Value<'c>>,
        actuals: Actuals<'_, 'c>,
        span: Span,
    ) -> Option<&'c Statement<'c>> {
        let mut candidates = self.constructors(ty, false, true);
        // An anonymous class passes on to the constructor that its `new` has already chosen.
        if let Place::Method(method) = self.place
            && let Some(anonymous) = method.owner.source().and_then(|it| it.anonymous)
        {
            let parameters =
                &anonymous.constructor.parameters[usize::from(anonymous.has_qualifier)..];
            candidates.retain(|it| it.method == anonymous.chosen);
            candidates
                .iter_mut()
                .for_each(|it| it.signature = Signature { parameters, ..anonymous.constructor });
        }
        let selection = self.select_or_report(&candidates, actuals, span)?;
        let (mut invocation, _) = self.complete(&selection, actuals.arguments, None, span);
        invocation.signature.result = Type::Void;
        Some(self.statement_node(
            StatementKind::ConstructorCall(self.cx.alloc(ConstructorCall {
                is_super,
                outer,
                invocation,
            })),
            span,
        ))
    }
}
