//! A running scene as the heap, the timeline and the editor see it.

use std::ops::ControlFlow;

use heaplab_heap::event::RootId;
use heaplab_heap::objects::ObjectId;
use heaplab_heap::parts::queues::QueueId;
use heaplab_heap::{Heap, Roots};
use heaplab_timeline::machine::{Machine, Name, RootKind, RootSlot, Slot, Watcher};

use super::Scene;
use super::names::NAMELESS;
use super::slots::Slots;
use crate::symbols::Symbol;
use crate::syntax::Kind;

/// The root of whatever the running statement holds.
const IN_FLIGHT: RootId = RootId(u32::MAX);

pub(super) struct LiveRoots<'a> {
    pub slots: &'a Slots,
    pub held: &'a [ObjectId],
}

impl Roots for LiveRoots<'_> {
    fn roots(&self) -> Vec<(RootId, ObjectId)> {
        let named = self.slots.roots().filter_map(|root| Some((root.id, root.value?)));
        named.chain(self.held.iter().map(|&object| (IN_FLIGHT, object))).collect()
    }
}

impl Roots for Scene {
    fn roots(&self) -> Vec<(RootId, ObjectId)> {
        LiveRoots { slots: &self.slots, held: &self.flight.held }.roots()
    }
}

impl Machine for Scene {
    fn run(&mut self, watcher: &mut impl Watcher) -> ControlFlow<()> {
        self.resume(watcher)
    }

    fn heap(&self) -> &Heap {
        &self.heap
    }

    fn footprint(&self) -> usize {
        self.memory()
    }

    fn frames(&self) -> Vec<Name> {
        self.slots.frames.iter().map(|&frame| self.program.symbols.text(frame)).collect()
    }

    fn top_frame(&self) -> Name {
        self.slots.frames.last().map(|&frame| self.program.symbols.text(frame)).unwrap_or_default()
    }

    fn root_slots(&self) -> impl Iterator<Item = RootSlot> {
        self.slots.roots()
    }

    fn root_name(&self, root: RootId) -> Option<(RootKind, Name)> {
        self.slots.root(root).map(|root| (root.kind, self.program.symbols.text(root.name)))
    }

    fn root_value(&self, root: RootId) -> Option<ObjectId> {
        self.slots.root(root)?.value
    }

    fn registered(&self) -> Option<ObjectId> {
        self.registered
    }

    fn dropped(&self) -> &[ObjectId] {
        &self.dropped
    }

    fn is_named(label: u32) -> bool {
        label != NAMELESS
    }

    fn object_name(&self, label: u32) -> Option<Name> {
        Self::is_named(label).then(|| self.program.symbols.text(Symbol(label)))
    }

    #[inline]
    fn family(&self, label: u32) -> u32 {
        self.names.get(Symbol(label)).map_or(NAMELESS, |named| named.family.0)
    }

    fn family_name(&self, family: u32) -> Option<Name> {
        self.object_name(family).filter(|name| !name.is_empty())
    }

    fn field_name(&self, holder: ObjectId, field: u32) -> Option<Name> {
        let (name, _) = self.slots.field(self.heap.objects()[holder].label, field)?;
        Some(self.program.symbols.text(name))
    }

    fn queues(&self) -> impl Iterator<Item = QueueId> {
        self.queues.iter().map(|name| QueueId(name.0))
    }

    fn queue_name(&self, queue: QueueId) -> Name {
        self.program.symbols.text(Symbol(queue.0))
    }

    fn caption(&self, line: u32) -> Option<Name> {
        match &self.program.statement_on(line)?.kind {
            Kind::Say(caption) => Some(caption.clone()),
            _ => None,
        }
    }
}

impl Scene {
    /// The object of this name, unless it is yet to be born or has been collected.
    pub fn object(&self, name: &str) -> Option<ObjectId> {
        self.names.get(self.program.symbols.find(name)?)?.object(self.heap.objects())
    }

    /// The line that made the object of this name.
    pub(crate) fn birth_line(&self, name: &str) -> Option<u32> {
        Some(self.names.get(self.program.symbols.find(name)?)?.line)
    }

    /// What a slot holds, and the line that put it there if no collection has ended since.
    pub(crate) fn content(&self, slot: Slot) -> Option<(ObjectId, Option<u32>)> {
        let (value, written) = match slot {
            Slot::Root(root) => self.slots.root(root).map(|root| (root.value, root.written))?,
            Slot::Field { holder, field } => {
                let (_, written) = self.slots.field(self.heap.objects()[holder].label, field)?;
                (self.heap.load(holder, field), written)
            }
        };
        Some((value?, (written.collections == self.collections()).then_some(written.line)))
    }

    /// How many frames are on the stack.
    pub(crate) fn depth(&self) -> usize {
        self.slots.frames.len()
    }

    /// Whether a statement could store into this slot: an outer frame's locals are out of reach.
    pub(crate) fn is_in_scope(&self, slot: Slot) -> bool {
        let Slot::Root(id) = slot else { return true };
        self.slots
            .root(id)
            .is_some_and(|root| self.slots.find_root(root.kind, root.name) == Some(id))
    }
}
