package java.util.concurrent;

/** A gate that opens for good when its count reaches zero. */
public class CountDownLatch {
    private final Monitor lock = new Monitor();
    private volatile int count;

    public CountDownLatch(int count) {
        if (count < 0) throw new IllegalArgumentException("count < 0");
        this.count = count;
    }

    public void await() throws InterruptedException {
        await(Monitor.FOREVER, TimeUnit.NANOSECONDS);
    }

    public boolean await(long timeout, TimeUnit unit) throws InterruptedException {
        synchronized (lock) { return lock.await(() -> count == 0, unit.toNanos(timeout)); }
    }

    public void countDown() {
        synchronized (lock) {
            if (count > 0 && --count == 0) lock.notifyAll();
        }
    }

    public long getCount() { return count; }
    public String toString() { return super.toString() + "[Count = " + count + "]"; }
}
