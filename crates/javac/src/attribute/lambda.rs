//! Lambda expressions (JLS 15.27).

use std::cell::OnceCell;

use super::Value;
use super::inference::Inference;
use super::poly::{Form, Poly, Results};
use crate::enter::{Env, JumpKind, Returns};
use crate::model::{Local, LocalKind, Signature};
use crate::problem::complaint;
use crate::tree::{self, Id, LambdaBody, Literal, Unary};
use crate::typed::{ExpressionKind, FunctionType, Lambda, Statement, StatementKind, Target};
use crate::types::Type;
use crate::{Span, flow};

pub struct PolyLambda<'c> {
    parameters: &'c [Id<tree::Variable>],
    /// The parameters' types, unless they are left to be inferred.
    pub declared: Option<&'c [Type<'c>]>,
    syntax: LambdaBody,
    /// Read once, as soon as the parameters' types are known.
    body: OnceCell<Body<'c>>,
}

struct Body<'c> {
    parameters: &'c [Local<'c>],
    /// Absent if the body is an expression, which is then the only result.
    block: Option<&'c Statement<'c>>,
    results: Results<'c>,
}

impl<'c> PolyLambda<'c> {
    /// The expressions that it returns, once its body is read.
    pub fn results(&self) -> impl Iterator<Item = &Poly<'c>> {
        self.body.get().into_iter().flat_map(|body| &body.results).flat_map(|it| &it.value)
    }

    fn ground(&self, env: &Env<'c>, target: Type<'c>) -> Type<'c> {
        self.declared
            .map_or_else(|| env.cx.ground(target), |declared| env.cx.ground_for(target, declared))
    }

    fn read(&self, env: &Env<'c>, inferred: &[Type<'c>]) -> &Body<'c> {
        self.body.get_or_init(|| {
            let mut env = Env {
                returns: Returns::FromLambda,
                ..env.around(JumpKind::Lambda, Target(env.cx.fresh_id()))
            };
            let types = self
                .declared
                .unwrap_or(inferred)
                .iter()
                .copied()
                .chain(std::iter::repeat(Type::Error));
            let parameters = env.cx.collect(
                self.parameters
                    .iter()
                    .zip(types)
                    .map(|(&id, ty)| env.declare(id, ty, LocalKind::Parameter)),
            );
            let (block, results) = env.with_results(|| match self.syntax {
                LambdaBody::Block(id) => Some(env.body(id)),
                LambdaBody::Expression(id) => {
                    env.defer_result(Some(id), env.tree().expressions.span(id));
                    None
                }
            });
            Body { parameters, block, results }
        })
    }

    /// Whether the body's form suits a function with this result (JLS 15.27.2).
    fn has_shape_for(&self, tree: &tree::Tree, result: Type<'c>) -> bool {
        match self.syntax {
            LambdaBody::Expression(id) => {
                result != Type::Void || is_statement(&tree.expressions[id])
            }
            LambdaBody::Block(id) => match first_return(tree, id) {
                Some(has_value) => has_value == (result != Type::Void),
                None => result == Type::Void || may_never_end(tree, id),
            },
        }
    }
}

impl<'c> Inference<'c> {
    pub(super) fn admit_lambda(
        &mut self,
        poly: &Poly<'c>,
        env: &Env<'c>,
        lambda: &PolyLambda<'c>,
        target: Type<'c>,
    ) -> bool {
        if lambda.declared.is_some() {
            return self.read_lambda(env, lambda, target);
        }
        let function = self.cx.function_type(lambda.ground(env, target));
        function.is_some_and(|it| suits(env, lambda, it.signature)) && self.postpone(poly, target)
    }

    /// Adds what the body says. The parameters' types are declared, or known by now.
    pub(super) fn read_lambda(
        &mut self,
        env: &Env<'c>,
        lambda: &PolyLambda<'c>,
        target: Type<'c>,
    ) -> bool {
        let ground = lambda.ground(env, target);
        let function = self.cx.function_type(ground).map(|it| it.signature);
        let Some(function) = function.filter(|&it| suits(env, lambda, it)) else { return false };
        if let Some(declared) = lambda.declared
            && !(declared.iter().zip(function.parameters).all(|(&a, &b)| self.bounds.same(a, b))
                && self.bounds.subtype(ground, target))
        {
            return false;
        }
        let body = lambda.read(env, function.parameters);
        let is_complete = || {
            body.block.is_none_or(|it| {
                !body.results.is_empty() || !flow::can_complete_normally(env.cx, it)
            })
        };
        if function.result != Type::Void
            && !(is_complete() && lambda.results().all(|it| self.admit_result(it, function.result)))
        {
            return false;
        }
        if function.throws.iter().any(|it| matches!(it, Type::Inference(_))) {
            self.admit_thrown(&thrown_by(env, body), function.throws);
        }
        true
    }

