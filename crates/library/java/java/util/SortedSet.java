package java.util;

import heaplab.Since;

/** A set kept in order. */
public interface SortedSet<E> extends Set<E> {
    Comparator<? super E> comparator();
    SortedSet<E> subSet(E from, E to);
    SortedSet<E> headSet(E to);
    SortedSet<E> tailSet(E from);
    E first();
    E last();

    @Since(21) default E getFirst() {
        return first();
    }

    @Since(21) default E getLast() {
        return last();
    }
}
