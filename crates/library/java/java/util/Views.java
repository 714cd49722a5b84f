package java.util;

import java.util.function.Function;
import java.util.function.IntSupplier;

/** Collections and iterators that hold nothing themselves, and keep alive what they show. */
final class Views {
    private Views() {}

    static boolean removeFirst(Iterator<?> it, Object o) {
        while (it.hasNext()) {
            if (Objects.equals(o, it.next())) {
                it.remove();
                return true;
            }
        }
        return false;
    }

    static <A, B> Iterator<B> map(Iterator<A> it, Function<A, B> f) {
        return new Iterator<B>() {
            public boolean hasNext() { return it.hasNext(); }
            public B next() { return f.apply(it.next()); }
            public void remove() { it.remove(); }
        };
    }

    static <E> Iterator<E> backwards(ListIterator<E> it) {
        return new Iterator<E>() {
            public boolean hasNext() { return it.hasPrevious(); }
            public E next() { return it.previous(); }
            public void remove() { it.remove(); }
        };
    }

    static final class Reversed<E> extends AbstractList<E> {
        private final List<E> base;
        Reversed(List<E> base) { this.base = base; }
        private int mirror(int i) { return size() - 1 - Checks.index(i, size()); }
        public int size() { return base.size(); }
        public E get(int i) { return base.get(mirror(i)); }
        public E set(int i, E e) { return base.set(mirror(i), e); }
        public E remove(int i) { return base.remove(mirror(i)); }
        public void add(int i, E e) { base.add(size() - Checks.position(i, size()), e); }
    }

    static class Keys<K, V> extends AbstractSet<K> {
        final Map<K, V> map;
        Keys(Map<K, V> map) { this.map = map; }
        public int size() { return map.size(); }
        public Iterator<K> iterator() { return map(map.entrySet().iterator(), Map.Entry::getKey); }
        public boolean contains(Object key) { return map.containsKey(key); }
        public boolean remove(Object key) {
            if (!map.containsKey(key)) return false;
            map.remove(key);
            return true;
        }
        public void clear() { map.clear(); }
    }

    static final class Values<K, V> extends AbstractCollection<V> {
        private final Map<K, V> map;
        Values(Map<K, V> map) { this.map = map; }
        public int size() { return map.size(); }
        public Iterator<V> iterator() {
            return map(map.entrySet().iterator(), Map.Entry::getValue);
        }
    }

    static final class Entries<K, V> extends AbstractSet<Map.Entry<K, V>> {
        private final IntSupplier size;
        private final Iterable<Map.Entry<K, V>> entries;
        Entries(IntSupplier size, Iterable<Map.Entry<K, V>> entries) {
            this.size = size;
            this.entries = entries;
        }
        public int size() { return size.getAsInt(); }
        public Iterator<Map.Entry<K, V>> iterator() { return entries.iterator(); }
    }
}
