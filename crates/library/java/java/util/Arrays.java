package java.util;

import java.io.Serializable;
import java.lang.reflect.Array;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntToLongFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Helpers for arrays. One body serves every element type where it can, through reflection. */
public class Arrays {
    private Arrays() {}
    @SafeVarargs
    public static <T> List<T> asList(T... a) {
        return new ArrayList<>(a);
    }

    /** A list of fixed size that writes through to the array. */
    private static class ArrayList<E>
            extends AbstractList<E> implements RandomAccess, Serializable {
        private final E[] a;
        ArrayList(E[] a) { this.a = Objects.requireNonNull(a); }
        public int size() { return a.length; }
        public E get(int index) { return a[index]; }
        public E set(int index, E element) {
            E old = a[index];
            a[index] = element;
            return old;
        }
    }

    public static int[] copyOf(int[] a, int length) { return copy(a, 0, new int[length]); }
    public static long[] copyOf(long[] a, int length) { return copy(a, 0, new long[length]); }
    public static short[] copyOf(short[] a, int length) { return copy(a, 0, new short[length]); }
    public static char[] copyOf(char[] a, int length) { return copy(a, 0, new char[length]); }
    public static byte[] copyOf(byte[] a, int length) { return copy(a, 0, new byte[length]); }

    public static boolean[] copyOf(boolean[] a, int length) {
        return copy(a, 0, new boolean[length]);
    }

    public static float[] copyOf(float[] a, int length) { return copy(a, 0, new float[length]); }
    public static double[] copyOf(double[] a, int length) { return copy(a, 0, new double[length]); }

    public static <T> T[] copyOf(T[] a, int length) {
        return (T[]) copyOf(a, length, a.getClass());
    }

    public static <T, U> T[] copyOf(U[] a, int length, Class<? extends T[]> type) {
        return (T[]) copy(a, 0, Array.newInstance(type.getComponentType(), length));
    }

    public static int[] copyOfRange(int[] a, int from, int to) { return slice(a, from, to); }
    public static long[] copyOfRange(long[] a, int from, int to) { return slice(a, from, to); }
    public static short[] copyOfRange(short[] a, int from, int to) { return slice(a, from, to); }
    public static char[] copyOfRange(char[] a, int from, int to) { return slice(a, from, to); }
    public static byte[] copyOfRange(byte[] a, int from, int to) { return slice(a, from, to); }

    public static boolean[] copyOfRange(boolean[] a, int from, int to) {
        return slice(a, from, to);
    }

    public static float[] copyOfRange(float[] a, int from, int to) { return slice(a, from, to); }
    public static double[] copyOfRange(double[] a, int from, int to) { return slice(a, from, to); }
    public static <T> T[] copyOfRange(T[] a, int from, int to) { return slice(a, from, to); }

    private static <A> A slice(A a, int from, int to) {
        Class<?> type = a.getClass().getComponentType();
        return (A) copy(a, from, Array.newInstance(type, Checks.copyLength(from, to)));
    }

    private static <A> A copy(Object a, int from, A target) {
        int length = Math.min(Array.getLength(a) - from, Array.getLength(target));
        System.arraycopy(a, from, target, 0, length);
        return target;
    }

    public static void fill(int[] a, int value) { fill(a, 0, a.length, value); }
    public static void fill(long[] a, long value) { fill(a, 0, a.length, value); }
    public static void fill(short[] a, short value) { fill(a, 0, a.length, value); }
    public static void fill(char[] a, char value) { fill(a, 0, a.length, value); }
    public static void fill(byte[] a, byte value) { fill(a, 0, a.length, value); }
    public static void fill(boolean[] a, boolean value) { fill(a, 0, a.length, value); }
    public static void fill(float[] a, float value) { fill(a, 0, a.length, value); }
    public static void fill(double[] a, double value) { fill(a, 0, a.length, value); }
    public static void fill(Object[] a, Object value) { fill(a, 0, a.length, value); }

    public static void fill(int[] a, int from, int to, int value) {
        for (Checks.range(from, to, a.length); from < to; from++) a[from] = value;
    }

    public static void fill(long[] a, int from, int to, long value) {
        for (Checks.range(from, to, a.length); from < to; from++) a[from] = value;
    }

