package java.util;

/** Helpers for collections. */
public class Collections {
    public static final List EMPTY_LIST = Unmodifiable.list();
    public static final Set EMPTY_SET = Unmodifiable.set();
    public static final Map EMPTY_MAP = Unmodifiable.map();

    private Collections() {}
    public static final <T> List<T> emptyList() { return EMPTY_LIST; }
    public static final <T> Set<T> emptySet() { return EMPTY_SET; }
    public static final <K, V> Map<K, V> emptyMap() { return EMPTY_MAP; }
    public static <T> Iterator<T> emptyIterator() { return EMPTY_LIST.iterator(); }
    public static <T> Enumeration<T> emptyEnumeration() { return enumeration(EMPTY_LIST); }
    public static <T> List<T> singletonList(T o) { return nCopies(1, o); }

    public static <T> Set<T> singleton(T o) {
        return unmodifiableSet(new HashSet<>(singletonList(o)));
    }

    public static <K, V> Map<K, V> singletonMap(K key, V value) {
        Map<K, V> map = new HashMap<>(2);
        map.put(key, value);
        return unmodifiableMap(map);
    }

    public static <T> List<T> nCopies(int n, T o) {
        if (n < 0) throw new IllegalArgumentException("List length = " + n);
        class Copies extends AbstractList<T> implements java.io.Serializable {
            public int size() { return n; }
            public T get(int index) {
                Checks.index(index, n);
                return o;
            }
        }
        return new Copies();
    }

    public static <T> Collection<T> unmodifiableCollection(Collection<? extends T> c) {
        return new Unmodifiable.OfCollection<>(c);
    }

    public static <T> List<T> unmodifiableList(List<? extends T> list) {
        return new Unmodifiable.OfList<>(list);
    }

    public static <T> Set<T> unmodifiableSet(Set<? extends T> set) {
        return new Unmodifiable.OfSet<>(set);
    }

    public static <K, V> Map<K, V> unmodifiableMap(Map<? extends K, ? extends V> m) {
        return new Unmodifiable.OfMap<>(m);
    }

    public static <T> Collection<T> synchronizedCollection(Collection<T> c) {
        return new Synchronized.OfCollection<>(c);
    }

    public static <T> List<T> synchronizedList(List<T> list) {
        return new Synchronized.OfList<>(list);
    }

    public static <T> Set<T> synchronizedSet(Set<T> set) { return new Synchronized.OfSet<>(set); }

    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> m) {
        return new Synchronized.OfMap<>(m);
    }

    public static <E> Set<E> newSetFromMap(Map<E, Boolean> backing) {
        if (!backing.isEmpty()) throw new IllegalArgumentException("Map is non-empty");
        return new Views.Keys<E, Boolean>(backing) {
            public boolean add(E e) { return map.put(e, true) == null; }
        };
    }

    public static <T extends Comparable<? super T>> void sort(List<T> list) { list.sort(null); }
    public static <T> void sort(List<T> list, Comparator<? super T> order) { list.sort(order); }
    public static <T> Comparator<T> reverseOrder() { return reverseOrder(null); }

    public static <T> Comparator<T> reverseOrder(Comparator<T> order) {
        return new ReverseComparator<>(order);
    }

    private static final class ReverseComparator<T> implements Comparator<T>, java.io.Serializable {
        private final Comparator<T> order;

        ReverseComparator(Comparator<T> order) { this.order = order; }

        public int compare(T a, T b) { return Checks.compare(order, b, a); }
    }

    public static <T> int binarySearch(List<? extends Comparable<? super T>> list, T key) {
        return Collections.<Object>binarySearch(list, key, null);
    }

    public static <T> int binarySearch(List<? extends T> list, T key, Comparator<? super T> order) {
        return Arrays.bisect(0, list.size() - 1, i -> Checks.compare(order, list.get(i), key));
    }

    public static <T extends Object & Comparable<? super T>> T min(Collection<? extends T> c) {
        return min(c, null);
    }

    public static <T extends Object & Comparable<? super T>> T max(Collection<? extends T> c) {
        return max(c, null);
    }

    public static <T> T max(Collection<? extends T> c, Comparator<? super T> order) {
        return Collections.<T>min(c, reverseOrder(order));
    }

    public static <T> T min(Collection<? extends T> c, Comparator<? super T> order) {
        T least = c.iterator().next();
        for (T e : c)
            if (Checks.compare(order, e, least) < 0) least = e;
        return least;
    }

    public static void swap(List<?> list, int i, int j) {
        List<Object> any = (List<Object>) list;
        any.set(i, any.set(j, any.get(i)));
    }

    public static void reverse(List<?> list) {
        for (int i = 0, j = list.size() - 1; i < j; i++, j--) swap(list, i, j);
    }

    public static void rotate(List<?> list, int distance) {
        if (list.isEmpty()) return;
        int cut = Math.floorMod(distance, list.size());
        reverse(list);
        reverse(list.subList(0, cut));
        reverse(list.subList(cut, list.size()));
    }

    public static void shuffle(List<?> list) { shuffle(list, new Random()); }

    public static void shuffle(List<?> list, Random random) {
        for (int i = list.size(); i > 1; i--) swap(list, i - 1, random.nextInt(i));
    }

    public static <T> void fill(List<? super T> list, T o) { list.replaceAll(old -> o); }

    public static <T> void copy(List<? super T> target, List<? extends T> source) {
        if (source.size() > target.size()) {
            throw new IndexOutOfBoundsException("Source does not fit in dest");
        }
        for (int i = 0; i < source.size(); i++) target.set(i, source.get(i));
    }

    public static <T> boolean replaceAll(List<T> list, T old, T value) {
        if (!list.contains(old)) return false;
        list.replaceAll(e -> Objects.equals(old, e) ? value : e);
        return true;
    }

    public static int frequency(Collection<?> c, Object o) {
        int count = 0;
        for (Object e : c)
            if (Objects.equals(o, e)) count++;
        return count;
    }

    public static boolean disjoint(Collection<?> a, Collection<?> b) {
        for (Object e : a)
            if (b.contains(e)) return false;
        return true;
    }

    @SafeVarargs
    public static <T> boolean addAll(Collection<? super T> c, T... elements) {
        return c.addAll(Arrays.asList(elements));
    }

    public static <T> Enumeration<T> enumeration(Collection<T> c) {
        Iterator<T> it = c.iterator();
        return new Enumeration<T>() {
            public boolean hasMoreElements() { return it.hasNext(); }
            public T nextElement() { return it.next(); }
        };
    }

    public static <T> ArrayList<T> list(Enumeration<T> e) {
        ArrayList<T> list = new ArrayList<>();
        while (e.hasMoreElements()) list.add(e.nextElement());
        return list;
    }

    public static <E> List<E> checkedList(List<E> list, Class<E> type) {
        return new AbstractList<E>() {
            private E check(E e) {
                if (e == null || type.isInstance(e)) return e;
                throw new ClassCastException("Attempt to insert " + e.getClass()
                        + " element into collection with element type " + type);
            }
            public int size() { return list.size(); }
            public E get(int i) { return list.get(i); }
            public E set(int i, E e) { return list.set(i, check(e)); }
            public void add(int i, E e) { list.add(i, check(e)); }
            public E remove(int i) { return list.remove(i); }
        };
    }

    public static int indexOfSubList(List<?> list, List<?> part) {
        for (int i = 0; i + part.size() <= list.size(); i++) {
            if (list.subList(i, i + part.size()).equals(part)) return i;
        }
        return -1;
    }
}
