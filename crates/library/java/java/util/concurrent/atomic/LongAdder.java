package java.util.concurrent.atomic;

import java.io.Serializable;

/** A shared sum. The JDK spreads it over cells when threads collide; here one is enough. */
public class LongAdder extends Number implements Serializable {
    private volatile long base;

    public LongAdder() {}
    public synchronized void add(long n) { base += n; }
    public void increment() { add(1); }
    public void decrement() { add(-1); }
    public long sum() { return base; }
    public void reset() { sumThenReset(); }

    public synchronized long sumThenReset() {
        long sum = base;
        base = 0;
        return sum;
    }

    public int intValue() { return (int) base; }
    public long longValue() { return (long) base; }
    public double doubleValue() { return (double) base; }
    public float floatValue() { return (float) base; }
    public String toString() { return Long.toString(base); }
}
