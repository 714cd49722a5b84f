package java.lang.management;

import heaplab.Vm;
import java.util.Arrays;
import java.util.concurrent.locks.AbstractOwnableSynchronizer;
import java.util.concurrent.locks.LockSupport;

/** A thread at one moment: its state, its stack, and the monitor that holds it up. */
public class ThreadInfo {
    private final long id, ownerId;
    private final String name, lockName, ownerName, traits;
    private final Thread.State state;
    private final StackTraceElement[] trace;

    ThreadInfo(Thread thread, int depth) {
        Object lock = LockSupport.getBlocker(thread);
        if (lock == null) lock = monitorAwaitedBy(thread);
        Thread owner = holdingUp(thread, true);
        id = thread.getId();
        name = thread.getName();
        traits = (thread.isDaemon() ? " daemon" : "") + " prio=" + thread.getPriority();
        state = thread.getState();
        StackTraceElement[] whole = thread.getStackTrace();
        trace = Arrays.copyOf(whole, Math.min(depth, whole.length));
        lockName = lock == null ? null : lock.getClass().getName() + "@"
                + Integer.toHexString(System.identityHashCode(lock));
        ownerId = owner == null ? -1 : owner.getId();
        ownerName = owner == null ? null : owner.getName();
    }

    /** The object whose monitor a thread waits to enter, or waits on. Null if none. */
    private static native Object monitorAwaitedBy(Thread thread);
    /** These two give null if there is no owner. */
    private static native Thread ownerOfMonitor(Object monitor);
    private static native Thread ownerOfLock(AbstractOwnableSynchronizer lock);

    /** The owner of the monitor, or perhaps the lock, that a thread waits for. Null if none. */
    static Thread holdingUp(Thread thread, boolean followsLocks) {
        Object monitor = monitorAwaitedBy(thread), blocker = LockSupport.getBlocker(thread);
        if (monitor == null) return null;
        if (followsLocks && blocker instanceof AbstractOwnableSynchronizer) {
            return ownerOfLock((AbstractOwnableSynchronizer) blocker);
        }
        return thread.getState() == Thread.State.BLOCKED ? ownerOfMonitor(monitor) : null;
    }

    public long getThreadId() { return id; }
    public String getThreadName() { return name; }
    public Thread.State getThreadState() { return state; }
    public StackTraceElement[] getStackTrace() { return trace.clone(); }
    public String getLockName() { return lockName; }
    public long getLockOwnerId() { return ownerId; }
    public String getLockOwnerName() { return ownerName; }

    public String toString() {
        String text = "\"" + name + "\"" + (Vm.jdk() == 8 ? "" : traits) + " Id=" + id + " " + state;
        if (lockName != null) text += " on " + lockName;
        if (ownerName != null) text += " owned by \"" + ownerName + "\" Id=" + ownerId;
        for (StackTraceElement frame : trace) text += "\n\tat " + frame;
        return text + "\n\n";
    }
}
