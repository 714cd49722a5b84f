//! Green threads. They take turns on a virtual clock, so a run is the same every time, and when all
//! are asleep the clock jumps to the first that wakes.

mod monitors;

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::ops::{Index, IndexMut};

use heaplab_heap::objects::ObjectId;
use heaplab_heap::units::Bytes;

use crate::classes::MethodId;
use crate::interpreter::{Frame, WINDOW};
use crate::trap::{Raise, Trap};
use crate::{Jvm, Status};

/// How many ticks a thread may take before the next has its turn. The lengths vary, or a loop would
/// always be stopped at the same place.
const TURNS: [u32; 5] = [1_499, 2_003, 1_201, 2_500, 1_802];
/// How long the other threads may go on while one waits for input, before the reader is asked.
const PATIENCE_NANOS: u64 = 5_000_000_000;
const TICK_NANOS: u64 = 20;
/// What HotSpot keeps of a stack for its guard pages and for native code.
const RESERVED_STACK: Bytes = Bytes::kb(96);
pub const MAX_THREADS: usize = 10_000;

/// Never reused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ThreadId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    Monitor(ObjectId),
    Notification(ObjectId),
    Sleep,
    Initialization,
    References,
    Input,
    /// For the end of every thread that is no daemon.
    Others,
}

#[derive(Clone)]
pub struct Thread {
    pub object: ObjectId,
    pub is_daemon: bool,
    pub wait: Option<Wait>,
    /// When its sleep or its timed wait ends.
    pub deadline: Option<u64>,
    /// While it is in `Object.wait`, how many times it had entered the monitor.
    waited: Option<u32>,
    /// An exception that is waiting for a collection before it can be made.
    pub raising: Option<Raise>,
    pub stack_words: usize,
    /// These two are empty while it is the current thread.
    frames: Vec<Frame>,
    slots: Vec<u64>,
}

#[derive(Clone, Default)]
pub struct Threads {
    all: BTreeMap<ThreadId, Thread>,
    count: u32,
    current: Option<ThreadId>,
    /// The current thread's, which the interpreter uses.
    pub frames: Vec<Frame>,
    pub stack: Vec<u64>,
    /// How deep the stack may get before its room and its limit are checked.
    pub headroom: usize,
    ready: VecDeque<ThreadId>,
    timers: BTreeSet<(u64, ThreadId)>,
    turn_left: u32,
    turns: usize,
    is_yielding: bool,
    /// When a thread began to wait for input, if one is waiting.
    asked_at: Option<u64>,
    /// What the interpreter had left when its ticks were last counted.
    uncounted: u32,
    ticks: u64,
    /// How many of those the clock has been moved on for.
    clocked: u64,
    monitors: monitors::Monitors,
}

impl Index<ThreadId> for Threads {
    type Output = Thread;

    fn index(&self, id: ThreadId) -> &Thread {
        &self.all[&id]
    }
}

impl IndexMut<ThreadId> for Threads {
    fn index_mut(&mut self, id: ThreadId) -> &mut Thread {
        self.all.get_mut(&id).expect("an ended thread is forgotten everywhere")
    }
}

impl Threads {
    pub fn ids(&self) -> impl ExactSizeIterator<Item = ThreadId> + use<> {
        Vec::from_iter(self.all.keys().copied()).into_iter()
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn current_id(&self) -> ThreadId {
        self.current.unwrap_or_default()
    }

    pub fn current(&self) -> &Thread {
        &self[self.current_id()]
    }

    pub fn current_mut(&mut self) -> &mut Thread {
        let id = self.current_id();
        &mut self[id]
    }

    /// The live thread that a `Thread` object stands for.
    pub fn of(&self, object: ObjectId) -> Option<ThreadId> {
        self.all.iter().find(|(_, thread)| thread.object == object).map(|(&id, _)| id)
    }

    #[inline]
    pub fn top(&self) -> &Frame {
        &self.frames[self.frames.len() - 1]
    }

    #[inline]
    pub fn top_mut(&mut self) -> &mut Frame {
        let last = self.frames.len() - 1;
        &mut self.frames[last]
    }

    pub fn stack_of(&self, id: ThreadId) -> (&[Frame], &[u64]) {
        match self.all.get(&id).filter(|_| self.current != Some(id)) {
            Some(thread) => (&thread.frames, &thread.slots),
            None => (&self.frames, &self.stack),
        }
    }

    /// The current thread, and how many frames it has.
    pub fn place(&self) -> (ThreadId, usize) {
        (self.current_id(), self.frames.len())
    }

    /// Whether the frame that was the top at this depth has called up, and will try again.
    pub fn is_waiting_for_upcall(&self, depth: usize) -> bool {
        self.frames.get(depth).is_some_and(|frame| frame.retries)
    }

    /// Changes whenever the program gets any further.
    pub fn progress(&self) -> (u64, usize, u32) {
        (self.ticks, self.frames.len(), self.frames.last().map_or(0, |frame| frame.pc))
    }

    /// The threads themselves, and whatever is locked or waited on.
    pub fn held_objects(&self) -> Vec<ObjectId> {
        self.all.values().map(|thread| thread.object).chain(self.monitors.objects()).collect()
    }

    pub fn footprint(&self) -> usize {
        let size = |frames: &[Frame], slots: &[u64]| size_of_val(frames) + size_of_val(slots);
        size(&self.frames, &self.stack)
            + self.all.values().map(|it| size(&it.frames, &it.slots)).sum::<usize>()
    }

    /// How many ticks the interpreter may take now.
    pub fn grant(&mut self, work: u32) -> u32 {
        self.uncounted = work.min(self.turn_left);
        self.uncounted
    }

    pub fn is_turn_over(&self) -> bool {
        self.turn_left == 0
    }

    pub fn end_turn(&mut self) {
        self.is_yielding = true;
    }
}

impl Jvm {
    /// Counts the ticks that the interpreter has used, given those that it has left.
    pub(crate) fn count_ticks(&mut self, left: u32) {
        let used = std::mem::replace(&mut self.threads.uncounted, left) - left;
        self.threads.turn_left -= used;
        self.threads.ticks += u64::from(used);
    }

