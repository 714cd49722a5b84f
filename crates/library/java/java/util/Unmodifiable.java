package java.util;

import java.io.Serializable;
import java.util.function.Predicate;

/** Read-only views. List.of and its kin are such views of a private copy. */
final class Unmodifiable {
    private Unmodifiable() {}

    static <E> List<E> list(Object... elements) {
        Object[] copy = Arrays.copyOf(elements, elements.length, Object[].class);
        for (Object e : copy) Objects.requireNonNull(e);
        return new OfList<>((List<E>) Arrays.asList(copy));
    }

    static <E> Set<E> set(Object... elements) {
        Set<E> set = new LinkedHashSet<>();
        for (Object e : elements) {
            if (set.add((E) Objects.requireNonNull(e))) continue;
            throw new IllegalArgumentException("duplicate element: " + e);
        }
        return new OfSet<>(set);
    }

    static <K, V> Map<K, V> map(Object... pairs) {
        Object[] entries = new Object[pairs.length / 2];
        Arrays.setAll(entries, i -> Map.entry(pairs[2 * i], pairs[2 * i + 1]));
        return mapOfEntries(entries);
    }

    static <K, V> Map<K, V> mapOfEntries(Object[] entries) {
        Map<K, V> map = new LinkedHashMap<>();
        for (Map.Entry<K, V> e : Unmodifiable.<Map.Entry<K, V>>list(entries)) {
            K key = Objects.requireNonNull(e.getKey());
            if (map.put(key, Objects.requireNonNull(e.getValue())) == null) continue;
            throw new IllegalArgumentException("duplicate key: " + key);
        }
        return new OfMap<>(map);
    }

    private static <T> T refuse() { throw new UnsupportedOperationException(); }

    static class OfCollection<E> extends AbstractCollection<E> implements Serializable {
        final Collection<? extends E> c;
        OfCollection(Collection<? extends E> c) { this.c = Objects.requireNonNull(c); }
        public int size() { return c.size(); }
        public boolean contains(Object o) { return c.contains(o); }
        public boolean remove(Object o) { return refuse(); }
        public boolean removeIf(Predicate<? super E> filter) { return refuse(); }
        public Iterator<E> iterator() {
            Iterator<? extends E> it = c.iterator();
            return new Iterator<E>() {
                public boolean hasNext() { return it.hasNext(); }
                public E next() { return it.next(); }
                public void remove() { refuse(); }
            };
        }
    }

    static final class OfSet<E> extends OfCollection<E> implements Set<E> {
        OfSet(Set<? extends E> set) { super(set); }
        public boolean equals(Object o) { return c.equals(o); }
        public int hashCode() { return c.hashCode(); }
    }

    static final class OfList<E> extends AbstractList<E> implements RandomAccess, Serializable {
        private final List<? extends E> list;
        OfList(List<? extends E> list) { this.list = Objects.requireNonNull(list); }
        public int size() { return list.size(); }
        public E get(int index) { return list.get(index); }
        public boolean remove(Object o) { return refuse(); }
        public boolean removeIf(Predicate<? super E> filter) { return refuse(); }
        public void clear() { refuse(); }
    }

    static final class OfMap<K, V> extends AbstractMap<K, V> implements Serializable {
        private final Map<K, V> m;
        OfMap(Map<? extends K, ? extends V> m) { this.m = (Map<K, V>) Objects.requireNonNull(m); }
        public boolean containsKey(Object key) { return m.containsKey(key); }
        public V get(Object key) { return m.get(key); }
        public V remove(Object key) { return refuse(); }
        public Set<Entry<K, V>> entrySet() {
            Iterable<Entry<K, V>> frozen = () ->
                    Views.map(m.entrySet().iterator(), e -> new SimpleImmutableEntry<K, V>(e));
            return new OfSet<>(new Views.Entries<>(m::size, frozen));
        }
    }
}
