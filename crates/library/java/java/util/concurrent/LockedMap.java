package java.util.concurrent;

import java.util.*;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A plain map behind a lock, without nulls. Its iterators walk a copy. */
abstract class LockedMap<K, V> extends AbstractMap<K, V> implements ConcurrentMap<K, V> {
    final Map<K, V> map;

    LockedMap(Map<K, V> map) { this.map = map; }
    private static <T> T some(T o) { return Objects.requireNonNull(o); }
    public int size() { return map.size(); }
    public boolean containsKey(Object key) { return get(key) != null; }

    public V get(Object key) {
        synchronized (map) { return map.get(some(key)); }
    }

    public V put(K key, V value) {
        synchronized (map) { return map.put(some(key), some(value)); }
    }

    public V remove(Object key) {
        synchronized (map) { return map.remove(some(key)); }
    }

    public void clear() {
        synchronized (map) { map.clear(); }
    }

    public V putIfAbsent(K key, V value) {
        synchronized (map) { return map.putIfAbsent(some(key), some(value)); }
    }

    public boolean remove(Object key, Object value) {
        synchronized (map) { return map.remove(some(key), value); }
    }

    public boolean replace(K key, V expected, V value) {
        synchronized (map) { return map.replace(some(key), expected, some(value)); }
    }

    public V replace(K key, V value) {
        synchronized (map) { return map.replace(some(key), some(value)); }
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> f) {
        return compute(key, (k, old) -> old != null ? old : f.apply(k));
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> f) {
        return compute(key, (k, old) -> old == null ? null : f.apply(k, old));
    }

    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> f) {
        synchronized (map) { return ConcurrentMap.super.compute(key, f); }
    }

    public Set<Entry<K, V>> entrySet() {
        return new AbstractSet<Entry<K, V>>() {
            public int size() { return map.size(); }
            public Iterator<Entry<K, V>> iterator() {
                synchronized (map) {
                    return new Snapshot<Entry<K, V>>(
                            map.entrySet().toArray(), e -> map.remove(e.getKey()));
                }
            }
        };
    }
}
