//! `try` with resources, as plain `try` statements (JLS 14.20.3).

use super::{Body, Build, since};
use crate::model::Local;
use crate::typed::{ExpressionKind, Invocation, Receiver, Resource, StatementKind, Try};
use crate::types::Type;

impl<'c> Build<'_, 'c> {
    /// The declarations for a first resource, and the `try` that closes it after the rest. Since
    /// [`since::COMPACT_RESOURCES`], its `finally` must be run for the body alone, not the handler.
    pub fn with_resource(
        self,
        resource: Resource<'c>,
        rest: Body<'c>,
        end: u32,
    ) -> (Vec<Body<'c>>, Try<'c>) {
        let (cx, at_end) = (self.cx, Build::at(self.cx, end));
        let throwable = cx.known("java/lang/Throwable").erased();
        let variable = resource.variable.unwrap_or_else(|| self.local("", resource.value.ty));
        let declaration =
            Build::at(cx, resource.variable.map_or(resource.value.span, |it| it.span).start);
        let mut declarations =
            vec![declaration.statement(StatementKind::Variable(variable, Some(resource.value)))];
        let is_compact = cx.targets(since::COMPACT_RESOURCES);
        let may_be_null = !(is_compact && matches!(resource.value.kind, ExpressionKind::New(_)));
        let unless_null = |build: Self, local, body, otherwise| {
            build.when(build.not(build.equal(build.read(local), build.null())), body, otherwise)
        };
        let if_open = |build: Self, body| {
            if may_be_null { unless_null(build, variable, body, None) } else { body }
        };
        let close = |build: Self| {
            let invocation = Invocation { span: build.span, ..resource.close };
            build.effect(build.call_in(
                Receiver::Value(build.read(variable)),
                variable.ty.get(),
                invocation,
            ))
        };
        let close_after = |build: Self, primary: Local<'c>| {
            let second = build.local("", throwable);
            let method = ("java/lang/Throwable", "addSuppressed");
            let add =
                build.library(Some(build.read(primary)), method, &[build.read(second)], Type::Void);
            build.attempt(build.try_catch(close(build), second, build.effect(add)))
        };

        let caught = self.local("", throwable);
        let (handler, finally) = if is_compact {
            (if_open(self, close_after(self, caught)), close(at_end))
        } else {
            let primary = self.local("", throwable);
            declarations.push(self.statement(StatementKind::Variable(primary, Some(self.null()))));
            let finally =
                unless_null(at_end, primary, close_after(at_end, primary), Some(close(at_end)));
            (self.assign(self.read(primary), self.read(caught)), finally)
        };
        let handler = self.block(&[handler, self.throw(self.read(caught))]);
        (
            declarations,
            Try {
                finally: Some(if_open(at_end, finally)),
                ..self.try_catch(rest, caught, handler)
            },
        )
    }
}