    public static void fill(short[] a, int from, int to, short value) {
        for (Checks.range(from, to, a.length); from < to; from++) a[from] = value;
    }

    public static void fill(char[] a, int from, int to, char value) {
        for (Checks.range(from, to, a.length); from < to; from++) a[from] = value;
    }

    public static void fill(byte[] a, int from, int to, byte value) {
        for (Checks.range(from, to, a.length); from < to; from++) a[from] = value;
    }

    public static void fill(boolean[] a, int from, int to, boolean value) {
        for (Checks.range(from, to, a.length); from < to; from++) a[from] = value;
    }

    public static void fill(float[] a, int from, int to, float value) {
        for (Checks.range(from, to, a.length); from < to; from++) a[from] = value;
    }

    public static void fill(double[] a, int from, int to, double value) {
        for (Checks.range(from, to, a.length); from < to; from++) a[from] = value;
    }

    public static void fill(Object[] a, int from, int to, Object value) {
        for (Checks.range(from, to, a.length); from < to; from++) a[from] = value;
    }

    public static <T> void setAll(T[] a, IntFunction<? extends T> f) {
        for (int i = 0; i < a.length; i++) a[i] = f.apply(i);
    }

    public static void setAll(int[] a, IntUnaryOperator f) {
        for (int i = 0; i < a.length; i++) a[i] = f.applyAsInt(i);
    }

    public static void setAll(long[] a, IntToLongFunction f) {
        for (int i = 0; i < a.length; i++) a[i] = f.applyAsLong(i);
    }

    public static void setAll(double[] a, IntToDoubleFunction f) {
        for (int i = 0; i < a.length; i++) a[i] = f.applyAsDouble(i);
    }

    private static boolean isArray(Object o) { return o != null && o.getClass().isArray(); }

    public static boolean equals(int[] a, int[] b) { return equal(a, b, false); }
    public static boolean equals(long[] a, long[] b) { return equal(a, b, false); }
    public static boolean equals(short[] a, short[] b) { return equal(a, b, false); }
    public static boolean equals(char[] a, char[] b) { return equal(a, b, false); }
    public static boolean equals(byte[] a, byte[] b) { return equal(a, b, false); }
    public static boolean equals(boolean[] a, boolean[] b) { return equal(a, b, false); }
    public static boolean equals(float[] a, float[] b) { return equal(a, b, false); }
    public static boolean equals(double[] a, double[] b) { return equal(a, b, false); }
    public static boolean equals(Object[] a, Object[] b) { return equal(a, b, false); }
    public static boolean deepEquals(Object[] a, Object[] b) { return equal(a, b, true); }

    private static boolean equal(Object a, Object b, boolean deep) {
        if (a == null || b == null) return a == b;
        int length = Array.getLength(a);
        if (length != Array.getLength(b)) return false;
        for (int i = 0; i < length; i++) {
            Object x = Array.get(a, i), y = Array.get(b, i);
            boolean nested = deep && isArray(x) && y != null
                    && (x.getClass() == y.getClass()
                            || x instanceof Object[] && y instanceof Object[]);
            if (!(nested ? equal(x, y, true) : Objects.equals(x, y))) return false;
        }
        return true;
    }

    public static int hashCode(int[] a) { return hash(a, false); }
    public static int hashCode(long[] a) { return hash(a, false); }
    public static int hashCode(short[] a) { return hash(a, false); }
    public static int hashCode(char[] a) { return hash(a, false); }
    public static int hashCode(byte[] a) { return hash(a, false); }
    public static int hashCode(boolean[] a) { return hash(a, false); }
    public static int hashCode(float[] a) { return hash(a, false); }
    public static int hashCode(double[] a) { return hash(a, false); }
    public static int hashCode(Object[] a) { return hash(a, false); }
    public static int deepHashCode(Object[] a) { return hash(a, true); }

    private static int hash(Object a, boolean deep) {
        if (a == null) return 0;
        int hash = 1;
        for (int i = 0; i < Array.getLength(a); i++) {
            Object e = Array.get(a, i);
            hash = 31 * hash + (deep && isArray(e) ? hash(e, true) : Objects.hashCode(e));
        }
        return hash;
    }

