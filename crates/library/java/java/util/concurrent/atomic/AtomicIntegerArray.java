package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** An array of ints, each of which changes atomically. */
public class AtomicIntegerArray implements Serializable {
    private final int[] array;

    public AtomicIntegerArray(int length) { array = new int[length]; }
    public AtomicIntegerArray(int[] values) { array = values.clone(); }
    public final int length() { return array.length; }
    public final synchronized int get(int i) { return array[i]; }
    public final synchronized void set(int i, int update) { array[i] = update; }

    public final synchronized int getAndSet(int i, int update) {
        int old = array[i];
        array[i] = update;
        return old;
    }

    public final synchronized boolean compareAndSet(int i, int expected, int update) {
        if (array[i] != expected) return false;
        array[i] = update;
        return true;
    }

    public String toString() { return Arrays.toString(array); }

    public final int getAndAdd(int i, int delta) {
        while (true) {
            int old = get(i);
            if (compareAndSet(i, old, old + delta)) return old;
        }
    }

    public final int addAndGet(int i, int delta) { return getAndAdd(i, delta) + delta; }
    public final int getAndIncrement(int i) { return getAndAdd(i, 1); }
    public final int incrementAndGet(int i) { return addAndGet(i, 1); }
    public final int getAndDecrement(int i) { return getAndAdd(i, -1); }
    public final int decrementAndGet(int i) { return addAndGet(i, -1); }

    public final int updateAndGet(int i, IntUnaryOperator f) {
        while (true) {
            int old = get(i), update = f.applyAsInt(old);
            if (compareAndSet(i, old, update)) return update;
        }
    }
}
