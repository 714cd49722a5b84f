package java.util;

import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;

/**
 * A hash table whose entries are weak references to their keys. The collector queues an entry
 * whose key has died, but its value stays until the map is next used.
 */
public class WeakHashMap<K, V> extends AbstractMap<K, V> implements Map<K, V> {
    private static final Object NULL_KEY = new Object();
    Entry<K, V>[] table;
    private int size, threshold;
    private final float loadFactor;
    private final ReferenceQueue<Object> queue = new ReferenceQueue<>();
    int modCount;
    private transient Set<Map.Entry<K, V>> entrySet;

    private static class Entry<K, V> extends WeakReference<Object> {
        V value;
        final int hash;
        Entry<K, V> next;
        Entry(Object key, ReferenceQueue<Object> queue, int hash) {
            super(key, queue);
            this.hash = hash;
        }
    }

    public WeakHashMap() { this(16); }
    public WeakHashMap(int capacity) { this(capacity, 0.75f); }

    public WeakHashMap(int capacity, float loadFactor) {
        this.loadFactor = loadFactor;
        allocate(HashMap.tableSizeFor(Checks.capacity(capacity)));
    }

    public WeakHashMap(Map<? extends K, ? extends V> m) {
        this(Math.max((int) (m.size() / 0.75f) + 1, 16));
        putAll(m);
    }

    private void allocate(int capacity) {
        table = new Entry[capacity];
        threshold = (int) (capacity * loadFactor);
    }

    private static Object mask(Object key) { return key == null ? NULL_KEY : key; }

    private static int hash(Object key) {
        int h = mask(key).hashCode();
        h ^= (h >>> 20) ^ (h >>> 12);
        return h ^ (h >>> 7) ^ (h >>> 4);
    }

    private int bin(int hash) { return hash & (table.length - 1); }

    private void link(Entry<K, V> e) {
        e.next = table[bin(e.hash)];
        table[bin(e.hash)] = e;
    }

    private void unlink(Entry<K, V> dead) {
        Entry<K, V> before = null;
        for (Entry<K, V> e = table[bin(dead.hash)]; e != null; before = e, e = e.next) {
            if (e != dead) continue;
            if (before == null) {
                table[bin(e.hash)] = e.next;
            } else {
                before.next = e.next;
            }
            e.value = null;
            size--;
            return;
        }
    }

    private void expungeStaleEntries() {
        for (Object stale; (stale = queue.poll()) != null;) unlink((Entry<K, V>) stale);
    }

    private Entry<K, V> find(Object key) {
        expungeStaleEntries();
        int hash = hash(key);
        Entry<K, V> e = table[bin(hash)];
        while (e != null && !(e.hash == hash && Objects.equals(mask(key), e.get()))) e = e.next;
        return e;
    }

    public int size() {
        expungeStaleEntries();
        return size;
    }

    public boolean containsKey(Object key) { return find(key) != null; }

    public V get(Object key) {
        Entry<K, V> e = find(key);
        return e == null ? null : e.value;
    }

    public V put(K key, V value) {
        Entry<K, V> e = find(key);
        if (e == null) {
            link(e = new Entry<>(mask(key), queue, hash(key)));
            modCount++;
            if (++size >= threshold) resize();
        }
        V old = e.value;
        e.value = value;
        return old;
    }

    private void resize() {
        Entry<K, V>[] old = table;
        allocate(2 * old.length);
        for (Entry<K, V> e : old) {
            for (Entry<K, V> next; e != null; e = next) {
                next = e.next;
                link(e);
            }
        }
    }

    public V remove(Object key) {
        Entry<K, V> e = find(key);
        if (e == null) return null;
        V old = e.value;
        unlink(e);
        modCount++;
        return old;
    }

    public Set<Map.Entry<K, V>> entrySet() {
        if (entrySet == null) entrySet = new Views.Entries<>(this::size, HashIterator::new);
        return entrySet;
    }

    /** Hands out entries that hold their keys strongly, so that none dies in mid-use. */
    private final class HashIterator extends Cursor<Map.Entry<K, V>> {
        private int bin = table.length;
        private Entry<K, V> node;
        HashIterator() { super(modCount); }
        int modCount() { return modCount; }
        Map.Entry<K, V> advance() {
            Object key;
            do {
                if (node != null) node = node.next;
                while (node == null && bin > 0) node = table[--bin];
                if (node == null) return null;
            } while ((key = node.get()) == null);
            return new SimpleEntry<K, V>(key == NULL_KEY ? null : (K) key, node.value) {
                public V setValue(V value) {
                    put(getKey(), value);
                    return super.setValue(value);
                }
            };
        }
        void delete(Map.Entry<K, V> e) { WeakHashMap.this.remove(e.getKey()); }
    }
}
