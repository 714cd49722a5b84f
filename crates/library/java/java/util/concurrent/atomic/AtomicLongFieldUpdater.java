package java.util.concurrent.atomic;

/** Changes a volatile long field atomically, which saves an object for each counter. */
public abstract class AtomicLongFieldUpdater<T> {
    protected AtomicLongFieldUpdater() {}

    public static <U> AtomicLongFieldUpdater<U> newUpdater(Class<U> owner, String name) {
        VolatileField field = new VolatileField(owner, long.class, name);
        return new AtomicLongFieldUpdater<U>() {
            public long get(U o) { return (Long) field.get(o); }
            public void set(U o, long update) { field.set(o, update); }
            public void lazySet(U o, long update) { set(o, update); }
            public boolean compareAndSet(U o, long expected, long update) {
                return field.compareAndSet(o, expected, update);
            }
            public boolean weakCompareAndSet(U o, long expected, long update) {
                return compareAndSet(o, expected, update);
            }
        };
    }

    public abstract long get(T o);
    public abstract void set(T o, long update);
    public abstract void lazySet(T o, long update);
    public abstract boolean compareAndSet(T o, long expected, long update);
    public abstract boolean weakCompareAndSet(T o, long expected, long update);

    public long getAndSet(T o, long update) {
        while (true) {
            long old = get(o);
            if (compareAndSet(o, old, update)) return old;
        }
    }

    public long getAndAdd(T o, long delta) {
        while (true) {
            long old = get(o);
            if (compareAndSet(o, old, old + delta)) return old;
        }
    }

    public long addAndGet(T o, long delta) { return getAndAdd(o, delta) + delta; }
    public long getAndIncrement(T o) { return getAndAdd(o, 1); }
    public long incrementAndGet(T o) { return addAndGet(o, 1); }
    public long getAndDecrement(T o) { return getAndAdd(o, -1); }
    public long decrementAndGet(T o) { return addAndGet(o, -1); }
}