    public static String toString(int[] a) { return text(a, null); }
    public static String toString(long[] a) { return text(a, null); }
    public static String toString(short[] a) { return text(a, null); }
    public static String toString(char[] a) { return text(a, null); }
    public static String toString(byte[] a) { return text(a, null); }
    public static String toString(boolean[] a) { return text(a, null); }
    public static String toString(float[] a) { return text(a, null); }
    public static String toString(double[] a) { return text(a, null); }
    public static String toString(Object[] a) { return text(a, null); }
    public static String deepToString(Object[] a) { return text(a, new HashSet<>()); }
    /** To go deep, pass the set of arrays being printed, which catches cycles. */
    private static String text(Object a, Set<Object> open) {
        if (a == null) return "null";
        if (open != null && !open.add(a)) return "[...]";
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (int i = 0; i < Array.getLength(a); i++) {
            Object e = Array.get(a, i);
            text.add(open != null && isArray(e) ? text(e, open) : String.valueOf(e));
        }
        if (open != null) open.remove(a);
        return text.toString();
    }

    public static int binarySearch(int[] a, int key) { return search(a, 0, a.length, key, null); }
    public static int binarySearch(long[] a, long key) { return search(a, 0, a.length, key, null); }

    public static int binarySearch(short[] a, short key) {
        return search(a, 0, a.length, key, null);
    }

    public static int binarySearch(char[] a, char key) { return search(a, 0, a.length, key, null); }
    public static int binarySearch(byte[] a, byte key) { return search(a, 0, a.length, key, null); }

    public static int binarySearch(float[] a, float key) {
        return search(a, 0, a.length, key, null);
    }

    public static int binarySearch(double[] a, double key) {
        return search(a, 0, a.length, key, null);
    }

    public static int binarySearch(Object[] a, Object key) {
        return search(a, 0, a.length, key, null);
    }

    public static int binarySearch(int[] a, int from, int to, int key) {
        return search(a, from, to, key, null);
    }

    public static int binarySearch(long[] a, int from, int to, long key) {
        return search(a, from, to, key, null);
    }

    public static int binarySearch(short[] a, int from, int to, short key) {
        return search(a, from, to, key, null);
    }

    public static int binarySearch(char[] a, int from, int to, char key) {
        return search(a, from, to, key, null);
    }

    public static int binarySearch(byte[] a, int from, int to, byte key) {
        return search(a, from, to, key, null);
    }

    public static int binarySearch(float[] a, int from, int to, float key) {
        return search(a, from, to, key, null);
    }

    public static int binarySearch(double[] a, int from, int to, double key) {
        return search(a, from, to, key, null);
    }

    public static int binarySearch(Object[] a, int from, int to, Object key) {
        return search(a, from, to, key, null);
    }

    public static <T> int binarySearch(T[] a, T key, Comparator<? super T> order) {
        return search(a, 0, a.length, key, order);
    }

    public static <T> int binarySearch(
            T[] a, int from, int to, T key, Comparator<? super T> order) {
        return search(a, from, to, key, order);
    }

    private static int search(Object a, int from, int to, Object key, Comparator<?> order) {
        Checks.range(from, to, Array.getLength(a));
        return bisect(from, to - 1, i -> Checks.compare(order, Array.get(a, i), key));
    }

