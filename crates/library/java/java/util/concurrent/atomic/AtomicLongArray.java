package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.Arrays;

/** An array of longs, each of which changes atomically. */
public class AtomicLongArray implements Serializable {
    private final long[] array;

    public AtomicLongArray(int length) { array = new long[length]; }
    public AtomicLongArray(long[] values) { array = values.clone(); }
    public final int length() { return array.length; }
    public final synchronized long get(int i) { return array[i]; }
    public final synchronized void set(int i, long update) { array[i] = update; }

    public final synchronized long getAndSet(int i, long update) {
        long old = array[i];
        array[i] = update;
        return old;
    }

    public final synchronized boolean compareAndSet(int i, long expected, long update) {
        if (array[i] != expected) return false;
        array[i] = update;
        return true;
    }

    public String toString() { return Arrays.toString(array); }

    public final long getAndAdd(int i, long delta) {
        while (true) {
            long old = get(i);
            if (compareAndSet(i, old, old + delta)) return old;
        }
    }

    public long addAndGet(int i, long delta) { return getAndAdd(i, delta) + delta; }
    public final long getAndIncrement(int i) { return getAndAdd(i, 1); }
    public final long incrementAndGet(int i) { return addAndGet(i, 1); }
    public final long getAndDecrement(int i) { return getAndAdd(i, -1); }
    public final long decrementAndGet(int i) { return addAndGet(i, -1); }
}
