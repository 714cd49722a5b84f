//! Poly expressions, whose type depends on their target (JLS 15.2).
//!
//! [`Env::poly`] does what needs no target, such as choosing a generic call's overload. The result
//! can then be tried against many targets ([`super::inference`]), and is finished against one.

use std::cell::OnceCell;
use std::rc::Rc;

use super::Value;
use super::call::PolyCall;
use super::lambda::PolyLambda;
use super::reference::PolyReference;
use crate::Span;
use crate::enter::{Env, JumpKind};
use crate::model::Constant;
use crate::problem::complaint;
use crate::tree::{self, Id, Primitive};
use crate::typed::{ExpressionKind, Slot, Switch, Target};
use crate::types::Type;

#[derive(Clone)]
pub enum Poly<'c> {
    Typed(Value<'c>),
    Pending(Rc<Pending<'c>>),
}

pub struct Pending<'c> {
    pub form: Form<'c>,
    pub env: Env<'c>,
    pub span: Span,
    finished: OnceCell<Value<'c>>,
}

pub enum Form<'c> {
    Call(Box<PolyCall<'c>>),
    Lambda(PolyLambda<'c>),
    Reference(PolyReference<'c>),
    Conditional(Value<'c>, Vec<Poly<'c>>),
    Switch(&'c Switch<'c>, Results<'c>),
}

/// A `return` in a lambda, or a `yield`, that waits for its target.
pub struct Outcome<'c> {
    pub value: Option<Poly<'c>>,
    pub slot: Slot<'c>,
    pub span: Span,
}

pub type Results<'c> = Vec<Outcome<'c>>;

impl<'c> Poly<'c> {
    pub fn span(&self) -> Span {
        match self {
            Poly::Typed(value) => value.span,
            Poly::Pending(pending) => pending.span,
        }
    }

    pub fn form(&self) -> Option<&Form<'c>> {
        match self {
            Poly::Typed(_) => None,
            Poly::Pending(pending) => Some(&pending.form),
        }
    }

    pub fn is_function(&self) -> bool {
        matches!(self.form(), Some(Form::Lambda(_) | Form::Reference(_)))
    }

    pub fn is_broken(&self) -> bool {
        matches!(self, Poly::Typed(value) if value.ty.is_error())
    }

    /// The expressions that can give its value: itself, unless it is a conditional or a switch.
    pub fn leaves(&self) -> Vec<&Poly<'c>> {
        let (mut leaves, mut work) = (Vec::new(), vec![self]);
        while let Some(poly) = work.pop() {
            match poly.form() {
                Some(Form::Conditional(_, branches)) => work.extend(branches.iter().rev()),
                Some(Form::Switch(_, results)) => {
                    work.extend(results.iter().rev().flat_map(|it| &it.value))
                }
                _ => leaves.push(poly),
            }
        }
        leaves
    }
}

impl<'c> Env<'c> {
    pub(super) fn pending(&self, form: Form<'c>, span: Span) -> Poly<'c> {
        Poly::Pending(Rc::new(Pending { form, env: *self, span, finished: OnceCell::new() }))
    }

    /// Completes the expression for its target, if it has one. What is already typed is not checked.
    pub(super) fn finish(&self, poly: &Poly<'c>, target: Option<Type<'c>>) -> Value<'c> {
        let Pending { form, env, span, finished } = match poly {
            Poly::Typed(value) => return value,
            Poly::Pending(pending) => &**pending,
        };
        let work = || match (form, target) {
            (Form::Call(call), _) => env.finish_call(call, target, *span),
            (Form::Lambda(lambda), Some(target)) => env.finish_lambda(lambda, target, *span),
            (Form::Reference(reference), Some(target)) => {
                env.finish_reference(reference, target, *span)
            }
            (Form::Lambda(_) | Form::Reference(_), None) => {
                env.error(*span, complaint!("needs_target"))
            }
            (Form::Conditional(condition, branches), _) => {
                let (values, ty) = env.finish_all(branches, target);
                env.choice(condition, values[0], values[1], ty, *span)
            }
            (Form::Switch(switch, results), _) => {
                let (values, ty) = env.finish_all(results.iter().flat_map(|it| &it.value), target);
                results.iter().zip(values).for_each(|(result, value)| _ = result.slot.set(value));
                env.node(ExpressionKind::Switch(switch), ty, *span)
            }
        };
        finished.get_or_init(|| env.guarded(*span, work).unwrap_or_else(|| env.broken(*span)))
    }

