package java.util.concurrent;

import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Iterator;

/** A sorted set that threads can share: the keys of a ConcurrentSkipListMap. */
public class ConcurrentSkipListSet<E> extends AbstractSet<E> implements Serializable {
    private final ConcurrentSkipListMap<E, Object> m;

    public ConcurrentSkipListSet() { m = new ConcurrentSkipListMap<>(); }
    public int size() { return m.size(); }
    public boolean add(E e) { return m.putIfAbsent(e, Boolean.TRUE) == null; }
    public boolean contains(Object o) { return m.containsKey(o); }
    public boolean remove(Object o) { return m.remove(o) != null; }
    public Iterator<E> iterator() { return m.keySet().iterator(); }
    public E first() { return m.firstKey(); }
    public E last() { return m.lastKey(); }
}