    /// What the function does not already allow must be what its variables stand for (JLS 18.2.5).
    pub(super) fn admit_thrown(&mut self, thrown: &[Type<'c>], allowed: &[Type<'c>]) {
        let cx = self.cx;
        let (variables, proper): (Vec<Type>, Vec<_>) =
            allowed.iter().partition(|it| matches!(it, Type::Inference(_)));
        let is_new = |&&ty: &&Type<'c>| {
            !matches!(ty, Type::Inference(_))
                && cx.is_checked_exception(ty)
                && !proper.iter().any(|&it| cx.is_subtype(ty, it))
        };
        for variable in variables {
            thrown.iter().filter(is_new).for_each(|&ty| _ = self.bounds.subtype(ty, variable));
            self.bounds.mark_thrown(variable);
        }
    }
}

fn suits<'c>(env: &Env<'c>, lambda: &PolyLambda<'c>, function: Signature<'c>) -> bool {
    function.type_parameters.is_empty()
        && function.parameters.len() == lambda.parameters.len()
        && lambda.has_shape_for(env.tree(), function.result)
}

fn thrown_by<'c>(env: &Env<'c>, body: &Body<'c>) -> Vec<Type<'c>> {
    let mut thrown = Vec::new();
    for result in &body.results {
        for leaf in result.value.iter().flat_map(Poly::leaves) {
            match (leaf, leaf.form()) {
                // In its slot, a result is seen with the `catch` clauses that are around it.
                (Poly::Typed(value), _)
                    if body.block.is_some()
                        && result.value.as_ref().is_some_and(|it| it.form().is_none()) =>
                {
                    _ = result.slot.set(value);
                }
                (Poly::Typed(value), _) => thrown.extend(flow::thrown_by(
                    env.cx,
                    env.statement_node(StatementKind::Expression(value), value.span),
                )),
                (_, Some(Form::Call(call))) => thrown.extend(call.selection.signature.throws),
                _ => {}
            }
        }
    }
    thrown.extend(body.block.iter().flat_map(|block| flow::thrown_by(env.cx, block)));
    thrown
}

impl<'c> Env<'c> {
    pub(super) fn lambda(
        &self,
        parameters: &'c [Id<tree::Variable>],
        syntax: LambdaBody,
        span: Span,
    ) -> Poly<'c> {
        let declared =
            parameters.iter().map(|&id| self.declared_type(id)).collect::<Option<Vec<_>>>();
        let is_var = |&id: &Id<tree::Variable>| {
            matches!(self.tree().types[self.tree().variables[id].ty], tree::Type::Inferred)
        };
        if declared.is_none() && !parameters.iter().all(is_var) {
            self.report(span, complaint!("var_here"));
        }
        let declared = declared.map(|types| self.cx.slice(&types));
        self.pending(
            Form::Lambda(PolyLambda { parameters, declared, syntax, body: OnceCell::new() }),
            span,
        )
    }

    /// Reports a target that is no functional interface.
    pub(super) fn function_of(&self, ground: Type<'c>, span: Span) -> Option<FunctionType<'c>> {
        let function = self.cx.function_type(ground);
        if function.is_none() && ground != Type::Error && !self.is_broken(ground) {
            self.report(span, complaint!("not_functional", found = ground));
        }
        function
    }

    pub(super) fn finish_lambda(
        &self,
        lambda: &PolyLambda<'c>,
        target: Type<'c>,
        span: Span,
    ) -> Value<'c> {
        let (cx, ground) = (self.cx, lambda.ground(self, target));
        let function = self.function_of(ground, span).filter(|function| {
            let Signature { type_parameters, parameters, .. } = function.signature;
            let matches = |declared: &[Type<'c>]| {
                declared.iter().zip(parameters).all(|(&a, &b)| cx.is_same_type(a, b))
                    && cx.is_subtype(ground, target)
            };
            let is_suitable =
                parameters.len() == lambda.parameters.len() && lambda.declared.is_none_or(matches);
            if !is_suitable || !type_parameters.is_empty() {
                let wanted =
                    format!("{}({})", function.method.name, crate::types::list(parameters));
                self.report(
                    span,
                    match is_suitable {
                        true => complaint!("generic_lambda", name = wanted),
                        false => complaint!("lambda_parameters", name = wanted, class = target),
                    },
                );
            }
            is_suitable
        });
        let signature = function.map_or(Signature::plain(&[], Type::Error), |it| it.signature);
        let read = lambda.read(self, signature.parameters);
        let body = self.finish_body(read, lambda.syntax, signature.result, span);
        let Some(function) = function else { return self.broken(span) };
        self.node(
            ExpressionKind::Lambda(cx.alloc(Lambda {
                function,
                parameters: read.parameters,
                body,
            })),
            ground,
            span,
        )
    }

    fn finish_body(
        &self,
        body: &Body<'c>,
        syntax: LambdaBody,
        wanted: Type<'c>,
        span: Span,
    ) -> &'c Statement<'c> {
        let is_statement = matches!(syntax, LambdaBody::Expression(id) if is_statement(&self.tree().expressions[id]));
        let mut last = StatementKind::Empty;
        for result in &body.results {
            let value = match (&result.value, wanted) {
                (None, Type::Void | Type::Error) => continue,
                (None, _) => {
                    self.error(result.span, complaint!("return_needs_value", wanted = wanted))
                }
                (Some(poly), Type::Void) if is_statement => {
                    self.with_result(self.finish(poly, None), Type::Void)
                }
                (Some(poly), Type::Void) => self.error(
                    self.finish(poly, Some(Type::Error)).span,
                    complaint!("lambda_has_value"),
                ),
                (Some(poly), _) => self.check(poly, wanted),
            };
            _ = result.slot.set(value);
            last = if wanted == Type::Void {
                StatementKind::Expression(value)
            } else {
                StatementKind::Return(Some(result.slot))
            };
        }
        if let Some(block) = body
            .block
            .filter(|_| body.results.is_empty() && !matches!(wanted, Type::Void | Type::Error))
            && flow::can_complete_normally(self.cx, block)
        {
            self.report(span, complaint!("return_needs_value", wanted = wanted));
        }
        body.block.unwrap_or_else(|| {
            let span = body.results.first().map_or(span, |it| it.span);
            self.statement_node(
                StatementKind::Block(self.cx.slice(&[self.statement_node(last, span)])),
                span,
            )
        })
    }
}

