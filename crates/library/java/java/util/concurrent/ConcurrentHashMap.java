package java.util.concurrent;

import java.io.Serializable;
import java.util.*;

/** A hash table that threads can share. Here one lock guards it; the JDK locks each bin. */
public class ConcurrentHashMap<K, V>
        extends LockedMap<K, V> implements ConcurrentMap<K, V>, Serializable {
    public ConcurrentHashMap() { super(new HashMap<>()); }
    public ConcurrentHashMap(int expected) { super(new HashMap<>(expected + expected / 2 + 1)); }

    public ConcurrentHashMap(int expected, float load) {
        super(new HashMap<>((int) (1 + expected / load)));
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

    private Iterator<K> keyIterator() { return super.keySet().iterator(); }

    public static class KeySetView<K, V> extends AbstractSet<K> implements Set<K>, Serializable {
        private final ConcurrentHashMap<K, V> map;
        private final V value;
        KeySetView(ConcurrentHashMap<K, V> map, V value) {
            this.map = map;
            this.value = value;
        }
        public Iterator<K> iterator() { return map.keyIterator(); }
        public int size() { return map.size(); }
        public boolean contains(Object key) { return map.containsKey(key); }
        public boolean remove(Object key) { return map.remove(key) != null; }
        public boolean add(K key) {
            if (value == null) throw new UnsupportedOperationException();
            return map.putIfAbsent(key, value) == null;
        }
    }
}
