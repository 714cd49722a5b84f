package java.util.concurrent.atomic;

/** A reference with a version, which tells A from A-then-B-then-A. */
public class AtomicStampedReference<V> {
    private V reference;
    private int stamp;

    public AtomicStampedReference(V reference, int stamp) {
        this.reference = reference;
        this.stamp = stamp;
    }

    public synchronized V getReference() { return reference; }
    public synchronized int getStamp() { return stamp; }

    public synchronized V get(int[] holder) {
        holder[0] = stamp;
        return reference;
    }

    public synchronized void set(V reference, int stamp) {
        this.reference = reference;
        this.stamp = stamp;
    }

    public synchronized boolean compareAndSet(
            V expected, V value, int expectedStamp, int newStamp) {
        if (reference != expected || stamp != expectedStamp) return false;
        set(value, newStamp);
        return true;
    }

    public synchronized boolean attemptStamp(V expected, int newStamp) {
        return compareAndSet(expected, expected, stamp, newStamp);
    }
}
