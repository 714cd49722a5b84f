package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.concurrent.Semaphore;

/** A read-write lock that also lets a reader go without locking, and check afterwards. */
public class StampedLock implements Serializable {
    private static final long READING = 1L << 62; // set in the stamp of a read lock
    private final Semaphore permits = new Semaphore(Integer.MAX_VALUE); // a writer takes them all
    private volatile long version = 256; // odd while a writer is in

    public StampedLock() {}

    public long writeLock() {
        permits.acquireUninterruptibly(Integer.MAX_VALUE);
        return ++version;
    }

    public long readLock() {
        permits.acquireUninterruptibly();
        return version | READING;
    }

    public long tryOptimisticRead() {
        long seen = version;
        return seen % 2 == 0 ? seen : 0;
    }

    public boolean validate(long stamp) { return (stamp & ~READING) == version; }
    public boolean isWriteLocked() { return version % 2 == 1; }

    public void unlockWrite(long stamp) {
        if (stamp != version || !isWriteLocked()) throw new IllegalMonitorStateException();
        version++;
        permits.release(Integer.MAX_VALUE);
    }

    public void unlockRead(long stamp) {
        if (stamp != (version | READING)) throw new IllegalMonitorStateException();
        permits.release();
    }

    public void unlock(long stamp) {
        if (stamp % 2 == 1) {
            unlockWrite(stamp);
        } else {
            unlockRead(stamp);
        }
    }

    public long tryReadLock() { return permits.tryAcquire() ? version | READING : 0; }
    public long tryWriteLock() { return permits.tryAcquire(Integer.MAX_VALUE) ? ++version : 0; }

    /** A reader already holds one permit, and an optimistic reader none. */
    public long tryConvertToWriteLock(long stamp) {
        if (!validate(stamp)) return 0;
        if (isWriteLocked()) return stamp;
        int held = (stamp & READING) == 0 ? 0 : 1;
        if (!permits.tryAcquire(Integer.MAX_VALUE - held)) return 0;
        if (validate(stamp)) return ++version;
        permits.release(Integer.MAX_VALUE - held);
        return 0;
    }
}
