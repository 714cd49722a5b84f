package java.lang;

import heaplab.Since;
import heaplab.Vm;
import java.time.Duration;
import java.util.*;
import java.util.concurrent.ThreadFactory;

/** A line of execution. While it runs it is a root, and so is all that its thread locals hold. */
public class Thread implements Runnable {
    public static final int MIN_PRIORITY = 1, NORM_PRIORITY = 5, MAX_PRIORITY = 10;

    public enum State { NEW, RUNNABLE, BLOCKED, WAITING, TIMED_WAITING, TERMINATED }

    @FunctionalInterface
    public interface UncaughtExceptionHandler {
        void uncaughtException(Thread thread, Throwable exception);
    }

    private static int threadInitNumber;
    private static long threadSeqNumber;
    private static volatile UncaughtExceptionHandler defaultUncaughtExceptionHandler;

    private volatile String name;
    private int priority = NORM_PRIORITY;
    private boolean daemon, isVirtual;
    private Runnable target;
    private ThreadGroup group;
    private ClassLoader contextClassLoader;
    ThreadLocal.ThreadLocalMap threadLocals;
    ThreadLocal.ThreadLocalMap inheritableThreadLocals;
    private final long stackSize;
    private final long tid = nextId();
    private volatile UncaughtExceptionHandler uncaughtExceptionHandler;
    // The JVM keeps the ordinal of a State here, and clears the flag when it throws for it.
    private volatile int threadStatus;
    private volatile boolean interrupted;

    public Thread() { this((Runnable) null); }
    public Thread(Runnable target) { this(null, target); }
    public Thread(ThreadGroup group, Runnable target) { this(group, target, nextName()); }
    public Thread(String name) { this(null, null, name); }
    public Thread(ThreadGroup group, String name) { this(group, null, name); }
    public Thread(Runnable target, String name) { this(null, target, name); }
    public Thread(ThreadGroup group, Runnable target, String name) { this(group, target, name, 0); }
    public Thread(ThreadGroup group, Runnable target, String name, long stackSize) {
        this(group, target, name, stackSize, true);
    }

    @Since(9) public Thread(ThreadGroup group, Runnable target, String name, long stackSize,
            boolean inheritsLocals) {
        setName(name);
        this.target = target;
        this.stackSize = stackSize;
        Thread parent = currentThread();
        // The main thread is the only one that constructs itself.
        if (parent == this) {
            this.group = new ThreadGroup(ThreadGroup.SYSTEM, "main");
            this.group.threads.add(this);
            return;
        }
        this.group = group != null ? group : parent.group;
        daemon = parent.daemon;
        priority = Math.min(parent.priority, this.group.getMaxPriority());
        contextClassLoader = parent.getContextClassLoader();
        if (inheritsLocals && parent.inheritableThreadLocals != null) {
            inheritableThreadLocals = parent.inheritableThreadLocals.forChild();
        }
    }

    /** The thread that runs this call. */
    public static native Thread currentThread();
    /** Lets another thread take a turn. */
    public static native void yield();
    /** Pauses for so much virtual time, or until interrupted. */
    public static native void sleep(long millis) throws InterruptedException;
    /** Whether the current thread owns this object's monitor. */
    public static native boolean holdsLock(Object object);
    /** The frames of this thread, innermost first. */
    public native StackTraceElement[] getStackTrace();
    /** Schedules Lifecycle.thread. */
    private native void start0();
    /** Makes this thread look at its interrupt flag, if it sleeps or waits. */
    private native void interrupt0();

    private static synchronized String nextName() { return "Thread-" + threadInitNumber++; }
    private static synchronized long nextId() { return ++threadSeqNumber; }

    static long roundUp(long millis, int nanos) {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
        if (nanos < 0 || nanos > 999999) {
            throw new IllegalArgumentException("nanosecond timeout value out of range");
        }
        return nanos > 0 && millis < Long.MAX_VALUE ? millis + 1 : millis;
    }

