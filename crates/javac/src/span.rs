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

    /// The empty span at this one's end, where something missing would go.
    pub fn after(self) -> Span {
        Span { start: self.end, end: self.end }
    }
}
