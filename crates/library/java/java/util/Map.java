package java.util;

import heaplab.Since;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;

/** Keys, each with a value. */
public interface Map<K, V> {
    int size();
    boolean isEmpty();
    boolean containsKey(Object key);
    boolean containsValue(Object value);
    V get(Object key);
    V put(K key, V value);
    V remove(Object key);
    void putAll(Map<? extends K, ? extends V> m);
    void clear();
    Set<K> keySet();
    Collection<V> values();
    Set<Entry<K, V>> entrySet();
    boolean equals(Object o);
    int hashCode();

    interface Entry<K, V> {
        K getKey();
        V getValue();
        V setValue(V value);
        static <K extends Comparable<? super K>, V> Comparator<Entry<K, V>> comparingByKey() {
            return (a, b) -> a.getKey().compareTo(b.getKey());
        }
        static <K, V extends Comparable<? super V>> Comparator<Entry<K, V>> comparingByValue() {
            return (a, b) -> a.getValue().compareTo(b.getValue());
        }
        static <K, V> Comparator<Entry<K, V>> comparingByKey(Comparator<? super K> order) {
            return (a, b) -> order.compare(a.getKey(), b.getKey());
        }
        static <K, V> Comparator<Entry<K, V>> comparingByValue(Comparator<? super V> order) {
            return (a, b) -> order.compare(a.getValue(), b.getValue());
        }
    }

    default V getOrDefault(Object key, V fallback) {
        V value = get(key);
        return value != null || containsKey(key) ? value : fallback;
    }

    default void forEach(BiConsumer<? super K, ? super V> action) {
        for (Entry<K, V> e : entrySet()) action.accept(e.getKey(), e.getValue());
    }

    default void replaceAll(BiFunction<? super K, ? super V, ? extends V> f) {
        for (Entry<K, V> e : entrySet()) e.setValue(f.apply(e.getKey(), e.getValue()));
    }

    default V putIfAbsent(K key, V value) {
        V old = get(key);
        return old != null ? old : put(key, value);
    }

    default boolean remove(Object key, Object value) {
        if (!Objects.equals(get(key), value) || !containsKey(key)) return false;
        remove(key);
        return true;
    }

    default boolean replace(K key, V expected, V value) {
        if (!Objects.equals(get(key), expected) || !containsKey(key)) return false;
        put(key, value);
        return true;
    }

    default V replace(K key, V value) { return containsKey(key) ? put(key, value) : null; }

    default V computeIfAbsent(K key, Function<? super K, ? extends V> f) {
        V value = get(key);
        if (value == null && (value = f.apply(key)) != null) put(key, value);
        return value;
    }

    default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> f) {
        return get(key) == null ? null : compute(key, f);
    }

    default V compute(K key, BiFunction<? super K, ? super V, ? extends V> f) {
        V value = f.apply(key, get(key));
        if (value == null) {
            remove(key);
        } else {
            put(key, value);
        }
        return value;
    }

    default V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> f) {
        Objects.requireNonNull(value);
        return compute(key, (k, old) -> old == null ? value : f.apply(old, value));
    }

    @Since(9) static <K, V> Entry<K, V> entry(K key, V value) {
        return new AbstractMap.SimpleImmutableEntry<>(
                Objects.requireNonNull(key), Objects.requireNonNull(value));
    }

    @Since(9) @SafeVarargs
    static <K, V> Map<K, V> ofEntries(Entry<? extends K, ? extends V>... entries) {
        return Unmodifiable.mapOfEntries(entries);
    }

    @Since(10) static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V> m) {
        return Unmodifiable.mapOfEntries(m.entrySet().toArray());
    }

    @Since(9) static <K, V> Map<K, V> of() {
        return Unmodifiable.map();
    }

    @Since(9) static <K, V> Map<K, V> of(K k1, V v1) {
        return Unmodifiable.map(k1, v1);
    }

    @Since(9) static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2) {
        return Unmodifiable.map(k1, v1, k2, v2);
    }

    @Since(9) static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3) {
        return Unmodifiable.map(k1, v1, k2, v2, k3, v3);
    }

    @Since(9) static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4) {
        return Unmodifiable.map(k1, v1, k2, v2, k3, v3, k4, v4);
    }

    @Since(9)
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5) {
        return Unmodifiable.map(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5);
    }

    @Since(9) static <K, V> Map<K, V> of(
            K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6) {
        return Unmodifiable.map(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6);
    }

    @Since(9) static <K, V> Map<K, V> of(
            K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6, V v6, K k7, V v7) {
        return Unmodifiable.map(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7);
    }

    @Since(9)
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6,
            V v6, K k7, V v7, K k8, V v8) {
        return Unmodifiable.map(k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8);
    }

    @Since(9)
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6,
            V v6, K k7, V v7, K k8, V v8, K k9, V v9) {
        return Unmodifiable.map(
                k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8, k9, v9);
    }

    @Since(9)
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3, K k4, V v4, K k5, V v5, K k6,
            V v6, K k7, V v7, K k8, V v8, K k9, V v9, K k10, V v10) {
        return Unmodifiable.map(
                k1, v1, k2, v2, k3, v3, k4, v4, k5, v5, k6, v6, k7, v7, k8, v8, k9, v9, k10, v10);
    }
}
