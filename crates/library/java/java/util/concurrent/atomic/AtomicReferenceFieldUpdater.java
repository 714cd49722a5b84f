package java.util.concurrent.atomic;

/** Changes a volatile reference field atomically. */
public abstract class AtomicReferenceFieldUpdater<T, V> {
    protected AtomicReferenceFieldUpdater() {}
    public static <U, W> AtomicReferenceFieldUpdater<U, W> newUpdater(
            Class<U> owner, Class<W> type, String name) {
        VolatileField field = new VolatileField(owner, type, name);
        return new AtomicReferenceFieldUpdater<U, W>() {
            public W get(U o) { return (W) field.get(o); }
            public void set(U o, W update) { field.set(o, update); }
            public void lazySet(U o, W update) { set(o, update); }
            public boolean compareAndSet(U o, W expected, W update) {
                return field.compareAndSet(o, expected, update);
            }
            public boolean weakCompareAndSet(U o, W expected, W update) {
                return compareAndSet(o, expected, update);
            }
        };
    }

    public abstract V get(T o);
    public abstract void set(T o, V update);
    public abstract void lazySet(T o, V update);
    public abstract boolean compareAndSet(T o, V expected, V update);
    public abstract boolean weakCompareAndSet(T o, V expected, V update);

    public V getAndSet(T o, V update) {
        while (true) {
            V old = get(o);
            if (compareAndSet(o, old, update)) return old;
        }
    }
}
