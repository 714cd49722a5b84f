package java.util.concurrent.locks;

import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.TimeUnit;

/** Stops and restarts threads. Each has one permit: unpark gives it and park uses it up. */
public class LockSupport {
    private static final Map<Thread, Permit> PERMITS = new WeakHashMap<>();
    private LockSupport() {}

    private static class Permit {
        boolean isGiven;
        /** What its thread is parked for, as a thread dump shows. */
        volatile Object blocker;
    }

    private static synchronized Permit permit(Thread thread) {
        if (!PERMITS.containsKey(thread)) PERMITS.put(thread, new Permit());
        return PERMITS.get(thread);
    }

    public static Object getBlocker(Thread thread) { return permit(thread).blocker; }

    public static void unpark(Thread thread) {
        if (thread == null) return;
        Permit permit = permit(thread);
        synchronized (permit) {
            permit.isGiven = true;
            permit.notify();
        }
    }

    public static void parkNanos(Object blocker, long nanos) {
        if (nanos <= 0) return;
        Permit permit = permit(Thread.currentThread());
        synchronized (permit) {
            permit.blocker = blocker;
            try {
                if (!permit.isGiven)
                    permit.wait(nanos == Long.MAX_VALUE ? 0 : (nanos - 1) / 1000_000 + 1);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            permit.isGiven = false;
            permit.blocker = null;
        }
    }

    public static void park() { parkNanos(Long.MAX_VALUE); }
    public static void park(Object blocker) { parkNanos(blocker, Long.MAX_VALUE); }
    public static void parkNanos(long nanos) { parkNanos(null, nanos); }
    public static void parkUntil(long deadline) { parkUntil(null, deadline); }

    public static void parkUntil(Object blocker, long deadline) {
        parkNanos(blocker, TimeUnit.MILLISECONDS.toNanos(deadline - System.currentTimeMillis()));
    }
}
