package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.LongBinaryOperator;

/** A shared value that folds in each new one with a function. */
public class LongAccumulator extends Number implements Serializable {
    private final LongBinaryOperator function;
    private final long identity;
    private volatile long base;

    public LongAccumulator(LongBinaryOperator function, long identity) {
        this.function = function;
        this.identity = base = identity;
    }

    public synchronized void accumulate(long n) { base = function.applyAsLong(base, n); }
    public long get() { return base; }
    public synchronized void reset() { base = identity; }
    public int intValue() { return (int) base; }
    public long longValue() { return (long) base; }
    public double doubleValue() { return (double) base; }
    public float floatValue() { return (float) base; }
    public String toString() { return Long.toString(base); }
}
