package java.util;

import heaplab.Since;

/** A HashMap whose nodes are also chained in order of insertion or, for a cache, of use. */
public class LinkedHashMap<K, V> extends HashMap<K, V> implements Map<K, V> {
    transient Entry<K, V> head, tail;
    final boolean accessOrder;

    static class Entry<K, V> extends Node<K, V> {
        Entry<K, V> before, after;
        Entry(int hash, K key, V value) { super(hash, key, value); }
    }

    public LinkedHashMap() { accessOrder = false; }
    public LinkedHashMap(int capacity) { this(capacity, 0.75f); }
    public LinkedHashMap(int capacity, float loadFactor) { this(capacity, loadFactor, false); }

    public LinkedHashMap(int capacity, float loadFactor, boolean accessOrder) {
        super(capacity, loadFactor);
        this.accessOrder = accessOrder;
    }

    public LinkedHashMap(Map<? extends K, ? extends V> m) {
        this();
        putMapEntries(m);
    }

    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) { return false; }

    public void clear() {
        super.clear();
        head = tail = null;
    }

    private void join(Entry<K, V> left, Entry<K, V> right) {
        if (left == null) {
            head = right;
        } else {
            left.after = right;
        }
        if (right == null) {
            tail = left;
        } else {
            right.before = left;
        }
    }

    private Node<K, V> linkLast(Entry<K, V> e) {
        join(tail, e);
        join(e, null);
        return e;
    }

    Node<K, V> newNode(int hash, K key, V value) { return linkLast(new Entry<>(hash, key, value)); }

    void afterNodeAccess(Node<K, V> node) {
        if (!accessOrder || node == tail) return;
        afterNodeRemoval(node);
        linkLast((Entry<K, V>) node);
        modCount++;
    }

    void afterNodeInsertion() {
        if (removeEldestEntry(head)) removeNode(head);
    }

    void afterNodeRemoval(Node<K, V> node) {
        Entry<K, V> e = (Entry<K, V>) node;
        join(e.before, e.after);
        e.before = e.after = null;
    }

    Node<K, V> successor(Node<K, V> node) {
        return node == null ? head : ((Entry<K, V>) node).after;
    }

    @Since(21) public Map.Entry<K, V> firstEntry() {
        return copy(head);
    }

    @Since(21) public Map.Entry<K, V> lastEntry() {
        return copy(tail);
    }

    @Since(21) public Map.Entry<K, V> pollFirstEntry() {
        return copy(removeNode(head));
    }

    @Since(21) public Map.Entry<K, V> pollLastEntry() {
        return copy(removeNode(tail));
    }

    @Since(21) public V putLast(K key, V value) {
        V old = remove(key);
        put(key, value);
        return old;
    }

    @Since(21) public V putFirst(K key, V value) {
        V old = putLast(key, value);
        Entry<K, V> e = tail;
        if (e != head) {
            afterNodeRemoval(e);
            join(e, head);
            join(null, e);
        }
        return old;
    }
}
