package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.Collections;
import java.util.List;
import java.util.Vector;
import java.util.concurrent.TimeUnit;

/** Many readers, or one writer. A writer may also read, but a reader cannot start to write. */
public class ReentrantReadWriteLock implements ReadWriteLock, Serializable {
    private final SharedSync sync;
    private final ReadLock readerLock;
    private final WriteLock writerLock;

    private static final class SharedSync extends Sync {
        final List<Thread> readers = new Vector<>(); // once for each hold
        SharedSync(boolean fair) { super(fair); }
        synchronized boolean barge(int n) {
            return (readers.isEmpty() || isHeldExclusively()) && super.barge(n);
        }
        synchronized boolean bargeShared() {
            return (count() == 0 || isHeldExclusively()) && readers.add(Thread.currentThread());
        }
        protected int tryAcquireShared(int n) {
            boolean again = isHeldExclusively() || readers.contains(Thread.currentThread());
            return (again || !hasQueuedPredecessors()) && bargeShared() ? 1 : -1;
        }
        protected boolean tryReleaseShared(int n) {
            if (readers.remove(Thread.currentThread())) return readers.isEmpty();
            throw new IllegalMonitorStateException(
                    "attempt to unlock read lock, not locked by current thread");
        }
    }

    public ReentrantReadWriteLock() { this(false); }

    public ReentrantReadWriteLock(boolean fair) {
        sync = new SharedSync(fair);
        readerLock = new ReadLock(this);
        writerLock = new WriteLock(this);
    }

    public ReadLock readLock() { return readerLock; }
    public WriteLock writeLock() { return writerLock; }
    public final boolean isFair() { return sync.fair; }
    public int getReadLockCount() { return sync.readers.size(); }

    public int getReadHoldCount() {
        return Collections.frequency(sync.readers, Thread.currentThread());
    }

    public int getWriteHoldCount() { return sync.holdCount(); }
    public boolean isWriteLocked() { return sync.count() != 0; }
    public boolean isWriteLockedByCurrentThread() { return sync.holdCount() > 0; }
    public final int getQueueLength() { return sync.getQueueLength(); }

    public static class ReadLock implements Lock, Serializable {
        private final SharedSync sync;
        protected ReadLock(ReentrantReadWriteLock lock) { sync = lock.sync; }
        public void lock() { sync.acquireShared(1); }
        public void lockInterruptibly() throws InterruptedException {
            sync.acquireSharedInterruptibly(1);
        }
        public boolean tryLock() { return sync.bargeShared(); }
        public boolean tryLock(long time, TimeUnit unit) throws InterruptedException {
            return sync.tryAcquireSharedNanos(1, unit.toNanos(time));
        }
        public void unlock() { sync.releaseShared(1); }
        public Condition newCondition() { throw new UnsupportedOperationException(); }
    }

    public static class WriteLock implements Lock, Serializable {
        private final Sync sync;
        protected WriteLock(ReentrantReadWriteLock lock) { sync = lock.sync; }
        public void lock() { sync.acquire(1); }
        public void lockInterruptibly() throws InterruptedException {
            sync.acquireInterruptibly(1);
        }
        public boolean tryLock() { return sync.barge(1); }
        public boolean tryLock(long time, TimeUnit unit) throws InterruptedException {
            return sync.tryAcquireNanos(1, unit.toNanos(time));
        }
        public void unlock() { sync.release(1); }
        public Condition newCondition() { return sync.new ConditionObject(); }
        public int getHoldCount() { return sync.holdCount(); }
        public boolean isHeldByCurrentThread() { return sync.holdCount() > 0; }
        public String toString() { return super.toString() + sync.describe(); }
    }
}
