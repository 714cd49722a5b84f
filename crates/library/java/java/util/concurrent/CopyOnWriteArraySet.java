package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.function.Predicate;

/** A set over a CopyOnWriteArrayList. */
public class CopyOnWriteArraySet<E> extends AbstractSet<E> implements Serializable {
    private final CopyOnWriteArrayList<E> al = new CopyOnWriteArrayList<>();

    public CopyOnWriteArraySet() {}
    public CopyOnWriteArraySet(Collection<? extends E> c) { addAll(c); }
    public int size() { return al.size(); }
    public Iterator<E> iterator() { return al.iterator(); }
    public boolean add(E e) { return al.addIfAbsent(e); }
    public boolean remove(Object o) { return al.remove(o); }
    public boolean removeIf(Predicate<? super E> filter) { return al.removeIf(filter); }
}
