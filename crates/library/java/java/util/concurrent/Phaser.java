package java.util.concurrent;

/** A barrier whose parties may come and go. */
public class Phaser {
    private final Monitor lock = new Monitor();
    private volatile int parties, arrived;
    private volatile int phase; // negative once terminated

    public Phaser() {}
    public Phaser(int parties) { this.parties = parties; }
    public int register() { return bulkRegister(1); }

    public int bulkRegister(int count) {
        synchronized (lock) {
            if (phase >= 0) parties += count;
            return phase;
        }
    }

    private int arrive(boolean leave) {
        synchronized (lock) {
            int current = phase;
            if (current < 0) return current;
            if (arrived == parties)
                throw new IllegalStateException(
                        "Attempted arrival of unregistered party for " + this);
            if (leave) {
                parties--;
            } else {
                arrived++;
            }
            if (arrived == parties) {
                phase = (current + 1) | (onAdvance(current, parties) ? Integer.MIN_VALUE : 0);
                arrived = 0;
                lock.notifyAll();
            }
            return current;
        }
    }

    public int arrive() { return arrive(false); }
    public int arriveAndDeregister() { return arrive(true); }
    public int arriveAndAwaitAdvance() { return awaitAdvance(arrive()); }

    public int awaitAdvance(int from) {
        if (from >= 0) lock.awaitUninterruptibly(() -> phase != from);
        return phase;
    }

    protected boolean onAdvance(int phase, int parties) { return parties == 0; }
    public final int getPhase() { return phase; }
    public int getRegisteredParties() { return parties; }
    public int getArrivedParties() { return arrived; }
    public int getUnarrivedParties() { return parties - arrived; }
    public boolean isTerminated() { return phase < 0; }
}
