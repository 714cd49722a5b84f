//! Flat storage for nodes, so that dropping a tree never recurses.

use std::fmt;
use std::marker::PhantomData;
use std::ops::{Index, IndexMut};

use crate::Span;

/// A node's place in its arena. Ids are dense, so a side table is a `Vec` as long as the arena.
pub struct Id<T>(u32, PhantomData<fn() -> T>);

impl<T> Id<T> {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

// Deriving these would demand the same traits of `T`.
impl<T> Copy for Id<T> {}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Eq for Id<T> {}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "#{}", self.0)
    }
}

#[derive(Debug)]
pub struct Arena<T>(Vec<(T, Span)>);

impl<T> Default for Arena<T> {
    fn default() -> Self {
        Arena(Vec::new())
    }
}

impl<T> Arena<T> {
    pub fn add(&mut self, node: T, span: Span) -> Id<T> {
        self.0.push((node, span));
        Id(self.0.len() as u32 - 1, PhantomData)
    }

    pub fn span(&self, id: Id<T>) -> Span {
        self.0[id.index()].1
    }

    /// Children come before their parents.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = Id<T>> + use<T> {
        (0..self.0.len() as u32).map(|index| Id(index, PhantomData))
    }
}

impl<T> Index<Id<T>> for Arena<T> {
    type Output = T;

    fn index(&self, id: Id<T>) -> &T {
        &self.0[id.index()].0
    }
}

impl<T> IndexMut<Id<T>> for Arena<T> {
    fn index_mut(&mut self, id: Id<T>) -> &mut T {
        &mut self.0[id.index()].0
    }
}
