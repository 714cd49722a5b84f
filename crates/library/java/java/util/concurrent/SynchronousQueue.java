package java.util.concurrent;

import java.io.Serializable;
import java.util.*;

/** A queue with no room: each element passes straight from one thread to another. */
public class SynchronousQueue<E>
        extends AbstractQueue<E> implements BlockingQueue<E>, Serializable {
    private static final class Waiter<E> {
        E item;
        boolean matched;
    }

    private final Monitor lock = new Monitor();
    private final Deque<Waiter<E>> waiters = new LinkedList<>(); // all givers, or all takers
    private final boolean fair;

    public SynchronousQueue() { this(false); }
    public SynchronousQueue(boolean fair) { this.fair = fair; }
    /** Gives the item or, if it is null, takes one. Returns what passed, or null. */
    private E match(E item) {
        synchronized (lock) {
            Waiter<E> other = waiters.peek();
            if (other == null || (other.item == null) == (item == null)) return null;
            waiters.poll().matched = true;
            lock.notifyAll();
            return item == null ? other.item : (other.item = item);
        }
    }

    private E transfer(E item, long nanos) throws InterruptedException {
        synchronized (lock) {
            E passed = match(item);
            if (passed != null) return passed;
            Waiter<E> me = new Waiter<>();
            me.item = item;
            if (fair) {
                waiters.addLast(me);
            } else {
                waiters.addFirst(me);
            }
            try {
                lock.await(() -> me.matched, nanos);
            } catch (InterruptedException e) {
                if (!me.matched) throw e;
                Thread.currentThread().interrupt();
            } finally {
                if (!me.matched) waiters.remove(me);
            }
            return me.matched ? me.item : null;
        }
    }

    public boolean offer(E e) { return match(Objects.requireNonNull(e)) != null; }
    public E poll() { return match(null); }

    public boolean offer(E e, long timeout, TimeUnit unit) throws InterruptedException {
        return transfer(Objects.requireNonNull(e), unit.toNanos(timeout)) != null;
    }

    public E poll(long timeout, TimeUnit unit) throws InterruptedException {
        return transfer(null, unit.toNanos(timeout));
    }

    public void put(E e) throws InterruptedException {
        transfer(Objects.requireNonNull(e), Monitor.FOREVER);
    }

    public E take() throws InterruptedException { return transfer(null, Monitor.FOREVER); }
    public E peek() { return null; }
    public int size() { return 0; }
    public int remainingCapacity() { return 0; }
    public void clear() {}
    public Iterator<E> iterator() { return Collections.emptyIterator(); }
    public int drainTo(Collection<? super E> c) { return drainTo(c, Integer.MAX_VALUE); }

    public int drainTo(Collection<? super E> c, int most) {
        int count = 0;
        for (E e; count < most && (e = poll()) != null; count++) c.add(e);
        return count;
    }
}
