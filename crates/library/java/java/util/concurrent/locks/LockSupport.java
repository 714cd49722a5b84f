package java.util.concurrent.locks;

import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.TimeUnit;

/** Stops and restarts threads. Each has one permit: unpark gives it and park uses it up. */
public class LockSupport {
    private static final Map<Thread, boolean[]> PERMITS = new WeakHashMap<>();
    private LockSupport() {}

    private static synchronized boolean[] permit(Thread thread) {
        return PERMITS.computeIfAbsent(thread, t -> new boolean[1]);
    }

    public static void unpark(Thread thread) {
        if (thread == null) return;
        boolean[] permit = permit(thread);
        synchronized (permit) {
            permit[0] = true;
            permit.notify();
        }
    }

    public static void parkNanos(long nanos) {
        if (nanos <= 0) return;
        boolean[] permit = permit(Thread.currentThread());
        synchronized (permit) {
            try {
                if (!permit[0])
                    permit.wait(nanos == Long.MAX_VALUE ? 0 : (nanos - 1) / 1000_000 + 1);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            permit[0] = false;
        }
    }

    public static void park() { parkNanos(Long.MAX_VALUE); }
    public static void park(Object blocker) { park(); }
    public static void parkNanos(Object blocker, long nanos) { parkNanos(nanos); }
    public static void parkUntil(Object blocker, long deadline) { parkUntil(deadline); }

    public static void parkUntil(long deadline) {
        parkNanos(TimeUnit.MILLISECONDS.toNanos(deadline - System.currentTimeMillis()));
    }
}
