package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.Collection;
import java.util.concurrent.TimeUnit;

/** A lock that its owner may take again. A fair one serves threads in the order they came. */
public class ReentrantLock implements Lock, Serializable {
    private final Sync sync;

    public ReentrantLock() { this(false); }
    public ReentrantLock(boolean fair) { sync = new Sync(fair); }
    public void lock() { sync.acquire(1); }
    public void lockInterruptibly() throws InterruptedException { sync.acquireInterruptibly(1); }
    public boolean tryLock() { return sync.barge(1); }

    public boolean tryLock(long time, TimeUnit unit) throws InterruptedException {
        return sync.tryAcquireNanos(1, unit.toNanos(time));
    }

    public void unlock() { sync.release(1); }
    public Condition newCondition() { return sync.new ConditionObject(); }
    public int getHoldCount() { return sync.holdCount(); }
    public boolean isHeldByCurrentThread() { return sync.holdCount() > 0; }
    public String toString() { return super.toString() + sync.describe(); }
    public boolean isLocked() { return sync.count() != 0; }
    protected Thread getOwner() { return sync.owner(); }
    public final boolean isFair() { return sync.fair; }
    public final boolean hasQueuedThreads() { return sync.hasQueuedThreads(); }
    public final boolean hasQueuedThread(Thread thread) { return sync.isQueued(thread); }
    public final int getQueueLength() { return sync.getQueueLength(); }
    protected Collection<Thread> getQueuedThreads() { return sync.getQueuedThreads(); }
    public boolean hasWaiters(Condition c) { return getWaitQueueLength(c) > 0; }

    public int getWaitQueueLength(Condition c) {
        return ((AbstractQueuedSynchronizer.ConditionObject) c).waiters.size();
    }
}
