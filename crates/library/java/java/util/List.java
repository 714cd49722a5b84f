package java.util;

import heaplab.Since;
import java.util.function.UnaryOperator;

/** A collection whose elements have positions. */
public interface List<E> extends Collection<E> {
    int size();
    Iterator<E> iterator();
    boolean add(E e);
    boolean remove(Object o);
    boolean equals(Object o);
    int hashCode();
    E get(int index);
    E set(int index, E element);
    void add(int index, E element);
    E remove(int index);
    boolean addAll(int index, Collection<? extends E> c);
    int indexOf(Object o);
    int lastIndexOf(Object o);
    ListIterator<E> listIterator();
    ListIterator<E> listIterator(int index);
    List<E> subList(int from, int to);

    default void replaceAll(UnaryOperator<E> operator) {
        for (ListIterator<E> it = listIterator(); it.hasNext();) it.set(operator.apply(it.next()));
    }

    default void sort(Comparator<? super E> order) {
        E[] sorted = (E[]) toArray();
        Arrays.sort(sorted, order);
        ListIterator<E> it = listIterator();
        for (E e : sorted) {
            it.next();
            it.set(e);
        }
    }

    @Since(21) default void addFirst(E e) {
        add(0, e);
    }

    @Since(21) default void addLast(E e) {
        add(e);
    }

    @Since(21) default E getFirst() {
        return get(Checks.nonEmpty(0, size()));
    }

    @Since(21) default E getLast() {
        return get(Checks.nonEmpty(size() - 1, size()));
    }

    @Since(21) default E removeFirst() {
        return remove(Checks.nonEmpty(0, size()));
    }

    @Since(21) default E removeLast() {
        return remove(Checks.nonEmpty(size() - 1, size()));
    }

    @Since(21) default List<E> reversed() {
        return new Views.Reversed<>(this);
    }

    @Since(10) static <E> List<E> copyOf(Collection<? extends E> c) {
        return Unmodifiable.list(c.toArray());
    }

    @Since(9) @SafeVarargs
    static <E> List<E> of(E... elements) {
        return Unmodifiable.list(elements);
    }

    @Since(9) static <E> List<E> of() {
        return Unmodifiable.list();
    }

    @Since(9) static <E> List<E> of(E e1) {
        return Unmodifiable.list(e1);
    }

    @Since(9) static <E> List<E> of(E e1, E e2) {
        return Unmodifiable.list(e1, e2);
    }

    @Since(9) static <E> List<E> of(E e1, E e2, E e3) {
        return Unmodifiable.list(e1, e2, e3);
    }

    @Since(9) static <E> List<E> of(E e1, E e2, E e3, E e4) {
        return Unmodifiable.list(e1, e2, e3, e4);
    }

    @Since(9) static <E> List<E> of(E e1, E e2, E e3, E e4, E e5) {
        return Unmodifiable.list(e1, e2, e3, e4, e5);
    }

    @Since(9) static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6) {
        return Unmodifiable.list(e1, e2, e3, e4, e5, e6);
    }

    @Since(9) static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7) {
        return Unmodifiable.list(e1, e2, e3, e4, e5, e6, e7);
    }

    @Since(9) static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8) {
        return Unmodifiable.list(e1, e2, e3, e4, e5, e6, e7, e8);
    }

    @Since(9) static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9) {
        return Unmodifiable.list(e1, e2, e3, e4, e5, e6, e7, e8, e9);
    }

    @Since(9) static <E> List<E> of(E e1, E e2, E e3, E e4, E e5, E e6, E e7, E e8, E e9, E e10) {
        return Unmodifiable.list(e1, e2, e3, e4, e5, e6, e7, e8, e9, e10);
    }
}
