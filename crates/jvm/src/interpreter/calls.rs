//! Frames: entering and leaving methods, and running out of stack.

use heaplab_classfile::flags::MethodFlags;
use heaplab_heap::objects::ObjectId;

use crate::Jvm;
use crate::classes::{ClassId, LoaderId, MethodId};
use crate::code::Site;
use crate::trap::{Result, Trap, Upcall};

/// How many slots there always are above a frame's start.
pub const WINDOW: usize = 1 << 16;
/// What a frame of HotSpot's interpreter takes besides its slots, in words.
const FRAME_WORDS: usize = 11;

#[derive(Clone, Copy)]
pub struct Frame {
    pub method: MethodId,
    /// Its operation. In a caller, that is the call.
    pub pc: u32,
    /// Where its slots start in the thread's stack.
    pub base: u32,
    /// What a synchronized method has locked.
    pub lock: Option<ObjectId>,
    /// Whether its caller's operation runs again when it returns.
    pub retries: bool,
}

impl Jvm {
    /// Pushes a frame for a call at `pc`, and returns the method's first operation.
    #[inline(always)]
    pub(super) fn enter(
        &mut self,
        method: MethodId,
        pc: u32,
        base: u32,
        stack: &mut Vec<u64>,
    ) -> Result<u32> {
        let (entry, threads) = (self.classes[method].entry, &mut self.threads);
        threads.top_mut().pc = pc;
        if base as usize + threads.frames.len() * FRAME_WORDS > threads.headroom {
            self.make_room(method, base, stack)?;
        }
        self.threads.frames.push(Frame { method, pc: entry, base, lock: None, retries: false });
        Ok(entry)
    }

    /// The JVM's own steps may go past the limit, or an overflow could leave a class half made.
    #[cold]
    fn make_room(&mut self, method: MethodId, base: u32, stack: &mut Vec<u64>) -> Result<()> {
        let (used, limit) = (
            base as usize + self.threads.frames.len() * FRAME_WORDS,
            self.threads.current().stack_words,
        );
        let class = &self.classes[self.classes[method].class];
        let is_own = class.loader == LoaderId::BOOTSTRAP && &*class.name == "java/lang/Lifecycle";
        if used > limit && !is_own {
            return Err(Trap::bare("java/lang/StackOverflowError"));
        }
        if used + WINDOW > stack.len() {
            self.check_footprint(2 * used * size_of::<u64>())?;
            stack.resize(2 * used + WINDOW, 0);
        }
        self.threads.headroom = limit.min(stack.len() - WINDOW);
        Ok(())
    }

    /// Pops a frame, and returns the caller's base and next operation, if there is a caller.
    #[inline(always)]
    pub(super) fn leave(&mut self) -> Option<(u32, u32)> {
        let retries = self.threads.frames.pop()?.retries;
        self.threads.frames.last().map(|caller| (caller.base, caller.pc + u32::from(!retries)))
    }

    pub(crate) fn call_up(
        &mut self,
        &Upcall { method, ref arguments, retries }: &Upcall,
    ) -> Result<()> {
        let Frame { method: caller, pc, base, .. } = *self.threads.top();
        let base = base + if retries { self.classes[caller].frame_slots } else { 0 };
        let mut stack = std::mem::take(&mut self.threads.stack);
        let entered = self.enter(method, pc, base, &mut stack);
        self.threads.stack = stack;
        entered?;
        self.threads.stack[base as usize..][..arguments.len()].copy_from_slice(arguments);
        self.threads.top_mut().retries = retries;
        Ok(())
    }

    #[inline(always)]
    pub(super) fn dispatch(&mut self, site: u32, class: ClassId) -> Result<MethodId> {
        let Site { resolved, class: last, selected } = self.code.sites[site as usize];
        if last == Some(class) {
            return Ok(selected);
        }
        let selected = self.select(class, resolved)?;
        self.code.sites[site as usize] = Site { resolved, class: Some(class), selected };
        Ok(selected)
    }

    pub(super) fn lock_method(&mut self, first_argument: Option<ObjectId>) -> Result<()> {
        let method = &self.classes[self.threads.top().method];
        let object = match first_argument.filter(|_| !method.flags.contains(MethodFlags::STATIC)) {
            Some(this) => this,
            None => self.mirror(method.class)?,
        };
        self.lock(object)?;
        self.threads.top_mut().lock = Some(object);
        Ok(())
    }

    pub(super) fn unlock_method(&mut self) -> Result<()> {
        self.threads.top_mut().lock.take().map_or(Ok(()), |object| self.unlock(object))
    }
}
