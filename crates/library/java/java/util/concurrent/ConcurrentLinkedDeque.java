package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractCollection;
import java.util.Collection;
import java.util.Deque;
import java.util.Iterator;

/** A deque that threads can share. Here it takes a lock; the JDK's does not. */
public class ConcurrentLinkedDeque<E> extends AbstractCollection<E>
        implements Deque<E>, Serializable {
    private final Deque<E> items = new LinkedBlockingDeque<>();

    public ConcurrentLinkedDeque() {}
    public ConcurrentLinkedDeque(Collection<? extends E> c) { items.addAll(c); }

    public int size() { return items.size(); }
    public boolean add(E e) { return items.add(e); }
    public boolean offer(E e) { return items.offer(e); }
    public boolean offerFirst(E e) { return items.offerFirst(e); }
    public boolean offerLast(E e) { return items.offerLast(e); }
    public void push(E e) { items.push(e); }
    public void addFirst(E e) { items.addFirst(e); }
    public void addLast(E e) { items.addLast(e); }
    public E element() { return items.element(); }
    public E getFirst() { return items.getFirst(); }
    public E getLast() { return items.getLast(); }
    public E peek() { return items.peek(); }
    public E peekFirst() { return items.peekFirst(); }
    public E peekLast() { return items.peekLast(); }
    public E poll() { return items.poll(); }
    public E pollFirst() { return items.pollFirst(); }
    public E pollLast() { return items.pollLast(); }
    public E pop() { return items.pop(); }
    public E remove() { return items.remove(); }
    public E removeFirst() { return items.removeFirst(); }
    public E removeLast() { return items.removeLast(); }
    public boolean remove(Object o) { return items.remove(o); }
    public boolean removeFirstOccurrence(Object o) { return items.removeFirstOccurrence(o); }
    public boolean removeLastOccurrence(Object o) { return items.removeLastOccurrence(o); }
    public Iterator<E> iterator() { return items.iterator(); }
    public Iterator<E> descendingIterator() { return items.descendingIterator(); }
}
