//! Monitors (JVMS 2.11.10, JLS 17.2). Only an object that is locked or waited on has one.

use std::collections::VecDeque;

use heaplab_heap::objects::ObjectId;
use heaplab_heap::sort::sort_by_key;
use rustc_hash::FxHashMap;

use super::{ThreadId, Wait};
use crate::Jvm;
use crate::trap::{Result, Trap};

#[derive(Clone, Default)]
pub struct Monitors(FxHashMap<ObjectId, Monitor>);

#[derive(Clone, Default)]
struct Monitor {
    owner: Option<ThreadId>,
    entries: u32,
    entrants: VecDeque<ThreadId>,
    waiters: VecDeque<ThreadId>,
}

impl Monitors {
    pub fn objects(&self) -> Vec<ObjectId> {
        let mut objects: Vec<_> = self.0.keys().copied().collect();
        sort_by_key(&mut objects, |object| object.index() as u64);
        objects
    }
}

impl Jvm {
    pub(crate) fn monitor_owner(&self, object: ObjectId) -> Option<ThreadId> {
        self.threads.monitors.0.get(&object)?.owner
    }

    pub(crate) fn lock(&mut self, object: ObjectId) -> Result<()> {
        let thread = self.threads.current_id();
        let monitor = self.threads.monitors.0.entry(object).or_default();
        if *monitor.owner.get_or_insert(thread) == thread {
            monitor.entries += 1;
            return Ok(());
        }
        monitor.entrants.push_back(thread);
        Err(self.wait_for(Wait::Monitor(object)))
    }

    pub(crate) fn unlock(&mut self, object: ObjectId) -> Result<()> {
        let monitor = self.owned(object)?;
        monitor.entries -= 1;
        if monitor.entries == 0 {
            self.release(object);
        }
        Ok(())
    }

    fn owned(&mut self, object: ObjectId) -> Result<&mut Monitor> {
        let (thread, is_old) = (self.threads.current, self.jdk() as u8 == 8);
        self.threads
            .monitors
            .0
            .get_mut(&object)
            .filter(|monitor| monitor.owner == thread)
            .ok_or_else(|| {
                const ERROR: &str = "java/lang/IllegalMonitorStateException";
                if is_old {
                    Trap::bare(ERROR)
                } else {
                    Trap::raise(ERROR, "current thread is not owner")
                }
            })
    }

    /// Wakes one entrant, which may yet lose to a thread that is already running.
    fn release(&mut self, object: ObjectId) {
        let Some(monitor) = self.threads.monitors.0.get_mut(&object) else { return };
        (monitor.owner, monitor.entries) = (None, 0);
        match monitor.entrants.pop_front() {
            Some(next) => self.wake(next),
            None if monitor.waiters.is_empty() => _ = self.threads.monitors.0.remove(&object),
            None => {}
        }
    }

    pub(super) fn release_monitors_of(&mut self, thread: ThreadId) {
        for object in self.threads.monitors.objects() {
            if self.monitor_owner(object) == Some(thread) {
                self.release(object);
            }
        }
    }

    /// Runs once to give the monitor up, and again after each waking until it has it back.
    pub(crate) fn wait(&mut self, object: ObjectId, millis: i64) -> Result<()> {
        let thread = self.threads.current_id();
        let Some(entries) = self.threads[thread].waited else {
            let deadline = self.deadline_after(millis)?;
            self.owned(object)?;
            self.check_interrupt(None)?;
            let monitor = self.owned(object)?;
            monitor.waiters.push_back(thread);
            let entries = monitor.entries;
            (self.threads[thread].waited, self.threads[thread].deadline) =
                (Some(entries), (millis > 0).then_some(deadline));
            self.release(object);
            return Err(self.wait_for(Wait::Notification(object)));
        };
        self.threads[thread].deadline = None;
        self.threads
            .monitors
            .0
            .entry(object)
            .or_default()
            .waiters
            .retain(|&waiter| waiter != thread);
        self.lock(object)?;
        self.owned(object)?.entries = entries;
        self.threads[thread].waited = None;
        self.check_interrupt(None)
    }

    /// A notified thread is not woken yet: it queues for the monitor, which the caller still has.
    pub(crate) fn notify(&mut self, object: ObjectId, is_for_all: bool) -> Result<()> {
        self.owned(object)?;
        while let Some(waiter) = self.owned(object)?.waiters.pop_front() {
            // One that has timed out is already awake, and must not use up the notification.
            let is_asleep = self.threads[waiter].wait == Some(Wait::Notification(object));
            if is_asleep {
                self.owned(object)?.entrants.push_back(waiter);
                self.threads[waiter].wait = Some(Wait::Monitor(object));
                self.threads[waiter]
                    .deadline
                    .take()
                    .inspect(|&it| _ = self.threads.timers.remove(&(it, waiter)));
                self.show_state(waiter);
            }
            if is_asleep && !is_for_all {
                break;
            }
        }
        Ok(())
    }
}
