//! A map from names that never changes: adding a name makes a new map that shares the old one.
//!
//! So leaving a block needs no undoing, and a lambda can keep its scope until its turn comes.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use crate::context::Context;

/// A tree in which each two bits of a name's hash choose a child.
#[derive(Clone, Copy)]
pub struct Scope<'c, T>(Option<&'c Node<'c, T>>);

#[derive(Clone, Copy)]
struct Node<'c, T> {
    name: &'c str,
    value: T,
    children: [Scope<'c, T>; 4],
}

impl<'c, T: Copy> Scope<'c, T> {
    pub const EMPTY: Self = Scope(None);

    pub fn get(self, name: &str) -> Option<T> {
        let (mut node, mut hash) = (self.0?, FxBuildHasher.hash_one(name));
        while node.name != name {
            (node, hash) = (node.children[hash as usize % 4].0?, hash.rotate_right(2));
        }
        Some(node.value)
    }

    pub fn with(self, cx: &Context<'c>, name: &'c str, value: T) -> Self {
        self.insert(
            cx,
            Node { name, value, children: [Self::EMPTY; 4] },
            FxBuildHasher.hash_one(name),
        )
    }

    fn insert(self, cx: &Context<'c>, new: Node<'c, T>, hash: u64) -> Self {
        let mut copy = self.0.copied().unwrap_or(new);
        if copy.name == new.name {
            copy.value = new.value;
        } else {
            let child = &mut copy.children[hash as usize % 4];
            *child = child.insert(cx, new, hash.rotate_right(2));
        }
        Scope(Some(cx.alloc(copy)))
    }

    pub fn add_names_to(self, names: &mut Vec<&'c str>) {
        if let Some(node) = self.0 {
            names.push(node.name);
            node.children.iter().for_each(|child| child.add_names_to(names));
        }
    }
}