    public synchronized void start() {
        if (threadStatus != 0) throw new IllegalThreadStateException();
        group.threads.add(this);
        try {
            start0();
        } finally {
            if (threadStatus == 0) group.threads.remove(this);
        }
    }

    public void run() { if (target != null) target.run(); }

    final void dispatchUncaughtException(Throwable exception) {
        getUncaughtExceptionHandler().uncaughtException(this, exception);
    }

    /** Lets go of all that an ended thread no longer needs, though its object may live on. */
    final synchronized void exit() {
        group.threads.remove(this);
        group = null;
        target = null;
        threadLocals = inheritableThreadLocals = null;
        uncaughtExceptionHandler = null;
        threadStatus = State.TERMINATED.ordinal();
        notifyAll();
    }

    public void interrupt() {
        interrupted = true;
        interrupt0();
    }

    public static boolean interrupted() {
        Thread current = currentThread();
        if (!current.interrupted) return false;
        current.interrupted = false;
        return true;
    }

    public final void join() throws InterruptedException { join(0); }
    public final void join(long millis, int nanos) throws InterruptedException {
        join(roundUp(millis, nanos));
    }

    public final synchronized void join(long millis) throws InterruptedException {
        long start = System.currentTimeMillis();
        for (long left = roundUp(millis, 0); isAlive() && (millis == 0 || left > 0); ) {
            wait(left);
            if (millis > 0) left = millis - (System.currentTimeMillis() - start);
        }
    }

    @Since(21) public final boolean join(Duration duration) throws InterruptedException {
        if (duration.toMillis() > 0) join(duration.toMillis());
        return getState() == State.TERMINATED;
    }

    public static void sleep(long millis, int nanos) throws InterruptedException {
        sleep(roundUp(millis, nanos));
    }
    @Since(21) public static void sleep(Duration duration) throws InterruptedException {
        sleep(Math.max(duration.toMillis(), 0));
    }
    @Since(9) public static void onSpinWait() { Thread.yield(); }
    /** Stopping a thread from outside is refused, as it is from JDK 20 on. */
    @Deprecated public final void stop() { throw new UnsupportedOperationException(); }
    @Deprecated public final void stop(Throwable cause) {
        throw new UnsupportedOperationException();
    }
    @Deprecated public final void suspend() { throw new UnsupportedOperationException(); }
    @Deprecated public final void resume() { throw new UnsupportedOperationException(); }

    public boolean isInterrupted() { return interrupted; }
    public State getState() { return State.values()[threadStatus]; }
    public final boolean isAlive() {
        return threadStatus != 0 && threadStatus != State.TERMINATED.ordinal();
    }
    public long getId() { return tid; }
    @Since(19) public final long threadId() { return tid; }
    @Since(21) public final boolean isVirtual() { return isVirtual; }
    public final String getName() { return name; }
    public final void setName(String name) {
        this.name = Objects.requireNonNull(name, "name cannot be null");
    }
    public final int getPriority() { return priority; }
    public final boolean isDaemon() { return daemon; }
    public final ThreadGroup getThreadGroup() { return group; }
    public ClassLoader getContextClassLoader() { return contextClassLoader; }
    public void setContextClassLoader(ClassLoader loader) { contextClassLoader = loader; }

    public final void setPriority(int priority) {
        if (priority < MIN_PRIORITY || priority > MAX_PRIORITY) {
            throw new IllegalArgumentException();
        }
        if (group != null) this.priority = Math.min(priority, group.getMaxPriority());
    }

    public final void setDaemon(boolean daemon) {
        if (isAlive()) throw new IllegalThreadStateException();
        this.daemon = daemon;
    }

