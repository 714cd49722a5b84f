package java.util;

import java.io.Serializable;

/** A binary heap in an array: the children of slot i are 2i + 1 and 2i + 2. */
public class PriorityQueue<E> extends AbstractQueue<E> implements Serializable {
    transient Object[] queue;
    private int size;
    private final Comparator<? super E> comparator;
    transient int modCount;

    public PriorityQueue() { this(11, null); }
    public PriorityQueue(int capacity) { this(capacity, null); }
    public PriorityQueue(Comparator<? super E> comparator) { this(11, comparator); }

    public PriorityQueue(int capacity, Comparator<? super E> comparator) {
        if (capacity < 1) throw new IllegalArgumentException();
        queue = new Object[capacity];
        this.comparator = comparator;
    }

    public PriorityQueue(PriorityQueue<? extends E> c) { this((Collection<? extends E>) c);
    }

    public PriorityQueue(SortedSet<? extends E> c) { this((Collection<? extends E>) c);
    }

    public PriorityQueue(Collection<? extends E> c) {
        comparator = c instanceof SortedSet  ? ((SortedSet) c).comparator()
                : c instanceof PriorityQueue ? ((PriorityQueue) c).comparator
                                             : null;
        queue = c.toArray(new Object[0]);
        size = queue.length;
        for (int i = size / 2 - 1; i >= 0; i--) siftDown(i, queue[i]);
    }

    public int size() { return size; }
    public Comparator<? super E> comparator() { return comparator; }
    public E peek() { return size == 0 ? null : (E) queue[0]; }

    public E poll() {
        E least = peek();
        if (least != null) removeAt(0);
        return least;
    }

    public boolean offer(E e) {
        Objects.requireNonNull(e);
        modCount++;
        if (size == queue.length) {
            queue = Arrays.copyOf(queue, size + (size < 64 ? size + 2 : size / 2));
        }
        siftUp(size, e);
        size++;
        return true;
    }

    private void removeAt(int i) {
        modCount++;
        Object moved = queue[--size];
        queue[size] = null;
        if (i == size) return;
        siftDown(i, moved);
        if (queue[i] == moved) siftUp(i, moved);
    }

    private void siftUp(int i, Object e) {
        for (; i > 0 && Checks.compare(comparator, e, queue[(i - 1) / 2]) < 0; i = (i - 1) / 2) {
            queue[i] = queue[(i - 1) / 2];
        }
        queue[i] = e;
    }

    private void siftDown(int i, Object e) {
        while (i < size / 2) {
            int child = 2 * i + 1;
            if (child + 1 < size
                    && Checks.compare(comparator, queue[child], queue[child + 1]) > 0) {
                child++;
            }
            if (Checks.compare(comparator, e, queue[child]) <= 0) break;
            queue[i] = queue[child];
            i = child;
        }
        queue[i] = e;
    }

    /** Walks a copy, because a removal reorders the heap. */
    public Iterator<E> iterator() {
        Object[] copy = Arrays.copyOf(queue, size);
        return new Cursor<E>(modCount) {
            int index;
            int modCount() { return modCount; }
            E advance() { return index < copy.length ? (E) copy[index++] : null; }
            void delete(E e) {
                int i = 0;
                while (queue[i] != e) i++;
                removeAt(i);
            }
        };
    }
}
