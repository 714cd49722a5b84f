package java.util.concurrent;

import java.util.Collection;
import java.util.Queue;

/** Adds the waiting that the blocking queues share. */
abstract class WaitingQueue<E> extends LockedQueue<E> implements BlockingQueue<E> {
    WaitingQueue(Queue<E> items, int capacity) { super(items, capacity); }

    public void put(E e) throws InterruptedException {
        offer(e, Monitor.FOREVER, TimeUnit.NANOSECONDS);
    }

    public E take() throws InterruptedException {
        return poll(Monitor.FOREVER, TimeUnit.NANOSECONDS);
    }

    public boolean offer(E e, long timeout, TimeUnit unit) throws InterruptedException {
        synchronized (lock) {
            return lock.await(() -> items.size() < capacity, unit.toNanos(timeout)) && offer(e);
        }
    }

    public E poll(long timeout, TimeUnit unit) throws InterruptedException {
        synchronized (lock) {
            return lock.await(() -> !items.isEmpty(), unit.toNanos(timeout)) ? poll() : null;
        }
    }

    public int remainingCapacity() { return capacity - size(); }
    public int drainTo(Collection<? super E> c) { return drainTo(c, Integer.MAX_VALUE); }

    public int drainTo(Collection<? super E> c, int most) {
        synchronized (lock) {
            int count = 0;
            for (E e; count < most && (e = poll()) != null; count++) c.add(e);
            return count;
        }
    }
}