fn is_statement(expression: &tree::Expression) -> bool {
    use tree::Expression::*;
    matches!(
        expression,
        Assignment(..)
            | MethodInvocation(..)
            | New(_)
            | Postfix(..)
            | Prefix(Unary::Increment | Unary::Decrement, _)
    )
}

/// Whether some `return` of this body has a value, if it has a `return` at all.
fn first_return(tree: &tree::Tree, body: Id<tree::Statement>) -> Option<bool> {
    use tree::Statement::*;
    let mut work = vec![body];
    while let Some(id) = work.pop() {
        match &tree.statements[id] {
            Return(value) => return Some(value.is_some()),
            Block(all) => work.extend(all),
            If { then, otherwise, .. } => work.extend([*then].into_iter().chain(*otherwise)),
            Labeled(_, body)
            | While { body, .. }
            | Do { body, .. }
            | For(tree::For { body, .. })
            | EnhancedFor { body, .. }
            | Synchronized { body, .. } => {
                work.push(*body);
            }
            Try(it) => work.extend(
                it.catches.iter().map(|catch| catch.body).chain([it.body]).chain(it.finally),
            ),
            Switch(it) => it.cases.iter().for_each(|case| match &case.body {
                tree::CaseBody::Group(all) => work.extend(all),
                tree::CaseBody::Rule(body) => work.push(*body),
            }),
            _ => {}
        }
    }
    None
}

/// Judged by the last statement's form alone. Flow analysis has the last word.
fn may_never_end(tree: &tree::Tree, id: Id<tree::Statement>) -> bool {
    use tree::Statement::*;
    let is_true = |id| matches!(tree.expressions[id], tree::Expression::Literal(it) if tree.literals[it] == Literal::Boolean(true));
    match &tree.statements[id] {
        Throw(_) | Switch(_) => true,
        Block(all) => all.last().is_some_and(|&last| may_never_end(tree, last)),
        If { then, otherwise, .. } => otherwise.is_some() && may_never_end(tree, *then),
        While { condition, .. } | Do { condition, .. } => is_true(*condition),
        For(it) => it.condition.is_none_or(is_true),
        Labeled(_, body) | Synchronized { body, .. } => may_never_end(tree, *body),
        Try(it) => {
            let mut ways = it.catches.iter().map(|catch| catch.body).chain([it.body]);
            ways.all(|id| may_never_end(tree, id))
                || it.finally.is_some_and(|id| may_never_end(tree, id))
        }
        _ => false,
    }
}
