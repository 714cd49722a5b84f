package java.lang.ref;

/** Where references arrive once their referents have died. The newest leaves first. */
public class ReferenceQueue<T> {
    private static class Lock {}

    private final Lock lock = new Lock();
    private volatile Reference<? extends T> head;
    long queueLength;

    boolean enqueue(Reference<? extends T> reference) {
        synchronized (lock) {
            if (reference.queue == null) return false;
            reference.queue = null;
            reference.next = head == null ? reference : head;
            head = reference;
            queueLength++;
            lock.notifyAll();
            return true;
        }
    }

    public Reference<? extends T> poll() {
        if (head == null) return null;
        synchronized (lock) {
            Reference<? extends T> first = head;
            if (first == null) return null;
            head = first.next == first ? null : (Reference<? extends T>) first.next;
            first.next = null;
            queueLength--;
            return first;
        }
    }

    public Reference<? extends T> remove() throws InterruptedException { return remove(0); }

    public Reference<? extends T> remove(long millis) throws IllegalArgumentException,
            InterruptedException {
        if (millis < 0) throw new IllegalArgumentException("Negative timeout value");
        long start = System.currentTimeMillis();
        synchronized (lock) {
            for (long left = millis; head == null && (millis == 0 || left > 0); ) {
                lock.wait(left);
                if (millis > 0) left = millis - (System.currentTimeMillis() - start);
            }
            return poll();
        }
    }
}
