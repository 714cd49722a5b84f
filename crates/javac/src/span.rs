//! A place in the source.

/// Byte offsets into the source as it was given, before any Unicode escape is translated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn text(self, source: &str) -> &str {
        &source[self.start as usize..self.end as usize]
    }

    /// From the start of this span to the end of `last`.
    pub fn to(self, last: Span) -> Span {
        Span { start: self.start, end: last.end.max(self.start) }
    }

    /// The first byte, which for a block is its opening brace.
    pub(crate) fn first(self) -> Span {
        Span { end: self.end.min(self.start + 1), ..self }
    }

    /// The last byte, which for a block is its closing brace.
    pub(crate) fn last(self) -> Span {
        Span { start: self.start.max(self.end.saturating_sub(1)), ..self }
    }

    /// The empty span at this one's end, where something missing would go.
    pub fn after(self) -> Span {
        Span { start: self.end, end: self.end }
    }
}
