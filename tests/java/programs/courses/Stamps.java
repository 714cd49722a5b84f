// jdk: 8
import java.util.concurrent.locks.*;

/** Stamped, read-write and fair locks. */
public class Stamps {
    public static void main(String[] args) throws Exception {
        StampedLock l = new StampedLock();
        long s = l.tryOptimisticRead();
        long w = l.writeLock();
        l.unlockWrite(w);
        System.out.println(l.validate(s));
        s = l.readLock();
        l.unlock(l.tryConvertToWriteLock(s));
        ReentrantReadWriteLock rw = new ReentrantReadWriteLock();
        ReentrantReadWriteLock.ReadLock r = rw.readLock();
        r.lock();
        System.out.println(rw.getReadLockCount() + " " + rw.isWriteLocked());
        ReentrantLock k = new ReentrantLock(true);
        Condition c = k.newCondition();
        k.lock();
        System.out.println(
                k.getHoldCount() + " " + k.getWaitQueueLength(c) + " " + k.hasWaiters(c));
        LockSupport.parkNanos(1);
    }
}
