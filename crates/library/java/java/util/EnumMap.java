package java.util;

import java.io.Serializable;

/** A map in an array, indexed by the ordinal of the key. */
public class EnumMap<K extends Enum<K>, V>
        extends AbstractMap<K, V> implements Serializable, Cloneable {
    private enum Null { VALUE } // a constant, so that it is still itself after serialization
    private static final Object NULL = Null.VALUE;
    private final Class<K> keyType;
    private final transient K[] keyUniverse;
    private final transient Object[] vals;
    private transient int size;

    public EnumMap(Class<K> keyType) {
        this.keyType = keyType;
        keyUniverse = keyType.getEnumConstants();
        vals = new Object[keyUniverse.length];
    }

    public EnumMap(EnumMap<K, ? extends V> m) { this((Map<K, ? extends V>) m);
    }

    public EnumMap(Map<K, ? extends V> m) {
        this(typeOf(m));
        putAll(m);
    }

    private static <K extends Enum<K>> Class<K> typeOf(Map<K, ?> m) {
        if (m instanceof EnumMap) return ((EnumMap<K, ?>) m).keyType;
        if (m.isEmpty()) throw new IllegalArgumentException("Specified map is empty");
        return m.keySet().iterator().next().getDeclaringClass();
    }

    public int size() { return size; }

    public boolean containsKey(Object key) {
        return keyType.isInstance(key) && vals[((K) key).ordinal()] != null;
    }

    public V get(Object key) {
        Object value = containsKey(key) ? vals[((K) key).ordinal()] : null;
        return value == NULL ? null : (V) value;
    }

    public V put(K key, V value) {
        V old = get(key);
        if (vals[keyType.cast(key).ordinal()] == null) size++;
        vals[key.ordinal()] = value == null ? NULL : value;
        return old;
    }

    public V remove(Object key) {
        if (!containsKey(key)) return null;
        V old = get(key);
        vals[((K) key).ordinal()] = null;
        size--;
        return old;
    }

    public EnumMap<K, V> clone() { return new EnumMap<>(this); }
    public Set<Entry<K, V>> entrySet() { return new Views.Entries<>(this::size, InOrder::new); }

    private final class InOrder extends Cursor<Entry<K, V>> {
        private int index;
        InOrder() { super(0); }
        int modCount() { return 0; }
        Entry<K, V> advance() {
            while (index < vals.length && vals[index] == null) index++;
            if (index == vals.length) return null;
            K key = keyUniverse[index++];
            return new BaseEntry<K, V>() {
                public K getKey() { return key; }
                public V getValue() { return get(key); }
                public V setValue(V value) { return put(key, value); }
            };
        }
        void delete(Entry<K, V> e) { EnumMap.this.remove(e.getKey()); }
    }
}
