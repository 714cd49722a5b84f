package java.util.concurrent.atomic;

import java.io.Serializable;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;

/** A reference that changes atomically. */
public class AtomicReference<V> implements Serializable {
    private volatile V value;

    public AtomicReference() {}
    public AtomicReference(V value) { this.value = value; }
    public final V get() { return value; }
    public final synchronized void set(V update) { value = update; }
    public final void lazySet(V update) { set(update); }

    public final synchronized V getAndSet(V update) {
        V old = value;
        value = update;
        return old;
    }

    public final synchronized boolean compareAndSet(V expected, V update) {
        if (value != expected) return false;
        value = update;
        return true;
    }

    public String toString() { return String.valueOf(value); }

    public final V getAndUpdate(UnaryOperator<V> f) {
        while (true) {
            V old = value, next = f.apply(old);
            if (compareAndSet(old, next)) return old;
        }
    }

    public final V getAndAccumulate(V x, BinaryOperator<V> f) {
        return getAndUpdate(old -> f.apply(old, x));
    }

    public final V updateAndGet(UnaryOperator<V> f) {
        while (true) {
            V old = value, next = f.apply(old);
            if (compareAndSet(old, next)) return next;
        }
    }

    public final V accumulateAndGet(V x, BinaryOperator<V> f) {
        return updateAndGet(old -> f.apply(old, x));
    }

    public final boolean weakCompareAndSet(V expected, V update) {
        return compareAndSet(expected, update);
    }
}
