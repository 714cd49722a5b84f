//! The heap as a machine sees it: allocate, load, store, collect.

use std::ops::ControlFlow;

use crate::config::Config;
use crate::event::{Observer, RootId};
use crate::objects::{ObjectId, Objects, REFERENT, Shape, Strength};
use crate::parts::Store;
use crate::parts::finalization::Finalization;
use crate::parts::queues::{QueueId, Queues};
use crate::report::Pause;
use crate::serial::{Generations, Placement, Request, Serial};

/// How the heap asks its machine for roots.
pub trait Roots {
    fn roots(&self) -> Vec<(RootId, ObjectId)>;

    /// What only a Full GC may free, such as classes. A Minor GC takes these for roots too.
    fn kept_until_full(&self) -> &[ObjectId] {
        &[]
    }
}

impl Roots for Vec<(RootId, ObjectId)> {
    fn roots(&self) -> Vec<(RootId, ObjectId)> {
        self.clone()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Allocation {
    Done(ObjectId, Placement),
    /// It does not fit. Run [`Heap::collect`] to its end, then ask for the same again.
    Pending,
    OutOfMemory,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Heap {
    store: Store,
    serial: Serial,
}

impl Heap {
    pub fn new(config: Config) -> Heap {
        Heap { store: Store::default(), serial: Serial::new(config) }
    }

    #[inline]
    pub fn allocate(&mut self, shape: Shape) -> Allocation {
        self.serial.allocate(shape, &mut self.store.objects)
    }

    /// Gives an object one more field, holding null, and returns its number.
    pub fn add_field(&mut self, object: ObjectId) -> u32 {
        self.store.objects.add_field(object)
    }

    pub fn load(&self, object: ObjectId, field: u32) -> Option<ObjectId> {
        self.store.objects.fields(object)[field as usize]
    }

    #[inline]
    pub fn store(&mut self, object: ObjectId, field: u32, value: Option<ObjectId>) {
        self.store.objects.set_field(object, field, value);
        self.serial.write_barrier(&self.store.objects[object]);
    }

    #[inline]
    pub fn store_word(&mut self, object: ObjectId, word: u32, bits: u32) {
        self.store.objects.set_word(object, word, bits);
    }

    pub fn relabel(&mut self, object: ObjectId, label: u32) {
        self.store.objects[object].label = label;
    }

    /// Makes each object of this label keep `class` alive.
    pub fn set_class(&mut self, label: u32, class: Option<ObjectId>) {
        self.store.objects.set_class(label, class);
    }

    /// Moves the virtual clock on, for the program's own work or sleep.
    pub fn pass_time(&mut self, nanos: u64) {
        self.serial.pass_time(nanos);
    }

    /// What `Reference.get()` returns.
    pub fn get(&self, reference: ObjectId) -> Option<ObjectId> {
        let hidden = self.store.objects[reference].strength == Some(Strength::Phantom);
        self.load(reference, REFERENT).filter(|_| !hidden)
    }

    /// Does the work of a new Reference object's constructor.
    pub fn initialize_reference(
        &mut self,
        reference: ObjectId,
        referent: Option<ObjectId>,
        queue: Option<QueueId>,
    ) {
        self.store(reference, REFERENT, referent);
        if self.store.objects[reference].strength == Some(Strength::Final) {
            self.store.finalization.register(reference);
        }
        if let Some(queue) = queue {
            self.store.queues.register(reference, queue);
        }
    }

    pub fn poll(&mut self, queue: QueueId) -> Option<ObjectId> {
        self.store.queues.poll(queue)
    }

    /// Hands the Finalizer thread its next object, unless it is still busy with one.
    pub fn begin_finalize(&mut self) -> Option<ObjectId> {
        self.store.objects.referent(self.store.finalization.begin()?)
    }

    /// Takes a Finalizer off the F-Queue, for a machine that runs `finalize()` in its own way. The
    /// Finalizer holds its object strongly from then on.
    pub fn take_finalizer(&mut self) -> Option<ObjectId> {
        self.store.finalization.begin().and_then(|_| self.store.finalization.end())
    }

    /// `finalize()` has returned, so its Finalizer lets go of the object.
    pub fn end_finalize(&mut self) {
        if let Some(finalizer) = self.store.finalization.end() {
            self.store(finalizer, REFERENT, None);
        }
    }

    /// Asks for what a full Eden would start. It runs in [`Heap::collect`].
    pub fn request_minor(&mut self) {
        self.serial.request(Request::Minor { wanted: None });
    }

    /// Asks for what `System.gc()` starts. It runs in [`Heap::collect`].
    pub fn request_full(&mut self) {
        self.serial.request(Request::SystemGc);
    }

    /// Whether a collection is due or under way. The machine must not run until it has ended.
    pub fn is_collecting(&self) -> bool {
        self.serial.is_collecting()
    }

    /// Works on the pending collection until it ends or the observer breaks.
    pub fn collect(&mut self, roots: &impl Roots, observer: &mut impl Observer) -> ControlFlow<()> {
        self.serial.collect(&mut self.store, roots, observer)
    }

    /// Whether the collection under way has come to this object.
    pub fn is_reached(&self, object: ObjectId) -> bool {
        self.is_collecting() && self.store.is_reached(object)
    }

    pub fn objects(&self) -> &Objects {
        &self.store.objects
    }

    pub fn queues(&self) -> &Queues {
        &self.store.queues
    }

    pub fn finalization(&self) -> &Finalization {
        &self.store.finalization
    }

    pub fn collector(&self) -> &Serial {
        &self.serial
    }

    pub fn generations(&self) -> &Generations {
        &self.serial.generations
    }

    pub fn config(&self) -> &Config {
        &self.serial.config
    }

    /// Roughly the real memory that this heap takes.
    pub fn footprint(&self) -> usize {
        self.store.objects.footprint() + self.generations().cards().footprint()
    }

    pub fn last_pause(&self) -> Option<&Pause> {
        self.serial.last_pause()
    }

    /// Asks for the Full GC that Metaspace starts. The last try clears soft references.
    pub fn request_metadata(&mut self, is_last_try: bool) {
        self.serial.request(Request::Metadata { is_last_try });
    }

    /// What the loaded classes take. The heap only passes it on to the log.
    pub fn set_metaspace(&mut self, used: crate::units::Bytes) {
        self.serial.generations.metaspace = used;
    }
}
