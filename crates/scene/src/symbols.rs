//! Gives each name a number, so that a machine's state is flat and cheap to copy.

use std::cell::RefCell;

use heaplab_timeline::machine::Name;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol(pub u32);

/// Shared by all copies of a machine. `$i` adds names as a scene runs, but every copy adds the same
/// ones in the same order.
#[derive(Debug, Default)]
pub struct Symbols(RefCell<IndexMap<Name, usize, FxBuildHasher>>);

/// What a name costs besides its text: its entry in the map, and the counts of its `Rc`.
const OVERHEAD: usize = 64;

impl Symbols {
    pub fn intern(&self, text: &str) -> Symbol {
        self.find(text).unwrap_or_else(|| {
            let mut all = self.0.borrow_mut();
            let footprint = all.last().map_or(0, |(_, &before)| before) + OVERHEAD + text.len();
            Symbol(all.insert_full(text.into(), footprint).0 as u32)
        })
    }

    pub fn find(&self, text: &str) -> Option<Symbol> {
        self.0.borrow().get_index_of(text).map(|index| Symbol(index as u32))
    }

    pub fn text(&self, symbol: Symbol) -> Name {
        self.0.borrow().keys()[symbol.0 as usize].clone()
    }

    /// The real memory of this name and all before it. Later ones are left out, because how many
    /// there are depends on how far some other copy of the machine has run.
    pub fn footprint_up_to(&self, symbol: Symbol) -> usize {
        self.0.borrow()[symbol.0 as usize]
    }
}
