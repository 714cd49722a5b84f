// jdk: 8
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.*;

/** A lock built on AbstractQueuedSynchronizer. */
public class OwnLock {
    static class M implements Lock {
        class S extends AbstractQueuedSynchronizer {
            protected boolean tryAcquire(int a) {
                if (compareAndSetState(0, 1)) {
                    setExclusiveOwnerThread(Thread.currentThread());
                    return true;
                }
                return false;
            }

            protected boolean tryRelease(int a) {
                setExclusiveOwnerThread(null);
                setState(0);
                return true;
            }

            protected boolean isHeldExclusively() { return getState() == 1; }

            Condition c() { return new ConditionObject(); }
        }

        final S s = new S();

        public void lock() { s.acquire(1); }

        public void lockInterruptibly() throws InterruptedException { s.acquireInterruptibly(1); }

        public boolean tryLock() { return s.tryAcquire(1); }

        public boolean tryLock(long t, TimeUnit u) throws InterruptedException {
            return s.tryAcquireNanos(1, u.toNanos(t));
        }

        public void unlock() { s.release(1); }

        public Condition newCondition() { return s.c(); }
    }

    public static void main(String[] args) throws Exception {
        M m = new M();
        m.lock();
        System.out.println(m.tryLock() + " " + m.s.hasQueuedThreads());
        m.unlock();
    }
}
