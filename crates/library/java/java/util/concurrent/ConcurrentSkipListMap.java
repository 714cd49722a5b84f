package java.util.concurrent;

import java.io.Serializable;
import java.util.Comparator;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** A sorted map that threads can share. Here it is a locked tree; the JDK's is a skip list. */
public class ConcurrentSkipListMap<K, V>
        extends LockedMap<K, V> implements ConcurrentMap<K, V>, Serializable {
    public ConcurrentSkipListMap() { super(new TreeMap<>()); }
    public ConcurrentSkipListMap(Comparator<? super K> order) { super(new TreeMap<K, V>(order)); }

    private <R> R sorted(Function<TreeMap<K, V>, R> query) {
        synchronized (map) { return query.apply((TreeMap<K, V>) map); }
    }

    public K firstKey() { return sorted(TreeMap::firstKey); }
    public K lastKey() { return sorted(TreeMap::lastKey); }
    public Entry<K, V> firstEntry() { return sorted(TreeMap::firstEntry); }
    public Entry<K, V> lastEntry() { return sorted(TreeMap::lastEntry); }
    public Entry<K, V> pollFirstEntry() { return sorted(TreeMap::pollFirstEntry); }

    public ConcurrentSkipListMap(Map<? extends K, ? extends V> m) {
        this();
        putAll(m);
    }

    public ConcurrentSkipListMap(SortedMap<K, ? extends V> m) {
        this(m.comparator());
        putAll(m);
    }

    public Entry<K, V> pollLastEntry() { return sorted(TreeMap::pollLastEntry); }
    public K floorKey(K key) { return sorted(tree -> tree.floorKey(key)); }
    public K ceilingKey(K key) { return sorted(tree -> tree.ceilingKey(key)); }
    public K lowerKey(K key) { return sorted(tree -> tree.lowerKey(key)); }
    public K higherKey(K key) { return sorted(tree -> tree.higherKey(key)); }
}
