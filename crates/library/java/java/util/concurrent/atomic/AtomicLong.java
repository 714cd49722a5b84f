package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;
import java.util.function.LongUnaryOperator;

/** An atomic long: each update reads, computes, and retries if compareAndSet fails. */
public class AtomicLong extends Number implements Serializable {
    private volatile long value;

    public AtomicLong() {}
    public AtomicLong(long value) { this.value = value; }
    public final long get() { return value; }
    public final synchronized void set(long update) { value = update; }
    public final void lazySet(long update) { set(update); }

    public final synchronized long getAndSet(long update) {
        long old = value;
        value = update;
        return old;
    }

    public final synchronized boolean compareAndSet(long expected, long update) {
        if (value != expected) return false;
        value = update;
        return true;
    }

    public String toString() { return String.valueOf(value); }

    public final long getAndUpdate(LongUnaryOperator f) {
        while (true) {
            long old = value, next = f.applyAsLong(old);
            if (compareAndSet(old, next)) return old;
        }
    }

    public final long getAndAccumulate(long x, LongBinaryOperator f) {
        return getAndUpdate(old -> f.applyAsLong(old, x));
    }

    public final long updateAndGet(LongUnaryOperator f) {
        while (true) {
            long old = value, next = f.applyAsLong(old);
            if (compareAndSet(old, next)) return next;
        }
    }

    public final long accumulateAndGet(long x, LongBinaryOperator f) {
        return updateAndGet(old -> f.applyAsLong(old, x));
    }

    public final long getAndAdd(long delta) {
        while (true) {
            long old = get();
            if (compareAndSet(old, old + delta)) return old;
        }
    }

    public final long addAndGet(long delta) { return getAndAdd(delta) + delta; }
    public final long getAndIncrement() { return getAndAdd(1); }
    public final long incrementAndGet() { return addAndGet(1); }
    public final long getAndDecrement() { return getAndAdd(-1); }
    public final long decrementAndGet() { return addAndGet(-1); }

    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }

    public final boolean weakCompareAndSet(long expected, long update) {
        return compareAndSet(expected, update);
    }
}
