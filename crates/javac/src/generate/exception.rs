//! `try` and `synchronized`. A `finally` block is copied to every way out of its statement, and
//! the exception table has a gap over each copy, so that the block cannot catch its own exceptions.

use heaplab_classfile::opcode::Opcode::*;

use super::frame::Kind;
use super::lines::last;
use super::method::Generator;
use super::statement::Enclosure;
use crate::Span;
use crate::lower::{Body, Build, Value, since};
use crate::typed::{Catch, StatementKind, Try};

pub const THROWABLE: &str = "java/lang/Throwable";

/// A `try` or `synchronized` statement that is being generated.
pub struct Guard<'c> {
    finalizer: Option<Finalizer<'c>>,
    /// The pcs at which protected code starts and stops, in turn.
    edges: Vec<usize>,
}

#[derive(Clone, Copy)]
enum Finalizer<'c> {
    Block(Body<'c>),
    /// Closes a resource after the body. The handler closes it in its own way.
    Close(Body<'c>),
    /// With the slot of the locked object.
    Unlock(usize),
}

impl<'c> Generator<'_, '_, 'c> {
    pub fn synchronized(&mut self, lock: Value<'c>, body: Body<'c>) {
        let slot = self.code.declare(self.kind(self.cx.object()), None);
        self.value(lock, lock.ty);
        self.code.duplicate(1, 0);
        self.code.store(slot);
        self.code.simple(Monitorenter, 1, None);
        self.guarded(body, &[], Some(Finalizer::Unlock(slot)), last(body.span));
        self.code.end_scope(slot);
    }

    pub fn attempt(&mut self, it: &Try<'c>, span: Span) {
        let Some((&resource, resources)) = it.resources.split_first() else {
            return self.guarded(it.body, it.catches, it.finally.map(Finalizer::Block), last(span));
        };
        let build = Build { cx: self.cx, span: Span { start: span.start, end: it.body.span.end } };
        let inner = |resources| {
            build.attempt(Try { resources, body: it.body, catches: &[], finally: None })
        };
        if !it.catches.is_empty() || it.finally.is_some() {
            return self.attempt(&Try { resources: &[], body: inner(it.resources), ..*it }, span);
        }
        let (first, end) = (self.code.next_slot(), last(it.body.span));
        let rest = if resources.is_empty() { it.body } else { inner(resources) };
        let (declarations, it) = self.build(span).with_resource(resource, rest, end);
        declarations.iter().for_each(|declaration| self.statement(declaration));
        let finalizer = if self.cx.targets(since::COMPACT_RESOURCES) {
            Finalizer::Close
        } else {
            Finalizer::Block
        };
        self.guarded(it.body, it.catches, it.finally.map(finalizer), end);
        self.end_block(first, end);
    }

    fn guarded(
        &mut self,
        body: Body<'c>,
        catches: &[Catch<'c>],
        finalizer: Option<Finalizer<'c>>,
        end: u32,
    ) {
        let (first, depth, start) = (self.code.next_slot(), self.enclosures.len(), self.code.pc());
        let state = self.code.snapshot();
        self.enclosures.push(Enclosure::Guard(Guard { finalizer, edges: vec![start] }));
        self.statement(body);
        let body_end = self.code.pc();
        let body_edges = [&self.guard().edges[..], &[body_end]].concat();
        self.mark(body.span.start);
        if let Some(Finalizer::Unlock(_)) = finalizer {
            self.mark(end);
        }
        self.unwind(depth);
        self.mark(end);
        let mut to_end = self.code.goto();
        self.end_gaps(depth);

        // A body without code cannot throw.
        let catches = if start == body_end { &[] } else { catches };
        let finalizer = finalizer.filter(|it| !matches!(it, Finalizer::Close(_)));
        self.guard().finalizer = finalizer;
        for (index, catch) in catches.iter().enumerate() {
            let handler = self.code.enter_handler(&state, self.kind(catch.parameter.ty.get()));
            for range in body_edges.chunks_exact(2) {
                for &(ty, _) in catch.alternatives {
                    self.code.protect(range[0], range[1], handler, Some(self.spell.name(ty)));
                }
            }
            self.catch(catch);
            self.unwind(depth);
            if finalizer.is_some() || index + 1 < catches.len() {
                self.mark(end);
                to_end.extend(self.code.goto());
            }
            self.end_gaps(depth);
        }

        if let Some(finalizer) =
            finalizer.filter(|it| start != body_end || matches!(it, Finalizer::Unlock(_)))
        {
            self.code.skip_used_slots();
            let handler = self.code.enter_handler(&state, Kind::Object(THROWABLE));
            let mut edges = std::mem::take(&mut self.guard().edges);
            self.guard().edges.extend(edges.pop());
            edges
                .chunks_exact(2)
                .for_each(|range| self.code.protect(range[0], range[1], handler, None));
            self.rethrow(finalizer, end);
            let range = self.guard().edges.clone();
            range
                .chunks_exact(2)
                .for_each(|range| self.code.protect(range[0], range[1], handler, None));
        }
        self.enclosures.pop();
        self.code.land(to_end);
        self.code.end_scope(first);
    }

    fn guard(&mut self) -> &mut Guard<'c> {
        let Some(Enclosure::Guard(guard)) = self.enclosures.last_mut() else {
            unreachable!("enclosures nest")
        };
        guard
    }

    fn catch(&mut self, catch: &Catch<'c>) {
        self.mark(catch.alternatives.first().map_or(catch.parameter.span, |it| it.1).start);
        let slot = self.declare(catch.parameter);
        self.code.store(slot);
        statements(&catch.body).iter().for_each(|statement| self.statement(statement));
        self.code.end_scope(slot);
        self.mark(last(catch.body.span));
    }

    /// The handler that runs the finalizer when an exception passes through.
    fn rethrow(&mut self, finalizer: Finalizer<'c>, end: u32) {
        self.mark(match finalizer {
            Finalizer::Block(block) => {
                statements(&block).first().map_or(end, |first| first.span.start)
            }
            _ => end,
        });
        let exception = self.code.stash(Kind::Object(THROWABLE));
        self.unwind(self.enclosures.len() - 1);
        self.code.land_arriving();
        self.mark(end);
        self.code.load(exception);
        self.code.simple(Athrow, 1, None);
    }

    pub fn has_finally(&self) -> bool {
        self.enclosures.iter().any(|it| {
            matches!(
                it,
                Enclosure::Guard(Guard {
                    finalizer: Some(Finalizer::Block(_) | Finalizer::Close(_)),
                    ..
                })
            )
        })
    }

    /// Runs the finalizers of all but the outermost `depth` enclosures, and opens a gap in each.
    pub fn unwind(&mut self, depth: usize) {
        // A finalizer is outside its own statement, which is therefore set aside while it runs.
        let mut left = Vec::new();
        while self.enclosures.len() > depth && self.code.is_reachable() {
            left.extend(self.enclosures.pop());
            let Some(Enclosure::Guard(guard)) = left.last_mut() else { continue };
            if let Some(Finalizer::Unlock(slot)) = guard.finalizer {
                self.code.load(slot);
                self.code.simple(Monitorexit, 1, None);
            }
            guard.edges.push(self.code.pc());
            if let Some(Finalizer::Block(body) | Finalizer::Close(body)) = guard.finalizer {
                self.statement(body);
            }
        }
        self.enclosures.extend(left.into_iter().rev());
    }

    /// Closes the gaps that [`Self::unwind`] opened.
    pub fn end_gaps(&mut self, depth: usize) {
        for enclosure in &mut self.enclosures[depth..] {
            if let Enclosure::Guard(Guard { edges, .. }) = enclosure
                && edges.len() % 2 == 0
            {
                edges.push(self.code.pc());
            }
        }
    }
}

/// The statements of a block, or else the statement alone.
pub fn statements<'s, 'c>(body: &'s Body<'c>) -> &'s [Body<'c>] {
    match body.kind {
        StatementKind::Block(statements) => statements,
        _ => std::slice::from_ref(body),
    }
}
