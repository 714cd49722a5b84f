//! Eden, the two survivor spaces and old.

use std::ops::{Index, IndexMut};

use crate::config::Config;
use crate::objects::{ObjectId, Objects};
use crate::report::Usage;
use crate::space::SpaceId::{self, Eden, Old, S0, S1};
use crate::space::{BumpSpace, CardTable};
use crate::units::Bytes;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generations {
    pub(super) spaces: [BumpSpace; 4],
    /// The survivor space that holds the survivors of the last Minor GC.
    pub(super) from: SpaceId,
    pub(super) cards: CardTable,
    /// Not a generation, but the log reports it with them.
    pub(crate) metaspace: Bytes,
}

impl Generations {
    pub(super) fn new(config: &Config) -> Generations {
        let mut new = Generations {
            spaces: Default::default(),
            from: S0,
            cards: Default::default(),
            metaspace: Bytes::ZERO,
        };
        new.divide_young(config.young.initial, config.survivor_capacity(config.young.initial));
        new[Old].capacity = config.old.initial;
        new
    }

    pub fn from(&self) -> SpaceId {
        self.from
    }

    /// The survivor space that is kept empty, for the next Minor GC to copy into.
    pub fn to(&self) -> SpaceId {
        if self.from == S0 { S1 } else { S0 }
    }

    pub fn cards(&self) -> &CardTable {
        &self.cards
    }

    pub fn usage(&self) -> Usage {
        let [eden, from, to, old] =
            [Eden, self.from, self.to(), Old].map(|id| self[id].occupancy());
        Usage { eden, from, to, old, metaspace: self.metaspace }
    }

    /// Both survivor spaces included.
    pub fn young_size(&self) -> Bytes {
        self[Eden].capacity + self[S0].capacity + self[S1].capacity
    }

    pub(super) fn divide_young(&mut self, young: Bytes, survivor: Bytes) {
        self[Eden].capacity = young - survivor - survivor;
        self[S0].capacity = survivor;
        self[S1].capacity = survivor;
        self.from = S0;
    }

    /// The old objects whose header lies on a dirty card.
    pub(super) fn on_dirty_cards(&self, objects: &Objects) -> Vec<ObjectId> {
        let old = &self[Old].objects;
        let first_from = |address| old.partition_point(|&id| objects[id].address() < address);
        let cards = self.cards.dirty_cards();
        cards.flat_map(|card| &old[first_from(card.start)..first_from(card.end)]).copied().collect()
    }

    /// Leaves dirty only the cards of those `holders` that still refer to a young object.
    pub(super) fn rebuild_cards(&mut self, holders: &[ObjectId], objects: &Objects) {
        self.cards.clean_all();
        for &holder in holders {
            if objects.fields(holder).iter().flatten().any(|&id| objects[id].space.is_young()) {
                self.cards.dirty(objects[holder].address());
            }
        }
    }
}

impl Index<SpaceId> for Generations {
    type Output = BumpSpace;
    fn index(&self, space: SpaceId) -> &BumpSpace {
        &self.spaces[space as usize]
    }
}

impl IndexMut<SpaceId> for Generations {
    fn index_mut(&mut self, space: SpaceId) -> &mut BumpSpace {
        &mut self.spaces[space as usize]
    }
}
