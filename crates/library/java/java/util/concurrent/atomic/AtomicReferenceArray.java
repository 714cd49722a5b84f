package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;

/** An array of references, each of which changes atomically. */
public class AtomicReferenceArray<E> implements Serializable {
    private final E[] array;

    public AtomicReferenceArray(int length) { array = (E[]) new Object[length]; }

    public AtomicReferenceArray(E[] values) {
        array = (E[]) Arrays.copyOf(values, values.length, Object[].class);
    }

    public final int length() { return array.length; }
    public final synchronized E get(int i) { return array[i]; }
    public final synchronized void set(int i, E update) { array[i] = update; }

    public final synchronized E getAndSet(int i, E update) {
        E old = array[i];
        array[i] = update;
        return old;
    }

    public final synchronized boolean compareAndSet(int i, E expected, E update) {
        if (array[i] != expected) return false;
        array[i] = update;
        return true;
    }

    public String toString() { return Arrays.toString(array); }
}