    /// The clock moves only here. The end of a slice must not call this, or it would show.
    pub(crate) fn update_clock(&mut self) {
        let ticks =
            self.threads.ticks - std::mem::replace(&mut self.threads.clocked, self.threads.ticks);
        self.heap.pass_time(ticks * TICK_NANOS);
    }

    /// Starts a thread with a call of this method.
    pub(crate) fn add_thread(&mut self, object: ObjectId, method: MethodId, arguments: &[u64]) {
        let asked = Some(Bytes(self.get_bits(object, "stackSize"))).filter(|it| it.0 as i64 > 0);
        let bytes = asked
            .unwrap_or(self.runtime.thread_stack_size)
            .saturating_sub(RESERVED_STACK)
            .max(Bytes::kb(40));
        let thread = Thread {
            object,
            is_daemon: self.get_bits(object, "daemon") != 0,
            wait: None,
            deadline: None,
            waited: None,
            raising: None,
            stack_words: (bytes.0 / Bytes::WORD.0).min(1 << 28) as usize,
            frames: vec![Frame {
                method,
                pc: self.classes[method].entry,
                base: 0,
                lock: None,
                retries: false,
            }],
            slots: arguments.to_vec(),
        };
        let id = ThreadId(self.threads.count);
        self.threads.count += 1;
        self.threads.all.insert(id, thread);
        self.threads.ready.push_back(id);
        self.show_state(id);
    }

    /// Makes sure that a thread is current, or says why none can be.
    pub(crate) fn schedule(&mut self) -> Option<Status> {
        if self.threads.current.is_some() && !self.threads.is_yielding {
            return None;
        }
        let is_idle = self.threads.current.is_none() && self.threads.ready.is_empty();
        let now =
            if is_idle { self.threads.timers.first().map(|it| it.0) } else { Some(self.now()) };
        match (self.threads.asked_at, now) {
            (Some(asked_at), _) if now.is_none_or(|now| now > asked_at + PATIENCE_NANOS) => {
                return Some(Status::NeedsInput);
            }
            (_, None) => return Some(Status::Deadlocked),
            (_, Some(now)) => self.heap.pass_time(now.saturating_sub(self.now())),
        }
        self.wake_sleepers();
        self.threads.turns += 1;
        (self.threads.turn_left, self.threads.is_yielding) =
            (TURNS[self.threads.turns % TURNS.len()], false);
        if let Some(id) = self.threads.current {
            if self.threads.ready.is_empty() {
                return None;
            }
            self.suspend();
            self.threads.ready.push_back(id);
        }
        let threads = &mut self.threads;
        let id = threads.ready.pop_front()?;
        let (frames, slots) =
            (std::mem::take(&mut threads[id].frames), std::mem::take(&mut threads[id].slots));
        threads.stack.resize(threads.stack.len().max(slots.len() + WINDOW), 0);
        threads.stack[..slots.len()].copy_from_slice(&slots);
        (threads.current, threads.frames, threads.headroom) = (Some(id), frames, 0);
        None
    }

    /// Pages, files and threads add up without any collection, so now and then they are counted.
    pub(crate) fn watch_footprint(&mut self) -> Result<(), Trap> {
        if self.threads.turns.is_multiple_of(8 + self.threads.len() / 8) {
            self.check_footprint(0)
        } else {
            Ok(())
        }
    }

