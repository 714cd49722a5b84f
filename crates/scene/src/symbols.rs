//! Gives each name a number, so that a machine's state is flat and cheap to copy.

use std::cell::RefCell;

use heaplab_timeline::machine::Name;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(pub u32);

/// Shared by all copies of a machine. `$i` adds names as a scene runs, but every copy adds the same
/// ones in the same order.
#[derive(Debug, Default)]
pub struct Symbols(RefCell<IndexSet<Name, FxBuildHasher>>);

impl Symbols {
    pub fn intern(&self, text: &str) -> Symbol {
        self.find(text)
            .unwrap_or_else(|| Symbol(self.0.borrow_mut().insert_full(text.into()).0 as u32))
    }

    pub fn find(&self, text: &str) -> Option<Symbol> {
        self.0.borrow().get_index_of(text).map(|index| Symbol(index as u32))
    }

    pub fn text(&self, symbol: Symbol) -> Name {
        self.0.borrow()[symbol.0 as usize].clone()
    }
}
