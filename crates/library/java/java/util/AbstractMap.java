package java.util;

import java.io.Serializable;

/** A whole map from just entrySet(). */
public abstract class AbstractMap<K, V> implements Map<K, V> {
    transient Set<K> keySet;
    transient Collection<V> values;

    protected AbstractMap() {}
    public abstract Set<Entry<K, V>> entrySet();
    public int size() { return entrySet().size(); }
    public boolean isEmpty() { return size() == 0; }

    private Entry<K, V> search(Object key) {
        for (Entry<K, V> e : entrySet())
            if (Objects.equals(key, e.getKey())) return e;
        return null;
    }

    static <K, V> Entry<K, V> copy(Entry<K, V> e) {
        return e == null ? null : new SimpleImmutableEntry<>(e);
    }

    static <V> V valueOf(Entry<?, V> e) { return e == null ? null : e.getValue(); }
    public boolean containsKey(Object key) { return search(key) != null; }
    public boolean containsValue(Object value) { return values().contains(value); }
    public V get(Object key) { return valueOf(search(key)); }
    public V put(K key, V value) { throw new UnsupportedOperationException(); }

    public V remove(Object key) {
        V old = get(key);
        Views.removeFirst(keySet().iterator(), key);
        return old;
    }

    public void putAll(Map<? extends K, ? extends V> m) { m.forEach(this::put); }
    public void clear() { entrySet().clear(); }
    public Set<K> keySet() { return keySet != null ? keySet : (keySet = new Views.Keys<>(this)); }

    public Collection<V> values() {
        return values != null ? values : (values = new Views.Values<>(this));
    }

    public boolean equals(Object o) { return equal(this, o); }
    public int hashCode() { return entrySet().hashCode(); }
    public String toString() { return text(this); }

    protected Object clone() throws CloneNotSupportedException {
        AbstractMap<?, ?> copy = (AbstractMap<?, ?>) super.clone();
        copy.keySet = null;
        copy.values = null;
        return copy;
    }

    static boolean equal(Map<?, ?> map, Object o) {
        if (!(o instanceof Map) || ((Map<?, ?>) o).size() != map.size()) return false;
        if (o == map) return true;
        Map<?, ?> other = (Map<?, ?>) o;
        for (Entry<?, ?> e : map.entrySet()) {
            if (!other.containsKey(e.getKey())) return false;
            if (!Objects.equals(e.getValue(), other.get(e.getKey()))) return false;
        }
        return true;
    }

    static String text(Map<?, ?> map) {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        map.forEach((k, v) ->
                            text.add((k == map ? "(this Map)" : k) + "="
                                    + (v == map ? "(this Map)" : v)));
        return text.toString();
    }

    public static class SimpleEntry<K, V>
            extends BaseEntry<K, V> implements Entry<K, V>, Serializable {
        private final K key;
        private V value;
        public SimpleEntry(K key, V value) {
            this.key = key;
            this.value = value;
        }
        public SimpleEntry(Entry<? extends K, ? extends V> e) { this(e.getKey(), e.getValue()); }
        public K getKey() { return key; }
        public V getValue() { return value; }
        public V setValue(V value) {
            V old = this.value;
            this.value = value;
            return old;
        }
    }

    public static class SimpleImmutableEntry<K, V>
            extends BaseEntry<K, V> implements Entry<K, V>, Serializable {
        private final K key;
        private final V value;
        public SimpleImmutableEntry(K key, V value) {
            this.key = key;
            this.value = value;
        }
        public SimpleImmutableEntry(Entry<? extends K, ? extends V> e) {
            this(e.getKey(), e.getValue());
        }
        public K getKey() { return key; }
        public V getValue() { return value; }
        public V setValue(V value) { throw new UnsupportedOperationException(); }
    }
}
