//! The smallest program that can use a heap: a list of roots.

use heaplab_heap::event::RootId;
use heaplab_heap::flags::configure;
use heaplab_heap::jdk::Jdk;
use heaplab_heap::objects::{ObjectId, Shape};
use heaplab_heap::report::Pause;
use heaplab_heap::units::Bytes;
use heaplab_heap::{Allocation, Heap};

pub struct Program {
    pub heap: Heap,
    pub roots: Vec<(RootId, ObjectId)>,
    pub pauses: Vec<Pause>,
}

impl Program {
    pub fn new(jdk: Jdk, flags: &str) -> Program {
        let flags: Vec<&str> = flags.split_whitespace().collect();
        let heap = Heap::new(configure(jdk, &flags).unwrap().config);
        Program { heap, roots: Vec::new(), pauses: Vec::new() }
    }

    /// Allocates an object and gives it a root, unless memory runs out.
    pub fn keep(&mut self, size: Bytes) -> Option<ObjectId> {
        loop {
            match self.heap.allocate(Shape { size, label: 0, ..Shape::default() }) {
                Allocation::Done(object, _) => {
                    self.roots.push((RootId(self.roots.len() as u32), object));
                    return Some(object);
                }
                Allocation::Pending => self.collect(),
                Allocation::OutOfMemory => return None,
            }
        }
    }

    pub fn full_gc(&mut self) {
        self.heap.request_full();
        self.collect();
    }

    pub fn collect(&mut self) {
        assert!(self.heap.collect(&self.roots, &mut ()).is_continue());
        self.pauses.extend(self.heap.last_pause().cloned());
    }
}
