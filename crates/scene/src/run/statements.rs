//! What each statement does to the heap.

use heaplab_heap::Allocation;
use heaplab_heap::message::Message;
use heaplab_heap::objects::{ObjectId, Shape, Strength};
use heaplab_heap::parts::queues::QueueId;
use heaplab_heap::serial::Placement;
use heaplab_heap::units::Bytes;
use heaplab_timeline::machine::{Action, FinalizeEnding, Origin, RootKind, Slot};

use super::Progress::{self, Done, More};
use super::names::NAMELESS;
use super::slots::Written;
use super::{Halt, Scene};
use crate::problem::{Problem, write_like};
use crate::symbols::Symbol;
use crate::syntax::{Finalizer, Kind, NewObject, Place, Reference, Value};

/// A place whose names have been looked up. It need not exist yet.
#[derive(Clone, Copy)]
pub(super) enum Target {
    Root(RootKind, Symbol),
    Field(ObjectId, Symbol),
}

impl Scene {
    pub(super) fn execute(&mut self, kind: &Kind) -> Result<Progress, Halt> {
        Ok(match kind {
            Kind::Store { place, value, reference } => Done(self.store(place, value, reference)?),
            Kind::New(new) => {
                let (object, placement) = self.create(new)?;
                Done(Action::Created { object, placement })
            }
            &Kind::Garbage { count, size } if self.flight.count == count => {
                Done(Action::Littered { count, size })
            }
            &Kind::Garbage { size, .. } => {
                self.allocate(Shape { size, label: NAMELESS, ..Shape::default() })?;
                self.flight.count += 1;
                More(Action::Busy)
            }
            Kind::Fill { place, size } => self.fill(place, *size)?,
            Kind::Poll(queue) => {
                let queue = self.queue(self.resolve(queue));
                Done(Action::Polled { queue, reference: self.heap.poll(queue) })
            }
            Kind::Call(name) => {
                self.slots.frames.push(self.resolve(name));
                Done(Action::Called)
            }
            Kind::Return if self.slots.frames.len() == 1 => {
                let span = self.program.statements[self.next].span;
                let message = Message::new("scene.return_from_main");
                return Err(Problem::new(span, message, Message::new("scene.hint.call")).into());
            }
            Kind::Return => {
                self.dropped = self.slots.pop_frame();
                Done(Action::Returned)
            }
            Kind::FullGc if self.heap.config().disable_explicit_gc => Done(Action::GcIgnored),
            Kind::MinorGc | Kind::FullGc if self.flight.count == 0 => {
                self.flight.count = 1;
                match kind {
                    Kind::MinorGc => self.heap.request_minor(),
                    _ => self.heap.request_full(),
                }
                return Err(Halt::Collect);
            }
            Kind::RunFinalizer => self.finalize_one(),
            Kind::Expect(claim) => {
                self.judge(claim)?;
                Done(Action::Busy)
            }
            Kind::Say(_) => Done(Action::Said),
            Kind::MinorGc | Kind::FullGc | Kind::Repeat { .. } | Kind::End => Done(Action::Busy),
        })
    }

    fn store(
        &mut self,
        place: &Place,
        value: &Value,
        reference: &Option<Reference>,
    ) -> Result<Action, Halt> {
        let target = self.target(place)?;
        let (mut stored, origin) = match value {
            Value::Null => (None, Origin::Null),
            Value::Named(name) => (Some(self.hold(name)?), Origin::Named),
            Value::Get(place) => (self.get(place)?.map(|object| self.keep(object)), Origin::Get),
            Value::New(new) => {
                let (object, placement) = self.create(new)?;
                (Some(object), Origin::New(placement))
            }
        };
        if let Some(Reference { strength, queue }) = reference {
            let queue = queue.as_ref().map(|name| self.queue(self.resolve_text(name)));
            stored = Some(self.refer(*strength, stored, queue)?);
        }
        let (slot, old) = self.put(target, stored);
        self.dropped.extend(old);
        Ok(Action::Stored { slot, stored, origin })
    }

    fn create(&mut self, new: &NewObject) -> Result<(ObjectId, Placement), Halt> {
        let name = match self.flight.declared {
            Some(name) => name,
            None => {
                let finalizer = new.finalizer.as_ref().map(|finalizer| match finalizer {
                    Finalizer::Plain => Finalizer::Plain,
                    Finalizer::Resurrect(root) => Finalizer::Resurrect(self.resolve_text(root)),
                    Finalizer::Block => Finalizer::Block,
                });
                self.declare(&new.name, finalizer)?
            }
        };
        self.flight.declared = Some(name);
        let (object, placement) = match self.flight.born {
            Some(born) => born,
            None => self.allocate(Shape { size: new.size, label: name.0, ..Shape::default() })?,
        };
        self.flight.born = Some((self.keep(object), placement));
        let birth = self.heap.objects()[object].birth;
        self.names.update(name, |named| named.born = Some((object, birth)));
        if new.finalizer.is_some() && self.registered.is_none() {
            self.registered = Some(self.refer(Strength::Final, Some(object), None)?);
        }
        Ok((object, placement))
    }

