package java.util;

import java.io.Serializable;

/** The keys of a TreeMap. */
public class TreeSet<E> extends AbstractSet<E> implements NavigableSet<E>, Cloneable, Serializable {
    private final transient NavigableMap<E, Object> m;
    private final transient Object present; // null in a map's key set, which cannot be added to

    TreeSet(NavigableMap<E, Object> m, Object present) {
        this.m = m;
        this.present = present;
    }

    public TreeSet() { this((Comparator<E>) null); }

    public TreeSet(Comparator<? super E> order) {
        this(new TreeMap<E, Object>(order), Boolean.TRUE);
    }

    public TreeSet(Collection<? extends E> c) {
        this();
        addAll(c);
    }

    public TreeSet(SortedSet<E> s) {
        this(s.comparator());
        addAll(s);
    }

    public boolean add(E e) { return present == null ? super.add(e) : m.put(e, present) == null; }

    public boolean remove(Object o) {
        if (!m.containsKey(o)) return false;
        m.remove(o);
        return true;
    }

    public int size() { return m.size(); }
    public boolean contains(Object o) { return m.containsKey(o); }
    public void clear() { m.clear(); }
    public Iterator<E> iterator() { return Views.map(m.entrySet().iterator(), Map.Entry::getKey); }
    public Iterator<E> descendingIterator() { return descendingSet().iterator(); }
    public Comparator<? super E> comparator() { return m.comparator(); }
    public E first() { return m.firstKey(); }
    public E last() { return m.lastKey(); }
    public E lower(E e) { return m.lowerKey(e); }
    public E floor(E e) { return m.floorKey(e); }
    public E ceiling(E e) { return m.ceilingKey(e); }
    public E higher(E e) { return m.higherKey(e); }
    public E pollFirst() { return AbstractNavigableMap.keyOf(m.pollFirstEntry()); }
    public E pollLast() { return AbstractNavigableMap.keyOf(m.pollLastEntry()); }

    private NavigableSet<E> view(NavigableMap<E, Object> part) {
        return new TreeSet<>(part, present);
    }

    public NavigableSet<E> descendingSet() { return view(m.descendingMap()); }

    public NavigableSet<E> subSet(E from, boolean fromInclusive, E to, boolean toInclusive) {
        return view(m.subMap(from, fromInclusive, to, toInclusive));
    }

    public NavigableSet<E> headSet(E to, boolean inclusive) {
        return view(m.headMap(to, inclusive));
    }

    public NavigableSet<E> tailSet(E from, boolean inclusive) {
        return view(m.tailMap(from, inclusive));
    }

    public SortedSet<E> subSet(E from, E to) { return subSet(from, true, to, false); }
    public SortedSet<E> headSet(E to) { return headSet(to, false); }
    public SortedSet<E> tailSet(E from) { return tailSet(from, true); }
    public Object clone() { return new TreeSet<>(this); }
}
