package java.util.concurrent;

import java.util.Map;

/** A map whose compound operations are atomic. */
public interface ConcurrentMap<K, V> extends Map<K, V> {
    V putIfAbsent(K key, V value);
    boolean remove(Object key, Object value);
    boolean replace(K key, V expected, V value);
    V replace(K key, V value);
}
