package java.util.concurrent;

import java.io.Serializable;
import java.util.*;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/** A list that copies its whole array at each change. An iterator keeps the old one alive. */
public class CopyOnWriteArrayList<E> implements List<E>, RandomAccess, Cloneable, Serializable {
    private final transient Object lock = new Object[0]; // an array can be serialized
    private transient volatile Object[] array = {};

    public CopyOnWriteArrayList() {}
    public CopyOnWriteArrayList(Collection<? extends E> c) { addAll(c); }
    public CopyOnWriteArrayList(E[] elements) { this(Arrays.asList(elements)); }
    private List<E> read() { return Arrays.asList((E[]) array); }

    private <R> R write(Function<List<E>, R> change) {
        synchronized (lock) {
            List<E> copy = new ArrayList<>(read());
            R result = change.apply(copy);
            array = copy.toArray();
            return result;
        }
    }

    public int size() { return array.length; }
    public boolean isEmpty() { return size() == 0; }
    public E get(int i) { return (E) array[i]; }
    public boolean contains(Object o) { return indexOf(o) >= 0; }
    public boolean containsAll(Collection<?> c) { return read().containsAll(c); }
    public int indexOf(Object o) { return read().indexOf(o); }
    public int lastIndexOf(Object o) { return read().lastIndexOf(o); }
    public Object[] toArray() { return array.clone(); }
    public <T> T[] toArray(T[] a) { return read().toArray(a); }
    public Iterator<E> iterator() { return new Snapshot<>(array, null); }
    public ListIterator<E> listIterator() { return listIterator(0); }

    public ListIterator<E> listIterator(int i) {
        return Collections.unmodifiableList(read()).listIterator(i);
    }

    public List<E> subList(int from, int to) {
        return Collections.unmodifiableList(read()).subList(from, to);
    }

    public boolean add(E e) { return write(list -> list.add(e)); }
    public void add(int i, E e) { addAll(i, Collections.singletonList(e)); }
    public boolean addIfAbsent(E e) { return write(list -> !list.contains(e) && list.add(e)); }
    public boolean addAll(Collection<? extends E> c) { return write(list -> list.addAll(c)); }

    public boolean addAll(int i, Collection<? extends E> c) {
        return write(list -> list.addAll(i, c));
    }

    public E set(int i, E e) { return write(list -> list.set(i, e)); }
    public E remove(int i) { return write(list -> list.remove(i)); }
    public boolean remove(Object o) { return write(list -> list.remove(o)); }

    public boolean removeIf(Predicate<? super E> filter) {
        return write(list -> list.removeIf(filter));
    }

    public boolean removeAll(Collection<?> c) { return removeIf(c::contains); }
    public boolean retainAll(Collection<?> c) { return removeIf(e -> !c.contains(e)); }
    public void clear() { removeIf(e -> true); }

    public void sort(Comparator<? super E> order) {
        write(list -> {
            list.sort(order);
            return null;
        });
    }

    public void replaceAll(UnaryOperator<E> f) {
        write(list -> {
            list.replaceAll(f);
            return null;
        });
    }

    public Object clone() { return new CopyOnWriteArrayList<>(this); }
    public boolean equals(Object o) { return read().equals(o); }
    public int hashCode() { return read().hashCode(); }
    public String toString() { return read().toString(); }

    public int indexOf(E o, int from) {
        for (int i = from; i < size(); i++)
            if (Objects.equals(o, get(i))) return i;
        return -1;
    }

    public int lastIndexOf(E o, int from) {
        while (from >= 0 && !Objects.equals(o, get(from))) from--;
        return from;
    }
}
