//! The line numbers of places in a source file.

use crate::typed::{Expression, ExpressionKind, Statement, StatementKind};
use crate::{Source, Span};

pub struct Lines<'a> {
    /// Without its folders.
    pub file_name: &'a str,
    text: &'a [u8],
    /// The offset of each line but the first.
    starts: Vec<u32>,
}

impl<'a> Lines<'a> {
    pub fn new(source: &Source<'a>) -> Self {
        let text = source.text.as_bytes();
        let ends_line = |&at: &usize| {
            text[at] == b'\n' || (text[at] == b'\r' && text.get(at + 1) != Some(&b'\n'))
        };
        let starts = (0..text.len()).filter(ends_line).map(|at| at as u32 + 1).collect();
        Lines {
            file_name: source.name.rsplit(['/', '\\']).next().unwrap_or_default(),
            text,
            starts,
        }
    }

    /// A class file cannot name a line past 65,535.
    pub fn line(&self, offset: u32) -> Option<u16> {
        u16::try_from(self.starts.partition_point(|&start| start <= offset) + 1).ok()
    }

    pub fn ends_with_brace(&self, span: Span) -> bool {
        span.start < span.end && self.text.get(last(span) as usize) == Some(&b'}')
    }

    /// The parentheses around a call's only argument do not count.
    pub fn is_parenthesized(&self, span: Span) -> bool {
        let (before, after) = (&self.text[..span.start as usize], &self.text[span.end as usize..]);
        matches!(before, [.., previous, b'('] if !previous.is_ascii_alphanumeric())
            && after.starts_with(b")")
    }

    /// The place of the operator in front of an operand.
    pub fn operator_before(&self, operand: &Expression) -> u32 {
        let Span { start, end } = operand.span;
        let before = self.text.get(..start as usize).filter(|_| start < end).unwrap_or_default();
        before
            .iter()
            .rposition(|&byte| !byte.is_ascii_whitespace() && byte != b'(')
            .map_or(start, |at| at as u32)
    }

    /// The place of the parenthesis after a method's name.
    pub fn parenthesis_after(&self, name: Span) -> u32 {
        let after = self
            .text
            .get(name.end as usize..)
            .filter(|_| name.start < name.end)
            .unwrap_or_default();
        match after.iter().position(|byte| !byte.is_ascii_whitespace()) {
            Some(gap) if after[gap] == b'(' => name.end + gap as u32,
            _ => name.start,
        }
    }

    /// The place that javac gives an expression, which is mostly that of its operator.
    pub fn position(&self, expression: &Expression) -> u32 {
        use ExpressionKind::*;
        match expression.kind {
            Call(call) => self.parenthesis_after(call.invocation.span),
            Field(_) | ArrayLength(_) => last(expression.span),
            Arithmetic { steps: &[.., (_, operand)], .. }
            | And(&[.., operand])
            | Or(&[.., operand])
            | Concatenation(&[.., operand])
            | Comparison { right: operand, .. }
            | Assignment { value: operand, .. }
            | CompoundAssignment { value: operand, .. }
            | Conditional { then: operand, .. } => self.operator_before(operand),
            _ => expression.span.start,
        }
    }
}

/// The place that javac gives the end of a statement: its closing brace, or else its start.
pub fn end(statement: &Statement) -> u32 {
    use StatementKind::*;
    match statement.kind {
        Block(_) | Synchronized { .. } | Try(_) | Switch(_) => last(statement.span),
        _ => statement.span.start,
    }
}

/// The place of the last character, such as a block's closing brace.
pub fn last(span: Span) -> u32 {
    span.end.saturating_sub(1).max(span.start)
}
