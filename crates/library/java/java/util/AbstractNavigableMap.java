package java.util;

/** A whole navigable map from one search, nearest(). TreeMap and its ranges share it. */
abstract class AbstractNavigableMap<K, V> extends AbstractMap<K, V> implements NavigableMap<K, V> {
    /** The closest entry above or below the key, or null. */
    abstract Entry<K, V> nearest(K key, boolean above, boolean inclusive);
    /** The last or the first entry, or null. */
    abstract Entry<K, V> end(boolean last);
    abstract int modCount();
    static <K> K keyOf(Entry<K, ?> e) { return e == null ? null : e.getKey(); }

    private Entry<K, V> poll(Entry<K, V> e) {
        if (e != null) remove(e.getKey());
        return e;
    }

    public Entry<K, V> lowerEntry(K key) { return copy(nearest(key, false, false)); }
    public Entry<K, V> floorEntry(K key) { return copy(nearest(key, false, true)); }
    public Entry<K, V> ceilingEntry(K key) { return copy(nearest(key, true, true)); }
    public Entry<K, V> higherEntry(K key) { return copy(nearest(key, true, false)); }
    public K lowerKey(K key) { return keyOf(lowerEntry(key)); }
    public K floorKey(K key) { return keyOf(floorEntry(key)); }
    public K ceilingKey(K key) { return keyOf(ceilingEntry(key)); }
    public K higherKey(K key) { return keyOf(higherEntry(key)); }
    public Entry<K, V> firstEntry() { return copy(end(false)); }
    public Entry<K, V> lastEntry() { return copy(end(true)); }
    public K firstKey() { return Checks.found(end(false)).getKey(); }
    public K lastKey() { return Checks.found(end(true)).getKey(); }
    public Entry<K, V> pollFirstEntry() { return poll(firstEntry()); }
    public Entry<K, V> pollLastEntry() { return poll(lastEntry()); }
    public Set<K> keySet() { return navigableKeySet(); }

    public NavigableSet<K> navigableKeySet() {
        return new TreeSet<>((NavigableMap<K, Object>) this, null);
    }

    public NavigableSet<K> descendingKeySet() { return descendingMap().navigableKeySet(); }
    public NavigableMap<K, V> descendingMap() { return new Descending<>(this); }
    public SortedMap<K, V> subMap(K from, K to) { return subMap(from, true, to, false); }
    public SortedMap<K, V> headMap(K to) { return headMap(to, false); }
    public SortedMap<K, V> tailMap(K from) { return tailMap(from, true); }

    public NavigableMap<K, V> headMap(K to, boolean inclusive) {
        return new Half<>(this, to, false, inclusive);
    }

    public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
        return new Half<>(this, from, true, inclusive);
    }

    public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
        if (Checks.compare(comparator(), from, to) > 0) {
            throw new IllegalArgumentException("fromKey > toKey");
        }
        return tailMap(from, fromInclusive).headMap(to, toInclusive);
    }

    public Set<Entry<K, V>> entrySet() { return new Views.Entries<>(this::size, InOrder::new); }

    private final class InOrder extends Cursor<Entry<K, V>> {
        private Entry<K, V> entry;
        InOrder() { super(AbstractNavigableMap.this.modCount()); }
        int modCount() { return AbstractNavigableMap.this.modCount(); }
        Entry<K, V> advance() {
            return entry = entry == null ? end(false) : nearest(entry.getKey(), true, false);
        }
        void delete(Entry<K, V> e) { AbstractNavigableMap.this.remove(e.getKey()); }
    }

    private abstract static class View<K, V> extends AbstractNavigableMap<K, V> {
        final AbstractNavigableMap<K, V> base;
        View(AbstractNavigableMap<K, V> base) { this.base = base; }
        boolean inRange(Object key) { return true; }
        int modCount() { return base.modCount(); }
        public int size() {
            int size = 0;
            for (Entry<K, V> e : entrySet()) size++;
            return size;
        }
        public boolean containsKey(Object key) { return inRange(key) && base.containsKey(key); }
        public V get(Object key) { return inRange(key) ? base.get(key) : null; }
        public V remove(Object key) { return inRange(key) ? base.remove(key) : null; }
        public V put(K key, V value) {
            if (!inRange(key)) throw new IllegalArgumentException("key out of range");
            return base.put(key, value);
        }
    }

    private static final class Descending<K, V> extends View<K, V> {
        Descending(AbstractNavigableMap<K, V> base) { super(base); }
        public Comparator<? super K> comparator() {
            return Collections.reverseOrder(base.comparator());
        }
        Entry<K, V> nearest(K key, boolean above, boolean inclusive) {
            return base.nearest(key, !above, inclusive);
        }
        Entry<K, V> end(boolean last) { return base.end(!last); }
    }

    /** The entries on one side of a bound. */
    private static final class Half<K, V> extends View<K, V> {
        private final K bound;
        private final boolean upper, closed;
        Half(AbstractNavigableMap<K, V> base, K bound, boolean upper, boolean closed) {
            super(base);
            this.bound = bound;
            this.upper = upper;
            this.closed = closed;
        }
        public Comparator<? super K> comparator() { return base.comparator(); }
        boolean inRange(Object key) {
            int c = Checks.compare(comparator(), key, bound);
            return c == 0 ? closed : (c > 0) == upper;
        }
        private Entry<K, V> clip(Entry<K, V> e) {
            return e != null && inRange(e.getKey()) ? e : null;
        }
        Entry<K, V> nearest(K key, boolean above, boolean inclusive) {
            if (above == upper && !inRange(key)) return end(!upper);
            return clip(base.nearest(key, above, inclusive));
        }
        Entry<K, V> end(boolean last) {
            return last == upper ? clip(base.end(last)) : base.nearest(bound, upper, closed);
        }
    }
}
