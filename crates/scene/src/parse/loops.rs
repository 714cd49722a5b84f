//! Pairs each `repeat` with its `end`, and refuses a scene that would run too long before it runs.

use heaplab_heap::message::Message;

use super::words::Parsed;
use crate::problem::{Problem, write_like};
use crate::run::MAX_WORK;
use crate::syntax::{Kind, Statement};

const MAX_STATEMENTS: u64 = 10_000_000;
/// Unrolling leaves no `repeat` or `end`, but going round still takes time. This lets the longest
/// scene lie a few loops deep.
const MAX_TURNS: u64 = 10 * MAX_STATEMENTS;
/// Each piece of garbage is worked on twice: made, and freed.
const MAX_GARBAGE: u64 = MAX_WORK / 2;

#[derive(Default)]
pub(super) struct Loops {
    /// Each open loop's index, and how often a statement inside it runs.
    open: Vec<(usize, u64)>,
    statements: u64,
    turns: u64,
    garbage: u64,
}

impl Loops {
    pub fn is_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Takes in the statement that is about to follow `earlier`.
    pub fn add(&mut self, statement: &Statement, earlier: &mut [Statement]) -> Parsed<()> {
        let index = earlier.len();
        let (head, runs) = self.open.last().map_or((None, 1), |&(head, runs)| (Some(head), runs));
        let add = |total: &mut u64, more: u64| *total = total.saturating_add(more);
        match (&statement.kind, head) {
            (Kind::End, None) => {
                let message = Message::new("scene.no_repeat");
                return Err(Problem::new(statement.span, message, write_like("repeat 10")));
            }
            // An empty loop counts as if it held one statement.
            (Kind::End, Some(head)) if head + 1 == index => add(&mut self.statements, runs),
            (Kind::Repeat { .. } | Kind::End, _) => add(&mut self.turns, runs),
            (Kind::Garbage { count, .. }, _) => {
                add(&mut self.statements, runs);
                add(&mut self.garbage, count.saturating_mul(runs));
            }
            _ => add(&mut self.statements, runs),
        }
        self.check_limits(statement, earlier)?;

        if let Kind::Repeat { rounds, .. } = statement.kind {
            self.open.push((index, runs.saturating_mul(rounds.into())));
        } else if let Kind::End = statement.kind
            && let Some((head, _)) = self.open.pop()
            && let Kind::Repeat { after, .. } = &mut earlier[head].kind
        {
            *after = index + 1;
        }
        Ok(())
    }

    pub fn finish(&self, statements: &[Statement]) -> Parsed<()> {
        let Some(&(head, _)) = self.open.last() else { return Ok(()) };
        let message = Message::new("scene.no_end");
        Err(Problem::new(statements[head].span, message, Message::new("scene.hint.end")))
    }

    fn check_limits(&self, statement: &Statement, earlier: &[Statement]) -> Parsed<()> {
        let (key, culprit) = if self.statements > MAX_STATEMENTS || self.turns > MAX_TURNS {
            let outermost = self.open.first().map(|&(head, _)| &earlier[head]);
            ("scene.limit.statements", outermost.unwrap_or(statement))
        } else if self.garbage > MAX_GARBAGE {
            ("scene.limit.garbage", statement)
        } else {
            return Ok(());
        };
        Err(Problem::new(culprit.span, Message::new(key), Message::new("scene.hint.fewer")))
    }
}
