package java.util.concurrent.atomic;

import java.io.Serializable;

/** A boolean that changes atomically. */
public class AtomicBoolean implements Serializable {
    private volatile boolean value;

    public AtomicBoolean() {}
    public AtomicBoolean(boolean value) { this.value = value; }
    public final boolean get() { return value; }
    public final synchronized void set(boolean update) { value = update; }
    public final void lazySet(boolean update) { set(update); }

    public final synchronized boolean getAndSet(boolean update) {
        boolean old = value;
        value = update;
        return old;
    }

    public final synchronized boolean compareAndSet(boolean expected, boolean update) {
        if (value != expected) return false;
        value = update;
        return true;
    }

    public String toString() { return String.valueOf(value); }
}
