package java.util;

import heaplab.Since;

/** A collection without duplicates. */
public interface Set<E> extends Collection<E> {
    int size();
    Iterator<E> iterator();
    boolean add(E e);
    boolean remove(Object o);
    boolean equals(Object o);
    int hashCode();

    @Since(10) static <E> Set<E> copyOf(Collection<? extends E> c) {
        return Unmodifiable.set(new LinkedHashSet<>(c).toArray());
    }

    @Since(9) @SafeVarargs
    static <E> Set<E> of(E... elements) {
        return Unmodifiable.set(elements);
    }

    @Since(9) static <E> Set<E> of() {
        return Unmodifiable.set();
    }

    @Since(9) static <E> Set<E> of(E e1) {
        return Unmodifiable.set(e1);
    }

    @Since(9) static <E> Set<E> of(E e1, E e2) {
        return Unmodifiable.set(e1, e2);
    }

    @Since(9) static <E> Set<E> of(E e1, E e2, E e3) {
        return Unmodifiable.set(e1, e2, e3);
    }

    @Since(9) static <E> Set<E> of(E e1, E e2, E e3, E e4) {
        return Unmodifiable.set(e1, e2, e3, e4);
    }

    @Since(9) static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5) {
        return Unmodifiable.set(e1, e2, e3, e4, e5);
    }

    @Since(9) static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6) {
        return Unmodifiable.set(e1, e2, e3, e4, e5, e6);
    }

    @Since(9) static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7) {
        return Unmodifiable.set(e1, e2, e3, e4, e5, e6, e7);
    }

    @Since(9) static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8) {
        return Unmodifiable.set(e1, e2, e3, e4, e5, e6, e7, e8);
    }

    @Since(9) static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9) {
        return Unmodifiable.set(e1, e2, e3, e4, e5, e6, e7, e8, e9);
    }

    @Since(9) static <E> Set<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9, E e10) {
        return Unmodifiable.set(e1, e2, e3, e4, e5, e6, e7, e8, e9, e10);
    }
}
