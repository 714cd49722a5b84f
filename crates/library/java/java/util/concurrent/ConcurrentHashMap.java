package java.util.concurrent;

import java.io.Serializable;
import java.util.*;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/** A hash table that threads can share. Here one lock guards it; the JDK locks each bin. */
public class ConcurrentHashMap<K, V>
        extends LockedMap<K, V> implements ConcurrentMap<K, V>, Serializable {
    private static final float LOAD = 0.74999994f; // it grows on reaching three quarters, not after

    public ConcurrentHashMap() { this(8); }

    public ConcurrentHashMap(int expected) {
        super(new HashMap<>(expected + expected / 2 + 1, LOAD));
    }

    public ConcurrentHashMap(int expected, float load) {
        super(new HashMap<>((int) (1 + expected / load), LOAD));
    }

    public ConcurrentHashMap(int expected, float load, int threads) {
        this(Math.max(expected, threads), load);
    }

    public ConcurrentHashMap(Map<? extends K, ? extends V> m) {
        this();
        putAll(m);
    }

    public long mappingCount() { return size(); }
    public boolean contains(Object value) { return containsValue(value); }
    public Enumeration<K> keys() { return Collections.enumeration(keySet()); }
    public Enumeration<V> elements() { return Collections.enumeration(values()); }
    public KeySetView<K, V> keySet() { return new KeySetView<>(this, null); }
    public KeySetView<K, V> keySet(V value) { return new KeySetView<>(this, value); }

    public static <K> KeySetView<K, Boolean> newKeySet() {
        return new ConcurrentHashMap<K, Boolean>().keySet(true);
    }

    public static <K> KeySetView<K, Boolean> newKeySet(int expected) {
        return new ConcurrentHashMap<K, Boolean>(expected).keySet(true);
    }

    private Set<K> plainKeys() { return super.keySet(); }

    public static class KeySetView<K, V> implements Set<K>, Serializable {
        private final ConcurrentHashMap<K, V> map;
        private final V value;
        KeySetView(ConcurrentHashMap<K, V> map, V value) {
            this.map = map;
            this.value = value;
        }
        public Iterator<K> iterator() { return map.plainKeys().iterator(); }
        public final int size() { return map.plainKeys().size(); }
        public final boolean isEmpty() { return map.plainKeys().isEmpty(); }
        public final Object[] toArray() { return map.plainKeys().toArray(); }
        public final <T> T[] toArray(T[] a) { return map.plainKeys().toArray(a); }
        public final boolean containsAll(Collection<?> c) { return map.plainKeys().containsAll(c); }
        public final boolean removeAll(Collection<?> c) { return map.plainKeys().removeAll(c); }
        public final boolean retainAll(Collection<?> c) { return map.plainKeys().retainAll(c); }
        public boolean equals(Object o) { return map.plainKeys().equals(o); }
        public int hashCode() { return map.plainKeys().hashCode(); }
        public final String toString() { return map.plainKeys().toString(); }
        public final void clear() { map.clear(); }
        public boolean addAll(Collection<? extends K> c) {
            boolean changed = false;
            for (K key : c) changed |= add(key);
            return changed;
        }
        public boolean contains(Object key) { return map.containsKey(key); }
        public boolean remove(Object key) { return map.remove(key) != null; }
        public boolean add(K key) {
            if (value == null) throw new UnsupportedOperationException();
            return map.putIfAbsent(key, value) == null;
        }
    }

    public void forEach(long threshold, BiConsumer<? super K, ? super V> action) {
        forEach(action);
    }

    public K reduceKeys(long threshold, BiFunction<? super K, ? super K, ? extends K> f) {
        return keySet().stream().reduce(f::apply).orElse(null);
    }

    public V reduceValues(long threshold, BiFunction<? super V, ? super V, ? extends V> f) {
        return values().stream().reduce(f::apply).orElse(null);
    }

    public <U> U search(long threshold, BiFunction<? super K, ? super V, ? extends U> f) {
        for (Map.Entry<K, V> entry : entrySet()) {
            U found = f.apply(entry.getKey(), entry.getValue());
            if (found != null) return found;
        }
        return null;
    }
}
