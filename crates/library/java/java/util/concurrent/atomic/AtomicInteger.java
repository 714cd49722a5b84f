package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;

/** An atomic int: each update reads, computes, and retries if compareAndSet fails. */
public class AtomicInteger extends Number implements Serializable {
    private volatile int value;

    public AtomicInteger() {}
    public AtomicInteger(int value) { this.value = value; }
    public final int get() { return value; }
    public final synchronized void set(int update) { value = update; }
    public final void lazySet(int update) { set(update); }

    public final synchronized int getAndSet(int update) {
        int old = value;
        value = update;
        return old;
    }

    public final synchronized boolean compareAndSet(int expected, int update) {
        if (value != expected) return false;
        value = update;
        return true;
    }

    public String toString() { return String.valueOf(value); }

    public final int getAndUpdate(IntUnaryOperator f) {
        while (true) {
            int old = value, next = f.applyAsInt(old);
            if (compareAndSet(old, next)) return old;
        }
    }

    public final int getAndAccumulate(int x, IntBinaryOperator f) {
        return getAndUpdate(old -> f.applyAsInt(old, x));
    }

    public final int updateAndGet(IntUnaryOperator f) {
        while (true) {
            int old = value, next = f.applyAsInt(old);
            if (compareAndSet(old, next)) return next;
        }
    }

    public final int accumulateAndGet(int x, IntBinaryOperator f) {
        return updateAndGet(old -> f.applyAsInt(old, x));
    }

    public final int getAndAdd(int delta) {
        while (true) {
            int old = get();
            if (compareAndSet(old, old + delta)) return old;
        }
    }

    public final int addAndGet(int delta) { return getAndAdd(delta) + delta; }
    public final int getAndIncrement() { return getAndAdd(1); }
    public final int incrementAndGet() { return addAndGet(1); }
    public final int getAndDecrement() { return getAndAdd(-1); }
    public final int decrementAndGet() { return addAndGet(-1); }

    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public float floatValue() { return value; }
    public double doubleValue() { return value; }

    public final boolean weakCompareAndSet(int expected, int update) {
        return compareAndSet(expected, update);
    }
}
