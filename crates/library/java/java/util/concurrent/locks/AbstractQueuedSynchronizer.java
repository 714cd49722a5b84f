package java.util.concurrent.locks;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Date;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** A number, and a queue of parked threads. A subclass says what the number means. */
public abstract class AbstractQueuedSynchronizer
        extends AbstractOwnableSynchronizer implements Serializable {
    private static final long FOREVER = Long.MAX_VALUE;
    private volatile int state;
    private final transient Queue<Thread> queue = new ConcurrentLinkedQueue<>();

    protected AbstractQueuedSynchronizer() {}
    protected final int getState() { return state; }

    protected final void setState(int value) {
        synchronized (queue) { state = value; }
    }

    protected final boolean compareAndSetState(int expected, int value) {
        synchronized (queue) {
            if (state != expected) return false;
            state = value;
            return true;
        }
    }

    protected boolean tryAcquire(int n) { throw new UnsupportedOperationException(); }
    protected boolean tryRelease(int n) { throw new UnsupportedOperationException(); }
    protected int tryAcquireShared(int n) { throw new UnsupportedOperationException(); }
    protected boolean tryReleaseShared(int n) { throw new UnsupportedOperationException(); }
    protected boolean isHeldExclusively() { throw new UnsupportedOperationException(); }
    /** Parks until the attempt succeeds, or time runs out. Any interrupt is left set. */
    private static boolean parkUntil(Object blocker, BooleanSupplier attempt, boolean interruptible,
            long nanos) {
        boolean interrupted = false;
        try {
            for (long start = System.nanoTime(); !attempt.getAsBoolean();) {
                long left = nanos == FOREVER ? FOREVER : nanos - (System.nanoTime() - start);
                interrupted |= Thread.interrupted();
                if (nanos <= 0 || left <= 0 || interrupted && interruptible) return false;
                LockSupport.parkNanos(blocker, left);
            }
            return true;
        } finally {
            if (interrupted) Thread.currentThread().interrupt();
        }
    }

    private static void checkInterrupt() throws InterruptedException {
        if (Thread.interrupted()) throw new InterruptedException();
    }

    private boolean attempt(int n, boolean shared) {
        return shared ? tryAcquireShared(n) >= 0 : tryAcquire(n);
    }

    private boolean obtain(int n, boolean shared, boolean interruptible, long nanos) {
        if (attempt(n, shared)) return true;
        queue.add(Thread.currentThread());
        return acquireQueued(n, shared, interruptible, nanos);
    }

    private boolean acquireQueued(int n, boolean shared, boolean interruptible, long nanos) {
        Thread me = Thread.currentThread();
        try {
            return parkUntil(this, () -> queue.peek() == me && attempt(n, shared), interruptible,
                    nanos);
        } finally {
            queue.remove(me);
            wakeFirst(true);
        }
    }

    private boolean obtainInterruptibly(int n, boolean shared, long nanos)
            throws InterruptedException {
        checkInterrupt();
        if (obtain(n, shared, true, nanos)) return true;
        checkInterrupt();
        return false;
    }

    private boolean wakeFirst(boolean released) {
        if (released) LockSupport.unpark(queue.peek());
        return released;
    }

    public final void acquire(int n) { obtain(n, false, false, FOREVER); }
    public final void acquireShared(int n) { obtain(n, true, false, FOREVER); }

    public final void acquireInterruptibly(int n) throws InterruptedException {
        obtainInterruptibly(n, false, FOREVER);
    }

    public final void acquireSharedInterruptibly(int n) throws InterruptedException {
        obtainInterruptibly(n, true, FOREVER);
    }

    public final boolean tryAcquireNanos(int n, long nanos) throws InterruptedException {
        return obtainInterruptibly(n, false, nanos);
    }

    public final boolean tryAcquireSharedNanos(int n, long nanos) throws InterruptedException {
        return obtainInterruptibly(n, true, nanos);
    }

    public final boolean release(int n) { return wakeFirst(tryRelease(n)); }
    public final boolean releaseShared(int n) { return wakeFirst(tryReleaseShared(n)); }
    public final boolean hasQueuedThreads() { return !queue.isEmpty(); }
    public final boolean isQueued(Thread thread) { return queue.contains(thread); }
    public final int getQueueLength() { return queue.size(); }
    public final Collection<Thread> getQueuedThreads() { return new ArrayList<>(queue); }

    public final boolean hasQueuedPredecessors() {
        Thread first = queue.peek();
        return first != null && first != Thread.currentThread();
    }

    /** A second queue. A signal moves a thread from it to the queue of the lock. */
    public class ConditionObject implements Condition, Serializable {
        final Queue<Thread> waiters = new ConcurrentLinkedQueue<>();
        private void checkHeld() {
            if (!isHeldExclusively()) throw new IllegalMonitorStateException();
        }
        private boolean transfer(Thread thread) {
            synchronized (waiters) { return waiters.remove(thread) && queue.add(thread); }
        }
        public final void signal() {
            checkHeld();
            while (!waiters.isEmpty() && !transfer(waiters.peek())) {
            }
        }
        public final void signalAll() {
            do {
                signal();
            } while (!waiters.isEmpty());
        }
        private boolean awaitSignal(boolean interruptible, long nanos) {
            checkHeld();
            Thread me = Thread.currentThread();
            int held = state;
            waiters.add(me);
            release(held);
            parkUntil(this, () -> !waiters.contains(me), interruptible, nanos);
            boolean signalled = !transfer(me);
            acquireQueued(held, false, false, FOREVER);
            return signalled;
        }
        public final boolean await(long time, TimeUnit unit) throws InterruptedException {
            checkInterrupt();
            if (awaitSignal(true, unit.toNanos(time))) return true;
            checkInterrupt();
            return false;
        }
        public final void await() throws InterruptedException { awaitNanos(FOREVER); }
        public final void awaitUninterruptibly() { awaitSignal(false, FOREVER); }
        public final long awaitNanos(long nanos) throws InterruptedException {
            long start = System.nanoTime();
            await(nanos, TimeUnit.NANOSECONDS);
            return nanos - (System.nanoTime() - start);
        }
        public final boolean awaitUntil(Date deadline) throws InterruptedException {
            return await(deadline.getTime() - System.currentTimeMillis(), TimeUnit.MILLISECONDS);
        }
    }
}
