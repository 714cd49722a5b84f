package java.util.concurrent;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedList;
import java.util.function.Function;

/** A blocking deque with a node for each element. */
public class LinkedBlockingDeque<E> extends WaitingQueue<E>
        implements BlockingDeque<E>, Serializable {
    public LinkedBlockingDeque() { this(Integer.MAX_VALUE); }
    public LinkedBlockingDeque(int capacity) { super(new LinkedList<>(), capacity); }

    public LinkedBlockingDeque(Collection<? extends E> c) {
        this();
        addAll(c);
    }

    private <R> R locked(Function<Deque<E>, R> action) {
        synchronized (lock) {
            lock.notifyAll();
            return action.apply((Deque<E>) items);
        }
    }

    public boolean offerFirst(E e) { return locked(d -> offer(e) && d.offerFirst(d.pollLast())); }
    public boolean offerLast(E e) { return offer(e); }
    public void push(E e) { addFirst(e); }
    public E pop() { return remove(); }
    public E removeFirst() { return remove(); }
    public E removeLast() { return locked(Deque::removeLast); }
    public E pollFirst() { return poll(); }
    public E pollLast() { return locked(Deque::pollLast); }
    public E getFirst() { return element(); }
    public E getLast() { return locked(Deque::getLast); }
    public E peekFirst() { return peek(); }
    public E peekLast() { return locked(Deque::peekLast); }
    public boolean removeFirstOccurrence(Object o) { return remove(o); }
    public boolean removeLastOccurrence(Object o) { return locked(d -> d.removeLastOccurrence(o)); }

    public void addFirst(E e) {
        if (!offerFirst(e)) throw new IllegalStateException("Deque full");
    }

    public void addLast(E e) {
        if (!offer(e)) throw new IllegalStateException("Deque full");
    }

    public Iterator<E> descendingIterator() {
        Object[] copy = locked(d -> d.toArray());
        Collections.reverse(Arrays.asList(copy));
        return new Snapshot<>(copy, this::removeLastOccurrence);
    }

    public void putLast(E e) throws InterruptedException { put(e); }
    public E takeFirst() throws InterruptedException { return take(); }
    public E pollFirst(long time, TimeUnit unit) throws InterruptedException {
        return poll(time, unit);
    }

    public void putFirst(E e) throws InterruptedException {
        offerFirst(e, Monitor.FOREVER, TimeUnit.NANOSECONDS);
    }

    public E takeLast() throws InterruptedException {
        return pollLast(Monitor.FOREVER, TimeUnit.NANOSECONDS);
    }

    public boolean offerLast(E e, long time, TimeUnit unit) throws InterruptedException {
        return offer(e, time, unit);
    }

    public boolean offerFirst(E e, long time, TimeUnit unit) throws InterruptedException {
        synchronized (lock) {
            return lock.await(() -> size() < capacity, unit.toNanos(time)) && offerFirst(e);
        }
    }

    public E pollLast(long time, TimeUnit unit) throws InterruptedException {
        synchronized (lock) {
            return lock.await(() -> !isEmpty(), unit.toNanos(time)) ? pollLast() : null;
        }
    }
}
