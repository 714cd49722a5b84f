//! The line numbers of places in a source file.

use crate::typed::{Expression, ExpressionKind};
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

    /// The place of the operator in front of an operand.
    pub fn operator_before(&self, operand: &Expression) -> u32 {
        let Span { start, end } = operand.span;
        let before = self.text.get(..start as usize).filter(|_| start < end).unwrap_or_default();
        before
            .iter()
            .rposition(|&byte| !byte.is_ascii_whitespace() && byte != b'(')
            .map_or(start, |at| at as u32)
    }

    /// The place that javac gives an expression: that of its operator or its method's name.
    pub fn position(&self, expression: &Expression) -> u32 {
        use ExpressionKind::*;
        match expression.kind {
            Call(call) => call.invocation.span.start,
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

/// The place of the last character, such as a block's closing brace.
pub fn last(span: Span) -> u32 {
    span.end.saturating_sub(1).max(span.start)
}
