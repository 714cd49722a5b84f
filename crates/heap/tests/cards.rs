//! The card table: when a card is dirtied, when it is cleaned, and what a dirty one keeps alive.

mod program;

use heaplab_heap::jdk::Jdk;
use heaplab_heap::objects::ObjectId;
use heaplab_heap::space::{CardTable, SpaceId};
use heaplab_heap::units::Bytes;
use program::Program;

const SMALL: Bytes = Bytes(64);

impl Program {
    /// Old holds objects of these sizes, from its bottom up.
    fn with_old<const N: usize>(flags: &str, sizes: [Bytes; N]) -> (Program, [ObjectId; N]) {
        let mut program = Program::new(Jdk::V8, flags);
        let objects = sizes.map(|size| program.keep(size).unwrap());
        program.full_gc();
        (program, objects)
    }

    /// Allocates an object that only a new field of `holder` refers to.
    fn attach(&mut self, holder: ObjectId, size: Bytes) -> ObjectId {
        let object = self.keep(size).unwrap();
        let field = self.heap.add_field(holder);
        self.heap.store(holder, field, Some(object));
        self.forget(object);
        object
    }

    fn forget(&mut self, object: ObjectId) {
        self.roots.retain(|&(_, root)| root != object);
    }

    fn minor_gc(&mut self) {
        self.heap.request_minor();
        self.collect();
    }

    fn dirty_cards(&self) -> Vec<u64> {
        let cards = self.heap.generations().cards().dirty_cards();
        cards.map(|card| card.start.0 / CardTable::CARD.0).collect()
    }

    fn space(&self, object: ObjectId) -> Option<SpaceId> {
        let header = &self.heap.objects()[object];
        (!header.is_freed()).then_some(header.space)
    }
}

#[test]
fn a_store_dirties_the_card_of_its_old_holder_and_no_other() {
    let sizes = [Bytes(504), SMALL, Bytes::kb(32), SMALL];
    let (mut program, [_, straddling, _, far]) = Program::with_old("", sizes);
    assert_eq!(program.dirty_cards(), []);
    program.attach(far, SMALL);
    program.attach(straddling, SMALL);
    assert_eq!(program.dirty_cards(), [0, 65]);
    let cards = program.heap.generations().cards();
    assert!(cards.is_dirty(Bytes(511)));
    assert!(!cards.is_dirty(Bytes(512)) && !cards.is_dirty(Bytes::gb(1)));
}

#[test]
fn a_store_into_a_young_object_dirties_nothing() {
    let (mut program, []) = Program::with_old("", []);
    let holder = program.keep(SMALL).unwrap();
    program.attach(holder, SMALL);
    assert_eq!(program.dirty_cards(), []);
}

#[test]
fn the_barrier_ignores_the_value_and_a_minor_gc_cleans_up_after_it() {
    let (mut program, [holder]) = Program::with_old("", [SMALL]);
    let field = program.heap.add_field(holder);
    program.heap.store(holder, field, Some(holder));
    assert_eq!(program.dirty_cards(), [0]);
    program.minor_gc();
    assert_eq!(program.dirty_cards(), []);
}

#[test]
fn a_card_stays_dirty_until_its_young_object_is_promoted() {
    let (mut program, [holder]) = Program::with_old("-XX:MaxTenuringThreshold=1", [SMALL]);
    let young = program.attach(holder, SMALL);
    program.minor_gc();
    assert_eq!((program.space(young), program.dirty_cards()), (Some(SpaceId::S1), vec![0]));
    program.minor_gc();
    assert_eq!((program.space(young), program.dirty_cards()), (Some(SpaceId::Old), vec![]));
}

#[test]
fn promoting_a_holder_dirties_its_new_card() {
    let (mut program, _) = Program::with_old("", [Bytes::kb(1)]);
    let too_large_to_survive = program.keep(Bytes::mb(2)).unwrap();
    let young = program.attach(too_large_to_survive, SMALL);
    program.minor_gc();
    assert_eq!(program.dirty_cards(), [2]);
    program.minor_gc();
    assert_eq!(program.space(young), Some(SpaceId::S0));
}

#[test]
fn a_dead_holder_on_a_dirty_card_keeps_its_young_object_until_a_full_gc() {
    let (mut program, [_, holder]) = Program::with_old("", [SMALL, SMALL]);
    let young = program.attach(holder, SMALL);
    program.forget(holder);
    program.minor_gc();
    assert_eq!(program.space(young), Some(SpaceId::S1));
    program.full_gc();
    assert_eq!((program.space(young), program.dirty_cards()), (None, vec![]));
}

#[test]
fn the_dirty_card_follows_a_holder_that_slides() {
    let (mut program, [below, holder]) = Program::with_old("", [Bytes::kb(4), Bytes::mb(6)]);
    let too_large_for_old = program.attach(holder, Bytes::mb(5));
    assert_eq!(program.dirty_cards(), [8]);
    program.forget(below);
    program.full_gc();
    assert_eq!(program.space(too_large_for_old), Some(SpaceId::Eden));
    assert_eq!(program.dirty_cards(), [0]);
}
