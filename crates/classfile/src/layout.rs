//! Which bytes each item of a file takes, and which constant it refers to.

use std::iter::successors;
use std::ops::Range;

use crate::index::Index;

/// What tells an item from its siblings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    /// A part of a structure, by the specification's name. A table's length is its `count`.
    Field(&'static str),
    /// An entry of a table, by its position.
    Entry(usize),
    Constant(Index),
    /// An instruction, by its offset in the method's code.
    Instruction(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub label: Label,
    pub bytes: Range<usize>,
    /// The position in [`Layout::spans`] of the item that holds this one.
    pub parent: Option<usize>,
    /// The constant that this item names, if it is an index or an instruction with one.
    pub refers_to: Option<Index>,
}

/// A tree of items, kept flat and in file order, each parent before its children.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Layout {
    spans: Vec<Span>,
    innermost_open: Option<usize>,
}

impl Layout {
    pub fn spans(&self) -> &[Span] {
        &self.spans
    }

    /// The items that hold the byte at `offset`, from the innermost outwards.
    pub fn at(&self, offset: usize) -> impl Iterator<Item = &Span> {
        let started = self.spans.partition_point(|span| span.bytes.start <= offset);
        successors(self.spans[..started].last(), |span| Some(&self.spans[span.parent?]))
            .filter(move |span| span.bytes.contains(&offset))
    }

    /// The item that these labels lead to from the top of the file.
    pub fn find(&self, path: &[Label]) -> Option<&Span> {
        let mut found = None;
        for &label in path {
            found = Some(self.children(found).find(|&at| self.spans[at].label == label)?);
        }
        Some(&self.spans[found?])
    }

    /// The positions in [`Self::spans`] of an item's parts, or for `None` of the file's.
    pub fn children(&self, parent: Option<usize>) -> impl Iterator<Item = usize> {
        (parent.map_or(0, |at| at + 1)..self.spans.len())
            .take_while(move |&at| self.spans[at].parent >= parent)
            .filter(move |&at| self.spans[at].parent == parent)
    }

    pub fn constant(&self, index: Index) -> Option<&Span> {
        self.find(&[Label::Field("constant_pool"), Label::Constant(index)])
    }

    /// The instruction that starts at `pc` in the method at this position.
    pub fn instruction(&self, method: usize, pc: usize) -> Option<&Span> {
        let method = &self.find(&[Label::Field("methods"), Label::Entry(method)])?.bytes;
        let first = self.spans.partition_point(|span| span.bytes.start < method.start);
        let inside = self.spans[first..].iter();
        inside
            .take_while(|span| span.bytes.start < method.end)
            .find(|span| span.label == Label::Instruction(pc))
    }

    /// The indexes and instructions that name a constant.
    pub fn uses(&self, index: Index) -> impl Iterator<Item = &Span> {
        self.spans.iter().filter(move |span| span.refers_to == Some(index))
    }

    pub(crate) fn open(&mut self, label: Label, offset: usize) {
        let parent = self.innermost_open.replace(self.spans.len());
        self.spans.push(Span { label, bytes: offset..offset, parent, refers_to: None });
    }

    pub(crate) fn refer_to(&mut self, index: Index) {
        if let Some(open) = self.innermost_open {
            self.spans[open].refers_to = Some(index);
        }
    }

    pub(crate) fn close(&mut self, offset: usize) {
        if let Some(open) = self.innermost_open {
            self.spans[open].bytes.end = offset;
            self.innermost_open = self.spans[open].parent;
        }
    }
}
