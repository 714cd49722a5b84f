package java.util.concurrent;

/** Holds threads until enough have come, then lets them all go and starts again. */
public class CyclicBarrier {
    private static final class Generation {
        int arrived;
        boolean over, broken;
    }

    private final Monitor lock = new Monitor();
    private final int parties;
    private final Runnable action;
    private volatile Generation generation = new Generation();

    public CyclicBarrier(int parties) { this(parties, null); }

    public CyclicBarrier(int parties, Runnable action) {
        if (parties <= 0) throw new IllegalArgumentException();
        this.parties = parties;
        this.action = action;
    }

    public int await() throws InterruptedException, BrokenBarrierException {
        return arrive(Monitor.FOREVER);
    }

    public int await(long timeout, TimeUnit unit)
            throws InterruptedException, BrokenBarrierException, TimeoutException {
        int index = arrive(unit.toNanos(timeout));
        if (index < 0) throw new TimeoutException();
        return index;
    }

    private int arrive(long nanos) throws InterruptedException, BrokenBarrierException {
        synchronized (lock) {
            Generation g = generation;
            if (g.broken) throw new BrokenBarrierException();
            int index = parties - ++g.arrived;
            try {
                if (index == 0) {
                    if (action != null) action.run();
                    g.over = true;
                    generation = new Generation();
                } else if (!lock.await(() -> g.over, nanos)) {
                    return -1;
                }
            } finally {
                end(g);
            }
            if (g.broken) throw new BrokenBarrierException();
            return index;
        }
    }

    /** A generation that ends before all have come is broken. */
    private void end(Generation g) {
        if (!g.over) g.over = g.broken = true;
        g.arrived = 0;
        lock.notifyAll();
    }

    public void reset() {
        synchronized (lock) {
            end(generation);
            generation = new Generation();
        }
    }

    public int getParties() { return parties; }
    public int getNumberWaiting() { return generation.arrived; }
    public boolean isBroken() { return generation.broken; }
}
