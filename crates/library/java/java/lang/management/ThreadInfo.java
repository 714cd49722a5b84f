package java.lang.management;

import java.util.Arrays;

/** A thread at one moment: its state, its stack, and the monitor that holds it up. */
public class ThreadInfo {
    private final long id, ownerId;
    private final String name, lockName, ownerName;
    private final Thread.State state;
    private final StackTraceElement[] trace;

    ThreadInfo(Thread thread, int depth) {
        Object lock = monitorAwaitedBy(thread);
        Thread owner = ownerOf(lock);
        id = thread.getId();
        name = thread.getName();
        state = thread.getState();
        StackTraceElement[] whole = thread.getStackTrace();
        trace = Arrays.copyOf(whole, Math.min(depth, whole.length));
        lockName = lock == null ? null : lock.getClass().getName() + "@"
                + Integer.toHexString(System.identityHashCode(lock));
        ownerId = owner == null ? -1 : owner.getId();
        ownerName = owner == null ? null : owner.getName();
    }

    /** The object whose monitor a thread waits to enter, or waits on. Null if none, or for null. */
    static native Object monitorAwaitedBy(Thread thread);
    /** The thread that owns an object's monitor. Null if none, or for null. */
    static native Thread ownerOf(Object monitor);

    public long getThreadId() { return id; }
    public String getThreadName() { return name; }
    public Thread.State getThreadState() { return state; }
    public StackTraceElement[] getStackTrace() { return trace.clone(); }
    public String getLockName() { return lockName; }
    public long getLockOwnerId() { return ownerId; }
    public String getLockOwnerName() { return ownerName; }

    public String toString() {
        String text = "\"" + name + "\" Id=" + id + " " + state;
        if (lockName != null) text += " on " + lockName;
        if (ownerName != null) text += " owned by \"" + ownerName + "\" Id=" + ownerId;
        for (StackTraceElement frame : trace) text += "\n\tat " + frame;
        return text + "\n\n";
    }
}
