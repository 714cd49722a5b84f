package java.util;

import heaplab.Since;
import java.util.function.Supplier;

/** Helpers that cope with null. */
public final class Objects {
    private Objects() {}
    public static boolean equals(Object a, Object b) { return a == b || a != null && a.equals(b); }

    public static boolean deepEquals(Object a, Object b) {
        return Arrays.deepEquals(new Object[] {a}, new Object[] {b});
    }

    public static int hashCode(Object o) { return o == null ? 0 : o.hashCode(); }
    public static int hash(Object... values) { return Arrays.hashCode(values); }
    public static String toString(Object o) { return String.valueOf(o); }

    public static String toString(Object o, String ifNull) {
        return o == null ? ifNull : o.toString();
    }

    public static <T> int compare(T a, T b, Comparator<? super T> order) {
        return a == b ? 0 : order.compare(a, b);
    }

    public static boolean isNull(Object o) { return o == null; }
    public static boolean nonNull(Object o) { return o != null; }
    public static <T> T requireNonNull(T o) { return requireNonNull(o, (String) null); }

    public static <T> T requireNonNull(T o, String message) {
        if (o == null) throw new NullPointerException(message);
        return o;
    }

    public static <T> T requireNonNull(T o, Supplier<String> message) {
        return o != null ? o : requireNonNull(o, message.get());
    }

    @Since(9) public static <T> T requireNonNullElse(T o, T fallback) {
        return o != null ? o : requireNonNull(fallback, "defaultObj");
    }

    @Since(16) public static long checkIndex(long index, long length) {
        if (index >= 0 && index < length) return index;
        throw new IndexOutOfBoundsException(
                "Index " + index + " out of bounds for length " + length);
    }
    @Since(9) public static int checkIndex(int index, int length) {
        return (int) checkIndex((long) index, length);
    }

    @Since(9) public static <T> T requireNonNullElseGet(T o, Supplier<? extends T> fallback) {
        return o != null ? o : requireNonNull(fallback.get(), "supplier.get()");
    }
}
