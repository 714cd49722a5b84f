package java.util.concurrent;

import java.io.Serializable;
import java.util.Collection;
import java.util.Deque;
import java.util.LinkedList;

/** A blocking queue that is open at both ends. */
public class LinkedBlockingDeque<E>
        extends WaitingQueue<E> implements BlockingQueue<E>, Serializable {
    public LinkedBlockingDeque() { this(Integer.MAX_VALUE); }
    public LinkedBlockingDeque(int capacity) { super(new LinkedList<>(), capacity); }

    public LinkedBlockingDeque(Collection<? extends E> c) {
        this();
        addAll(c);
    }

    private Deque<E> deque() { return (Deque<E>) items; }

    public boolean offerFirst(E e) {
        synchronized (lock) { return offer(e) && deque().offerFirst(deque().pollLast()); }
    }

    public E pollLast() {
        synchronized (lock) {
            lock.notifyAll();
            return deque().pollLast();
        }
    }

    public void putFirst(E e) throws InterruptedException {
        synchronized (lock) {
            put(e);
            deque().addFirst(deque().pollLast());
        }
    }

    public E takeLast() throws InterruptedException {
        synchronized (lock) {
            lock.await(() -> !isEmpty(), Monitor.FOREVER);
            return pollLast();
        }
    }

    public void putLast(E e) throws InterruptedException { put(e); }
    public E takeFirst() throws InterruptedException { return take(); }
    public void addLast(E e) { add(e); }

    public void addFirst(E e) {
        if (!offerFirst(e)) throw new IllegalStateException("Deque full");
    }
}
