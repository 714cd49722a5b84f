package java.util.concurrent;

import java.util.Collection;
import java.util.PriorityQueue;

/** A blocking queue that gives an element only when it is due. */
public class DelayQueue<E extends Delayed> extends WaitingQueue<E> implements BlockingQueue<E> {
    public DelayQueue() { super(new PriorityQueue<>(), Integer.MAX_VALUE); }

    public DelayQueue(Collection<? extends E> c) {
        this();
        addAll(c);
    }

    private long untilDue() {
        return items.isEmpty() ? Monitor.FOREVER : items.peek().getDelay(TimeUnit.NANOSECONDS);
    }

    public boolean add(E e) { return offer(e); }
    public boolean offer(E e) { return super.offer(e); }
    public void put(E e) { offer(e); }
    public boolean offer(E e, long timeout, TimeUnit unit) { return offer(e); }

    public E poll() {
        synchronized (lock) { return untilDue() <= 0 ? items.poll() : null; }
    }

    public E poll(long timeout, TimeUnit unit) throws InterruptedException {
        synchronized (lock) {
            for (long start = System.nanoTime(); untilDue() > 0;) {
                long left = unit.toNanos(timeout) - (System.nanoTime() - start);
                if (left <= 0) return null;
                E head = items.peek();
                lock.await(() -> items.peek() != head, Math.min(left, untilDue()));
            }
            return items.poll();
        }
    }
}
