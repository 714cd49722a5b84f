package java.util;

import heaplab.Since;
import java.io.Serializable;

/** A HashSet that remembers the order of insertion. */
public class LinkedHashSet<E> extends HashSet<E> implements Set<E>, Cloneable, Serializable {
    public LinkedHashSet() { this(16); }
    public LinkedHashSet(int capacity) { this(capacity, 0.75f); }
    public LinkedHashSet(int capacity, float loadFactor) { super(capacity, loadFactor, true); }

    public LinkedHashSet(Collection<? extends E> c) {
        this(Math.max(2 * c.size(), 11));
        addAll(c);
    }

    @Since(21) public E getFirst() {
        return iterator().next();
    }

    @Since(21) public E getLast() {
        return new ArrayList<>(this).getLast();
    }
}