    pub(crate) fn suspend(&mut self) {
        let threads = &mut self.threads;
        let Some(id) = threads.current.take() else { return };
        let used = threads
            .frames
            .last()
            .map_or(0, |top| top.base + self.classes[top.method].frame_slots.min(WINDOW as u32));
        (threads[id].frames, threads[id].slots) =
            (std::mem::take(&mut threads.frames), threads.stack[..used as usize].to_vec());
    }

    /// Says what the current thread waits for. The trap that it returns then stops the thread.
    pub(crate) fn wait_for(&mut self, wait: Wait) -> Trap {
        let id = self.threads.current_id();
        self.threads[id].wait = Some(wait);
        if wait == Wait::Input {
            self.threads.asked_at = self.threads.asked_at.or(Some(self.now()));
        }
        if let (Wait::Sleep | Wait::Notification(_), Some(deadline)) =
            (wait, self.threads[id].deadline)
        {
            self.threads.timers.insert((deadline, id));
        }
        self.show_state(id);
        Trap::Block
    }

    /// A thread of high priority, such as the Finalizer, is the next to run.
    pub(crate) fn wake(&mut self, id: ThreadId) {
        if self.threads[id].wait.take().is_none() {
            return;
        }
        self.threads[id]
            .deadline
            .inspect(|&deadline| _ = self.threads.timers.remove(&(deadline, id)));
        self.show_state(id);
        if self.threads[id].is_daemon && self.get_bits(self.threads[id].object, "priority") >= 8 {
            self.threads.ready.push_front(id);
        } else {
            self.threads.ready.push_back(id);
        }
    }

    pub(crate) fn wake_all(&mut self, wait: Wait) {
        self.threads.asked_at.take_if(|_| wait == Wait::Input);
        let waiting = self.threads.all.iter().filter(|(_, thread)| thread.wait == Some(wait));
        Vec::from_iter(waiting.map(|(&id, _)| id)).into_iter().for_each(|id| self.wake(id));
    }

    fn wake_sleepers(&mut self) {
        while let Some(&(deadline, id)) =
            self.threads.timers.first().filter(|it| it.0 <= self.now())
        {
            self.threads.timers.remove(&(deadline, id));
            self.wake(id);
        }
    }

    /// Keeps `Thread.getState` right.
    fn show_state(&mut self, id: ThreadId) {
        const TERMINATED: u64 = 5;
        let Thread { object, wait, deadline, .. } = self.threads[id];
        let ordinal = match wait {
            None | Some(Wait::Initialization | Wait::Input | Wait::Others) => 1,
            Some(Wait::Monitor(_)) => 2,
            Some(_) => 3 + u64::from(deadline.is_some()),
        };
        if self.get_bits(object, "threadStatus") != TERMINATED {
            self.set_bits(object, "threadStatus", ordinal);
        }
    }

    /// The main thread ends only if it cannot even shut the JVM down.
    pub(crate) fn end_thread(&mut self) -> Trap {
        let id = self.threads.current_id();
        self.release_monitors_of(id);
        self.threads.all.remove(&id);
        self.threads.current = None;
        if id == ThreadId(0) {
            self.halt(1);
        } else if self
            .threads
            .all
            .get(&ThreadId(0))
            .is_some_and(|main| main.wait == Some(Wait::Others))
        {
            self.wake(ThreadId(0));
        }
        Trap::Block
    }

    pub(crate) fn has_other_user_threads(&self) -> bool {
        self.threads
            .all
            .iter()
            .any(|(&id, thread)| !thread.is_daemon && Some(id) != self.threads.current)
    }

    /// Throws, and clears the flag, if the current thread has been interrupted.
    pub(crate) fn check_interrupt(&mut self, message: Option<&str>) -> Result<(), Trap> {
        let object = self.threads.current().object;
        if self.get_bits(object, "interrupted") == 0 {
            return Ok(());
        }
        self.set_bits(object, "interrupted", 0);
        self.threads.current_mut().deadline = None;
        Err(Trap::Raise(Box::new(Raise {
            class: "java/lang/InterruptedException",
            message: message.map(Into::into),
        })))
    }

    pub(crate) fn deadline_after(&self, millis: i64) -> Result<u64, Trap> {
        let millis = u64::try_from(millis).map_err(|_| {
            Trap::raise("java/lang/IllegalArgumentException", "timeout value is negative")
        })?;
        // Far enough off to mean never, and near enough that the clock can go on afterwards.
        Ok(self.now().saturating_add(millis.saturating_mul(1_000_000).min(1 << 60)).min(1 << 63))
    }
}
