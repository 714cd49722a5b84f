//! Methods, decoded ahead.
//!
//! The depth of the operand stack is known at each instruction, so every operand has a fixed slot.
//! `iload_1; iload_2; iadd; istore_3` becomes one operation: slot 3 = slot 1 + slot 2.

mod decode;
mod effect;
mod op;
mod references;

use std::rc::Rc;

use heaplab_classfile::index::ClassIndex;
use rustc_hash::FxHashMap;

pub(crate) use effect::{Effect, effect, falls_through, shuffle, targets};
pub(crate) use op::{Kind, Op, Slot};

use crate::classes::{ClassId, MethodId};
use crate::natives::Native;

/// Where every method starts until it is first called.
pub const DECODE: u32 = 0;

#[derive(Clone)]
pub struct Code {
    /// Of all methods. A frame's `pc` is an index here.
    pub ops: Vec<Op>,
    /// One for each operation.
    pub origins: Vec<Origin>,
    /// What each [`Op::Unlinked`] will become, once its constant is resolved.
    pub unlinked: Vec<Op>,
    pub sites: Vec<Site>,
    pub switches: Vec<Switch>,
    pub natives: Vec<Native>,
    pub handlers: FxHashMap<MethodId, Rc<[Handler]>>,
    /// By operation, for those at which a collection has found a frame.
    reference_slots: FxHashMap<(MethodId, u32), Rc<[u32]>>,
}

#[derive(Clone, Copy, Default)]
pub struct Origin {
    /// Of the instruction, in the method's bytecode.
    pub pc: u16,
    /// A bit for each operand, from the bottom, that is not in its own slot yet.
    unwritten: u16,
}

/// A virtual call, which remembers the class that it last saw.
#[derive(Clone, Copy)]
pub struct Site {
    pub resolved: MethodId,
    pub class: Option<ClassId>,
    pub selected: MethodId,
}

#[derive(Clone)]
pub struct Switch {
    /// Sorted by key.
    pub cases: Rc<[(i32, u32)]>,
    pub default: u32,
}

pub struct Handler {
    /// In the method's bytecode.
    pub covers: std::ops::Range<u16>,
    pub catches: Option<ClassIndex>,
    pub target: u32,
}

impl Default for Code {
    fn default() -> Code {
        Code {
            ops: vec![Op::Decode],
            origins: vec![Origin::default()],
            unlinked: Vec::new(),
            sites: Vec::new(),
            switches: Vec::new(),
            natives: Vec::new(),
            handlers: FxHashMap::default(),
            reference_slots: FxHashMap::default(),
        }
    }
}

impl Switch {
    #[inline]
    pub fn target(&self, key: i32) -> u32 {
        // In a table without holes, a key's place is its distance from the first.
        let place = self.cases.first().map_or(0, |first| key.wrapping_sub(first.0) as u32);
        match self.cases.get(place as usize) {
            Some(&(found, target)) if found == key => target,
            _ => self
                .cases
                .binary_search_by_key(&key, |case| case.0)
                .map_or(self.default, |it| self.cases[it].1),
        }
    }
}
