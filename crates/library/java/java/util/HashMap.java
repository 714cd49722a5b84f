package java.util;

import heaplab.Since;
import java.io.*;
import java.util.function.BiFunction;
import java.util.function.Function;

/**
 * A hash table: 16 bins at the first put, doubled when three quarters full, and a node of 32 bytes
 * for each entry. A bin here is always a list; the JDK turns a long one into a tree.
 */
public class HashMap<K, V> extends AbstractMap<K, V> implements Map<K, V>, Cloneable, Serializable {
    transient Node<K, V>[] table;
    transient Set<Entry<K, V>> entrySet;
    transient int size, modCount;
    int threshold; // until there is a table, the length it will have
    final float loadFactor;

    static class Node<K, V> extends BaseEntry<K, V> {
        final int hash;
        final K key;
        V value;
        Node<K, V> next;
        Node(int hash, K key, V value) {
            this.hash = hash;
            this.key = key;
            this.value = value;
        }
        public K getKey() { return key; }
        public V getValue() { return value; }
        public V setValue(V value) {
            V old = this.value;
            this.value = value;
            return old;
        }
    }

    public HashMap() { loadFactor = 0.75f; }
    public HashMap(int capacity) { this(capacity, 0.75f); }

    public HashMap(int capacity, float loadFactor) {
        if (capacity < 0) {
            throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        }
        if (!(loadFactor > 0)) {
            throw new IllegalArgumentException("Illegal load factor: " + loadFactor);
        }
        this.loadFactor = loadFactor;
        threshold = tableSizeFor(capacity);
    }

    public HashMap(Map<? extends K, ? extends V> m) {
        this();
        putMapEntries(m);
    }

    /** Folds the high bits down, since only the low ones choose the bin. */
    static int hash(Object key) {
        int h = Objects.hashCode(key);
        return h ^ (h >>> 16);
    }

    static int tableSizeFor(int capacity) {
        return capacity <= 1 ? 1 : Integer.highestOneBit(Math.min(capacity, 1 << 30) - 1) << 1;
    }

    final int capacity() { return table != null ? table.length : threshold > 0 ? threshold : 16; }
    final Node<K, V> getNode(Object key) { return getNode(hash(key), key); }

    private Node<K, V> getNode(int hash, Object key) {
        Node<K, V> e = table == null ? null : table[hash & (table.length - 1)];
        while (e != null && !(e.hash == hash && Objects.equals(key, e.key))) e = e.next;
        return e;
    }

    public int size() { return size; }
    public boolean containsKey(Object key) { return getNode(key) != null; }

    public V get(Object key) {
        Node<K, V> e = getNode(key);
        if (e != null) afterNodeAccess(e);
        return valueOf(e);
    }

    public V put(K key, V value) { return putVal(key, value); }

    private V putVal(K key, V value) {
        if (table == null) resize();
        int hash = hash(key);
        Node<K, V> e = getNode(hash, key);
        if (e != null) {
            afterNodeAccess(e);
            return e.setValue(value);
        }
        if (append(newNode(hash, key, value)) >= 8 && table.length < 64) resize();
        modCount++;
        if (++size > threshold) resize();
        afterNodeInsertion();
        return null;
    }

    /** Links a node at the end of its bin, and says how many were there before it. */
    private int append(Node<K, V> node) {
        int bin = node.hash & (table.length - 1), count = 1;
        Node<K, V> last = table[bin];
        if (last == null) {
            table[bin] = node;
            return 0;
        }
        for (; last.next != null; last = last.next) count++;
        last.next = node;
        return count;
    }

    final void resize() {
        Node<K, V>[] old = table;
        table = new Node[old == null ? capacity() : 2 * old.length];
        threshold = (int) (table.length * loadFactor);
        if (old == null) return;
        for (Node<K, V> e : old) {
            for (Node<K, V> next; e != null; e = next) {
                next = e.next;
                e.next = null;
                append(e);
            }
        }
    }

    public V computeIfAbsent(K key, Function<? super K, ? extends V> f) {
        if (size > threshold) resize();
        V value = get(key);
        return value != null ? value : compute(key, (k, absent) -> f.apply(k));
    }

