package java.util;

import java.io.Serializable;

/** A deque in a ring: an array, a power of two long, that doubles when head meets tail. */
public class ArrayDeque<E>
        extends AbstractCollection<E> implements Deque<E>, Cloneable, Serializable {
    transient Object[] elements;
    transient int head, tail;

    public ArrayDeque() { elements = new Object[16]; }

    public ArrayDeque(int expected) {
        elements = new Object[HashMap.tableSizeFor(Math.max(8, expected + 1))];
    }

    public ArrayDeque(Collection<? extends E> c) {
        this(c.size());
        addAll(c);
    }

    private int wrap(int index) { return index & (elements.length - 1); }

    private void growIfFull() {
        if (head != tail) return;
        int n = elements.length;
        Object[] larger = new Object[2 * n];
        System.arraycopy(elements, head, larger, 0, n - head);
        System.arraycopy(elements, 0, larger, n - head, head);
        elements = larger;
        head = 0;
        tail = n;
    }

    public int size() { return wrap(tail - head); }

    public boolean add(E e) {
        addLast(e);
        return true;
    }

    public void addFirst(E e) {
        Objects.requireNonNull(e);
        elements[head = wrap(head - 1)] = e;
        growIfFull();
    }

    public void addLast(E e) {
        elements[tail] = Objects.requireNonNull(e);
        tail = wrap(tail + 1);
        growIfFull();
    }

    public E getFirst() { return (E) Checks.found(elements[head]); }
    public E getLast() { return (E) Checks.found(elements[wrap(tail - 1)]); }

    public E removeFirst() {
        E e = getFirst();
        elements[head] = null;
        head = wrap(head + 1);
        return e;
    }

    public E removeLast() {
        E e = getLast();
        elements[tail = wrap(tail - 1)] = null;
        return e;
    }

    public boolean offerFirst(E e) {
        addFirst(e);
        return true;
    }

    public E peekFirst() { return isEmpty() ? null : getFirst(); }
    public E pollFirst() { return isEmpty() ? null : removeFirst(); }

    public boolean offerLast(E e) {
        addLast(e);
        return true;
    }

    public E peekLast() { return isEmpty() ? null : getLast(); }
    public E pollLast() { return isEmpty() ? null : removeLast(); }
    public boolean offer(E e) { return offerLast(e); }
    public E peek() { return peekFirst(); }
    public E poll() { return pollFirst(); }
    public E element() { return getFirst(); }
    public E remove() { return removeFirst(); }
    public void push(E e) { addFirst(e); }
    public E pop() { return removeFirst(); }
    public boolean removeFirstOccurrence(Object o) { return remove(o); }

    public boolean removeLastOccurrence(Object o) {
        return Views.removeFirst(descendingIterator(), o);
    }

    public void clear() {
        while (head != tail) removeLast();
    }

    public Iterator<E> iterator() { return new Positions().iterator(); }

    public Iterator<E> descendingIterator() {
        return Views.backwards(new Positions().listIterator(size()));
    }

    public ArrayDeque<E> clone() { return new ArrayDeque<>(this); }
    /** The ring seen as a list, for iterating. */
    private final class Positions extends AbstractList<E> {
        private int size = ArrayDeque.this.size();
        public int size() { return size; }
        public E get(int index) {
            Checks.unchanged(ArrayDeque.this.size(), size);
            return (E) elements[wrap(head + index)];
        }
        public E remove(int index) {
            E old = get(index);
            for (int i = head + index; i > head; i--) elements[wrap(i)] = elements[wrap(i - 1)];
            ArrayDeque.this.removeFirst();
            size--;
            return old;
        }
    }
}