    static int bisect(int low, int high, IntUnaryOperator compareAt) {
        while (low <= high) {
            int middle = (low + high) >>> 1, c = compareAt.applyAsInt(middle);
            if (c == 0) return middle;
            if (c < 0) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -low - 1;
    }

    public static void sort(int[] a) { sort(a, 0, a.length); }
    public static void sort(long[] a) { sort(a, 0, a.length); }
    public static void sort(short[] a) { sort(a, 0, a.length); }
    public static void sort(char[] a) { sort(a, 0, a.length); }
    public static void sort(byte[] a) { sort(a, 0, a.length); }
    public static void sort(float[] a) { sort(a, 0, a.length); }
    public static void sort(double[] a) { sort(a, 0, a.length); }
    public static void sort(Object[] a) { sort(a, 0, a.length); }
    public static void sort(long[] a, int from, int to) { sortBoxed(a, from, to); }
    public static void sort(short[] a, int from, int to) { sortBoxed(a, from, to); }
    public static void sort(char[] a, int from, int to) { sortBoxed(a, from, to); }
    public static void sort(byte[] a, int from, int to) { sortBoxed(a, from, to); }
    public static void sort(float[] a, int from, int to) { sortBoxed(a, from, to); }
    public static void sort(double[] a, int from, int to) { sortBoxed(a, from, to); }

    private static void sortBoxed(Object a, int from, int to) {
        Checks.range(from, to, Array.getLength(a));
        Object[] boxed = new Object[to - from];
        setAll(boxed, i -> Array.get(a, from + i));
        sort(boxed);
        for (int i = from; i < to; i++) Array.set(a, i, boxed[i - from]);
    }

    /** Quicksort, in place. */
    public static void sort(int[] a, int from, int to) {
        Checks.range(from, to, a.length);
        while (to - from > 1) {
            int pivot = a[(from + to) >>> 1], i = from, j = to - 1;
            while (i <= j) {
                while (a[i] < pivot) i++;
                while (a[j] > pivot) j--;
                if (i > j) break;
                int swapped = a[i];
                a[i++] = a[j];
                a[j--] = swapped;
            }
            // Recursing into the smaller side keeps the stack shallow.
            if (j - from < to - i) {
                sort(a, from, j + 1);
                from = i;
            } else {
                sort(a, i, to);
                to = j + 1;
            }
        }
    }

    public static void sort(Object[] a, int from, int to) { sort(a, from, to, null); }
    public static <T> void sort(T[] a, Comparator<? super T> order) { sort(a, 0, a.length, order); }

    public static <T> void sort(T[] a, int from, int to, Comparator<? super T> order) {
        Checks.range(from, to, a.length);
        mergeSort(a, new Object[(to - from) / 2], from, to, order);
    }

    private static void mergeSort(
            Object[] a, Object[] spare, int from, int to, Comparator<?> order) {
        if (to - from < 2) return;
        int middle = (from + to) >>> 1, left = middle - from;
        mergeSort(a, spare, from, middle, order);
        mergeSort(a, spare, middle, to, order);
        System.arraycopy(a, from, spare, 0, left);
        for (int i = 0, j = middle; i < left;) {
            a[from++] = j < to && Checks.compare(order, a[j], spare[i]) < 0 ? a[j++] : spare[i++];
        }
    }

    public static <T> Stream<T> stream(T[] a) { return asList(a).stream(); }

    public static <T> Stream<T> stream(T[] a, int from, int to) {
        return asList(a).subList(from, to).stream();
    }

    public static IntStream stream(int[] a) { return stream(a, 0, a.length); }
    public static LongStream stream(long[] a) { return stream(a, 0, a.length); }
    public static DoubleStream stream(double[] a) { return stream(a, 0, a.length); }

    public static IntStream stream(int[] a, int from, int to) {
        Checks.range(from, to, a.length);
        return IntStream.range(from, to).map(i -> a[i]);
    }

    public static LongStream stream(long[] a, int from, int to) {
        Checks.range(from, to, a.length);
        return IntStream.range(from, to).mapToLong(i -> a[i]);
    }

    public static DoubleStream stream(double[] a, int from, int to) {
        Checks.range(from, to, a.length);
        return IntStream.range(from, to).mapToDouble(i -> a[i]);
    }

    public static <T, U> T[] copyOfRange(U[] a, int from, int to, Class<? extends T[]> type) {
        return copyOf(slice(a, from, to), to - from, type);
    }

    public static void parallelSort(int[] a) { sort(a); }
    public static void parallelSort(long[] a) { sort(a); }
    public static void parallelSort(short[] a) { sort(a); }
    public static void parallelSort(char[] a) { sort(a); }
    public static void parallelSort(byte[] a) { sort(a); }
    public static void parallelSort(float[] a) { sort(a); }
    public static void parallelSort(double[] a) { sort(a); }
    public static <T extends Comparable<? super T>> void parallelSort(T[] a) { sort(a); }
    public static <T> void parallelSort(T[] a, Comparator<? super T> order) { sort(a, order); }
}
