package java.util.concurrent;

import java.util.AbstractQueue;
import java.util.Iterator;
import java.util.Objects;
import java.util.Queue;

/** A plain queue behind a lock. Its iterator walks a copy. */
abstract class LockedQueue<E> extends AbstractQueue<E> {
    final Monitor lock = new Monitor();
    final Queue<E> items;
    final int capacity;

    LockedQueue(Queue<E> items, int capacity) {
        if (capacity <= 0) throw new IllegalArgumentException();
        this.items = items;
        this.capacity = capacity;
    }

    public boolean offer(E e) {
        Objects.requireNonNull(e);
        synchronized (lock) {
            lock.notifyAll();
            return items.size() < capacity && items.add(e);
        }
    }

    public E poll() {
        synchronized (lock) {
            if (items.size() == capacity) lock.notifyAll();
            return items.poll();
        }
    }

    public E peek() {
        synchronized (lock) { return items.peek(); }
    }

    public int size() {
        synchronized (lock) { return items.size(); }
    }

    public boolean remove(Object o) {
        synchronized (lock) {
            lock.notifyAll();
            return items.remove(o);
        }
    }

    public void clear() {
        synchronized (lock) {
            lock.notifyAll();
            items.clear();
        }
    }

    public Iterator<E> iterator() {
        synchronized (lock) { return new Snapshot<>(items.toArray(), this::remove); }
    }
}
