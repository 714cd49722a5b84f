package java.util.concurrent;

/** A place where two threads meet and swap values. */
public class Exchanger<V> {
    private static final class Offer<V> {
        V item;
        boolean taken;
    }

    private final Monitor lock = new Monitor();
    private Offer<V> slot;

    public Exchanger() {}

    public V exchange(V item) throws InterruptedException {
        return meet(item, Monitor.FOREVER).item;
    }

    public V exchange(V item, long timeout, TimeUnit unit)
            throws InterruptedException, TimeoutException {
        Offer<V> got = meet(item, unit.toNanos(timeout));
        if (!got.taken) throw new TimeoutException();
        return got.item;
    }

    private Offer<V> meet(V item, long nanos) throws InterruptedException {
        Offer<V> mine = new Offer<>();
        synchronized (lock) {
            if (slot != null) {
                mine.item = slot.item;
                slot.item = item;
                mine.taken = slot.taken = true;
                slot = null;
                lock.notifyAll();
                return mine;
            }
            mine.item = item;
            slot = mine;
            try {
                lock.await(() -> mine.taken, nanos);
            } finally {
                if (slot == mine) slot = null;
            }
            return mine;
        }
    }
}
