package java.util.concurrent.atomic;

/** A reference and a mark that change together. */
public class AtomicMarkableReference<V> {
    private final AtomicStampedReference<V> pair;

    public AtomicMarkableReference(V reference, boolean mark) {
        pair = new AtomicStampedReference<>(reference, mark ? 1 : 0);
    }

    public V getReference() { return pair.getReference(); }
    public boolean isMarked() { return pair.getStamp() == 1; }
    public void set(V reference, boolean mark) { pair.set(reference, mark ? 1 : 0); }

    public boolean compareAndSet(V expected, V value, boolean expectedMark, boolean mark) {
        return pair.compareAndSet(expected, value, expectedMark ? 1 : 0, mark ? 1 : 0);
    }

    public boolean attemptMark(V expected, boolean mark) {
        return pair.attemptStamp(expected, mark ? 1 : 0);
    }
}
