package java.util.concurrent.atomic;

/** Changes a volatile int field atomically, which saves an object for each counter. */
public abstract class AtomicIntegerFieldUpdater<T> {
    protected AtomicIntegerFieldUpdater() {}

    public static <U> AtomicIntegerFieldUpdater<U> newUpdater(Class<U> owner, String name) {
        VolatileField field = new VolatileField(owner, int.class, name);
        return new AtomicIntegerFieldUpdater<U>() {
            public int get(U o) { return (Integer) field.get(o); }
            public void set(U o, int update) { field.set(o, update); }
            public void lazySet(U o, int update) { set(o, update); }
            public boolean compareAndSet(U o, int expected, int update) {
                return field.compareAndSet(o, expected, update);
            }
            public boolean weakCompareAndSet(U o, int expected, int update) {
                return compareAndSet(o, expected, update);
            }
        };
    }

    public abstract int get(T o);
    public abstract void set(T o, int update);
    public abstract void lazySet(T o, int update);
    public abstract boolean compareAndSet(T o, int expected, int update);
    public abstract boolean weakCompareAndSet(T o, int expected, int update);

    public int getAndSet(T o, int update) {
        while (true) {
            int old = get(o);
            if (compareAndSet(o, old, update)) return old;
        }
    }

    public int getAndAdd(T o, int delta) {
        while (true) {
            int old = get(o);
            if (compareAndSet(o, old, old + delta)) return old;
        }
    }

    public int addAndGet(T o, int delta) { return getAndAdd(o, delta) + delta; }
    public int getAndIncrement(T o) { return getAndAdd(o, 1); }
    public int incrementAndGet(T o) { return addAndGet(o, 1); }
    public int getAndDecrement(T o) { return getAndAdd(o, -1); }
    public int decrementAndGet(T o) { return addAndGet(o, -1); }
}