    /// Allocates a Reference object.
    fn refer(
        &mut self,
        strength: Strength,
        referent: Option<ObjectId>,
        queue: Option<QueueId>,
    ) -> Result<ObjectId, Halt> {
        let shape = Shape {
            size: strength.object_size(),
            label: NAMELESS,
            strength: Some(strength),
            ..Shape::default()
        };
        let (reference, _) = self.allocate(shape)?;
        self.heap.initialize_reference(reference, referent, queue);
        Ok(reference)
    }

    fn get(&mut self, place: &Place) -> Result<Option<ObjectId>, Halt> {
        let target = self.target(place)?;
        let reference = self.reference_in(target).ok_or_else(|| {
            let message = Message::new("scene.no_reference").with("place", self.spell_place(place));
            Problem::new(place.span(), message, write_like(format!("{place} = weak …")))
        })?;
        Ok(self.heap.get(reference))
    }

    /// Adds one link at the head of the chain, so that what the place held stays alive at its tail.
    fn fill(&mut self, place: &Place, size: Bytes) -> Result<Progress, Halt> {
        let target = self.target(place)?;
        let (link, _) = self.allocate(Shape { size, label: NAMELESS, ..Shape::default() })?;
        let (slot, rest) = self.put(target, Some(link));
        let next = self.heap.add_field(link);
        self.heap.store(link, next, rest);
        self.flight.count += 1;
        Ok(match self.flight.cleared_soft {
            true => Done(Action::Filled { slot, count: self.flight.count, size }),
            false => More(Action::Linked),
        })
    }

    fn finalize_one(&mut self) -> Progress {
        let Some(object) = self.heap.begin_finalize() else {
            return Done(if self.flight.count == 0 { Action::FinalizerIdle } else { Action::Busy });
        };
        self.flight.count += 1;
        let name = Symbol(self.heap.objects()[object].label);
        self.names.update(name, |named| named.finalized = true);
        let ending = match self.names.get(name).and_then(|named| named.finalizer) {
            Some(Finalizer::Block) => FinalizeEnding::Blocked,
            Some(Finalizer::Resurrect(root)) => {
                let written = self.written();
                let (root, _) = self.slots.set_root(RootKind::Static, root, Some(object), written);
                FinalizeEnding::Resurrected(root)
            }
            Some(Finalizer::Plain) | None => FinalizeEnding::Returned,
        };
        if ending != FinalizeEnding::Blocked {
            self.heap.end_finalize();
        }
        More(Action::Finalized { object, ending })
    }

    #[inline]
    fn allocate(&mut self, shape: Shape) -> Result<(ObjectId, Placement), Halt> {
        match self.heap.allocate(shape) {
            Allocation::Done(object, placement) => Ok((object, placement)),
            Allocation::Pending => Err(Halt::Collect),
            Allocation::OutOfMemory => Err(Halt::OutOfMemory(shape.size)),
        }
    }

    pub(super) fn queue(&mut self, name: Symbol) -> QueueId {
        self.queues.insert(name);
        QueueId(name.0)
    }

    fn target(&mut self, place: &Place) -> Result<Target, Halt> {
        Ok(match place {
            Place::Root(kind, name) => Target::Root(*kind, self.resolve(name)),
            Place::Field(holder, field) => Target::Field(self.hold(holder)?, self.resolve(field)),
        })
    }

    /// The Reference object in a place, if it holds one.
    pub(super) fn reference_in(&self, target: Target) -> Option<ObjectId> {
        let value = match target {
            Target::Root(kind, name) => self.slots.root(self.slots.find_root(kind, name)?)?.value,
            Target::Field(holder, name) => {
                let field = self.slots.find_field(self.heap.objects()[holder].label, name)?;
                self.heap.load(holder, field)
            }
        };
        value.filter(|&value| self.heap.objects()[value].strength.is_some())
    }

    /// Stores into a place, which exists from then on. Returns it, and its old value.
    fn put(&mut self, target: Target, value: Option<ObjectId>) -> (Slot, Option<ObjectId>) {
        let written = self.written();
        match target {
            Target::Root(kind, name) => {
                let (root, old) = self.slots.set_root(kind, name, value, written);
                (Slot::Root(root), old)
            }
            Target::Field(holder, name) => {
                let label = self.heap.objects()[holder].label;
                let known = self.slots.find_field(label, name);
                let field = known.unwrap_or_else(|| self.heap.add_field(holder));
                self.slots.note_field(label, name, field, written);
                let old = self.heap.load(holder, field);
                self.heap.store(holder, field, value);
                (Slot::Field { holder, field }, old)
            }
        }
    }

    fn written(&self) -> Written {
        Written {
            line: self.program.statements[self.next].span.line,
            collections: self.collections(),
        }
    }

    pub(super) fn collections(&self) -> u64 {
        self.heap.collector().minor_count() + self.heap.collector().full_count()
    }
}