    public V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> f) {
        V old = get(key), value = old == null ? null : f.apply(key, old);
        if (value != null) {
            putVal(key, value);
        } else if (old != null) {
            removeNode(getNode(key));
        }
        return value;
    }

    /** Unlike put, this grows the table beforehand and links a new node at the head of its bin. */
    public V compute(K key, BiFunction<? super K, ? super V, ? extends V> f) {
        if (table == null || size > threshold) resize();
        Node<K, V> e = getNode(key);
        V value = f.apply(key, valueOf(e));
        if (value == null) {
            removeNode(e);
        } else if (e != null) {
            e.value = value;
            afterNodeAccess(e);
        } else {
            e = newNode(hash(key), key, value);
            int bin = e.hash & (table.length - 1);
            e.next = table[bin];
            table[bin] = e;
            modCount++;
            size++;
            afterNodeInsertion();
        }
        return value;
    }

    public void putAll(Map<? extends K, ? extends V> m) { putMapEntries(m); }

    final void putMapEntries(Map<? extends K, ? extends V> m) {
        if (m.isEmpty()) return;
        if (table == null) {
            threshold = Math.max(threshold, tableSizeFor((int) (m.size() / loadFactor + 1)));
        } else if (m.size() > threshold) {
            resize();
        }
        m.forEach(this::putVal);
    }

    public V remove(Object key) { return valueOf(removeNode(getNode(key))); }

    final Node<K, V> removeNode(Node<K, V> node) {
        if (node == null) return null;
        int bin = node.hash & (table.length - 1);
        if (table[bin] == node) {
            table[bin] = node.next;
        } else {
            Node<K, V> before = table[bin];
            while (before.next != node) before = before.next;
            before.next = node.next;
        }
        modCount++;
        size--;
        afterNodeRemoval(node);
        return node;
    }

    /** Drops the nodes but keeps the table, however large it has grown. */
    public void clear() {
        modCount++;
        size = 0;
        if (table != null) Arrays.fill(table, null);
    }

    public Set<Entry<K, V>> entrySet() {
        if (entrySet == null) entrySet = new Views.Entries<>(this::size, HashIterator::new);
        return entrySet;
    }

    public Object clone() {
        try {
            HashMap<K, V> copy = (HashMap<K, V>) super.clone();
            copy.table = null;
            copy.entrySet = null;
            copy.threshold = 0;
            copy.clear();
            copy.putMapEntries(this);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }

    // LinkedHashMap overrides these.
    Node<K, V> newNode(int hash, K key, V value) { return new Node<>(hash, key, value); }
    void afterNodeAccess(Node<K, V> node) {}
    void afterNodeInsertion() {}
    void afterNodeRemoval(Node<K, V> node) {}
    /** The node that iteration visits after this one, or first if given null. */
    Node<K, V> successor(Node<K, V> node) {
        if (table == null) return null;
        if (node != null && node.next != null) return node.next;
        int bin = node == null ? 0 : (node.hash & (table.length - 1)) + 1;
        while (bin < table.length && table[bin] == null) bin++;
        return bin < table.length ? table[bin] : null;
    }

    private final class HashIterator extends Cursor<Entry<K, V>> {
        private Node<K, V> node;
        HashIterator() { super(modCount); }
        int modCount() { return modCount; }
        Entry<K, V> advance() { return node = successor(node); }
        void delete(Entry<K, V> e) { removeNode((Node<K, V>) e); }
    }

    @Since(19) public static <K, V> HashMap<K, V> newHashMap(int expected) {
        return new HashMap<>((int) Math.ceil(expected / 0.75));
    }

    private void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        out.writeInt(size());
        for (Entry<K, V> e : entrySet()) {
            out.writeObject(e.getKey());
            out.writeObject(e.getValue());
        }
    }

    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        threshold = 0;
        // Not through put, since a subclass's fields have not been read yet.
        for (int left = in.readInt(); left > 0; left--) {
            if (size >= threshold) resize();
            K key = (K) in.readObject();
            append(newNode(hash(key), key, (V) in.readObject()));
            size++;
        }
    }
}
