//! The JVM's side of a collection: its roots before, and its weak tables after.

use std::ops::ControlFlow;

use heaplab_heap::Roots;
use heaplab_heap::event::{Event, Observer, RootId};
use heaplab_heap::jdk::Jdk;
use heaplab_heap::objects::{ObjectId, Objects};

use super::{PENDING, reference};
use crate::Jvm;
use crate::threads::{ThreadId, Wait};

/// The roots, taken once for a whole pause.
#[derive(Clone)]
pub struct Snapshot {
    roots: Vec<ObjectId>,
    kept_until_full: Vec<ObjectId>,
}

impl Roots for Snapshot {
    fn roots(&self) -> Vec<(RootId, ObjectId)> {
        (0..).map(RootId).zip(self.roots.iter().copied()).collect()
    }

    fn kept_until_full(&self) -> &[ObjectId] {
        &self.kept_until_full
    }
}

/// How often one instruction has asked for a collection without getting any further.
#[derive(Clone, Copy, Default)]
pub struct Stall {
    place: (u64, usize, u32),
    count: u8,
}

/// Stops a collection when the slice's work is done.
struct Metered<'a, O> {
    work: &'a mut u32,
    observer: &'a mut O,
}

impl<O: Observer> Observer for Metered<'_, O> {
    #[inline]
    fn see(&mut self, event: Event, objects: &Objects) -> ControlFlow<()> {
        *self.work = self.work.saturating_sub(1);
        self.observer.see(event, objects)?;
        if *self.work == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Jvm {
    /// An instruction that makes many objects starts afresh after each collection. If they can
    /// never all fit, the heap does not see that, so it is seen here.
    pub(crate) fn note_collection(&mut self) {
        if self.trace_if_stressed() {
            return;
        }
        let place = self.threads.progress();
        let stall = &mut self.memory.stall;
        *stall = Stall { place, count: if stall.place == place { stall.count + 1 } else { 0 } };
        if stall.count > 8 {
            stall.count = 0;
            self.threads.current_mut().raising = Some(Self::heap_space_error());
        }
    }

    pub(crate) fn collect(
        &mut self,
        work: &mut u32,
        observer: &mut impl Observer,
    ) -> ControlFlow<()> {
        let snapshot = self.memory.pause.take().unwrap_or_else(|| self.snapshot());
        let flow = self.heap.collect(&snapshot, &mut Metered { work, observer });
        if self.heap.is_collecting() {
            self.memory.pause = Some(snapshot);
        } else {
            self.after_pause();
        }
        flow
    }

    pub(super) fn roots(&mut self, has_stacks: bool) -> Vec<ObjectId> {
        let mut roots = Vec::new();
        self.threads
            .ids()
            .filter(|_| has_stacks)
            .for_each(|thread| self.add_stack_roots(thread, &mut roots));
        roots.extend(self.threads.held_objects());
        roots.extend(self.memory.permanent.iter().chain(&self.memory.spare_errors));
        roots
    }

    fn snapshot(&mut self) -> Snapshot {
        let roots = self.roots(true);
        let mut kept_until_full: Vec<_> = self.unloadable_objects().collect();
        if self.jdk() == Jdk::V8 {
            let mut strings: Vec<_> = self.memory.interned.values().copied().collect();
            // The table's own order depends on the width of the machine's hashes.
            heaplab_heap::sort::sort_by_key(&mut strings, |it| it.index() as u64);
            kept_until_full.extend(strings);
        }
        Snapshot { roots, kept_until_full }
    }

    /// As in HotSpot's interpreter, a slot is a root for as long as it holds a reference, whether or
    /// not its variable is still in scope or will be used again.
    fn add_stack_roots(&mut self, thread: ThreadId, roots: &mut Vec<ObjectId>) {
        let (frames, slots) = self.threads.stack_of(thread);
        for (index, frame) in frames.iter().enumerate() {
            let method = &self.classes[frame.method];
            // A callee's frame starts at its arguments, and an exception has emptied the stack.
            let end = match frames.get(index + 1) {
                Some(callee) => callee.base - frame.base,
                None if self.threads[thread].raising.is_some() => method.locals.into(),
                None => u32::MAX,
            };
            let holders = self.code.reference_slots(&self.classes, frame.method, frame.pc);
            let held = holders
                .iter()
                .filter(|&&it| it < end)
                .filter_map(|&it| reference(slots[(frame.base + it) as usize]));
            // The slots of a subroutine, which only old class files have, are known only roughly.
            let objects = self.heap.objects();
            roots.extend(
                held.filter(|&it| it.index() < objects.id_bound() && !objects[it].is_freed()),
            );
            let class = &self.classes[method.class];
            roots.extend(class.mirror.filter(|_| self.classes[class.loader].can_unload));
        }
    }

    fn after_pause(&mut self) {
        let objects = self.heap.objects();
        self.memory.interned.retain(|_, &mut string| !objects[string].is_freed());
        self.memory.large_arrays.sweep(objects);
        self.heap.last_pause().inspect(|pause| self.memory.history.record(pause));
        let unloaded = self.unload_classes();
        let lines = self.heap.last_pause().map(|pause| self.log.pause_unloading(pause, &unloaded));
        self.print_log(lines.unwrap_or_default());
        if self.has_pending_references() {
            self.wake_all(Wait::References);
        }
        _ = self.check_footprint(0);
    }

    pub(crate) fn has_pending_references(&self) -> bool {
        !self.heap.queues().contents(PENDING).is_empty()
            || !self.heap.finalization().f_queue().is_empty()
    }
}
