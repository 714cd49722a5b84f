package java.util;

/** The argument checks that the collections share. */
final class Checks {
    private Checks() {}

    static int index(int index, int size) {
        if (index == size) throw outside(index, size);
        return position(index, size);
    }

    /** A position lies between elements, so it may equal the size. */
    static int position(int index, int size) {
        if (index < 0 || index > size) throw outside(index, size);
        return index;
    }

    private static RuntimeException outside(int index, int size) {
        return new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
    }

    static void range(int from, int to, int length) {
        if (from > to) {
            throw new IllegalArgumentException("fromIndex(" + from + ") > toIndex(" + to + ")");
        }
        if (from < 0) throw new ArrayIndexOutOfBoundsException(from);
        if (to > length) throw new ArrayIndexOutOfBoundsException(to);
    }

    static int copyLength(int from, int to) {
        if (from > to) throw new IllegalArgumentException(from + " > " + to);
        return to - from;
    }

    static int nonEmpty(int index, int size) {
        if (size == 0) throw new NoSuchElementException();
        return index;
    }

    static <T> T found(T element) {
        if (element == null) throw new NoSuchElementException();
        return element;
    }

    static void unchanged(int modCount, int expected) {
        if (modCount != expected) throw new ConcurrentModificationException();
    }

    static void state(boolean legal) {
        if (!legal) throw new IllegalStateException();
    }

    static int capacity(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        return capacity;
    }

    /** Compares by the comparator or, without one, by the natural order. */
    static int compare(Comparator order, Object a, Object b) {
        return order == null ? ((Comparable) a).compareTo(b) : order.compare(a, b);
    }
}
