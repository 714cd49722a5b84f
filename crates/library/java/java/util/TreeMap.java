package java.util;

import java.io.Serializable;

/**
 * A sorted map in a balanced tree, with a node of 40 bytes for each entry. This one is an AVL
 * tree; the JDK's is red-black.
 */
public class TreeMap<K, V>
        extends AbstractNavigableMap<K, V> implements NavigableMap<K, V>, Cloneable, Serializable {
    private final Comparator<? super K> comparator;
    private transient Entry<K, V> root;
    private transient int size, modCount;

    static final class Entry<K, V> extends SimpleEntry<K, V> {
        Entry<K, V> left, right, parent;
        byte height = 1;
        Entry(K key, V value) { super(key, value); }
    }

    public TreeMap() { comparator = null; }
    public TreeMap(Comparator<? super K> comparator) { this.comparator = comparator; }

    public TreeMap(Map<? extends K, ? extends V> m) {
        this();
        putAll(m);
    }

    public TreeMap(SortedMap<K, ? extends V> m) {
        this(m.comparator());
        putAll(m);
    }

    public Comparator<? super K> comparator() { return comparator; }
    public int size() { return size; }
    int modCount() { return modCount; }

    private int compare(Object key, Entry<K, V> e) {
        return Checks.compare(comparator, key, e.getKey());
    }

    private Entry<K, V> find(Object key) {
        if (comparator == null) Objects.requireNonNull(key);
        Entry<K, V> e = root;
        for (int c; e != null && (c = compare(key, e)) != 0;) e = c < 0 ? e.left : e.right;
        return e;
    }

    Map.Entry<K, V> nearest(K key, boolean above, boolean inclusive) {
        Entry<K, V> best = null;
        for (Entry<K, V> e = root; e != null;) {
            int c = compare(key, e);
            if (c == 0 && inclusive) return e;
            boolean left = c == 0 ? !above : c < 0;
            if (left == above) best = e;
            e = left ? e.left : e.right;
        }
        return best;
    }

    Map.Entry<K, V> end(boolean last) { return root == null ? null : end(root, last); }

    private Entry<K, V> end(Entry<K, V> e, boolean last) {
        for (Entry<K, V> next; (next = last ? e.right : e.left) != null;) e = next;
        return e;
    }

    public boolean containsKey(Object key) { return find(key) != null; }
    public V get(Object key) { return valueOf(find(key)); }

    public V put(K key, V value) {
        if (root == null) Checks.compare(comparator, key, key); // rejects what cannot be compared
        Entry<K, V> parent = null;
        int c = 0;
        for (Entry<K, V> e = root; e != null; e = c < 0 ? e.left : e.right) {
            c = compare(key, parent = e);
            if (c == 0) return e.setValue(value);
        }
        attach(parent, c < 0, new Entry<>(key, value));
        changed(parent, 1);
        return null;
    }

    public V remove(Object key) {
        Entry<K, V> e = find(key);
        if (e == null) return null;
        Entry<K, V> lowest = e.parent;
        if (e.left == null || e.right == null) {
            substitute(e, e.left == null ? e.right : e.left);
        } else {
            Entry<K, V> heir = end(e.right, false);
            lowest = heir.parent == e ? heir : heir.parent;
            substitute(heir, heir.right);
            attach(heir, true, e.left);
            attach(heir, false, e.right);
            substitute(e, heir);
        }
        e.left = e.right = e.parent = null;
        changed(lowest, -1);
        return e.getValue();
    }

    public void clear() {
        root = null;
        changed(null, -size);
    }

    public Object clone() { return new TreeMap<>(this); }

    private void attach(Entry<K, V> parent, boolean left, Entry<K, V> child) {
        if (child != null) child.parent = parent;
        if (parent == null) {
            root = child;
        } else if (left) {
            parent.left = child;
        } else {
            parent.right = child;
        }
    }

    private void substitute(Entry<K, V> old, Entry<K, V> e) {
        attach(old.parent, old.parent != null && old.parent.left == old, e);
    }

    private static int height(Entry<?, ?> e) { return e == null ? 0 : e.height; }
    private static int lean(Entry<?, ?> e) { return height(e.left) - height(e.right); }

    private static void measure(Entry<?, ?> e) {
        e.height = (byte) (1 + Math.max(height(e.left), height(e.right)));
    }

    /** Lifts a node above its parent. */
    private void rotateUp(Entry<K, V> e) {
        Entry<K, V> parent = e.parent;
        boolean left = parent.left == e;
        substitute(parent, e);
        attach(parent, left, left ? e.right : e.left);
        attach(e, !left, parent);
        measure(parent);
        measure(e);
    }

    /** Counts a change, and restores the balance from e up to the root. */
    private void changed(Entry<K, V> e, int growth) {
        size += growth;
        modCount++;
        for (; e != null; e = e.parent) {
            measure(e);
            int lean = lean(e);
            if (Math.abs(lean) < 2) continue;
            Entry<K, V> child = lean > 0 ? e.left : e.right;
            if (lean(child) * lean < 0) rotateUp(child = lean > 0 ? child.right : child.left);
            rotateUp(child);
        }
    }
}
