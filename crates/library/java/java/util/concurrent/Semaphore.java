package java.util.concurrent;

import java.io.Serializable;
import java.util.concurrent.locks.AbstractQueuedSynchronizer;

/** A count of permits that threads take and give back. */
public class Semaphore implements Serializable {
    private final Sync sync;

    private static final class Sync extends AbstractQueuedSynchronizer {
        final boolean fair;
        Sync(int permits, boolean fair) {
            setState(permits);
            this.fair = fair;
        }
        int permits() { return getState(); }
        /** Takes n permits if there are enough, and says how many would be left. */
        int take(int n) {
            while (true) {
                int had = getState();
                if (had < n || compareAndSetState(had, had - n)) return had - n;
            }
        }
        protected int tryAcquireShared(int n) {
            return fair && hasQueuedPredecessors() ? -1 : take(n);
        }
        protected boolean tryReleaseShared(int n) {
            for (int had = getState(); !compareAndSetState(had, had + n);) had = getState();
            return true;
        }
    }

    public Semaphore(int permits) { this(permits, false); }
    public Semaphore(int permits, boolean fair) { sync = new Sync(permits, fair); }

    private static int check(int n) {
        if (n < 0) throw new IllegalArgumentException();
        return n;
    }

    public void acquire() throws InterruptedException { acquire(1); }

    public void acquire(int n) throws InterruptedException {
        sync.acquireSharedInterruptibly(check(n));
    }

    public void acquireUninterruptibly() { acquireUninterruptibly(1); }
    public void acquireUninterruptibly(int n) { sync.acquireShared(check(n)); }
    public boolean tryAcquire() { return tryAcquire(1); }
    public boolean tryAcquire(int n) { return sync.take(check(n)) >= 0; }

    public boolean tryAcquire(long timeout, TimeUnit unit) throws InterruptedException {
        return tryAcquire(1, timeout, unit);
    }

    public boolean tryAcquire(int n, long timeout, TimeUnit unit) throws InterruptedException {
        return sync.tryAcquireSharedNanos(check(n), unit.toNanos(timeout));
    }

    public void release() { release(1); }
    public void release(int n) { sync.releaseShared(check(n)); }
    public int availablePermits() { return sync.permits(); }

    public int drainPermits() {
        int count = 0;
        while (tryAcquire()) count++;
        return count;
    }

    public boolean isFair() { return sync.fair; }
    public final boolean hasQueuedThreads() { return sync.hasQueuedThreads(); }
    public final int getQueueLength() { return sync.getQueueLength(); }
    public String toString() { return super.toString() + "[Permits = " + sync.permits() + "]"; }
}