    public static UncaughtExceptionHandler getDefaultUncaughtExceptionHandler() {
        return defaultUncaughtExceptionHandler;
    }
    public static void setDefaultUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        defaultUncaughtExceptionHandler = handler;
    }
    public UncaughtExceptionHandler getUncaughtExceptionHandler() {
        return uncaughtExceptionHandler != null ? uncaughtExceptionHandler : group;
    }
    public void setUncaughtExceptionHandler(UncaughtExceptionHandler handler) {
        uncaughtExceptionHandler = handler;
    }
    public static int activeCount() { return currentThread().group.activeCount(); }
    public static int enumerate(Thread[] threads) {
        return currentThread().group.enumerate(threads);
    }
    public static void dumpStack() { new Exception("Stack trace").printStackTrace(); }

    public static Map<Thread, StackTraceElement[]> getAllStackTraces() {
        Map<Thread, StackTraceElement[]> traces = new HashMap<>();
        for (Thread thread : ThreadGroup.SYSTEM.threads(true)) {
            traces.put(thread, thread.getStackTrace());
        }
        return traces;
    }

    protected Object clone() throws CloneNotSupportedException {
        throw new CloneNotSupportedException();
    }

    public String toString() {
        if (isVirtual) {
            return "VirtualThread[#" + tid + (name.isEmpty() ? "" : "," + name) + "]/"
                    + getState().name().toLowerCase();
        }
        String id = Vm.jdk() < 19 ? "" : "#" + tid + ",";
        return "Thread[" + id + name + "," + priority + "," + (group == null ? "" : group.getName())
                + "]";
    }

    @Since(21) public static Builder.OfPlatform ofPlatform() { return new PlatformBuilder(); }
    @Since(21) public static Builder.OfVirtual ofVirtual() { return new VirtualBuilder(); }
    @Since(21) public static Thread startVirtualThread(Runnable task) {
        return ofVirtual().start(task);
    }

    @Since(21)
    public interface Builder {
        Builder name(String name);
        Builder name(String prefix, long first);
        Thread unstarted(Runnable task);
        Thread start(Runnable task);
        ThreadFactory factory();

        @Since(21)
        interface OfPlatform extends Builder {
            OfPlatform name(String name);
            OfPlatform name(String prefix, long first);
            OfPlatform daemon(boolean isDaemon);
            default OfPlatform daemon() { return daemon(true); }
        }

        @Since(21)
        interface OfVirtual extends Builder {
            OfVirtual name(String name);
            OfVirtual name(String prefix, long first);
        }
    }

    private abstract static class BaseBuilder<B> {
        private String prefix;
        /** Negative if the names are not numbered. */
        private long counter;

        B named(String prefix, long first) {
            this.prefix = Objects.requireNonNull(prefix);
            counter = first;
            return (B) this;
        }

        synchronized String takeName() {
            return prefix == null || counter < 0 ? prefix : prefix + counter++;
        }
        public abstract Thread unstarted(Runnable task);
        public ThreadFactory factory() { return this::unstarted; }

        public Thread start(Runnable task) {
            Thread thread = unstarted(task);
            thread.start();
            return thread;
        }
    }

    private static class PlatformBuilder extends BaseBuilder<Builder.OfPlatform>
            implements Builder.OfPlatform {
        private Boolean isDaemon;

        public OfPlatform name(String name) { return named(name, -1); }
        public OfPlatform name(String prefix, long first) { return named(prefix, first); }

        public OfPlatform daemon(boolean isDaemon) {
            this.isDaemon = isDaemon;
            return this;
        }

        public Thread unstarted(Runnable task) {
            String name = takeName();
            Thread thread = new Thread(task, name == null ? nextName() : name);
            if (isDaemon != null) thread.daemon = isDaemon;
            return thread;
        }
    }

    /** Every thread here is scheduled by the JVM, so a virtual one is just an unnamed daemon. */
    private static class VirtualBuilder extends BaseBuilder<Builder.OfVirtual>
            implements Builder.OfVirtual {
        public OfVirtual name(String name) { return named(name, -1); }
        public OfVirtual name(String prefix, long first) { return named(prefix, first); }

        public Thread unstarted(Runnable task) {
            Thread thread = new Thread(task, Objects.toString(takeName(), ""));
            thread.daemon = thread.isVirtual = true;
            return thread;
        }
    }
}
