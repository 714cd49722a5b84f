package java.util;

import java.io.*;
import java.util.function.BiFunction;
import java.util.function.Function;

/** A synchronized hash table without nulls: 11 bins at first, then twice as many and one. */
public class Hashtable<K, V>
        extends Dictionary<K, V> implements Map<K, V>, Cloneable, Serializable {
    private transient HashMap.Node<K, V>[] table;
    private transient int count, modCount;
    private int threshold;
    private final float loadFactor;
    private transient Set<K> keySet;
    private transient Set<Entry<K, V>> entrySet;
    private transient Collection<V> values;

    public Hashtable() { this(11); }
    public Hashtable(int capacity) { this(capacity, 0.75f); }

    public Hashtable(int capacity, float loadFactor) {
        this.loadFactor = loadFactor;
        allocate(Math.max(1, Checks.capacity(capacity)));
    }

    public Hashtable(Map<? extends K, ? extends V> m) {
        this(Math.max(2 * m.size(), 11));
        putAll(m);
    }

    private void allocate(int capacity) {
        table = new HashMap.Node[capacity];
        threshold = (int) (capacity * loadFactor);
    }

    private int bin(int hash) { return (hash & Integer.MAX_VALUE) % table.length; }

    private void link(HashMap.Node<K, V> e) {
        e.next = table[bin(e.hash)];
        table[bin(e.hash)] = e;
    }

    private HashMap.Node<K, V> find(Object key) {
        int hash = key.hashCode();
        HashMap.Node<K, V> e = table[bin(hash)];
        while (e != null && !(e.hash == hash && e.key.equals(key))) e = e.next;
        return e;
    }

    protected void rehash() {
        HashMap.Node<K, V>[] old = table;
        allocate(2 * old.length + 1);
        for (int i = old.length - 1; i >= 0; i--) {
            for (HashMap.Node<K, V> e = old[i], next; e != null; e = next) {
                next = e.next;
                link(e);
            }
        }
    }

    public synchronized V put(K key, V value) {
        Objects.requireNonNull(value);
        HashMap.Node<K, V> e = find(key);
        if (e != null) return e.setValue(value);
        if (count >= threshold) rehash();
        link(new HashMap.Node<>(key.hashCode(), key, value));
        count++;
        modCount++;
        return null;
    }

    public synchronized V remove(Object key) {
        HashMap.Node<K, V> e = find(key);
        if (e == null) return null;
        int bin = bin(e.hash);
        if (table[bin] == e) table[bin] = e.next;
        for (HashMap.Node<K, V> n = table[bin]; n != null; n = n.next) {
            if (n.next == e) n.next = e.next;
        }
        count--;
        modCount++;
        return e.value;
    }

    public synchronized void clear() {
        Arrays.fill(table, null);
        count = 0;
        modCount++;
    }

    public synchronized V get(Object key) { return AbstractMap.valueOf(find(key)); }
    public synchronized int size() { return count; }
    public boolean isEmpty() { return size() == 0; }
    public synchronized boolean containsKey(Object key) { return find(key) != null; }
    public synchronized boolean contains(Object value) { return values().contains(value); }
    public boolean containsValue(Object value) { return contains(value); }
    public synchronized void putAll(Map<? extends K, ? extends V> m) { m.forEach(this::put); }
    public synchronized V putIfAbsent(K key, V value) { return Map.super.putIfAbsent(key, value); }

    public synchronized V computeIfAbsent(K key, Function<? super K, ? extends V> f) {
        return Map.super.computeIfAbsent(key, f);
    }

    public synchronized V compute(K key, BiFunction<? super K, ? super V, ? extends V> f) {
        return Map.super.compute(key, f);
    }

    public Enumeration<K> keys() { return Collections.enumeration(keySet()); }
    public Enumeration<V> elements() { return Collections.enumeration(values()); }
    public Set<K> keySet() { return keySet != null ? keySet : (keySet = new Views.Keys<>(this)); }

    public Collection<V> values() {
        return values != null ? values : (values = new Views.Values<>(this));
    }

    public Set<Entry<K, V>> entrySet() {
        if (entrySet == null) entrySet = new Views.Entries<>(this::size, Enumerator::new);
        return entrySet;
    }

    public synchronized boolean equals(Object o) { return AbstractMap.equal(this, o); }
    public synchronized int hashCode() { return entrySet().hashCode(); }
    public synchronized String toString() { return AbstractMap.text(this); }

    public synchronized Object clone() {
        try {
            Hashtable<K, V> copy = (Hashtable<K, V>) super.clone();
            copy.allocate(table.length);
            copy.keySet = null;
            copy.entrySet = null;
            copy.values = null;
            copy.count = 0;
            copy.putAll(this);
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new InternalError(e);
        }
    }

    private final class Enumerator extends Cursor<Entry<K, V>> {
        private int bin = table.length;
        private HashMap.Node<K, V> node;
        Enumerator() { super(modCount); }
        int modCount() { return modCount; }
        Entry<K, V> advance() {
            if (node != null) node = node.next;
            while (node == null && bin > 0) node = table[--bin];
            return node;
        }
        void delete(Entry<K, V> e) { Hashtable.this.remove(e.getKey()); }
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
        int size = in.readInt();
        allocate((int) (size / loadFactor) + 2 | 1);
        for (; count < size; count++) {
            K key = (K) in.readObject();
            link(new HashMap.Node<>(key.hashCode(), key, (V) in.readObject()));
        }
    }
}
