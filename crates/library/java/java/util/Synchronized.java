package java.util;

import java.io.Serializable;
import java.util.function.*;

/** Views that hold a lock for each call. Iterating still needs the caller to hold it. */
final class Synchronized {
    private Synchronized() {}

    static class OfCollection<E> extends AbstractCollection<E> implements Serializable {
        final Collection<E> c;
        OfCollection(Collection<E> c) { this.c = c; }
        public Iterator<E> iterator() { return c.iterator(); }
        public synchronized int size() { return c.size(); }
        public synchronized boolean contains(Object o) { return c.contains(o); }
        public synchronized boolean add(E e) { return c.add(e); }
        public synchronized boolean remove(Object o) { return c.remove(o); }
        public synchronized boolean addAll(Collection<? extends E> all) { return c.addAll(all); }
        public synchronized boolean removeIf(Predicate<? super E> filter) {
            return c.removeIf(filter);
        }
        public synchronized void forEach(Consumer<? super E> action) { c.forEach(action); }
        public synchronized<T> T[] toArray(T[] a) { return c.toArray(a); }
        public synchronized void clear() { c.clear(); }
        public synchronized String toString() { return c.toString(); }
        public synchronized boolean equals(Object o) { return c.equals(o); }
        public synchronized int hashCode() { return c.hashCode(); }
    }

    static final class OfSet<E> extends OfCollection<E> implements Set<E> {
        OfSet(Set<E> set) { super(set); }
    }

    static final class OfList<E> extends OfCollection<E> implements List<E> {
        private final List<E> list;
        OfList(List<E> list) {
            super(list);
            this.list = list;
        }
        public ListIterator<E> listIterator() { return list.listIterator(); }
        public ListIterator<E> listIterator(int i) { return list.listIterator(i); }
        public synchronized E get(int i) { return list.get(i); }
        public synchronized E set(int i, E e) { return list.set(i, e); }
        public synchronized void add(int i, E e) { list.add(i, e); }
        public synchronized E remove(int i) { return list.remove(i); }
        public synchronized boolean addAll(int i, Collection<? extends E> all) {
            return list.addAll(i, all);
        }
        public synchronized int indexOf(Object o) { return list.indexOf(o); }
        public synchronized int lastIndexOf(Object o) { return list.lastIndexOf(o); }
        public synchronized void sort(Comparator<? super E> order) { list.sort(order); }
        public synchronized List<E> subList(int from, int to) { return list.subList(from, to); }
    }

    static final class OfMap<K, V> extends AbstractMap<K, V> implements Serializable {
        private final Map<K, V> m;
        OfMap(Map<K, V> m) { this.m = m; }
        public synchronized Set<Entry<K, V>> entrySet() { return m.entrySet(); }
        public synchronized boolean containsKey(Object key) { return m.containsKey(key); }
        public synchronized V get(Object key) { return m.get(key); }
        public synchronized V put(K key, V value) { return m.put(key, value); }
        public synchronized V remove(Object key) { return m.remove(key); }
        public synchronized V putIfAbsent(K key, V value) { return m.putIfAbsent(key, value); }
        public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> f) {
            return m.computeIfAbsent(key, f);
        }
        public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> f) {
            return m.compute(key, f);
        }
        public synchronized void forEach(BiConsumer<? super K, ? super V> action) {
            m.forEach(action);
        }
        public synchronized void clear() { m.clear(); }
    }
}
