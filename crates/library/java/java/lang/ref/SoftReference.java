package java.lang.ref;

/** Cleared when memory is short, or when it has gone unused for long. */
public class SoftReference<T> extends Reference<T> {
    /** The time of the last collection, which the collector sets. */
    private static long clock;

    private long timestamp = clock;

    public SoftReference(T referent) { super(referent, null); }
    public SoftReference(T referent, ReferenceQueue<? super T> queue) { super(referent, queue); }

    public T get() {
        timestamp = clock;
        return super.get();
    }
}
