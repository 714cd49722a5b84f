package java.util;

import java.io.Serializable;

/** A map that compares keys with ==. Here it wraps each key; the JDK probes one flat array. */
public class IdentityHashMap<K, V>
        extends AbstractMap<K, V> implements Map<K, V>, Serializable, Cloneable {
    private final HashMap<Identity, Entry<K, V>> table = new HashMap<>();

    private static final class Identity implements Serializable {
        final Object key;
        Identity(Object key) { this.key = key; }
        public boolean equals(Object o) { return ((Identity) o).key == key; }
        public int hashCode() { return System.identityHashCode(key); }
    }

    public IdentityHashMap() {}
    public IdentityHashMap(int expected) {}
    public IdentityHashMap(Map<? extends K, ? extends V> m) { putAll(m); }
    public boolean containsKey(Object key) { return table.containsKey(new Identity(key)); }

    public boolean containsValue(Object value) {
        for (V v : values())
            if (v == value) return true;
        return false;
    }

    public V get(Object key) { return valueOf(table.get(new Identity(key))); }

    public V put(K key, V value) {
        return valueOf(table.put(new Identity(key), new SimpleEntry<>(key, value)));
    }

    public V remove(Object key) { return valueOf(table.remove(new Identity(key))); }
    public int size() { return table.size(); }
    public Set<Entry<K, V>> entrySet() { return new Views.Entries<>(table::size, table.values()); }
    public Object clone() { return new IdentityHashMap<>(this); }
}
