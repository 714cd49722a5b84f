//! Attribution: from the syntax tree to the typed tree, by resolving names and checking types.
//!
//! Most expressions have a type of their own. A lambda or a generic call takes its type from where
//! it stands, so it is attributed in two halves: see [`poly`]. No expression is attributed twice.

mod annotation;
mod call;
mod class;
mod constructor_call;
mod creation;
mod expression;
mod field;
mod fold;
mod implicit;
mod inference;
mod jump;
mod lambda;
mod name;
mod operator;
mod overload;
mod pattern;
mod poly;
mod reference;
mod specific;
mod statement;
mod switch;
mod this;
mod unknown;
mod variable;

pub(crate) use class::{attribute, evaluate_field};
pub(crate) use poly::Results;

use crate::enter::Env;
use crate::problem::{Complaint, complaint};
use crate::typed::{Expression, ExpressionKind};
use crate::types::Type;
use crate::{MAX_DEPTH, MAX_PROBLEMS, Span};

type Value<'c> = &'c Expression<'c>;

impl<'c> Env<'c> {
    fn node(&self, kind: ExpressionKind<'c>, ty: Type<'c>, span: Span) -> Value<'c> {
        self.cx.alloc(Expression { kind, ty, span })
    }

    /// Stands for an expression whose fault has been reported.
    fn broken(&self, span: Span) -> Value<'c> {
        self.node(ExpressionKind::Error, Type::Error, span)
    }

    fn error(&self, span: Span, complaint: Complaint) -> Value<'c> {
        self.report(span, complaint);
        self.broken(span)
    }

    /// Runs `work` one level deeper, unless that is too deep, or no more errors would be shown.
    fn guarded<T>(&self, span: Span, work: impl FnOnce() -> T) -> Option<T> {
        let result = (self.cx.error_count() < MAX_PROBLEMS).then(|| self.cx.deeper(work))?;
        if result.is_none() {
            self.report(span, complaint!("too_complex", limit = MAX_DEPTH));
        }
        result
    }

    /// Runs `work` with an allowance of its own for the type system, and reports if that runs out.
    fn metered<T>(&self, span: Span, work: impl FnOnce() -> T) -> Option<T> {
        let (was_exhausted, errors) = (self.cx.refuel(), self.cx.error_count());
        let result = self.guarded(span, work);
        if self.cx.is_exhausted() && self.cx.error_count() == errors {
            self.report(span, complaint!("too_complex", limit = MAX_DEPTH));
        }
        self.cx.refuel();
        if was_exhausted {
            self.cx.exhaust();
        }
        result
    }
}
