package java.util.concurrent.atomic;

import java.io.Serializable;

/** A shared sum of doubles. */
public class DoubleAdder extends Number implements Serializable {
    private volatile double base;

    public DoubleAdder() {}
    public synchronized void add(double n) { base += n; }
    public synchronized void reset() { base = 0; }
    public double sum() { return base; }
    public int intValue() { return (int) base; }
    public long longValue() { return (long) base; }
    public float floatValue() { return (float) base; }
    public double doubleValue() { return base; }
    public String toString() { return Double.toString(base); }
}