    /// Completes the expression, and checks that its value can be assigned to the target.
    pub(super) fn check(&self, poly: &Poly<'c>, target: Type<'c>) -> Value<'c> {
        match poly {
            Poly::Typed(value) if !self.cx.is_assignable_value(value, target) => {
                self.mismatch(value, target)
            }
            Poly::Typed(value) => self.as_on_jdk_8(value, target).unwrap_or(value),
            _ => self.finish(poly, Some(target)),
        }
    }

    /// JDK 8's compiler judges a branch by its method's declared result, so `c ? map.get(key) : 0`
    /// is not numeric, and nothing is unboxed. Where that would make an error, later JDKs prevail.
    fn as_on_jdk_8(&self, value: Value<'c>, target: Type<'c>) -> Option<Value<'c>> {
        let cx = self.cx;
        let ExpressionKind::Conditional { condition, then, otherwise } = value.kind else {
            return None;
        };
        let is_generic_call = |branch: Value<'c>| match branch.kind {
            ExpressionKind::Call(call) => {
                matches!(cx.signature(call.invocation.method).result, Type::Variable(_))
            }
            _ => false,
        };
        let applies = cx.options.jdk == 8
            && value.ty.is_primitive()
            && target.is_reference()
            && [then, otherwise].into_iter().any(is_generic_call)
            && [then, otherwise].into_iter().all(|it| cx.is_assignable_value(it, target));
        applies.then(|| self.choice(condition, then, otherwise, target, value.span))
    }

    pub(super) fn mismatch(&self, value: Value<'c>, wanted: Type<'c>) -> Value<'c> {
        let found = value.ty;
        self.error(
            value.span,
            match (found, wanted) {
                _ if self.is_broken(found) => return self.broken(value.span),
                (Type::Void, _) => complaint!("void_value"),
                (Type::Primitive(Primitive::Double), Type::Primitive(Primitive::Float))
                    if value.constant().is_some() =>
                {
                    complaint!("lossy" | "float_suffix", found = found, wanted = wanted)
                }
                (Type::Primitive(from), Type::Primitive(to))
                    if from.is_numeric() && to.is_numeric() =>
                {
                    complaint!("lossy" | "add_cast", found = found, wanted = wanted)
                }
                (Type::Class(_) | Type::Array(_), _) if self.cx.is_castable(found, wanted) => {
                    complaint!("mismatch" | "add_cast", found = found, wanted = wanted)
                }
                _ => complaint!("mismatch", found = found, wanted = wanted),
            },
        )
    }

    fn finish_all<'a>(
        &self,
        polys: impl IntoIterator<Item = &'a Poly<'c>>,
        target: Option<Type<'c>>,
    ) -> (Vec<Value<'c>>, Type<'c>)
    where
        'c: 'a,
    {
        let finish = |poly| match target
            .map_or_else(|| self.finish(poly, None), |it| self.check(poly, it))
        {
            value if value.ty == Type::Void => self.error(value.span, complaint!("void_value")),
            value => value,
        };
        let values: Vec<_> = polys.into_iter().map(finish).collect();
        let ty = target.unwrap_or_else(|| self.common_type(&values));
        (values, ty)
    }

    /// The type of a conditional or a switch that has no target (JLS 15.25 and 15.28.1).
    fn common_type(&self, values: &[Value<'c>]) -> Type<'c> {
        let cx = self.cx;
        let Some(first) = values.first().filter(|_| values.iter().all(|it| it.ty != Type::Error))
        else {
            return Type::Error;
        };
        if values.iter().all(|it| cx.is_same_type(it.ty, first.ty)) {
            return first.ty;
        }
        if let Some(types) = values.iter().map(|it| cx.unboxed(it.ty)).collect::<Option<Vec<_>>>() {
            // `c ? 'a' : 0` is a `char`, because the `int` is a constant that fits one.
            let fits = |ty: Primitive, (value, &it): (&Value<'c>, &Primitive)| {
                it.widens_to(ty)
                    || (it == Primitive::Int && cx.is_narrowable(value, Type::Primitive(ty)))
            };
            let holds_all = |&ty: &Primitive| values.iter().zip(&types).all(|it| fits(ty, it));
            let mut candidates =
                Primitive::ALL.into_iter().filter(|it| types.contains(it) || *it == Primitive::Int);
            if let Some(ty) = candidates.find(holds_all) {
                return Type::Primitive(ty);
            }
        }
        cx.capture(cx.lub(&Vec::from_iter(values.iter().map(|it| cx.boxed(it.ty)))))
    }

    pub(super) fn conditional(
        &self,
        condition: Id<tree::Expression>,
        then: Id<tree::Expression>,
        otherwise: Id<tree::Expression>,
        span: Span,
    ) -> Poly<'c> {
        let condition = self.condition(condition);
        let branches = vec![
            self.knowing(condition, true).poly(then),
            self.knowing(condition, false).poly(otherwise),
        ];
        let is_numeric_or_boolean = |branch: &Poly<'c>| match branch {
            Poly::Typed(it) if matches!(it.ty, Type::Variable(_)) => false,
            Poly::Typed(it) => it.ty == Type::Null || self.cx.unboxed(it.ty).is_some(),
            Poly::Pending(_) => false,
        };
        let is_constant = |branch: &Poly| matches!(branch, Poly::Typed(it) if matches!(it.constant(), Some(Constant::String(_))));
        let is_standalone =
            branches.iter().all(is_numeric_or_boolean) || branches.iter().all(is_constant);
        let poly = self.pending(Form::Conditional(condition, branches), span);
        if is_standalone { Poly::Typed(self.finish(&poly, None)) } else { poly }
    }

    fn choice(
        &self,
        condition: Value<'c>,
        then: Value<'c>,
        otherwise: Value<'c>,
        ty: Type<'c>,
        span: Span,
    ) -> Value<'c> {
        match (condition.constant(), then.constant().zip(otherwise.constant())) {
            (Some(test), Some((a, b))) if ty.is_primitive() || ty == self.cx.string() => {
                let chosen = if test == Constant::Boolean(true) { a } else { b };
                self.constant(ty.primitive().map_or(chosen, |it| chosen.cast(it)), ty, span)
            }
            _ => self.node(ExpressionKind::Conditional { condition, then, otherwise }, ty, span),
        }
    }

    pub(super) fn switch_expression(&self, syntax: &tree::Switch, span: Span) -> Poly<'c> {
        let target = Target(self.cx.fresh_id());
        let (switch, results) =
            self.with_results(|| self.switch(syntax, JumpKind::SwitchExpression, target));
        self.pending(Form::Switch(switch, results), span)
    }

    /// Attributes a body, and gathers the results that it defers.
    pub(super) fn with_results<T>(&self, body: impl FnOnce() -> T) -> (T, Results<'c>) {
        let start = self.cx.results.borrow().len();
        let body = body();
        (body, self.cx.results.borrow_mut().split_off(start))
    }

    pub(super) fn defer_result(&self, value: Option<Id<tree::Expression>>, span: Span) -> Slot<'c> {
        let (value, slot) = (value.map(|id| self.poly(id)), self.cx.alloc(OnceCell::new()));
        self.cx.results.borrow_mut().push(Outcome { value, slot, span });
        slot
    }
}
