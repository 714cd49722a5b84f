//! The kinds of space that collectors lay objects out in.

mod bump;
mod cards;

pub use bump::BumpSpace;
pub use cards::CardTable;

/// In address order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum SpaceId {
    Eden,
    S0,
    S1,
    Old,
}

impl SpaceId {
    pub const ALL: [SpaceId; 4] = [SpaceId::Eden, SpaceId::S0, SpaceId::S1, SpaceId::Old];

    pub fn is_young(self) -> bool {
        self != SpaceId::Old
    }
}
